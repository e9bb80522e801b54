"""The `stacktrace` command. Each subcommand imports what it needs, so that none pays for another's start-up."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from datetime import timedelta
from io import TextIOWrapper
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NoReturn

import click

from rulings.memory import collect_garbage_rarely

if TYPE_CHECKING:
    from rulings.reference.library import Library
    from rulings.result import Ruling
    from rulings.settings import Settings

_EXIT_CODES = {"error": 2, "crash": 1}
_MOST_BYTES = 1 << 20
_OBJECTS_AT_START = 400_000
"""More than loading the engine makes. None of those is garbage."""
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        from rulings.problems import Trouble

        try:
            return super().invoke(context)
        except Trouble as trouble:
            raise click.ClickException(str(trouble)) from trouble
        except BrokenPipeError:  # Click ends quietly on this, as `| head` needs.
            raise
        except OSError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="mtg-stacktrace")
def main() -> None:
    """Settle Magic: The Gathering rules questions on a real rules engine.

    \b
    stacktrace rule "I control Grizzly Bears. Opp casts Shock on it. Does it die?"
    """
    collect_garbage_rarely()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Windows redirects in a code page that lacks some of a card's signs.


def _settings() -> Settings:
    from rulings.settings import load_settings

    return load_settings()


def _progress(chunks: Iterator[bytes], count: int, label: str) -> AbstractContextManager[Iterable[bytes]]:
    return click.progressbar(chunks, count, f"Downloading {label}", file=sys.stderr)


def _library(settings: Settings, first_run_syncs: bool = False) -> Library:
    from rulings.reference.library import Library

    library = Library(settings.home)
    if first_run_syncs and settings.auto_sync and library.is_starter:
        library.close()
        _sync_for_the_first_time(settings)
        return Library(settings.home)
    return library


def _sync_for_the_first_time(settings: Settings) -> None:
    from rulings.reference.download import download, is_older
    from rulings.reference.sync import SyncError

    tried = settings.home / "last-sync-attempt"
    try:
        if is_older(tried, timedelta(days=1)):
            settings.home.mkdir(parents=True, exist_ok=True)
            tried.touch()
            download(settings.home, settings.scryfall_url, settings.rules_url, _progress)
    except (SyncError, OSError) as error:
        click.echo(f"{error}\nGoing on with the starter cards.\n", err=True)


async def _ruled(text: str, settings: Settings, library: Library) -> Ruling:
    from rulings import judge
    from rulings.keys import keys_of
    from rulings.scenario.script import Scenario
    from rulings.store import cache
    from rulings.store.database import Database, StoreError

    scenario = judge.read(text, library)
    if not isinstance(scenario, Scenario):
        return scenario

    async def simulate() -> Ruling:
        return judge.simulate(scenario, library)

    try:
        async with Database.open(settings.home) as database:
            ruling = await cache.through(database, keys_of(scenario.script, library), simulate, settings.cache_size)
    except StoreError as error:
        click.echo(f"{error} Going on without the cache.", err=True)
        ruling = await simulate()
    return judge.in_their_words(ruling, judge.wording_of(scenario, library))


def _give_ruling(text: str, as_json: bool = False, full: bool = False) -> None:
    import asyncio

    collect_garbage_rarely(every=_OBJECTS_AT_START)
    settings = _settings()
    _show(asyncio.run(_ruled(text, settings, _library(settings, first_run_syncs=True))), as_json, full)


def _show(ruling: Ruling, as_json: bool, full: bool) -> NoReturn:
    from rulings.render.text import render

    if as_json:
        click.echo(json.dumps(ruling))
    elif problem := ruling["error"]:
        click.echo(f"{click.style(problem['message'], fg='red')}\n{problem['hint']}", err=True)
    else:
        click.echo(render("terminal", "ruling", ruling=ruling, full=full))
    sys.exit(_EXIT_CODES.get(ruling["status"], 0))


@main.command()
@click.argument("text", nargs=-1)
@click.option("-f", "--file", type=click.File("rb"), help="Read the scenario from a file.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--full", is_flag=True, help="Show every priority pass and every check.")
def rule(text: tuple[str, ...], file: IO[bytes] | None, as_json: bool, full: bool) -> None:
    """Rule on a scenario, given as TEXT, in a file, or on standard input."""
    parts = [" ".join(text)] * (text not in ((), ("-",)))
    if file or not parts:
        from rulings.decoding import NotText, decoded
        from rulings.result import failure

        try:
            parts.insert(0, decoded((file or sys.stdin.buffer).read(_MOST_BYTES), "The scenario"))
        except NotText as error:
            _show(failure(str(error)), as_json, full)
    _give_ruling("\n".join(parts), as_json, full)


@main.command()
def batch() -> None:
    """Rule on each {"id", "scenario"} line of standard input, with no cache."""
    from rulings import judge
    from rulings.result import failure

    library = _library(_settings())
    for line in (one for one in sys.stdin.buffer if one.strip()):
        try:
            case = json.loads(line)
        except (ValueError, RecursionError):
            case = None
        case = case if isinstance(case, dict) else {}
        text = case.get("scenario")
        ruling = (
            judge.rule(text, library)
            if isinstance(text, str)
            else failure('That line isn\'t a JSON object with a "scenario" text.')
        )
        click.echo(json.dumps({"id": case.get("id"), **ruling}))


@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print one line for each card.")
@click.option("--only", type=_FILE, help="A file of card names, one a line.")
@click.option("--causes", default=25, help="How many causes of failure to list.")
def coverage(as_json: bool, only: Path | None, causes: int) -> None:
    """Show how many cards can be simulated in full, and what stops the others."""
    from rulings.coverage import commonest_causes, listed_cards, survey
    from rulings.decoding import decoded

    library = _library(_settings())
    names, unknown = listed_cards(decoded(only.read_bytes(), str(only)), library) if only else (None, [])
    if unknown:
        click.echo(f"Left out {len(unknown):,} lines that name no known card, such as “{unknown[0]}”.", err=True)
    records = (
        one for one in library.records() if (as_json or one.legal if names is None else one.printed.name in names)
    )
    found = list(survey([one.printed for one in records]))
    if as_json:
        click.echo(
            "\n".join(
                json.dumps({"name": one.name, "supported": not one.unread, "unread": one.unread}) for one in found
            )
        )
        return
    supported = sum(not one.unread for one in found)
    click.echo(f"{supported:,} of {len(found):,} cards are supported ({supported / max(1, len(found)):.1%}).")
    for cause, count in commonest_causes(found, causes):
        click.echo(f"{count:6}  {cause}")


@main.command()
@click.option("--cards", type=_FILE, help="Scryfall's oracle cards, as gzipped JSON Lines.")
@click.option("--rulings", type=_FILE, help="Scryfall's rulings, as gzipped JSON Lines.")
@click.option("--rules", type=_FILE, help="The Comprehensive Rules, as text.")
def sync(cards: Path | None, rulings: Path | None, rules: Path | None) -> None:
    """Download the cards, their rulings and the rules, or take them from files."""
    from rulings.reference.citations import change_warning
    from rulings.reference.download import download
    from rulings.reference.sync import Sources, install

    settings, sources = _settings(), Sources(cards, rulings, rules)
    counts = (
        install(settings.home, sources)
        if any(sources)
        else download(settings.home, settings.scryfall_url, settings.rules_url, _progress)
    )
    click.echo(f"Synced {', '.join(f'{count:,} {kind}' for kind, count in counts.items())} into {settings.home}.")
    if warning := change_warning(_library(settings)):
        click.secho(warning, fg="yellow", err=True)


@main.command()
@click.argument("name", nargs=-1, required=True)
def card(name: tuple[str, ...]) -> None:
    """Show a card's text and official rulings, and whether it can be simulated."""
    from rulings.lookups import look_up_card
    from rulings.render.text import render

    click.echo(
        render("terminal", "card", card=look_up_card(" ".join(name), _library(_settings(), first_run_syncs=True)))
    )


@main.command()
@click.argument("query", nargs=-1, required=True)
def rules(query: tuple[str, ...]) -> None:
    """Look up a rule by its number, a glossary term, or any words."""
    from rulings.lookups import look_up_rule
    from rulings.render.text import render

    click.echo(
        render("terminal", "rules", rules=look_up_rule(" ".join(query), _library(_settings(), first_run_syncs=True)))
    )


@main.command()
@click.argument("name", nargs=-1)
def examples(name: tuple[str, ...]) -> None:
    """List the classic interactions, or run the one whose title is nearest to NAME."""
    from rulings.reference.examples import examples as gallery
    from rulings.reference.examples import nearest_example

    for title in [nearest_example(" ".join(name))] if name else gallery():
        click.echo(f"{click.style(title, bold=True)}\n  {gallery()[title]}\n")
        if name:
            _give_ruling(gallery()[title])


@main.command("help")
@click.pass_context
def show_help(context: click.Context) -> None:
    """Show how to write a scenario."""
    from rulings.render.text import render

    click.echo(f"{render('terminal', 'help')}\n\n{context.find_root().get_help()}")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the history to a new FILE. Safe while the bot runs."""
    import asyncio

    from rulings.store.database import Database

    async def copy() -> None:
        async with Database.open(_settings().home, create=False) as database:
            await database.back_up(file)

    asyncio.run(copy())
    click.echo(f"Backed up to {file}.")


@main.command()
def reports() -> None:
    """Print the rulings reported as wrong, as cases that `batch` reads."""
    import asyncio

    from rulings.store import reviews
    from rulings.store.database import Database

    async def read() -> list[reviews.Report]:
        async with Database.open(_settings().home, create=False) as database:
            return await reviews.reports(database)

    for report in asyncio.run(read()):
        click.echo(json.dumps({**report._asdict(), "area": "reported", "expect": []}))


@main.command("bot")
def run_bot() -> None:
    """Run the Discord bot."""
    import bot

    bot.main()


if __name__ == "__main__":
    main()
