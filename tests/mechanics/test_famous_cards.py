"""The well-known interactions of cards that are hard to simulate."""


def test_humility_stops_an_enters_trigger_but_not_an_anthem(play_real):
    game = play_real("I control Humility and Glorious Anthem. I cast Elvish Visionary.")
    assert game["Elvish Visionary"].size == (2, 2) and game.me.hand == []


def test_magus_of_the_moon_works_through_humility(play_real):
    game = play_real("I control Magus of the Moon and Tundra. I cast Humility. Is Tundra a Mountain?")
    assert game["Magus of the Moon"].size == (1, 1) and game.answers == [True]


def test_two_opalescences_animate_each_other(play_real):
    game = play_real("I control Opalescence. I cast Opalescence.")
    assert [one.size for one in game.all("Opalescence")] == [(4, 4), (4, 4)]


def test_blood_moon_beats_urborg_whichever_came_first(play_real):
    earlier = "I control Urborg, Tomb of Yawgmoth and Forest. I cast Blood Moon."
    later = "I control Blood Moon and Forest. I play Urborg, Tomb of Yawgmoth."
    for board in (earlier, later):
        assert play_real(f"{board} Is Forest a Swamp?").answers == [False]


def test_blood_moon_lets_a_shock_land_enter_untapped_for_nothing(play_real):
    game = play_real("I control Blood Moon. I play Steam Vents.")
    assert not game["Steam Vents"].tapped and game.me.life == 20 and len(game.outcomes) == 1


def test_dark_depths_under_blood_moon_makes_marit_lage_once_the_moon_is_gone(play_real):
    game = play_real("Opp controls Blood Moon. I play Dark Depths. Then I cast Disenchant on Blood Moon.")
    assert game["Marit Lage"].size == (20, 20)


def test_urborg_makes_itself_and_an_opponents_land_swamps(play_real):
    game = play_real("I control Urborg, Tomb of Yawgmoth. Opp controls Island. Is Island a Swamp? Is Urborg a Swamp?")
    assert game.answers == [True, True]


def test_dress_down_leaves_tarmogoyf_its_printed_size(play_real):
    game = play_real("Opp controls Tarmogoyf. Opp's graveyard: Lightning Bolt, Forest. I cast Dress Down.")
    assert game["Tarmogoyf"].size == (0, 1)


def test_dress_down_saves_phyrexian_dreadnought(play_real):
    game = play_real("I control Dress Down. I cast Phyrexian Dreadnought.")
    assert game["Phyrexian Dreadnought"].size == (12, 12)


def test_dress_down_kills_a_clone(play_real):
    game = play_real("Opp controls Dress Down and Grizzly Bears. I cast Clone.")
    assert game.me.graveyard == ["Clone"]


def test_clone_copies_no_counters_and_ignores_shroud(play_real):
    game = play_real("Opp controls Kalonian Behemoth with a +1/+1 counter. I cast Clone copying Kalonian Behemoth.")
    assert sorted(one.size for one in game.all("Kalonian Behemoth")) == [(9, 9), (10, 10)]


def test_a_clone_of_phantasmal_image_has_its_drawback(play_real):
    game = play_real(
        "Opp controls Grizzly Bears. I cast Phantasmal Image copying Grizzly Bears. "
        "Then I cast Murder on Opp's Grizzly Bears. Then I cast Clone. Then I cast Giant Growth on Clone."
    )
    assert "Clone" in game.me.graveyard


def test_doubling_season_doubles_starting_loyalty_but_not_a_cost(play_real):
    game = play_real('I control Doubling Season. I cast Jace Beleren. Then I activate Jace Beleren "+2".')
    assert game["Jace Beleren"].counters == {"loyalty": 8}


def test_doubling_season_doubles_both_tokens_and_their_counters(play_real):
    game = play_real("I control Doubling Season. I cast Fractal Summoning with X=1.")
    assert [one.size for one in game.all() if one.token] == [(2, 2), (2, 2)]


def test_two_panharmonicons_make_three_triggers(play_real):
    assert play_real("I control 2 Panharmonicon. I cast Lone Missionary.").me.life == 32


def test_panharmonicon_does_not_double_a_replacement_effect(play_real):
    game = play_real("I control Panharmonicon. I cast Walking Ballista with X=2.")
    assert game["Walking Ballista"].size == (2, 2)


def test_nothing_dies_under_rest_in_peace(play_real):
    game = play_real("I control Rest in Peace, Blood Artist and Kitchen Finks. Opp casts Murder on Kitchen Finks.")
    assert game.me.exile == ["Kitchen Finks"] and game.opp.life == 20


def test_a_destroyed_rest_in_peace_exiles_itself_but_not_the_spell(play_real):
    game = play_real("I control Rest in Peace. Opp casts Disenchant on it.")
    assert game.me.exile == ["Rest in Peace"] and game.opp.graveyard == ["Disenchant"]


def test_teferis_protection_saves_a_board_and_a_life_total(play_real):
    game = play_real(
        "I control Grizzly Bears. Opp casts Wrath of God. In response I cast Teferi's Protection. "
        "Then Opp casts Exsanguinate with X=5."
    )
    assert game.me.graveyard == [] and (game.me.life, game.opp.life) == (20, 20)
    assert game.me.exile == ["Teferi's Protection"]


def test_teferis_protection_does_not_stop_an_alternate_win(play_real):
    game = play_real("Opp's library is empty. Opp casts Thassa's Oracle. In response I cast Teferi's Protection.")
    assert game.me.lost


def test_animate_dead_takes_the_creature_with_it(play_real):
    board = "Opp's graveyard: Serra Angel. I cast Animate Dead on Serra Angel."
    angel = play_real(board)["Serra Angel"]
    assert (angel.size, angel.controller) == ((3, 4), "Me")
    assert "Serra Angel" in play_real(f"{board} Then Opp casts Disenchant on Animate Dead.").opp.graveyard


def test_animate_dead_cannot_hold_a_creature_with_protection_from_black(play_real):
    game = play_real("My graveyard: White Knight. I cast Animate Dead on White Knight.")
    assert sorted(game.me.graveyard) == ["Animate Dead", "White Knight"] and "704.5m" in game.rules


def test_oblivion_ring_removed_in_response_exiles_for_good(play_real):
    trick = "Opp controls Grizzly Bears. I cast {0}. In response to its trigger, I cast Disenchant on {0}."
    assert play_real(trick.format("Oblivion Ring")).opp.exile == ["Grizzly Bears"]
    assert "Grizzly Bears" in play_real(trick.format("Banishing Light"))


def test_mycosynth_lattice_and_karn_lock_out_lands(play_real):
    game = play_real(
        "Mana is tracked. Opp controls Mycosynth Lattice and Karn, the Great Creator. I control Mountain. "
        "Can I cast Lightning Bolt at Opp?"
    )
    assert game.answers == [False]


def test_mycosynth_lattice_and_march_of_the_machines_kill_lands(play_real):
    game = play_real("I control Mycosynth Lattice. Opp controls Forest. I cast March of the Machines.")
    assert game.opp.graveyard == ["Forest"] and game["Mycosynth Lattice"].size == (6, 6)


def test_urzas_saga_stays_under_blood_moon(play_real):
    game = play_real("I play Urza's Saga. Then I cast Blood Moon. Is Urza's Saga a Mountain?")
    assert game.answers == [True] and game["Urza's Saga"].counters == {"lore": 1}


def test_urzas_saga_finds_a_cost_of_one_but_not_of_x(play_real):
    game = play_real(
        "It is my upkeep. I control Urza's Saga with 2 lore counters. "
        "My library: Forest, Walking Ballista, Sol Ring. Continue through the end step."
    )
    assert "Sol Ring" in game and game.me.graveyard == ["Urza's Saga"]
    assert not any("Walking Ballista" in outcome for outcome in game.outcomes)


def test_thassas_oracle_wins_with_an_empty_library_even_if_it_is_killed(play_real):
    game = play_real("My library is empty. I cast Thassa's Oracle. In response to its trigger, Opp casts Murder on it.")
    assert game.opp.lost


def test_killing_thassas_oracle_matters_with_a_card_left(play_real):
    board = "My library is only Forest. I cast Thassa's Oracle."
    assert play_real(board).opp.lost
    assert not play_real(f"{board} In response to its trigger, Opp casts Murder on Thassa's Oracle.").opp.lost


def test_rhystic_study_draws_for_a_countered_spell_unless_paid_for(play_real):
    game = play_real("I control Rhystic Study. Opp casts Divination. In response I cast Counterspell on Divination.")
    assert {len(outcome.me.hand) for outcome in game.outcomes} == {0, 1}


def test_rhystic_study_ignores_copies(play_real):
    game = play_real("I control Rhystic Study. Opp casts Opt. Then Opp casts Grapeshot at me.")
    assert len(game.me.hand) == 2 and game.me.life == 18


def test_deflecting_swat_turns_a_counterspell_on_itself(play_real):
    game = play_real(
        "I cast Grizzly Bears. Opp casts Counterspell on it. In response I cast Deflecting Swat on Counterspell. "
        "I choose Deflecting Swat."
    )
    assert "Grizzly Bears" in game


def test_deflecting_swat_cannot_point_target_opponent_at_its_caster(play_real):
    game = play_real("My hand: Opt. Opp casts Duress on me. In response I cast Deflecting Swat on Duress.")
    assert all("Opt" in outcome.me.graveyard for outcome in game.outcomes)
