def test_proliferate_adds_one_of_each_kind(play_real):
    game = play_real("I control Hill Giant with a +1/+1 counter. Opp has 3 poison counters. I cast Steady Progress.")
    assert game["Hill Giant"].size == (5, 5) and game.opp.counters == {"poison": 4}


def test_amass_makes_one_army_and_grows_it(play_real):
    game = play_real('I cast an instant with "Amass Orcs 2. Amass Zombies 1."')
    (army,) = game.all()
    assert army.size == (3, 3)


def test_monstrosity_happens_once(play_real):
    game = play_real(
        "I control Ill-Tempered Cyclops. I activate Ill-Tempered Cyclops. I activate Ill-Tempered Cyclops."
    )
    assert game["Ill-Tempered Cyclops"].size == (6, 6)


def test_an_earthbent_land_returns_tapped(play_real):
    game = play_real('I control Forest. I cast an instant with "Earthbend 2." It resolves. Opp casts Murder on Forest.')
    assert game["Forest"].tapped and game["Forest"].counters == {}


def test_an_incubator_transforms(play_real):
    game = play_real('I cast an instant with "Incubate 3. Transform all Incubator tokens you control."')
    assert game["Phyrexian Token"].size == (3, 3)


def test_taking_the_initiative_ventures_into_undercity(play_real):
    game = play_real(
        'I control Hill Giant. I cast an instant with "You take the initiative."'
        ' In my second main phase, I cast a sorcery with "Venture into the dungeon." I choose Forge.'
    )
    assert game["Hill Giant"].size == (5, 5)


def test_the_ring_bearer_evades_greater_power(play_real):
    play_real(
        'I control Grizzly Bears. Opp controls Hill Giant. I cast an instant with "The Ring tempts you."'
        " I attack with Grizzly Bears. Opp blocks Grizzly Bears with Hill Giant.",
        refused="509.1b",
    )


def test_ascend_needs_no_state_based_action(play_real):
    game = play_real("I control 9 Forest. I cast Dusk Charger.")
    assert game["Dusk Charger"].size == (5, 5)


def test_an_exerted_creature_skips_one_untap_step(play_real):
    game = play_real(
        "I control Glory-Bound Initiate. I attack with Glory-Bound Initiate. I choose yes."
        " Continue through my next upkeep."
    )
    assert game["Glory-Bound Initiate"].tapped and game.me.life == 24


def test_a_creature_phases_back_in_when_its_jailer_leaves(play_real):
    game = play_real("Opp controls Hill Giant. I cast Oubliette. Opp casts Naturalize on Oubliette.")
    assert game["Hill Giant"].tapped


def test_x_is_counted_before_the_army_or_the_land_joins_in(play_real):
    game = play_real(
        'I control Hill Giant, Forest. I cast an instant with "Earthbend X, where X is the number of creatures you'
        ' control." I cast a sorcery with "Amass Orcs X, where X is the number of creatures you control."'
    )
    assert (game["Forest"].size, game["Orc Army Token"].size) == ((1, 1), (2, 2))


def test_a_suspect_cant_block(play_real):
    play_real(
        "Opp controls Grizzly Bears. I cast Person of Interest. Next turn, Opp attacks with Grizzly Bears."
        " I block Grizzly Bears with Person of Interest.",
        refused="701.60c",
    )


def test_a_detained_creature_cant_attack(play_real):
    play_real(
        "Opp controls Hill Giant. I cast Azorius Arrester. Next turn, Opp attacks with Hill Giant.", refused="508.1c"
    )


def test_the_last_room_completes_the_dungeon(play_real):
    game = play_real(f'I control Gloom Stalker. I cast a sorcery with "{"Venture into the dungeon. " * 4}"')
    assert "double strike" in game["Gloom Stalker"].keywords


def test_the_prisoner_returns_when_an_opponent_becomes_the_monarch(play_real):
    game = play_real(
        "Opp controls Hill Giant, Grizzly Bears. I cast Palace Jailer."
        " I target Hill Giant with Palace Jailer's trigger. Next turn, Opp attacks with Grizzly Bears."
    )
    assert "Hill Giant" in game and game.opp.exile == []
