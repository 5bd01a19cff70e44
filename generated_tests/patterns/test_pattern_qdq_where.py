"""pattern.qdq_where

Generated from specs/patterns/qdq_where.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_WHERE_19 = Operator(
    "qdq_where",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"a": "T", "a_scale": "float32", "a_zero": "T", "b": "T", "b_scale": "float32", "b_zero": "T", "condition": "bool", "y_scale": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="left = DequantizeLinear(a, a_scale, a_zero) right = DequantizeLinear(b, b_scale, b_zero) chosen = Where(condition, left, right) y = QuantizeLinear(chosen, y_scale)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_WHERE_19.scenario(a=[12, 20, 9], a_scale=1, a_zero=9, b=[3, 7, 40], b_scale=2, b_zero=3, condition=[1, 0, 1], y_scale=0.5, runtime=["a", "a_zero", "b", "condition"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "Where": ("numpy.where", "copy")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_where_19(backend, case):
    backend.check(case)
