"""What makes an ability trigger, and how often."""


def watcher(text):
    return f'I control a 1/1 named Ant with "{text}, you gain 1 life."'


def test_first_time_each_turn(play_real):
    game = play_real(
        'I control a 1/9 named Ant with "Whenever this creature becomes the target of a spell for the first time each '
        'turn, you gain 1 life.". I cast Shock on Ant. Then I cast Lightning Bolt on Ant.'
    )
    assert game.me.life == 21


def test_attacks_alone(play_real):
    board = f"{watcher('Whenever a creature you control attacks alone')}. I control Grizzly Bears."
    assert play_real(f"{board} I attack with Grizzly Bears.").me.life == 21
    assert play_real(f"{board} I attack with Grizzly Bears and Ant.").me.life == 20


def test_attacking_with_enough_creatures(play_real):
    board = f"{watcher('Whenever you attack with two or more creatures')}. I control Grizzly Bears."
    assert play_real(f"{board} I attack with Grizzly Bears.").me.life == 20
    assert play_real(f"{board} I attack with Grizzly Bears and Ant.").me.life == 21


def test_blocks_or_becomes_blocked_by_tests_the_other_creature_both_ways(play_real):
    board = watcher("Whenever this creature blocks or becomes blocked by a red creature")
    assert play_real(f"{board}. Opp attacks with Grizzly Bears. I block with Ant.").me.life == 20
    assert play_real(f"{board}. Opp attacks with Hill Giant. I block with Ant.").me.life == 21


def test_a_change_of_targets_is_no_crime(play_real):
    board = 'Opp controls an enchantment with "Whenever you commit a crime, you gain 5 life.". '
    game = play_real(board + "Opp casts Shock on opp. In response I cast Swerve on Shock.")
    assert (game.me.life, game.opp.life) == (18, 20)


def test_a_crime_needs_an_opponents_target(play_real):
    board = watcher("Whenever you commit a crime")
    assert play_real(f"{board}. I cast Shock on Opp.").me.life == 21
    assert play_real(f"{board}. I cast Giant Growth on Ant.").me.life == 20


def test_expend_counts_the_turns_mana(play_real):
    game = play_real(
        f"{watcher('Whenever you expend 4')}. I cast Grizzly Bears. Then I cast Hill Giant. Then I cast Gray Ogre."
    )
    assert game.me.life == 21


def test_cards_leaving_a_graveyard_together_trigger_once(play_real):
    game = play_real(
        f"{watcher('Whenever one or more cards leave your graveyard')}. Shock and Hill Giant are in my graveyard. "
        "Opp controls Tormod's Crypt. Opp activates Tormod's Crypt targeting me."
    )
    assert game.me.life == 21


def test_each_counter_triggers(play_real):
    game = play_real(
        f"{watcher('Whenever a +1/+1 counter is put on this creature')}. "
        'I cast an instant with "Put three +1/+1 counters on target creature." on Ant.'
    )
    assert game.me.life == 23


def test_panharmonicon_and_torpor_orb(play_real):
    assert play_real("I control Panharmonicon. I cast Venerable Monk.").me.life == 24
    assert play_real("I control Panharmonicon and Torpor Orb. I cast Venerable Monk.").me.life == 20


def test_a_spell_cast_from_a_graveyard(play_real):
    board = f"{watcher('Whenever you cast a spell from your graveyard')}."
    assert play_real(f"{board} Think Twice is in my graveyard. I cast Think Twice with flashback.").me.life == 21
    assert play_real(f"{board} I cast Think Twice.").me.life == 20


def test_the_first_draw_of_a_draw_step_is_left_out(play_real):
    board = watcher("Whenever an opponent draws a card except the first one they draw in each of their draw steps")
    assert play_real(f"{board}. Opp casts Divination.").me.life == 22
    assert play_real(f"{board}. In Opp's next end step, Opp casts Shock on Opp.").me.life == 20


def test_cycling_passes_on_its_x(play_real):
    game = play_real("I cycle Shark Typhoon with X = 3.")
    assert [one.size for one in game.all()] == [(3, 3)]


def test_do_this_only_once_each_turn(play_real):
    game = play_real(
        'I control a 1/1 named Ant with "Whenever you cast a spell, you may gain 1 life. '
        'Do this only once each turn.". '
        "I cast Grizzly Bears. I choose no. Then I cast Hill Giant. Then I cast Gray Ogre."
    )
    assert game.me.life == 21


def test_the_upkeep_of_an_enchanted_creatures_controller(play_real):
    game = play_real(
        "Opp controls Hill Giant. I cast Unstable Mutation on Hill Giant. In Opp's next end step, I cast Shock on Opp."
    )
    assert game["Hill Giant"].size == (5, 5)


def test_this_way_can_mean_the_trigger_event(play_real):
    game = play_real(
        'I control a 1/1 named Ant with "Whenever one or more nonland cards are milled, you gain X life, where X is '
        'the number of nonland cards milled this way.". My library: Shock, Forest, Hill Giant. '
        'I cast a sorcery with "Mill three cards.".'
    )
    assert game.me.life == 22


def test_dying_doubles_no_sacrifice_trigger(play_real):
    game = play_real(
        f"{watcher('Whenever you sacrifice a creature')}. I control Teysa Karlov, Ashnod's Altar and Onulet. "
        "I activate Ashnod's Altar sacrificing Onulet."
    )
    assert game.me.life == 25


def test_turning_a_permanent_face_up(play_real):
    game = play_real(
        f"{watcher('Whenever you turn a permanent face up')}. I cast Battering Craghorn with morph. "
        "Then I turn Battering Craghorn face up."
    )
    assert game.me.life == 21


def test_an_aura_is_found_after_its_host_dies(play_real):
    game = play_real("I control Hill Giant. I cast Angelic Destiny on Hill Giant. Then Opp casts Murder on Hill Giant.")
    assert game.me.hand == ["Angelic Destiny"]


def test_being_destroyed_looks_back(play_real):
    game = play_real("I control Karmic Justice. Opp controls Hill Giant. Opp casts Naturalize on Karmic Justice.")
    assert game.all() == []


def test_each_other_player_is_other_than_the_caster(play_real):
    game = play_real(
        'I control a 1/1 named Ant with "Whenever a player casts a spell, each other player gains 1 life.". '
        "Opp casts Opt."
    )
    assert (game.me.life, game.opp.life) == (21, 20)


def test_another_player_chooses_the_target(play_real):
    game = play_real(
        "I control The Abyss. Opp controls Hill Giant and Gray Ogre. Opp chooses Gray Ogre. "
        "In Opp's next end step, I cast Opt."
    )
    assert "Hill Giant" in game and "Gray Ogre" not in game


def test_that_card_is_not_the_cause(play_real):
    game = play_real("I control Sacred Ground and Plains. Opp casts Stone Rain on Plains.")
    assert "Plains" in game


def test_a_delayed_mana_trigger_skips_the_stack(play_real):
    game = play_real("I control Island. I cast High Tide. Then I tap Island for mana.")
    assert "605.4a" in game.rules
