"""The starter cards, the gallery, the nicknames and the citations, against the real data."""

import pytest

from engine.oracle.compiler import unread_texts
from rulings.reference import scryfall
from rulings.reference.citations import EDITION, changed_rules, citations
from rulings.reference.examples import examples
from rulings.reference.names import nicknames
from rulings.reference.rulebook import read_rulebook
from tools.citations import cited_in_the_source


def test_every_starter_card_is_supported(starter_library):
    names = [record.printed.name for record in starter_library.records()]
    assert len(names) > 300
    assert [name for name in names if unread_texts(starter_library.card(name))] == []


def test_every_starter_card_compiles_like_the_real_one(starter_library, full_library):
    names = [record.printed.name for record in starter_library.records()]
    assert [name for name in names if starter_library.card(name).faces != full_library.card(name).faces] == []


@pytest.mark.parametrize("title", examples())
def test_every_example_runs_on_the_starter_cards(play, title):
    game = play(examples()[title])
    assert game.outcome["deciding"] or game.outcome["answers"]
    assert "understand" not in game.verdict


def test_every_nickname_is_of_a_real_card(full_library):
    assert [card for card in nicknames().values() if not full_library.find(card)] == []


def test_every_cited_rule_is_in_the_table():
    assert sorted(set(cited_in_the_source()) - set(citations())) == []


def test_the_table_was_checked_against_the_real_rules(full_library):
    assert full_library.about("edition") == EDITION
    assert changed_rules(full_library) == []


def test_real_scryfall_objects_load(shared):
    for path in (shared / "data/samples").glob("scryfall-*.jsonl.gz"):
        records = list(scryfall.read_cards(path))
        assert records and all(face.name for record in records for face in record.printed.faces)
        assert not {"token", "emblem"} & {record.printed.layout for record in records}


def test_the_rules_load_with_any_line_ends(shared):
    for path in (shared / "data/samples").glob("rules-*.txt"):
        rulebook = read_rulebook(path)
        assert rulebook.edition.endswith("2026") and len(rulebook.rules) > 3000 and "Trample" in rulebook.glossary
        assert rulebook.rules["100"] == "General" and "\nExample:" in rulebook.rules["101.2"]
