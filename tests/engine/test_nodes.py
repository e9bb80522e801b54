from dataclasses import FrozenInstanceError, replace

import pytest

from engine.abilities import filters, refs
from engine.abilities.ability import Keyword
from engine.abilities.node import substitute, walk


@pytest.mark.parametrize("wrong", [Keyword, lambda: Keyword("flying", colour="blue")])
def test_a_missing_or_unknown_field_is_an_error(wrong):
    with pytest.raises(TypeError):
        wrong()


def test_nodes_are_frozen_and_equal_by_meaning():
    flying = Keyword("flying", text="Flying")
    with pytest.raises(FrozenInstanceError):
        flying.name = "haste"
    assert {flying, replace(flying, text=""), Keyword(name="flying")} == {flying} and flying != Keyword("haste")
    assert refs.This() != refs.You()


def test_substitution_reaches_every_depth_and_keeps_the_rest():
    mine = refs.All(filters.And((filters.CREATURE, filters.ControlledBy(refs.YOU))))
    swapped = substitute(mine, lambda node: refs.THIS if node == refs.YOU else None)
    assert refs.THIS in swapped.below and refs.YOU not in swapped.below and swapped.below == tuple(walk(swapped))
    assert substitute(mine, lambda node: None) is mine
