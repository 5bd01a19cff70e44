"""pattern.matmul_batchnorm

Generated from specs/patterns/matmul_batchnorm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_MATMUL_BATCHNORM_17 = Operator(
    "matmul_batchnorm",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "scale": "T", "shift": "T", "mean": "T", "variance": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"epsilon": "float"},
    graph="product = MatMul(x, w) y = BatchNormalization<epsilon = $epsilon>(product, scale, shift, mean, variance)",
)


@pytest.mark.parametrize("case", PATTERN_MATMUL_BATCHNORM_17.scenario(x=(4, 3), w=(3, 4), scale=(4,), shift=(4,), mean=(4,), variance=tensor((4,), range=(0.1, 4)), epsilon=0.5, constant=["w", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="swap=y:1,2", values=["ordinary"]),
    model("float32", edit="swap=y:1,3", values=["ordinary"]),
    model("float32", edit="swap=y:2,3", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", runtime=["scale"], values=["ordinary"]),
    model("float32", runtime=["shift"], values=["ordinary"]),
    model("float32", runtime=["mean"], values=["ordinary"]),
    model("float32", runtime=["variance"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w", "scale", "shift", "mean", "variance"], symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 5), w=(5, 6), scale=(6,), shift=(6,), mean=(6,), variance=(6,), runtime=["w", "scale", "shift", "mean", "variance"], symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 2), w=(2, 3), scale=(3,), shift=(3,), mean=(3,), variance=(3,), runtime=["w", "scale", "shift", "mean", "variance"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_batchnorm_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_BATCHNORM_17.scenario("default_epsilon", x=(4, 3), w=(3, 4), scale=(4,), shift=(4,), mean=(4,), variance=tensor((4,), range=(0.1, 4)), constant=["w", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_batchnorm_17_default_epsilon(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_BATCHNORM_17.scenario("batched", x=(2, 4, 3), w=(3, 4), scale=(4,), shift=(4,), mean=(4,), variance=tensor((4,), range=(0.1, 4)), epsilon=0.5, constant=["w", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_batchnorm_17_batched(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_BATCHNORM_17.scenario("few_roundings", x=tensor((4, 3), range=(1, 2), multiple_of=0.5), w=tensor((3, 4), range=(1, 2), multiple_of=0.5), scale=tensor((4,), range=(1, 2), multiple_of=0.5), shift=tensor((4,), range=(1, 2), multiple_of=0.5), mean=tensor((4,), range=(-1, 0), multiple_of=0.5), variance=[0.5, 3.5, 3.5, 0.5], epsilon=0.5, constant=["w", "scale", "shift", "mean"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_batchnorm_17_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MATMUL_BATCHNORM_17.scenario("mixed_types", x=(4, 3), w=(3, 4), scale=(4,), shift=(4,), mean=(4,), variance=tensor((4,), range=(0.1, 4)), epsilon=0.5, constant=["w", "scale", "shift", "mean", "variance"], typed={"scale": "float16", "shift": "float16"}, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_matmul_batchnorm_17_mixed_types(backend, case):
    backend.check(case)
