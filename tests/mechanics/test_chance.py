"""Coins, dice, clashes and votes."""


def test_a_lost_flip(play_real):
    spell = 'I cast an instant with "Flip a coin. If you lose the flip, you lose 3 life.".'
    assert play_real(f"{spell} I lose the flip.").me.life == 17
    assert sorted(one.me.life for one in play_real(spell).outcomes) == [17, 20]


def test_a_results_table(play_real):
    assert len(play_real("I cast Contact Other Plane. I roll 9.").me.hand) == 2
    assert len(play_real("I cast Contact Other Plane. I roll 20.").me.hand) == 3


def test_a_roll_triggers(play_real):
    assert play_real("I control Brazen Dwarf. I cast Contact Other Plane. I roll 3.").opp.life == 19


def test_the_higher_mana_value_wins_a_clash(play_real):
    spell = 'I cast a sorcery with "Clash with an opponent. If you win, you gain 4 life.".'
    assert play_real(f"My library: Hill Giant. Opp's library: Shock. {spell}").me.life == 24
    assert play_real(f"My library: Shock. Opp's library: Shock. {spell}").me.life == 20


def test_a_tied_vote(play_real):
    game = play_real("I cast Plea for Power. I choose mode 1. Opp chooses mode 2.")
    assert len(game.me.hand) == 3


def test_a_villainous_choice_may_be_impossible(play_real):
    game = play_real(
        'I cast a sorcery with "Each opponent faces a villainous choice — That player discards a card, '
        'or you gain 5 life.". Opp chooses mode 1.'
    )
    assert game.me.life == 20
