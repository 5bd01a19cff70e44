"""The folder that is handed to a runtime's maintainer."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.common.errors import UserError
from opconform.harness.boards.export import write_actual, write_case
from opconform.harness.execution.process import Limits
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.repro.earlier import Calls
from opconform.workflows.repro.subject import Subject
from opconform.workflows.repro.write.attempt import SCRIPT, Attempt, attempt
from opconform.workflows.repro.write.bounds import bounds_of
from opconform.workflows.repro.write.copying import copy_code
from opconform.workflows.repro.write.report import Written, report_text
from opconform.workflows.repro.write.script import Route, routes, script_text

REPORT = "report.md"
_BOUNDS = "bounds.npz"


def check_unused(out: Path) -> None:
    """A report may have been edited since it was written, so nothing is ever written over."""
    if (out.exists() or out.is_symlink()) and (not out.is_dir() or any(out.iterdir())):
        raise UserError(f"{out} is already in use; remove it, or give another folder with --out")


def write_folder(
    out: Path, original: Verdict, smallest: Verdict, subject: Subject, limits: Limits, earlier: Calls = ()
) -> Written:
    """With the smallest case and the plainest script that show the fault. If none does, with the case as it was."""
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        verdicts = [smallest] if smallest is original else [smallest, original]
        ways = [(each, route) for each in verdicts for route in routes(subject.backend, each, repeats=bool(earlier))]
        tries: dict[Path, Written] = {}
        obstacle = ""
        for number, (verdict, route) in enumerate(ways):
            folder = Path(scratch, str(number))
            fill(folder, verdict, route, subject, limits, earlier)
            tried, hindrance = _try(folder, verdict, route, subject, limits)
            if hindrance:
                obstacle = hindrance
                continue
            tries[folder] = Written(verdict, route, tried, obstacle, len(earlier))
            if tried.shows_fault:
                break
        else:  # the plainest that at least reaches the runtime
            ran = (at for at, each in tries.items() if each.verdict is original and each.attempt.status == 0)
            folder = next(ran, folder)
        (folder / REPORT).write_text(report_text(original, tries[folder], subject, folder), encoding="utf-8")
        check_unused(out)  # again, after a minute of shrinking
        unwanted = shutil.ignore_patterns("__pycache__")
        shutil.copytree(folder, out, ignore=unwanted, copy_function=_copy_new, dirs_exist_ok=True)
    return tries[folder]


def _try(folder: Path, verdict: Verdict, route: Route, subject: Subject, limits: Limits) -> tuple[Attempt, str]:
    """Runs the script. The text says why it would not run on another machine, if it is meant to and would not."""
    run = partial(attempt, folder, verdict, subject.backend, limits, alone=route.kind != "suite")
    if route.root is not None:
        at_home = run(argument=route.root)
        if hindrance := copy_code(route.root, at_home.used, folder):
            return at_home, hindrance
    tried = run()
    if route.kind == "prepare" and tried.used.local:
        return tried, f"it uses {tried.used.local[0].name}, which is neither beside it nor installed"
    return tried, ""


def _copy_new(source: str, target: str) -> None:
    with Path(source).open("rb") as reading, Path(target).open("xb") as writing:
        shutil.copyfileobj(reading, writing)
    shutil.copymode(source, target)


def fill(folder: Path, verdict: Verdict, route: Route, subject: Subject, limits: Limits, earlier: Calls = ()) -> None:
    case = verdict.concrete
    assert case is not None
    write_case(case, folder)
    for call, before in enumerate(earlier):
        write_case(before, folder / "earlier" / str(call))
    if verdict.got is not None:
        write_actual(case, unpack(verdict.got), folder)
    if bounds := bounds_of(case.solution, subject.profile.classes[case.solution.accuracy]):
        np.savez_compressed(folder / _BOUNDS, allow_pickle=False, **bounds)
    script = script_text(route, verdict, subject.backend, limits, len(earlier))
    for name, text in (route.files | {SCRIPT: script}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
