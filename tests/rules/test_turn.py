"""The turn (500-514)."""

import pytest


def test_nobody_gets_priority_in_untap_or_in_a_quiet_cleanup(play):
    assert "502.4" in play("It is my turn. In opp's untap step, I cast Opt.", refused="502.4").rules
    assert "514.3" in play("It is my turn. In my cleanup step, I cast Opt.", refused="514.3").rules


def test_a_trigger_in_cleanup_gives_priority_and_another_cleanup(play):
    game = play(
        "It is my turn. My hand: 8 Forest. Opp controls Megrim. "
        "In my cleanup step, opp casts Shock on me. End the turn."
    )
    assert game.me.life == 16
    assert sum("cleanup step begins" in step["text"] for step in game.outcome["trace"]) == 2


def test_damage_and_pumps_end_together(play):
    game = play("I control Memnite. I cast Giant Growth on it. Opp Bolts it. End the turn.")
    assert (game["Memnite"].size, game["Memnite"].damage) == ((1, 1), 0)


def test_madness_in_cleanup(play):
    assert (
        play("It is my turn. My hand: Fiery Temper, 7 Swamp. I choose the Temper, yes and opp. End the turn.").opp.life
        == 17
    )


@pytest.mark.parametrize(
    ("game_of", "cards"),
    [
        ("Turn order: me, opp", 0),
        ("Turn order: me, opp, Player C", 1),
        ("This is a Two-Headed Giant game. I am at 30 life", 0),
    ],
)
def test_the_first_draw_by_format(play, game_of, cards):
    assert (
        len(play(f"{game_of}. It is the start of the game. Continue through the first main phase of turn 1.").me.hand)
        == cards
    )


def test_mana_empties_as_a_step_ends(play):
    game = play("It is my upkeep. I cast Dark Ritual. Continue through my draw step.")
    assert (game.me.mana_pool, game.me.life) == ("", 20)


def test_phasing_takes_an_aura_along_and_triggers_nothing(play):
    board = "It is opp's turn. I control Breezekeeper (enchanted by Holy Strength) and Soul Warden. "
    assert [one.name for one in play(board + "Continue through my upkeep.").all()] == ["Soul Warden"]
    back = play(board + "Continue through the upkeep of turn 4.")
    assert (back["Breezekeeper"].size, back.me.life) == ((5, 6), 20)


def test_it_becomes_night_after_a_turn_without_spells(play):
    assert "Tavern Smasher" in play(
        "It is day. It is my turn. I control Tavern Ruffian. Continue through opp's upkeep."
    )


def test_an_extra_turn_comes_next(play):
    game = play("I control Gray Ogre. I cast Time Warp on me. On turn 2, I attack with the Ogre.")
    assert game.opp.life == 18


def test_an_extra_combat(play):
    game = play("I control Gray Ogre. I attack with it. I cast Relentless Assault. On turn 1, I attack with the Ogre.")
    assert game.opp.life == 16


def test_a_skipped_step_and_a_skipped_turn(play):
    game = play(
        'It is my upkeep. I control an enchantment with "Skip your draw step.". Continue through my first main phase.'
    )
    assert game.me.hand == []
    game = play(
        'I cast a sorcery with "Target player skips their next turn." on opp. Continue through the draw step of turn 2.'
    )
    assert (len(game.me.hand), len(game.opp.hand)) == (1, 0)


def test_ending_the_turn_exiles_the_stack(play):
    game = play("Opp casts Lava Axe on me. In response I cast Time Stop.")
    assert (game.me.life, game.opp.exile, game.me.exile) == (20, ["Lava Axe"], ["Time Stop"])


def test_a_saga_is_sacrificed_after_its_last_chapter(play):
    game = play("I cast History of Benalia. Continue through the first main phase of turn 5.")
    assert [knight.size for knight in game.all()] == [(4, 3), (4, 3)] and "704.5s" in game.rules
