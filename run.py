"""Set up a virtual environment if there is none, then run `stacktrace`, or the tests.

python run.py              rule on an example
python run.py test         run the tests; further arguments go to pytest
python run.py ARGUMENTS    run `stacktrace ARGUMENTS`
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Again only when the dependencies have changed."""
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes(), ROOT / ".venv" / f"installed{extras}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Installing into .venv ...", file=sys.stderr)
        if not PYTHON.exists():
            venv.create(ROOT / ".venv", with_pip=True)
        if subprocess.call(
            [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{extras}"], stdout=sys.stderr
        ):
            sys.exit("The install failed.")
        stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Stack Trace needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal", *arguments[1:]], cwd=ROOT
        )
    install("")
    command = [str(PYTHON), "-m", "cli", *(arguments or ["examples", "Giant Growth in response to Bolt"])]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that signals reach the bot.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
