import pytest

BEARS = "Grizzly Bears"
CASES = {
    "Torbran": (
        "I control Torbran, Thane of Red Fell. I cast Lightning Bolt targeting Opp.",
        lambda g: g.opp.life == 15,
    ),
    "a Circle of Protection stops one source once": (
        "I control Circle of Protection: Red. Opp casts Lightning Bolt targeting me. "
        "In response, I activate Circle of Protection: Red. Then Opp casts Shock targeting me.",
        lambda g: g.me.life == 18,
    ),
    "a shield begins though its source is gone": (
        "I control Samite Healer. I activate Samite Healer targeting me. In response, Opp casts Murder on it. "
        "Then Opp casts Shock targeting me.",
        lambda g: g.me.life == 19,
    ),
    "a Phantom loses one counter to two blockers": (
        "I control Phantom Centaur. Opp controls Hill Giant and Craw Wurm. I attack with Phantom Centaur. "
        "Opp blocks Phantom Centaur with Hill Giant and Craw Wurm.",
        lambda g: g["Phantom Centaur"].size == (4, 2),
    ),
    "Doubling Season on tokens": (
        "I control Doubling Season. I cast Raise the Alarm.",
        lambda g: len(g.all("Soldier Token")) == 4,
    ),
    "Hardened Scales": (
        "I control Hardened Scales. I cast Arcbound Worker.",
        lambda g: g["Arcbound Worker"].size == (2, 2),
    ),
    "Academy Manufactor": (
        "I control 2 Academy Manufactor. I cast Thraben Inspector.",
        lambda g: [len(g.all(f"{name} Token")) for name in ("Clue", "Food", "Treasure")] == [3, 3, 3],
    ),
    "Rest in Peace": (
        "I control Rest in Peace and Doomed Traveler. Opp casts Murder on Doomed Traveler.",
        lambda g: len(g.all()) == 1 and not g.me.graveyard,
    ),
    "Laboratory Maniac": ("I control Laboratory Maniac. My library is empty. I cast Divination.", lambda g: g.opp.lost),
    "Notion Thief": (
        "Opp controls Notion Thief. I cast Divination.",
        lambda g: (len(g.me.hand), len(g.opp.hand)) == (0, 2),
    ),
    "a reveal land": ("My hand: Island. I play Port Town.", lambda g: not g["Port Town"].tapped),
    "a reveal land with nothing to show": ("I play Port Town.", lambda g: g["Port Town"].tapped),
    "Pariah": (
        f"I control {BEARS} (enchanted by Pariah). Opp casts Shock targeting me.",
        lambda g: g.me.life == 20 and BEARS not in g,
    ),
    "Worship": (
        f"I am at 2 life. I control Worship and {BEARS}. Opp casts Lightning Bolt targeting me.",
        lambda g: g.me.life == 1,
    ),
    "Worship sees lifelink in the same damage event": (
        "I am at 2 life. I control Worship and Child of Night. Opp controls Craw Wurm and Hill Giant. "
        "Opp attacks with Craw Wurm and Hill Giant. I block Hill Giant with Child of Night.",
        lambda g: g.me.life == 1,
    ),
    "Obstinate Baloth": ("My hand: Obstinate Baloth. Opp casts Mind Rot targeting me.", lambda g: g.me.life == 24),
    "Feather": (
        "I control Feather, the Redeemed. I cast Giant Growth on it. Continue through the end step.",
        lambda g: len(g.me.hand) == 1 and not g.me.graveyard,
    ),
    "Selfless Squire": (
        "Opp casts Lightning Bolt targeting me. In response, I cast Selfless Squire.",
        lambda g: g["Selfless Squire"].size == (4, 4),
    ),
    "Torch the Tower": (
        "Opp controls Doomed Traveler. I cast Torch the Tower on it.",
        lambda g: not g.all(),
    ),
    "Master Biomancer": (
        f"I control Master Biomancer. I cast {BEARS}.",
        lambda g: g[BEARS].size == (4, 4) and "Mutant" in str(g[BEARS]),
    ),
    "kicked with flying": ("I cast Faerie Squadron kicked. Does it have flying?", lambda g: g.answers == [True]),
    "a shield is divided among recipients": (
        f"I control {BEARS} and Gray Ogre. Opp casts Pyroclasm. In response, I cast Shining Shoal with X=2 at Opp. "
        f"I choose Pyroclasm. I assign 1 to {BEARS}. I assign 1 to Gray Ogre.",
        lambda g: len(g.all()) == 2 and g.opp.life == 18,
    ),
    "damage redirected in pieces is one event": (
        "I control Lashknife Barrier, Nomads en-Kor and Hill Giant. I activate Nomads en-Kor targeting Hill Giant. "
        "I activate Nomads en-Kor targeting Hill Giant. Then Opp casts Shock on Nomads en-Kor.",
        lambda g: g["Hill Giant"].damage == 1,
    ),
    "a replaced loyalty cost is an effect": (
        "I control Jace Beleren (loyalty 3), Doubling Season and Pir, Imaginative Rascal. I activate Jace's +2.",
        lambda g: g["Jace Beleren"].counters == {"loyalty": 9},
    ),
    "Storm Entity doesn't count itself": ("I cast Storm Entity.", lambda g: g["Storm Entity"].size == (1, 1)),
    "Phyrexian Unlife": (
        "I am at 0 life. I control Phyrexian Unlife. Opp casts Shock targeting me.",
        lambda g: (g.me.life, g.me.counters) == (0, {"poison": 2}),
    ),
    "the first draw of the draw step is spared": (
        "Opp controls Notion Thief. It is my upkeep. Continue through my draw step.",
        lambda g: (len(g.me.hand), len(g.opp.hand)) == (1, 0),
    ),
    "unpreventable damage": (
        "Opp controls Cho-Manno, Revolutionary. I cast Pinpoint Avalanche on it.",
        lambda g: not g.all(),
    ),
    "excess damage": (f"Opp controls {BEARS}. I cast Flame Spill on it.", lambda g: g.opp.life == 18),
    "Mox Diamond with no land": ("I cast Mox Diamond.", lambda g: "Mox Diamond" not in g),
    "Deflecting Palm": (
        "Opp casts Lightning Bolt targeting me. In response, I cast Deflecting Palm.",
        lambda g: (g.me.life, g.opp.life) == (20, 17),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_replacement(play_real, name):
    scenario, expected = CASES[name]
    assert expected(play_real(scenario))


def test_equipment_comes_off_a_creature_that_has_died(play_real):
    game = play_real("I control Skullclamp and Memnite. I equip Skullclamp to Memnite.")
    assert len(game.me.hand) == 2 and not game.me.lost
