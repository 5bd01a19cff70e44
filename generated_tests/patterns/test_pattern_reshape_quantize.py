"""pattern.reshape_quantize

Generated from specs/patterns/reshape_quantize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RESHAPE_QUANTIZE_23 = Operator(
    "reshape_quantize",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"x": "T", "shape": "int64", "scale": "S", "zero": "uint8"},
    outputs={"y": ""},
    types=["T", "S"],
    graph="flat = Reshape(x, shape) y = QuantizeLinear(flat, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_QUANTIZE_23.scenario(x=[[2, -4], [6, 0]], shape=[4], scale=2, zero=9, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", "float16", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_reshape_quantize_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_QUANTIZE_23.scenario("integer_scale", x=[[2, -4], [6, 0]], shape=[4], scale=2, zero=9, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", "int32", values=["ordinary"]),
), ids=str)
def test_pattern_reshape_quantize_23_integer_scale(backend, case):
    backend.check(case)
