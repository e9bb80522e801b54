"""A card's keyword as a verb, and as a word of the question."""

import pytest

from rulings import judge

AS_A_VERB = [
    ("I have Aeromunculus with a +1/+1 counter. I activate adapt on it. Does it get another counter?", "No. Aerom"),
    ("I attack with Tuskeri Firewalker. Can I boast before damage?", "Yes."),
    ("I control Tuskeri Firewalker. Can I boast?", "No."),
    ("Can I saddle Trained Arynx after I've declared it as an attacker?", "only in your own main phase"),
    ("I mutate Vulpikeet over my Essence Symbiote. How big is it?", "is a 4/5"),
    ("I warp in Knight Luminary. End the turn. Where is Knight Luminary?", "is exiled"),
    ("I cast Boon-Bringer Valkyrie and put backup on my 2/2. The 2/2 attacks. How much life do I gain?", "gain 3"),
    ("I cast Raffine's Informant and discard Shock to connive. How big is the Informant?", "is a 3/2"),
    ("I attack with Argivian Cavalier and enlist a 3/3. How much damage does opp take?", "dealt 5 damage"),
    ("I used the exhaust ability on Pacesetter Paragon. Can I exhaust again?", "No."),
]

IN_A_QUESTION = [
    ("I attack with Gryff Rider and a 3/3. Does the Rider get a training counter?", "Yes."),
    ("I have Teapot Slinger. I cast a 2 drop and then a 3 drop. Does expend 4 trigger?", "Yes."),
    ("I have Zhulodok, Void Gorger and cast Darksteel Colossus. How many cascades?", "twice"),
    ("I have Hakbal of the Surging Soul and 2 Merfolk. It's my beginning of combat. How many times do I explore?", "3"),
    ("I have speed 1. On my turn I Shock opp. What's my speed?", "Your speed is 2"),
]

ABOUT_TOKENS_AND_FACES = [
    ("Can my Mite token block?", "No."),
    ("I have Writhing Chrysalis and sac two Eldrazi Spawn for mana. How big is it?", "is a 4/5"),
    ("I control Barbed Batterfist on its rebel token. How big is the rebel?", "is a 3/1"),
    ("I already played a Forest. Can I play Kazandu Mammoth as a land?", "no land play left"),
    ("I have Shalai, Voice of Plenty. Can opp target me with Bojuka Bog?", "No. You can't be targeted"),
    ("Opp has Magus of the Moon. I play Misty Rainforest. Can I fetch with it?", "No."),
    ("I have Temple of the False God and 3 other lands. Can I tap it for mana?", "No. Temple"),
    ("I have Arcbound Ravager with 1 counter. I sac Memnite to Ravager. How many counters does it have?", "has 2"),
    ("Someone casts Blasphemous Act with 10 creatures on the table. What does it cost them?", "= {R}"),
]


@pytest.mark.parametrize(("scenario", "words"), AS_A_VERB + IN_A_QUESTION + ABOUT_TOKENS_AND_FACES)
def test_the_verdict(full_library, scenario, words):
    verdict = judge.rule(scenario, full_library)["verdict"]
    assert words in verdict.partition(" But if ")[0].partition("If you meant")[0]
    assert not verdict.startswith(("I may have misread", "Not allowed", "I didn't understand"))


def test_a_keyword_that_no_named_card_has_is_no_verb(starter_library):
    assert judge.rule("I control Hill Giant. I saddle it.", starter_library)["status"] == "error"
