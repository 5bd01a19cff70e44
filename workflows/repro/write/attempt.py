"""Running a reproducer's script, to see whether it shows the fault and which files it needs for that."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from opconform.backends import registry
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.process import Limits
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.repro.write import watch

SCRIPT = "repro.py"
_SYSTEM = [Path("/", name) for name in ("bin", "dev", "etc", "lib", "lib64", "opt", "proc", "sbin", "sys", "usr")]


class Used(NamedTuple):
    """The files that a script used, apart from its own and those of Python's installation."""

    code: list[Path]
    data: list[Path]
    installed: list[Path]  # the places from which any program of that interpreter can import

    @property
    def local(self) -> list[Path]:
        """Those that another machine would lack, although it has the same software installed."""
        return [file for file in (*self.code, *self.data) if not _is_under(file, [*self.installed, *_SYSTEM])]


class Attempt(NamedTuple):
    shows_fault: bool
    status: int | None
    output: str
    used: Used


def attempt(
    folder: Path, verdict: Verdict, backend: Backend, limits: Limits, *, alone: bool, argument: Path | None = None
) -> Attempt:
    """In the backend's interpreter. If `alone`, it runs in an empty folder and cannot import the suite."""
    interpreter = Interpreter(backend.options.get(registry.PYTHON))
    with tempfile.TemporaryDirectory(prefix="opconform-") as name:
        scratch, folder = Path(name).resolve(), folder.resolve()
        (work := scratch / "work").mkdir()
        words: list[str | Path] = [interpreter.command([])[0], "-B", watch.__file__, scratch / "log"]
        words += ["alone" if alone else "with-suite", folder / SCRIPT, *([argument] if argument else [])]
        environment = _as_a_user_has_it(interpreter.environment()) | {"TMPDIR": str(work)}
        status, output = _run(words, work if alone and not argument else None, environment, limits)
        used = _read_log(scratch / "log", [scratch, folder])
    return Attempt(bool(status) and _shows(verdict, status or 0, output), status, output, used)


def _as_a_user_has_it(environment: dict[str, str]) -> dict[str, str]:
    """Without what a worker is given besides, and with a PYTHONPATH that holds in any folder."""
    own = {key: os.environ[key] for key in environment if key in os.environ}
    if own.get("PYTHONPATH"):
        own["PYTHONPATH"] = os.pathsep.join(str(Path(each).absolute()) for each in own["PYTHONPATH"].split(os.pathsep))
    return own


def _run(words: list[str | Path], cwd: Path | None, env: dict[str, str], limits: Limits) -> tuple[int | None, str]:
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(words, **pipes, cwd=cwd, env=env, start_new_session=True) as process:  # type: ignore[call-overload]
        try:
            output = process.communicate(timeout=limits.startup_seconds + 3 * limits.seconds)[0]
        except subprocess.TimeoutExpired:
            return None, "the script did not end"
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    return process.returncode, output.decode(errors="replace").strip()


def _read_log(log: Path, own: list[Path]) -> Used:
    found: dict[str, dict[Path, None]] = {kind: {} for kind in ("code", "data", "installed", "python")}
    for line in dict.fromkeys(log.read_text().splitlines() if log.exists() else ()):
        kind, path = json.loads(line)
        found[kind][Path(os.path.normpath(path))] = None
    packages = [place for place in found["installed"] if place.name in ("site-packages", "dist-packages")]
    skipped = [*own, *packages, *(place / name for place in found["python"] for name in ("bin", "lib"))]
    code, data = ([f for f in found[kind] if not _is_under(f, skipped) and f.is_file()] for kind in ("code", "data"))
    data = [file for file in data if file not in found["code"] and file.parent.name != "__pycache__"]
    return Used(code, data, [*found["installed"]])


def _is_under(file: Path, folders: list[Path]) -> bool:
    return any(str(file) == str(each) or str(file).startswith(f"{each}{os.sep}") for each in folders)


def _shows(verdict: Verdict, status: int, output: str) -> bool:
    if verdict.outcome == "timeout":
        return "Timeout (" in output
    if verdict.outcome == "crash":
        return status < 0 or "FAULT: the process" in output
    if verdict.outcome == "fail":
        return f"FAULT: {' '.join(verdict.message.split()[:2]).rstrip(':')}" in output
    return f"FAULT: it raised {verdict.message.partition(':')[0]}" in output
