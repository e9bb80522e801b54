"""The `stacktrace` command."""

import json
import os
import sys
from pathlib import Path

import click

from rulings import judge
from rulings.reference.library import Library


@click.group()
def main() -> None:
    """Settle Magic: The Gathering rules questions on a real rules engine."""


@main.command()
def batch() -> None:
    library = Library(Path(os.environ["STACKTRACE_HOME"]))
    for line in sys.stdin:
        case = json.loads(line)
        print(json.dumps({"id": case["id"], **judge.rule(case["scenario"], library)}), flush=True)
