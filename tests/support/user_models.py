"""Small models for the tests of `opconform check`, written in ONNX's text syntax."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

from opconform.workflows.check.intake.model import load_model

MARKED = str(Path(__file__).parents[1] / "planted" / "wrong_at_marked_nodes.py")


def user_model(folder, text, weights=None, opset=17):
    imports = f'"" : {opset}, "com.microsoft" : 1, "local" : 1, "nobody" : 1'
    model = onnx.parser.parse_model(f"<ir_version: 9, opset_import: [{imports}]>\n{text}")
    model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in (weights or {}).items())
    onnx.save(model, folder / "model.onnx")
    return load_model(folder / "model.onnx")


def normal(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


def blamed(outcome):
    return [(fault.nodes, fault.stage) for fault in outcome.faults]
