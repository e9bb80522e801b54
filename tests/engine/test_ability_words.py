"""207.2c-d."""

import pytest

from engine.oracle.ability_words import without_ability_words


@pytest.mark.parametrize("words", ["Landfall", "Wait...", "Wait... Now", "... Then This", "A.B. Test"])
def test_an_ability_word_is_dropped_with_its_full_stops(words):
    assert without_ability_words(f"{words} — Draw a card.") == "Draw a card."


def test_a_sentence_before_a_dash_is_kept():
    assert without_ability_words("Scry 1. Then — Draw a card.") == "Scry 1. Then — Draw a card."


def test_a_long_run_of_full_stops_is_read_without_hanging():
    line = "Destroy al" + "." * 63 + "l creatures."
    assert without_ability_words(line) == line
