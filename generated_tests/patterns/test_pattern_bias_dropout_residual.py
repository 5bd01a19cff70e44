"""pattern.bias_dropout_residual

Generated from specs/patterns/bias_dropout_residual.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BIAS_DROPOUT_RESIDUAL_17 = Operator(
    "bias_dropout_residual",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "bias": "T", "skip": "T", "ratio": "T", "training": "bool"},
    outputs={"y": ""},
    types=["T"],
    graph="biased = Add(x, bias) kept = Dropout(biased, ratio, training) y = Add(kept, skip)",
)


@pytest.mark.parametrize("case", PATTERN_BIAS_DROPOUT_RESIDUAL_17.scenario(x=(2, 3, 4), bias=(4,), skip=(2, 3, 4), ratio=0.5, training=0, constant=["bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Dropout": ("dropout.dropout_12", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_bias_dropout_residual_17(backend, case):
    backend.check(case)
