"""The core of both grammars."""

import gc

import pytest

import rulings.judge  # noqa: F401  (fills both grammars)
from engine.oracle.grammar import Rule, Text, flag, lookahead, mapped, maybe, peek, starting, table
from engine.oracle.templates import openings, tokens_of


def parse(rule, words):
    return rule.parse(Text(words.split()))


@pytest.mark.parametrize(
    ("words", "found"),
    [("draw", [1]), ("then draws", [1]), ("mills it all", [1]), ("then", []), ("mill all", []), ("draw it", [])],
)
def test_brackets_bars_and_stars(words, found):
    assert parse(table({"[then] (draw*|mill* [it [all]])": 1}), words) == found


def test_a_word_after_optional_slots_can_open_a_phrase():
    size = maybe(table({"big": 2}))
    phrase = Rule()
    phrase.add("$ $ bear", lambda tapped, big: (tapped, big), flag("tapped"), size)
    outer = mapped("$ dies", lambda found: found, phrase)
    assert parse(outer, "bear dies") == [(None, None)] and parse(outer, "big bear dies") == [(None, 2)]
    assert outer.may_start_at("bear") and not outer.may_start_at("dies")


def test_a_template_added_after_a_parse_counts():
    inner = table({"one": 1})
    outer = mapped("take $", lambda number: number, inner)
    assert parse(outer, "take two") == []
    inner.means("two", 2)
    assert parse(outer, "take two") == [2]


def test_the_least_penalty_wins_and_equal_meanings_merge():
    assert parse(table({"x": 1, "(x|y)": 1}).means("x", 2, penalty=1), "x") == [1]


def test_a_failure_says_how_far_it_got():
    rule = mapped("$ dies now", lambda found: found, table({"big bear": 1}))
    for _ in range(2):  # The second time, the dead end is known beforehand.
        text = Text(["big", "bear", "lives"])
        assert rule.parse(text) == [] and text.furthest == 2


def test_the_vocabulary_has_every_spelling():
    left_out = table({"hidden": 1})
    rule = mapped("[then] search* $", lambda found: found, table({"(it|them)": 1}).include(left_out))
    assert rule.vocabulary(without=[left_out]) == {"then", "search", "searches", "it", "them"}


def test_every_template_uses_each_slot_in_each_spelling():
    """Templates are taken apart only as they are needed, so no import would show a faulty one."""
    slots_in = {}

    def counts(tokens):
        if tokens not in slots_in:
            slots_in[tokens] = {
                (first == "$") + count for first, rest in openings(tokens) for count in (counts(rest) if first else [0])
            }
        return slots_in[tokens]

    rules = [one for one in gc.get_objects() if issubclass(type(one), Rule)]
    templates = [template for rule in rules for template in rule._templates]
    assert len(templates) > 3000 and counts(tokens_of("$ [and $]")) == {1, 2}
    assert [" ".join(one.tokens) for one in templates if counts(one.tokens) != {len(one.slots)}] == []


def test_a_rule_that_takes_no_word_leaves_the_opening_to_the_next():
    placed = Rule()
    here = peek(lambda _, at: at)
    placed.add(
        "$ $ $", lambda start, _, end: (start, end), here, starting(str.isalpha, table({"(big bear|3)": 1})), here
    )
    assert parse(mapped("a $", lambda span: span, placed), "a big bear") == [(1, 3)]
    assert placed.may_start_at("big") and not placed.may_start_at("3") and not placed.may_start_at("bear")


def test_a_terminal_is_tried_only_where_its_sign_may_be():
    tried, name = [], Rule()
    name.terminal(lambda _, at: tried.append(at) or [("Bob", at + 1)], needs="a name")
    rule = mapped("$ wins", lambda who: who, maybe(name)).means("bob wins", "nobody")
    for signs, found in ((None, ["nobody", "Bob"]), ({"a name"}, ["nobody", "Bob"]), (set(), ["nobody"])):
        text = Text(["bob", "wins"])
        text.ahead[0] = lookahead("bob", None if signs is None else frozenset(signs))
        assert rule.parse(text) == found
    assert tried == [0, 0]


def test_an_included_rule_may_later_start_a_longer_template():
    inner = table({"one": 1})
    outer = Rule().include(inner)
    assert parse(outer, "one") == parse(outer, "one") == [1]
    outer.add("$ more", lambda number: number + 1, inner)
    assert parse(outer, "one more") == [2]
