"""Where the engine can't know or can't do something, the ruling says so."""

import pytest

from rulings import judge


@pytest.mark.parametrize(
    ("scenario", "assumed"),
    [
        ("I cast Living Wish.", "Nobody has cards outside the game."),
        ("I cast Pop Quiz.", "Nobody has cards outside the game."),
        ("I play Starting Town.", "The game is past your turn 3."),
        ("My library: Terminus. I cast Divination.", "Terminus is revealed as it is drawn."),
        (
            "I control Pyromancer's Goggles. I cast Shock at Opp.",
            "No mana from Pyromancer's Goggles is spent on Shock.",
        ),
    ],
)
def test_it_is_listed_as_an_assumption(play_real, scenario, assumed):
    assert assumed in play_real(scenario).ruling["assumptions"]


def test_mana_with_a_rider_for_other_spells_is_not_mentioned(play_real):
    game = play_real("I control Pyromancer's Goggles. I cast Opt.")
    assert not any("Goggles" in words for words in game.ruling["assumptions"])


@pytest.mark.parametrize(
    "scenario",
    [
        "I control Mirage Mirror. I cast Bottomless Pool. Then I activate Mirage Mirror targeting Bottomless Pool.",
        "I cast Boil. In response I cast Magical Hack on Boil. Magical Hack resolves. "
        "In response to Boil I cast Twincast on Boil.",
    ],
)
def test_a_copy_that_cannot_be_made_is_declined(full_library, scenario):
    assert judge.rule(scenario, full_library)["status"] == "unsupported"
