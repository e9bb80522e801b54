"""Cards that change a rule for themselves or for everyone."""


def test_leonin_arbiter_stops_a_search_until_that_player_pays(play_real):
    board = "Opp controls Leonin Arbiter. My library: Forest."
    assert "Forest" not in play_real(f"{board} I cast Rampant Growth.")
    assert "Forest" in play_real(f'{board} I activate Leonin Arbiter "Players". Then I cast Rampant Growth.')


def test_nowhere_to_run_silences_only_ward(play_real):
    game = play_real(
        "I control Nowhere to Run. Opp controls Tolarian Terror and Bonecrusher Giant. "
        "I cast Murder on Tolarian Terror. Then I cast Murder on Bonecrusher Giant."
    )
    assert len(game.opp.graveyard) == 2 and game.me.life == 18


def test_autumns_veil_stops_only_blue_and_black_spells_from_countering(play_real):
    answer = "I cast Autumn's Veil. Then I cast Serra Angel. Opp casts {} on Serra Angel."
    assert "Serra Angel" in play_real(answer.format("Counterspell"))
    assert "Serra Angel" not in play_real(answer.format("Lapse of Certainty"))


def test_lands_of_a_banned_name_cannot_be_played(play_real):
    game = play_real("I cast Conjurer's Ban, choosing Forest. Can I play Forest? Can I play Island?")
    assert game.answers == [False, True]


def test_tomik_stops_lands_only_from_graveyards(play_real):
    game = play_real(
        "Opp controls Tomik, Distinguished Advokist. I control Crucible of Worlds. My graveyard: Forest. "
        "Can I play Forest? Can I play Island?"
    )
    assert game.answers == [False, True]


def test_cornered_market_looks_at_every_permanent(play_real):
    game = play_real("I control Cornered Market, Sol Ring and Tundra. My hand: Tundra. Can I play Tundra?")
    assert game.answers == [False]


def test_as_foretold_pays_for_a_spell_with_no_mana_cost(play_real):
    game = play_real(
        "Mana is tracked. I control As Foretold. Can I cast Ancestral Vision targeting me? Can I cast Opt?"
    )
    assert game.answers == [True, False]


def test_hinata_counts_different_targets(play_real):
    game = play_real(
        "Mana is tracked. I control Hinata, Dawn-Crowned and Mountain. Opp controls Grizzly Bears. "
        "Can I cast Searing Spear at Opp? Can I cast Wrath of God?"
    )
    assert game.answers == [True, False]


def test_guile_exiles_what_would_be_countered(play_real):
    game = play_real("I control Guile. Opp casts Serra Angel. I cast Counterspell on it.")
    assert game["Serra Angel"].controller == "Me"


def test_krarks_thumb_flips_two_coins(play_real):
    game = play_real("I control Krark's Thumb. I cast Stitch in Time.")
    assert sum("coin of" in step["text"] for step in game.outcome["trace"]) == 2


def test_an_extra_die_is_rolled_and_the_lowest_ignored(play_real):
    game = play_real("I control Pixie Guide. I cast Contact Other Plane. I roll a 2. I roll a 20.")
    assert len(game.me.hand) == 3


def test_becoming_blocked_stops_damage_and_triggers(play_real):
    game = play_real(
        "I control Devoted Retainer. I attack with it. Opp doesn't block. "
        "After blockers, Opp casts Curtain of Light on it."
    )
    assert game.opp.life == 20 and game["Devoted Retainer"].size == (2, 2)


def test_x_cannot_be_zero(play_real):
    game = play_real("Can I suspend Aeon Chronicler with X=0? Can I suspend Aeon Chronicler with X=2?")
    assert game.answers == [False, True]


def test_a_limit_on_x_is_checked_before_the_cost_changes_it(play_real):
    game = play_real("I control Grizzly Bears. Can I cast Soul Immolation with X=3? I cast Soul Immolation with X=2.")
    assert game.answers == [False] and game.opp.life == 18


def test_commanders_plate_protects_from_the_other_colours(play_real):
    game = play_real(
        "My commander is Krenko, Mob Boss. I control Grizzly Bears. I cast Commander's Plate. "
        "I equip it to Grizzly Bears. Can Opp cast Shock on Grizzly Bears? Can Opp cast Murder on Grizzly Bears?"
    )
    assert game.answers == [True, False]


def test_keranos_reveals_only_the_first_card(play_real):
    game = play_real("I control Keranos, God of Storms. My library: Forest, Forest, Forest, Forest. I cast Divination.")
    assert len(game.me.hand) == 3


def test_exactly_one_life_is_the_total_lost_at_once(play_real):
    board = "I control Ob Nixilis, Captive Kingpin and 2 Llanowar Elves."
    assert play_real(f"{board} I attack with Llanowar Elves.")["Ob Nixilis, Captive Kingpin"].size == (5, 4)
    assert play_real(f"{board} I attack with 2 Llanowar Elves.")["Ob Nixilis, Captive Kingpin"].size == (4, 3)


def test_a_land_from_your_hand_is_not_from_anywhere_else(play_real):
    game = play_real("I control Shadow of the Goblin and Crucible of Worlds. My hand: Island. I play Island.")
    assert game.opp.life == 20


def test_incubation_druid_makes_three_with_a_counter(play_real):
    board = "Mana is tracked. I control Forest and Incubation Druid{}. Can I cast Giant Spider?"
    assert [play_real(board.format(more)).answers for more in ("", " with a +1/+1 counter")] == [[False], [True]]


def test_cards_milled_this_turn(play_real):
    game = play_real(
        "I control Raul, Trouble Shooter. My graveyard: Shock. My library: Opt. I activate Raul, Trouble Shooter. "
        "Can I cast Opt? Can I cast Shock from my graveyard at Opp?"
    )
    assert game.answers == [True, False]


def test_zones_are_exchanged_at_once(play_real):
    game = play_real("My hand: Opt. My graveyard: Shock. I cast Harness Infinity.")
    assert (game.me.hand, game.me.graveyard) == (["Shock"], ["Opt"])


def test_a_ban_on_a_land_looks_at_the_face_that_is_played(play_real):
    game = play_real("I cast Conjurer's Ban, choosing Akoum Teeth. Can I play Akoum Teeth? Can I cast Akoum Warrior?")
    assert game.answers == [False, True]
