"""`--op Neg --backend onnxruntime` from start to finish, beside importing what it needs. Medians of five."""

import statistics
import sys

from _timing import OPCONFORM, PYTEST, timed

from opconform.common import paths

FLAGS = ("--op=Neg", "--backend=onnxruntime")
COMMANDS = {
    "importing onnx and onnxruntime": (sys.executable, "-c", "import onnx, onnxruntime"),
    "opconform run": (*OPCONFORM, "run", *FLAGS),
    "pytest": (*PYTEST, paths.GENERATED, *FLAGS),
}

if __name__ == "__main__":
    medians = {name: statistics.median(timed(*each).seconds for _ in range(5)) for name, each in COMMANDS.items()}
    for name, seconds in medians.items():
        print(f"{name}: {seconds:.2f} s, {seconds / next(iter(medians.values())):.1f} times the import")
