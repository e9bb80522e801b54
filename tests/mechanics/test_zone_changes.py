"""Hands, graveyards, exile and sacrifices."""


def test_thoughtseize_takes_a_nonland_card(play_real):
    game = play_real("Opp's hand: Forest, Shock.\nI cast Thoughtseize targeting Opp.")
    assert game.opp.hand == ["Forest"] and game.me.life == 18


def test_living_death_swaps_graveyards_and_battlefields(play_real):
    game = play_real(
        "I control Grizzly Bears. My graveyard: Serra Angel.\nOpp's graveyard: Hill Giant.\nI cast Living Death."
    )
    assert game["Serra Angel"].controller == "Me" and game["Hill Giant"].controller == "Opp"
    assert "Grizzly Bears" in game.me.graveyard


def test_the_rest_includes_tokens(play_real):
    game = play_real("I control Grizzly Bears and a 1/1 Soldier token.\nI cast Cataclysm. I choose Grizzly Bears.")
    assert [one.name for one in game.all()] == ["Grizzly Bears"]


def test_mimic_vat_keeps_the_card_it_has_just_exiled(play_real):
    game = play_real("I control Mimic Vat and Grizzly Bears. Opp casts Murder on Grizzly Bears.")
    assert game.me.exile == ["Grizzly Bears"]


def test_balance_evens_out_lands_hands_and_creatures(play_real):
    game = play_real("I control Plains and Grizzly Bears.\nOpp controls 3 Forest. Opp's hand: Shock.\nI cast Balance.")
    assert sorted(one.name for one in game.all()) == ["Forest", "Plains"] and game.opp.hand == []


def test_windfall_draws_the_largest_hand(play_real):
    game = play_real("Opp's hand: Shock, Opt, Forest.\nI cast Windfall.")
    assert len(game.me.hand) == len(game.opp.hand) == 3


def test_necromancy_becomes_an_aura_on_what_it_returns(play_real):
    game = play_real("Opp's graveyard: Serra Angel.\nI cast Necromancy.")
    assert game["Serra Angel"].controller == "Me" and "Necromancy" in game


def test_the_creature_goes_when_animate_dead_does(play_real):
    game = play_real("My graveyard: Serra Angel.\nI cast Animate Dead. Then Opp casts Naturalize on Animate Dead.")
    assert "Serra Angel" in game.me.graveyard


def test_goblin_welder_swaps_at_once(play_real):
    game = play_real("I control Goblin Welder and Sol Ring. My graveyard: Ornithopter.\nI activate Goblin Welder.")
    assert "Ornithopter" in game and game.me.graveyard == ["Sol Ring"]


def test_a_wish_finds_nothing(play_real):
    assert play_real("My library: Divination.\nI cast Burning Wish.").me.hand == []


def test_an_exiled_card_is_turned_face_up(play_real):
    game = play_real("My library is only Lightning Bolt. I cast Clone Shell. Then Opp casts Murder on Clone Shell.")
    assert any(step["text"] == "Lightning Bolt is turned face up." for step in game.outcome["trace"])
