"""The processor time and the peak memory of a command together with every process that it starts."""

import contextlib
import ctypes
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

_SET_CHILD_SUBREAPER = 36  # with this, orphans become our children, and so their time is counted
_SECONDS_BETWEEN_SAMPLES = 0.1


class TreeCost(NamedTuple):
    """What a command and its descendants took, and what they printed."""

    processor_seconds: float
    peak_mib: float  # of the sum over the processes, in which a page that they share counts once
    output: str


def tree_cost(*command: str | Path, cwd: Path, statuses: tuple[int, ...] = (0,), memory: bool = True) -> TreeCost:
    """Runs the command, and exits unless it ends with one of the statuses. Watching `memory` slows it a little."""
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    before, peak = _children_seconds(), 0
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=subprocess.STDOUT)
        while memory and process.poll() is None:
            peak = max(peak, sum(map(_bytes_of, psutil.Process().children(recursive=True))))
            time.sleep(_SECONDS_BETWEEN_SAMPLES)
        process.wait()
        with contextlib.suppress(ChildProcessError):
            while True:
                os.wait()
        log.seek(0)
        output = log.read()
    if process.returncode not in statuses:
        sys.exit(f"{output[-3000:]}\nthis exited with {process.returncode}: {' '.join(map(str, command))}")
    return TreeCost(_children_seconds() - before, peak / 2**20, output)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _bytes_of(process: psutil.Process) -> int:
    try:
        return process.memory_full_info().pss
    except psutil.Error:  # it has just ended
        return 0
