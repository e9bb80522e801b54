"""Amounts and conditions that look at the board or back over the turn."""


def test_devotion_counts_hybrid_symbols_once(play_real):
    game = play_real("I control Kitchen Finks and Llanowar Elves. I cast Setessan Petitioner.")
    assert game.me.life == 20 + 2 + 1 + 2


def test_a_changeling_fills_one_place_in_a_party(play_real):
    game = play_real(
        'I control Woodland Changeling and Prodigal Sorcerer. I cast an instant with "You gain life equal to the '
        'number of creatures in your party."'
    )
    assert game.me.life == 22


def test_card_types_are_counted_once_each(play_real):
    game = play_real("I control Tarmogoyf. My graveyard: Ornithopter, Grizzly Bears, Shock.")
    assert game["Tarmogoyf"].size == (3, 4)


def test_raid_needs_an_attack(play_real):
    assert play_real("I cast Mardu Heart-Piercer targeting Opp.").opp.life == 20
    game = play_real(
        "I control Grizzly Bears. I attack with Grizzly Bears. In my second main phase, I cast Mardu Hordechief."
    )
    assert len(game.all()) == 3


def test_revolt_sees_a_permanent_that_left(play_real):
    game = play_real(
        "I control Ornithopter. Opp controls Hill Giant. I sacrifice Ornithopter. I cast Fatal Push on Hill Giant."
    )
    assert "Hill Giant" not in game


def test_a_permanent_put_onto_the_battlefield_was_not_cast(play_real):
    game = play_real("My graveyard: Zacama, Primal Calamity. I control a tapped Forest. I cast Zombify on Zacama.")
    assert game["Forest"].tapped


def test_the_second_resolution_is_told_from_the_first(play_real):
    game = play_real(
        'I control a 1/1 named Gadget with "{0}: If this is the second time this ability has resolved this turn, '
        'you gain 5 life.". '
        "I activate Gadget. It resolves. I activate Gadget. It resolves. I activate Gadget."
    )
    assert game.me.life == 25


def test_colors_of_mana_spent(play_real):
    game = play_real("Opp controls Hill Giant and Grizzly Bears. I cast Radiant Flames paying {R}{G}{G}.")
    assert "Hill Giant" in game and "Grizzly Bears" not in game


def test_an_opponent_with_more_lands(play_real):
    text = 'I cast an instant with "If an opponent controls more lands than you, you gain 3 life."'
    assert play_real(f"I control Forest. Opp controls 2 Island. {text}").me.life == 23
    assert play_real(f"I control Forest. Opp controls Island. {text}").me.life == 20


def test_pack_tactics_uses_power_as_declared(play_real):
    game = play_real(
        "I control Werewolf Pack Leader and Hill Giant. I attack with Werewolf Pack Leader and Hill Giant. "
        "In response, Opp casts Murder on Hill Giant."
    )
    assert len(game.me.hand) == 1


def test_greater_than_each_other_is_not_their_total(play_real):
    board = "I control Selvala, Heart of the Wilds and Hill Giant. I cast {}."
    assert [len(play_real(board.format(name)).me.hand) for name in ("Serra Angel", "Centaur Courser")] == [1, 0]


def test_each_player_means_all_of_them(play_real):
    board = (
        "It is Opp's end step. I control Cryptolith Fragment. I have 5 life. Opp has {} life. "
        "Continue through my draw step."
    )
    assert ["Aurora of Emrakul" in play_real(board.format(life)) for life in (10, 11)] == [True, False]
