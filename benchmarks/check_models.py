"""`opconform check` on four public models: what it finds, its processor time and its memory.

Usage: python benchmarks/check_models.py [BACKEND]

The backend is onnxruntime by default. The aim for memory is three times the weights plus 1 GiB.
"""

import sys
import tempfile
from pathlib import Path

import _real_models as real
import numpy as np
from _process_tree import tree_cost
from _timing import OPCONFORM


def measure(model: Path, feeds: real.Feeds, backend: str, folder: Path) -> None:
    np.savez(folder / "inputs.npz", **feeds)
    flags = f"--backend={backend}", "--inputs=inputs.npz"
    cost = tree_cost(*OPCONFORM, "check", model, *flags, cwd=folder, statuses=(0, 1))
    allowed = 3 * model.stat().st_size / 2**20 + 1024
    print(cost.output.rstrip())
    print(
        f"{cost.processor_seconds:.1f} s of processor time, and {cost.peak_mib:.0f} MiB in all processes together, "
        f"of the {allowed:.0f} that are allowed\n",
        flush=True,
    )


def main(backend: str = "onnxruntime") -> None:
    real.needs("huggingface_hub", "safetensors")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure(real.minilm(), real.sentence(), backend, folder)
        measure(real.minilm("model_quantized.onnx"), real.sentence(), backend, folder)
        measure(real.resnet18(folder), real.image(), backend, folder)
        measure(real.piper(), real.phonemes(), backend, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
