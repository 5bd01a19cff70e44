"""How a run on onnxruntime with eight workers shares its processor time among its processes, on any number of cores.

`python benchmarks/spread.py [FLAG...]` passes further flags to `opconform run`. Each process's own time is read five
times a second. The whole is what the system reports for the command.
"""

import contextlib
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from _timing import OPCONFORM, timed, verdicts_in

SECONDS_BETWEEN_SAMPLES = 0.2
SHOWN = 3


def role_of(command: str) -> str:
    return "a lane" if "lanes.lane" in command else "a worker" if "launch.py" in command else "the main process"


def main(results: Path, flags: list[str]) -> None:
    command = (*OPCONFORM, "run", "--backend=onnxruntime", "--workers=8", f"--results={results}", *flags)
    spent: dict[psutil.Process, tuple[float, str]] = {}
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(timed, *command, statuses=(0, 1))
        while not running.done():
            for process in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    if command_line := " ".join(process.cmdline()):  # one that is ending has none
                        spent[process] = sum(process.cpu_times()[:2]), role_of(command_line)
            time.sleep(SECONDS_BETWEEN_SAMPLES)
    done = running.result()
    print(
        f"{verdicts_in(results):,} verdicts in {done.seconds:.0f} s, {done.processor_seconds:.0f} s of processor time"
    )
    ranked = sorted(spent.values(), reverse=True)
    for seconds, role in [*ranked[:SHOWN], *(each for each in ranked[SHOWN:] if "main" in each[1])]:
        print(f"  {seconds / done.processor_seconds:.1%} in {role}")
    print(f"the largest process took {done.largest_mib:,.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "results.jsonl"), sys.argv[1:])
