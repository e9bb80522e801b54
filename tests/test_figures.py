"""Floors under the figures in `docs/figures.md`. They need the real data, and take a few minutes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.abilities import node
from engine.oracle.compiler import compile_card, unread_texts
from tests.engine.test_dispatch import kinds_without_a_meaning
from tools.mutate import survivors
from tools.sweep import crashes

pytestmark = pytest.mark.slow


def test_coverage_has_not_fallen_and_every_node_has_a_meaning(shared, full_library):
    supported, kinds = set(), set()
    for record in full_library.records():
        card = compile_card(record.printed)
        kinds.update(
            type(part) for face in card.faces for ability in face.abilities for part in node.walk(ability, stop=())
        )
        if not unread_texts(card):
            supported.add(record.printed.name)
    assert kinds_without_a_meaning(kinds) == set()
    for listing, floor in (("most-played.txt", 99.3), ("legal-cards.txt", 95.6)):
        names = (shared / "data" / listing).read_text(encoding="utf-8").splitlines()
        assert 100 * len(supported.intersection(names)) / len(names) >= floor


@pytest.mark.parametrize(
    ("cases", "options"),
    [
        ("core", "--right 100"),
        ("questions", "--right 90 --wrong 0"),
        ("xmage", "--right 88 --wrong 2 --only ^[A-H]"),
        ("xmage", "--right 88 --wrong 2 --only ^[^A-H]"),
    ],
)
def test_the_score_has_not_fallen(shared, full_home, cases, options):
    command = [
        sys.executable,
        shared / "check_cases.py",
        shared / f"cases/{cases}.jsonl",
        "--command",
        f"{sys.executable} -m cli",
        *options.split(),
    ]
    environment = {**os.environ, "STACKTRACE_HOME": str(full_home)}
    scored = subprocess.run(command, env=environment, cwd=Path(__file__).parent.parent, capture_output=True, text=True)
    assert scored.returncode == 0, scored.stdout[-2000:]


def test_a_sample_of_supported_cards_plays_without_a_crash(full_library):
    assert [found for found in crashes(full_library, 150) if found[1]] == []


def test_a_sample_of_mutants_is_noticed(full_library):
    results = list(survivors(full_library, 300))
    assert len(results) > 500 and [one for one in results if one] == []
