"""DequantizeLinear: https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html

Generated from specs/quantization/DequantizeLinear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

DEQUANTIZELINEAR_10 = Operator(
    "DequantizeLinear",
    10,
    family="quantization",
    opsets=(10, 12),
    accuracy="arithmetic",
    inputs={"x": "T", "x_scale": "float32", "x_zero_point": "T"},
    outputs={"y": "float32"},
    reference="quantization.dequantize",
    types=["T"],
    optional=["x_zero_point"],
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", values=["ordinary", "extremes"], smoke=True),
    model("uint8", values=["ordinary", "extremes"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", without=["x_zero_point"], values=["ordinary"]),
    model("int8", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", symbolic="all", values=["ordinary"]),
    model("int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", symbolic="batch", values=["ordinary"]),
    model("int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", constant=["x"], values=["ordinary"]),
    model("int8", runtime=["x_scale"], values=["ordinary"]),
    model("int8", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", opset=11, values=["ordinary"]),
    model("int8", opset=12, values=["ordinary"]),
), ids=str)
def test_dequantizelinear_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", values=["ordinary", "extremes"]),
    model("int32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_10_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", values=["extremes"]),
    model("uint8", values=["extremes"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_10_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_10_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", values=["ordinary"]),
    model("int8", x_scale=0.03655, values=["ordinary"]),
    model("int8", x_zero_point=6, values=["ordinary"]),
    model("int8", x=(), values=["ordinary"]),
    model("int8", x=(67,), values=["ordinary"]),
    model("int8", x=(2, 0), values=["ordinary"]),
    model("int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_10_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
    model("int8", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_10_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_10_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_10.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
    model("int8", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_10_every_value_in_bfloat16(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_13 = Operator(
    "DequantizeLinear",
    13,
    family="quantization",
    opsets=(13, 18),
    accuracy="arithmetic",
    inputs={"x": "T", "x_scale": "float32", "x_zero_point": "T"},
    outputs={"y": "float32"},
    reference="quantization.dequantize",
    types=["T"],
    optional=["x_zero_point"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", values=["ordinary", "extremes"], smoke=True),
    model("uint8", values=["ordinary", "extremes"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", without=["x_zero_point"], values=["ordinary"]),
    model("int8", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", symbolic="all", values=["ordinary"]),
    model("int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", symbolic="batch", values=["ordinary"]),
    model("int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", constant=["x"], values=["ordinary"]),
    model("int8", runtime=["x_scale"], values=["ordinary"]),
    model("int8", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", opset=14, values=["ordinary"]),
    model("int8", opset=15, values=["ordinary"]),
    model("int8", opset=16, values=["ordinary"]),
    model("int8", opset=17, values=["ordinary"]),
    model("int8", opset=18, values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", values=["ordinary", "extremes"]),
    model("int32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", values=["extremes"]),
    model("uint8", values=["extremes"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_13_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", values=["ordinary"]),
    model("int8", x_scale=0.03655, values=["ordinary"]),
    model("int8", x_zero_point=6, values=["ordinary"]),
    model("int8", x=(), values=["ordinary"]),
    model("int8", x=(67,), values=["ordinary"]),
    model("int8", x=(2, 0), values=["ordinary"]),
    model("int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", values=["ordinary"]),
    model("int8", axis=0, values=["ordinary"]),
    model("int8", axis=-1, values=["ordinary"]),
    model("int8", axis=-2, values=["ordinary"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", values=["ordinary"]),
    model("int8", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", values=["ordinary"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_13_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
    model("int8", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_13_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
    model("int8", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_13_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
    model("int8", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_13_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_13.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", values=["every_value"]),
    model("uint8", values=["every_value"]),
), ids=str)
def test_dequantizelinear_13_every_zero_point(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_19 = Operator(
    "DequantizeLinear",
    19,
    family="quantization",
    opsets=(19, 20),
    accuracy="arithmetic",
    inputs={"x": "T1", "x_scale": "T2", "x_zero_point": "T1"},
    outputs={"y": "T2"},
    reference="quantization.dequantize_19",
    types=["T1", "T2"],
    optional=["x_zero_point"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", values=["ordinary", "extremes"], smoke=True),
    model("uint8", "float32", values=["ordinary", "extremes"]),
    model("int8", "float16", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", values=["ordinary", "extremes"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", "float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", constant=["x"], values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", opset=20, values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", "float32", values=["ordinary", "extremes"]),
    model("int32", "float32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", "float32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", "float32", values=["extremes"]),
    model("uint8", "float32", values=["extremes"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_19_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", "float32", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", "float32", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", "float32", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", x_scale=0.03655, values=["ordinary"]),
    model("int8", "float32", x_zero_point=6, values=["ordinary"]),
    model("int8", "float32", x=(), values=["ordinary"]),
    model("int8", "float32", x=(67,), values=["ordinary"]),
    model("int8", "float32", x=(2, 0), values=["ordinary"]),
    model("int8", "float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", axis=0, values=["ordinary"]),
    model("int8", "float32", axis=-1, values=["ordinary"]),
    model("int8", "float32", axis=-2, values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", "float32", advisory=["ordinary"]),
    model("int32", "float32", runtime=["x_scale", "x_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_19_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", "float32", values=["every_value"]),
    model("uint8", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("int8", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_19_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", "float16", values=["every_value"]),
    model("uint8", "float16", values=["every_value"]),
    model("float8e4m3fn", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "float16", values=["every_value"]),
    model("float8e5m2", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "float16", values=["every_value"]),
    model("int8", "float16", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_19_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", "bfloat16", values=["every_value"]),
    model("uint8", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", values=["every_value"]),
    model("float8e5m2", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", values=["every_value"]),
    model("int8", "bfloat16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_19_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("narrow_zero_point", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=1).cases(
    model("float8e4m3fn", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", advisory=["every_value"]),
    model("float8e4m3fn", "float32", runtime=["x_scale", "x_zero_point"], advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_19_narrow_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", "float32", values=["every_value"]),
    model("uint8", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_19_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("narrow_weights", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, constant=["x"]).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", runtime=["x", "x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_19_narrow_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_19.scenario("float_per_axis", x=tensor((3, 29, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0]).cases(
    model("float8e4m3fn", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fn", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fnuz", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2", "float32", axis=0, values=["every_value"]),
    model("float8e5m2", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2fnuz", "float32", axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fn", "float32", axis=0, runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_19_float_per_axis(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_21 = Operator(
    "DequantizeLinear",
    21,
    family="quantization",
    opsets=(21, 22),
    accuracy="arithmetic",
    inputs={"x": "T1", "x_scale": "T2", "x_zero_point": "T1"},
    outputs={"y": "T2"},
    reference="quantization.dequantize",
    types=["T1", "T2"],
    optional=["x_zero_point"],
    attributes={"axis": "int", "block_size": "int"},
    defaults={"axis": 1, "block_size": 0},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", values=["ordinary", "extremes"], smoke=True),
    model("int8", "float32", runs=2, values=["ordinary", "extremes"]),
    model("uint8", "float32", values=["ordinary", "extremes"]),
    model("int16", "float32", values=["ordinary", "extremes"]),
    model("uint16", "float32", values=["ordinary", "extremes"]),
    model("int8", "float16", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", values=["ordinary", "extremes"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", "float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", constant=["x"], runs=2, values=["ordinary"]),
    model("int8", "float32", constant=["x"], values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", opset=22, values=["ordinary"]),
    model("int8", "float16", constant=["x"], values=["ordinary"]),
    model("int8", "float32", spelling="constant_nodes", values=["ordinary"]),
    model("int8", "float32", spelling="typed_fields", values=["ordinary"]),
    model("int8", "float32", spelling="exporter_names", values=["ordinary"]),
    model("int8", "float32", spelling="colliding_names", values=["ordinary"]),
    model("int8", "float32", spelling="annotated", values=["ordinary"]),
    model("int8", "float32", spelling="subgraph", values=["ordinary"]),
    model("int8", "float32", spelling="listed", values=["ordinary"]),
    model("int8", "float32", spelling="unused_input", values=["ordinary"]),
    model("int8", "float32", spelling="input_as_output", values=["ordinary"]),
    model("int8", "float32", spelling="external_data", values=["ordinary"]),
    model("int8", "float32", spelling="overridden", values=["ordinary"]),
    model("int8", "float32", spelling="function", values=["ordinary"]),
    model("int8", "float32", spelling="nested_functions", values=["ordinary"]),
    model("int8", "float32", x_zero_point=[7, 7], runtime=["x_zero_point"], values=["invalid"], broken_rule="scale and zero point have one shape", output_ranks={"y": 3}),
    model("int8", "float32", block_size=1, values=["invalid"], broken_rule="a blocked scale has the input's shape, with ceil(Di / B) along the axis", output_ranks={"y": 3}),
), ids=str)
def test_dequantizelinear_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", "float32", values=["ordinary", "extremes"]),
    model("int32", "float32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", "float32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", "float32", values=["extremes"]),
    model("uint8", "float32", values=["extremes"]),
    model("int16", "float32", values=["extremes"]),
    model("uint16", "float32", values=["extremes"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_21_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("near_the_zero_point", x=tensor((3, 4, 9), range=(32700, 32800)), x_scale=0.0731, x_zero_point=32767).cases(
    model("uint16", "float16", values=["ordinary"]),
    model("uint16", "float16", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_near_the_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", "float32", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", "float32", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", "float32", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", x_scale=0.03655, values=["ordinary"]),
    model("int8", "float32", x_zero_point=6, values=["ordinary"]),
    model("int8", "float32", x=(), values=["ordinary"]),
    model("int8", "float32", x=(67,), values=["ordinary"]),
    model("int8", "float32", x=(2, 0), values=["ordinary"]),
    model("int8", "float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", axis=0, values=["ordinary"]),
    model("int8", "float32", axis=-1, values=["ordinary"]),
    model("int8", "float32", axis=-2, values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"y": 3}),
), ids=str)
def test_dequantizelinear_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", "float32", values=["ordinary"]),
    model("int32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("blocked", x=tensor((2, 6), range=(-30000, 30000)), x_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], x_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("int8", "float32", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("int8", "float32", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("int8", "float32", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x=(2, 11), axis=-1, block_size=4, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x=(7, 3), axis=0, block_size=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x=(2, 3), axis=1, block_size=1, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", x=(2, 67), axis=1, block_size=32, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", block_size=0, values=["invalid"], broken_rule="a per-axis scale has the length of the axis", output_ranks={"y": 2}),
), ids=str)
def test_dequantizelinear_21_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("one_block", x=tensor((2, 5, 2), range=(-30000, 30000)), x_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("int8", "float32", values=["ordinary"]),
    model("int8", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", "float32", values=["every_value"]),
    model("uint8", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("int8", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", "float16", values=["every_value"]),
    model("uint8", "float16", values=["every_value"]),
    model("float8e4m3fn", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "float16", values=["every_value"]),
    model("float8e5m2", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "float16", values=["every_value"]),
    model("int4", "float16", values=["every_value"]),
    model("uint4", "float16", values=["every_value"]),
    model("int8", "float16", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", "bfloat16", values=["every_value"]),
    model("uint8", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", values=["every_value"]),
    model("float8e5m2", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", values=["every_value"]),
    model("int4", "bfloat16", values=["every_value"]),
    model("uint4", "bfloat16", values=["every_value"]),
    model("int8", "bfloat16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("narrow_zero_point", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=1).cases(
    model("float8e4m3fn", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", advisory=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", runtime=["x_scale", "x_zero_point"], advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_21_narrow_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", "float32", values=["every_value"]),
    model("uint8", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", advisory=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("narrow_weights", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, constant=["x"]).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("int4", "float32", values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", runtime=["x", "x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_narrow_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=(3,)).cases(
    model("int4", "float32", values=["every_value"]),
    model("int4", "float32", axis=0, values=["every_value"]),
    model("int4", "float32", axis=-1, values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("uint4", "float32", axis=0, values=["every_value"]),
    model("uint4", "float32", axis=-1, values=["every_value"]),
    model("int4", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("float_per_axis", x=tensor((3, 29, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0]).cases(
    model("float8e4m3fn", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fn", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fnuz", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2", "float32", axis=0, values=["every_value"]),
    model("float8e5m2", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2fnuz", "float32", axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fn", "float32", axis=0, runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("packed_blocked", x=tensor((3, 15), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), block_size=5).cases(
    model("int4", "float32", values=["every_value"]),
    model("int4", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int4", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int4", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint4", "float32", values=["every_value"]),
    model("uint4", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint4", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint4", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("packed_blocked_weights", x=tensor((67, 3), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), axis=0, block_size=32, constant=["x", "x_scale", "x_zero_point"]).cases(
    model("int4", "float16", values=["every_value"]),
    model("uint4", "float16", values=["every_value"]),
    model("int4", "float16", runtime=["x", "x_scale", "x_zero_point"], values=["every_value"]),
    model("int4", "float16", without=["x_zero_point"], values=["every_value"]),
    model("int4", "float16", without=["x_zero_point"], blank="inputs", values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_packed_blocked_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("float_blocked", x=tensor((3, 87), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), block_size=31).cases(
    model("float8e4m3fn", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2", "float32", values=["every_value"]),
    model("float8e5m2", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", x=(87, 3), axis=0, values=["every_value"]),
), ids=str)
def test_dequantizelinear_21_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-7, -1)), x_scale=0.0731).cases(
    model("int4", "float32", x=(), values=["ordinary"]),
    model("int4", "float32", x=(2, 0), values=["ordinary"]),
    model("int4", "float32", x=(1, 3), values=["ordinary"]),
    model("int4", "float32", x=(), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", x=(2, 0), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", x=(1, 3), runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("real_sizes", x=tensor((9, 67, 131), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_21.scenario("real_axes_and_blocks", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=tensor((67,), range=(2, 4)), x_zero_point=tensor((67,), range=(0, 7)), constant=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", x=(9, 67, 11, 13), axis=1, values=["ordinary"]),
    model("int8", "float32", x=(1031, 67), x_scale=(1031,), x_zero_point=(1031,), axis=0, values=["ordinary"]),
    model("int8", "float32", x=(67, 1031), x_scale=(67, 9), x_zero_point=(67, 9), axis=1, block_size=128, values=["ordinary"]),
), ids=str)
def test_dequantizelinear_21_real_axes_and_blocks(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_23 = Operator(
    "DequantizeLinear",
    23,
    family="quantization",
    opsets=(23, 23),
    accuracy="arithmetic",
    inputs={"x": "T1", "x_scale": "T2", "x_zero_point": "T1"},
    outputs={"y": "T3"},
    reference="quantization.dequantize",
    types=["T1", "T2", "T3"],
    optional=["x_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0},
    dtype_attributes={"output_dtype": "T3"},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", values=["ordinary", "extremes"], smoke=True),
    model("uint8", "float32", "float32", values=["ordinary", "extremes"]),
    model("int16", "float32", "float32", values=["ordinary", "extremes"]),
    model("uint16", "float32", "float32", values=["ordinary", "extremes"]),
    model("int8", "float16", "float16", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "bfloat16", values=["ordinary", "extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", constant=["x"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", "float32", "float32", values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", "float32", "float32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", "float32", "float32", values=["extremes"]),
    model("uint8", "float32", "float32", values=["extremes"]),
    model("int16", "float32", "float32", values=["extremes"]),
    model("uint16", "float32", "float32", values=["extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_23_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("near_the_zero_point", x=tensor((3, 4, 9), range=(32700, 32800)), x_scale=0.0731, x_zero_point=32767).cases(
    model("uint16", "float16", "float16", values=["ordinary"]),
    model("uint16", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_near_the_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(), values=["ordinary"]),
    model("int8", "float32", "float32", x=(67,), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", axis=0, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-1, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-2, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", "float32", "float32", values=["ordinary"]),
    model("int32", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("blocked", x=tensor((2, 6), range=(-30000, 30000)), x_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], x_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("one_block", x=tensor((2, 5, 2), range=(-30000, 30000)), x_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("output_dtype", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, output_dtype="auto").cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float16", values=["ordinary"]),
    model("int8", "float16", "float32", values=["ordinary"]),
    model("int8", "bfloat16", "float32", values=["ordinary"]),
    model("int8", "float32", "bfloat16", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", "float16", "float16", values=["every_value"]),
    model("uint8", "float16", "float16", values=["every_value"]),
    model("float8e4m3fn", "float16", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "float16", "float16", values=["every_value"]),
    model("float8e5m2", "float16", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("float4e2m1", "float16", "float16", values=["every_value"]),
    model("int8", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint8", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("int4", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint4", "bfloat16", "bfloat16", values=["every_value"]),
    model("float4e2m1", "bfloat16", "bfloat16", values=["every_value"]),
    model("int8", "bfloat16", "bfloat16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("narrow_zero_point", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=1).cases(
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x_scale", "x_zero_point"], advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_23_narrow_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_23_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("narrow_weights", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, constant=["x"]).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x", "x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_narrow_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("narrow_output_dtype", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, output_dtype="auto").cases(
    model("float8e4m3fn", "float32", "float16", values=["every_value"]),
    model("int4", "float32", "float16", values=["every_value"]),
    model("float4e2m1", "float32", "float16", values=["every_value"]),
    model("float8e4m3fn", "float32", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "float32", "float16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=(3,)).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", axis=0, values=["every_value"]),
    model("int4", "float32", "float32", axis=-1, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", axis=0, values=["every_value"]),
    model("uint4", "float32", "float32", axis=-1, values=["every_value"]),
    model("int4", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("float_per_axis", x=tensor((3, 29, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0]).cases(
    model("float8e4m3fn", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=0, runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("packed_blocked", x=tensor((3, 15), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), block_size=5).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("packed_blocked_weights", x=tensor((67, 3), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), axis=0, block_size=32, constant=["x", "x_scale", "x_zero_point"]).cases(
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", runtime=["x", "x_scale", "x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], blank="inputs", values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_packed_blocked_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("float_blocked", x=tensor((3, 87), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), block_size=31).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
), ids=str)
def test_dequantizelinear_23_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_23.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-7, -1)), x_scale=0.0731).cases(
    model("int4", "float32", "float32", x=(), values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("int4", "float32", "float32", x=(), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_23_packed_shapes(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_24 = Operator(
    "DequantizeLinear",
    24,
    family="quantization",
    opsets=(24, 24),
    accuracy="arithmetic",
    inputs={"x": "T1", "x_scale": "T2", "x_zero_point": "T1"},
    outputs={"y": "T3"},
    reference="quantization.dequantize",
    types=["T1", "T2", "T3"],
    optional=["x_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0},
    dtype_attributes={"output_dtype": "T3"},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", values=["ordinary", "extremes"], smoke=True),
    model("uint8", "float32", "float32", values=["ordinary", "extremes"]),
    model("int16", "float32", "float32", values=["ordinary", "extremes"]),
    model("uint16", "float32", "float32", values=["ordinary", "extremes"]),
    model("int8", "float16", "float16", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "bfloat16", values=["ordinary", "extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", constant=["x"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", "float32", "float32", values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", "float32", "float32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", "float32", "float32", values=["extremes"]),
    model("uint8", "float32", "float32", values=["extremes"]),
    model("int16", "float32", "float32", values=["extremes"]),
    model("uint16", "float32", "float32", values=["extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_24_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("near_the_zero_point", x=tensor((3, 4, 9), range=(32700, 32800)), x_scale=0.0731, x_zero_point=32767).cases(
    model("uint16", "float16", "float16", values=["ordinary"]),
    model("uint16", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_near_the_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(), values=["ordinary"]),
    model("int8", "float32", "float32", x=(67,), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", axis=0, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-1, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-2, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", "float32", "float32", values=["ordinary"]),
    model("int32", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("blocked", x=tensor((2, 6), range=(-30000, 30000)), x_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], x_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("one_block", x=tensor((2, 5, 2), range=(-30000, 30000)), x_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("output_dtype", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, output_dtype="auto").cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float16", values=["ordinary"]),
    model("int8", "float16", "float32", values=["ordinary"]),
    model("int8", "bfloat16", "float32", values=["ordinary"]),
    model("int8", "float8e8m0", "float32", values=["ordinary"]),
    model("int8", "float32", "bfloat16", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", "float16", "float16", values=["every_value"]),
    model("uint8", "float16", "float16", values=["every_value"]),
    model("float8e4m3fn", "float16", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "float16", "float16", values=["every_value"]),
    model("float8e5m2", "float16", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("float4e2m1", "float16", "float16", values=["every_value"]),
    model("int8", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint8", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("int4", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint4", "bfloat16", "bfloat16", values=["every_value"]),
    model("float4e2m1", "bfloat16", "bfloat16", values=["every_value"]),
    model("int8", "bfloat16", "bfloat16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("narrow_zero_point", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=1).cases(
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x_scale", "x_zero_point"], advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_24_narrow_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_24_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("narrow_weights", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, constant=["x"]).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x", "x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_narrow_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("narrow_output_dtype", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, output_dtype="auto").cases(
    model("float8e4m3fn", "float32", "float16", values=["every_value"]),
    model("int4", "float32", "float16", values=["every_value"]),
    model("float4e2m1", "float32", "float16", values=["every_value"]),
    model("float8e4m3fn", "float32", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "float32", "float16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=(3,)).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", axis=0, values=["every_value"]),
    model("int4", "float32", "float32", axis=-1, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", axis=0, values=["every_value"]),
    model("uint4", "float32", "float32", axis=-1, values=["every_value"]),
    model("int4", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("float_per_axis", x=tensor((3, 29, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0]).cases(
    model("float8e4m3fn", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=0, runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("packed_blocked", x=tensor((3, 15), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), block_size=5).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("packed_blocked_weights", x=tensor((67, 3), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), axis=0, block_size=32, constant=["x", "x_scale", "x_zero_point"]).cases(
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", runtime=["x", "x_scale", "x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], blank="inputs", values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_packed_blocked_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("float_blocked", x=tensor((3, 87), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), block_size=31).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-7, -1)), x_scale=0.0731).cases(
    model("int4", "float32", "float32", x=(), values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("int4", "float32", "float32", x=(), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_24_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("every_scale", x=tensor((3, 256), range=(-7, 7)), x_scale=tensor((256,), made_by="microscaling.every_scale"), output_dtype="auto").cases(
    model("int8", "float8e8m0", "float32", values=["ordinary", "every_value"]),
    model("float8e4m3fn", "float8e8m0", "float32", values=["ordinary", "every_value"]),
    model("int8", "float8e8m0", "bfloat16", values=["ordinary", "every_value"]),
), ids=str)
def test_dequantizelinear_24_every_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_24.scenario("microscaling", x=tensor((3, 87), range=(-30000, 30000)), x_scale=[[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]], block_size=32, output_dtype="auto").cases(
    model("int8", "float8e8m0", "float32", values=["every_value"]),
    model("float8e4m3fn", "float8e8m0", "float32", values=["every_value"]),
    model("float8e5m2", "float8e8m0", "float32", values=["every_value"]),
    model("float4e2m1", "float8e8m0", "float32", values=["every_value"]),
    model("int8", "float8e8m0", "float16", values=["every_value"]),
    model("int8", "float8e8m0", "bfloat16", values=["every_value"]),
    model("int8", "float8e8m0", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_24_microscaling(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_25 = Operator(
    "DequantizeLinear",
    25,
    family="quantization",
    opsets=(25, 27),
    accuracy="arithmetic",
    inputs={"x": "T1", "x_scale": "T2", "x_zero_point": "T1"},
    outputs={"y": "T3"},
    reference="quantization.dequantize",
    types=["T1", "T2", "T3"],
    optional=["x_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0},
    dtype_attributes={"output_dtype": "T3"},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", values=["ordinary", "extremes"], smoke=True),
    model("uint8", "float32", "float32", values=["ordinary", "extremes"]),
    model("int16", "float32", "float32", values=["ordinary", "extremes"]),
    model("uint16", "float32", "float32", values=["ordinary", "extremes"]),
    model("int8", "float16", "float16", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "bfloat16", values=["ordinary", "extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", constant=["x"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", opset=26, values=["ordinary"]),
    model("int8", "float32", "float32", opset=27, values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", "float32", "float32", values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", "float32", "float32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", "float32", "float32", values=["extremes"]),
    model("uint8", "float32", "float32", values=["extremes"]),
    model("int16", "float32", "float32", values=["extremes"]),
    model("uint16", "float32", "float32", values=["extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_25_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("near_the_zero_point", x=tensor((3, 4, 9), range=(32700, 32800)), x_scale=0.0731, x_zero_point=32767).cases(
    model("uint16", "float16", "float16", values=["ordinary"]),
    model("uint16", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_near_the_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(), values=["ordinary"]),
    model("int8", "float32", "float32", x=(67,), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", axis=0, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-1, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-2, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", "float32", "float32", values=["ordinary"]),
    model("int32", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("blocked", x=tensor((2, 6), range=(-30000, 30000)), x_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], x_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("one_block", x=tensor((2, 5, 2), range=(-30000, 30000)), x_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("output_dtype", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, output_dtype="auto").cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float16", values=["ordinary"]),
    model("int8", "float16", "float32", values=["ordinary"]),
    model("int8", "bfloat16", "float32", values=["ordinary"]),
    model("int8", "float8e8m0", "float32", values=["ordinary"]),
    model("int8", "float32", "bfloat16", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", "float16", "float16", values=["every_value"]),
    model("uint8", "float16", "float16", values=["every_value"]),
    model("float8e4m3fn", "float16", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "float16", "float16", values=["every_value"]),
    model("float8e5m2", "float16", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("float4e2m1", "float16", "float16", values=["every_value"]),
    model("int2", "float16", "float16", values=["every_value"]),
    model("uint2", "float16", "float16", values=["every_value"]),
    model("int8", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint8", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("int4", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint4", "bfloat16", "bfloat16", values=["every_value"]),
    model("float4e2m1", "bfloat16", "bfloat16", values=["every_value"]),
    model("int2", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint2", "bfloat16", "bfloat16", values=["every_value"]),
    model("int8", "bfloat16", "bfloat16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("narrow_zero_point", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=1).cases(
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x_scale", "x_zero_point"], advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_25_narrow_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("narrow_weights", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, constant=["x"]).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x", "x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_narrow_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("narrow_output_dtype", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, output_dtype="auto").cases(
    model("float8e4m3fn", "float32", "float16", values=["every_value"]),
    model("int4", "float32", "float16", values=["every_value"]),
    model("float4e2m1", "float32", "float16", values=["every_value"]),
    model("float8e4m3fn", "float32", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "float32", "float16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=(3,)).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", axis=0, values=["every_value"]),
    model("int4", "float32", "float32", axis=-1, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", axis=0, values=["every_value"]),
    model("uint4", "float32", "float32", axis=-1, values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", axis=0, values=["every_value"]),
    model("int2", "float32", "float32", axis=-1, values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", axis=0, values=["every_value"]),
    model("uint2", "float32", "float32", axis=-1, values=["every_value"]),
    model("int4", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("float_per_axis", x=tensor((3, 29, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0]).cases(
    model("float8e4m3fn", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=0, runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("packed_blocked", x=tensor((3, 15), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), block_size=5).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int2", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int2", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint2", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint2", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("packed_blocked_weights", x=tensor((67, 3), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), axis=0, block_size=32, constant=["x", "x_scale", "x_zero_point"]).cases(
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("int2", "float16", "float16", values=["every_value"]),
    model("uint2", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", runtime=["x", "x_scale", "x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], blank="inputs", values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_packed_blocked_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("float_blocked", x=tensor((3, 87), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), block_size=31).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-7, -1)), x_scale=0.0731).cases(
    model("int4", "float32", "float32", x=(), values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("int2", "float32", "float32", x=(), values=["ordinary"]),
    model("int2", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int2", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("int4", "float32", "float32", x=(), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_25_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("every_scale", x=tensor((3, 256), range=(-7, 7)), x_scale=tensor((256,), made_by="microscaling.every_scale"), output_dtype="auto").cases(
    model("int8", "float8e8m0", "float32", values=["ordinary", "every_value"]),
    model("float8e4m3fn", "float8e8m0", "float32", values=["ordinary", "every_value"]),
    model("int8", "float8e8m0", "bfloat16", values=["ordinary", "every_value"]),
), ids=str)
def test_dequantizelinear_25_every_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_25.scenario("microscaling", x=tensor((3, 87), range=(-30000, 30000)), x_scale=[[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]], block_size=32, output_dtype="auto").cases(
    model("int8", "float8e8m0", "float32", values=["every_value"]),
    model("float8e4m3fn", "float8e8m0", "float32", values=["every_value"]),
    model("float8e5m2", "float8e8m0", "float32", values=["every_value"]),
    model("float4e2m1", "float8e8m0", "float32", values=["every_value"]),
    model("int8", "float8e8m0", "float16", values=["every_value"]),
    model("int8", "float8e8m0", "bfloat16", values=["every_value"]),
    model("int8", "float8e8m0", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_25_microscaling(backend, case):
    backend.check(case)


DEQUANTIZELINEAR_28 = Operator(
    "DequantizeLinear",
    28,
    family="quantization",
    opsets=(28, 29),
    accuracy="arithmetic",
    inputs={"x": "T1", "x_scale": "T2", "x_zero_point": "T1"},
    outputs={"y": "T3"},
    reference="quantization.dequantize",
    types=["T1", "T2", "T3"],
    optional=["x_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0},
    dtype_attributes={"output_dtype": "T3"},
)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario(x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", values=["ordinary", "extremes"], smoke=True),
    model("uint8", "float32", "float32", values=["ordinary", "extremes"]),
    model("int16", "float32", "float32", values=["ordinary", "extremes"]),
    model("uint16", "float32", "float32", values=["ordinary", "extremes"]),
    model("int8", "float16", "float16", values=["ordinary", "extremes"]),
    model("int8", "bfloat16", "bfloat16", values=["ordinary", "extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", without=["x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("int8", "float32", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("int8", "float32", "float32", constant=["x"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, runtime=["x_scale"], values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", opset=29, values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("int32", x=tensor((3, 4, 9), range=(-100000000, 100000000)), x_scale=0.0731).cases(
    model("int32", "float32", "float32", values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", x_zero_point=0, values=["ordinary", "extremes"]),
    model("int32", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
    model("int32", "float32", "float32", x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("widest_difference", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point="max").cases(
    model("int8", "float32", "float32", values=["extremes"]),
    model("uint8", "float32", "float32", values=["extremes"]),
    model("int16", "float32", "float32", values=["extremes"]),
    model("uint16", "float32", "float32", values=["extremes"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["extremes"]),
), ids=str)
def test_dequantizelinear_28_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("near_the_zero_point", x=tensor((3, 4, 9), range=(32700, 32800)), x_scale=0.0731, x_zero_point=32767).cases(
    model("uint16", "float16", "float16", values=["ordinary"]),
    model("uint16", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_near_the_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("scales", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7).cases(
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1, x_zero_point=0, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=-0.3, x_zero_point=-5, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=1e+30, x_zero_point="min", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("shapes", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, runtime=["x_scale", "x_zero_point"]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x_scale=0.03655, values=["ordinary"]),
    model("int8", "float32", "float32", x_zero_point=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(), values=["ordinary"]),
    model("int8", "float32", "float32", x=(67,), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", axis=0, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-1, values=["ordinary"]),
    model("int8", "float32", "float32", axis=-2, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2]).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0], axis=0).cases(
    model("int32", "float32", "float32", values=["ordinary"]),
    model("int32", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("unused_axis", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, axis=-1).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_unused_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("blocked", x=tensor((2, 6), range=(-30000, 30000)), x_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], x_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 11), axis=-1, block_size=4, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(7, 3), axis=0, block_size=6, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 3), axis=1, block_size=1, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
    model("int8", "float32", "float32", x=(2, 67), axis=1, block_size=32, runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("one_block", x=tensor((2, 5, 2), range=(-30000, 30000)), x_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("output_dtype", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, output_dtype="auto").cases(
    model("int8", "float32", "float32", values=["ordinary"]),
    model("int8", "float32", "float16", values=["ordinary"]),
    model("int8", "float16", "float32", values=["ordinary"]),
    model("int8", "bfloat16", "float32", values=["ordinary"]),
    model("int8", "float8e8m0", "float32", values=["ordinary"]),
    model("int8", "float32", "bfloat16", values=["ordinary"]),
    model("int8", "float32", "float32", runtime=["x_scale", "x_zero_point"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("every_value", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("float6e2m3", "float32", "float32", values=["every_value"]),
    model("float6e3m2", "float32", "float32", values=["every_value"]),
    model("int8", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_every_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("every_value_in_float16", x=tensor((257,), range=(-30000, 30000)), x_scale=1.5, x_zero_point=0).cases(
    model("int8", "float16", "float16", values=["every_value"]),
    model("uint8", "float16", "float16", values=["every_value"]),
    model("float8e4m3fn", "float16", "float16", values=["every_value"]),
    model("float8e4m3fnuz", "float16", "float16", values=["every_value"]),
    model("float8e5m2", "float16", "float16", values=["every_value"]),
    model("float8e5m2fnuz", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("float4e2m1", "float16", "float16", values=["every_value"]),
    model("int2", "float16", "float16", values=["every_value"]),
    model("uint2", "float16", "float16", values=["every_value"]),
    model("float6e2m3", "float16", "float16", values=["every_value"]),
    model("float6e3m2", "float16", "float16", values=["every_value"]),
    model("int8", "float16", "float16", runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_every_value_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("every_value_in_bfloat16", x=tensor((257,), range=(-30000, 30000)), x_scale=-1.5).cases(
    model("int8", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint8", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e4m3fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2", "bfloat16", "bfloat16", values=["every_value"]),
    model("float8e5m2fnuz", "bfloat16", "bfloat16", values=["every_value"]),
    model("int4", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint4", "bfloat16", "bfloat16", values=["every_value"]),
    model("float4e2m1", "bfloat16", "bfloat16", values=["every_value"]),
    model("int2", "bfloat16", "bfloat16", values=["every_value"]),
    model("uint2", "bfloat16", "bfloat16", values=["every_value"]),
    model("float6e2m3", "bfloat16", "bfloat16", values=["every_value"]),
    model("float6e3m2", "bfloat16", "bfloat16", values=["every_value"]),
    model("int8", "bfloat16", "bfloat16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_every_value_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("narrow_zero_point", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=1).cases(
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("float6e2m3", "float32", "float32", values=["every_value"]),
    model("float6e3m2", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x_scale", "x_zero_point"], advisory=["every_value"]),
), ids=str)
def test_dequantizelinear_28_narrow_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("every_zero_point", x=tensor((3, 257), range=(-30000, 30000)), x_scale=tensor((257,), range=(0.1, 2)), x_zero_point=(257,)).cases(
    model("int8", "float32", "float32", values=["every_value"]),
    model("uint8", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", advisory=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2", "float32", "float32", advisory=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", advisory=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", advisory=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("float6e2m3", "float32", "float32", values=["every_value"]),
    model("float6e3m2", "float32", "float32", values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("narrow_weights", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, constant=["x"]).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("float6e2m3", "float32", "float32", values=["every_value"]),
    model("float6e3m2", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", runtime=["x", "x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_narrow_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("narrow_output_dtype", x=tensor((257,), range=(-30000, 30000)), x_scale=0.0731, output_dtype="auto").cases(
    model("float8e4m3fn", "float32", "float16", values=["every_value"]),
    model("int4", "float32", "float16", values=["every_value"]),
    model("float4e2m1", "float32", "float16", values=["every_value"]),
    model("float8e4m3fn", "float32", "bfloat16", values=["every_value"]),
    model("float8e4m3fn", "float32", "float16", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=(3,)).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", axis=0, values=["every_value"]),
    model("int4", "float32", "float32", axis=-1, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", axis=0, values=["every_value"]),
    model("uint4", "float32", "float32", axis=-1, values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", axis=0, values=["every_value"]),
    model("int2", "float32", "float32", axis=-1, values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", axis=0, values=["every_value"]),
    model("uint2", "float32", "float32", axis=-1, values=["every_value"]),
    model("int4", "float32", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("float_per_axis", x=tensor((3, 29, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[0, 0, 0]).cases(
    model("float8e4m3fn", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", axis=-1, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", axis=-1, values=["every_value"]),
    model("float6e2m3", "float32", "float32", axis=0, values=["every_value"]),
    model("float6e2m3", "float32", "float32", axis=-1, values=["every_value"]),
    model("float6e3m2", "float32", "float32", axis=0, values=["every_value"]),
    model("float6e3m2", "float32", "float32", axis=-1, values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", axis=0, runtime=["x_scale", "x_zero_point"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("packed_blocked", x=tensor((3, 15), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), block_size=5).cases(
    model("int4", "float32", "float32", values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint4", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint4", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("int2", "float32", "float32", values=["every_value"]),
    model("int2", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("int2", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("int2", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
    model("uint2", "float32", "float32", values=["every_value"]),
    model("uint2", "float32", "float32", x=(3, 67), axis=-1, block_size=32, values=["every_value"]),
    model("uint2", "float32", "float32", x=(7, 3), axis=0, block_size=3, values=["every_value"]),
    model("uint2", "float32", "float32", x=(3, 5, 3), x_scale=(3, 2, 3), x_zero_point=(3, 2, 3), axis=1, block_size=3, values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("packed_blocked_weights", x=tensor((67, 3), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), x_zero_point=(3, 3), axis=0, block_size=32, constant=["x", "x_scale", "x_zero_point"]).cases(
    model("int4", "float16", "float16", values=["every_value"]),
    model("uint4", "float16", "float16", values=["every_value"]),
    model("int2", "float16", "float16", values=["every_value"]),
    model("uint2", "float16", "float16", values=["every_value"]),
    model("int4", "float16", "float16", runtime=["x", "x_scale", "x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], values=["every_value"]),
    model("int4", "float16", "float16", without=["x_zero_point"], blank="inputs", values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_packed_blocked_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("float_blocked", x=tensor((3, 87), range=(-30000, 30000)), x_scale=tensor((3, 3), range=(0.1, 3)), block_size=31).cases(
    model("float8e4m3fn", "float32", "float32", values=["every_value"]),
    model("float8e4m3fn", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", values=["every_value"]),
    model("float8e4m3fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2", "float32", "float32", values=["every_value"]),
    model("float8e5m2", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", values=["every_value"]),
    model("float8e5m2fnuz", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float4e2m1", "float32", "float32", values=["every_value"]),
    model("float4e2m1", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float6e2m3", "float32", "float32", values=["every_value"]),
    model("float6e2m3", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
    model("float6e3m2", "float32", "float32", values=["every_value"]),
    model("float6e3m2", "float32", "float32", x=(87, 3), axis=0, values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-7, -1)), x_scale=0.0731).cases(
    model("int4", "float32", "float32", x=(), values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("int2", "float32", "float32", x=(), values=["ordinary"]),
    model("int2", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("int2", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("float6e2m3", "float32", "float32", x=(), values=["ordinary"]),
    model("float6e2m3", "float32", "float32", x=(2, 0), values=["ordinary"]),
    model("float6e2m3", "float32", "float32", x=(1, 3), values=["ordinary"]),
    model("int4", "float32", "float32", x=(), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(2, 0), runtime=["x_scale"], values=["ordinary"]),
    model("int4", "float32", "float32", x=(1, 3), runtime=["x_scale"], values=["ordinary"]),
), ids=str)
def test_dequantizelinear_28_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("every_scale", x=tensor((3, 256), range=(-7, 7)), x_scale=tensor((256,), made_by="microscaling.every_scale"), output_dtype="auto").cases(
    model("int8", "float8e8m0", "float32", values=["ordinary", "every_value"]),
    model("float8e4m3fn", "float8e8m0", "float32", values=["ordinary", "every_value"]),
    model("int8", "float8e8m0", "bfloat16", values=["ordinary", "every_value"]),
), ids=str)
def test_dequantizelinear_28_every_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DEQUANTIZELINEAR_28.scenario("microscaling", x=tensor((3, 87), range=(-30000, 30000)), x_scale=[[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]], block_size=32, output_dtype="auto").cases(
    model("int8", "float8e8m0", "float32", values=["every_value"]),
    model("float8e4m3fn", "float8e8m0", "float32", values=["every_value"]),
    model("float8e5m2", "float8e8m0", "float32", values=["every_value"]),
    model("float4e2m1", "float8e8m0", "float32", values=["every_value"]),
    model("float6e2m3", "float8e8m0", "float32", values=["every_value"]),
    model("float6e3m2", "float8e8m0", "float32", values=["every_value"]),
    model("int8", "float8e8m0", "float16", values=["every_value"]),
    model("int8", "float8e8m0", "bfloat16", values=["every_value"]),
    model("int8", "float8e8m0", "float32", runtime=["x_scale"], values=["every_value"]),
), ids=str)
def test_dequantizelinear_28_microscaling(backend, case):
    backend.check(case)
