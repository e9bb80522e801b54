"""What a question needs and nobody lists: cards to find or discard, a later step, a player's own turn."""

import pytest

from rulings import judge

FETCH = 'a land with "{T}: Search your library for a land card, put it onto the battlefield, then shuffle."'
WATCHER = 'a 1/1 with "Whenever a land you control enters, you gain 2 life."'


def test_a_search_finds_a_land_if_the_answer_turns_on_it(play):
    game = play(f"I control {WATCHER} and {FETCH}. I activate the land. How much life do I gain?")
    assert game.me.life == 22
    assert "Land starts in your library." in game.ruling["assumptions"]


def test_without_a_question_a_library_stays_blank(play):
    assert play(f"I control {WATCHER} and {FETCH}. I activate the land.").me.life == 20


def test_a_library_that_is_listed_gets_nothing_added(play):
    game = play(f"I control {WATCHER} and {FETCH}. My library: Shock. I activate the land. How much life do I gain?")
    assert game.me.life == 20


def test_a_player_has_cards_to_discard_unless_their_hand_is_told(play):
    assert play("I cast Mind Rot on opp. Do they discard 2 cards?").answers == [True]
    assert play("Opp's hand: Shock. I cast Mind Rot on opp. Do they discard 2 cards?").answers == [False]


def test_whether_a_spell_can_be_cast_is_answered_for_the_board_as_given(play):
    game = play("Can I cast Murder?")
    assert game.answers == [False]
    assert "But with a creature to use: Yes." in game.verdict


def test_no_target_is_added_beside_one_that_is_illegal(play):
    assert "But with" not in play("Opp has a 2/2 with hexproof. Can I cast Murder?").verdict


def test_a_waiting_trigger_is_played_out_when_nothing_else_happens(play):
    game = play("I control Phyrexian Arena and I'm at 1 life. Do I lose?")
    assert game.verdict.startswith("In your upkeep: Yes.")
    assert game.me.life == 1


def test_a_delayed_trigger_that_changes_the_answer_follows_it(play_real):
    verdict = play_real("I unearth Hellspark Elemental. Does it survive?").verdict
    assert verdict.startswith("Yes.") and "Later, in your end step: No." in verdict


def test_an_assumed_turn_is_not_the_last_word(play):
    game = play("Opp casts Opt. Can I cast Divination?")
    assert game.answers == [False]
    assert "In your own turn: Yes." in game.verdict


def test_an_instant_that_is_legal_only_as_a_response_is_one(play):
    assert play("I have a 2/2. Opp casts Pyroclasm, I cast Giant Growth on the 2/2. Does it die?").answers == [False]


@pytest.mark.parametrize(
    ("scenario", "yes"),
    [
        ("I cast Green Sun's Zenith for X=0. Can I get Dryad Arbor?", True),
        ("I cast Green Sun's Zenith for X=0. Can I get Llanowar Elves?", False),
        ("Opp casts Duress and my hand is Brazen Borrower. Can they take it?", False),
        ("I have Underworld Breach and escape Lightning Bolt. Does it get exiled?", False),
        ("Opp has Chalice of the Void on 0 and I cascade into Crashing Footfalls. Is it countered?", True),
        ("I have Omniscience. Can I cast Fireball for X=10 without paying?", False),
        ("Opp casts Frost Breath on my Serra Angel. Does it untap?", False),
        ("Opp has Blind Obedience. Do my Treasures come in tapped?", True),
        ("My 3/3 is goaded. Does it have to attack?", True),
        ("I have Gray Merchant with devotion 5 and cast Cloudshift on it. Does opp lose 5 life?", True),
    ],
)
def test_the_answer_with_real_cards(play_real, scenario, yes):
    assert play_real(scenario).answers[0] is yes


@pytest.mark.parametrize(
    "scenario",
    [
        "I control Hill Giant. How much life do I gain?",
        "I control Hill Giant. I choose Gray Ogre. How big is the Giant?",
        "Opp controls Mogg Fanatic. I activate it targeting opp. Does opp take damage?",
    ],
)
def test_a_reading_that_makes_no_sense_is_put_in_doubt(starter_library, scenario):
    assert judge.rule(scenario, starter_library)["verdict"].startswith("I may have misread this.")


@pytest.mark.parametrize("whose", ["my", "their", "Alice's"])
@pytest.mark.parametrize(
    "step", ["upkeep", "draw step", "first main phase", "beginning of combat", "second main phase", "end step"]
)
def test_play_can_start_in_any_step_of_any_player(play, whose, step):
    assert play(f"It is {whose} {step}. I cast Opt.").ruling["read_as"][0].endswith(f" {step}.")


def test_enough_listed_lands_need_no_warning(play):
    assert play("I have four lands. Can I cast Wrath of God?").verdict == "Yes. You can cast Wrath of God."
