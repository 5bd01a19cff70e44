"""pattern.batchnorm_shared_mean

Generated from specs/patterns/batchnorm_shared_mean.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BATCHNORM_SHARED_MEAN_17 = Operator(
    "batchnorm_shared_mean",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "offset": "T", "scale": "T", "variance": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="mean = Neg(offset) y, running_mean, running_variance = BatchNormalization<training_mode = 1>(x, scale, mean, mean, variance)",
)


@pytest.mark.parametrize("case", PATTERN_BATCHNORM_SHARED_MEAN_17.scenario(x=[[[1, 3]], [[3, 1]]], offset=[8], scale=[2], variance=[4], runtime=["x", "offset", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_batchnorm_shared_mean_17(backend, case):
    backend.check(case)
