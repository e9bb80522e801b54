"""What holds for any cards and any actions."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.abilities.terms import Zone
from engine.game.errors import LimitExceeded
from engine.rules.state_based import CHECKS
from rulings import judge
from rulings.referee.director import Director
from rulings.referee.playing import Play
from rulings.reference.examples import examples
from rulings.reference.library import Library
from rulings.scenario.reader import read_scenario

LIBRARY = Library()
FACES = [record.printed.faces[0] for record in LIBRARY.records()]
PERMANENTS = [face.name for face in FACES if "Instant" not in face.type_line and "Sorcery" not in face.type_line]
seeded = settings(
    max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@st.composite
def scenarios(draw):
    boards = {who: draw(st.lists(st.sampled_from(PERMANENTS), min_size=1, max_size=4)) for who in ("Ann", "Ben")}
    lines = [
        "It is Ann's turn",
        *(f"{who} controls {', '.join(f'[[{name}]]' for name in names)}" for who, names in boards.items()),
    ]
    for _ in range(draw(st.integers(1, 5))):
        who = draw(st.sampled_from(list(boards)))
        own, anyones = draw(st.sampled_from(boards[who])), draw(st.sampled_from(boards["Ann"] + boards["Ben"]))
        card, when = draw(st.sampled_from(FACES)).name, draw(st.sampled_from(["", "", "In response, "]))
        forms = [
            f"plays [[{card}]]",
            f"casts [[{card}]] on [[{anyones}]]",
            f"activates [[{own}]]",
            f"attacks with [[{own}]]",
            f"destroys [[{anyones}]]",
        ]
        lines.append(f"{when}{who} {draw(st.sampled_from(forms))}")
    return "\n".join([*lines, draw(st.sampled_from(["", "End the turn"]))])


def played(text):
    try:
        return Play.of(read_scenario(text, LIBRARY).script, LIBRARY, {})
    except LimitExceeded:
        return None


@seeded
@given(scenarios())
def test_each_card_is_in_exactly_one_zone(text):
    if play := played(text):
        state = play.game.state
        placed = Counter(entity for zone in state.zones.values() for entity in zone)
        assert placed == Counter(state.objects.keys())
        cards = Counter(one.identity for one in state.objects.values() if one.zone is not Zone.OUTSIDE)
        assert set(cards.values()) == {1}
        assert all(
            identity in cards
            for identity, seen in play.start.things.items()
            if seen.thing.zone is not Zone.OUTSIDE and not seen.thing.token
        )
        json.dumps(play.outcome())


@seeded
@given(scenarios())
def test_nothing_is_pending_at_priority_and_a_refusal_changes_nothing(monkeypatch, text):
    act = Director.act

    def checked_act(director, player):
        game, refused = director.game, len(director.refused)
        with game.trying():
            assert [finding for check in CHECKS for finding in check(game)] == []
        assert not game.state.waiting
        before, done = game.state.copy(), len(game.state.log)
        result = act(director, player)
        if len(director.refused) > refused and len(game.state.log) == done:
            assert (game.state.objects, game.state.zones, game.state.players) == (
                before.objects,
                before.zones,
                before.players,
            )
        return result

    with monkeypatch.context() as patched:
        patched.setattr(Director, "act", checked_act)
        played(text)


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
def test_no_text_crashes(text):
    assert judge.rule(text, LIBRARY)["status"] != "crash"


def test_the_result_is_the_same_under_another_hash_seed(tmp_path):
    cases = "\n".join(json.dumps({"id": title, "scenario": text}) for title, text in examples().items())

    def results(seed):
        environment = {**os.environ, "PYTHONHASHSEED": seed, "STACKTRACE_HOME": str(tmp_path)}
        command = [sys.executable, "-m", "cli", "batch"]
        return subprocess.run(
            command,
            input=cases,
            env=environment,
            cwd=Path(__file__).parent.parent,
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    first = results("1")
    assert first == results("2") and first.count('"status": "ruled"') == len(examples())
