"""Timing a whole command, start-up included."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

OPCONFORM = (sys.executable, "-m", "opconform.cli")
PYTEST = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")


class Timed(NamedTuple):
    seconds: float
    processor_seconds: float
    largest_mib: float  # of any one process
    output: str


def timed(*command: str | Path, cwd: Path | None = None, statuses: tuple[int, ...] = (0,)) -> Timed:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        sys.exit(f"{output[-3000:]}\nthis exited with {process.returncode}: {' '.join(map(str, command))}")
    return Timed(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def verdicts_in(results: Path) -> int:
    with results.open("rb") as lines:
        return sum(1 for _ in lines) - 1
