"""pattern.bert_residual_norm

Generated from specs/patterns/bert_residual_norm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BERT_RESIDUAL_NORM_11 = Operator(
    "bert_residual_norm",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"x": "T", "skip": "T", "bias": "T", "scale": "T", "shift": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="biased = Add(bias, x) total = Add(biased, skip) mean = ReduceMean<axes = [-1]>(total) centred = Sub(total, mean) two = Constant<value = float {2.0}>() squared = Pow(centred, two) variance = ReduceMean<axes = [-1]>(squared) epsilon = Constant<value = float {1e-12}>() guarded = Add(variance, epsilon) deviation = Sqrt(guarded) normal = Div(centred, deviation) scaled = Mul(normal, scale) y = Add(scaled, shift)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_RESIDUAL_NORM_11.scenario(x=(2, 3, 8), skip=(2, 3, 8), bias=(8,), scale=(8,), shift=(8,), constant=["bias", "scale", "shift"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_bert_residual_norm_11(backend, case):
    backend.check(case)
