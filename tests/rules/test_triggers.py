"""Triggered abilities (603)."""


def test_dies_triggers_look_back_in_time(play):
    game = play("I control Zulaport Cutthroat and 2 Memnite. Opp casts Day of Judgment.")
    assert (game.me.life, game.opp.life) == (23, 17)


def test_the_nonactive_players_trigger_resolves_first(play):
    game = play(
        "It is my turn. I am at 1 life. Opp is at 1 life. I control Zulaport Cutthroat. "
        "Opp controls Zulaport Cutthroat. I cast Pyroclasm."
    )
    assert game.opp.won


def test_a_player_orders_their_own_triggers(play):
    board = "I am at 1 life. It is my untap step. I control Oreskos Sun Guide (tapped), Phyrexian Arena. "
    assert play(board + "I put the Arena's trigger on the stack first.").me.life == 2
    assert play(board + "I put the Guide's trigger on the stack first.").me.lost


def test_an_intervening_if_is_checked_twice(play):
    board = "It is my upkeep. I am at 40 life. I control Felidar Sovereign. "
    assert play(board).me.won
    assert not play(board + "With the Sovereign's trigger on the stack, opp casts Shock on me.").me.won
    assert play("It is my upkeep. I control Felidar Sovereign. Does it trigger?").answers == [False]


def test_a_state_trigger_sees_a_moment_within_a_resolution(play):
    game = play("I control Emperor Crocodile and Memnite. I cast Cloudshift on Memnite.")
    assert game.me.graveyard == ["Cloudshift", "Emperor Crocodile"]


def test_a_delayed_trigger_waits_for_the_next_end_step(play):
    copying = "I control Kiki-Jiki, Mirror Breaker and Gray Ogre. {} I activate Kiki-Jiki on the Ogre. End the turn."
    assert len(play(copying.format("")).all("Gray Ogre")) == 1
    late = play("It is my turn. " + copying.format("In my end step,"))
    assert len(late.all("Gray Ogre")) == 2 and late.outcome["waiting"]


def test_a_reflexive_trigger_targets_after_the_payment(play):
    game = play(
        'I control Memnite. I cast a sorcery with "You may sacrifice a creature. '
        'When you do, target player loses 3 life."'
        " I choose yes. I choose opp."
    )
    assert game.opp.life == 17 and [step["kind"] for step in game.outcome["trace"]].count("trigger") == 1


def test_a_trigger_can_be_countered(play):
    game = play("I cast Thragtusk. Opp casts Stifle on Thragtusk's trigger.")
    assert game.me.life == 20 and "Thragtusk" in game


def test_an_ability_outlives_its_source_and_uses_last_known_information(play):
    game = play(
        "Opp controls Serra Angel. I cast Flametongue Kavu. I choose the Angel. "
        "In response to the Kavu's trigger, opp casts Murder on the Kavu."
    )
    assert game.all() == []


def test_cascade_casts_during_its_resolution(play):
    game = play("My library: Forest, Craw Wurm, Gray Ogre, 5 Island. I cast Bloodbraid Elf. I choose yes.")
    assert [one.name for one in game.all()] == ["Gray Ogre", "Bloodbraid Elf"]


def test_a_loop_of_mandatory_triggers_is_a_draw(play):
    game = play(
        'I control a 1/1 named Ant with "When this creature enters, exile it, then return it to the '
        'battlefield.". I cast Cloudshift on Ant.'
    )
    assert game.me.lost and game.opp.lost and "104.4b" in game.rules
