"""A card counts as supported only if every node that it can compile to has a meaning."""

import pytest

import engine.oracle.compiler
import engine.setup  # noqa: F401
from engine.abilities import node
from engine.game import context
from engine.oracle.compiler import compile_card

MEANINGS = {
    node.Ref: [context.entities],
    node.Filter: [context.fits],
    node.Quantity: [context.number],
    node.Condition: [context.holds],
    node.Pattern: [context.match],
    node.Effect: [context.perform, context.possible],
    node.Instruction: [context.propose],
    node.Rewrite: [context.rewritten],
}


def kinds_without_a_meaning(cards):
    kinds = {
        type(part)
        for card in cards
        for face in compile_card(card).faces
        for ability in face.abilities
        for part in node.walk(ability, stop=())
    }
    return {
        f"{function.__name__}({kind.__name__})"
        for kind in kinds
        for family, functions in MEANINGS.items()
        for function in functions
        if issubclass(kind, family) and function.dispatch(kind) is function.dispatch(object)
    }


def test_every_node_of_the_starter_cards_has_a_meaning(starter_library):
    assert kinds_without_a_meaning(record.printed for record in starter_library.records()) == set()


@pytest.mark.slow
def test_every_node_of_every_real_card_has_a_meaning(full_library):
    assert kinds_without_a_meaning(record.printed for record in full_library.records()) == set()
