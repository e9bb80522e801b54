def test_losing_control_at_end_of_turn_triggers(play_real):
    game = play_real("Opp controls Hill Giant. I cast Ray of Command on Hill Giant. End the turn.")
    assert game["Hill Giant"].controller == "Opp" and game["Hill Giant"].tapped


def test_a_trigger_follows_regeneration(play_real):
    game = play_real("I control Matopi Golem. I activate Matopi Golem. Opp casts Murder on Matopi Golem.")
    assert game["Matopi Golem"].size == (2, 2)


def test_the_final_chapter_resolving_triggers(play_real):
    game = play_real(
        "It is my upkeep. I control Narci, Fable Singer. I control History of Benalia with 2 lore counters."
        " Continue through my first main phase."
    )
    assert (game.me.life, game.opp.life) == (23, 17)


def test_rounding_stated_at_the_end(play_real):
    game = play_real("Opp controls Hill Giant. I cast Saw in Half on Hill Giant.")
    assert [one.size for one in game.all("Hill Giant")] == [(2, 2), (2, 2)]


def test_only_the_nearest_opponent_can_be_attacked(play_real):
    play_real(
        "Turn order: Me, Bob, Cy. I control Hill Giant. I cast Pramikon, Sky Rampart. I attack Cy with Hill Giant.",
        refused="508.1c",
    )
