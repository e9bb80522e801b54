import pytest


def test_evoke_draws_and_is_sacrificed(play_real):
    game = play_real("I cast Mulldrifter with evoke.")
    assert game.me.graveyard == ["Mulldrifter"] and len(game.me.hand) == 2


def test_dash_has_haste_and_returns(play_real):
    game = play_real("I cast Zurgo Bellstriker with dash. I attack with Zurgo Bellstriker. End the turn.")
    assert game.opp.life == 18 and game.me.hand == ["Zurgo Bellstriker"]


def test_overload_reaches_hexproof(play_real):
    game = play_real(
        "I control Hill Giant. Opp controls Gladecover Scout and Sol Ring. I cast Cyclonic Rift with overload."
    )
    assert len(game.opp.hand) == 2 and "Hill Giant" in game


def test_storm_counts_earlier_spells(play_real):
    game = play_real("I cast Ornithopter. I cast Memnite. I cast Grapeshot on Opp.")
    assert game.opp.life == 17


def test_split_second_forbids_a_response(play_real):
    game = play_real(
        "I control Sol Ring. Opp casts Krosan Grip on Sol Ring. In response I cast Counterspell on Krosan Grip.",
        refused="702.61",
    )
    assert "Sol Ring" not in game


def test_bestow_with_an_illegal_target_is_a_creature(play_real):
    game = play_real(
        "I control Grizzly Bears. I cast Nyxborn Rollicker with bestow on Grizzly Bears. "
        "In response Opp casts Murder on Grizzly Bears."
    )
    assert game["Nyxborn Rollicker"].size == (1, 1)


def test_a_bestowed_aura_outlives_its_host(play_real):
    game = play_real(
        "I control Grizzly Bears. I cast Nyxborn Rollicker with bestow on Grizzly Bears. I attack with Grizzly Bears. "
        "In my end step, Opp casts Murder on Grizzly Bears."
    )
    assert game.opp.life == 17 and game["Nyxborn Rollicker"].size == (1, 1)


@pytest.mark.parametrize(("when", "refused"), [("", "702.143"), ("Next turn, ", "")])
def test_foretell_waits_for_a_later_turn(play_real, when, refused):
    play_real(
        f"It is my turn. I foretell Behold the Multiverse. {when}I cast Behold the Multiverse with foretell.",
        refused=refused,
    )


def test_an_adventure_leaves_the_creature_castable(play_real):
    game = play_real("It is my turn. I cast Stomp on Opp. I cast Bonecrusher Giant.")
    assert game.opp.life == 18 and "Bonecrusher Giant" in game and not game.me.hand


def test_fuse_does_both_halves(play_real):
    game = play_real(
        "Opp controls Sol Ring and Glorious Anthem. I cast Wear // Tear with fuse on Sol Ring and Glorious Anthem."
    )
    assert not game.all()


def test_prototype_is_smaller(play_real):
    assert play_real("I cast Combat Thresher with prototype.")["Combat Thresher"].size == (1, 1)


def test_rebound_is_cast_again(play_real):
    assert play_real("It is my turn. I cast Staggershock on Opp. Continue through my next upkeep.").opp.life == 16


def test_replicate_copies_for_each_payment(play_real):
    game = play_real("I cast Pyromatics on Opp. I choose yes. I choose yes. I choose no.")
    assert game.opp.life == 17


def test_offspring_makes_a_small_copy(play_real):
    sizes = sorted(one.size for one in play_real("I cast Coruscation Mage with offspring.").all())
    assert sizes == [(1, 1), (2, 2)]


def test_a_gift_comes_with_the_better_effect(play_real):
    game = play_real(
        "Opp casts Lightning Bolt on me. In response I cast Long River's Pull with gift on Lightning Bolt."
    )
    assert game.me.life == 20 and len(game.opp.hand) == 1


def test_a_door_triggers_as_it_is_unlocked(play_real):
    game = play_real("Opp controls Hill Giant. I cast Locker Room. I unlock Bottomless Pool.")
    assert game.opp.hand == ["Hill Giant"]


def test_a_prepare_spell_is_cast_once(play_real):
    game = play_real("I cast Emeritus of Ideation. I cast Ancestral Recall on me.")
    assert "Emeritus of Ideation" in game


def test_mutate_keeps_the_abilities_underneath(play_real):
    game = play_real("I control Wind Drake. I cast Gemrazer with mutate on Wind Drake. Opp controls Sol Ring.")
    assert [(one.name, one.size) for one in game.all()] == [("Gemrazer", (4, 4))]
    assert "flying" in game["Gemrazer"].keywords


def test_a_copy_of_a_room_enters_locked(play_real):
    game = play_real("I cast Bottomless Pool. I cast Copy Enchantment copying Bottomless Pool.")
    assert [one.name for one in game.all()].count("Bottomless Pool") == 1 and len(game.all()) == 2


def test_an_epic_copy_has_no_epic(play_real):
    game = play_real(
        "It is my turn. My hand: Endless Swarm, Forest. I cast Endless Swarm. Continue through the upkeep of turn 5."
    )
    assert len(game.all("Snake Token")) == 1 + 1 + 2


def test_a_flickered_mutated_creature_returns_as_its_cards(play_real):
    game = play_real(
        "I control Grizzly Bears. I cast Vulpikeet with mutate on Grizzly Bears. I cast Cloudshift on Vulpikeet."
    )
    assert sorted(one.name for one in game.all()) == ["Grizzly Bears", "Vulpikeet"]


def test_a_granted_keyword_stays_with_the_permanent(play_real):
    game = play_real("I control Zinnia, Valley's Voice. I cast Grizzly Bears with offspring.")
    assert sorted(one.size for one in game.all("Grizzly Bears")) == [(1, 1), (2, 2)]


def test_offering_is_an_optional_cost(play_real):
    game = play_real("I control Kuro's Taken. I cast Patron of the Nezumi. I choose yes.")
    assert game.me.graveyard == ["Kuro's Taken"]


def test_a_suspended_creature_has_haste(play_real):
    game = play_real("It is my turn. I suspend Keldon Halberdier. Continue through the draw step of turn 9.")
    assert "haste" in game["Keldon Halberdier"].keywords


def test_prowl_looks_at_the_source_as_it_was(play_real):
    attack = "I attack with {0}. After combat, {1}. Can I cast Morsel Theft for its prowl cost targeting Opp?"
    was_a_rogue = "I control Prickly Boggart. " + attack.format("it", "Opp casts Turn to Frog on it")
    was_not = "I control Grizzly Bears. " + attack.format("it", "I cast Shields of Velis Vel on me")
    assert play_real(was_a_rogue).answers == [True] and play_real(was_not).answers == [False]


def test_an_adventure_with_rebound_takes_either_way(play_real):
    game = play_real("I control Cast Through Time. I cast Stomp at Opp. Can I cast Bonecrusher Giant?")
    assert [outcome.answers for outcome in game.outcomes] == [[True], [False]]


def test_delved_cards_are_exiled_with_the_permanent(play_real):
    game = play_real("My graveyard: Opt, Shock, Forest. I cast Murktide Regent, delving Opt and Shock.")
    assert game["Murktide Regent"].size == (5, 5)
