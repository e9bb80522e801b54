"""Meld (701.42, 712.4)."""

PAIR = 'I control Hanweir Battlements and Hanweir Garrison.\nI activate Hanweir Battlements "{3}{R}{R}".\n'


def test_a_pair_melds_into_one_permanent(play_real):
    game = play_real(PAIR)
    assert [(one.name, one.size) for one in game.all()] == [("Hanweir, the Writhing Township", (7, 4))]
    assert game.me.exile == []


def test_both_cards_go_where_the_permanent_does(play_real):
    game = play_real(PAIR + "Then Opp casts Wrath of God in their next main phase.")
    assert sorted(game.me.graveyard) == ["Hanweir Battlements", "Hanweir Garrison"]


def test_its_mana_value_is_that_of_the_front_faces(play_real):
    game = play_real(PAIR + 'Then I cast an instant with "Destroy each creature with mana value 3.".')
    assert game.all() == []
