"""How the report's time, memory and first page grow with the verdicts: `report.py [VERDICTS [RESULTS]]`.

It builds a quarter, a half and all of VERDICTS. They are those of RESULTS, or of a short real run, repeated under new
ids. So the backends and the operators stay the same, and each operator's page grows: the harder case for memory.
"""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

OPCONFORM = (sys.executable, "-m", "opconform.cli")


def inflate(seed: Path, size: int, file: Path) -> None:
    def verdicts():
        for copy in itertools.count():
            with seed.open() as lines:
                for record in map(json.loads, itertools.islice(lines, 1, None)):
                    yield record | {"id": f"{record['id']}.{copy}"}

    with seed.open() as lines, file.open("w") as out:
        print(json.dumps(json.loads(next(lines)) | {"planned": size}), file=out)
        for record in itertools.islice(verdicts(), size):
            print(json.dumps(record), file=out)


def build(results: Path, out: Path) -> tuple[float, float]:
    """Processor seconds, and peak MiB."""
    process = subprocess.Popen([*OPCONFORM, "report", results, "--out", out], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("opconform report failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def first_page_bytes(out: Path) -> int:
    page = (out / "index.html").read_text()
    return len(page.encode()) + sum((out / name).stat().st_size for name in set(re.findall(r'"(assets/[^"]+)"', page)))


def main(scratch: Path, most: int, seed: Path | None) -> None:
    if seed is None:
        seed = scratch / "smoke.jsonl"
        run = [*OPCONFORM, "run", "--tier=smoke", "--backend=onnxruntime", "--backend=reference", f"--results={seed}"]
        subprocess.run(run, stdout=subprocess.DEVNULL, check=False)
    inflate(seed, 1, scratch / "results.jsonl")
    build(scratch / "results.jsonl", scratch / "site")  # the first report also measures the suite's coverage
    measured = []
    for size in (most // 4, most // 2, most):
        inflate(seed, size, scratch / "results.jsonl")
        seconds, memory = build(scratch / "results.jsonl", out := scratch / str(size))
        measured.append((seconds, memory))
        site = sum(file.stat().st_size for file in (out / "assets").iterdir())
        page = first_page_bytes(out)
        print(
            f"{size:>9,} verdicts: {seconds:.1f} s, {memory:.0f} MiB, first page {page:,} B, assets {site / 1e6:.0f} MB"
        )
    time_ratio, memory_ratio = (last / first for first, last in zip(measured[0], measured[-1], strict=True))
    print(f"four times the verdicts: {time_ratio:.1f} times the time, {memory_ratio:.1f} times the memory")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 100_000, Path(sys.argv[2]) if sys.argv[2:] else None)
