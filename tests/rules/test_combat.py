"""Combat (506-511)."""

import pytest


def fight(play, attacker, blocker, more="", **expected):
    return play(
        f"I control {attacker}. Opp controls {blocker}. I attack with {attacker}. Opp blocks it with {blocker}. {more}",
        **expected,
    )


def test_first_strike_kills_before_the_damage_back(play):
    assert fight(play, "White Knight", "Gray Ogre")["White Knight"].damage == 0


def test_double_strike_deals_damage_twice(play):
    assert play("I control Fencing Ace. I attack with it.").opp.life == 18


def test_trample_assigns_lethal_damage_first(play):
    assert fight(play, "Colossal Dreadmaw", "Hill Giant").opp.life == 17


def test_one_deathtouch_damage_is_lethal_for_trample(play):
    game = play(
        "I control Colossal Dreadmaw with Basilisk Collar attached to it. Opp controls Wall of Stone. "
        "I attack with the Dreadmaw. The Wall blocks it."
    )
    assert (game.opp.life, game.me.life) == (15, 26)


def test_damage_is_divided_freely_among_blockers(play):
    game = fight(
        play, "Hill Giant", "Wall of Wood and Wall of Stone", "I assign 1 to Wall of Wood and 2 to Wall of Stone."
    )
    assert [wall.damage for wall in game.all() if "Wall" in wall.name] == [1, 2]


def test_a_blocked_creature_stays_blocked(play):
    assert fight(play, "Hill Giant", "Memnite", "After blockers I cast Shock on Memnite.").opp.life == 20


@pytest.mark.parametrize(
    ("attacker", "blocker"),
    [
        ("Wind Drake", "Gray Ogre"),
        ("Boggart Brute", "Gray Ogre"),
        ("Juggernaut", "Wall of Wood"),
        ("Black Knight", "Serra Angel"),
    ],
)
def test_an_illegal_block_is_left_out(play, attacker, blocker):
    assert fight(play, attacker, blocker, refused="509.1b").opp.life < 20


@pytest.mark.parametrize(
    "creature",
    [
        "Gray Ogre (tapped)",
        "Gray Ogre (summoning sick)",
        "Wall of Wood",
        "Mogg Flunkies",
        "Gray Ogre (enchanted by Pacifism)",
    ],
)
def test_an_illegal_attack(play, creature):
    assert play(f"I control {creature}. Can I attack with {creature.split(' (')[0]}?").answers == [False]


def test_requirements_are_added(play):
    assert play("I control Juggernaut and Memnite. I attack with Memnite.").opp.life == 14
    game = play("I control Craw Wurm (enchanted by Lure). Opp controls 2 Memnite. I attack with the Wurm.")
    assert game.opp.graveyard == ["Memnite", "Memnite"]


def test_only_the_attackers_that_are_paid_for_attack(play):
    game = play(
        "Mana is tracked. I control 2 Memnite, 3 Plains. Opp controls Ghostly Prison. I attack with 2 Memnite.",
        refused="601.2h",
    )
    assert game.opp.life == 19


def test_vigilance(play):
    assert not play("I control Serra Angel. I attack with it.")["Serra Angel"].tapped


def test_planeswalkers_and_battles_can_be_attacked(play):
    game = play(
        "I control 2 Memnite, Invasion of Zendikar. Opp controls Jace Beleren. "
        "I attack Jace with Memnite. I attack the Invasion with the other Memnite."
    )
    assert (game["Jace Beleren"].counters, game["Invasion of Zendikar"].counters) == ({"loyalty": 2}, {"defense": 2})


def test_tokens_that_enter_attacking_pay_no_tax(play):
    game = play(
        "Mana is tracked. I control Hero of Bladehold, 2 Plains. Opp controls Propaganda. I attack with the Hero."
    )
    assert {outcome.opp.life for outcome in game.outcomes} == {15, 13}


def test_ninjutsu_needs_an_unblocked_attacker(play):
    game = play(
        "I control Memnite. My hand: Ninja of the Deep Hours. I attack with Memnite. "
        "After blockers I activate the Ninja. I choose no."
    )
    assert (game.opp.life, game.me.hand) == (18, ["Memnite"])


def test_a_creature_is_attacking_until_combat_ends(play):
    game = play(
        "I control Reconnaissance, Gray Ogre. I attack with the Ogre. "
        "In the end of combat step I activate Reconnaissance on the Ogre."
    )
    assert game.opp.life == 18 and not game["Gray Ogre"].tapped


def test_lifelink_is_part_of_the_damage(play):
    game = play(
        "I am at 2 life. I control Vampire Nighthawk. Opp has Hill Giant, Memnite. "
        "Opp attacks with the Giant and Memnite. I block Memnite with the Nighthawk."
    )
    assert game.me.life == 1
