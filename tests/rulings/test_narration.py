"""Players tell more than the engine needs: what isn't there, what a card goes on to do, what they paid."""

import pytest

from rulings import judge

WHAT_ISNT_THERE = [
    ("I cast Gitaxian Probe paying 2 life. I'm at 2 and have no other effects. Do I lose?", "Yes."),
    (
        "I have Village Ironsmith. Nobody cast any spells last turn. It's the upkeep. Does it transform?",
        "into Ironfang",
    ),
    (
        "I have Marwyn, the Nurturer (been out a few turns). I cast Elvish Mystic. How much mana does she make?",
        "{G}{G}",
    ),
    ("Opp casts Murder on my Graveyard Trespasser. They have no cards left in hand. Does it die?", "No."),
]

WHAT_A_CARD_DOES = [
    ("I have Impact Tremors. I cast Dragon Fodder and make 2 Goblins. How much damage does each opp take?", "dealt 2"),
    ("I cast Divination and draw two cards. How many cards do I draw?", "You draw 2 cards"),
    ("I cast Shock at opp and draw two cards. How many cards do I draw?", "You draw 2 cards"),
    ("I have Prosper, Tome-Bound. I cast Bloodbraid Elf and cascade into Sol Ring and cast it. A Treasure?", "Yes."),
    ("I cast Spell Queller and exile opp's Supreme Verdict. Does that work?", "Supreme Verdict is exiled"),
    ("I have Tatyova, Benthic Druid and crack Evolving Wilds for an Island. How many cards do I draw?", "draw 1 card"),
    (
        "I have Valakut and 5 Mountains. I cast Primeval Titan and get two Mountains. How many Valakut triggers?",
        "twice",
    ),
    ("I attack with Kaalia of the Vast and put in Shivan Dragon. How much damage does the Dragon deal?", "deals 5"),
    ("I have Gishath, Sun's Avatar attacking. Opp blocks with a 3/3. How many cards do I reveal?", "reveal 4 cards"),
]

HOW_IT_IS_DONE = [
    ("I cast Prismatic Ending paying W and U targeting opp's Wrenn and Six. Does it get exiled?", "Yes."),
    ("I have Urborg, Tomb of Yawgmoth and Ancient Tomb. I tap Ancient Tomb for B. Do I take 2?", "No."),
    ("I have a face-down Woolly Loxodon. Opp Shocks it. In response I pay the morph cost. Does it survive?", "Yes."),
    ("Opp edicts me with Liliana of the Veil. I have Slippery Bogle. Do I sac it?", "because of Liliana"),
    ("I control Spike Feeder. I remove a counter to gain 2 life. How much life do I gain?", "You gain 2 life"),
    ("Opp casts Boros Charm for 4 at my face. How much damage do I take?", "dealt 4 damage"),
    ("I cast Giant Growth on my Memnite and Shock on opp. How much damage does opp take?", "dealt 2 damage"),
    ("I have Muldrotha. My graveyard: Sol Ring, Mind Stone. Can I cast both this turn?", "No."),
    ("I have the Urza's Mine, Urza's Tower and Urza's Power Plant. How much mana can I make?", "You add 7 mana"),
    ("I cast Fatal Push on opp's Hill Giant. I sacrificed a Treasure earlier this turn. Does it die?", "Yes."),
    ("I push their Hill Giant with revolt. Does it die?", "Yes."),
    ("I cast Raise the Alarm, then a kicked Goblin Bushwhacker and attack with everything. How much damage?", "6"),
    ("I attack with Shivan Dragon, no blocks, and I pay R three times. How much damage?", "dealt 8 damage"),
    ("I have two 1/1s and a 2/2. Opp attacks with a 4/4. I block with all three. Does the 4/4 die?", "Yes."),
    ("I have Memnite with Bonesplitter and Short Sword. How big is it?", "4/2"),
    ("I have Hill Giant. I go to combat. I attack with it. How much damage does opp take?", "dealt 3 damage"),
    ("Can I Spell Pierce a Divination if opp is tapped out, does it get countered?", "Spell Pierce counters"),
    ("Opp Spell Quellers my Shock. Later I Murder the Queller. Can I cast the Shock again?", "Yes. You cast Shock"),
    ("I have 12 cards in hand. In my end step opp Shocks me. Do I discard?", "You discard 5 cards"),
]

WHAT_IS_MEANT = [
    ("I have Painter's Servant naming blue. I cast Pyroblast on their Mountain. Is it destroyed?", "Yes. Mountain"),
    ("I have Lightning Greaves on my Sram, Senior Edificer. Can I cast Rancor on him?", "it has shroud"),
    ("I have Pitiless Plunderer and Memnite. Another creature of mine dies. What tokens do I get?", "1 Treasure"),
    ("I cast Prey Upon with my White Knight and opp's Hill Giant. Does my Knight deal damage first?", "No. In a fight"),
    ("I Shock opp, then attack with Hill Giant, no blocks. How much combat damage?", "dealt 3 combat damage"),
    ("I cast Shock on opp's Steel Leaf Champion. How big is the champion next turn?", "is a 5/4"),
    ("I have Cathars' Crusade and cast Secure the Wastes for X=3. How big are the warriors?", "is a 4/4"),
    ("I have Tergrid, God of Fright. Opp sacrifices Commander's Sphere to draw. Do I get the sphere?", "Yes."),
    (
        "I have Writhing Chrysalis and an Eldrazi Spawn. Opp Bolts the Chrysalis, I sac the spawn in response. "
        "Does it live?",
        "Yes. Writhing Chrysalis",
    ),
    ("Opp has Torpor Orb. I cast Kogla, the Titan Ape. Does he fight?", "No. Kogla"),
    ("I have Bog Wraith and my dad has a Swamp and a 4/4. Can he block it?", "swampwalk"),
    ("I have Hill Giant. Opp has Royal Assassin. I attack. Can they kill it?", "Yes. Hill Giant is destroyed"),
    ("I have Niv-Mizzet, Parun. Opp casts Brainstorm. Do I draw before it resolves?", "Yes."),
    ("Opp has a black 2/2. Can I kill it with Doom Blade?", "No. That isn't allowed."),
    ("My Perilous Myr blocks a 3/3 and dies. I aim the trigger at the 3/3. Does it die?", "Yes. Opp's 3/3"),
    ("I have Isamaru. Isamaru with Bonesplitter hits opp. How much damage?", "dealt 4 damage"),
    ("I have Tergrid, God of Fright. Opp cracks Evolving Wilds. Do I get it?", "Yes. Evolving Wilds"),
    ("Opp casts Merciless Eviction on creatures. Does my Memnite survive?", "No."),
    ("I cast Twincast on my Shock. Does Young Pyromancer trigger for the copy?", "No."),
    ("I cast Traumatize on an opp with 80 cards in library. How many do they mill?", "mills 40"),
    ("Opp Bolts my face and I respond with Shock on theirs. How much damage does opp take?", "dealt 2"),
    ("I crack Mishra's Bauble during opp's upkeep. When do I draw?", "In your upkeep: You draw 1"),
    ("My Kitchen Finks dies. Opp Surgical Extractions it with persist on the stack. Does it come back?", "No."),
    ("I cast Animate Dead on Griselbrand. Opp cracks Tormod's Crypt in response. Does it resolve?", "No."),
    ("I have Blood Artist. My three opponents each have 2 creatures. Opp wraths. How many triggers?", "7 times"),
    ("I Reanimate a creature from Mike's graveyard. Mike concedes. Do I keep it?", "leaves the game with its owner"),
    ("Opp cracks Polluted Delta. I Stifle it. What happens?", "Stifle counters"),
    ("I have Dark Confidant. In my upkeep opp kills bob in response to the trigger. Do I still reveal?", "Yes."),
    ("I control Juggernaut. Can I keep it home?", "No."),
    ("I have Nyxborn Rollicker bestowed on my Memnite. Opp Murders Memnite. What happens to the Rollicker?", "a 1/1"),
]


@pytest.mark.parametrize(("scenario", "words"), WHAT_ISNT_THERE + WHAT_A_CARD_DOES + HOW_IT_IS_DONE + WHAT_IS_MEANT)
def test_the_verdict_answers_what_was_meant(full_library, scenario, words):
    verdict = judge.rule(scenario, full_library)["verdict"]
    assert words in verdict.partition(" But if ")[0].partition("If you meant")[0]
    assert not verdict.startswith(("I may have misread", "Not allowed", "I didn't understand"))


def test_an_action_that_may_have_been_a_response_gets_both_answers(play):
    game = play("I have a 2/2. Opp casts Pyroclasm. I cast Giant Growth on the 2/2. Does it die?", refused="115.1")
    assert game.answers == [True]
    assert "But if it was in response: No." in game.verdict


def test_a_missing_hand_is_news(starter_library):
    assert judge.rule("I cast Opt. I have no good cards", starter_library)["status"] == "error"


def test_a_choice_between_two_answers_gets_no_yes_or_no(play):
    assert play("I cast Unsummon on my Memnite. Does it go to the graveyard or my hand?").verdict.startswith("Memnite")


def test_nobody_pays_goes_for_every_player(play_real):
    game = play_real("There are 4 players. I have Smothering Tithe. Opp casts Wheel of Fortune. Nobody pays.")
    assert (len(game.all("Treasure Token")), len(game.ruling["outcomes"])) == (21, 1)


def test_an_unknown_verb_is_no_chatter(starter_library):
    assert judge.rule("I control Hill Giant. I yeet it.", starter_library)["status"] == "error"


IMPLIED = [
    ("Opp has Stranglehold. I cast Time Warp on myself. Do I get an extra turn?", "No. Your extra turn is skipped"),
    ("I have Ugin's Nexus and cast Time Stretch on myself. Do I get an extra turn?", "2 are skipped"),
    ("Opp casts Cryptic Command, bounce my Memnite and draw. In response I Shock it. Do they draw?", "No."),
    ("I +2 Jace, the Mind Sculptor (he was at 3). Opp Bolts Jace. Does he die?", "No. Jace"),
    ("I have Ball Lightning. Can I Fling it?", "Yes. You can cast Fling."),
    ("Opp has Smothering Tithe. I cast Divination and never pay. How many Treasures do they get?", "2 Treasure"),
    ("I cast Song of the Dryads on opp's Memnite equipped with Bonesplitter. Does Bonesplitter fall off?", "Yes."),
    ("I have Hill Giant. Opp casts Ovinize on it then Gut Shot. Does it die?", "Yes. Hill Giant dies"),
    ("I have Mesmeric Orb. Opp untaps 4 lands in their untap step. Do they mill before they draw?", "mills 4"),
    ("I have Howling Mine. In opp's upkeep I tap it with Icy Manipulator. How many cards do they draw?", "draws 1"),
    (
        "I cast Approach of the Second Sun and it gets countered. Next turn I cast another Approach. Do I win?",
        "Yes. You win",
    ),
    ("I'm the monarch. Opp attacks me with Memnite. No blocks. Who is the monarch?", "Opp is the monarch now"),
    ("I have three 1/1s. I sacrifice all three to Ashnod's Altar. How much mana do I have?", "{C}" * 6),
    ("Torpor Orb is out. Does Gray Merchant of Asphodel still drain?", "because of Torpor Orb"),
    ("Opp casts Fog. Does my Prodigal Pyromancer still do damage?", "Yes."),
    ("I have a tapped Goblin King. Do my other Goblins still get +1/+1?", "Yes."),
    ("I have Overlord of the Hauntwoods with 3 time counters. Opp casts Day of Judgment. Does it die?", "No."),
    ("I evoke Mulldrifter and Cloudshift it. Does it survive?", "Yes."),
    ("I cast Murktide Regent exiling 3 instants. How big is it?", "6/6"),
    ("Opp has Authority of the Consuls. I dash Ragavan. Can he attack?", "is tapped"),
    ("I cast Dismember on opp's Hazoret the Fervent. Does indestructible save her?", "No. Hazoret"),
    ("Opp cast The One Ring last turn. Can I Thoughtseize them?", "protection from everything"),
    ("Can I cast Giant Growth between first strike damage and normal damage?", "Yes."),
    ("Can I tap Llanowar Elves for mana the turn I play it if I put Swiftfoot Boots on it?", "Yes."),
    ("Does Pithing Needle naming Boseiju, Who Endures stop the channel ability?", "Pithing Needle says"),
    ("Does a token dying trigger Blood Artist?", "Yes."),
    ("I have Chatterfang and Pitiless Plunderer. One of my Squirrels dies. What tokens do I get?", "1 Squirrel"),
    ("Does deathtouch kill Hill Giant?", "Yes."),
    ("I attack with Ragavan, Nimble Pilferer and exile opp's Divination. Can I cast it?", "Yes."),
    ("I attack with Ragavan, Nimble Pilferer and exile a land. Can I play it?", "No."),
    ("Opp has Rule of Law. I cast Bloodbraid Elf. Can I cast the card I cascade into?", "Rule of Law says"),
    ("My commander has died twice. How much does Krenko, Mob Boss cost?", "commander tax"),
    ("Can I Force of Negation on my own turn by pitching a card?", "No."),
    ("I cast Fatal Push on opp's Hill Giant. What happens?", "condition isn't met"),
    ("Opp's Banishing Light has my Pelakka Wurm. I Naturalize it. Do I gain 7 again?", "Yes."),
    ("Opp has a 1/1 with toxic 1 and casts Giant Growth on it, unblocked. How much poison do I get?", "1 poison"),
    ("I cast Act of Treason on opp's Hill Giant. How much damage does it deal?", "deals 3"),
    ("I have Slippery Bogle. Opp casts Crypt Rats and activates it for 4. Does it survive?", "Slippery Bogle dies"),
    ("I have Hill Giant. Does infect kill it?", "I didn't understand the question"),
    ("Does Cyclonic Rift overloaded get around hexproof?", "Yes."),
    ("Can I Force of Negation for free on my own turn?", "If it's not your turn"),
    ("Can Krenko, Mob Boss tap the turn he comes in if I have Thousand-Year Elixir?", "Yes."),
    ("Can I tap a summoning sick creature for mana with Cryptolith Rite?", "summoning sick"),
    ("Can opp respond to me tapping Gaea's Cradle by killing one of my creatures?", "No."),
    ("I have Goblin Chieftain and a 1/1 goblin. Opp kills the Chieftain. Does the goblin die too?", "No."),
    ("I have two Llanowar Elves and Elvish Archdruid. How much mana can I make with them?", "5 mana"),
    ("Opp casts Control Magic on my commander and attacks me with it. Is that commander damage?", "Yes."),
    ("Opp has Graveyard Trespasser and I have no cards in hand after casting Abrade on it. Is it countered?", "Yes."),
    ("Opp cast The One Ring on their turn. Now it's my turn, can I Thoughtseize them?", "protection from everything"),
    ("Opp casts Shock on me. On my turn, can I cast Divination?", "Yes."),
    ("I cast Liliana of the Veil and plus her. Next turn can I minus her?", "Yes."),
    ("I cast Giant Growth on my 2/2. Now it's opp's turn, he Shocks it. Does it die?", "Yes."),
    ("Opp cast Pacifism on my Grizzly Bears. It's my turn. Can I attack?", "Pacifism says"),
    ("Can I cast Divination, now it's opp's turn", "No."),
    ("Opp activates Stoneforge Mystic, I Bolt it in response. Do they get to put in Batterskull?", "Yes."),
    ("Opp casts Liliana of the Veil and wants to minus her. Can I Bolt her before he activates?", "priority first"),
    ("Opp casts Farewell. They pick creatures. Is my Hill Giant exiled?", "Yes. Hill Giant is exiled"),
    ("I have taken 18 commander damage from opp's commander. He hits me with it for 3. Am I dead?", "Yes."),
    ("Opp hits me with Serra Angel for 4. How much do I take?", "You are dealt 4"),
    ("Can I block with a creature I cast last turn? Opp is attacking with a 2/2.", "Yes."),
    ("Opp has Thalia, Guardian of Thraben. I pitch a blue card to Force of Will. How much mana do I pay?", "= {1}"),
    ("Does Fatal Push with revolt kill Hill Giant?", "Yes."),
    ("I cast Farseek and get Steam Vents. Does it come in tapped?", "Steam Vents is tapped"),
    ("I cast Brainstorm, opp flashes in Orcish Bowmasters and aims everything at me. How much do I take?", "dealt 4"),
    ("Anointed Procession + Parallel Lives, then Raise the Alarm. How many Soldiers?", "8 Soldier"),
    ("A 3/3 with lifelink gets blocked by a 2/2. How much life is gained?", "3 life"),
    ("A player casts Shock on my 2/2, and we argued for like ten minutes. Does it die?", "Yes."),
    ("I have Carrion Feeder and sac a creature to it. How big is it?", "is a 2/2"),
    ("I have Carrion Feeder and Doomed Traveler and sac a creature to the Feeder. Do I get a Spirit?", "Yes."),
    ("Viscera Seer sacs a 1/1 and I have Blood Artist. How much life do I gain?", "1 life"),
    (
        "I evoke Solitude on opp's 4/4 and Ephemerate it with the evoke trigger on the stack. Do I keep Solitude?",
        "Yes.",
    ),
    ("Opp casts Supreme Verdict, can I take it with Spell Queller?", "Yes."),
    ("Opp cast Wrath of God. Could I have countered it with Negate?", "Yes."),
    ("Opp cast Shock on my Hill Giant. Should it have died?", "No."),
    ("Opp cast Shock on me. How much damage should I have taken?", "dealt 2"),
    ("I had Rhystic Study and opp cast Opt and didn't pay. Should I have drawn a card?", "Yes."),
    ("Does Panharmonicon make Soul Warden trigger twice when a 1/1 token enters?", "twice"),
    ("Blood Artist and two 5/5s all die to Toxic Deluge for 5. How much life do I gain?", "3 life"),
    ("Opp has Thalia, Guardian of Thraben. How much does my Lava Dart flashback cost?", "= {1}"),
    ("Murktide Regent delved away 3 instants and 2 lands. How big is it?", "6/6"),
    ("Can I block a 3/2 with menace using my Giant Spider?", "menace"),
    ("I cast Murder on a 4/4 and opp answers with Snakeskin Veil. Does it die?", "No."),
    ("I have Chatterfang and cast Raise the Alarm. Do I get a squirel?", "2 Squirrel"),
    ("Hardened Scales and Doubling Season, Walking Ballista cast for X=2. How many counters does it have?", "has 6"),
    ("I Stomp opp's 2/2 with Bonecrusher Giant and they sac it in response. Can I cast the Giant?", "No."),
    ("Can I Shock opp's 2/2 if its wearing Lightning Greaves?", "shroud"),
    ("Fog gets cast. Opp Shocks me. Do I take damage?", "Yes."),
    ("Opp has Ragavan, Nimble Pilferer. It hits a player. How much damage do I take?", "dealt 2"),
    ("Opp attacks me with a 3/3. I cast The One Ring last turn. How much damage do I take?", "no damage"),
    ("Opp attacks with a 3/3. I cast Walking Ballista for X=4 last turn. How big is Ballista?", "is a 4/4"),
    ("I have Wild Mongrel. I pitch a Forest to Wild Mongrel. How big is it?", "is a 3/3"),
]


@pytest.mark.parametrize(("asked", "expected"), IMPLIED)
def test_what_is_left_unsaid_is_read_as_meant(play_real, asked, expected):
    assert expected in play_real(asked).verdict


@pytest.mark.parametrize(
    ("told", "rule"),
    [
        ("I cast Control Magic on opp's Hill Giant. I attack with Hill Giant.", "302.6"),
        ("I cast Mulldrifter with evoke. I cast Cloudshift on Mulldrifter.", "115.1"),
        ("Next turn, I cast Divination.", "117.1a"),
    ],
)
def test_without_a_question_an_action_is_not_moved_to_a_legal_moment(play_real, told, rule):
    assert "Not allowed" in play_real(told, refused=rule).verdict
