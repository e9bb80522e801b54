"""Questions as they are typed in chat, from `as_typed.txt`. Under each are words that its verdict has to hold."""

from pathlib import Path

import pytest

from rulings import judge

_LINES = Path(__file__).with_name("as_typed.txt").read_text(encoding="utf-8").splitlines()
ASKED = list(zip(_LINES[::2], map(str.strip, _LINES[1::2]), strict=True))


@pytest.mark.parametrize(("asked", "expected"), ASKED)
def test_it_is_read_as_meant(full_library, asked, expected):
    verdict = judge.rule(asked, full_library)["verdict"]
    assert expected in verdict and "misread" not in verdict and "didn't understand" not in verdict


def test_a_reason_is_given_once(play_real):
    assert play_real("I Daze opp's Supreme Verdict. What happens?").verdict.count("it says") == 1


def test_a_hope_that_rests_on_an_unused_instant_gets_no_answer(play_real):
    asked = "Opp casts Time Warp on themselves. I have Deflecting Swat in hand. Can I take the extra turn?"
    assert "didn't understand" in play_real(asked).verdict


def test_a_relative_clause_is_not_played_after_its_question(play_real):
    asked = "I control Fervor. Can I attack with a creature I just got back with Zombify?"
    assert "didn't understand" in play_real(asked).verdict


@pytest.mark.parametrize(
    "asked",
    [
        "I have Meren and my opponent exiles my 2/2 with Vanishing Verse. Do I get an experience counter?",
        "There are 3 players. I control Rhystic Study. Each opponent casts Opt. Each opponent pays.",
        "My command zone: Isamaru. Opp casts Opt. I cast Fierce Guardianship for free. Is Opt countered?",
        "Does Monastery Mentor make a token when a spell is copied with storm?",
        "My opponent has a 3/3 with shroud. Can I put Pacifism on it when I return it with Sun Titan?",
    ],
)
def test_a_doubtful_reading_says_so(full_library, asked):
    assert judge.rule(asked, full_library)["verdict"].startswith("I may have misread this.")


def test_one_of_a_group_does_not_describe_them_all(full_library):
    asked = "Two 2/2s block Sun Titan and one of them has deathtouch. Does Titan die?"
    assert "2/2 and a 2/2 with deathtouch" in " ".join(judge.rule(asked, full_library)["read_as"])


def test_a_figure_that_the_play_does_not_bear_out_is_doubted(full_library):
    verdict = judge.rule("I deal 5 to opp with Lightning Bolt. What's their life?", full_library)["verdict"]
    assert verdict.startswith("I may have misread this. Nothing that Lightning Bolt does here comes to 5.")


def test_a_name_that_a_better_known_one_starts_with_is_pointed_out(full_library):
    readings = judge.rule("Opp casts Inquisition on me.", full_library)["readings"]
    assert readings == ["“Inquisition” is the card of that name, and not Inquisition of Kozilek."]


def test_a_size_that_the_reading_lost_is_pointed_out(full_library):
    asked = "Opp has Stony Silence. Does my Cranial Plating still give the bonus to my equipped 1/1?"
    assert judge.rule(asked, full_library)["verdict"].endswith("I made no use of “1/1”, so check how it was read.")


def test_a_trigger_that_is_told_and_never_happens_is_a_doubt(play_real):
    verdict = play_real("Opp Bolts me. I gain life from Soul Warden. What's my life?").verdict
    assert verdict.startswith("I may have misread this. Nothing here makes Soul Warden trigger.")


@pytest.mark.parametrize(
    "asked",
    [
        "I control Serra Angel. Opp has Wall of Air and is at 4. Do I have lethal?",
        "I control Memnite and have Giant Growth in hand. Opp is at 4. Can I win?",
        "I control Shivan Dragon. How big can it get?",
    ],
)
def test_the_most_that_can_be_done_is_not_guessed(play_real, asked):
    assert "didn't understand" in play_real(asked).verdict


def test_what_was_there_all_along_is_no_answer_to_whether_something_enters(play_real):
    asked = "Opp has Containment Priest. I cast Collected Company. Do the creatures enter?"
    assert play_real(asked).verdict.startswith("I may have misread this.")


def test_a_situation_that_was_found_is_the_one_that_is_read_back(full_library):
    ruling = judge.rule("Does Lightning Bolt trigger Blood Artist?", full_library)
    assert any(line.startswith("You cast Lightning Bolt targeting Blood Artist") for line in ruling["read_as"])
    assert "gives no board" in ruling["assumptions"][0]


def test_the_draw_of_a_turn_that_is_only_passed_through_is_no_news(play_real):
    verdict = play_real("I have Bitterblossom. What happens in my upkeep?").verdict
    assert "Faerie" in verdict
    assert "draws" not in verdict


def test_a_blocker_with_no_power_is_not_said_to_be_gone_too_soon(play_real):
    verdict = play_real("Opp attacks with a 3/1. I block with Birds of Paradise. Does the 3/1 die?").verdict
    assert verdict.startswith("No.") and "gone before" not in verdict


def test_a_name_with_ward_in_it_is_no_ward(play_real):
    verdict = play_real("I cast Steward of Solidarity. Opp Counterspells it. how much life do I have").verdict
    assert verdict == "You are at 20 life."


@pytest.mark.parametrize(
    "text",
    [
        "does haste let me attack with my 2/2 the turn I play it",
        "does flying let me block their Serra Angel with my 2/2",
    ],
)
def test_a_keyword_that_nothing_is_given_is_not_dropped(full_library, text):
    assert judge.rule(text, full_library)["status"] != "ruled"


def test_a_full_name_needs_no_reading_though_its_singular_is_a_nickname(full_library):
    assert judge.rule("I have two Grizzly Bears. Can they attack?", full_library)["readings"] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I am at 10. Opp is at 3. I cast Flame Rift. Opp and I both lose, right?", "several players at once"),
        ("Turn order: Ann, Bob, Cy. Bob and Cy control Sol Ring and Mind Stone.", "which player has which"),
        ("I cast Earthquake with X=3. Opp and I take 3 damage.", "what the spell does"),
    ],
)
def test_what_is_unclear_about_several_players_is_refused(full_library, text, cause):
    ruling = judge.rule(text, full_library)
    assert ruling["status"] == "error" and cause in ruling["verdict"]
