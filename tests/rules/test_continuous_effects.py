"""Layers (613), replacement and prevention (614-616), and copying (707)."""

import pytest


@pytest.mark.parametrize("order", ["Blood Moon, Urborg, Tomb of Yawgmoth", "Urborg, Tomb of Yawgmoth, Blood Moon"])
def test_urborg_depends_on_blood_moon(play, order):
    game = play(f"I control {order} and Forest.")
    assert "Swamp" not in game["Forest"].types and "Mountain" in game["Urborg, Tomb of Yawgmoth"].types


@pytest.mark.parametrize(
    ("order", "size"), [("Humility and Opalescence", (4, 4)), ("Opalescence and Humility", (1, 1))]
)
def test_humility_and_opalescence_go_by_timestamp(play, order, size):
    assert play(f"I control {order}.")["Humility"].size == size


def test_setting_comes_before_modifying_and_switching_comes_last(play):
    game = play(
        "I control Craw Wurm (equipped with Bonesplitter). I cast Twisted Image on the Wurm. "
        "Opp casts Turn to Frog on the Wurm."
    )
    assert (game["Craw Wurm"].size, game["Craw Wurm"].colors) == ((1, 3), ["blue"])


def test_a_resolved_effect_is_fixed_to_the_objects_there_at_the_time(play):
    game = play("I control Memnite. I cast Overrun. I cast Ornithopter.")
    assert (game["Memnite"].size, game["Ornithopter"].size) == ((4, 4), (0, 2))


def test_control_returns_when_the_effect_ends(play):
    game = play("Opp controls Hill Giant. I cast Act of Treason on it. I attack with the Giant. End the turn.")
    assert (game.opp.life, game["Hill Giant"].controller) == (17, "Opp")


def test_a_copy_takes_printed_values_only(play):
    game = play("Opp controls Gray Ogre (2 +1/+1 counters, enchanted by Flight). I cast Clone copying the Ogre.")
    assert [(one.size, one.keywords) for one in game.all("Gray Ogre") if one.controller == "Me"] == [((2, 2), [])]


def test_a_copy_has_the_enters_triggers_of_the_original(play):
    assert play("Opp controls Thragtusk. I cast Clone copying Thragtusk.").me.life == 25


def test_the_affected_player_orders_replacement_effects(play):
    game = play("I control Hardened Scales, Doubling Season, Memnite. I cast Battlegrowth on Memnite.")
    assert {outcome["Memnite"].counters["+1/+1"] for outcome in game.outcomes} == {3, 4}


def test_a_replaced_death_triggers_nothing(play):
    game = play("I control Blood Artist, Memnite. Opp controls Rest in Peace. Memnite dies.")
    assert (game.me.exile, game.me.life) == (["Memnite"], 20)


def test_a_land_loses_its_own_replacement_before_it_enters(play):
    game = play("Opp controls Blood Moon. I play Steam Vents.")
    assert not game["Steam Vents"].tapped and game.me.life == 20


def test_prevented_damage_gives_no_lifelink(play):
    game = play("I control Vampire Nighthawk. I attack with it. After blockers opp casts Fog.")
    assert (game.me.life, game.opp.life) == (20, 20)


def test_last_known_information(play):
    assert play("I control Memnite. I cast Giant Growth on it. I cast Fling on opp sacrificing Memnite.").opp.life == 16
