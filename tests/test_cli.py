"""The `stacktrace` command."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest
from click.testing import CliRunner

import cli
from cli import main
from rulings.settings import BadSettings, Settings, load_settings

SCENARIO = (
    "I control Man-o'-War.\nOpp casts Lightning Bolt on it; in response I cast Giant Growth on it.\n\nDoes "
    "it survive?\n"
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = {"STACKTRACE_HOME": str(tmp_path / "home"), "STACKTRACE_AUTO_SYNC": "false", "DISCORD_TOKEN": None}
    return lambda *arguments, env=None, **more: CliRunner().invoke(
        main, arguments, env=environment | (env or {}), catch_exceptions=False, **more
    )


def test_the_verdict_comes_first_and_passes_are_folded(run):
    short, full = run("rule", SCENARIO), run("rule", "--full", SCENARIO)
    assert short.exit_code == 0 and short.stdout.startswith("Yes. Man-o'-War survives as a 5/5 with 3 damage.")
    assert "Opp passes priority" in full.stdout and "Opp passes priority" not in short.stdout
    assert "starter cards" in short.stdout
    assert "\x1b[32m" in run("rule", SCENARIO, color=True).stdout


@pytest.mark.parametrize(
    "saved",
    [
        SCENARIO.encode("utf-8-sig"),
        SCENARIO.replace("\n", "\r\n").encode(),
        SCENARIO.replace("\n", "\r").encode(),
        SCENARIO.encode("utf-16"),
        SCENARIO.replace("'", "’").replace(" ", "\u00a0").encode(),
        SCENARIO.replace("'", "’").encode("cp1252"),
        SCENARIO.replace("Growth", "Grówth").encode(),
        f"```\n{SCENARIO}```".encode(),
    ],
)
def test_a_file_as_people_save_it(run, saved):
    Path("scenario.txt").write_bytes(saved)
    clean = json.loads(run("rule", "--json", SCENARIO).stdout)
    assert json.loads(run("rule", "--json", "-f", "scenario.txt").stdout) == clean
    assert json.loads(run("rule", "--json", input=saved).stdout) == clean


def test_unreadable_input_exits_2_and_points_at_the_words(run):
    result = run("rule", "I cast Shock sideways at opp")
    assert result.exit_code == 2 and "“sideways" in result.stderr and "Traceback" not in result.output


def test_batch_goes_on_after_a_bad_line(run):
    lines = [
        '{"id": 1, "scenario": "I cast Opt"}',
        "not json",
        "",
        '{"id": "b", "scenario": 5}',
        '{"id": "c", "scenario": "zzz zzz"}',
        '{"id": "d", "scenario": "I cast Fog"}',
    ]
    results = map(json.loads, run("batch", input="\n".join(lines)).stdout.splitlines())
    assert [(one["id"], one["status"]) for one in results] == [
        (1, "ruled"),
        (None, "error"),
        ("b", "error"),
        ("c", "error"),
        ("d", "ruled"),
    ]


def test_coverage(run):
    assert {"name": "Fire // Ice", "supported": True, "unread": []} in map(
        json.loads, run("coverage", "--json").stdout.splitlines()
    )
    assert "(100.0%)" in run("coverage").stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_of_cards_as_people_save_it(run, encoding):
    Path("cards.txt").write_bytes("Opt\r\n\r\n Shock\u00a0\r\nMan-o’-War\r\nNo Such Card\r\n".encode(encoding))
    result = run("coverage", "--only", "cards.txt")
    assert result.stdout.startswith("3 of 3 cards") and "“No Such Card”" in result.stderr


def test_a_file_that_is_not_text(run):
    Path(".env").write_bytes(b"\x81\x8d\x00\xff\x90" * 9)
    assert ".env isn't text" in run("rule", SCENARIO).stderr
    Path(".env").rename("scenario.bin")
    assert json.loads(run("rule", "--json", "-f", "scenario.bin").stdout)["status"] == "error"
    assert "isn't text" in run("rule", "-f", "scenario.bin", SCENARIO).stderr


def test_look_ups(run):
    assert "[2] −1: Target player draws a card." in run("card", "jace", "beleren").stdout
    assert "Did you mean: Lightning Bolt" in run("card", "Lightnin Blot").stderr
    assert run("rules", "704.5g").stdout.startswith("704.5g")
    assert "Blood Moon" in run("examples").stdout and "No. Forest is" in run("examples", "urborg").stdout
    assert "Your question" in run("help").stdout


def test_the_first_run_without_a_network_falls_back_on_the_starter_cards(run):
    offline = {"STACKTRACE_AUTO_SYNC": "true", "STACKTRACE_SCRYFALL_URL": "http://127.0.0.1:1/"}
    first, second = run("rule", SCENARIO, env=offline), run("rule", SCENARIO, env=offline)
    assert first.exit_code == 0 and "Going on with the starter cards" in first.stderr
    assert (second.stdout, second.stderr) == (first.stdout, "")


def test_a_folder_that_cannot_be_written_still_gives_a_ruling(run):
    Path("file").touch()
    result = run("rule", SCENARIO, env={"STACKTRACE_HOME": "file/home"})
    assert result.exit_code == 0 and "without the cache" in result.stderr


def test_a_data_folder_that_cannot_be_looked_into(run):
    result = run("rule", SCENARIO, env={"STACKTRACE_HOME": "x" * 300})
    assert result.exit_code == 1 and "too long" in result.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_output_to_a_full_disk():
    with open("/dev/full", "w") as full:
        ended = subprocess.run([sys.executable, cli.__file__, "help"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert ended.returncode and "No space left" in ended.stderr and "Traceback" not in ended.stderr


def test_output_in_a_code_page_that_lacks_a_sign(tmp_path):
    environment = {"STACKTRACE_HOME": str(tmp_path), "STACKTRACE_AUTO_SYNC": "false"}
    result = CliRunner("cp1252").invoke(main, ["card", "Jace Beleren"], env=environment, catch_exceptions=False)
    assert "?1: Target player draws a card." in result.stdout


def test_backup(run):
    assert "no history" in run("backup", "copy.sqlite").stderr
    run("rule", SCENARIO)
    assert run("backup", "copy.sqlite").exit_code == 0 and Path("copy.sqlite").read_bytes().startswith(b"SQLite")
    assert "exists already" in run("backup", "copy.sqlite").stderr


def test_a_missing_token_says_how_to_get_one(run):
    result = run("bot")
    assert result.exit_code == 1 and "discord.com/developers" in result.output


def test_a_bad_setting_is_named(run):
    assert "STACKTRACE_WORKERS" in run("rule", SCENARIO, env={"STACKTRACE_WORKERS": "many"}).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_dot_env_as_people_save_it(tmp_path, monkeypatch, encoding):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    (tmp_path / ".env").write_bytes(
        (
            "DISCORD_TOKEN = “abc.def”\u00a0\r\n\r\nexport "
            "STACKTRACE_JUDGE_ROLE='Head\u00a0Jüge'\r\nSTACKTRACE_WORKERS=3\u00a0\r\nSTACKTRACE_LOG_LEVEL=debug\r\n"
        ).encode(encoding)
    )
    monkeypatch.chdir(tmp_path)
    settings = load_settings()
    assert (settings.discord_token, settings.judge_role) == ("abc.def", "Head Jüge")
    assert (settings.workers, settings.log_level) == (3, "DEBUG")


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [("AUTO_SYNC", "No", False), ("CACHE_SIZE", "1_000", 1000), ("GRACE_DAYS", "0", 0), ("WORKERS", "", 2),
     ("SECONDS_A_RULING", "0.5", 0.5), ("SHARD_IDS", "[0, 1]", [0, 1]), ("HOME", "~/x", Path.home() / "x")],
)  # fmt: skip
def test_a_setting_is_read_as_its_type(tmp_path, monkeypatch, name, text, value):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("stacktrace_shard_count=2\nSTACKTRACE_CACHE_SIZE=overridden\nDISCORD_TOKEN=secret")
    monkeypatch.setenv("STACKTRACE_CACHE_SIZE", "5")
    monkeypatch.setenv(f"STACKTRACE_{name}", text)
    assert getattr(load_settings(), name.lower()) == value and "secret" not in repr(load_settings())


@pytest.mark.parametrize(
    ("name", "text"),
    [("AUTO_SYNC", "maybe"), ("WORKERS", "0"), ("WORKERS", "1.5"), ("WORKERS", "inf"), ("WORKER_MEGABYTES", "255"),
     ("SECONDS_A_RULING", "nan"), ("SHARD_IDS", "0, 1"), ("SHARD_IDS", "3"), ("SHARD_IDS", "[-1]"),
     ("SHARD_IDS", "[0]"), ("LOG_LEVEL", "loud"), ("SECONDS_A_RULING", "inf"), ("HOME", "~nobody-at-all/data")],
)  # fmt: skip
def test_a_setting_out_of_range_is_refused(tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(f"STACKTRACE_{name}", text)
    with pytest.raises(BadSettings, match=f"STACKTRACE_{name}"):
        load_settings()


def test_every_setting_is_explained():
    example = (Path(__file__).parent.parent / ".env.example").read_text(encoding="utf-8")
    named = {
        name.lower().removeprefix("stacktrace_") for name in re.findall(r"^(?:# )?([A-Z_]+)=", example, re.MULTILINE)
    }
    assert named == {one.name for one in fields(Settings)}
