"""The C runner of examples/onnxruntime-c against the built-in adapter, on the same onnxruntime: verdicts and time.

Usage: python benchmarks/c_runner.py [FLAG]...

The flags go to `opconform run`, as in `--shard 1/20`. Without any, it runs the standard tier. It needs cmake, and
onnxruntime_c_api.h under CMAKE_PREFIX_PATH. It exits with 1 if any case's outcome differs.
"""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from _process_tree import tree_cost
from _timing import OPCONFORM

EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "onnxruntime-c"


def built_runner(folder: Path) -> str:
    """Returns its command. Without the tools the benchmark ends, with status 0 so that `make bench` goes on."""
    configure = ["cmake", "-S", EXAMPLE, "-B", folder, "-DCMAKE_BUILD_TYPE=Release"]
    if not shutil.which("cmake") or subprocess.run(configure, stdout=subprocess.DEVNULL).returncode:
        print("not run: it needs cmake, a C compiler and onnxruntime_c_api.h")
        sys.exit()
    subprocess.run(["cmake", "--build", folder], check=True, stdout=subprocess.DEVNULL)
    (library,) = Path(find_spec("onnxruntime").origin).parent.glob("capi/libonnxruntime.so*")
    return shlex.join([str(folder / "runner"), str(library)])


def measured(name: str, folder: Path, *flags: str) -> tuple[float, float, dict[str, dict]]:
    """The wall time, the processor time, and the verdicts by id."""
    results, started = folder / f"{name}.jsonl", time.perf_counter()
    command = [*OPCONFORM, "run", *flags, *sys.argv[1:], f"--results={results}"]
    cost = tree_cost(*command, cwd=folder, statuses=(0, 1), memory=False)
    seconds = time.perf_counter() - started
    verdicts = {each["id"]: each for each in map(json.loads, results.read_text().splitlines()[1:])}
    print(
        f"{name}: {len(verdicts):,} verdicts in {seconds:.0f} s, and {cost.processor_seconds:.0f} s of processor time"
    )
    print(f"  {dict(Counter(each['outcome'] for each in verdicts.values()).most_common())}", flush=True)
    return seconds, cost.processor_seconds, verdicts


def main(folder: Path) -> int:
    command = built_runner(folder / "build")
    (folder / "refusals.yaml").write_bytes(subprocess.check_output([sys.executable, EXAMPLE / "refusals.py"]))
    wall, processor, theirs = measured("built-in", folder, "--backend=onnxruntime")
    c_wall, c_processor, ours = measured(
        "C runner", folder, f"--backend=exec:command={command}", "--refusals=refusals.yaml"
    )
    print(
        f"the C runner takes {c_wall / wall:.2f} times the time, and {c_processor / processor:.2f} of the processor's"
    )
    differing = [case for case in theirs if theirs[case]["outcome"] != ours[case]["outcome"]]
    print(f"{len(differing)} outcomes differ")
    for case in differing:
        print(f"{case} ({theirs[case]['level']})")
        for name, verdict in (("built-in", theirs[case]), ("C runner", ours[case])):
            print(f"  {name}: {verdict['outcome']} {verdict.get('message', '')[:200]}")
    return int(bool(differing))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
