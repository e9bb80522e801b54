"""How sentences fit together."""


def test_may_covers_the_whole_chain(play_real):
    game = play_real('I cast an instant with "You may gain 1 life, then gain 2 life.". I choose no.')
    assert game.me.life == 20


def test_each_opponent_who_cant(play_real):
    spell = (
        'I cast a sorcery with "Each opponent sacrifices a creature. For each opponent who can\'t, you gain 4 life.".'
    )
    assert play_real(spell).me.life == 24
    assert play_real(f"Opp controls Hill Giant. {spell}").me.life == 20


def test_for_each_destroyed_uses_its_last_controller(play_real):
    game = play_real("I control Grizzly Bears. Opp controls Hill Giant and Gray Ogre. I cast March of Souls.")
    assert sorted(one.controller for one in game.all()) == ["Me", "Opp", "Opp"]


def test_a_target_for_each_opponent(play_real):
    game = play_real(
        "Bob controls Hill Giant. Carol controls Gray Ogre. Dave is at 20 life. "
        'Alice casts a sorcery with "For each opponent, destroy target creature that player controls.".'
    )
    assert game.all() == []


def test_any_player_may(play_real):
    game = play_real("I cast Browbeat on me. I choose no. Opp chooses yes.")
    assert game.opp.life == 15 and not game.me.hand


def test_x_reaches_later_sentences(play_real):
    game = play_real(
        "I control Hill Giant. "
        'I cast a sorcery with "Target opponent loses X life, where X is the number of creatures you control. '
        'You gain X life.".'
    )
    assert (game.me.life, game.opp.life) == (21, 19)


def test_repeat_this_process(play_real):
    assert play_real("I cast Torment of Hailfire with X = 3.").opp.life == 11


def test_a_delayed_trigger_keeps_what_it_refers_to(play_real):
    game = play_real(
        'I control a 1/1 named Ant with "Whenever another creature you control attacks, destroy it at end of combat.". '
        "I control Hill Giant. I attack with Hill Giant."
    )
    assert "Hill Giant" not in game


def test_entwine_takes_every_mode(play_real):
    game = play_real("I control Grizzly Bears. Opp controls Hill Giant. I cast Barbed Lightning with entwine.")
    assert "Hill Giant" not in game and game.opp.life == 17


def test_a_mode_that_was_chosen_is_used_up(play_real):
    game = play_real(
        "I control a 1/1 named Ant with \"Whenever you cast a spell, choose one that hasn't been chosen this turn — "
        '• You gain 1 life. • You gain 10 life.". I cast Grizzly Bears. Then I cast Hill Giant. Then I cast Gray Ogre.'
    )
    assert game.me.life == 31


def test_instead_replaces_the_whole_search(play_real):
    game = play_real("My library: 5 Forest. I cast Grow from the Ashes with kicker.")
    assert len(game.all("Forest")) == 2


def test_later_words_follow_whichever_happened(play_real):
    game = play_real(
        'I cast a sorcery with "Create a 1/1 red Goblin creature token. If you control an Elf, create a 2/2 green '
        'Wolf creature token instead. Put a +1/+1 counter on it.".'
    )
    assert [one.size for one in game.all()] == [(2, 2)]


def test_a_delayed_trigger_targets_as_it_is_created(play_real):
    game = play_real(
        'I control Hill Giant. I cast an instant with "Whenever target creature deals damage this turn, '
        'you gain that much life." on Hill Giant. I attack with Hill Giant.'
    )
    assert game.me.life == 23


def test_a_pact_is_paid_for_later(play_real):
    game = play_real("Opp controls Hill Giant. I cast Slaughter Pact on Hill Giant.")
    assert not game.me.lost


def test_a_delayed_trigger_follows_its_object_to_a_graveyard(play_real):
    game = play_real(
        "I control Hill Giant. I cast an instant with \"Choose target creature. When it's put into a graveyard this "
        'turn, you gain 3 life." on Hill Giant. Then Opp casts Murder on Hill Giant.'
    )
    assert game.me.life == 23


def test_the_same_process_for_other_types(play_real):
    game = play_real("Opp controls Hill Giant. I cast Invoke Despair on Opp.")
    assert (game.all(), game.opp.life, len(game.me.hand)) == ([], 16, 2)


def test_thassas_oracle_wins_with_a_short_library(play_real):
    game = play_real("My library is empty. I cast Thassa's Oracle.")
    assert game.opp.lost or game.me.won


def test_the_taxes_of_the_staples(play_real):
    assert len(play_real("I control Rhystic Study. Opp casts Shock on me. Opp doesn't pay.").me.hand) == 1
    assert not play_real("I control Rhystic Study. Opp casts Shock on me. Opp pays.").me.hand
    assert len(play_real("I control Smothering Tithe. Opp casts Divination.").all("Treasure Token")) == 2
    assert len(play_real("I control Esper Sentinel. Opp casts Shock on me. Then Opp casts Opt.").me.hand) == 1


def test_instead_can_be_about_what_it_replaces(play_real):
    game = play_real("I control Hill Giant. I cast Dauntless Unity with kicker.")
    assert game["Hill Giant"].size == (5, 4)


def test_options_are_labelled_with_the_cards_words(play_real):
    game = play_real("Opp controls Forest and Grizzly Bears. I cast Catastrophe.")
    assert [outcome.outcome["differs_by"] for outcome in game.outcomes] == [
        ["You choose to destroy all lands for Catastrophe."],
        ["You choose to destroy all creatures for Catastrophe."],
    ]


def test_another_size_instead_still_makes_it_a_creature(play_real):
    game = play_real(
        "I control Sol Ring. My graveyard: Shivan Dragon. I cast Behind the Mask on Sol Ring. I choose yes."
    )
    assert game["Sol Ring"].size == (1, 1)


def test_an_x_fixed_on_casting_serves_the_next_sentence(play_real):
    game = play_real(
        "I control Grizzly Bears. I foretell Lifestream's Blessing. On Opp's turn, I cast Lifestream's Blessing."
    )
    assert game.me.life == 24


def test_x_is_chosen_for_cards_to_reveal(play_real):
    game = play_real("My hand: Murder, Duress. Opp controls Grizzly Bears. I cast Nightshade Assassin.")
    assert any("Grizzly Bears" not in outcome for outcome in game.outcomes)
