def test_an_untap_limit(play_real):
    game = play_real("I control Winter Orb. Opp controls 3 tapped Forest. Continue through the upkeep of turn 2.")
    assert sorted(one.tapped for one in game.all("Forest")) == [False, True, True]


def test_untapping_in_anothers_untap_step(play_real):
    game = play_real("I control Seedborn Muse and a tapped Forest. Continue through the upkeep of turn 2.")
    assert not game["Forest"].tapped


def test_losing_at_the_end_of_the_extra_turn_only(play_real):
    assert not play_real("I cast Final Fortune. Continue through the upkeep of turn 2.").me.lost
    assert play_real("I cast Final Fortune. Continue through the end step of turn 2.").me.lost


def test_controlling_a_player_lasts_for_their_turn(play_real):
    game = play_real(
        "I control Mindslaver. I activate Mindslaver targeting Opp. Continue through the upkeep of turn 2."
    )
    assert "723.5" in game.rules


def test_skipping_the_next_draw_step(play_real):
    game = play_real("I cast Fatigue on Opp. Continue through the first main phase of turn 2.")
    assert "500.11" in game.rules


def test_a_limit_on_draws(play_real):
    assert "614.17" in play_real("I control Leovold, Emissary of Trest. Opp casts Divination.").rules


def test_a_loop_that_only_piles_up_damage_is_a_draw(play_real):
    game = play_real("I control Stuffy Doll and Pariah attached to Stuffy Doll. I choose me. I activate Stuffy Doll.")
    assert "104.4b" in game.rules


def test_before_attackers_means_the_first_combat(play_real):
    game = play_real(
        "I control Diaochan, Artful Beauty and Grizzly Bears. Opp controls Hill Giant. I attack with Grizzly Bears. "
        "After combat I cast Relentless Assault. In my next beginning of combat I activate Diaochan on Hill Giant.",
        refused="602.5",
    )
    assert "Hill Giant" in game
