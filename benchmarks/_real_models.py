"""The public models on which `opconform check` and the patterns are measured. They are loaded from huggingface.co.

Xenova/all-MiniLM-L6-v2, timm/resnet18.a1_in1k and onnx-community/Kokoro-82M-v1.0-ONNX are under Apache-2.0, and
rhasspy/piper-voices is under the MIT licence.
"""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from _resnet18 import ResNet
from numpy.typing import NDArray

Feeds = dict[str, NDArray[Any]]

TOKENS, PHONEMES = 128, 12


def needs(*packages: str) -> None:
    """Ends the benchmark if a package is missing, with status 0 so that `make bench` goes on."""
    if missing := [name for name in packages if find_spec(name) is None]:
        print(f"not run: it needs `pip install {' '.join(missing)}`")
        sys.exit()


def _downloaded(repository: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(repository, file))


def minilm(file: str = "model.onnx") -> Path:
    return _downloaded("Xenova/all-MiniLM-L6-v2", f"onnx/{file}")


def sentence() -> Feeds:
    ids = np.random.default_rng(0).integers(1000, 30000, (1, TOKENS))
    return {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}


def resnet18(folder: Path) -> Path:
    from safetensors.numpy import load_file

    weights = load_file(_downloaded("timm/resnet18.a1_in1k", "model.safetensors"))
    onnx.save(ResNet(weights).model(), path := folder / "resnet18.onnx")
    return path


def image() -> Feeds:
    return {"image": np.random.default_rng(0).standard_normal((1, 3, 224, 224), np.float32)}


def piper() -> Path:
    return _downloaded("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx")


def phonemes() -> Feeds:
    ids = np.random.default_rng(0).integers(1, 60, (1, PHONEMES))
    return {"input": ids, "input_lengths": np.array([PHONEMES]), "scales": np.array([0.667, 1, 0.8], np.float32)}


def kokoro() -> Path:
    return _downloaded("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
