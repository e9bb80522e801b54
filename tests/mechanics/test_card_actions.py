"""Keyword actions that move cards."""


def test_exploring_takes_a_land_or_grows(play_real):
    assert play_real("My library: Forest.\nI cast Merfolk Branchwalker.").me.hand == ["Forest"]
    assert play_real("My library: Shock.\nI cast Merfolk Branchwalker.")["Merfolk Branchwalker"].size == (3, 2)


def test_exploring_triggers_even_on_a_land(play_real):
    game = play_real("I control Wildgrowth Walker. My library: Forest.\nI cast Merfolk Branchwalker.")
    assert game.me.life == 23


def test_an_explore_can_be_replaced_by_two(play_real):
    game = play_real("I control Topography Tracker. My library: Forest, Island.\nI cast Merfolk Branchwalker.")
    assert sorted(game.me.hand) == ["Forest", "Island"]


def test_conniving_away_a_nonland_card_adds_a_counter(play_real):
    game = play_real("My library: Shock.\nI cast Raffine's Informant.")
    assert game["Raffine's Informant"].size == (3, 2) and game.me.graveyard == ["Shock"]


def test_a_manifested_creature_card_can_be_turned_up(play_real):
    game = play_real("My library: Serra Angel.\nI cast Soul Summons. Then I turn Serra Angel face up.")
    assert game["Serra Angel"].size == (4, 4)


def test_a_manifested_instant_cannot(play_real):
    play_real("My library: Shock.\nI cast Soul Summons. Then I turn Shock face up.", refused="116.2")


def test_discover_skips_lands_and_dear_cards(play_real):
    game = play_real('My library: Forest, Serra Angel, Grizzly Bears.\nI cast a sorcery with "Discover 3.".')
    assert "Grizzly Bears" in game and game.me.exile == []


def test_a_champion_alone_is_sacrificed(play_real):
    assert play_real("I cast Changeling Hero.").me.graveyard == ["Changeling Hero"]


def test_a_card_listed_face_down_has_the_ward_of_its_disguise(play_real):
    game = play_real("I control Nightdrinker Moroii (face down). Opp casts Shock on it. Opp chooses no.")
    assert game.all()[0].keywords == ["ward"]
