"""The folder that is handed to a runtime's maintainer."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from opconform.backends.wire import unpack
from opconform.harness.errors import UserError
from opconform.harness.export import write_actual, write_case
from opconform.harness.process import Limits
from opconform.harness.verdict import Verdict
from opconform.repro.bounds import bounds_of
from opconform.repro.report import report_text
from opconform.repro.script import SCRIPT, Attempt, Route, attempt, routes, script_text
from opconform.repro.subject import Subject

REPORT = "report.md"
_BOUNDS = "bounds.npz"


class Written(NamedTuple):
    verdict: Verdict
    route: Route
    attempt: Attempt


def check_unused(out: Path) -> None:
    """A report may have been edited since it was written, so nothing is ever written over."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UserError(f"{out} is already in use; remove it, or give another folder with --out")


def write_folder(out: Path, original: Verdict, smallest: Verdict, subject: Subject, limits: Limits) -> Written:
    """With the smallest case and the plainest script that show the fault. If none does, with the case as it was."""
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        verdicts = [smallest] if smallest is original else [smallest, original]
        tries: dict[Path, Written] = {}
        for verdict, route in ((each, way) for each in verdicts for way in routes(subject.backend, each)):
            folder = Path(scratch, str(len(tries)))
            fill(folder, verdict, route, subject, limits)
            tries[folder] = Written(verdict, route, attempt(folder, route, verdict, subject.backend, limits))
            if tries[folder].attempt.shows_fault:
                break
        else:  # the plainest that at least reaches the runtime
            ran = (at for at, each in tries.items() if each.verdict is original and each.attempt.status == 0)
            folder = next(ran, folder)
        verdict, route, tried = tries[folder]
        text = report_text(original, verdict, subject, route, tried, folder)
        (folder / REPORT).write_text(text, encoding="utf-8")
        shutil.copytree(folder, out, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    return tries[folder]


def fill(folder: Path, verdict: Verdict, route: Route, subject: Subject, limits: Limits) -> None:
    trial = verdict.trial
    assert trial is not None
    write_case(trial, folder)
    if verdict.got is not None:
        write_actual(trial, unpack(verdict.got), folder)
    if bounds := bounds_of(trial, subject.profile.classes[trial.node.accuracy]):
        np.savez_compressed(folder / _BOUNDS, allow_pickle=False, **bounds)
    for name, text in (route.files | {SCRIPT: script_text(route, verdict, subject.backend, limits)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
