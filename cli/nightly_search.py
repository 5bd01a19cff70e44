"""The searches of `make nightly`: one on each backend that the night's run had, with the run's own flags.

Usage: python -m opconform.cli.nightly_search RESULTS FOLDER SEED MINUTES [FLAG OF THE RUN]...

A backend's results go to FOLDER/searches/NAME.jsonl, and its findings to FOLDER/findings/NAME. The exit status is the
highest of any search.
"""

import argparse
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import typer

from opconform.cli.app import app
from opconform.harness.verdicts.reader import ResultsReader
from opconform.reporting.exports.badge import badge_names


def flags_for_search(of_run: Sequence[str]) -> list[str]:
    """The flags of a run that `search` takes too, except for the backends and the results file."""
    program: Any = typer.main.get_command(app)
    run, search = ({flag for each in program.commands[name].params for flag in each.opts} for name in ("run", "search"))
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in sorted((run & search) - {"--backend", "--results"}):
        parser.add_argument(flag, dest=flag, action="append", default=[])
    given, _ = parser.parse_known_args(of_run)
    return [f"{flag}={value}" for flag, values in vars(given).items() for value in values]


def main(results: str, folder: str, seed: str, minutes: str, *of_run: str) -> int:
    """Runs the searches in turn. After Ctrl-C, the one under way still writes its results, and no other starts."""
    labels = [backend["name"] for backend in ResultsReader(Path(results)).provenance["backends"]]
    flags = [f"--seed={seed}", f"--minutes={minutes}", *flags_for_search(of_run)]
    status, interrupted = 0, threading.Event()
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    for label in labels:
        name = Path(badge_names(labels)[label]).stem
        places = [f"--results={Path(folder, 'searches', f'{name}.jsonl')}", f"--out={Path(folder, 'findings', name)}"]
        command = [sys.executable, "-m", "opconform.cli", "search", f"--backend={label}", *places, *flags]
        ended = subprocess.call(command)
        status = max(status, ended if ended >= 0 else 128 - ended)  # as a shell reports a death by a signal
        if interrupted.is_set():
            return 128 + signal.SIGINT
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
