def test_a_repeated_process_keeps_its_one_target(play_real):
    game = play_real("Turn order: Me, Bob, Cy. Cy controls Hill Giant. I cast Invoke Despair on Cy.")
    assert (game.players["Bob"].life, game.players["Cy"].life) == (20, 16)


def test_each_opponent_is_judged_by_their_own_discard(play_real):
    game = play_real(
        "Turn order: Me, Bob, Cy. Bob's hand: Forest. Cy's hand: Shock. I cast Kroxa, Titan of Death's Hunger."
    )
    assert (game.players["Bob"].life, game.players["Cy"].life) == (17, 20)


def test_damage_dealt_at_once_adds_up(play_real):
    game = play_real(
        "I control Innocent Bystander. Opp controls 2 Grizzly Bears. I attack with Innocent Bystander."
        " Opp blocks Innocent Bystander with 2 Grizzly Bears."
    )
    assert len(game.all("Clue Token")) == 1
