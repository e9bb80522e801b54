def test_declining_an_attack_tax(play_real):
    game = play_real("Opp controls Ghostly Prison. I control Memnite. I attack with Memnite. I choose no.", refused=1)
    assert game.opp.life == 20


def test_only_one_creature_may_attack(play_real):
    game = play_real(
        "I control Silent Arbiter, Grizzly Bears and Hill Giant. I attack with Grizzly Bears and Hill Giant.", refused=1
    )
    assert game.opp.life == 18


def test_attacking_despite_defender_for_a_turn(play_real):
    game = play_real("I control Wall of Wonder. I activate Wall of Wonder. Then I attack with Wall of Wonder.")
    assert game.opp.life == 15
