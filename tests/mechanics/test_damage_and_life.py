def test_each_of_two_creatures_deals_its_own_power(play_real):
    game = play_real(
        "I control Hill Giant, Grizzly Bears. Opp controls Colossal Dreadmaw."
        " I cast Band Together on Hill Giant, Grizzly Bears and Colossal Dreadmaw."
    )
    assert game["Colossal Dreadmaw"].damage == 5


def test_each_creature_damages_itself(play_real):
    game = play_real("I control Hill Giant, Giant Spider. I cast Wave of Reckoning.")
    assert "Hill Giant" not in game and game["Giant Spider"].damage == 2


def test_excess_damage_goes_to_the_controller(play_real):
    game = play_real("Opp controls Hill Giant. I cast Flame Spill on Hill Giant.")
    assert game.opp.life == 19 and "Hill Giant" not in game


def test_exchanging_life_totals(play_real):
    game = play_real('I am at 3 life. I cast a sorcery with "Exchange life totals with target opponent."')
    assert (game.me.life, game.opp.life) == (20, 3)


def test_each_of_those_creatures_deals_its_own_power(play_real):
    game = play_real(
        "I control Polukranos, World Eater. Opp controls Grizzly Bears."
        " I activate Polukranos, World Eater with X=2. I choose Grizzly Bears."
    )
    assert game["Polukranos, World Eater"].damage == 2 and "Grizzly Bears" not in game


def test_no_fight_when_one_of_the_pair_is_gone(play_real):
    game = play_real(
        "I control Hill Giant. Opp controls Grizzly Bears. I cast Tail Swipe on Hill Giant and Grizzly Bears."
        " In response, Opp casts Unsummon on Grizzly Bears."
    )
    assert game["Hill Giant"].damage == 0


def test_drained_life_is_capped_by_toughness(play_real):
    game = play_real("Opp controls Grizzly Bears. I cast Drain Life on Grizzly Bears with X=5.")
    assert game.me.life == 22


def test_a_cost_of_gaining_life_cant_be_paid_if_life_cant_be_gained(play_real):
    play_real("Mana is tracked. I control Forest, Rampaging Ferocidon. I cast Skyshroud Cutter.", refused="601.2h")


def test_damage_inside_for_each_counts_for_that_player(play_real):
    game = play_real("I control Hill Giant. Opp controls 2 Grizzly Bears. I cast Incite Rebellion.")
    assert (game.me.life, game.opp.life, game["Hill Giant"].damage) == (19, 18, 1) and "Grizzly Bears" not in game
