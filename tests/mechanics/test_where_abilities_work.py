"""The zones in which abilities function (113.6), and effects that outlast their source."""


def test_an_ability_works_where_its_restriction_says(play_real):
    game = play_real("My graveyard: Glory. Can I activate Glory?")
    assert game.answers == [True]
    game = play_real(
        "I control Forest. I suspend Greater Gargadon. Then I activate Greater Gargadon, sacrificing Forest."
    )
    assert game.me.graveyard == ["Forest"] and any("time counter" in step["text"] for step in game.outcome["trace"])


def test_this_card_and_another_return_from_the_graveyard(play_real):
    game = play_real(
        "My graveyard: Sandman, Shifting Scoundrel and Forest. I activate Sandman, Shifting Scoundrel targeting Forest."
    )
    assert "Sandman, Shifting Scoundrel" in game and "Forest" in game


def test_a_spell_gains_split_second_on_the_stack(play_real):
    ask = "I cast Molten Disaster {}with X=1. In response, can Opp cast Opt?"
    assert [play_real(ask.format(how)).answers for how in ("kicked ", "")] == [[False], [True]]


def test_a_spell_gains_cascade_on_the_stack(play_real):
    game = play_real(
        "My graveyard: Opt, Forest, Divination, Sol Ring. My library: Llanowar Elves. I cast Bloodbraid Marauder."
    )
    assert "Llanowar Elves" in game


def test_astral_drift_triggers_on_its_own_cycling(play_real):
    game = play_real("Opp controls Grizzly Bears. I cycle Astral Drift.")
    assert game.opp.exile == ["Grizzly Bears"]


def test_astral_drift_in_hand_ignores_other_cycling(play_real):
    game = play_real("Opp controls Grizzly Bears. My hand: Astral Drift. I cycle Lonely Sandbar.")
    assert "Grizzly Bears" in game


def test_a_rule_for_the_turn_begins_without_its_source(play_real):
    game = play_real(
        "Mana is tracked. I control Deep Water, Island and Forest. I activate Deep Water. "
        "In response Opp casts Abolish on Deep Water by discarding Plains. Can I cast Opt?"
    )
    assert game.answers == [True]


def test_a_spell_gets_counters_from_its_own_ability(play_real):
    game = play_real(
        "My hand: Mountain. I cast Lightning Storm at Opp. In response I activate Lightning Storm. I choose no."
    )
    assert game.opp.life == 15


def test_eminence_works_in_both_zones_that_it_names(play_real):
    for board in ("My commander is Edgar Markov", "I control Edgar Markov"):
        assert "Vampire Token" in play_real(f"{board}. I cast Vampire Nighthawk.")
    assert "Vampire Token" not in play_real("My graveyard: Edgar Markov. I cast Vampire Nighthawk.")
