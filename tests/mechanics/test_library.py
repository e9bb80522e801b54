"""Looking through, searching and arranging libraries."""


def test_collected_company_takes_two_cheap_creatures_and_buries_the_rest(play_real):
    game = play_real(
        "My library: Grizzly Bears, Serra Angel, Llanowar Elves, Forest, Island, Swamp, Shock.\n"
        "I cast Collected Company. Then I cast Opt."
    )
    assert "Grizzly Bears" in game and "Llanowar Elves" in game and "Serra Angel" not in game
    assert game.me.hand == ["Shock"]


def test_ponder_keeps_the_order_unless_told(play_real):
    board = "My library: Forest, Island, Swamp.\nI cast Ponder.\n"
    assert play_real(board + "I choose no.").me.hand == ["Forest"]
    assert play_real(board + "I choose Forest and Swamp and Island. I choose no.").me.hand == ["Island"]


def test_scry_orders_what_stays_on_top(play_real):
    game = play_real("My library: Forest, Island, Swamp.\nI cast Preordain. I choose no more. I choose Forest.")
    assert game.me.hand == ["Island"]


def test_cultivate_with_one_land_puts_it_onto_the_battlefield(play_real):
    game = play_real("My library: Forest, Shock.\nI cast Cultivate.")
    assert game["Forest"].tapped and game.me.hand == []


def test_cultivate_splits_two_lands(play_real):
    game = play_real("My library: Forest, Island, Shock.\nI cast Cultivate.")
    assert "Forest" in game and game.me.hand == ["Island"]


def test_revealing_until_a_land_mills_the_land_too(play_real):
    game = play_real("Opp's library: Shock, Opt, Forest, Island.\nI cast Balustrade Spy. I choose Opp.")
    assert sorted(game.opp.graveyard) == ["Forest", "Opt", "Shock"]


def test_a_tutored_card_stays_on_top_through_the_shuffle(play_real):
    game = play_real(
        "My library: Forest, Island, Swamp, Shock.\nI cast Mystical Tutor. Then I cast Reach Through Mists."
    )
    assert game.me.hand == ["Shock"]


def test_doomsday_exiles_what_was_not_found(play_real):
    game = play_real(
        "My library: Forest, Island, Swamp, Plains, Mountain, Shock.\nI cast Doomsday.\n"
        "I choose Forest and Island and Swamp and Plains and Mountain."
    )
    assert "Shock" in game.me.exile and "Forest" not in game.me.exile


def test_two_kinds_of_card_are_picked_and_no_more(play_real):
    text = (
        "Look at the top three cards of your library. You may reveal a creature card and/or a land card from among "
        "them and put them into your hand. Put the rest into your graveyard."
    )
    game = play_real(f'My library: Forest, Shock, Grizzly Bears.\nI cast a sorcery with "{text}".')
    assert sorted(game.me.hand) == ["Forest", "Grizzly Bears"]


def test_revealing_until_something_is_found_can_be_optional(play_real):
    text = "You may reveal cards from the top of your library until you reveal a land card. If you do, you gain 1 life."
    assert play_real(f'My library: Shock, Forest.\nI cast a sorcery with "{text}".').me.life == 21


def test_opposition_agent_takes_what_is_found(play_real):
    game = play_real("Opp controls Opposition Agent. My library: Forest.\nI cast Rampant Growth.")
    assert game.me.exile == ["Forest"]


def test_fact_or_fiction(play_real):
    game = play_real(
        "My library: Forest, Island, Swamp, Shock, Opt.\nI cast Fact or Fiction.\n"
        "Opp makes piles Forest and Shock / the rest. I choose the pile with Opt."
    )
    assert sorted(game.me.hand) == ["Island", "Opt", "Swamp"] and {"Forest", "Shock"} <= set(game.me.graveyard)


def test_one_here_and_the_rest_there_is_one_action(play_real):
    game = play_real("My library: Opt, Opt, Opt, Opt, Dryad Militant. I cast Animal Magnetism.")
    assert game.me.graveyard == ["Opt"] * 4 and game.me.exile == ["Animal Magnetism"]


def test_a_player_who_cannot_be_made_to_search_does_not_shuffle_for_a_may(play_real):
    game = play_real("Opp controls Ashiok, Dream Render. My library: Forest. I cast Borderland Ranger.")
    assert game.me.hand == [] and "701.24a" not in game.rules


def test_windfall_draws_the_greatest_number_discarded(play_real):
    game = play_real("My hand: Opt. Opp's hand: Opt, Shock, Forest. I cast Windfall.")
    assert (len(game.me.hand), len(game.opp.hand)) == (3, 3)
