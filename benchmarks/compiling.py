"""Whole families on tvm-llvm, against a plain loop that imports, compiles and runs each of their cases.

`python benchmarks/compiling.py [FAMILY...]`. The loop is given its models and inputs, and judges nothing. It has no
worker to lose, so choose families on which TVM does not crash. Neither side keeps anything on disk.
"""

import sys
import tempfile
from pathlib import Path

from _timing import OPCONFORM, timed, verdicts_in

from opconform.common import paths

FAMILIES = ("bitwise", "logical", "transcendental")
PLAIN_LOOP = """
import pathlib, sys
import onnx, tvm
from tvm.relax.frontend.onnx import from_onnx

ran = 0
for case in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    try:
        executable = tvm.compile(from_onnx(onnx.load(case / "model.onnx")), target="llvm")
        inputs = [onnx.numpy_helper.to_array(onnx.load_tensor(file)) for file in sorted(case.glob("*/input_*.pb"))]
        tvm.relax.VirtualMachine(executable, tvm.cpu())["main"](*map(tvm.runtime.tensor, inputs))
        ran += 1
    except Exception:
        pass
print(ran)
"""


def main(scratch: Path, families: list[str]) -> None:
    chosen = [f"--case={spec.stem}-*" for family in families for spec in (paths.SPECS / family).glob("*.yaml")]
    if not chosen:
        sys.exit(f"specs/ has none of the families {', '.join(families)}")
    timed(*OPCONFORM, "export", scratch / "cases", *chosen)
    plain = timed(sys.executable, "-c", PLAIN_LOOP, scratch / "cases")
    print(f"a plain loop: {plain.seconds:.1f} s; {int(plain.output.split()[-1]):,} cases ran to their end")
    results = scratch / "results.jsonl"
    ours = timed(*OPCONFORM, "run", "--backend=tvm-llvm", f"--results={results}", *chosen, statuses=(0, 1))
    compared = results.read_text().count('"stage":"compare"')
    print(f"opconform: {ours.seconds:.1f} s; {compared:,} of {verdicts_in(results):,} cases ran to their end")
    print(f"opconform is {plain.seconds / ours.seconds:.1f} times as fast on {', '.join(families)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:] or list(FAMILIES))
