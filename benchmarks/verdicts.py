"""Wall time for a verdict on onnxruntime: the standard tier against ONNX's own node tests, both under pytest."""

import re
import tempfile
from pathlib import Path

from _timing import PYTEST, Timed, timed, verdicts_in

from opconform.common import paths

# Only the node tests, since the others download models; and only the CPU's, since a skipped test is no verdict.
NODE_TESTS = """
import onnx.backend.test
import onnxruntime.backend

TestNodes = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases["OnnxBackendNodeModelTest"]
for name in [name for name in vars(TestNodes) if name.endswith("_cuda")]:
    delattr(TestNodes, name)
"""


def milliseconds_each(name: str, done: Timed, verdicts: int) -> float:
    wall, processor = (1000 * seconds / verdicts for seconds in (done.seconds, done.processor_seconds))
    print(f"{name}: {verdicts:,} verdicts in {done.seconds:.1f} s, {wall:.2f} ms each")
    print(f"  {processor:.2f} ms of processor time each, and {done.largest_mib:,.0f} MiB in the largest process")
    return wall


def main(scratch: Path) -> None:
    (scratch / "test_nodes.py").write_text(NODE_TESTS)
    # Tracebacks are off, or pytest would spend most of its time on those of the tests that fail.
    done = timed(*PYTEST, "--tb=no", "test_nodes.py", cwd=scratch, statuses=(0, 1))
    count = sum(map(int, re.findall(r"(\d+) (?:passed|failed|skipped)", done.output.splitlines()[-1])))
    theirs = milliseconds_each("onnx.backend.test", done, count)
    results = scratch / "results.jsonl"
    done = timed(*PYTEST, paths.GENERATED, "--backend=onnxruntime", f"--results={results}", statuses=(0, 1))
    ours = milliseconds_each("opconform", done, verdicts_in(results))
    print(f"opconform is {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
