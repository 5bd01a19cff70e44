"""Ten copies of the standard tier against one copy, with pytest on onnxruntime: all at once, and then in five shards.

`python benchmarks/scale.py [SHARDS]` runs that many of the five, by default the first.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from _timing import PYTEST, timed, verdicts_in

from opconform.common import paths

COPIES, SHARDS = 10, 5


def multiply(out: Path) -> None:
    index = json.loads((paths.GENERATED / "index.json").read_text())
    modules = {}
    for copy in range(COPIES):
        for name, entry in index["modules"].items():
            new = f"copy{copy}/{name.removesuffix('.py')}_{copy}.py"
            (out / new).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(paths.GENERATED / name, out / new)
            modules[new] = entry
    shutil.copy(paths.GENERATED / "conftest.py", out)
    (out / "index.json").write_text(json.dumps(index | {"modules": modules}))


def measure(name: str, folder: Path, results: Path, *flags: str) -> tuple[float, int]:
    done = timed(*PYTEST, folder, "--backend=onnxruntime", f"--results={results}", *flags, statuses=(0, 1))
    cases = verdicts_in(results)
    print(
        f"{name}: {cases:,} cases in {done.seconds:.0f} s, {done.processor_seconds:.0f} s of processor time; "
        f"the largest process took {done.largest_mib:.0f} MiB"
    )
    return done.processor_seconds, cases


def main(scratch: Path, count: int) -> None:
    multiply(large := scratch / "generated_tests")
    seconds, cases = measure("the standard tier", paths.GENERATED, results := scratch / "results.jsonl")
    for name, runs in {
        "ten copies": [()],
        f"ten copies in {SHARDS} shards": [(f"--shard={n}/{SHARDS}",) for n in range(1, count + 1)],
    }.items():
        measured = [measure(" ".join([name, *flags]), large, results, *flags) for flags in runs]
        more_seconds, more_cases = map(sum, zip(*measured, strict=True))
        print(f"  {more_cases / cases:.2f} times the cases take {more_seconds / seconds:.2f} times the processor time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 1)
