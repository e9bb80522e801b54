def test_crew_taps_enough_power(play_real):
    game = play_real("I control Smuggler's Copter and Grizzly Bears. I activate [[Smuggler's Copter]] \"Crew\".")
    assert game["Smuggler's Copter"].size == (3, 3) and game["Grizzly Bears"].tapped


def test_crew_needs_enough_power(play_real):
    play_real(
        'I control Renegade Freighter and Llanowar Elves. I activate [[Renegade Freighter]] "Crew".', refused="118.3"
    )


def test_a_saddled_mount_triggers(play_real):
    game = play_real(
        'I control Gilded Ghoda and Grizzly Bears. I activate [[Gilded Ghoda]] "Saddle". I attack with Gilded Ghoda.'
    )
    assert "Treasure Token" in game


def test_a_spacecraft_is_a_creature_at_its_last_symbol(play_real):
    game = play_real(
        "I control Lumen-Class Frigate (10 charge counters) and Grizzly Bears. I activate Lumen-Class Frigate."
    )
    assert game["Lumen-Class Frigate"].size == (3, 5) and game["Grizzly Bears"].size == (3, 3)


def test_typecycling_searches(play_real):
    game = play_real("My library: Forest, Swamp. I activate Troll of Khazad-dûm.")
    assert game.me.hand == ["Swamp"]


def test_eternalize_makes_a_four_four(play_real):
    game = play_real("I have Adorned Pouncer in my graveyard. I activate Adorned Pouncer.")
    assert game["Adorned Pouncer"].size == (4, 4)


def test_a_leveler_takes_the_size_of_its_level(play_real):
    game = play_real("I control Student of Warfare (1 level counter). I activate Student of Warfare.")
    assert game["Student of Warfare"].size == (3, 3)


def test_a_class_cant_skip_a_level(play_real):
    play_real("I control Wizard Class. I activate Wizard Class's second ability.", refused="716.2a")


def test_a_class_triggers_on_reaching_a_level(play_real):
    game = play_real("I control Wizard Class. I activate Wizard Class's first ability.")
    assert len(game.me.hand) == 2


def test_reconfigure_stops_it_being_a_creature(play_real):
    game = play_real(
        "I control Rabbit Battery and Grizzly Bears. "
        'I activate [[Rabbit Battery]] "Reconfigure" targeting Grizzly Bears. '
        "I cast Pyroclasm."
    )
    assert "Rabbit Battery" in game and game["Grizzly Bears"].size == (3, 3)


def test_an_equip_discount_looks_at_the_target(play_real):
    board = "Mana is tracked. I control Ghostfire Blade, Forest, Ornithopter and Grizzly Bears. "
    play_real(board + "I equip Ghostfire Blade to Ornithopter.")
    play_real(board + "I equip Ghostfire Blade to Grizzly Bears.", refused="601.2h")


def test_a_name_that_is_also_a_verb(play_real):
    game = play_real("I control Grizzly Bears. I cast Regenerate targeting it. I cast Shock targeting Grizzly Bears.")
    assert game["Grizzly Bears"].tapped
