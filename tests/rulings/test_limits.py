"""Past a stated limit the refusal is clear; within it, big numbers work."""

import pytest

from rulings import judge


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ("I cast Opt. " * 1100, "12,000 characters"),
        ("I control " + ", ".join(["Memnite"] * 130), "120 parts"),
        ("I cast Opt 100 times. " * 6, "500 actions"),
        ("There are 9 players", "8 players"),
        ("There are " + "9" * 90 + " players", "8 players"),
        ("I control 1000000 Memnite", "5,000 objects"),
        ("My library: 1000000000 Forest", "5,000 objects"),
        ("I attack with 99999999 Memnite", "5,000 objects"),
        ("99999999 Memnite enter", "5,000 objects"),
        ("I cast Opt. Continue through the upkeep of turn 101", "100 turns"),
        ("I control 20 Doubling Season. I cast Raise the Alarm", "1,000 tokens"),
        ("I cast Prosperity with X=1000000", "1,000 times"),
        ("I have cast 99999999 spells this turn", "1,000 spells"),
        ("I control Memnite " + "(enchanted by Flight " * 60 + ")" * 60, "nests"),
        ("I gain " + "9" * 200 + " life", "100 digits"),
    ],
    ids=lambda value: value[:30],
)
def test_a_limit_is_named(starter_library, scenario, message):
    ruling = judge.rule(scenario, starter_library)
    assert ruling["status"] == "error" and message in ruling["verdict"]


def test_two_to_the_hundredth_damage_is_computed(play):
    assert play("I control 100 Furnace of Rath. I cast Gut Shot on opp.").opp.life == 20 - 2**100


def test_a_loop_that_ends_the_game_is_played_out(play):
    assert play("I control Sanguine Bond and Exquisite Blood. I gain 1 life. I choose opp.").me.won


def test_a_commander_table_is_within_the_limits(play):
    board = (
        "{0} controls 12 Forest, 6 Memnite, Sol Ring, Glorious Anthem, Soul Warden. "
        "{0}'s graveyard: 15 Opt. {0}'s library: 70 Island. "
    )
    game = play(
        "This is a Commander game. "
        + "".join(map(board.format, ("Ann", "Ben", "Cy", "Dan")))
        + "Ann casts Wrath of God."
    )
    assert len(game.all()) == 4 * 14
