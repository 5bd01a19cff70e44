"""QLinearMatMul: https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html

Generated from specs/quantization/QLinearMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

QLINEARMATMUL_10 = Operator(
    "QLinearMatMul",
    10,
    family="quantization",
    opsets=(10, 20),
    accuracy="exact",
    inputs={"a": "T1", "a_scale": "float32", "a_zero_point": "T1", "b": "T2", "b_scale": "float32", "b_zero_point": "T2", "y_scale": "float32", "y_zero_point": "T3"},
    outputs={"y": "T3"},
    reference="quantized_matmul.qlinear_matmul",
    types=["T1", "T2", "T3"],
)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario(a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20).cases(
    model("int8", "int8", "int8", values=["ordinary", "extremes"], smoke=True),
    model("uint8", "int8", "int8", values=["ordinary", "extremes"]),
    model("int8", "uint8", "int8", values=["ordinary", "extremes"]),
    model("int8", "int8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "int8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "uint8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=0.015625, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a_zero_point=99, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=0.03125, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", b_zero_point=89, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", y_scale=3, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", y_zero_point=19, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", a=(7, 21), b=(21, 9), symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 17), b=(17, 5), symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", symbolic="batch", values=["ordinary"]),
    model("int8", "int8", "int8", a=(7, 19), symbolic="batch", values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 19), symbolic="batch", values=["ordinary"]),
    model("int8", "int8", "int8", constant=["a"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["a_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=0.015625, runtime=["a_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a_zero_point=99, runtime=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", constant=["b"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["b_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=0.03125, runtime=["b_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", b_zero_point=89, runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["y_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", y_scale=3, runtime=["y_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", y_zero_point=19, runtime=["y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", constant=["a", "b"], values=["ordinary"]),
    model("int8", "int8", "int8", opset=11, values=["ordinary"]),
    model("int8", "int8", "int8", opset=12, values=["ordinary"]),
    model("int8", "int8", "int8", opset=13, values=["ordinary"]),
    model("int8", "int8", "int8", opset=14, values=["ordinary"]),
    model("int8", "int8", "int8", opset=15, values=["ordinary"]),
    model("int8", "int8", "int8", opset=16, values=["ordinary"]),
    model("int8", "int8", "int8", opset=17, values=["ordinary"]),
    model("int8", "int8", "int8", opset=18, values=["ordinary"]),
    model("int8", "int8", "int8", opset=19, values=["ordinary"]),
    model("int8", "int8", "int8", opset=20, values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("ties", a=tensor((5, 3), range=(0, 6)), b=tensor((3, 7), range=(0, 6)), y_zero_point=20, a_scale=0.5, a_zero_point=3, b_scale=2, b_zero_point=2, y_scale=2).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", y_zero_point=21, values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", y_zero_point=21, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_ties(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("saturation", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, b_scale=0.0625, y_zero_point=20, a_zero_point=128, b_zero_point=128, y_scale=0.25).cases(
    model("uint8", "uint8", "int8", values=["ordinary"]),
    model("uint8", "uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_saturation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("far_saturation", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_zero_point=20, y_scale=1e-12).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_far_saturation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("inexact_scales", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.0213, a_zero_point=-3, b_scale=0.0731, b_zero_point=0, y_scale=0.77, y_zero_point=-9).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_inexact_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("per_row_and_column", a=tensor((3, 3), range=(-128, 255)), b=tensor((3, 3), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_zero_point=20, y_scale=2).cases(
    model("int8", "int8", "int8", a_scale=[0.03125, 0.125, 0.0625], a_zero_point=[1, 90, 17], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=[0.0625, 0.25, 0.125], b_zero_point=[3, 0, 120], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=[[0.03125], [0.125], [0.0625]], a_zero_point=[[1], [90], [17]], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=[[0.0625, 0.25, 0.125]], b_zero_point=[[3, 0, 120]], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=[0.03125], a_zero_point=[100], b_scale=[0.0625], b_zero_point=[90], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=[0.03125, 0.125, 0.0625], a_zero_point=[1, 90, 17], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=[0.0625, 0.25, 0.125], b_zero_point=[3, 0, 120], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=[[0.03125], [0.125], [0.0625]], a_zero_point=[[1], [90], [17]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=[[0.0625, 0.25, 0.125]], b_zero_point=[[3, 0, 120]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=[0.03125], a_zero_point=[100], b_scale=[0.0625], b_zero_point=[90], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_per_row_and_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("per_batch", a=tensor((2, 1, 2, 5), range=(-128, 255)), b=tensor((2, 1, 5, 3), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20).cases(
    model("int8", "int8", "int8", a_scale=[[[[0.03125], [0.125]]], [[[0.0625], [0.25]]]], a_zero_point=[[[[1], [90]]], [[[17], [4]]]], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=[[[[0.0625, 0.25, 0.125]]], [[[0.5, 0.03125, 0.25]]]], b_zero_point=[[[[3, 0, 120]]], [[[9, 64, 2]]]], values=["ordinary"]),
    model("int8", "int8", "int8", a_scale=[[[[0.03125], [0.125]]], [[[0.0625], [0.25]]]], a_zero_point=[[[[1], [90]]], [[[17], [4]]]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", b_scale=[[[[0.0625, 0.25, 0.125]]], [[[0.5, 0.03125, 0.25]]]], b_zero_point=[[[[3, 0, 120]]], [[[9, 64, 2]]]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_per_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("shapes", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20).cases(
    model("int8", "int8", "int8", a=(5,), b=(5,), values=["ordinary"]),
    model("int8", "int8", "int8", a=(5,), b=(5, 3), values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 5), b=(5,), values=["ordinary"]),
    model("int8", "int8", "int8", a=(5,), b=(2, 5, 3), values=["ordinary"]),
    model("int8", "int8", "int8", a=(2, 3, 5), b=(5, 4), values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 5), b=(2, 5, 4), values=["ordinary"]),
    model("int8", "int8", "int8", a=(2, 1, 3, 5), b=(3, 5, 2), values=["ordinary"]),
    model("int8", "int8", "int8", a=(0, 5), b=(5, 3), values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 0), b=(0, 2), values=["ordinary"]),
    model("int8", "int8", "int8", a=(17, 67), b=(67, 35), values=["ordinary"]),
    model("int8", "int8", "int8", a=(5,), b=(5,), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(5,), b=(5, 3), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 5), b=(5,), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(5,), b=(2, 5, 3), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(2, 3, 5), b=(5, 4), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 5), b=(2, 5, 4), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(2, 1, 3, 5), b=(3, 5, 2), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(0, 5), b=(5, 3), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(3, 0), b=(0, 2), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", a=(17, 67), b=(67, 35), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("long_sum", a=tensor((2, 1031), range=(-128, 255)), b=tensor((1031, 3), range=(-128, 255)), a_scale=0.03125, b_scale=0.0625, y_scale=4, y_zero_point=20, a_zero_point=3, b_zero_point=0, constant=["b"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_10.scenario("float8_operands", a=tensor((5, 7), range=(-4, 4), multiple_of=1.0), b=tensor((7, 3), range=(-4, 4), multiple_of=1.0), a_scale=0.5, a_zero_point=0, b_scale=2, b_zero_point=0, y_scale=2, y_zero_point=3).cases(
    model("int8", "uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_10_float8_operands(backend, case):
    backend.check(case)


QLINEARMATMUL_21 = Operator(
    "QLinearMatMul",
    21,
    family="quantization",
    opsets=(21, 29),
    accuracy="exact",
    inputs={"a": "T1", "a_scale": "TS", "a_zero_point": "T1", "b": "T2", "b_scale": "TS", "b_zero_point": "T2", "y_scale": "TS", "y_zero_point": "T3"},
    outputs={"y": "T3"},
    reference="quantized_matmul.qlinear_matmul",
    types=["T1", "TS", "T2", "T3"],
)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario(a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20).cases(
    model("int8", "float32", "int8", "int8", values=["ordinary", "extremes"], smoke=True),
    model("int8", "float32", "int8", "int8", runs=2, values=["ordinary", "extremes"]),
    model("uint8", "float32", "int8", "int8", values=["ordinary", "extremes"]),
    model("int8", "float16", "int8", "int8", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "int8", "int8", values=["ordinary", "extremes"]),
    model("int8", "float32", "uint8", "int8", values=["ordinary", "extremes"]),
    model("int8", "float32", "int8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "float32", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "float16", "int8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "float16", "uint8", "int8", values=["ordinary", "extremes"]),
    model("int8", "float16", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "int8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "uint8", "int8", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "float32", "int8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "float32", "uint8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "float32", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "float16", "int8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "float16", "int8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "float16", "uint8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "float16", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "bfloat16", "int8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "bfloat16", "int8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "bfloat16", "uint8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "bfloat16", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "float32", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=0.015625, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_zero_point=99, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=0.03125, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_zero_point=89, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", y_scale=3, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", y_zero_point=19, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", symbolic="all", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(7, 21), b=(21, 9), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 17), b=(17, 5), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(7, 19), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 19), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["a"], runs=2, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["a"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["a_scale"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=0.015625, runtime=["a_scale"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["a_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_zero_point=99, runtime=["a_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["b"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["b_scale"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=0.03125, runtime=["b_scale"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_zero_point=89, runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["y_scale"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", y_scale=3, runtime=["y_scale"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", y_zero_point=19, runtime=["y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["a", "b"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=22, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=23, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=24, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=25, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=26, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=27, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=28, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", opset=29, values=["ordinary"]),
    model("int8", "float16", "int8", "int8", constant=["b"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["b"], spelling="constant_nodes", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["b"], spelling="typed_fields", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="exporter_names", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="colliding_names", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="annotated", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="subgraph", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["b"], spelling="listed", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 3), b=(3, 3), spelling="same_input", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 3), b=(3, 3), constant=["a", "b"], spelling="same_initializer", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="unused_input", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="input_as_output", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", constant=["b"], spelling="external_data", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="overridden", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="function", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", spelling="nested_functions", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(5, 18), symbolic="all", values=["invalid"], broken_rule="the shapes suit numpy.matmul", output_ranks={"y": 2}),
    model("int8", "float32", "int8", "int8", y_zero_point=[20, 20], runtime=["y_zero_point"], values=["invalid"], broken_rule="scale and zero point have one shape", output_ranks={"y": 2}),
), ids=str)
def test_qlinearmatmul_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("ties", a=tensor((5, 3), range=(0, 6)), b=tensor((3, 7), range=(0, 6)), y_zero_point=20, a_scale=0.5, a_zero_point=3, b_scale=2, b_zero_point=2, y_scale=2).cases(
    model("int8", "float32", "int8", "int8", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", y_zero_point=21, values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", y_zero_point=21, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_ties(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("saturation", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, b_scale=0.0625, y_zero_point=20, a_zero_point=128, b_zero_point=128, y_scale=0.25).cases(
    model("uint8", "float32", "uint8", "int8", values=["ordinary"]),
    model("uint8", "float32", "uint8", "uint8", values=["ordinary"]),
    model("uint8", "float32", "uint8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_saturation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("far_saturation", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_zero_point=20, y_scale=1e-12).cases(
    model("int8", "float32", "int8", "int8", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_far_saturation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("inexact_scales", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.0213, a_zero_point=-3, b_scale=0.0731, b_zero_point=0, y_scale=0.77, y_zero_point=-9).cases(
    model("int8", "float32", "int8", "int8", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_inexact_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("per_row_and_column", a=tensor((3, 3), range=(-128, 255)), b=tensor((3, 3), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_zero_point=20, y_scale=2).cases(
    model("int8", "float32", "int8", "int8", a_scale=[0.03125, 0.125, 0.0625], a_zero_point=[1, 90, 17], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=[0.0625, 0.25, 0.125], b_zero_point=[3, 0, 120], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=[[0.03125], [0.125], [0.0625]], a_zero_point=[[1], [90], [17]], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=[[0.0625, 0.25, 0.125]], b_zero_point=[[3, 0, 120]], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=[0.03125], a_zero_point=[100], b_scale=[0.0625], b_zero_point=[90], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=[0.03125, 0.125, 0.0625], a_zero_point=[1, 90, 17], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=[0.0625, 0.25, 0.125], b_zero_point=[3, 0, 120], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=[[0.03125], [0.125], [0.0625]], a_zero_point=[[1], [90], [17]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=[[0.0625, 0.25, 0.125]], b_zero_point=[[3, 0, 120]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=[0.03125], a_zero_point=[100], b_scale=[0.0625], b_zero_point=[90], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_per_row_and_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("per_batch", a=tensor((2, 1, 2, 5), range=(-128, 255)), b=tensor((2, 1, 5, 3), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20).cases(
    model("int8", "float32", "int8", "int8", a_scale=[[[[0.03125], [0.125]]], [[[0.0625], [0.25]]]], a_zero_point=[[[[1], [90]]], [[[17], [4]]]], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=[[[[0.0625, 0.25, 0.125]]], [[[0.5, 0.03125, 0.25]]]], b_zero_point=[[[[3, 0, 120]]], [[[9, 64, 2]]]], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a_scale=[[[[0.03125], [0.125]]], [[[0.0625], [0.25]]]], a_zero_point=[[[[1], [90]]], [[[17], [4]]]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", b_scale=[[[[0.0625, 0.25, 0.125]]], [[[0.5, 0.03125, 0.25]]]], b_zero_point=[[[[3, 0, 120]]], [[[9, 64, 2]]]], runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_per_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("shapes", a=tensor((5, 19), range=(-128, 255)), b=tensor((19, 7), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20).cases(
    model("int8", "float32", "int8", "int8", a=(5,), b=(5,), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(5,), b=(5, 3), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 5), b=(5,), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(5,), b=(2, 5, 3), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(2, 3, 5), b=(5, 4), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 5), b=(2, 5, 4), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(2, 1, 3, 5), b=(3, 5, 2), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(0, 5), b=(5, 3), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 0), b=(0, 2), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(17, 67), b=(67, 35), values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(5,), b=(5,), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(5,), b=(5, 3), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 5), b=(5,), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(5,), b=(2, 5, 3), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(2, 3, 5), b=(5, 4), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 5), b=(2, 5, 4), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(2, 1, 3, 5), b=(3, 5, 2), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(0, 5), b=(5, 3), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(3, 0), b=(0, 2), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("int8", "float32", "int8", "int8", a=(17, 67), b=(67, 35), runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("long_sum", a=tensor((2, 1031), range=(-128, 255)), b=tensor((1031, 3), range=(-128, 255)), a_scale=0.03125, b_scale=0.0625, y_scale=4, y_zero_point=20, a_zero_point=3, b_zero_point=0, constant=["b"]).cases(
    model("int8", "float32", "int8", "int8", values=["ordinary"]),
    model("int8", "float32", "int8", "int8", runtime=["a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_operands", a=tensor((5, 7), range=(-4, 4), multiple_of=1.0), b=tensor((7, 3), range=(-4, 4), multiple_of=1.0), a_scale=0.5, a_zero_point=0, b_scale=2, b_zero_point=0, y_scale=2, y_zero_point=3).cases(
    model("int8", "float32", "uint8", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "uint8", "int8", values=["ordinary"]),
    model("float8e4m3fnuz", "float32", "uint8", "int8", values=["ordinary"]),
    model("float8e5m2", "float32", "uint8", "int8", values=["ordinary"]),
    model("float8e5m2fnuz", "float32", "uint8", "int8", values=["ordinary"]),
    model("int8", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("int8", "float32", "float8e4m3fnuz", "int8", values=["ordinary"]),
    model("int8", "float32", "float8e5m2", "int8", values=["ordinary"]),
    model("int8", "float32", "float8e5m2fnuz", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fnuz", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e5m2", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e5m2fnuz", "int8", values=["ordinary"]),
    model("float8e4m3fnuz", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e4m3fnuz", "float32", "float8e4m3fnuz", "int8", values=["ordinary"]),
    model("float8e4m3fnuz", "float32", "float8e5m2", "int8", values=["ordinary"]),
    model("float8e4m3fnuz", "float32", "float8e5m2fnuz", "int8", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fnuz", "int8", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e5m2", "int8", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e5m2fnuz", "int8", values=["ordinary"]),
    model("float8e5m2fnuz", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e5m2fnuz", "float32", "float8e4m3fnuz", "int8", values=["ordinary"]),
    model("float8e5m2fnuz", "float32", "float8e5m2", "int8", values=["ordinary"]),
    model("float8e5m2fnuz", "float32", "float8e5m2fnuz", "int8", values=["ordinary"]),
    model("int8", "float32", "uint8", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_operands(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_result", a=tensor((5, 7), range=(-4, 4), multiple_of=1.0), b=tensor((7, 3), range=(-4, 4), multiple_of=1.0), a_scale=0.5, a_zero_point=1, b_scale=2, b_zero_point=-2, y_scale=0.5, y_zero_point=0).cases(
    model("int8", "float32", "int8", "float8e4m3fn", values=["ordinary"]),
    model("int8", "float16", "int8", "float8e4m3fn", values=["ordinary"]),
    model("int8", "bfloat16", "int8", "float8e4m3fn", values=["ordinary"]),
    model("int8", "float32", "int8", "float8e4m3fnuz", values=["ordinary"]),
    model("int8", "float32", "int8", "float8e5m2", values=["ordinary"]),
    model("int8", "float32", "int8", "float8e5m2fnuz", values=["ordinary"]),
    model("int8", "float16", "int8", "float8e4m3fnuz", values=["ordinary"]),
    model("int8", "float16", "int8", "float8e5m2", values=["ordinary"]),
    model("int8", "float16", "int8", "float8e5m2fnuz", values=["ordinary"]),
    model("int8", "bfloat16", "int8", "float8e4m3fnuz", values=["ordinary"]),
    model("int8", "bfloat16", "int8", "float8e5m2", values=["ordinary"]),
    model("int8", "bfloat16", "int8", "float8e5m2fnuz", values=["ordinary"]),
    model("int8", "float32", "int8", "float8e4m3fn", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_result(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_throughout", a=tensor((5, 7), range=(-4, 4), multiple_of=1.0), b=tensor((7, 3), range=(-4, 4), multiple_of=1.0), a_scale=0.5, a_zero_point=0, b_scale=2, b_zero_point=0, y_scale=0.5, y_zero_point=0).cases(
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e4m3fn", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e4m3fn", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fnuz", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fnuz", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e5m2", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e5m2", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e5m2fnuz", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e5m2fnuz", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e4m3fnuz", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e4m3fnuz", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e5m2", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e5m2", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e5m2fnuz", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "float8e5m2fnuz", y_scale=0.000244140625, values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", y_scale=0.000244140625, runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_throughout(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_zero_points", a=tensor((5, 2), range=(0, 2), multiple_of=1.0), b=tensor((2, 3), range=(-4, 1), multiple_of=1.0), a_scale=0.5, a_zero_point=1, b_scale=2, b_zero_point=-2, y_scale=1, y_zero_point=3).cases(
    model("float8e4m3fn", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_zero_points(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_per_row_and_column", a=tensor((3, 3), range=(-4, 4), multiple_of=1.0), b=tensor((3, 3), range=(-4, 4), multiple_of=1.0), a_scale=[[1], [4], [2]], a_zero_point=[[0], [0], [0]], b_scale=[2, 1, 0.5], b_zero_point=[0, 0, 0], y_scale=0.5, y_zero_point=0).cases(
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "float8e4m3fn", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_per_row_and_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_fractions", a=tensor((5, 3), range=(-2, 2), multiple_of=0.25), b=tensor((3, 7), range=(-2, 2), multiple_of=0.25), a_scale=4, a_zero_point=0, b_scale=4, b_zero_point=0, y_scale=1, y_zero_point=0).cases(
    model("float8e4m3fn", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e4m3fnuz", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e5m2", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e5m2fnuz", "float32", "float8e4m3fn", "int8", values=["ordinary"]),
    model("float8e4m3fn", "float32", "float8e4m3fn", "int8", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("float8_fractional_result", a=tensor((5, 7), range=(-4, 4), multiple_of=1.0), b=tensor((7, 3), range=(-4, 4), multiple_of=1.0), a_scale=0.5, a_zero_point=0, b_scale=2, b_zero_point=0, y_scale=8, y_zero_point=0).cases(
    model("int8", "float32", "int8", "float8e4m3fn", values=["ordinary"]),
    model("int8", "float32", "int8", "float8e4m3fn", runtime=["a_scale", "a_zero_point", "b_scale", "b_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_float8_fractional_result(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARMATMUL_21.scenario("real_sizes", a=tensor((5, 19), range=(0, 200)), b=tensor((19, 7), range=(-63, 63)), a_scale=0.03125, a_zero_point=100, b_scale=0.0625, y_scale=4, b_zero_point=0, y_zero_point=128, constant=["b"]).cases(
    model("uint8", "float32", "int8", "uint8", a=(131, 1031), b=(1031, 67), values=["ordinary"]),
    model("uint8", "float32", "int8", "uint8", a=(1031, 67), b=(67, 131), values=["ordinary"]),
    model("uint8", "float32", "int8", "uint8", a=(67, 259), b=(259, 1031), values=["ordinary"]),
    model("uint8", "float32", "int8", "uint8", a=(9, 67, 131), b=(131, 72), values=["ordinary"]),
), ids=str)
def test_qlinearmatmul_21_real_sizes(backend, case):
    backend.check(case)
