"""More players, leaving the game, Commander and Two-Headed Giant."""

TEAMS = "This is a Two-Headed Giant game. Teams: Ann and Ben, Cat and Dan. "


def test_each_opponent_among_eight(play):
    game = play("There are 8 players. I control Guttersnipe. I cast Opt.")
    assert [player.life for player in game.players.values()] == [20] + [18] * 7


def test_a_player_who_leaves_takes_their_cards_and_gives_back_the_rest(play):
    game = play("Turn order: Ann, Ben, Cy. Ben controls Gray Ogre. Ann casts Control Magic on the Ogre. Ann concedes.")
    assert [(one.name, one.controller) for one in game.all()] == [("Gray Ogre", "Ben")]
    assert [player.lost for player in game.players.values()] == [True, False, False]


def test_commander_tax(play):
    game = play(
        "My command zone: Isamaru, Hound of Konda. My commander has been cast twice. How much does Isamaru cost?"
    )
    assert game.verdict.endswith("= {4}{W}. The {4} is commander tax.") and game.me.life == 40


def test_a_team_shares_its_life_total(play):
    game = play(TEAMS.replace("Cat", "Cy") + "Ann controls Guttersnipe. Ann casts Opt.")
    assert [player.life for player in game.players.values()] == [30, 30, 26, 26]


def test_a_team_loses_at_fifteen_poison(play):
    attack = (
        TEAMS.replace("Cat", "Cy")
        + "Ann controls Glistener Elf. Cy has {} poison counters. Ann attacks Dan with the Elf."
    )
    assert not play(attack.format(13)).players["Cy"].lost
    assert play(attack.format(14)).players["Ben"].won
