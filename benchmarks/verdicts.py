"""The cost of a verdict on onnxruntime: ONNX's own node tests under pytest, against our cases of like size.

Ours are those of the standard tier with no input of more than 1,024 elements, which holds for 95% of theirs. They run
under pytest and under `opconform run`, and write a results file. Each time is of the whole command, with its start and
all its processes. `python benchmarks/verdicts.py N` takes only every N-th of our modules.
"""

import itertools
import json
import math
import re
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from _timing import PYTEST, Timed, timed

from opconform.common import paths
from opconform.generator.index import INDEX, cases_in, load_index

MOST_ELEMENTS = 1024
# Only the node tests, since the others download models; and only the CPU's, since a skipped test is no verdict.
NODE_TESTS = """
import onnx.backend.test
import onnxruntime.backend

TestNodes = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases["OnnxBackendNodeModelTest"]
for name in [name for name in vars(TestNodes) if name.endswith("_cuda")]:
    delattr(TestNodes, name)
"""
# `opconform`, with the generated tests of the folder that is its first argument.
ON_A_FOLDER = """
import pathlib, sys
from opconform.common import paths
paths.GENERATED = pathlib.Path(sys.argv.pop(1))
from opconform.cli.app import main
main()
"""


def copy_small_cases(out: Path, step: int) -> None:
    """Copies the generated tests without their large rows. Each row is one line."""
    index = load_index(paths.GENERATED)
    index.modules = dict(list(index.modules.items())[::step])
    for name in index.modules:
        models = (model for model, _ in itertools.groupby(case.model_def for case in cases_in(paths.GENERATED / name)))
        are_small = (all(math.prod(shape) <= MOST_ELEMENTS for shape in each.facts.inputs.values()) for each in models)
        lines = (paths.GENERATED / name).read_text().splitlines(keepends=True)
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text("".join(line for line in lines if not line.startswith("    model(") or next(are_small)))
    shutil.copy(paths.GENERATED / "conftest.py", out)
    (out / INDEX).write_text(index.text())


def milliseconds_each(name: str, done: Timed, verdicts: int) -> tuple[float, float]:
    processor, wall = (1000 * seconds / verdicts for seconds in (done.processor_seconds, done.seconds))
    print(f"{name}: {verdicts:,} verdicts, each in {processor:.2f} ms of processor time and {wall:.2f} ms of wall time")
    return processor, wall


def main(scratch: Path, step: int) -> None:
    (scratch / "test_nodes.py").write_text(NODE_TESTS)
    # Tracebacks are off, or pytest would spend most of its time on those of the tests that fail.
    done = timed(*PYTEST, "--tb=no", "test_nodes.py", cwd=scratch, statuses=(0, 1))
    count = sum(map(int, re.findall(r"(\d+) (?:passed|failed|skipped)", done.output.splitlines()[-1])))
    theirs = milliseconds_each("onnx.backend.test", done, count)
    copy_small_cases(folder := scratch / "generated_tests", step)
    commands = {"pytest": (*PYTEST, folder), "opconform run": (sys.executable, "-c", ON_A_FOLDER, folder, "run")}
    for name, command in commands.items():
        results = scratch / f"{name}.jsonl"
        done = timed(*command, "--backend=onnxruntime", f"--results={results}", cwd=scratch, statuses=(0, 1))
        sizes = [json.loads(line)["traits"]["size"] for line in results.read_bytes().splitlines()[1:]]
        processor, wall = milliseconds_each(name, done, len(sizes))
        print(f"  a case's largest tensor has {statistics.mean(sizes):.0f} elements on average")
        print(f"  {theirs[0] / processor:.1f} times as fast in processor time, and {theirs[1] / wall:.1f} in wall time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 1)
