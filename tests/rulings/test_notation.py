"""What players type."""

import re
from pathlib import Path

import pytest

from rulings import judge

PAGE = (Path(__file__).parent.parent.parent / "docs/notation.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("scenario", "verdict"), re.findall(r"^\| `(.+)` \| (.+) \|$", PAGE, re.MULTILINE))
def test_the_examples_in_the_docs(starter_library, scenario, verdict):
    ruling = judge.rule(scenario, starter_library)
    assert ruling["status"] == "ruled"
    assert ruling["verdict"].startswith(verdict) if verdict in ("Yes", "No") else verdict in ruling["verdict"]
    assert ("Not allowed" in ruling["verdict"]) == (verdict == "Not allowed")


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("my oponent casts shock at me", "Opp casts Shock targeting you."),
        ("@Sam casts Opt", "Sam casts Opt."),
        ("I have Sheoldred, the Apocalypse", "You control Sheoldred, the Apocalypse."),
        ("i have sheoldred the apocalypse & a man o war", "You control Sheoldred, the Apocalypse and Man-o'-War."),
        ("1 Sol Ring (C21) 263\n4x Shock", "You control Sol Ring. Your hand: 4× Shock."),
        ("> I've got two Walls of Stone", "You control 2× Wall of Stone."),
        ("I control Memnite and so does opp", "You control Memnite. Opp controls Memnite."),
        ("Does Memnite die if opp wraths?", "Opp casts Wrath of God. Does Memnite die?"),
        ("I use Royal Assassin to kill their Memnite", "You activate Royal Assassin targeting Opp's Memnite."),
        ("I use Murder on their Memnite", "You cast Murder targeting Opp's Memnite."),
        ("I cast Fling and sacrifice Memnite", "You cast Fling using Memnite."),
        ("Can I cast Memnite and attack with it?", "You cast Memnite. Can you attack with Memnite?"),
        (
            "I block their Gray Ogre with a 1/1",
            "Opp attacks with their Gray Ogre. You block Opp's Gray Ogre with a 1/1.",
        ),
        ("we're both at 2 life", "You are at 2 life. Opp is at 2 life."),
        ("Opp casts Fog after I attack with Memnite", "You attack with Memnite. Opp casts Fog."),
        ("I have Maro and no cards in library", "You control Maro. Your library: 0× card."),
        ("I have Skullclamp on my Gray Ogre", "Your Gray Ogre (wearing your Skullclamp)."),
        ("I control an Army named Zed. I Bolt Zed", "You control Zed. You cast Lightning Bolt targeting Zed."),
    ],
)
def test_prose(starter_library, typed, read_as):
    assert " ".join(judge.rule(typed, starter_library)["read_as"]) == read_as


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "no scenario"),
        ("I cast Shock sideways at opp", "“sideways"),
        ("I cast", "stops too soon"),
        ("I cast [[Lightning Storm]]", "Did you mean Lightning"),
        ("I control Hill Giant and Giant Spider. The Giant dies", "Hill Giant or Giant Spider"),
        ("I Bolt it", "can't tell what “it” is"),
        ("I control Shock", "can't be on the battlefield"),
        ("My Tarmogoyf is a 3/4. My graveyard: Opt", "Say what makes it that size"),
        ("It is my turn. It is opp's turn", "two different times"),
        ("How does trample work with deathtouch?", "describe a board"),
        ("What is the penalty if I forget a trigger at a tournament?", "out of scope"),
    ],
)
def test_what_cannot_be_read_gets_a_pointed_message(starter_library, typed, message):
    ruling = judge.rule(typed, starter_library)
    assert ruling["status"] == "error" and message in f"{ruling['error']['message']} {ruling['error']['hint']}"


@pytest.mark.parametrize(
    ("scenario", "status"),
    [
        ('I control a 1/1 with "Zibble the wobble.". I cast Opt', "partial"),
        ('I control a 1/1 with "{T}: Zibble the wobble.". I cast Opt', "ruled"),
        ('I control a 1/1 with "{T}: Zibble the wobble.". I activate it', "unsupported"),
        ('I control a 1/1 with "When this creature dies, zibble.". I cast Opt', "ruled"),
        ('I control a 1/1 with "When this creature dies, zibble.". It dies', "partial"),
        ('My hand: an instant with "Zibble the wobble.". I cast Opt', "ruled"),
        ('I cast an instant with "Draw a card and zibble."', "unsupported"),
    ],
)
def test_unread_text_is_named_whenever_it_could_matter(starter_library, scenario, status):
    ruling = judge.rule(scenario, starter_library)
    assert (ruling["status"], "ibble" in str(ruling["unsupported"])) == (status, status != "ruled")


def test_a_card_that_does_nothing_gets_its_why_not(play):
    assert play("I control Guttersnipe. I cast Memnite.").outcome["notes"] == [
        "Guttersnipe doesn't trigger: Memnite is not an instant or a sorcery."
    ]


def test_what_it_is_goes_layer_by_layer(play):
    (answer,) = play(
        "I control Glorious Anthem, Craw Wurm. Opp casts Turn to Frog on the Wurm. What is the Wurm?"
    ).outcome["answers"]
    assert [line.partition(":")[0] for line in answer["details"]] == [
        "Printed",
        "Layer 4",
        "Layer 5",
        "Layer 6",
        "Layer 7b",
        "Layer 7c",
    ]


def test_a_search_that_is_cut_short_says_so(play):
    creatures = ", ".join(f"a 1/{toughness}" for toughness in range(1, 21))
    assert not play(f"Opp controls {creatures}. I cast Murder.").ruling["search_complete"]


def test_a_choice_with_no_use_is_noted(play):
    assert "I choose red" in play("I cast Shock on opp. I choose red.").outcome["notes"][0]


@pytest.mark.parametrize(
    ("scenario", "verdict"),
    [
        (
            "Opp has a 4/4 with indestructible and I block it with Typhoid Rats. Does the 4/4 die?",
            "No. Opp's 4/4 survives",
        ),
        ("I Bolt opp's Jace Beleren. Does he die?", "Yes. Jace Beleren"),
        ("I cast Control Magic on opp's Serra Angel. Can I attack with it?", "No. Serra Angel hasn't been under"),
        ("My commander is Isamaru. Opp casts Murder on it. Does it die?", "Yes."),
        (
            "Can I Counterspell a Supreme Verdict?",
            "Yes. You can cast Counterspell targeting Supreme Verdict, but",
        ),
        ("Opp has Blood Moon. I have Tundra. Can it tap for blue?", "No. Tundra makes {R}"),
        (
            "Opp has Torpor Orb. I cast Thragtusk. Do I gain 5?",
            "No. You gain no life. Thragtusk doesn't trigger, because of Torpor Orb.",
        ),
        ("Can a creature with menace be blocked by one creature?", "No. The 2/2 can't be blocked by 1 creature"),
        ("My Tarmogoyf is a 1/2 with a land in the graveyard. Opp Shocks it. Does it die?", "No."),
    ],
)
def test_the_verdict_answers_what_was_meant(play, scenario, verdict):
    assert play(scenario).verdict.startswith(verdict)
