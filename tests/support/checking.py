"""Saving small models, and calling `opconform check` on them in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import onnx
from onnx import numpy_helper

from opconform.cli.app import app
from opconform.common.errors import UserError

PLANTED = Path(__file__).parents[1] / "planted"
RELU = "g (float[2] x) => (float[2] y) {[relu] y = Relu(x)}"


def model_of(text, weights=None, opset=17):
    """A model in ONNX's text syntax, with arrays as its initializers."""
    imports = f'"" : {opset}, "com.microsoft" : 1, "local" : 1, "nobody" : 1'
    model = onnx.parser.parse_model(f"<ir_version: 9, opset_import: [{imports}]>\n{text}")
    model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in (weights or {}).items())
    return model


def save(file, model, weights=None, opset=17, *, data=None):
    """`model` may be text. `data` names a file for its tensors."""
    file.parent.mkdir(parents=True, exist_ok=True)
    model = model_of(model, weights, opset) if isinstance(model, str) else model
    onnx.save(model, file, save_as_external_data=bool(data), location=data, size_threshold=0, convert_attribute=True)
    return file


class Said(NamedTuple):
    """What a command printed, and its exit status."""

    status: int
    out: str
    err: str

    @property
    def last(self):
        return self.out.splitlines()[-1]


def call(*words):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = app(list(map(str, words)), standalone_mode=False) or 0
        except UserError as error:
            status = 2
            err.write(f"error: {error}\n")
    return Said(status, out.getvalue(), err.getvalue())


def check(*words):
    return call("check", *words)


def verdicts_in(file):
    return [json.loads(line) for line in file.read_text().splitlines()[1:]]
