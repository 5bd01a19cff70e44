"""pattern.maxpool_quantize

Generated from specs/patterns/maxpool_quantize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_MAXPOOL_QUANTIZE_19 = Operator(
    "maxpool_quantize",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "float32", "scale": "float32", "zero": "uint8"},
    outputs={"indices": "", "y": ""},
    graph="pooled, indices = MaxPool<kernel_shape = [2], strides = [2]>(x) y = QuantizeLinear(pooled, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_MAXPOOL_QUANTIZE_19.scenario(x=[[[1.1, 1.2, 5, 3, 300, 400]]], scale=1, zero=0, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_maxpool_quantize_19(backend, case):
    backend.check(case)
