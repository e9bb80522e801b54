"""Casting and activating (601, 602)."""

import pytest


def test_each_step_of_casting_is_in_the_trace(play):
    game = play(
        "Opp controls Gray Ogre. I cast Arc Lightning dividing 2 to the Ogre and 1 to opp.",
    )
    cited = [rule for step in game.outcome["trace"] for rule in step["rules"] if rule.startswith("601.2")]
    assert cited == ["601.2a", "601.2c", "601.2d", "601.2e", "601.2f", "601.2g", "601.2h", "601.2i"]


@pytest.mark.parametrize(
    ("board", "card", "cost"),
    [
        ("Opp controls Thalia, Guardian of Thraben", "Shock", "= {1}{R}"),
        ("I control Goblin Electromancer", "Shock", "= {R}"),
        ("I control Goblin Electromancer. Opp controls Sphere of Resistance", "Shock", "= {R}"),
        ("I control Goblin Electromancer. Opp controls Trinisphere", "Char", "= {2}{R}"),
        ("I control 5 Memnite", "Blasphemous Act", "= {3}{R}"),
    ],
)
def test_the_total_cost(play, board, card, cost):
    assert play(f"{board}. How much does {card} cost?").verdict.endswith(f"{cost}.")


def test_the_cost_is_locked_in_before_it_is_paid(play):
    game = play(
        "Mana is tracked. I control Goblin Electromancer, Mountain. I cast Fling on opp sacrificing the Electromancer."
    )
    assert game.opp.life == 18


def test_an_unpayable_spell_is_reversed_whole(play):
    game = play(
        "Mana is tracked. I control Hill Giant and Mountain. I cast Fling on opp sacrificing the Giant.",
        refused="601.2h",
    )
    assert "Hill Giant" in game and not game["Mountain"].tapped and game.me.hand == ["Fling"]


def test_mana_is_paid_with_the_later_spells_in_mind(play):
    game = play("Mana is tracked. I control Taiga, Mountain. I cast Shock on opp. I cast Llanowar Elves.")
    assert "Llanowar Elves" in game


def test_a_source_that_is_sacrificed_still_gives_its_mana(play):
    assert "Llanowar Elves" in play("Mana is tracked. I control Lotus Petal. I cast Llanowar Elves.")


def test_a_mana_ability_with_instant_timing_cannot_pay_during_casting(play):
    assert (
        "Shock" in play("Mana is tracked. I control Lion's Eye Diamond. I cast Shock on opp.", refused="601.2h").me.hand
    )


def test_x_and_kicker(play):
    assert play("I cast Blaze on opp with X=6. I cast Burst Lightning kicked on opp.").opp.life == 10


def test_modes_are_followed_in_printed_order(play):
    game = play("Opp controls Gray Ogre. I cast Cryptic Command choosing modes 3 and 4.")
    assert game["Gray Ogre"].tapped and len(game.me.hand) == 1


def test_an_alternative_cost(play):
    game = play(
        "My hand: Force of Will, Opt. Opp casts Shock on me. I cast Force of Will for its alternative cost on Shock."
    )
    assert (game.me.life, game.me.exile) == (19, ["Opt"])


def test_phyrexian_and_hybrid_mana(play):
    assert play("Mana is tracked. I cast Gut Shot on opp paying 2 life.").me.life == 18
    assert (
        len(play("Mana is tracked. I control 2 Plains, 2 Swamp. I cast Spectral Procession.").all("Spirit Token")) == 3
    )


def test_convoke_pays_with_summoning_sick_creatures(play):
    game = play(
        "Mana is tracked. I control 3 Grizzly Bears (summoning sick). My library: Ornithopter, 5 Forest."
        " I cast Chord of Calling with X=0 with convoke. I choose Ornithopter."
    )
    assert "Ornithopter" in game and all(bear.tapped for bear in game.all("Grizzly Bears"))


def test_a_spliced_card_stays_in_hand(play):
    game = play("I cast Reach Through Mists splicing Evermind.")
    assert sorted(game.me.hand) == ["", "", "Evermind"]


def test_a_face_down_spell_has_no_name_or_text(play):
    game = play("I cast Exalted Angel with morph.")
    assert (game[""].size, game[""].keywords) == ((2, 2), [])


def test_flashback_exiles_the_card(play):
    assert play("My graveyard: Think Twice. I cast Think Twice with flashback.").me.exile == ["Think Twice"]


def test_an_opponent_may_choose_the_target(play):
    game = play("Opp controls Craw Wurm and Memnite. I cast Evangelize. Opp chooses Memnite.")
    assert game["Memnite"].controller == "Me"


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [
        ("Opp controls Gladecover Scout. I cast Shock on it.", "702.11"),
        ("Opp controls White Knight. I cast Murder on it.", "702.16"),
        ("Opp controls Scathe Zombies. I cast Doom Blade on it.", "115.1"),
        ("Opp controls 5 Memnite. I cast Hex.", "601.2c"),
        ("I cast Evermind.", "118.6"),
        ("Opp controls Gaddock Teeg. I cast Blaze on opp with X=1.", "601.3"),
        ("Opp controls Rule of Law. I cast Opt. I cast Fog.", "601.3"),
        ("I control Prodigal Pyromancer (summoning sick). I activate it at opp.", "302.6"),
        ("I control Jace Beleren. I activate Jace's +2. I activate Jace's -1 on me.", "606.3"),
    ],
)
def test_an_illegal_action_is_refused_with_its_rule(play, scenario, rule):
    assert play(scenario, refused=rule).outcome["refused"][0]["reason"]


def test_naming_what_pays_picks_the_cost(play):
    game = play("Opp casts Shock on me. I cast Force of Will on Shock exiling Brainstorm.")
    assert (game.me.life, game.me.exile) == (19, ["Brainstorm"])


def test_casting_with_madness_answers_its_trigger(play):
    assert play("I discard Fiery Temper. I cast Fiery Temper with madness on opp.").opp.life == 17
