"""What holds for any supported cards and any actions."""

import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from engine.abilities.terms import Zone
from engine.game.errors import LimitExceeded, Unsupported
from engine.rules.state_based import CHECKS
from rulings import judge
from rulings.referee.attempts import Attempts
from rulings.referee.director import Director
from rulings.referee.playing import Play
from rulings.reference.examples import examples
from rulings.scenario.reader import read_scenario
from tools.cards import supported_cards

CACHES = ("derived", "working")
seeded = settings(
    max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture(scope="module", params=["starter", "full"])
def cards(request):
    """The starter cards, and a seeded sample of all the supported ones."""
    library = request.getfixturevalue(f"{request.param}_library")
    home = request.getfixturevalue("full_home") if request.param == "full" else None
    faces = [library.card(name).faces[0] for name in supported_cards(library, 300)]
    return SimpleNamespace(library=library, home=home, scenarios=scenarios(faces))


@st.composite
def scenarios(draw, faces):
    permanents = st.lists(st.sampled_from([face.name for face in faces if face.is_permanent]), min_size=1, max_size=4)
    boards = {who: draw(permanents) for who in ("Ann", "Ben")}
    lines = [
        "It is Ann's turn",
        *(f"{who} controls {', '.join(f'[[{name}]]' for name in names)}" for who, names in boards.items()),
        *["Mana is tracked. Ann controls 2 Forest, Island, Mountain, Plains, Swamp"] * draw(st.booleans()),
    ]
    for _ in range(draw(st.integers(1, 5))):
        who = draw(st.sampled_from(list(boards)))
        own, anyones = draw(st.sampled_from(boards[who])), draw(st.sampled_from(boards["Ann"] + boards["Ben"]))
        card, when = draw(st.sampled_from(faces)).name, draw(st.sampled_from(["", "", "In response, "]))
        forms = [
            f"plays [[{card}]]",
            f"casts [[{card}]] on [[{anyones}]]",
            f"activates [[{own}]]",
            f"attacks with [[{own}]]",
            f"blocks [[{anyones}]] with [[{own}]]",
            f"destroys [[{anyones}]]",
        ]
        lines.append(f"{when}{who} {draw(st.sampled_from(forms))}")
    return "\n".join([*lines, draw(st.sampled_from(["", "End the turn"]))])


def play_many(cards, check=lambda play: None):
    @seeded
    @given(cards.scenarios)
    def play_one(text):
        with suppress(LimitExceeded, Unsupported):
            check(Play.of(read_scenario(text, cards.library).script, cards.library, {}))

    play_one()


def test_no_ruling_crashes(cards):
    @settings(seeded, max_examples=40)
    @given(cards.scenarios)
    def rule(text):
        ruling = judge.rule(text, cards.library)
        assert json.loads(json.dumps(ruling))["status"] != "crash"

    rule()


def test_each_card_is_in_exactly_one_zone(cards):
    def check(play):
        state = play.game.state
        placed = Counter(entity for zone in state.zones.values() for entity in zone)
        assert placed == Counter(state.objects.keys())
        assert all(state.objects[entity].zone is zone for (zone, _), held in state.zones.items() for entity in held)
        in_game = Counter(one.identity for one in state.objects.values() if one.zone is not Zone.OUTSIDE)
        assert set(in_game.values()) == {1}
        merged = {state.objects[part].identity for one in state.objects.values() for part in one.merged}
        assert all(
            identity in in_game or identity in merged
            for identity, seen in play.start.things.items()
            if seen.thing.zone is not Zone.OUTSIDE and not seen.thing.token
        )

    play_many(cards, check)


def test_nothing_is_pending_at_priority(cards, monkeypatch):
    act, priorities = Director.act, []

    def checked_act(director, player):
        game = director.game
        with game.trying():
            assert [finding for check in CHECKS for finding in check(game)] == []
        assert not game.state.waiting
        priorities.append(player)
        return act(director, player)

    monkeypatch.setattr(Director, "act", checked_act)
    play_many(cards)
    assert len(priorities) > 200


def test_a_refused_action_leaves_the_game_unchanged(cards, monkeypatch):
    attempt, refusals = Attempts.attempt, []

    def everything(game):
        state = {name: part for name, part in vars(game.state.copy()).items() if name not in CACHES}
        return state, {entity: game.view(entity) for entity in game.state.objects}, len(game.trace)

    def checked_attempt(attempts, *arguments):
        before = everything(attempts.game)
        if reason := attempt(attempts, *arguments):
            refusals.append(reason)
            assert everything(attempts.game) == before
        return reason

    monkeypatch.setattr(Attempts, "attempt", checked_attempt)
    play_many(cards)
    assert len(refusals) > 10


def test_the_result_is_the_same_under_another_hash_seed(cards, tmp_path):
    texts = [] if cards.home else list(examples().values())

    @settings(seeded, max_examples=30, phases=[Phase.generate])
    @given(cards.scenarios)
    def collect(text):
        texts.append(text)

    def results(seed):
        return subprocess.run(
            [sys.executable, "-m", "cli", "batch"],
            input="\n".join(json.dumps({"scenario": text}) for text in texts),
            env={**os.environ, "PYTHONHASHSEED": seed, "STACKTRACE_HOME": str(cards.home or tmp_path)},
            cwd=Path(__file__).parent.parent,
            capture_output=True,
            text=True,
            check=True,
        ).stdout.splitlines()

    collect()
    first = results("1")
    assert first == results("2") and sum('"status": "ruled"' in line for line in first) > len(texts) / 2


WORDS = [
    *" ".join(examples().values()).split(),
    "[[",
    "]]",
    '"',
    "(",
    ")",
    "{X}",
    "\n",
    "0",
    "-1",
    "<@1>",
    "\ue0000\ue001",
    "💥",
]


@settings(seeded, max_examples=300)
@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join)))
def test_no_text_crashes(starter_library, text):
    assert judge.rule(text, starter_library)["status"] != "crash"
