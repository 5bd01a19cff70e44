"""pattern.matmul_transpose_batchnorm

Generated from specs/patterns/matmul_transpose_batchnorm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_MATMUL_TRANSPOSE_BATCHNORM_17 = Operator(
    "matmul_transpose_batchnorm",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "scale": "T", "shift": "T", "mean": "T", "variance": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"perm": "ints"},
    graph="product = MatMul(x, w) moved = Transpose<perm = $perm>(product) y = BatchNormalization<epsilon = 0.5>(moved, scale, shift, mean, variance)",
)


@pytest.mark.parametrize("case", PATTERN_MATMUL_TRANSPOSE_BATCHNORM_17.scenario(x=(3, 2), w=(2, 3), scale=[2, -0.5, 3], shift=[1, 0.25, -2], mean=[-1, 3, 0.5], variance=[0.5, 2, 3.5], perm=[1, 0], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="expose=moved", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="reuse=moved", values=["ordinary"]),
    model("float32", edit="noop=moved", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", runtime=["scale"], values=["ordinary"]),
    model("float32", runtime=["shift"], values=["ordinary"]),
    model("float32", runtime=["mean"], values=["ordinary"]),
    model("float32", runtime=["variance"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 6), w=(6, 3), runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 4), w=(4, 3), runtime=["w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_transpose_batchnorm_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_TRANSPOSE_BATCHNORM_17.scenario("channels_last", x=(2, 3, 2), w=(2, 3), scale=[2, -0.5, 3], shift=[1, 0.25, -2], mean=[-1, 3, 0.5], variance=[0.5, 2, 3.5], perm=[0, 2, 1], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_transpose_batchnorm_17_channels_last(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_TRANSPOSE_BATCHNORM_17.scenario("few_roundings", x=tensor((3, 2), range=(1, 2), multiple_of=0.5), w=tensor((2, 3), range=(1, 2), multiple_of=0.5), scale=[2, 0.5, 3], shift=[1, 0.25, 2], mean=[-1, 0, -0.5], variance=[0.5, 3.5, 3.5], perm=[1, 0], constant=["w"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_transpose_batchnorm_17_few_roundings(backend, case):
    backend.check(case)
