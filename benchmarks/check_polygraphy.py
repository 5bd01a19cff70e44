"""`opconform check` against Polygraphy: the processor time to name one Softmax of MiniLM that is 0.2% high.

Usage: python benchmarks/check_polygraphy.py

Both tools get the same inputs, of one sentence of 128 tokens, and onnxruntime on one thread.
Polygraphy bisects, and then reduces what is left node by node, since bisection alone leaves several.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from _high_softmax import NODE
from _process_tree import tree_cost
from _real_models import TOKENS, minilm, needs, sentence
from _timing import OPCONFORM

POLYGRAPHY = sys.executable, "-c", "import sys, polygraphy.tools; sys.exit(polygraphy.tools.main())"
BACKEND = Path(__file__).resolve().with_name("_high_softmax.py")
AS_JSON = "import numpy, polygraphy.json as j; j.save_json([dict(numpy.load('inputs.npz'))], 'inputs.json')"


def write_inputs(folder: Path) -> list[str]:
    """Returns their shapes as Polygraphy's flags spell them."""
    feeds = sentence()
    np.savez(folder / "inputs.npz", **feeds)
    return [f"{name}:[1,{TOKENS}]" for name in feeds]


def ours(model: Path, folder: Path) -> float:
    flags = f"--backend={BACKEND}", "--inputs=inputs.npz", "--results=results.jsonl"
    cost = tree_cost(*OPCONFORM, "check", model, *flags, cwd=folder, statuses=(1,))
    verdicts = map(json.loads, (folder / "results.jsonl").read_text().splitlines()[1:])
    blamed = sorted({name for each in verdicts if each.get("unexpected") for name in each["nodes"]})
    print(f"opconform check: {cost.processor_seconds:.1f} s, and {cost.peak_mib:.0f} MiB; it blames {blamed}")
    if blamed != [NODE]:
        sys.exit(f"the fault is in {NODE} alone")
    return cost.processor_seconds


def polygraphy(model: Path, shapes: list[str], folder: Path) -> float:
    python = sys.executable
    tree_cost(python, "-c", AS_JSON, cwd=folder)
    compared = tree_cost(python, BACKEND, model, "inputs.json", "every-layer", cwd=folder, statuses=(1,))
    flagged, passed = (len(re.findall(f"{word} \\| Output: ", compared.output)) for word in ("FAILED", "PASSED"))
    print(
        f"Polygraphy's comparison: {compared.processor_seconds:.1f} s; it flags {flagged} of {flagged + passed} layers"
    )
    check = "--check", python, BACKEND, "polygraphy_debug.onnx", "layers.json"
    seconds = compared.processor_seconds
    for mode, flags in {"bisect": ("--model-input-shapes", *shapes), "linear": ()}.items():
        flags = f"--output={mode}.onnx", f"--mode={mode}", "--load-inputs=layers.json", *flags
        reduced = tree_cost(*POLYGRAPHY, "debug", "reduce", model, *flags, *check, cwd=folder)
        model, seconds = folder / f"{mode}.onnx", seconds + reduced.processor_seconds
        left = [node.name for node in onnx.load(model).graph.node]
        found = f"{len(left)} nodes left, {'with' if NODE in left else 'without'} the faulty one"
        print(f"Polygraphy's debug reduce --mode={mode}: {reduced.processor_seconds:.1f} s; {found}")
    return seconds


if __name__ == "__main__":
    needs("huggingface_hub", "polygraphy", "onnx_graphsurgeon")
    with tempfile.TemporaryDirectory() as name:
        model, shapes = minilm(), write_inputs(Path(name))
        ratio = ours(model, Path(name)) / polygraphy(model, shapes, Path(name))
    print(f"opconform takes {ratio:.2f} of Polygraphy's processor time. The aim is under 0.20")
