"""The program that outlives the main process by a moment, to kill a spawned worker and remove its files.

Usage: python -m opconform.harness.execution.launchers.watchdog MARK SCRATCH.
Its standard input is a pipe from the main process, which brings the worker's process id, and ends when that process
does, however it dies.
"""

import shutil
import sys

from opconform.common.processes import find_process, kill_marked


def watch(mark: str, scratch: str) -> None:
    worker = None
    for line in sys.stdin.buffer:
        worker = find_process(int(line))
    kill_marked(mark, worker)
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    watch(*sys.argv[1:])
