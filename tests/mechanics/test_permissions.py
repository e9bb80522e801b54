def test_cards_exiled_can_be_played(play_real):
    game = play_real("My library: Forest, Shock, Island. I cast Reckless Impulse. I play Forest. I cast Shock on Opp.")
    assert "Forest" in game and game.opp.life == 18


def test_a_permission_for_once_each_turn(play_real):
    game = play_real(
        "I control Lurrus of the Dream-Den. My graveyard: Ornithopter, Memnite. I cast Ornithopter. I cast Memnite.",
        refused="601.3",
    )
    assert game.me.graveyard == ["Memnite"]


def test_the_spell_as_proposed_must_fit(play_real):
    play_real(
        "I control Lurrus of the Dream-Den. My graveyard: Walking Ballista. I cast Walking Ballista with X=2.",
        refused="601.2e",
    )


def test_granted_flashback_exiles(play_real):
    game = play_real("My graveyard: Shock. I cast Snapcaster Mage. I cast Shock with flashback on Opp.")
    assert game.opp.life == 18 and game.me.exile == ["Shock"]


def test_a_shoal_takes_x_from_the_card(play_real):
    game = play_real("My hand: Nourishing Shoal, Craw Wurm. I cast Nourishing Shoal for its alternative cost.")
    assert game.me.life == 26


def test_changing_a_target(play_real):
    game = play_real(
        "I control Spellskite. Opp casts Shock on me. In response I activate Spellskite on Shock paying {U}."
    )
    assert game["Spellskite"].damage == 2


def test_an_oath_is_for_the_player_who_is_behind(play_real):
    game = play_real("It is my upkeep. Opp controls Oath of Lieges and Swamp. My library: Craw Wurm, Forest.")
    assert game["Forest"].controller == "Me"


def test_the_copies_are_cast_and_not_the_cards(play_real):
    game = play_real("My graveyard: Shock. I cast Mizzix's Mastery on Shock. I choose yes. I choose Opp.")
    assert game.opp.life == 18 and "Shock" in game.me.exile


def test_warp_from_a_graveyard_needs_its_own_permission(play_real):
    assert "Timeline Culler" in play_real("My graveyard: Timeline Culler. I cast Timeline Culler with warp.")
    play_real(
        "I control Muldrotha, the Gravetide. My graveyard: Weftstalker Ardent. I cast Weftstalker Ardent with warp.",
        refused="601.3",
    )


def test_a_copy_exception_is_not_a_condition(play_real):
    game = play_real("I cast Grizzly Bears. In response I cast Double Major on Grizzly Bears.")
    assert len(game.all("Grizzly Bears")) == 2


def test_one_spell_of_each_permanent_type(play_real):
    game = play_real(
        "I control Muldrotha, the Gravetide. My graveyard: Grizzly Bears, Hill Giant, Sol Ring. "
        "I cast Grizzly Bears. I cast Sol Ring. I cast Hill Giant.",
        refused="601.3",
    )
    assert game.me.graveyard == ["Hill Giant"]


def test_only_at_sorcery_timing_stops_cascade(play_real):
    game = play_real("I control Teferi, Time Raveler. Opp's library: Shock, Forest. Opp casts Bloodbraid Elf.")
    assert game.me.life == 20 and game.opp.graveyard == []
