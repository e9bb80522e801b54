"""Questions about a result: how they are read, and what the verdict says."""

import pytest

from rulings import guidance, judge
from rulings.scenario.reader import read_scenario

BEARS_DIE = "I control Grizzly Bears. Opp casts Murder on it."
WARDEN = "I control Soul Warden. Opp casts Memnite."
ARTIST = "I control Blood Artist and Memnite. Opp Shocks Memnite."
TRAVELER = 'I control a 1/1 with "When this creature dies, create a 1/1 white Spirit creature token.". Opp Shocks it.'
TRAMPLE = "I attack with a 5/5 with trample. Opp blocks with a 2/2."


@pytest.mark.parametrize(
    ("board", "wordings", "read_as"),
    [
        (
            BEARS_DIE,
            [
                "Does it die?", "is it dead", "Won't it die anyway?", "Is it going to die?", "dead or not", "It dies?",
                "it dies right", "Does it get destroyed or not?", "Does it die right away?", "does she die",
                "shouldn't it just blow up?", "Does it die, or does it survive?",
            ],
            "Does Grizzly Bears die?",
        ),
        (
            WARDEN,
            ["Do I gain life?", "do I get to gain any life too", "I gain life, right?", "Still gain life?"],
            "Do you gain any life?",
        ),
        (WARDEN, ["Does it trigger?", "why doesn't it go off", "will it trigger at all"], "Does Soul Warden trigger?"),
        (ARTIST, ["What do I go to?", "what's my life total after", "where am I at"], "What is your life total?"),
        (ARTIST, ["How much do I gain?", "how much life do i gain in total, 1 or 2?"], "How much life do you gain?"),
        (TRAVELER, ["Do I get a Spirit?", "Still get the spirit?"], "Do you get any Spirits?"),
        (TRAMPLE, ["how much tramples over", "What's the most that goes through?"], "How much damage goes through?"),
        (TRAMPLE, ["Who dies?", "which ones die", "trade?"], "What dies?"),
        ("My hand: Shock.", ["what does it cost", "What do I pay?", "how much?"], "Shock cost?"),
    ],
)  # fmt: skip
def test_wordings_of_one_question(play, board, wordings, read_as):
    for words in wordings:
        assert play(f"{board} {words}").ruling["read_as"][-1].endswith(read_as), words


@pytest.mark.parametrize(
    "scenario",
    [
        "I control Blood Artist and Memnite. Memnite dies.",
        "I control Blood Artist and Memnite. What if Memnite dies?",
        "I control Blood Artist and Memnite. Does the Artist trigger when Memnite dies?",
    ],
)
def test_an_event_is_not_taken_for_a_question(play, scenario):
    assert "Memnite" not in play(scenario)


def test_a_question_is_not_taken_for_an_event(play):
    played = play("I control Serra Angel. Opp Shocks it. It dies?")
    assert "Serra Angel" in played
    assert played.answers == [False]


@pytest.mark.parametrize(
    ("scenario", "answers", "says"),
    [
        (BEARS_DIE + " Does it survive?", [False], "destroyed by Murder"),
        (BEARS_DIE + " Does it go to my hand or to the graveyard?", [False], "destroyed"),
        (BEARS_DIE + " Do I get it back?", [False], "destroyed"),
        (ARTIST + " Does the Artist drain them?", [True], "Opp loses 1 life from Blood Artist"),
        (ARTIST + " Do I gain life and draw a card?", [True, False], "You draw no cards"),
        (TRAVELER + " Who gets the Spirit?", [None], "You get 1 Spirit token"),
        (TRAVELER + " Do I get a Zombie?", [False], "You get 1 Spirit token"),
        (TRAVELER + " How many creatures do I end up with?", [None], "You end up with 1"),
        ("Opp has a 2/2 with ward {3}. I Shock it. How much do I have to pay?", [None], "asks you for {3}"),
        ("I have a 1/1 token. Opp casts Path to Exile on it. Is it exiled?", [True], "ceases to exist"),
        ("I cast Opt. Do I scry?", [True], "You scry"),
        ("I cast Divination. Do I scry?", [False], "You don't scry"),
        ("I attack with a 2/2 with infect. Do they get poison?", [True], "2 poison counters"),
        ("I control a 2/2 with persist. Opp Shocks it. She comes back?", [True], "because of persist"),
        ("Opp has a 2/2 with ward {2}. I Shock it and don't pay. Does it die?", [False], "ward cost isn't paid"),
        ("Opp has a 2/2 with protection from red. I cast Pyroclasm. Does it die?", [False], "by protection"),
        ("Opp has Darksteel Myr. I cast Wrath of God. Does it survive?", [True], "it has indestructible"),
        ("Opp has Darksteel Myr. I cast Disfigure on it. Does indestructible stop it?", [False], "only stops"),
        ("Opp has a 1/1 with hexproof. I cast Pyroclasm. Does hexproof save it?", [False], "only stops"),
        ("Opp has Torpor Orb. I cast Thragtusk. Do I gain 5?", [False], "because of Torpor Orb"),
        ("I have Rest in Peace. " + ARTIST + " Do I gain life?", [False], "which isn't dying"),
        ("I cast Wrath of God. Does their 3/3 die?", [True], "Opp's 3/3 is destroyed"),
        ("I cast Giant Growth on my 5/5. How big is it?", [None], "Your 5/5 is an 8/8"),
        ("I control Glorious Anthem and Memnite. Does it get the bonus?", [True], "because of Glorious Anthem"),
        ("Opp has Glorious Anthem. I have Memnite. Does it get the bonus?", [False], "doesn't apply"),
        ("I have Soul Warden and cast Memnite. What resolves first?", [None], "Memnite resolves first, then Soul"),
        ("I have a 1/1 and a 3/3. I cast Pyroclasm. Who's left?", [None], "You are left with the 3/3"),
        ("I cast Act of Treason on their 4/4. Do they get it back?", [True], "Opp controls"),
        ("I cast Divination with Soul Warden out. Do I draw off Soul Warden?", [False], "no cards from Soul Warden"),
        ("I cast Memnite. Do I gain life off Soul Warden?", [True], "1 life from Soul Warden"),
    ],
)
def test_the_answer_and_its_reason(play, scenario, answers, says):
    played = play(scenario)
    assert played.answers == answers
    assert says in played.verdict


@pytest.mark.parametrize(
    ("scenario", "read_as"),
    [
        ("I cast Pyroclasm with Guttersnipe and Memnite out. Does it trigger?", "Does Guttersnipe trigger?"),
        ("I have Memnite and Serra Angel. Opp casts Wrath of God. Do they survive?", "Serra Angel survive?"),
        ("Opp is at 2 life and has two 1/1s. I Shock opp. Do they survive?", "Does Opp survive?"),
        ("Opp has Jace Beleren. I Shock it. How much loyalty does he have?", "does Jace Beleren have?"),
        ("I attack with a 3/3 and I have Glorious Anthem and Memnite. How hard does it hit?", "3/3 deal?"),
        ("I have Glorious Anthem and three 1/1s. Opp has a 2/2. How big are mine?", "3× 1/1?"),
        ("I have a 1/1 with persist and a 4/4. I cast Pyroclasm. Does it come back?", "1/1 with persist return?"),
        ("I cast Clone copying their Serra Angel. How big is it?", "What is Clone?"),
    ],
)
def test_a_pronoun_means_what_the_question_can_be_about(play, scenario, read_as):
    assert play(scenario).ruling["read_as"][-1].endswith(read_as)


def test_the_other_meaning_is_answered_too_if_it_differs(play):
    assert "(If you meant your 3/3: no.)" in play("I attack with a 3/3. Opp blocks with a 1/1. Does it die?").verdict


def test_a_tail_with_news_is_not_dropped(starter_library):
    ruling = judge.rule(BEARS_DIE + " Does it die even with indestructible?", starter_library)
    assert ruling["status"] == "error"
    assert "indestructible" in ruling["verdict"]


def test_a_choice_that_nobody_would_make_stays_out_of_the_verdict(play):
    played = play(ARTIST + " Does Opp lose life?")
    assert [outcome.answers for outcome in played.outcomes] == [[True], [False]]
    assert "But if" not in played.verdict


def test_a_choice_that_a_player_might_make_is_in_the_verdict(play):
    assert "But if you choose" in play("Opp has a 2/2 with ward {2}. I Shock it. Does it die?").verdict


def test_an_effect_that_asks_for_more_than_is_listed_says_so(play):
    edict = 'an instant with "Target player sacrifices three creatures."'
    game = play(f"Opp has Memnite. I cast {edict} on Opp. How many do they sacrifice?")
    assert "sacrifice 3 permanents" in game.verdict


def test_a_legal_action_that_comes_to_nothing_says_so(play):
    assert "there is a catch" in play("Can I cast Murder on their Darksteel Myr?").verdict


def test_a_long_summary_says_what_it_leaves_out(play):
    verdict = play("I have a 1/1, a 2/1, a 3/1, a 4/1, a 5/1 and a 6/1. I cast Pyroclasm.").verdict
    assert verdict.endswith("There are 2 more changes.")


@pytest.mark.parametrize(
    ("scenario", "has_one"), [("Do tokens go to the graveyard?", False), ("What is Tundra?", True)]
)
def test_whether_there_is_a_board(starter_library, scenario, has_one):
    assert guidance.has_a_board(read_scenario(scenario, starter_library).script) == has_one


@pytest.mark.parametrize(
    ("question", "rules"),
    [
        ("How does trample work with deathtouch?", ["702.19", "702.2c"]),
        ("Does indestructible stop sacrifice?", ["702.12b", "701.21a"]),
        ("Can I activate abilities with summoning sickness?", ["302.6"]),
    ],
)
def test_a_question_with_no_board_gets_the_rules_of_its_terms(full_library, question, rules):
    hint = guidance.question_without_a_board(question, full_library)["error"]["hint"]
    assert [rule for rule in rules if rule not in hint] == []


@pytest.mark.parametrize(
    "scenario",
    ["I control Grizzly Bears. I activate Grizzly Bears. Does it die?", "I cast Opt. Does the Elk die?"],
)
def test_a_scenario_that_makes_no_sense_gets_no_yes_or_no(starter_library, scenario):
    verdict = judge.rule(scenario, starter_library)["verdict"]
    assert verdict.startswith("I may have misread this.")
    assert "No." not in verdict


def test_a_keyword_that_kills_is_asked_of_the_other_side(play):
    played = play("I block a 4/4 with my 0/5 with deathtouch. Does deathtouch kill it?")
    assert played.answers == [False]
    assert "4/4" in played.ruling["read_as"][-1]


def test_an_endless_loop_is_a_draw_and_nothing_more(play_real):
    verdict = play_real("I control Marauding Raptor. I cast Polyraptor.").verdict
    assert verdict == "The game is in a loop of mandatory actions that nobody can stop, so it is a draw."


def test_a_choice_that_only_a_later_target_allows_is_not_called_illegal(play_real):
    board = "I control Bear Cub and Goblin Piker. Opp controls Indomitable Ancients."
    played = play_real(f"{board} I choose no more. I choose Bear Cub. I cast Graceful Takedown.")
    assert "can't target" not in played.verdict
