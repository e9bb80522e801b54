import os
from pathlib import Path

import pytest

from rulings.reference.library import Library
from rulings.reference.sync import Sources, install
from tests.playing import ruled

SHARED = Path(__file__).parent.parent.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    if not SHARED.exists():
        pytest.skip("the real card data (../shared) is absent")
    return SHARED


@pytest.fixture(scope="session")
def full_home(request, tmp_path_factory):
    """A data folder with every real card. STACKTRACE_TEST_HOME may name one that is synced already."""
    if synced := os.environ.get("STACKTRACE_TEST_HOME"):
        return Path(synced)
    data, home = request.getfixturevalue("shared") / "data", tmp_path_factory.mktemp("full")
    install(home, Sources(data / "oracle-cards.jsonl.gz", data / "rulings.jsonl.gz", data / "MagicCompRules.txt"))
    return home


@pytest.fixture(scope="session")
def full_library(full_home):
    return Library(full_home)


@pytest.fixture(scope="session")
def starter_library():
    return Library()


@pytest.fixture
def play(starter_library):
    """Rules on a scenario with the starter cards and stand-ins."""
    return lambda scenario, **expected: ruled(scenario, starter_library, **expected)


@pytest.fixture
def play_real(full_library):
    """Rules on a scenario with every real card."""
    return lambda scenario, **expected: ruled(scenario, full_library, **expected)
