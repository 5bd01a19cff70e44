"""pattern.bert_feed_forward

Generated from specs/patterns/bert_feed_forward.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BERT_FEED_FORWARD_11 = Operator(
    "bert_feed_forward",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"x": "T", "shift": "T", "w": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="shifted = Add(x, shift) product = MatMul(shifted, w) hidden = Add(bias, product) root_two = Constant<value = float {1.4142135}>() scaled = Div(hidden, root_two) bent = Erf(scaled) one = Constant<value = float {1.0}>() gate = Add(bent, one) gated = Mul(hidden, gate) half = Constant<value = float {0.5}>() y = Mul(gated, half)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_FEED_FORWARD_11.scenario(x=tensor((2, 3, 4), range=(-1, 1)), shift=tensor((4,), range=(-1, 1)), w=tensor((4, 6), range=(-1, 1)), bias=tensor((6,), range=(-1, 1)), constant=["shift", "w", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "Div": ("arithmetic.div", "division"), "Erf": ("transcendental.erf_of_any_type", "transcendental"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_bert_feed_forward_11(backend, case):
    backend.check(case)
