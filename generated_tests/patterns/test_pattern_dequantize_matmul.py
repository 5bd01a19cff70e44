"""pattern.dequantize_matmul

Generated from specs/patterns/dequantize_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DEQUANTIZE_MATMUL_21 = Operator(
    "dequantize_matmul",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "w": "Q", "scale": "T", "zero": "Q"},
    outputs={"y": ""},
    types=["T", "Q"],
    attributes={"axis": "int", "block_size": "int"},
    graph="weights = DequantizeLinear<axis = $axis, block_size = $block_size>(w, scale, zero) y = MatMul(x, weights)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_MATMUL_21.scenario(x=(3, 32), w=tensor((32, 4), range=(-8, 15)), scale=0.05, zero=3, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", "int8", values=["ordinary"], smoke=True),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int4", values=["ordinary", "every_value"]),
    model("float16", "int8", values=["ordinary"]),
    model("bfloat16", "int8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "int8", edit="expose=weights", values=["ordinary"]),
    model("float32", "int8", edit="reuse=weights", values=["ordinary"]),
    model("float32", "int8", edit="noop=weights", values=["ordinary"]),
    model("float32", "int8", x=(32,), values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary"]),
    model("float32", "int8", runtime=["w"], values=["ordinary"]),
    model("float32", "int8", runtime=["scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["zero"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary"]),
    model("float32", "int8", runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(5, 34), w=(34, 6), runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 30), w=(30, 3), runtime=["w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_matmul_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_MATMUL_21.scenario("per_column", x=(3, 32), w=tensor((32, 4), range=(-8, 15)), scale=[0.05, 0.1, 0.03, 0.07], zero=[3, 0, 1, 7], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_matmul_21_per_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_MATMUL_21.scenario("blocked", x=(3, 32), w=tensor((32, 4), range=(-8, 15)), axis=0, block_size=16, scale=[[0.05, 0.1, 0.03, 0.07], [0.2, 0.01, 0.3, 1]], zero=[[3, 0, 1, 7], [0, 2, 5, 4]], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int4", values=["ordinary", "every_value"]),
), ids=str)
def test_pattern_dequantize_matmul_21_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_MATMUL_21.scenario("half_scale", x=(3, 32), w=tensor((32, 4), range=(-8, 15)), scale=0.05, zero=3, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float16", "int8", values=["ordinary"]),
    model("float16", "int4", values=["ordinary", "every_value"]),
), ids=str)
def test_pattern_dequantize_matmul_21_half_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_MATMUL_21.scenario("few_roundings", x=tensor((3, 4), range=(1, 2), multiple_of=1.0), w=tensor((4, 4), range=(4, 7)), scale=0.25, zero=3, constant=["w"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float16", "int8", values=["ordinary"]),
    model("bfloat16", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_matmul_21_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_MATMUL_21.scenario("empty_sum", x=(3, 0), w=tensor((0, 4), range=(-8, 15)), scale=0.05, zero=3, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_matmul_21_empty_sum(backend, case):
    backend.check(case)
