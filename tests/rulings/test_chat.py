"""Statements as people type them in chat."""

import pytest

from rulings import judge


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("Dana has Hill Giant. I Shock her. Does she lose?", "You cast Shock targeting Dana. Does Dana lose?"),
        ("Ann has a 2/2. Ben casts Shock on her 2/2", "Ben casts Shock targeting Ann's 2/2."),
        ("I have a 2/2, its tapped", "The 2/2 (tapped)."),
        ("I have Hill Giant and Gray Ogre and a 2/2 dies", "You control Hill Giant and Gray Ogre. A 2/2 dies"),
        ("I cast two instants", "You cast an instant. You cast an instant."),
        ("opp casts their second spell", "Opp has cast 1 spell this turn. Opp casts a spell."),
        ("I Fling a 7/7 at opp", "You cast Fling targeting Opp using your 7/7."),
        ("I sac Memnite to Fling at opp", "You cast Fling targeting Opp using Memnite."),
        ("I Unsummon my Memnite when they Shock it", "In response, you cast Unsummon"),
        ("I attack with Hill Giant by itself and there were no blocks", "You attack with Hill Giant. No blocks."),
        ("I'm at 2 and draw for turn", "ending in your draw step"),
        ("I cast Fog on opp, who's attacking with a 3/3", "Opp attacks with a 3/3. You cast Fog."),
        ("I have Serra Angel and two other angels", "You control Serra Angel and 2× Angel."),
        ("I cast Shock and opp sacrifices the target", "You cast Shock targeting Opp's creature."),
        ("I have a 4/4 blocked by a 5/5", "You attack with your 4/4. A 5/5 blocks your 4/4."),
        ("My 2/2 has double strike and is blocked by a 1/1", "double strike. You attack with your 2/2. A 1/1 blocks"),
        ("I cast Reanimate on Gray Ogre in my graveyard", "Your graveyard: Gray Ogre."),
        ("I have Shock in hand and a 5/5 out", "Your hand: Shock. You control a 5/5."),
        ("opp's attacking with a 3/3", "Opp attacks with a 3/3."),
        ("he chumped my 3/3 with a 1/1", "Opp blocks your 3/3 with a 1/1."),
        ("I cast Opt in responce to their Shock", "In response to Opp's Shock, you cast Opt."),
        ("I Shock opp in response to them casting Opt", "Opp casts Opt. In response, you cast Shock"),
        ("my Memnite gets bolted", "Opp casts Lightning Bolt targeting your Memnite."),
        ("I put Rancor on my 2/2", "You cast Rancor targeting your 2/2."),
        ("I put Bonesplitter on my 2/2", "You activate Bonesplitter's “Equip” targeting your 2/2."),
        ("I Bolt him at 3", "Opp is at 3 life."),
        ("I cast Shock on opp as my third spell", "You have cast 2 spells this turn."),
        ("I cast Murder and kill their 4/4", "You cast Murder targeting Opp's 4/4."),
        ("I Cancel a Shock targeting my Memnite", "Opp casts Shock targeting your Memnite. You cast Cancel"),
        ("I cast Abrade on their Sol Ring, destroying it", "choosing mode 2 targeting Opp's Sol Ring."),
        ("I have two 2/2s and attack, opp blocks one with a 3/3", "Opp blocks the 2/2 with a 3/3."),
        ("Can I block with Memnite? opp is swinging a 3/3 at me", "a 3/3. Can you block with Memnite?"),
        ("I have a 2/2 and it attacks. It's Gray Ogre", "You control Gray Ogre."),
        ("I cast Opt. my friend says that can't work", "You cast Opt."),
        ("I have Hill Giant. Opp casts Giant Growth on my giant", "Giant Growth targeting your Hill Giant."),
    ],
)
def test_how_it_is_read(starter_library, typed, read_as):
    assert read_as in " ".join(judge.rule(typed, starter_library)["read_as"])


@pytest.mark.parametrize(
    ("scenario", "yes"),
    [
        ("Can I tap Llanowar Elves for mana the turn I cast it?", False),
        ("Can I tap Sol Ring for mana the turn I cast it?", True),
        ("Can I use Mother of Runes to save my 2/2 from Wrath of God?", False),
        ("Can I cast Giant Growth to save my 2/2 from opp's Shock?", True),
        ("I control Psychic Frog. Opp bolts it, and I discard two cards in response. Does the frog live?", True),
        ("I have Selfless Spirit and a 2/2. Opp wraths and I sac the Spirit. Does the 2/2 survive?", True),
        ("Opp has Avacyn, Angel of Hope. I cast Farewell choosing creatures. Does Avacyn survive?", False),
        ("I have Lightning Greaves on my Krenko, Mob Boss. Can I cast Giant Growth on him?", False),
        ("Opp has Drannith Magistrate. Can I cast my commander from the command zone?", False),
        ("Opp has Narset, Parter of Veils. I already drew for turn and cast Divination. Do I draw?", False),
        ("I cast Phlage on opp. In response to the sacrifice trigger I Stifle it. Does Phlage survive?", True),
        ("Can I kick Burst Lightning with only 4 Mountains?", False),
        ("Opp casts Opt. I have only one mana. Can I Cancel it?", False),
        ("I Threaten their 4/4, can I attack with it right away?", True),
        ("I swing with a 2/2 vigilance. Can I block with it on their turn?", True),
        ("I evoke Solitude targeting their 4/4. Do they gain 4 life?", True),
        ("Can I Fatal Push Serra Angel if I cracked a fetch this turn?", True),
        ("Can I cast a second Bolt this turn if my opp has Deafening Silence?", False),
        ("Opp has Teferi, Time Raveler. I cast Bloodbraid Elf, cascading into Bolt. Can I cast it?", False),
        ("I have Basking Rootwalla in hand and opp casts Mind Rot on me. Can I cast it?", True),
        ("Opp casts Doom Blade on my River Boa and I regen it. Does it live?", True),
        ("Opp attacks with a 2/2. Can I flash in Resto and block?", True),
        ("Opp has Leonin Arbiter. I pay 2 for the Arbiter and crack Arid Mesa. Do I search?", True),
        ("Can I cast Snuff Out for 4 life when I'm at 3? I control a Swamp.", False),
        ("Can I pay for Thought-Knot Seer with four Forests?", False),
        ("I evoke Solitude targeting opp's 6/6. Can I Ephemerate it before it gets sacrificed?", True),
        ("My opponent plays Banisher Priest on my 3/3 and I bolt the priest in response. Is the 3/3 exiled?", False),
        ("Opp has Magus of the Moon. Can I crack Misty Rainforest?", False),
        ("Opp has Karn, the Great Creator. Can I equip my Jitte?", False),
        ("Opp cast Sudden Shock on my 2/2. Can I Giant Growth it?", False),
        ("Opponent cast Silence in my upkeep. Can I still play a land?", True),
        ("Can I Ephemerate my attacking 3/3 and still deal damage?", False),
    ],
)
def test_what_it_comes_to(full_library, scenario, yes):
    ruling = judge.rule(scenario, full_library)
    assert ruling["status"] == "ruled", ruling["verdict"]
    assert ([one["yes"] for one in ruling["outcomes"][0]["answers"]], ruling["outcomes"][0]["refused"]) == ([yes], [])


def test_a_plain_sacrifice_may_be_an_event_or_a_cost(play):
    game = play("I control Mogg Fanatic. I sacrifice it.")
    assert [outcome.opp.life for outcome in game.outcomes][:2] == [20, 19]


def test_a_run_on_instant_may_be_a_response(play):
    game = play("I have a 2/2 and a 1/1. Opp casts Pyroclasm, I cast Giant Growth on the 2/2", refused="115.1")
    assert [len(outcome.all()) for outcome in game.outcomes] == [0, 1]


def test_a_card_that_is_out_is_the_askers(play):
    assert play("Opp is at 20. With Guttersnipe out I cast Opt.").opp.life == 18


def test_a_refusal_to_pay_can_go_for_every_time(play_real):
    game = play_real("Opp has Smothering Tithe. I cast Harmonize. I don't pay for any.")
    assert [len(outcome.all("Treasure Token")) for outcome in game.outcomes] == [3]


def test_attackers_that_were_not_listed_are_all_assumed(play_real):
    game = play_real("I attack with Goblin Rabblemaster and 3 Goblin tokens.")
    assert game["Goblin Rabblemaster"].size == (5, 2)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("I have a 1/1 and a 2/2. Opp attacks with a 3/3 and I block", "which creature blocks"),
        ("I ping opp", "which card does that"),
        ("Can I Shock Memnite sideways?", "“sideways"),
    ],
)
def test_a_guess_that_could_matter_is_asked_about(starter_library, typed, message):
    assert message in judge.rule(typed, starter_library)["verdict"]
