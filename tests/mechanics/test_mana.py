TRACKED = "Mana is tracked. "


def test_command_tower_makes_the_commanders_colors(play_real):
    board = TRACKED + "My command zone: Krenko, Mob Boss. I control Command Tower. "
    play_real(board + "I cast Shock targeting Opp.")
    play_real(board + "I cast Llanowar Elves.", refused="601.2h")


def test_exotic_orchard_makes_what_their_lands_could(play_real):
    board = TRACKED + "I control Exotic Orchard. Opp controls Forest and Reflecting Pool. "
    play_real(board + "I cast Llanowar Elves.")
    play_real(board + "I cast Shock targeting Opp.", refused="601.2h")


def test_cavern_of_souls_protects_the_spell(play_real):
    game = play_real(
        TRACKED + "Opp controls 2 Island. I play Cavern of Souls. I choose Elf. I cast Llanowar Elves. "
        "In response, Opp casts Counterspell targeting Llanowar Elves."
    )
    assert "Llanowar Elves" in game


def test_a_rider_adds_a_counter(play_real):
    game = play_real(TRACKED + "I control Biophagus. I cast Llanowar Elves.")
    assert game["Llanowar Elves"].size == (2, 2)


def test_wild_growth_and_mana_reflection(play_real):
    board = TRACKED + "I control Forest (enchanted by Wild Growth) and Mana Reflection. "
    play_real(board + "I cast Centaur Courser.")
    play_real(board + "I cast Giant Spider.", refused="601.2h")


def test_a_source_can_be_used_several_times(play_real):
    game = play_real(TRACKED + "I control Ashnod's Altar and 2 Grizzly Bears. I cast Juggernaut.")
    assert "Juggernaut" in game and "Grizzly Bears" not in game


def test_one_creature_cant_be_tapped_twice(play_real):
    play_real(TRACKED + "I control Springleaf Drum and Llanowar Elves. I cast Grizzly Bears.", refused="601.2h")


def test_restricted_mana_pays_for_an_ability(play_real):
    board = TRACKED + "I control Renowned Weaponsmith, Bonesplitter and Grizzly Bears. "
    play_real(board + "I equip Bonesplitter to Grizzly Bears.")
    play_real(board + "I cast Llanowar Elves.", refused="601.2h")


def test_training_grounds_leaves_one_mana(play_real):
    board = TRACKED + "I control Training Grounds and Azure Mage. "
    play_real(board + "I control 2 Island. I activate Azure Mage.")
    play_real(board + "I control Island. I activate Azure Mage.", refused="601.2h")


def test_null_rod_stops_mana_abilities(play_real):
    play_real(TRACKED + "I control Sol Ring. Opp controls Null Rod. I cast Bonesplitter.", refused="601.2h")


def test_waterbend_taps_creatures(play_real):
    game = play_real(TRACKED + "I control Flexible Waterbender and 2 Grizzly Bears. I activate Flexible Waterbender.")
    assert game["Flexible Waterbender"].size == (5, 2)


def test_exhaust_works_once(play_real):
    game = play_real("I control Skystreak Engineer. I activate Skystreak Engineer twice.", refused="602.5b")
    assert game["Skystreak Engineer"].counters == {"+1/+1": 2}


def test_nykthos_adds_your_devotion(play_real):
    board = TRACKED + "I control Nykthos, Shrine to Nyx, 2 Forest and 2 Leatherback Baloth. "
    assert "Craw Wurm" in play_real(board + "I cast Craw Wurm.")


def test_sunburst_counts_the_colors_spent(play_real):
    game = play_real(TRACKED + "I control 2 Forest, Island and Wastes. I cast Etched Oracle.")
    assert game["Etched Oracle"].size == (2, 2)


def test_a_granted_ability_names_its_granter(play_real):
    game = play_real("I control Grizzly Bears (equipped with Blazing Torch). I activate Grizzly Bears targeting Opp.")
    assert "Blazing Torch" not in game and "Grizzly Bears" in game and game.opp.life == 18


def test_paying_several_times(play_real):
    game = play_real("I cast Intrepid Adversary. I choose 2.")
    assert game["Intrepid Adversary"].size == (5, 3)


def test_any_combination_fits_the_cost(play_real):
    game = play_real(TRACKED + "I control Cascading Cataracts and 5 Wastes. I cast Sliver Queen.")
    assert "Sliver Queen" in game


def test_omnath_keeps_green_mana(play_real):
    game = play_real(
        "I control Omnath, Locus of Mana. I have {G}{G}{R} in my mana pool. I attack with Omnath, Locus of Mana."
    )
    assert game.opp.life == 17


def test_the_first_equip_is_free(play_real):
    board = TRACKED + "I control Bruenor Battlehammer, Bonesplitter and Grizzly Bears. "
    game = play_real(
        board + "I equip Bonesplitter to Grizzly Bears. I equip Bonesplitter to Bruenor Battlehammer.", refused="601.2h"
    )
    assert game["Grizzly Bears"].size == (6, 2)


def test_white_mana_as_though_it_were_red(play_real):
    board = TRACKED + "I control Sunglasses of Urza and Plains. "
    play_real(board + "I cast Shock targeting Opp.")
    play_real(board + "I cast Llanowar Elves.", refused="601.2h")


def test_a_pact_that_cant_be_paid_loses_the_game(play_real):
    game = play_real(TRACKED + "I cast Pact of the Titan. Continue through turn 3.")
    assert game.verdict.startswith("You lose")


def test_a_pact_need_not_be_paid(play_real):
    game = play_real("I cast Pact of the Titan. I don't pay. Continue through turn 3.")
    assert game.verdict.startswith("You lose")


def test_life_for_a_phyrexian_symbol_doesnt_count_for_trinisphere(play_real):
    play_real(TRACKED + "I control Trinisphere and 2 Island. I cast Gut Shot targeting Opp.", refused="601.2h")
    game = play_real(TRACKED + "I control Trinisphere and 3 Island. I cast Gut Shot targeting Opp.")
    assert game.me.life == 18


def test_a_reduction_comes_off_a_two_or_colored_symbol(play_real):
    game = play_real(TRACKED + "I control Goblin Electromancer and 5 Island. I cast Spectral Procession.")
    assert len(game.all("Spirit Token")) == 3 and all(land.tapped for land in game.all("Island"))


def test_another_player_can_assist(play_real):
    game = play_real(TRACKED + "I control 6 Forest. Opp controls 2 Island. I cast Charging Binox.")
    assert "Charging Binox" in game and all(land.tapped for land in game.all("Island"))


def test_a_payment_counts_on_a_delayed_mana_trigger(play_real):
    game = play_real("Mana is tracked. I control 3 Island. I cast High Tide. Then I cast Phantom Monster.")
    assert "Phantom Monster" in game
