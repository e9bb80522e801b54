"""Questions as they are typed in chat, each with the words that its verdict has to hold."""

import pytest

from rulings import judge

ASKED = [
    ("I have Blood Artist. I push their Hill Giant with revolt. How much life do I gain?", "You gain 1 life"),
    ("I cast Tragic Slip with morbid on their 5/5. Does it die?", "Yes."),
    ("I have revolt. I cast Tragic Slip on their 5/5. Does it die?", "No."),
    ("Can I Fatal Push a Murktide Regent if I have revolt?", "mana value 4 or less"),
    ("I Cut Down opp's 2/2 and they respond with Giant Growth. Does it die?", "toughness is 10, not 5 or less"),
    ("Opp put Darksteel Mutation on my Krenko, Mob Boss. What is he now, still a goblin?", "Insect"),
    ("I tap Krenko, Mob Boss with two other 1/1 goblins and Impact Tremors out. How much damage?", "dealt 3"),
    ("Can I use Ashnod's Altar to sac my 3/3 in response to opp casting Krosan Grip on the altar?", "Yes."),
    ("I have Muldrotha. My yard: Sakura-Tribe Elder. Can I cast Steve, sac him, then cast him again?", "No."),
    ("Kiki copies Zealous Conscripts and the token targets Kiki. Does he untap?", "Yes."),
    ("I have Esper Sentinel (2 +1/+1 counters). Opp casts Cultivate. How much is the tax?", "for {3}"),
    ("I Bolt opp's Goyf. Its a 2/3 with a creature and a sorcery in graveyards. Does it die?", "as a 3/4"),
    ("Opp has Teferi, Time Raveler. Can I cast the spell I cascade into off Shardless Agent?", "No."),
    ("Opp has Thalia, Guardian of Thraben. How much does Force of Will cost if you pitch a blue card?", "= {1}"),
    ("How much does Burst Lightning cost if I kick it?", "= {4}{R}"),
    ("Can I flash back Opt with Snapcaster Mage?", "Yes."),
    ("Opp has Death's Shadow and its controller is at 9. How big is it?", "4/4"),
    ("Opp has Karn, the Great Creator. Can I activate Aether Vial on 2 to put in a 2/2?", "No. Aether Vial's"),
    ("Sunfall exiles two 2/2s and an indestructible 5/5. How many counters on the incubator?", "has 3"),
    ("Can I target a 2/2 with ward 2 with Murder if I have no extra mana? Is it countered?", "ward cost isn't paid"),
    ("Can I block with my 2/2 and Unsummon it so I don't take damage from opp's 6/6?", "6/6 stays blocked"),
    ("A 3/3 with double strike gets blocked by a 1/1. Does any damage hit the player?", "Your 3/3 is blocked"),
    ("My 3/3 blocked a 2/2, then after combat opp Shocked it. He said it dies, is that right?", "Yes."),
    ("Does Colossal Dreadmaw still trample over if the 1/1 blocking it dies before damage?", "dealt 6"),
]


@pytest.mark.parametrize(("asked", "expected"), ASKED)
def test_it_is_read_as_meant(full_library, asked, expected):
    verdict = judge.rule(asked, full_library)["verdict"]
    assert expected in verdict and "misread" not in verdict and "didn't understand" not in verdict


def test_a_reason_is_given_once(play_real):
    assert play_real("I Daze opp's Supreme Verdict. What happens?").verdict.count("it says") == 1
