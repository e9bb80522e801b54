"""Past a stated limit the refusal is clear; within it, big numbers work."""

from itertools import islice

import pytest

from engine.game import limits
from engine.rules import priority, resolution, turn
from rulings import judge

PROSPECTOR = "Mana is tracked. I control Skirk Prospector and 150 1/1 Goblin tokens."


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
        ("I draw 1001 cards", "1,000 times"),
        (f"I cast Prosperity with X={2**100}", "1,000,000 mana"),
        (f"My command zone: Isamaru. My commander has been cast {2**100} times. I cast Isamaru", "1,000,000 mana"),
        ("I control 40 Soul Warden. I create 51 1/1 Soldier tokens", "2,000 abilities"),
        ("I have cast 99999999 spells this turn", "1,000 spells"),
        ("I control Memnite " + "(enchanted by Flight " * 60 + ")" * 60, "nests"),
        (" ".join(f"I cast Giant Growth on a {size}/99." for size in range(41)), "40 things"),
        ("I gain " + "9" * 200 + " life", "100 digits"),
    ],
    ids=lambda value: value[:30],
)
def test_a_limit_is_named(starter_library, scenario, message):
    ruling = judge.rule(scenario, starter_library)
    assert ruling["status"] == "error" and message in ruling["verdict"]


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("I control 24 Mana Reflection and a Forest. I tap Forest for mana.", "10,000,000 mana at once"),
        ("I control 3 Nyxbloom Ancient and Sol Ring. I tap Sol Ring for mana. How much mana do I have?", "54 {C}"),
        ("I have 100001 green mana floating", "limit of 100,000 mana"),
        ("My devotion to black is 5000. I cast Gray Merchant of Asphodel.", "from 20 to 5020 life"),
        ("I control 241 Boon Reflection. I gain 1 life.", "240 replacement effects"),
        ("I control 240 Boon Reflection. I gain 1 life.", f"to {20 + 2**240} life"),
        ("I control 13 Thought Reflection. I cast Opt", "limit of 8,192"),
        ("I control 12 Thought Reflection. I cast Opt", "You lose the game"),
        (f"{PROSPECTOR} I cast Blaze with X=35 on opp.", "from 20 to -15 life"),
        (f"{PROSPECTOR} I cast Blaze with X=120 on opp.", "limit of 100 times"),
    ],
    ids=lambda value: value[:30],
)
def test_what_multiplies_is_played_up_to_its_limit(full_library, scenario, words):
    assert words in judge.rule(scenario, full_library)["verdict"]


def test_two_to_the_hundredth_damage_is_computed(play):
    assert play("I control 100 Furnace of Rath. I cast Gut Shot on opp.").opp.life == 20 - 2**100


def test_a_loop_that_ends_the_game_is_played_out(play):
    assert play("I control Sanguine Bond and Exquisite Blood. I gain 1 life. I choose opp.").me.won


@pytest.mark.parametrize(
    ("limit", "message"), [("WORK", "more steps to simulate"), ("RESOLUTIONS", "spells and abilities would resolve")]
)
def test_a_long_game_is_stopped(starter_library, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, getattr(limits, limit) // 20)
    ruling = judge.rule("I control 30 Soul Warden. I cast Raise the Alarm 50 times.", starter_library)
    assert ruling["status"] == "error" and message in ruling["verdict"]


def test_a_drain_too_long_to_finish_is_refused_without_playing_it(starter_library, play, monkeypatch):
    scenario = "I control Sanguine Bond and Exquisite Blood. Opp is at {} life. I gain 1 life."
    monkeypatch.setattr(limits, "RESOLUTIONS", 200)
    assert play(scenario.format(100)).me.won
    monkeypatch.setattr(limits, "WORK", 30_000)
    assert "abilities would resolve" in judge.rule(scenario.format(150), starter_library)["verdict"]


def test_eight_players_with_much_played_cards_are_within_the_limits(full_library):
    played = sorted(full_library.records(), key=lambda record: record.rank)
    faces = (one.printed.faces[0] for one in played if len(one.printed.faces) == 1)
    names = (face.name for face in faces if "Creature" in face.type_line)
    boards = "".join(
        f"{who} controls 12 Forest, {', '.join(islice(names, 12))}. {who}'s library: 70 Island. "
        for who in ("Ann", "Ben", "Cy", "Dan", "Eve", "Fay", "Gus", "Hal")
    )
    ruling = judge.rule(f"This is a Commander game. {boards}Ann casts Shock on Ben.", full_library)
    assert ruling["outcomes"], ruling["verdict"]
    assert [len(one["battlefield"]) for one in ruling["before"]] == [24] * 8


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


@pytest.mark.parametrize(
    "scenario", ["I cast Opt 101 times", "I cast Burst Lightning kicked 200 times", "I tap 200 Forest for mana"]
)
def test_too_many_repeats_are_refused_and_never_cut_down(starter_library, scenario):
    assert "at most 100 times" in judge.rule(scenario, starter_library)["verdict"]


def test_each_end_of_turn_is_another_turn(play):
    assert play("End the turn. End the turn. End the turn.").outcome["turn"] == 3


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ("I control 25 Soul Warden. I cast Ornithopter 100 times.", "abilities would resolve"),
        ("I control Krenko, Mob Boss and Intruder Alarm. I activate Krenko 20 times.", "objects"),
        ("I control Scute Swarm and 6 Forest. " + "A Forest enters. " * 14, "abilities would resolve"),
    ],
)
def test_repeats_that_must_pass_a_limit_are_refused_before_they_do(full_library, monkeypatch, scenario, message):
    played, resolve = [], resolution.resolve_top
    monkeypatch.setattr(priority, "resolve_top", lambda game: (played.append(1), resolve(game)))
    assert message in judge.rule(scenario, full_library)["verdict"]
    assert 0 < len(played) < 200


def test_repeats_that_end_the_game_first_are_played_out(full_library, monkeypatch):
    monkeypatch.setattr(limits, "RESOLUTIONS", 60)
    ruling = judge.rule("I control Guttersnipe. Opp is at 60 life. I cast Shock on opp 100 times.", full_library)
    assert ruling["verdict"].startswith("Opp loses the game.")


def test_a_count_that_is_yet_to_be_reached_keeps_a_repeat_from_being_foretold(full_library, monkeypatch):
    monkeypatch.setattr(limits, "RESOLUTIONS", 40)
    ruling = judge.rule("I control Scute Swarm. " + "A Forest enters. " * 10, full_library)
    assert sum(one["name"] == "Scute Swarm" for one in ruling["outcomes"][0]["players"][0]["battlefield"]) == 32


@pytest.mark.parametrize(("life", "verdict"), [(100_000, "That takes more steps"), (200, "Opp loses the game.")])
def test_an_attack_each_turn_is_refused_early_unless_it_ends_the_game(starter_library, monkeypatch, life, verdict):
    combats, deal = [], turn.deal_combat_damage
    monkeypatch.setattr(turn, "deal_combat_damage", lambda game, **how: (combats.append(1), deal(game, **how)))
    monkeypatch.setattr(limits, "WORK", 250_000)
    attacks = " ".join(f"On turn {one}, I attack with all my creatures." for one in range(1, 60, 2))
    assert judge.rule(f"I control 40 Memnite. Opp is at {life} life. {attacks}", starter_library)["verdict"].startswith(
        verdict
    )
    assert 0 < len(combats) <= 5
