def test_one_shield_counter_stops_all_damage_dealt_at_once(play_real):
    game = play_real(
        "I control Hill Giant with 2 shield counters. Opp controls 2 Grizzly Bears. I attack with Hill Giant."
        " Opp blocks Hill Giant with 2 Grizzly Bears."
    )
    assert game["Hill Giant"].counters == {"shield": 1}


def test_a_shield_counter_stops_destruction_by_an_effect(play_real):
    game = play_real("I control Hill Giant with a shield counter. Opp casts Murder on it.")
    assert game["Hill Giant"].counters == {}


def test_a_stun_counter_is_removed_instead_of_untapping(play_real):
    game = play_real('I control tapped Hill Giant with a stun counter. I cast an instant with "Untap all creatures."')
    assert game["Hill Giant"].tapped and game["Hill Giant"].counters == {}


def test_a_finality_counter_exiles(play_real):
    game = play_real("I control Blood Artist, Hill Giant with a finality counter. Opp casts Murder on Hill Giant.")
    assert game.opp.life == 20 and "Hill Giant" in game.me.exile


def test_doubling_counters(play_real):
    game = play_real(
        "I control Hill Giant with 2 +1/+1 counters."
        ' I cast an instant with "Double the number of +1/+1 counters on each creature you control."'
    )
    assert game["Hill Giant"].size == (7, 7)


def test_a_creature_that_died_passes_on_its_counters(play_real):
    game = play_real("I control Star Pupil with 2 +1/+1 counters, Hill Giant. Opp casts Murder on Star Pupil.")
    assert game["Hill Giant"].counters["+1/+1"] == 2


def test_paying_any_amount_of_energy(play_real):
    game = play_real("Opp controls Hill Giant. I cast Harnessed Lightning on Hill Giant. I choose 3.")
    assert "Hill Giant" not in game and not game.me.counters


def test_rad_counters_mill_and_cost_life_for_nonland_cards(play_real):
    game = play_real(
        "It is my upkeep. I have 3 rad counters. My library: Forest, Shock, Forest, Opt, Island."
        " Continue through my first main phase."
    )
    assert game.me.life == 18 and game.me.counters == {"rad": 1}


def test_moved_counters_are_put_on_the_second_permanent(play_real):
    game = play_real(
        "I control Hill Giant with a +1/+1 counter, Nesting Grounds, Grizzly Bears, Hardened Scales."
        ' I activate Nesting Grounds "{1}" targeting Hill Giant and Grizzly Bears.'
    )
    assert (game["Hill Giant"].size, game["Grizzly Bears"].size) == ((3, 3), (4, 4))
