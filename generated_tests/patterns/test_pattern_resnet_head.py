"""pattern.resnet_head

Generated from specs/patterns/resnet_head.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_RESNET_HEAD_17 = Operator(
    "resnet_head",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "classes": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="active = Relu(x) residual = Conv(active, w) total = Add(residual, active) features = Relu(total) pooled = GlobalAveragePool(features) flat = Flatten(pooled) y = Gemm<transB = 1>(flat, classes, bias)",
)


@pytest.mark.parametrize("case", PATTERN_RESNET_HEAD_17.scenario(x=(2, 16, 2, 3), w=tensor((16, 16, 1, 1), range=(-0.5, 1)), classes=tensor((5, 16), range=(-0.25, 1)), bias=(5,), constant=["w", "classes", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Flatten": ("reshaping.flatten", "copy"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "GlobalAveragePool": ("pooling.global_average_pool", "dot"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_resnet_head_17(backend, case):
    backend.check(case)
