"""pattern.window_envelope

Generated from specs/patterns/window_envelope.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_WINDOW_ENVELOPE_20 = Operator(
    "window_envelope",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "windows": "T", "least": "T", "front": "int64", "second": "int64", "flat": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="wave = Squeeze(x, front) length = Shape(wave) envelope = Slice(windows, front, length) is_covered = Greater(envelope, least) found = NonZero(is_covered) places = Transpose<perm = [1, 0]>(found) ids = Squeeze(places, second) samples = Gather(wave, ids) weights = Gather(envelope, ids) levelled = Div(samples, weights) updates = Reshape(levelled, flat) written = ScatterND(wave, places, updates) y = Unsqueeze(written, front)",
)


@pytest.mark.parametrize("case", PATTERN_WINDOW_ENVELOPE_20.scenario(x=(1, 5), windows=[0, 0.25, 1.5, 0, 1.25, 1.5, 0.25], least=1e-05, front=[0], second=[1], flat=[-1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "NonZero": ("indexing.non_zero", "exact"), "Reshape": ("reshaping.reshape", "copy"), "ScatterND": ("scatter.scatter_nd", "copy", ("reduction", "add", "dot"), ("reduction", "max", "selection"), ("reduction", "min", "selection"), ("reduction", "mul", "dot")), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Squeeze": ("reshaping.squeeze", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_window_envelope_20(backend, case):
    backend.check(case)
