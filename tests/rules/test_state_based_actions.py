"""State-based actions (704)."""

import pytest


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [
        ("Opp is at 2 life. I cast Shock on opp.", "704.5a"),
        ("Opp's library is empty. I cast Sign in Blood on opp.", "704.5b"),
        ("Opp has 8 poison counters. I control Glistener Elf (1 +1/+1 counter). I attack with it.", "704.5c"),
        (
            "I control Serra Angel (commander). Opp has taken 17 commander damage from the Angel. I attack with it.",
            "704.6c",
        ),
    ],
)
def test_a_player_loses(play, scenario, rule):
    game = play(scenario)
    assert game.opp.lost and game.me.won and rule in game.rules


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [
        ("Opp controls a 1/1 Goblin token. I cast Unsummon on it.", "704.5d"),
        ("Opp controls Darksteel Myr. I cast Disfigure on it.", "704.5f"),
        ("Opp controls Hill Giant (1 damage). I cast Shock on it.", "704.5g"),
        ("Opp controls Jace Beleren. I Bolt Jace.", "704.5i"),
        ("Opp controls a battle (1 defense counter). I cast Shock on the battle.", "704.5w"),
        ("Opp controls Memnite (enchanted by Flight). I cast Murder on Memnite.", "704.5m"),
    ],
)
def test_nothing_is_left(play, scenario, rule):
    game = play(scenario)
    assert game.all() == [] and game.opp.hand == [] and rule in game.rules


def test_any_deathtouch_damage_destroys(play):
    game = play(
        "I control Prodigal Pyromancer (equipped with Basilisk Collar). Opp controls Craw Wurm. "
        "I activate the Pyromancer on the Wurm."
    )
    assert game.opp.graveyard == ["Craw Wurm"] and game.me.life == 21


def test_the_check_repeats_until_nothing_applies(play):
    game = play("Opp controls Lord of Atlantis and Coral Merfolk (1 damage). I cast Shock on the Lord.")
    assert game.opp.graveyard == ["Lord of Atlantis", "Coral Merfolk"]


def test_nothing_is_checked_during_a_resolution(play):
    assert play("I control Maro. My hand: Island. I cast Wheel of Fortune.")["Maro"].size == (7, 7)


def test_losing_together_is_a_draw(play):
    game = play("I am at 2 life. Opp is at 4 life. I cast Char on opp.")
    assert game.me.lost and game.opp.lost and "104.4a" in game.rules


def test_regeneration_replaces_destruction_only(play):
    shield = "I control Drudge Skeletons. Opp casts {} on it. In response I activate the Skeletons."
    assert play(shield.format("Murder"))["Drudge Skeletons"].tapped
    assert "Drudge Skeletons" not in play(shield.format("Dismember"))


def test_the_owner_orders_their_graveyard(play):
    game = play("I control Memnite and Gray Ogre. Opp casts Infest. I put the Ogre into my graveyard first.")
    assert game.me.graveyard == ["Gray Ogre", "Memnite"]


def test_the_legend_rule_lets_the_controller_keep_either(play):
    game = play("I control Isamaru, Hound of Konda. I cast Clone copying Isamaru.")
    assert {tuple(outcome.me.graveyard) for outcome in game.outcomes} == {("Clone",), ("Isamaru, Hound of Konda",)}


def test_the_newest_world_stays(play):
    assert [one.name for one in play("Opp controls Gravity Sphere. I cast Concordant Crossroads.").all()] == [
        "Concordant Crossroads"
    ]


def test_equipment_falls_off_a_noncreature(play):
    game = play(
        "Opp controls Memnite (equipped with Skullclamp, 1 +1/+1 counter). I cast Song of the Dryads on Memnite."
    )
    assert game["Skullclamp"].attached_to is None and "704.5n" in game.rules


def test_opposite_counters_cancel(play):
    assert play("I control Gray Ogre (1 -1/-1 counter). I cast Battlegrowth on it.")["Gray Ogre"].counters == {}


def test_only_the_newest_role_stays(play):
    assert play("I control Memnite. I cast Royal Treatment on it twice.")["Memnite"].size == (2, 2)


def test_a_defeated_siege_is_cast_transformed(play):
    assert "Awakened Skyclave" in play("I control Invasion of Zendikar. I Bolt it. I choose yes.")


def test_a_commander_dies_before_it_goes_home(play):
    game = play(
        "I control Serra Angel (commander) and Zulaport Cutthroat. Opp casts Murder on the Angel. I choose yes."
    )
    assert (game.me.command, game.me.life) == (["Serra Angel"], 41)
