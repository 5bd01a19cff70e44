"""The folder that is handed to a runtime's maintainer."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.common.errors import UserError
from opconform.harness.boards.export import write_actual, write_case
from opconform.oracle.under_profile import under_profile
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.attempt import SCRIPT, Attempt, attempt
from opconform.workflows.repro.write.bounds import bounds_of
from opconform.workflows.repro.write.copying import copy_code
from opconform.workflows.repro.write.report import Reproducer, report_text
from opconform.workflows.repro.write.routes import Route, routes
from opconform.workflows.repro.write.script import script_text

REPORT = "report.md"


def check_unused(out: Path) -> None:
    """A report may have been edited since it was written, so nothing is ever written over."""
    if (out.exists() or out.is_symlink()) and (not out.is_dir() or any(out.iterdir())):
        raise UserError(f"{out} is already in use; remove it, or give another folder with --out")


def write_folder(
    out: Path, original: Failure, smallest: Failure, under_test: ReproBackend, *, source: str = "", quick: bool = False
) -> Reproducer:
    """Writes the smallest case and the plainest script that show the fault. If none does, it writes the original.

    `source` is a paragraph for the report on where the case came from, if that is not the suite. If `quick`, the
    script is run only where that is needed to learn which of a user's files to copy.
    """
    try:
        with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
            folder, chosen = _choose(Path(scratch), original, smallest, under_test, quick)
            report = report_text(original, chosen, under_test, folder, source)
            (folder / REPORT).write_text(report, encoding="utf-8")
            check_unused(out)  # again, after a minute of shrinking
            unwanted = shutil.ignore_patterns("__pycache__")
            shutil.copytree(folder, out, ignore=unwanted, copy_function=_copy_new, dirs_exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot write to {error.filename or out}: {error.strerror or error}") from None
    return chosen


def _choose(
    scratch: Path, original: Failure, smallest: Failure, under_test: ReproBackend, quick: bool
) -> tuple[Path, Reproducer]:
    """Fills a folder for each route in turn, and runs its script, until one shows the fault."""
    failures = [smallest] if smallest is original else [smallest, original]
    ways = [(failure, route) for failure in failures for route in routes(under_test.backend, failure)]
    tried: dict[Path, Reproducer] = {}
    obstacle, reached_the_runtime = "", list[Path]()
    for number, (failure, route) in enumerate(ways):
        fill(folder := scratch / str(number), failure, route, under_test)
        if quick and route.kind in ("direct", "bundled", "runner"):
            return folder, Reproducer(failure, route, None, "")
        outcome, hindrance = _try(folder, failure, route, under_test)
        obstacle = hindrance or obstacle
        if not hindrance:
            tried[folder] = Reproducer(failure, route, outcome, obstacle)
            if outcome.shows_fault:
                return folder, tried[folder]
            if failure is original and outcome.status == 0:
                reached_the_runtime.append(folder)
    folder = next(iter(reached_the_runtime), folder)
    return folder, tried[folder]


def fill(folder: Path, failure: Failure, route: Route, under_test: ReproBackend) -> None:
    """Writes all of a reproducer but its report, and the copy of a user's backend."""
    case = failure.case
    write_case(case, folder)
    for call, before in enumerate(failure.earlier):
        write_case(before, folder / "earlier" / str(call))
    if failure.verdict.got is not None:
        write_actual(case, unpack(failure.verdict.got), folder)
    judged = under_profile(case, under_test.profile)
    if bounds := bounds_of(judged, under_test.profile.classes[judged.solution.accuracy]):
        np.savez_compressed(folder / "bounds.npz", allow_pickle=False, **bounds)
    for name, text in (route.files | {SCRIPT: script_text(route, failure, under_test.limits)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _try(folder: Path, failure: Failure, route: Route, under_test: ReproBackend) -> tuple[Attempt, str]:
    """Runs the script. The text says why it would not run on another machine, if it is meant to and would not."""
    run = partial(attempt, folder, failure.verdict, under_test, alone=route.kind != "suite")
    if route.root is not None:
        at_home = run(argument=route.root)
        if hindrance := copy_code(route.root, at_home.used, folder):
            return at_home, hindrance
    tried = run()
    if route.kind == "prepare" and tried.used.local:
        return tried, f"it uses {tried.used.local[0].name}, which is neither beside it nor installed"
    return tried, ""


def _copy_new(source: str, target: str) -> None:
    """Copies a file, and fails if the target exists."""
    with Path(source).open("rb") as reading, Path(target).open("xb") as writing:
        shutil.copyfileobj(reading, writing)
    shutil.copymode(source, target)
