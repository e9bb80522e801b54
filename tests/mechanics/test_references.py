"""What noun phrases and pronouns stand for."""


def test_that_player_is_the_opponent_who_controlled_it(play_real):
    game = play_real("I control Massacre Wurm. Opp controls Grizzly Bears. I cast Murder on Grizzly Bears.")
    assert (game.me.life, game.opp.life) == (20, 18)


def test_that_source_is_what_dealt_the_damage(play_real):
    game = play_real("I control Flameblade Angel and Hill Giant. Opp casts Shock on Hill Giant.")
    assert (game.me.life, game.opp.life) == (20, 19)


def test_its_controller_is_that_of_the_spell_just_named(play_real):
    game = play_real("I control Reality Smasher. My hand: Forest. Opp casts Murder on Reality Smasher. I choose yes.")
    assert "Reality Smasher" in game and game.me.hand == ["Forest"]


def test_other_leaves_out_the_target(play_real):
    game = play_real("Opp controls 2 Hill Giant. I cast Echoing Decay on Hill Giant.")
    assert [one.size for one in game.all("Hill Giant")] == [(1, 1), (1, 1)]


def test_its_toughness_is_that_of_the_creature_tested(play_real):
    game = play_real(
        "Opp controls Wall of Wood and Grizzly Bears. "
        'I cast an instant with "Destroy each creature with toughness greater than its power."'
    )
    assert "Wall of Wood" not in game and "Grizzly Bears" in game


def test_each_player_gets_back_what_they_exiled(play_real):
    game = play_real("My graveyard: Hill Giant. Opp's graveyard: Grizzly Bears. I cast Living Death.")
    assert (game["Hill Giant"].controller, game["Grizzly Bears"].controller) == ("Me", "Opp")


def test_the_greatest_power_is_among_their_own(play_real):
    game = play_real("I control Craw Wurm. Opp controls Grizzly Bears and Hill Giant. I cast Crackling Doom.")
    assert "Hill Giant" not in game and "Grizzly Bears" in game


def test_it_is_the_creature_that_a_heroic_spell_targets(play_real):
    game = play_real("I control Favored Hoplite. I cast Giant Growth on Favored Hoplite.")
    assert game["Favored Hoplite"].size == (5, 6)


def test_targets_from_a_single_graveyard(play_real):
    board = "My graveyard: Shock. Opp's graveyard: Hill Giant, Grizzly Bears. "
    assert play_real(board + "I cast Decompose targeting Hill Giant and Grizzly Bears.").opp.graveyard == []
    play_real(board + "I cast Decompose targeting Hill Giant and Shock.", refused="601.2c")


def test_those_creatures_are_what_each_opponent_chose(play_real):
    game = play_real("Opp's graveyard: Hill Giant. I cast Dredge the Mire.")
    assert game["Hill Giant"].controller == "Me"


def test_the_chosen_creature_is_remembered(play_real):
    game = play_real(
        "I control Hill Giant. I cast Dauntless Bodyguard. It resolves. I activate Dauntless Bodyguard. It resolves. "
        "Opp casts Murder on Hill Giant."
    )
    assert "Hill Giant" in game


def test_x_is_not_about_the_token_that_it_sizes(play_real):
    game = play_real("Opp controls Hill Giant. I cast Excise the Imperfect on Hill Giant.")
    assert [one.counters for one in game.all()] == [{"+1/+1": 4}]


def test_it_is_not_what_was_just_sacrificed(play_real):
    game = play_real(
        'I control a 1/1 named Gadget with "{0}: This creature gains haste until end of turn. Sacrifice a land. '
        'It gets +2/+2 until end of turn." and Forest. I activate Gadget.'
    )
    assert game["Gadget"].size == (3, 3)


def test_it_is_the_attacker_that_is_attacking(play_real):
    game = play_real("I control Hellrider and Memnite. I attack with Memnite.")
    assert game.opp.life == 18


def test_each_other_opponent_leaves_out_the_one_dealt_damage(play_real):
    game = play_real("I control Hydra Omnivore. I attack with Hydra Omnivore.")
    assert game.opp.life == 12


def test_that_many_is_the_counters_that_it_had(play_real):
    game = play_real(
        "I control Reyhan, Last of the Abzan and Memnite. Opp casts Murder on Reyhan, Last of the Abzan. I choose yes."
    )
    assert game["Memnite"].size == (4, 4)


def test_one_card_is_taken_from_each_graveyard(play_real):
    game = play_real(
        "My graveyard: Memnite. Opp's graveyard: Hill Giant. "
        'I cast an instant with "Exile a creature card from each graveyard."'
    )
    assert (game.me.exile, game.opp.exile) == (["Memnite"], ["Hill Giant"])


def test_the_greatest_among_theirs_is_one_of_theirs(play_real):
    game = play_real(
        "I control Craw Wurm. Opp controls Hill Giant. I cast an instant with "
        '"Each opponent chooses a creature with the greatest power among creatures they control. '
        'Exile those creatures."'
    )
    assert len(game.outcomes) == 1 and "Craw Wurm" in game and "Hill Giant" not in game


def test_an_aura_that_left_earlier_was_not_on_it_when_it_died(play_real):
    board = (
        'I control an enchantment with "Whenever a creature dies, if it was enchanted, you gain 3 life." '
        "and Hill Giant. "
        "I cast Holy Strength on Hill Giant. It resolves. "
    )
    murder = "Opp casts Murder on Hill Giant."
    assert play_real(board + murder).me.life == 23
    assert play_real(board + "Opp casts Disenchant on Holy Strength. It resolves. " + murder).me.life == 20


def test_no_outcome_goes_over_a_total(play_real):
    game = play_real(
        "My graveyard: Grizzly Bears, Hill Giant. I cast an instant with "
        '"Return up to two creature cards with total mana value 4 or less from your graveyard to the battlefield."'
    )
    assert max(len(outcome.all()) for outcome in game.outcomes) == 1


def test_a_target_does_not_become_a_copy_of_itself(play_real):
    game = play_real("I control Memnite. Opp controls Craw Wurm. I cast Cytoshape on Memnite. I choose Craw Wurm.")
    assert [one.size for one in game.all()] == [(6, 4), (6, 4)]


def test_that_land_is_not_a_nonland_card(play_real):
    game = play_real("I control Emeria Shepherd. My graveyard: Hill Giant. I play Plains.")
    assert "Hill Giant" in game


def test_another_card_is_not_the_one_that_died(play_real):
    game = play_real("I control Myr Retriever. I cast Shatter on Myr Retriever.")
    assert game.me.hand == []


def test_each_other_card_leaves_out_the_one_just_exiled(play_real):
    assert "Grizzly Bears" not in play_real("Opp controls Grizzly Bears. I cast Mysterious Limousine.")


def test_lesser_than_the_spell_and_not_than_the_revealed_card(play_real):
    game = play_real("I control Rashmi, Eternities Crafter. My library: Grizzly Bears. I cast Hill Giant.")
    assert "Grizzly Bears" in game


def test_a_copy_lasts_while_the_equipment_is_on_the_copier(play_real):
    game = play_real("I control Serra Angel. I cast Blade of Shared Souls.")
    assert len(game.all("Serra Angel")) == 2


def test_another_creature_is_other_than_the_one_compared(play_real):
    assert len(play_real("I control Guardian Project. I cast Grizzly Bears.").me.hand) == 1
    assert play_real("I control Guardian Project and Grizzly Bears. I cast Grizzly Bears.").me.hand == []


def test_cards_with_the_name_of_another_in_hand(play_real):
    game = play_real("Opp's hand: Opt, Opt, Shock. I cast Hint of Insanity on Opp.")
    assert game.opp.hand == ["Shock"]


def test_that_opponent_is_not_the_player_who_acts(play_real):
    game = play_real("I control Gonti, Night Minister. Opp's library: Shock. I attack with Gonti.")
    assert game.opp.exile == ["Shock"]


def test_other_creatures_are_not_the_tokens_that_a_spell_made(play_real):
    game = play_real("Opp controls Grizzly Bears. I cast Martial Coup with X=5.")
    assert len(game.all()) == 5 and game.opp.graveyard == ["Grizzly Bears"]


def test_other_creatures_are_not_the_group_just_named(play_real):
    game = play_real("I control Walking Corpse and Grizzly Bears. I cast In Oketra's Name.")
    assert (game["Walking Corpse"].size, game["Grizzly Bears"].size) == ((4, 3), (3, 3))


def test_counters_on_them_are_each_ones_own(play_real):
    game = play_real(
        "I control Toxrill, the Corrosive. Opp controls Hill Giant with a slime counter and Grizzly Bears."
    )
    assert (game["Hill Giant"].size, game["Grizzly Bears"].size) == ((2, 2), (2, 2))


def test_cards_may_be_cast_for_as_long_as_they_remain_exiled(play_real):
    game = play_real("Opp's graveyard: Grizzly Bears. I cast Shadow of the Enemy on Opp. Can I cast Grizzly Bears?")
    assert game.answers == [True]


def test_other_creatures_on_an_aura_are_not_the_enchanted_one(play_real):
    game = play_real("I control Grizzly Bears and Hill Giant. I cast Vampirism on Grizzly Bears.")
    assert (game["Grizzly Bears"].size, game["Hill Giant"].size) == ((3, 3), (2, 2))


def test_an_x_in_a_targets_description_is_worked_out_again_on_resolution(play_real):
    start = "Opp casts Opt. In response I cast Spellstutter Sprite. It resolves."
    assert not play_real(start).opp.hand
    assert len(play_real(f"{start} In response Opp casts Shock on Spellstutter Sprite.").opp.hand) == 1
