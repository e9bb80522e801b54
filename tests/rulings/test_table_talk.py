"""Whole questions about real cards, each with the words that a right verdict has."""

import pytest

from rulings import judge

WHAT_IT_MEANS = [
    ("Opp has Dauthi Voidwalker and I cast Consider. Does it get exiled?", "Yes. Consider is exiled"),
    ("I have Pelt Collector and my 3/3 dies. Does it get a counter?", "Yes. Pelt Collector gets 1"),
    ("I control Shark Typhoon and cast Divination. How big is the shark?", "Shark Token is a 3/3"),
    ("I have Seeker of the Way and cast Opt, then hit with Seeker. How much life do I gain?", "gain 3 life"),
    ("I have Ophiomancer. Do I get one on my opponent's upkeep?", "Yes. You get 1 Snake"),
    ("I have Mikaeus, the Unhallowed and my Ballista dies with no counters. Does undying bring it back?", "Yes."),
    ("Opp has Sanctifier en-Vec. I Fatal Push their other 2 drop. Does my Push get exiled?", "Yes."),
    ("Opp O-Rings my Sol Ring and I Disenchant it with the etb on the stack", "Sol Ring is exiled"),
    ("Opp has Eidolon of the Great Revel. I'm at 2 and cast Boros Charm at them, who dies first?", "Opp wins"),
    ("Will attacks me with a 5/5. How much damage do I take?", "5 damage by Will's"),
    ("Opp casts Swords on my Marit Lage token. How much life do I gain?", "gain 20 life"),
    ("phoenix in my gy. I cast Opt, Consider and Shock. Does phoenix come back?", "beginning of combat: Yes."),
]

WHAT_IT_ASKS = [
    ("Opp has a 2/2 with ward 1 and I cast Pyroclasm. Do I have to pay?", "No. Nothing here triggers ward"),
    ("I have Nykthos and Boros Reckoner. How much red does Nykthos make?", "{R}{R}{R}"),
    ("I have Animar with 2 counters. How much does it cost to cast a morph?", "= {1}"),
    ("I have Goblin Electromancer. How much does overloaded Vandalblast cost?", "= {3}{R}"),
    ("I have Puresteel Paladin and three artifacts. How much does it cost to equip Argentum Armor?", "costs {0}"),
    ("I have Mystic Remora with three age counters. How much do I pay this upkeep?", "for {4}"),
    ("I cast Liliana of the Veil. Can opp Bolt her before I use the -2?", "No. You get priority first"),
    ("I +1 my Garruk Wildspeaker, can I also make a beast that same turn?", "No. Garruk Wildspeaker has been"),
    ("I played Mutavault this turn, can I animate it and attack?", "No. Mutavault"),
    ("Can my Clone copy opp's Carnage Tyrant even though it has hexproof?", "as Carnage Tyrant"),
    ("Can I cast Tibalt, Cosmic Impostor when I cascade into Valki with Shardless Agent?", "No."),
    ("Does pro red save my 2/2 from Blasphemous Act?", "Yes. Your 2/2 survives"),
    ("Would Leyline of Sanctity stop opp's Gray Merchant from draining me?", "No. You lose 2 life"),
    ("Opp has Sheoldred, the Apocalypse and I'm at 5. Can I cast Brainstorm without dying?", "No."),
    ("Anointed Procession and Parallel Lives out, I cast Raise the Alarm. 6 or 8 tokens?", "8 Soldier tokens"),
    ("Opp casts Krosan Grip on my Sol Ring. Can I respond?", "No. Krosan Grip has split second"),
    ("I cast Act of Treason on opp's Serra Angel, can it attack right away?", "Yes."),
    ("Opp has Claustrophobia on my Serra Angel. Does it untap?", "No. Serra Angel is tapped"),
    ("Does Frost Lynx stop Craw Wurm from attacking?", "Yes. Craw Wurm is tapped"),
    ("I have Doubling Season. What does Elspeth, Sun's Champion enter with?", "8 loyalty counters"),
    ("I have Shivan Dragon. Can I pump it three times? How big does it get?", "is an 8/5"),
]

WHAT_WAS_DONE = [
    ("I cast Thoughtseize and opp has only Walking Ballista in hand. Can I take it?", "Yes."),
    ("Opp casts Giant Growth on their 2/2. I respond with Shock. Does it die?", "Yes. Opp's 2/2 dies"),
    ("I control Korvold and crack two treasures. How many cards do I draw?", "You draw 2 cards"),
    ("Opp casts Spell Queller on my Supreme Verdict. Does it get exiled?", "Yes. Supreme Verdict is exiled"),
    ("Opp casts Windfall with 4 cards in hand and I flash in Notion Thief. Do they draw?", "No."),
    ("Opp has Grafdigger's Cage. I cast Living End. Do my creatures come back?", "Yes."),
    ("Opp's Banishing Light exiled my Serra Angel. They lose the game. Do I get her back?", "Yes."),
    ("Opp has a 2/2 with persist and I kill it with a 2/2 infect blocker. Does it come back?", "No."),
    ("I have Ivory Tower and 7 cards in hand in my upkeep. How much life do I gain?", "You gain 3 life"),
    ("Opp has Black Vise and I have 7 cards in hand. In response to the trigger I cast two instants. "
     "How much damage do I take?", "dealt 1 damage"),
    ("Opp has Sheoldred, the Apocalypse. I'm at 2. I draw for turn, can I Murder her before I die?", "Yes."),
    ("Opp casts Leyline Binding on my Serra Angel. Later I Boseiju the Binding. Do I get her back?", "Yes."),
    ("Opp has Banishing Light on my Shivan Dragon. I Naturalize it. Can the dragon attack this turn?", "No."),
    ("Youthful Knight attacks, he blocks with Walking Corpse. Does my knight take any damage?", "No. Youthful"),
    ("I attack with a 4/4 trample, opp blocks with a 3/3 that took 2 damage. How much goes through?", "3 damage"),
    ("Can I attack with the goblins from Dragon Fodder the same turn?", "summoning sick"),
    ("I control a Construct token from Urza's Saga and opp casts Dress Down. Does it die?", "Yes."),
    ("We both have Blood Artist and are both at 1. I cast Wrath of God. Who wins?", "Opp wins"),
    ("I got 4 1/1 elves and cast Hoof, swing with everything no blocks. How much damage?", "four 1/1 Elves"),
    ("We had an argument last night. Does Day of Judgment kill Darksteel Colossus?", "No. Darksteel Colossus"),
    ("Typhoid Rats blocks Craw Wurm, who dies?", "Craw Wurm and Typhoid Rats die"),
    ("My Vampire Nighthawk blocks a 4/4. Do I gain life if it dies?", "Yes. You gain 2 life"),
    ("I have Yarok and Panharmonicon and cast Solemn Simulacrum. How many lands do I get?", "3 basic lands"),
]  # fmt: skip


@pytest.mark.parametrize(("scenario", "words"), WHAT_IT_MEANS + WHAT_IT_ASKS + WHAT_WAS_DONE)
def test_the_verdict_answers_what_was_meant(full_library, scenario, words):
    verdict = judge.rule(scenario, full_library)["verdict"]
    assert words in verdict.partition(" But if ")[0].partition("If you meant")[0]
    assert not verdict.startswith(("I may have misread", "Not allowed", "I didn't understand"))


def test_a_count_before_a_list_is_no_heading_for_it(play):
    assert len(play("I control 2 Forest, Grizzly Bears and Hill Giant.").all()) == 4
