"""Priority and the stack (117, 405, 608)."""


def test_the_last_spell_cast_resolves_first(play):
    game = play(
        "I control Grizzly Bears. Opp casts Lightning Bolt on it; in response I cast Giant Growth on the Bears."
    )
    assert (game["Grizzly Bears"].size, game["Grizzly Bears"].damage) == ((5, 5), 3)


def test_a_response_to_the_pump_kills_first(play):
    game = play("I control Grizzly Bears. I cast Giant Growth on it. In response opp Bolts it.")
    assert game.me.graveyard == ["Grizzly Bears", "Giant Growth"]
    assert "608.2b" in game.rules


def test_state_based_actions_are_checked_before_each_priority_and_all_pass_before_a_resolution(play):
    kinds = [step["kind"] for step in play("I cast Shock on opp.").outcome["trace"]]
    assert [kind for kind in kinds if kind not in ("note", "event")] == [
        *("sba", "priority", "cast"),
        *("sba", "priority", "pass") * 2,
        *("resolve", "sba", "priority"),
    ]


def test_holding_priority_puts_the_second_spell_on_top(play):
    game = play("I cast Divination and hold priority. I cast Opt.")
    assert game.me.graveyard == ["Opt", "Divination"]


def test_the_active_player_acts_first_after_a_resolution(play):
    game = play(
        "I control 2 Forest. I cast Garruk Wildspeaker. After Garruk resolves I activate Garruk's +1. "
        "In response opp Bolts Garruk. I choose no more."
    )
    assert game["Garruk Wildspeaker"].counters == {"loyalty": 1}


def test_a_countered_spell_does_nothing(play):
    game = play("I cast Lava Axe at opp. Opp counters it with Negate.")
    assert (game.opp.life, game.me.graveyard) == (20, ["Lava Axe"])


def test_a_spell_with_one_legal_target_left_still_resolves(play):
    game = play(
        "Opp controls Mogg Fanatic. I cast Arc Lightning dividing 1 to the Fanatic and 2 to opp. "
        "In response opp activates the Fanatic at me."
    )
    assert (game.me.life, game.opp.life) == (19, 18)


def test_a_copy_is_not_cast_and_may_have_a_new_target(play):
    game = play(
        "I control Guttersnipe. Opp controls Gray Ogre. I cast Shock on opp. "
        "In response I cast Twincast on Shock. I choose yes. I choose the Ogre."
    )
    assert (game.opp.life, game.opp.graveyard) == (20 - 2 - 2 - 2, ["Gray Ogre"])


def test_a_sorcery_needs_an_empty_stack(play):
    game = play("I cast Opt. With Opt on the stack, I cast Mind Rot on opp.", refused="117.1a")
    assert "Mind Rot" in game.me.hand and "307.1" in game.rules


def test_nobody_acts_during_a_resolution(play):
    game = play("I cast Divination. While Divination is resolving, opp casts Shock on me.", refused="117.2e")
    assert game.me.life == 20


def test_a_mana_ability_uses_no_stack(play):
    game = play("I control Sol Ring. I tap Sol Ring for mana.")
    assert game.me.mana_pool == "{C}{C}"
    assert "resolve" not in [step["kind"] for step in game.outcome["trace"]]


def test_turning_face_up_is_a_special_action(play):
    game = play("I control Exalted Angel (face down). Opp casts Shock on it. In response I turn it face up.")
    assert (game["Exalted Angel"].size, game["Exalted Angel"].damage) == ((4, 5), 2)


def test_one_land_a_turn(play):
    assert len(play("I play Forest. I play Island.", refused="305.2").all()) == 1
    assert len(play("I control Exploration. I play Forest. I play Island.").all()) == 3


def test_a_suspended_card_is_cast_in_the_upkeep(play):
    game = play("I suspend Rift Bolt. I choose yes. I choose opp. Continue through my next upkeep.")
    assert (game.opp.life, game.me.graveyard) == (17, ["Rift Bolt"])
