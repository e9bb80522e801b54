"""Syncing, against a server on loopback."""

import gzip
import json
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rulings import judge
from rulings.lookups import look_up_rule
from rulings.problems import Trouble
from rulings.reference.citations import change_warning
from rulings.reference.download import download
from rulings.reference.library import FILE_NAME, Library
from rulings.reference.sync import Sources, SyncError, install

CARD = {
    "name": "Practice Zap", "layout": "normal", "mana_cost": "{R}", "type_line": "Instant", "oracle_id": "z",
    "oracle_text": "Practice Zap deals 7 damage to any target.", "legalities": {"legacy": "legal"},
}  # fmt: skip
RULES = (
    "\ufeffThese rules are effective as of May 5, 2031.\r\n\r\n704. Checks\r\n\r\nGlossary\r\n\r\nCredits\r\n\r\n"
    "704. Checks\r\n\r\n704.5g Made-up words on lethal harm.\r\n"
    "Example: A made-up example.\r\n\r\nGlossary\r\n\r\nZap\r\nA made-up term.\r\n\r\nCredits\r\n"
)


def lines(*objects):
    return gzip.compress("\n".join(map(json.dumps, objects)).encode(), mtime=0)


@pytest.fixture
def server():
    pages, seen = {}, []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.headers)
            page = pages.get(self.path, 404)
            self.send_response(page if isinstance(page, int) else 200)
            self.end_headers()
            self.wfile.write(b"" if isinstance(page, int) else page)

        def log_message(self, *_): ...

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        base = f"http://127.0.0.1:{running.server_port}"
        bulk = [{"type": kind, "jsonl_download_uri": f"{base}/{kind}"} for kind in ("oracle_cards", "rulings")]
        pages |= {
            "/bulk-data": json.dumps({"data": bulk}).encode(),
            "/oracle_cards": lines(CARD, {**CARD, "name": "Odd One", "layout": "not invented yet"}),
            "/rulings": lines({"oracle_id": "z", "published_at": "2031-01-01", "comment": "It zaps."}),
            "/rules": b'<a href="/files/MagicCompRules 20310505.txt">TXT</a>',
            "/files/MagicCompRules%2020310505.txt": RULES.encode(),
        }
        running.pages, running.seen, running.urls = pages, seen, (f"{base}/bulk-data", f"{base}/rules")
        yield running
        running.shutdown()


def test_a_sync_makes_cards_rulings_and_rules_available(server, tmp_path):
    assert download(tmp_path, *server.urls) == {"cards": 2, "rulings": 1, "rules": 2}
    library = Library(tmp_path)
    assert judge.rule("I cast Practice Zap on opp", library)["verdict"] == "Opp goes from 20 to 13 life."
    assert [ruling.text for ruling in library.rulings("Practice Zap")] == ["It zaps."]
    assert (
        look_up_rule("704.5", library)
        == look_up_rule("lethal harms", library)
        == [("704.5g", "Made-up words on lethal harm.\nExample: A made-up example.")]
    )
    assert look_up_rule("zap", library) == [("Zap", "A made-up term.")]
    assert all(headers["User-Agent"].startswith("StackTrace") and headers["Accept"] for headers in server.seen)


def test_an_unknown_layout_is_not_supported(server, tmp_path):
    download(tmp_path, *server.urls)
    assert judge.rule("I cast Odd One on opp", Library(tmp_path))["status"] in ("partial", "unsupported")


def test_a_changed_rule_is_warned_of(server, tmp_path):
    download(tmp_path, *server.urls)
    assert "May 5, 2031" in change_warning(Library(tmp_path))


@pytest.mark.parametrize(
    ("path", "page", "cause"),
    [
        ("/oracle_cards", lines(CARD)[:-12], "cut short"),
        ("/oracle_cards", lines(), "no cards"),
        ("/rulings", b"<html>", "isn't such a file"),
        ("/bulk-data", 429, "Wait 30 seconds"),
        ("/bulk-data", b"{}", "isn't as expected"),
        ("/rules", b"Nothing here", "no link"),
        ("/files/MagicCompRules%2020310505.txt", RULES.partition("Example")[0].encode(), "cut short"),
        ("/files/MagicCompRules%2020310505.txt", RULES.partition("term")[0].encode(), "cut short"),
        ("/rulings", b"", "no rulings"),
    ],
)
def test_a_failed_sync_names_the_cause_and_leaves_the_old_data(server, tmp_path, path, page, cause):
    download(tmp_path, *server.urls)
    before, server.pages[path] = (tmp_path / FILE_NAME).read_bytes(), page
    with pytest.raises(SyncError, match=cause):
        download(tmp_path, *server.urls)
    assert [(one.name, one.read_bytes()) for one in tmp_path.iterdir()] == [(FILE_NAME, before)]


def test_one_local_file_leaves_the_other_data_alone(server, tmp_path):
    download(tmp_path, *server.urls)
    (tmp_path / "cards.gz").write_bytes(lines({**CARD, "name": "Other Zap"}))
    install(tmp_path, Sources(cards=tmp_path / "cards.gz"))
    library = Library(tmp_path)
    assert library.find("Other Zap") and not library.find("Practice Zap") and library.rule("704.5g")


def test_the_cards_are_the_starter_cards_until_cards_are_synced(server, tmp_path):
    (tmp_path / "rules.txt").write_bytes(RULES.encode())
    for _ in range(2):
        install(tmp_path, Sources(rules=tmp_path / "rules.txt"))
        assert Library(tmp_path).is_starter
    download(tmp_path, *server.urls)
    install(tmp_path, Sources(rules=tmp_path / "rules.txt"))
    assert not Library(tmp_path).is_starter


def test_one_damaged_card_is_named_as_damage(server, tmp_path):
    download(tmp_path, *server.urls)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE cards SET faces = '[[' WHERE name = 'Practice Zap'")
    assert "damaged" in judge.rule("I cast Practice Zap on opp.", Library(tmp_path))["verdict"]


def test_damaged_data_is_named_and_a_sync_replaces_it(server, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(Trouble, match="stacktrace sync"):
        Library(tmp_path)
    download(tmp_path, *server.urls)
    assert Library(tmp_path).find("Practice Zap")


def test_data_from_a_newer_release_is_refused_and_a_sync_replaces_it(server, tmp_path):
    download(tmp_path, *server.urls)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(Trouble, match="newer release"):
        Library(tmp_path)
    download(tmp_path, *server.urls)
    assert Library(tmp_path).find("Practice Zap")


def test_data_with_no_format_number_opens(server, tmp_path):
    download(tmp_path, *server.urls)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 0")
    assert Library(tmp_path).find("Practice Zap")


def test_one_local_file_is_not_added_to_data_with_a_damaged_page(server, tmp_path):
    download(tmp_path, *server.urls)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'cards'")
        [(size,)] = database.execute("PRAGMA page_size")
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"?" * size)
    (tmp_path / "rules.txt").write_bytes(RULES.encode())
    with pytest.raises(Trouble, match="damaged"):
        install(tmp_path, Sources(rules=tmp_path / "rules.txt"))


@pytest.mark.parametrize("damaged", [b"", b"not a database" * 100], ids=["empty", "junk"])
def test_one_local_file_is_not_added_to_damaged_data(tmp_path, damaged):
    (tmp_path / FILE_NAME).write_bytes(damaged)
    (tmp_path / "rules.txt").write_bytes(RULES.encode())
    with pytest.raises(Trouble, match="damaged"):
        install(tmp_path, Sources(rules=tmp_path / "rules.txt"))
    assert (tmp_path / FILE_NAME).read_bytes() == damaged


def test_a_write_that_fails_part_way_suggests_a_full_disk(server, tmp_path):
    resource = pytest.importorskip("resource")
    download(tmp_path, *server.urls)
    before, sizes = (tmp_path / FILE_NAME).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8192, sizes[1]))
    try:
        with pytest.raises(SyncError, match=r"disk .* full"):
            download(tmp_path, *server.urls)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, sizes)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_data_in_another_format_is_named_at_the_first_look_up(server, tmp_path):
    download(tmp_path, *server.urls)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("ALTER TABLE names RENAME COLUMN label TO shown")
    with pytest.raises(Trouble, match="another release"):
        Library(tmp_path).find("Practice Zap")


def test_a_folder_that_cannot_be_written(server, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SyncError, match="Can't write"):
        download(tmp_path / "file" / "home", *server.urls)
