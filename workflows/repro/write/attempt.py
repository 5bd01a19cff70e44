"""Running a reproducer's script, to see whether it shows the fault and which files it needs for that."""

import json
import os
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from opconform.backends import registry
from opconform.common.processes import APART, find_process, kill_marked, new_mark
from opconform.harness.execution.death import is_fatal_fault
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.repro.under_test import ReproBackend
from opconform.workflows.repro.write import watch

SCRIPT = "repro.py"
_SYSTEM = [Path("/", name) for name in ("bin", "dev", "etc", "lib", "lib64", "opt", "proc", "sbin", "sys", "usr")]
_SYSTEM += [Path(os.environ.get("SYSTEMROOT", "/System"))]  # of Windows, or else of macOS


class UsedFiles(NamedTuple):
    """The files that a script used, apart from its own and those of Python's installation."""

    code: list[Path]
    data: list[Path]
    installed: list[Path]  # the places from which any program of that interpreter can import

    @property
    def local(self) -> list[Path]:
        """Those that another machine would lack, although it has the same software installed."""
        return [file for file in (*self.code, *self.data) if not _is_under(file, [*self.installed, *_SYSTEM])]


class Attempt(NamedTuple):
    """One run of a script."""

    shows_fault: bool
    status: int | None  # None if it had to be killed
    output: str
    used: UsedFiles


def attempt(
    folder: Path, verdict: Verdict, under_test: ReproBackend, *, alone: bool, argument: Path | None = None
) -> Attempt:
    """Runs the script in the backend's interpreter. If `alone`, it starts in an empty folder, without the suite."""
    interpreter, limits = Interpreter(under_test.backend.options.get(registry.PYTHON)), under_test.limits
    with tempfile.TemporaryDirectory(prefix="opconform-") as name:
        scratch, folder = Path(name).resolve(), folder.resolve()
        (work := scratch / "work").mkdir()
        words: list[str | Path] = [interpreter.executable, "-B", watch.__file__, scratch / "log"]
        words += ["alone" if alone else "with-suite", folder / SCRIPT, *([argument] if argument else [])]
        environment = _as_a_user_has_it(interpreter.environment()) | {"TMPDIR": str(work)}
        started = time.monotonic()
        status, output = _run(words, work if alone and not argument else None, environment, limits)
        is_late = time.monotonic() - started >= limits.seconds
        log = _read_log(scratch / "log")
        used = _used_files(log, [scratch, folder, Path(watch.__file__)])
    if verdict.outcome == "timeout":  # a timer ends the script at once, with no ending, unless it has a runner
        shows_fault = status == 1 and is_late and log["ending"] in ([], ["timeout"])
    elif verdict.outcome == "crash":
        shows_fault = is_fatal_fault(status or 0) or "crash" in log["ending"]
    else:
        shows_fault = bool(status) and (verdict.comparison.kind or verdict.exception) in log["ending"]
    return Attempt(shows_fault, status, output, used)


def _as_a_user_has_it(environment: dict[str, str]) -> dict[str, str]:
    """A worker's environment without what we add to it, and with a PYTHONPATH that holds in any folder."""
    own = {key: os.environ[key] for key in environment if key in os.environ}
    if own.get("PYTHONPATH"):
        own["PYTHONPATH"] = os.pathsep.join(str(Path(each).absolute()) for each in own["PYTHONPATH"].split(os.pathsep))
    return own


def _run(
    words: list[str | Path], cwd: Path | None, env: dict[str, str], limits: WorkerLimits
) -> tuple[int | None, str]:
    """The exit status and the output of a command. Whatever it leaves running is killed."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    mark = new_mark()
    with subprocess.Popen(words, **pipes, cwd=cwd, env=env | {mark: "1"}, **APART) as process:  # type: ignore[call-overload]
        root = find_process(process.pid)
        try:
            output = process.communicate(timeout=limits.startup_seconds + 3 * limits.seconds)[0]
        except subprocess.TimeoutExpired:
            return None, "the script did not end"
        finally:
            kill_marked(mark, root)
    return process.returncode, output.decode(errors="replace").strip()


def _read_log(log: Path) -> Mapping[str, list[str]]:
    """What `watch` logged, by kind."""
    found = defaultdict(list)
    for kind, text in map(json.loads, dict.fromkeys(log.read_text().splitlines() if log.exists() else ())):
        found[kind].append(text)
    return found


def _used_files(log: Mapping[str, list[str]], own: list[Path]) -> UsedFiles:
    code, data, installed, prefixes = ([*map(Path, log[kind])] for kind in ("code", "data", "installed", "python"))
    packages = [place for place in installed if place.name in ("site-packages", "dist-packages")]
    skipped = [
        *own,
        *packages,
        *(place / name for place in prefixes for name in ("bin", "lib", "Lib", "DLLs", "Scripts")),
    ]
    code, data = ([file for file in each if not _is_under(file, skipped) and file.is_file()] for each in (code, data))
    return UsedFiles(code, [file for file in data if file not in code and file.parent.name != "__pycache__"], installed)


def _is_under(file: Path, folders: list[Path]) -> bool:
    return any(str(file) == str(each) or str(file).startswith(f"{each}{os.sep}") for each in folders)
