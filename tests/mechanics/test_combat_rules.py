def test_declining_an_attack_tax(play_real):
    game = play_real(
        "Opp controls Ghostly Prison. I control Memnite. I attack with Memnite. I choose no.", refused="508.1j"
    )
    assert game.opp.life == 20


def test_only_one_creature_may_attack(play_real):
    game = play_real(
        "I control Silent Arbiter, Grizzly Bears and Hill Giant. I attack with Grizzly Bears and Hill Giant.",
        refused="508.1c",
    )
    assert game.opp.life == 18


def test_attacking_despite_defender_for_a_turn(play_real):
    game = play_real("I control Wall of Wonder. I activate Wall of Wonder. Then I attack with Wall of Wonder.")
    assert game.opp.life == 15


def test_blocking_one_member_blocks_the_band(play_real):
    game = play_real(
        "I control Benalish Hero and Serra Angel. Opp controls Wall of Wood. I attack with Benalish Hero and "
        "Serra Angel. I choose Serra Angel. Opp blocks Benalish Hero with Wall of Wood."
    )
    assert game.opp.life == 20 and "Wall of Wood" not in game


def test_goad_makes_it_attack_on_its_own_turn(play_real):
    game = play_real("Opp controls Hill Giant. I cast Disrupt Decorum. Continue through the end step of turn 2.")
    assert game.me.life == 17


def test_a_lure_with_many_blockers_stays_tractable(play_real):
    game = play_real(
        "I control Prized Unicorn and 3 Hill Giant. Opp controls 9 Memnite and a tapped Grizzly Bears. "
        "I attack with Prized Unicorn and 3 Hill Giant."
    )
    assert game.opp.life == 11 and "Prized Unicorn" not in game


def test_it_after_a_prevention_clause_is_the_creature(play_real):
    game = play_real("I control Woolly Razorback with 3 ice counters. I attack with Woolly Razorback.", refused="702.3")
    assert game.opp.life == 20
