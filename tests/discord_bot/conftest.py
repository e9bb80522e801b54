from types import SimpleNamespace

import pytest
import simcord

from cogs.client import StackTrace
from cogs.services import Refused
from rulings.settings import Settings


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path, auto_sync=False, workers=1, rulings_a_minute=8, seconds_a_ruling=30)


@pytest.fixture
async def table(settings):
    """Two servers. Ann is in both, and is a judge in the first."""
    env = simcord.Env(StackTrace(settings), settle_timeout=60, shard_count=1)
    await env.start()
    home, away = env.create_guild("Home"), env.create_guild("Away")
    ann = env.create_user("ann")
    yield SimpleNamespace(
        env=env,
        home=home,
        channel=home.create_text_channel("rules"),
        away_channel=away.create_text_channel("rules"),
        ann=home.add_member(ann, roles=[home.create_role("Judge")]),
        ben=home.add_member(env.create_user("ben")),
        ann_away=away.add_member(ann),
        ann_alone=ann,
    )
    await env.shutdown()
    assert [error for error in env.errors if not isinstance(getattr(error, "original", error), Refused)] == []
