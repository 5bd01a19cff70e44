"""pattern.qdq_concat

Generated from specs/patterns/qdq_concat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_CONCAT_19 = Operator(
    "qdq_concat",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"a": "uint8", "a_scale": "T", "zero": "uint8", "b": "uint8", "b_scale": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="left = DequantizeLinear(a, a_scale, zero) right = DequantizeLinear(b, b_scale, zero) joined = Concat<axis = 0>(left, right) y = QuantizeLinear(joined, b_scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONCAT_19.scenario(a=tensor((2,), range=(0, 20)), a_scale=2, zero=9, b=tensor((3,), range=(0, 20)), b_scale=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_concat_19(backend, case):
    backend.check(case)
