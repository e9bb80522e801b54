import pytest

CASES = {
    "exalted": ("I control Akrasan Squire and Grizzly Bears. I attack with Grizzly Bears.", lambda g: g.opp.life == 17),
    "exalted needs a lone attacker": (
        "I control Akrasan Squire and Grizzly Bears. I attack with Grizzly Bears and Akrasan Squire.",
        lambda g: g.opp.life == 17,
    ),
    "bushido": (
        "I control Devoted Retainer. Opp controls Grizzly Bears. I attack with Devoted Retainer. "
        "Grizzly Bears blocks Devoted Retainer.",
        lambda g: "Grizzly Bears" not in g,
    ),
    "toxic": ("I control Bilious Skulldweller. I attack with it.", lambda g: g.opp.counters == {"poison": 1}),
    "renown": ("I control Topan Freeblade. I attack with it.", lambda g: g["Topan Freeblade"].size == (3, 3)),
    "devour": (
        "I control Grizzly Bears. I cast Gorger Wurm. I choose yes. I choose Grizzly Bears.",
        lambda g: g["Gorger Wurm"].size == (6, 6),
    ),
    "riot": ("I cast Zhur-Taa Goblin. I choose no. I attack with it.", lambda g: g.opp.life == 18),
    "riot by name": ("I cast Zhur-Taa Goblin. I choose haste. I attack with it.", lambda g: g.opp.life == 18),
    "fabricate by name": ("I cast Glint-Sleeve Artisan. I choose servo.", lambda g: "Servo Token" in g),
    "tribute": ("I cast Snake of the Golden Grove. Opp chooses no.", lambda g: g.me.life == 24),
    "tribute paid": (
        "I cast Snake of the Golden Grove. Opp chooses yes.",
        lambda g: g.me.life == 20 and g["Snake of the Golden Grove"].size == (7, 7),
    ),
    "evolve": ("I control Cloudfin Raptor. I cast Grizzly Bears.", lambda g: g["Cloudfin Raptor"].size == (1, 2)),
    "modular": (
        "I control Arcbound Worker and Ornithopter. Opp casts Murder on Arcbound Worker.",
        lambda g: g["Ornithopter"].size == (1, 3),
    ),
    "living weapon": ("I cast Flayer Husk.", lambda g: g["Phyrexian Germ Token"].size == (1, 1)),
    "exploit": ("I cast Qarsi Sadist. I choose yes.", lambda g: (g.me.life, g.opp.life) == (22, 18)),
    "umbra armor": (
        "I control Grizzly Bears (enchanted by Hyena Umbra). Opp casts Murder on Grizzly Bears.",
        lambda g: "Grizzly Bears" in g and "Hyena Umbra" not in g,
    ),
    "soulbond": ("I control Grizzly Bears. I cast Trusted Forcemage.", lambda g: g["Grizzly Bears"].size == (3, 3)),
    "dredge": ("I have Stinkweed Imp in my graveyard. I draw a card.", lambda g: len(g.me.graveyard) == 5),
    "enlist": (
        "I control Barkweave Crusher and Grizzly Bears. I attack with Barkweave Crusher. I choose yes.",
        lambda g: g.opp.life == 16,
    ),
    "backup": (
        "I control Grizzly Bears. I cast Consuming Aetherborn. I choose Grizzly Bears. I attack with Grizzly Bears.",
        lambda g: (g.me.life, g.opp.life) == (23, 17),
    ),
    "mobilize": ("I control Shock Brigade. I attack with it.", lambda g: g.opp.life == 18),
    "extort": (
        "I control Syndic of Tithes. I cast Grizzly Bears. I pay.",
        lambda g: (g.me.life, g.opp.life) == (21, 19),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_keyword(play_real, name):
    scenario, expected = CASES[name]
    assert expected(play_real(scenario))


def test_protection_from_a_chosen_color_is_named(play_real):
    game = play_real(
        "I control Mother of Runes and Grizzly Bears. I activate Mother of Runes targeting Grizzly Bears. "
        "I choose red. Then Opp casts Shock on Grizzly Bears.",
        refused="702.16",
    )
    assert "protection from red" in game.verdict


def test_protection_from_a_player_covers_cards_that_they_own(play_real):
    game = play_real(
        "I control Llanowar Elves. I cast True-Name Nemesis, choosing Opp. Then Opp cycles Slice and Dice."
    )
    assert game.me.graveyard == ["Llanowar Elves"] and "True-Name Nemesis" in game
