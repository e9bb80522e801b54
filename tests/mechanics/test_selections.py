def test_teferi_holds_opponents_to_sorcery_timing(play_real):
    game = play_real(
        "I control Teferi, Time Raveler. Opp casts Shock targeting me during my end step.", refused="601.3"
    )
    assert game.me.life == 20


def test_a_creature_type_is_chosen_before_the_effect(play_real):
    game = play_real("I control Grizzly Bears and Hill Giant. I cast Witch's Vengeance. I choose Bear.")
    assert "Grizzly Bears" not in game and "Hill Giant" in game


def test_the_source_of_a_countered_ability(play_real):
    game = play_real(
        "Opp controls Prodigal Sorcerer. Opp activates Prodigal Sorcerer targeting me. "
        "In response, I cast Tishana's Tidebinder. Then can Opp activate Prodigal Sorcerer?"
    )
    assert game.me.life == 20 and game.answers == [False]


def test_tainted_pact_stops_at_a_second_card_of_one_name(play_real):
    game = play_real("My library: Island, Forest, Island, Shock. I cast Tainted Pact. I choose no. I choose no.")
    assert not game.me.hand and len(game.me.exile) == 3


def test_an_emblem_remembers_what_its_maker_exiled(play_real):
    game = play_real(
        "Opp controls Grizzly Bears. I cast Tibalt, Cosmic Impostor. I activate Tibalt's -3 targeting Grizzly Bears. "
        "Then Opp casts Shock on Tibalt. Then I cast Opp's Grizzly Bears."
    )
    assert game["Grizzly Bears"].controller == "Me"


def test_creatures_with_different_abilities_are_different_choices(play_real):
    game = play_real(
        "I control 2 Grizzly Bears. I cast Jump on the first Grizzly Bears. I cast Withstand Death on the second "
        "Grizzly Bears. Opp casts Diabolic Edict on me. Opp casts Day of Judgment."
    )
    assert sorted("Grizzly Bears" in one for one in game.outcomes) == [False, True]


def test_a_creature_with_a_shield_is_a_different_choice(play_real):
    game = play_real(
        "I control 2 Grizzly Bears. I cast Death Ward on the second Grizzly Bears. Opp casts Diabolic Edict on me. "
        "Opp casts Fiery Cannonade."
    )
    assert sorted("Grizzly Bears" in one for one in game.outcomes) == [False, True]
