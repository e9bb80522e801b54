"""A worker's time and memory limits."""

import sys
import time
from contextlib import closing

import pytest

from rulings.problems import Trouble
from rulings.reference.library import FILE_NAME
from rulings.settings import Settings
from rulings.workers import WorkerFailed, Workers


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")
async def test_a_worker_outlasts_damaged_data_and_is_replaced_when_it_overruns(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"rubbish" * 999)
    settings = Settings(home=tmp_path, workers=1, seconds_a_ruling=60)
    workers = Workers(settings)
    try:
        with pytest.raises(Trouble, match="stacktrace sync"):
            await workers.simulate("I cast Opt")
        (tmp_path / FILE_NAME).unlink()
        with pytest.raises(WorkerFailed) as failed:
            await workers._run(bytearray, 2 << 30)
        assert "memory" in failed.value.ruling["verdict"]
        settings.seconds_a_ruling = 0.1
        with pytest.raises(WorkerFailed) as failed:
            await workers._run(time.sleep, 600)
        assert "limit of 0.1 seconds" in failed.value.ruling["verdict"]
        settings.seconds_a_ruling = 60
        assert (await workers.simulate("I cast Opt"))["verdict"] == "You draw 1 card."
    finally:
        workers.close()


async def test_a_text_is_read_once_until_the_data_changes(tmp_path):
    with closing(Workers(Settings(home=tmp_path, workers=1, seconds_a_ruling=60))) as workers:
        first = await workers.read("I cast Opt")
        assert await workers.read("I cast Opt") is first
        workers.forget_readings()
        assert await workers.read("I cast Opt") is not first
        (tmp_path / FILE_NAME).write_bytes(b"rubbish" * 999)
        with pytest.raises(Trouble, match="stacktrace sync"):
            await workers.read("I cast Opt")
