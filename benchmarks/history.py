"""How large a history grows in a year, on synthetic nights: `history.py [VERDICTS]`.

A history is one state, whose size follows from the number of verdicts, and a record for each night, whose size follows
from the number of changes. So the state is measured on two nights of full size, and the records on 365 small nights.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from opconform.reporting.history.add_night import add_night

COMMAND = [sys.executable, "-m", "opconform.cli"]
BACKENDS = ("onnxruntime", "reference", "tvm-llvm")
NIGHTS, CASES_OF_A_SMALL_NIGHT, CHANGES = 365, 600, 100  # changes for each backend, each night


def write_night(path: Path, ids: list[str], night: int) -> Path:
    """No two backends return the same outputs, which is the worst case for the state."""
    checksums, chance = random.Random(0), random.Random(night)
    failing = {backend: set(chance.sample(ids, CHANGES // 2)) for backend in BACKENDS}  # and last night's are mended
    provenance = {
        "format": 1,
        "started": (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=night)).isoformat(),
        "suite": {"tier": "full", "digest": f"sha256:{chance.getrandbits(256):064x}"},
        "profile": {"name": "default", "digest": f"sha256:{checksums.getrandbits(256):064x}"},
        "planned": len(ids) * len(BACKENDS),
        "backends": [{"name": backend, "version": f"1.0.dev{night}"} for backend in BACKENDS],
    }
    with path.open("w") as file:
        print(json.dumps(provenance), file=file)
        for case in ids:
            op, _, version = case.partition("/")[0].rpartition("-")
            shared = {"id": case, "ops": [op], "opset": 21, "level": "required", "stage": "compare", "op": op}
            shared |= {"version": int(version), "types": {"T": case.split("/")[1]}, "digest": checksum(checksums)}
            for backend in BACKENDS:
                verdict = shared | {"backend": backend, "outcome": "pass", "returned": checksum(checksums)}
                if case in failing[backend]:
                    message = f"wrong value at {chance.randrange(1000)} of 1000 elements"
                    verdict |= {"outcome": "fail", "message": message, "returned": checksum(chance)}
                print(json.dumps(verdict), file=file)
    return path


def checksum(source: random.Random) -> str:
    return f"{source.getrandbits(32):08x}"


def megabytes(folder: Path, pattern: str) -> float:
    return sum(file.stat().st_size for file in folder.glob(pattern)) / 1e6


def main(verdicts: int, folder: Path) -> None:
    real = [line.split("\t")[0] for line in subprocess.check_output([*COMMAND, "list"], text=True).splitlines()]
    wanted, results = verdicts // len(BACKENDS), folder / "night.jsonl"
    ids = [f"{real[n * len(real) // wanted]}/{n % 100}" for n in range(wanted)]
    for night in range(2):
        write_night(results, ids, night)
        started = time.process_time() + resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        done = subprocess.run([*COMMAND, "history", folder / "large", results], capture_output=True, text=True)
        assert done.returncode == night, done.stderr  # the second has regressions
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds, state = time.process_time() + used.ru_utime - started, megabytes(folder / "large", "state-*")
    print(f"{verdicts:,} verdicts: {results.stat().st_size / 1e6:.0f} MB of results, and {state:.1f} MB of state")
    print(f"adding a night: {seconds:.0f} s of processor time; the largest process held {used.ru_maxrss >> 10} MiB")
    for night in range(NIGHTS):
        add_night(folder / "small", write_night(results, ids[:: max(1, wanted // CASES_OF_A_SMALL_NIGHT)], night))
    records = megabytes(folder / "small", "index.json") + megabytes(folder / "small", "changes/*")
    print(f"{NIGHTS} nights of about {CHANGES * len(BACKENDS)} changes each: {records:.1f} MB of records")
    ratio = NIGHTS * verdicts / (state + records) / 1e6
    print(f"a year: {state + records:.1f} MB, or one byte for {ratio:.0f} verdicts")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 200_000, Path(scratch))
