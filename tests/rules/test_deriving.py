"""A board made from the last one is the board that the layers give, and the work of a game is bounded."""

import pytest

import engine.setup
from engine.game import limits
from engine.game.board import Board
from engine.rules.deriving import derive
from rulings import judge
from rulings.reference.examples import examples

BOARDS = [
    "I control 2 Glorious Anthem and 3 Doomed Traveler. Opp casts Wrath of God.",
    "I control Lord of Atlantis, Glorious Anthem and Memnite (equipped with Bonesplitter). I cast Lord of Atlantis. "
    "I cast Raise the Alarm. Opp casts Lightning Bolt on Memnite.",
    "I control Glorious Anthem. Opp controls Memnite and Glorious Anthem. I cast Control Magic on Memnite. "
    "I cast Ornithopter. Opp casts Raise the Alarm.",
    "I control Humility and Glorious Anthem. I cast Lord of Atlantis. I cast Doomed Traveler. I cast Opalescence.",
    "I control Urborg, Tomb of Yawgmoth. I play Forest. I cast Blood Moon. I cast Memnite.",
    "I control Opalescence. I cast Glorious Anthem. I cast Memnite. I cast Overrun. I cast Ornithopter.",
]


def checking(differences):
    def derive_both_ways(game, board):
        derive(game, board)
        kept, work, afresh = game.state.derived, game.work, Board()
        game.state.derived, game._board = None, afresh
        derive(game, afresh)
        game.state.derived, game.work, game._board = kept, work, board
        differences.append([name for name, part in vars(board).items() if part != getattr(afresh, name)])

    return derive_both_ways


@pytest.mark.parametrize("scenario", [*BOARDS, *examples().values()])
def test_every_board_is_as_if_derived_afresh(monkeypatch, starter_library, scenario):
    differences = []
    monkeypatch.setattr(engine.setup, "derive", checking(differences))
    assert judge.rule(scenario, starter_library)["status"] == "ruled"
    assert differences and not any(differences)


@pytest.mark.parametrize(
    "scenario",
    [
        "My graveyard: Craw Wurm. I cast Animate Dead on Craw Wurm.",
        "I control Rune of Might (attached to Bonesplitter), Bonesplitter and Glorious Anthem. I cast Memnite.",
        "I control Dionus, Elvish Archdruid and Glorious Anthem. I cast Llanowar Elves.",
        "I control Tarmogoyf and Psychosis Crawler. My hand: Opt, Shock. I cast Opt. I cast Shock on Opp.",
        "I control Bloodghast and Orcish Oriflamme. Opp is at 12. I cast Shock on Opp. I attack with Bloodghast.",
        "I control Sedge Sliver and Swamp. I cast Metallic Sliver.",
        "I control Coat of Arms and Intangible Virtue. I cast Raise the Alarm. I cast Elite Vanguard.",
        "I control Purphoros, God of the Forge. I cast Goblin Chainwhirler. I cast Shock on Opp. I cast Goblin King.",
        "I control Llanowar Elves. I cast Vanquisher's Banner. I choose Elf. I cast Elvish Mystic.",
    ],
)
def test_so_it_is_with_hosts_and_granted_abilities(monkeypatch, play_real, scenario):
    differences = []
    monkeypatch.setattr(engine.setup, "derive", checking(differences))
    play_real(scenario)
    assert differences and not any(differences)


def test_a_big_tribal_board_is_within_the_limit_of_work(play_real):
    game = play_real(
        "I control Krenko, Mob Boss, 100 Goblin tokens, Impact Tremors, Coat of Arms and Purphoros, God of the Forge. "
        "Opp is at 400. I activate Krenko."
    )
    assert game.opp.life == 400 - 3 * 101
    assert {token.size for token in game.all("Goblin Token")[-101:]} == {(202, 202)}


def test_each_creature_of_a_wipe_triggers_once(play):
    game = play("I control 2 Glorious Anthem and 60 Doomed Traveler. Opp casts Wrath of God.")
    assert [token.size for token in game.all("Spirit Token")] == [(3, 3)] * 60
    deepest = max((step["stack"] for step in game.outcome["trace"]), key=lambda stack: (len(stack), stack))
    assert len(deepest) == 51 and deepest[-1] == "Doomed Traveler's trigger"
    assert ["10 more"] in [step["stack"][:1] for step in game.outcome["trace"]]


def test_a_game_past_the_limit_of_work_is_refused(monkeypatch, starter_library):
    monkeypatch.setattr(limits, "WORK", 20_000)
    assert judge.rule("I cast Memnite.", starter_library)["status"] == "ruled"
    ruling = judge.rule("I control 60 Doomed Traveler. Opp casts Wrath of God.", starter_library)
    assert ruling["status"] == "error" and "more steps" in ruling["verdict"]
