import pytest


@pytest.mark.parametrize(
    ("first", "second", "size"), [("Humility", "Opalescence", (4, 4)), ("Opalescence", "Humility", (1, 1))]
)
def test_humility_and_opalescence_follow_timestamps(play_real, first, second, size):
    game = play_real(f"I control {first}. I cast {second}.")
    assert game["Humility"].size == size


def test_it_is_an_enchantment_as_it_returns(play_real):
    game = play_real("I control Enduring Curiosity and Soul Warden. Opp casts Murder on Enduring Curiosity.")
    assert "Enduring Curiosity" in game and game.me.life == 20


def test_doubling_uses_the_size_on_resolution(play_real):
    game = play_real("I control Grizzly Bears. I cast Unleash Fury on it. Then I cast Giant Growth on it.")
    assert game["Grizzly Bears"].size == (7, 5)


def test_losing_all_other_abilities_keeps_the_granted_one(play_real):
    game = play_real(
        "I control Serra Angel. I cast Darksteel Mutation on it. Then I cast Murder on it. Does it have flying?"
    )
    assert game["Serra Angel"].size == (0, 1) and game.answers == [False]


def test_cant_have_beats_a_later_effect(play_real):
    game = play_real(
        "Opp controls Archetype of Imagination. I control Grizzly Bears. I cast Jump on Grizzly Bears. "
        "Does Grizzly Bears have flying?"
    )
    assert game.answers == [False]


def test_otherwise_in_a_static_ability(play_real):
    game = play_real("I control Grizzly Bears. I cast Serra's Boon on it.")
    assert game["Grizzly Bears"].size == (0, 1)


def test_a_player_with_hexproof(play_real):
    assert play_real("I control Leyline of Sanctity. Opp casts Lightning Bolt on me.", refused="702.11").me.life == 20


def test_exchanging_control(play_real):
    game = play_real(
        "I control Grizzly Bears. Opp controls Hill Giant. I cast Switcheroo on Grizzly Bears and Hill Giant."
    )
    assert (game["Grizzly Bears"].controller, game["Hill Giant"].controller) == ("Opp", "Me")


def test_a_creature_spell_only_off_the_battlefield(play_real):
    game = play_real("I cast Grist, the Hunger Tide. In response, Opp casts Essence Scatter on it.")
    assert "Grist, the Hunger Tide" not in game


def test_changing_a_color_word(play_real):
    game = play_real(
        "I control Crusade and Grizzly Bears. I cast Sleight of Mind on Crusade. I choose white. I choose green."
    )
    assert game["Grizzly Bears"].size == (3, 3)


def test_protection_that_spares_its_own_aura(play_real):
    game = play_real("I control Grizzly Bears. I cast Holy Strength on it. Then I cast White Ward on Grizzly Bears.")
    assert "White Ward" in game and "Holy Strength" not in game


def test_a_licid_becomes_an_aura(play_real):
    game = play_real(
        "I control Gliding Licid and Grizzly Bears. I activate Gliding Licid targeting Grizzly Bears. "
        "Does Grizzly Bears have flying?"
    )
    assert game.answers == [True]


def test_its_after_a_plural_subject_is_the_source(play_real):
    game = play_real(
        'I control Hill Giant and a 1/1 named Ant with "Whenever this creature attacks, other creatures you control '
        'get +X/+X until end of turn, where X is its power."\nI attack with Ant.'
    )
    assert game["Hill Giant"].size == (4, 4)


def test_a_size_set_on_entering_is_copiable(play_real):
    game = play_real(
        "I control Hill Giant and Mirage Mirror. I cast Dracoplasm. I choose Hill Giant. "
        "Then I activate Mirage Mirror targeting Dracoplasm."
    )
    assert [one.size for one in game.all("Dracoplasm")] == [(3, 3), (3, 3)]


def test_remaining_tapped_ends_when_it_leaves(play_real):
    game = play_real(
        "I control Vedalken Shackles and 3 Island. Opp controls Hill Giant. "
        "I activate Vedalken Shackles targeting Hill Giant. Then Opp casts Shatter on Vedalken Shackles."
    )
    assert game["Hill Giant"].controller == "Opp"


def test_a_god_leaves_combat_when_devotion_drops(play_real):
    game = play_real(
        "I control Heliod, Sun-Crowned, Benalish Marshal and White Knight. I attack with Heliod. "
        "Then Opp casts Lightning Bolt on White Knight."
    )
    assert game.opp.life == 20


def test_a_clone_under_humility_copies_nothing(play_real):
    game = play_real("I control Hill Giant. Opp controls Humility. I cast Clone.")
    assert game["Clone"].size == (1, 1)


def test_borrowing_activated_abilities(play_real):
    game = play_real(
        "I control Necrotic Ooze. My graveyard: Prodigal Sorcerer. I activate Necrotic Ooze targeting Opp."
    )
    assert game.opp.life == 19


def test_only_its_controller_ends_a_licids_effect(play_real):
    game = play_real(
        "I control Gliding Licid and Grizzly Bears. I activate Gliding Licid targeting Grizzly Bears. "
        'Can I activate Gliding Licid "Pay"? Can Opp activate Gliding Licid "Pay"?'
    )
    assert game.answers == [True, False] and game["Gliding Licid"].attached_to


def test_a_granted_static_ability_is_as_late_as_its_grant(play_real):
    game = play_real(
        "I control Myth Realized with 3 lore counters and Opalescence. I cast Diminish on Myth Realized. "
        'Then I activate Myth Realized "{W}: Until".'
    )
    assert game["Myth Realized"].size == (4, 4)
