"""pattern.adaptive_layer_norm

Generated from specs/patterns/adaptive_layer_norm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ADAPTIVE_LAYER_NORM_20 = Operator(
    "adaptive_layer_norm",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "scale": "T", "gain": "T", "voice": "T", "zero": "int64", "one": "int64", "two": "int64", "last": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="normal = LayerNormalization(x, scale) styled = Mul(normal, gain) sizes = Shape(normal) steps = Slice(sizes, zero, two) target = Concat<axis = 0>(steps, one) style = Slice(voice, zero, two, last) spread = Expand(style, target) y = Concat<axis = -1>(styled, spread)",
)


@pytest.mark.parametrize("case", PATTERN_ADAPTIVE_LAYER_NORM_20.scenario(x=(2, 3, 4), scale=(4,), gain=(2, 1, 4), voice=(2, 1, 4), zero=[0], one=[1], two=[2], last=[-1], constant=["scale"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["scale"], symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 7, 8), scale=(8,), gain=(6, 1, 8), voice=(6, 1, 8), runtime=["scale"], symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 6), scale=(6,), gain=(4, 1, 6), voice=(4, 1, 6), runtime=["scale"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_adaptive_layer_norm_20(backend, case):
    backend.check(case)
