"""104.4b: which loops are draws."""

import pytest

from rulings import judge

BOND = "I control Sanguine Bond and Exquisite Blood. "


@pytest.mark.parametrize(
    "scenario",
    [
        "I control Marauding Raptor. I cast Polyraptor",
        "I control 2 Sporemound and Life and Limb. I play Forest",
        BOND + "Opp controls Platinum Angel. Opp is at 40 life. I gain 1 life",
        "My graveyard: Worldgorger Dragon. I cast Animate Dead on Worldgorger Dragon",
    ],
)
def test_a_mandatory_loop_is_a_draw_even_if_things_pile_up(play_real, scenario):
    game = play_real(scenario)
    assert game.me.lost and game.opp.lost and "104.4b" in game.rules


def test_a_loop_that_uses_up_life_is_played_out(play):
    game = play(BOND + "Opp is at 90 life. I gain 1 life.")
    assert game.me.won and game.opp.life == 0


def test_a_loop_that_wears_down_a_permanent_is_played_out(play):
    game = play(
        'I control a 0/60 named Ant with "Whenever this creature is dealt damage, you gain 1 life and this creature '
        'deals 1 damage to itself.". I cast Shock on Ant.'
    )
    assert "Ant" not in game and not game.me.lost


def test_a_loop_that_grows_to_a_threshold_is_played_out(play):
    game = play(
        'I control an enchantment with "Whenever you gain life, if you have less than 100 life, you gain 1 life.". '
        "I gain 1 life."
    )
    assert game.me.life == 100 and not game.me.lost


def test_a_loop_with_a_choice_in_it_is_no_draw(full_library):
    ruling = judge.rule("I control 2 Enduring Scalelord. I cast Battlegrowth on Enduring Scalelord", full_library)
    assert ruling["status"] == "error" and "say which choice" in ruling["verdict"]
