"""QuantizeLinear: https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html

Generated from specs/quantization/QuantizeLinear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

QUANTIZELINEAR_10 = Operator(
    "QuantizeLinear",
    10,
    family="quantization",
    opsets=(10, 12),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "float32", "y_zero_point": "T2"},
    outputs={"y": "T2"},
    reference="quantization.quantize",
    types=["T1", "T2"],
    optional=["y_zero_point"],
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_10.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int8", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "int8", opset=11, values=["ordinary"]),
    model("float32", "int8", opset=12, values=["ordinary"]),
), ids=str)
def test_quantizelinear_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_10.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_10_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_10.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_10_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_10.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_10_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_10.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "int8", x=(), values=["ordinary"]),
    model("float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_10_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_10.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "int8", values=["midpoints"]),
    model("float32", "uint8", values=["midpoints"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_10_every_tie(backend, case):
    backend.check(case)


QUANTIZELINEAR_13 = Operator(
    "QuantizeLinear",
    13,
    family="quantization",
    opsets=(13, 18),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "float32", "y_zero_point": "T2"},
    outputs={"y": "T2"},
    reference="quantization.quantize",
    types=["T1", "T2"],
    optional=["y_zero_point"],
    attributes={"axis": "int"},
    defaults={"axis": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int8", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "int8", opset=14, values=["ordinary"]),
    model("float32", "int8", opset=15, values=["ordinary"]),
    model("float32", "int8", opset=16, values=["ordinary"]),
    model("float32", "int8", opset=17, values=["ordinary"]),
    model("float32", "int8", opset=18, values=["ordinary"]),
), ids=str)
def test_quantizelinear_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_13_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_13_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_13_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "int8", x=(), values=["ordinary"]),
    model("float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_13_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_13_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_13_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_13_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "int8", values=["midpoints"]),
    model("float32", "uint8", values=["midpoints"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_13_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_13.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "int8", values=["every_value"]),
    model("float32", "uint8", values=["every_value"]),
), ids=str)
def test_quantizelinear_13_every_zero_point(backend, case):
    backend.check(case)


QUANTIZELINEAR_19 = Operator(
    "QuantizeLinear",
    19,
    family="quantization",
    opsets=(19, 20),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "T1", "y_zero_point": "T2"},
    outputs={"y": "T2"},
    reference="quantization.quantize",
    types=["T1", "T2"],
    optional=["y_zero_point"],
    attributes={"axis": "int", "saturate": "int"},
    defaults={"axis": 1, "saturate": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int8", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "int8", opset=20, values=["ordinary"]),
), ids=str)
def test_quantizelinear_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_19_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_19_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "int8", x=(), values=["ordinary"]),
    model("float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "int8", saturate=0, values=["ordinary"]),
    model("float32", "int8", saturate=1, values=["ordinary"]),
    model("float32", "int8", axis=-1, saturate=0, values=["ordinary"]),
    model("float32", "int8", axis=-1, saturate=1, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "int8", values=["midpoints"]),
    model("float32", "uint8", values=["midpoints"]),
    model("float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float8e4m3fnuz", values=["midpoints"]),
    model("float32", "float8e5m2", values=["midpoints"]),
    model("float32", "float8e5m2fnuz", values=["midpoints"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_19_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("every_tie_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float16", "int8", values=["midpoints"]),
    model("float16", "uint8", values=["midpoints"]),
    model("float16", "float8e4m3fn", values=["midpoints"]),
    model("float16", "float8e4m3fnuz", values=["midpoints"]),
    model("float16", "float8e5m2", values=["midpoints"]),
    model("float16", "float8e5m2fnuz", values=["midpoints"]),
    model("float16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_19_every_tie_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("every_tie_in_bfloat16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("bfloat16", "int8", values=["midpoints"]),
    model("bfloat16", "uint8", values=["midpoints"]),
    model("bfloat16", "float8e4m3fn", values=["midpoints"]),
    model("bfloat16", "float8e4m3fnuz", values=["midpoints"]),
    model("bfloat16", "float8e5m2", values=["midpoints"]),
    model("bfloat16", "float8e5m2fnuz", values=["midpoints"]),
    model("bfloat16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_19_every_tie_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("every_tie_in_int32", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("int32", "float8e4m3fn", values=["midpoints"]),
    model("int32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_19_every_tie_in_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("saturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=0, saturate=1).cases(
    model("float32", "float8e4m3fn", values=["specials", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "wide"]),
    model("float32", "float8e5m2", values=["specials", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "wide"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_19_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("unsaturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float32", "float8e5m2", values=["specials", "midpoints"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_19_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("unsaturated_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_19_unsaturated_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("past_the_largest", x=tensor((67,), range=(-300, 300), edges=[240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float8e4m3fn", saturate=0, values=["edges"]),
    model("float32", "float8e4m3fn", saturate=1, values=["edges"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["edges"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["edges"]),
    model("float32", "float8e5m2", saturate=0, values=["edges"]),
    model("float32", "float8e5m2", saturate=1, values=["edges"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["edges"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["edges"]),
    model("float32", "float8e4m3fn", saturate=0, runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_19_past_the_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("float_zero_point", x=tensor((3, 7), range=(-4, 4), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=2.0), y_scale=2, y_zero_point=1.5).cases(
    model("float32", "float8e4m3fn", advisory=["ordinary"]),
    model("float32", "float8e4m3fnuz", advisory=["ordinary"]),
    model("float32", "float8e5m2", advisory=["ordinary"]),
    model("float32", "float8e5m2fnuz", advisory=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_19_float_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "int8", values=["every_value"]),
    model("float32", "uint8", values=["every_value"]),
    model("float32", "float8e4m3fn", advisory=["every_value"]),
    model("float32", "float8e4m3fnuz", advisory=["every_value"]),
    model("float32", "float8e5m2", advisory=["every_value"]),
    model("float32", "float8e5m2fnuz", advisory=["every_value"]),
), ids=str)
def test_quantizelinear_19_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("float_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=[0, 0, 0]).cases(
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e4m3fn", axis=-1, values=["ordinary"]),
    model("float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float8e4m3fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e5m2", axis=-1, values=["ordinary"]),
    model("float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float8e5m2fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_19.scenario("narrow_folded", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0, constant=["x"]).cases(
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["x", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_19_narrow_folded(backend, case):
    backend.check(case)


QUANTIZELINEAR_21 = Operator(
    "QuantizeLinear",
    21,
    family="quantization",
    opsets=(21, 22),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "T1", "y_zero_point": "T2"},
    outputs={"y": "T2"},
    reference="quantization.quantize_21",
    types=["T1", "T2"],
    optional=["y_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int", "saturate": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0, "saturate": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("float32", "int8", runs=2, values=["ordinary", "specials.defined"]),
    model("float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("int32", "int8", values=["ordinary", "specials", "edges"]),
    model("float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "uint16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "int8", constant=["x"], runs=2, values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int8", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "int8", opset=22, values=["ordinary"]),
    model("float16", "int8", constant=["x"], values=["ordinary"]),
    model("float32", "int8", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int8", spelling="typed_fields", values=["ordinary"]),
    model("float16", "int8", spelling="typed_fields", values=["ordinary"]),
    model("int32", "int8", spelling="typed_fields", values=["ordinary"]),
    model("float32", "int8", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int8", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int8", spelling="annotated", values=["ordinary"]),
    model("float32", "int8", spelling="subgraph", values=["ordinary"]),
    model("float32", "int8", spelling="listed", values=["ordinary"]),
    model("float32", "int8", spelling="unused_input", values=["ordinary"]),
    model("float32", "int8", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int8", spelling="external_data", values=["ordinary"]),
    model("float32", "int8", spelling="overridden", values=["ordinary"]),
    model("float16", "int8", spelling="overridden", values=["ordinary"]),
    model("float32", "int8", spelling="function", values=["ordinary"]),
    model("float32", "int8", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int8", y_zero_point=[4, 4], runtime=["y_zero_point"], values=["invalid"], broken_rule="scale and zero point have one shape", output_ranks={"y": 3}),
    model("float32", "int8", block_size=1, values=["invalid"], broken_rule="a blocked scale has the input's shape, with ceil(Di / B) along the axis", output_ranks={"y": 3}),
    model("float32", "int8", output_dtype=1, values=["invalid"], broken_rule="y has the type of output_dtype, of the zero point, or uint8", output_ranks={"y": 3}),
), ids=str)
def test_quantizelinear_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_21_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "uint8", values=["edges"]),
    model("float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_21_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("sixteen_bits", x=tensor((3, 4, 9), range=(-40, 40), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.0009765625, y_zero_point=30002).cases(
    model("float32", "int16", values=["ordinary"]),
    model("float16", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_sixteen_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "int8", x=(), values=["ordinary"]),
    model("float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", axis=3, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"y": 3}),
), ids=str)
def test_quantizelinear_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "int8", advisory=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_21_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "int8", saturate=0, values=["ordinary"]),
    model("float32", "int8", saturate=1, values=["ordinary"]),
    model("float32", "int8", axis=-1, saturate=0, values=["ordinary"]),
    model("float32", "int8", axis=-1, saturate=1, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("blocked", x=tensor((2, 6), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], y_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("float32", "int8", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("float32", "int8", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("float32", "int8", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", x=(2, 11), axis=-1, block_size=4, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", x=(7, 3), axis=0, block_size=6, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", x=(2, 3), axis=1, block_size=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", x=(2, 67), axis=1, block_size=32, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int8", block_size=0, values=["invalid"], broken_rule="a per-axis scale has the length of the axis", output_ranks={"y": 2}),
), ids=str)
def test_quantizelinear_21_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("one_block", x=tensor((2, 5, 2), range=(0, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("output_dtype", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "int8", output_dtype=3, values=["edges"]),
    model("float32", "int16", output_dtype=5, values=["edges"]),
    model("float32", "uint16", output_dtype=4, values=["edges"]),
    model("float32", "int8", output_dtype=3, runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_21_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("output_dtype_and_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, output_dtype=3).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_output_dtype_and_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "int8", values=["midpoints"]),
    model("float32", "uint8", values=["midpoints"]),
    model("float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float8e4m3fnuz", values=["midpoints"]),
    model("float32", "float8e5m2", values=["midpoints"]),
    model("float32", "float8e5m2fnuz", values=["midpoints"]),
    model("float32", "int4", values=["midpoints"]),
    model("float32", "uint4", values=["midpoints"]),
    model("float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_21_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("every_tie_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float16", "int8", values=["midpoints"]),
    model("float16", "uint8", values=["midpoints"]),
    model("float16", "float8e4m3fn", values=["midpoints"]),
    model("float16", "float8e4m3fnuz", values=["midpoints"]),
    model("float16", "float8e5m2", values=["midpoints"]),
    model("float16", "float8e5m2fnuz", values=["midpoints"]),
    model("float16", "int4", values=["midpoints"]),
    model("float16", "uint4", values=["midpoints"]),
    model("float16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_21_every_tie_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("every_tie_in_bfloat16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("bfloat16", "int8", values=["midpoints"]),
    model("bfloat16", "uint8", values=["midpoints"]),
    model("bfloat16", "float8e4m3fn", values=["midpoints"]),
    model("bfloat16", "float8e4m3fnuz", values=["midpoints"]),
    model("bfloat16", "float8e5m2", values=["midpoints"]),
    model("bfloat16", "float8e5m2fnuz", values=["midpoints"]),
    model("bfloat16", "int4", values=["midpoints"]),
    model("bfloat16", "uint4", values=["midpoints"]),
    model("bfloat16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_21_every_tie_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("every_tie_in_int32", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("int32", "float8e4m3fn", values=["midpoints"]),
    model("int32", "int4", values=["midpoints"]),
    model("int32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_21_every_tie_in_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("saturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=0, saturate=1).cases(
    model("float32", "float8e4m3fn", values=["specials", "wide"]),
    model("float32", "float8e4m3fnuz", values=["specials", "wide"]),
    model("float32", "float8e5m2", values=["specials", "wide"]),
    model("float32", "float8e5m2fnuz", values=["specials", "wide"]),
    model("float32", "int4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "uint4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_21_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("unsaturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float32", "float8e5m2", values=["specials", "midpoints"]),
    model("float32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float32", "int4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "uint4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_21_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("unsaturated_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_21_unsaturated_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("past_the_largest", x=tensor((67,), range=(-300, 300), edges=[240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float8e4m3fn", saturate=0, values=["edges"]),
    model("float32", "float8e4m3fn", saturate=1, values=["edges"]),
    model("float32", "float8e4m3fnuz", saturate=0, values=["edges"]),
    model("float32", "float8e4m3fnuz", saturate=1, values=["edges"]),
    model("float32", "float8e5m2", saturate=0, values=["edges"]),
    model("float32", "float8e5m2", saturate=1, values=["edges"]),
    model("float32", "float8e5m2fnuz", saturate=0, values=["edges"]),
    model("float32", "float8e5m2fnuz", saturate=1, values=["edges"]),
    model("float32", "float8e4m3fn", saturate=0, runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_21_past_the_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("packed_odd_zero_point", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=1, runtime=["y_zero_point"]).cases(
    model("float32", "int4", values=["midpoints"]),
    model("float32", "uint4", values=["midpoints"]),
    model("float32", "int4", runtime=["y_scale"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_21_packed_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("float_zero_point", x=tensor((3, 7), range=(-4, 4), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=2.0), y_scale=2, y_zero_point=1.5).cases(
    model("float32", "float8e4m3fn", advisory=["ordinary"]),
    model("float32", "float8e4m3fnuz", advisory=["ordinary"]),
    model("float32", "float8e5m2", advisory=["ordinary"]),
    model("float32", "float8e5m2fnuz", advisory=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_21_float_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "int8", values=["every_value"]),
    model("float32", "uint8", values=["every_value"]),
    model("float32", "float8e4m3fn", advisory=["every_value"]),
    model("float32", "float8e4m3fnuz", advisory=["every_value"]),
    model("float32", "float8e5m2", advisory=["every_value"]),
    model("float32", "float8e5m2fnuz", advisory=["every_value"]),
    model("float32", "int4", values=["every_value"]),
    model("float32", "uint4", values=["every_value"]),
), ids=str)
def test_quantizelinear_21_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("narrow_output_dtype", x=tensor((3, 7), range=(-7, 7), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7).cases(
    model("float32", "float8e4m3fn", output_dtype=17, values=["ordinary"]),
    model("float32", "float8e4m3fnuz", output_dtype=18, values=["ordinary"]),
    model("float32", "float8e5m2", output_dtype=19, values=["ordinary"]),
    model("float32", "float8e5m2fnuz", output_dtype=20, values=["ordinary"]),
    model("float32", "int4", output_dtype=22, values=["ordinary"]),
    model("float32", "uint4", output_dtype=21, values=["ordinary"]),
    model("float32", "float8e4m3fn", output_dtype=17, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=tensor((3,), range=(-2, 3))).cases(
    model("float32", "int4", values=["ordinary"]),
    model("float32", "int4", axis=0, values=["ordinary"]),
    model("float32", "int4", axis=-1, values=["ordinary"]),
    model("float32", "int4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "uint4", values=["ordinary"]),
    model("float32", "uint4", axis=0, values=["ordinary"]),
    model("float32", "uint4", axis=-1, values=["ordinary"]),
    model("float32", "uint4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "int4", runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int4", axis=0, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int4", axis=-1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "int4", x=(3, 3, 131), axis=1, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("float_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=[0, 0, 0]).cases(
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e4m3fn", axis=-1, values=["ordinary"]),
    model("float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float8e4m3fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e5m2", axis=-1, values=["ordinary"]),
    model("float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float8e5m2fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("packed_blocked", x=tensor((3, 15), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(-2, 3)), block_size=5).cases(
    model("float32", "int4", values=["ordinary"]),
    model("float32", "int4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "int4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "int4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "uint4", values=["ordinary"]),
    model("float32", "uint4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "uint4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "uint4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
), ids=str)
def test_quantizelinear_21_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("float_blocked", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(0, 0)), block_size=3, constant=["y_zero_point"]).cases(
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e4m3fn", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float8e4m3fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e5m2", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float8e5m2fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["y_zero_point"], values=["ordinary"]),
    model("float32", "float8e4m3fn", x=(7, 3), axis=0, runtime=["y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("blocked_unsaturated", x=tensor((3, 7), range=(-900, 900), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[1, 0.0078125], [0.0078125, 2], [0.5, 4]], y_zero_point=[[0, 0], [0, 0], [0, 0]], block_size=5, saturate=0).cases(
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_blocked_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0).cases(
    model("float32", "int4", x=(), values=["ordinary"]),
    model("float32", "int4", x=(2, 0), values=["ordinary"]),
    model("float32", "int4", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "int4", x=(), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int4", x=(2, 0), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "int4", x=(2, 1, 3), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("narrow_folded", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0, constant=["x"]).cases(
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "int4", values=["ordinary"]),
    model("float32", "float8e4m3fn", runtime=["x", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_narrow_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("real_sizes", x=tensor((9, 67, 131), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_21.scenario("real_axes_and_blocks", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((67,), range=(2, 4)), y_zero_point=tensor((67,), range=(0, 7)), constant=["y_scale", "y_zero_point"]).cases(
    model("float32", "int8", x=(9, 67, 11, 13), axis=1, values=["ordinary"]),
    model("float32", "int8", x=(1031, 67), y_scale=(1031,), y_zero_point=(1031,), axis=0, values=["ordinary"]),
    model("float32", "int8", x=(67, 1031), y_scale=(67, 9), y_zero_point=(67, 9), axis=1, block_size=128, values=["ordinary"]),
), ids=str)
def test_quantizelinear_21_real_axes_and_blocks(backend, case):
    backend.check(case)


QUANTIZELINEAR_23 = Operator(
    "QuantizeLinear",
    23,
    family="quantization",
    opsets=(23, 23),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "T2", "y_zero_point": "T3"},
    outputs={"y": "T3"},
    reference="quantization.quantize_23",
    types=["T1", "T2", "T3"],
    optional=["y_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int", "precision": "int", "saturate": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0, "precision": 0, "saturate": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("float16", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("bfloat16", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("int32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "uint16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_quantizelinear_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_23_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_23_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("sixteen_bits", x=tensor((3, 4, 9), range=(-40, 40), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.0009765625, y_zero_point=30002).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float16", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float32", "uint16", values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_sixteen_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("int32", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 2, -6, 100, 246, 248, -264, -266, 70000, -70000]), y_scale=2, y_zero_point=4).cases(
    model("int32", "int32", "int8", values=["edges"]),
    model("int32", "float32", "int8", values=["edges"]),
    model("int32", "int32", "int8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_23_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "float32", "int8", x=(), values=["ordinary"]),
    model("float32", "float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_23_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("blocked", x=tensor((2, 6), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], y_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("one_block", x=tensor((2, 5, 2), range=(0, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("output_dtype", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "int8", output_dtype=3, values=["edges"]),
    model("float32", "float32", "int16", output_dtype=5, values=["edges"]),
    model("float32", "float32", "uint16", output_dtype=4, values=["edges"]),
    model("float32", "float32", "int8", output_dtype=3, runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_23_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("output_dtype_and_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, output_dtype=3).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_output_dtype_and_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("precision", x=tensor((3, 4, 9), range=(-9000, 9000), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float32", "float32", "int16", precision=1, values=["ordinary"]),
    model("float32", "float32", "int16", precision=10, values=["ordinary"]),
    model("float32", "float32", "int16", precision=16, values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", precision=1, values=["ordinary"]),
    model("float32", "float16", "int16", precision=10, values=["ordinary"]),
    model("float32", "float16", "int16", precision=16, values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "int8", values=["midpoints"]),
    model("float32", "float32", "uint8", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["midpoints"]),
    model("float32", "float32", "float8e5m2", values=["midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["midpoints"]),
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "float4e2m1", values=["midpoints"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_23_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("every_tie_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float16", "float16", "int8", values=["midpoints"]),
    model("float16", "float16", "uint8", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fn", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["midpoints"]),
    model("float16", "float16", "float8e5m2", values=["midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["midpoints"]),
    model("float16", "float16", "int4", values=["midpoints"]),
    model("float16", "float16", "uint4", values=["midpoints"]),
    model("float16", "float16", "float4e2m1", values=["midpoints"]),
    model("float16", "float16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_23_every_tie_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("every_tie_in_bfloat16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("bfloat16", "bfloat16", "int8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fn", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float4e2m1", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_23_every_tie_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("every_tie_in_int32", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("int32", "int32", "float8e4m3fn", values=["midpoints"]),
    model("int32", "int32", "int4", values=["midpoints"]),
    model("int32", "int32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_23_every_tie_in_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("saturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=0, saturate=1).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "wide"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "wide"]),
    model("float32", "float32", "int4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_23_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("unsaturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "int4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_23_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("unsaturated_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float16", "float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_23_unsaturated_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("past_the_largest", x=tensor((67,), range=(-300, 300), edges=[240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=0, runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_23_past_the_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("packed_odd_zero_point", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=1, runtime=["y_zero_point"]).cases(
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_23_packed_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("float_zero_point", x=tensor((3, 7), range=(-4, 4), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=2.0), y_scale=2, y_zero_point=1.5).cases(
    model("float32", "float32", "float8e4m3fn", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float4e2m1", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_23_float_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "float32", "int8", values=["every_value"]),
    model("float32", "float32", "uint8", values=["every_value"]),
    model("float32", "float32", "float8e4m3fn", advisory=["every_value"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["every_value"]),
    model("float32", "float32", "int4", values=["every_value"]),
    model("float32", "float32", "uint4", values=["every_value"]),
    model("float32", "float32", "float4e2m1", advisory=["every_value"]),
), ids=str)
def test_quantizelinear_23_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("narrow_output_dtype", x=tensor((3, 7), range=(-7, 7), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7).cases(
    model("float32", "float32", "float8e4m3fn", output_dtype=17, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", output_dtype=18, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", output_dtype=19, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", output_dtype=20, values=["ordinary"]),
    model("float32", "float32", "int4", output_dtype=22, values=["ordinary"]),
    model("float32", "float32", "uint4", output_dtype=21, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", output_dtype=23, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", output_dtype=17, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=tensor((3,), range=(-2, 3))).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", axis=0, values=["ordinary"]),
    model("float32", "float32", "uint4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("float_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=[0, 0, 0]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("packed_blocked", x=tensor((3, 15), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(-2, 3)), block_size=5).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
), ids=str)
def test_quantizelinear_23_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("float_blocked", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(0, 0)), block_size=3, constant=["y_zero_point"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, runtime=["y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("blocked_unsaturated", x=tensor((3, 7), range=(-900, 900), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[1, 0.0078125], [0.0078125, 2], [0.5, 4]], y_zero_point=[[0, 0], [0, 0], [0, 0]], block_size=5, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_blocked_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0).cases(
    model("float32", "float32", "int4", x=(), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "int4", x=(), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("narrow_folded", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0, constant=["x"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["x", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_23_narrow_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_23.scenario("narrow_precision", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", precision=1, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=10, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=1, runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_23_narrow_precision(backend, case):
    backend.check(case)


QUANTIZELINEAR_24 = Operator(
    "QuantizeLinear",
    24,
    family="quantization",
    opsets=(24, 24),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "T2", "y_zero_point": "T3"},
    outputs={"y": "T3"},
    reference="quantization.quantize_24",
    types=["T1", "T2", "T3"],
    optional=["y_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int", "precision": "int", "saturate": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0, "precision": 0, "saturate": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("float16", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("bfloat16", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("int32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float8e8m0", "int8", values=["edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "uint16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_quantizelinear_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_24_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_24_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("sixteen_bits", x=tensor((3, 4, 9), range=(-40, 40), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.0009765625, y_zero_point=30002).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float16", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float32", "uint16", values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_sixteen_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("int32", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 2, -6, 100, 246, 248, -264, -266, 70000, -70000]), y_scale=2, y_zero_point=4).cases(
    model("int32", "int32", "int8", values=["edges"]),
    model("int32", "float32", "int8", values=["edges"]),
    model("int32", "int32", "int8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_24_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "float32", "int8", x=(), values=["ordinary"]),
    model("float32", "float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_24_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("blocked", x=tensor((2, 6), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], y_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("one_block", x=tensor((2, 5, 2), range=(0, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("output_dtype", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "int8", output_dtype=3, values=["edges"]),
    model("float32", "float32", "int16", output_dtype=5, values=["edges"]),
    model("float32", "float32", "uint16", output_dtype=4, values=["edges"]),
    model("float32", "float32", "int8", output_dtype=3, runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_24_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("output_dtype_and_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, output_dtype=3).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_output_dtype_and_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("precision", x=tensor((3, 4, 9), range=(-9000, 9000), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float32", "float32", "int16", precision=1, values=["ordinary"]),
    model("float32", "float32", "int16", precision=10, values=["ordinary"]),
    model("float32", "float32", "int16", precision=16, values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", precision=1, values=["ordinary"]),
    model("float32", "float16", "int16", precision=10, values=["ordinary"]),
    model("float32", "float16", "int16", precision=16, values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "int8", values=["midpoints"]),
    model("float32", "float32", "uint8", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["midpoints"]),
    model("float32", "float32", "float8e5m2", values=["midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["midpoints"]),
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "float4e2m1", values=["midpoints"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_24_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("every_tie_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float16", "float16", "int8", values=["midpoints"]),
    model("float16", "float16", "uint8", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fn", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["midpoints"]),
    model("float16", "float16", "float8e5m2", values=["midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["midpoints"]),
    model("float16", "float16", "int4", values=["midpoints"]),
    model("float16", "float16", "uint4", values=["midpoints"]),
    model("float16", "float16", "float4e2m1", values=["midpoints"]),
    model("float16", "float16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_24_every_tie_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("every_tie_in_bfloat16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("bfloat16", "bfloat16", "int8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fn", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float4e2m1", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_24_every_tie_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("saturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=0, saturate=1).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "wide"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "wide"]),
    model("float32", "float32", "int4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_24_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("unsaturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "int4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_24_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("unsaturated_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float16", "float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_24_unsaturated_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("past_the_largest", x=tensor((67,), range=(-300, 300), edges=[240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=0, runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_24_past_the_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("packed_odd_zero_point", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=1, runtime=["y_zero_point"]).cases(
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_24_packed_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("float_zero_point", x=tensor((3, 7), range=(-4, 4), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=2.0), y_scale=2, y_zero_point=1.5).cases(
    model("float32", "float32", "float8e4m3fn", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float4e2m1", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_24_float_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "float32", "int8", values=["every_value"]),
    model("float32", "float32", "uint8", values=["every_value"]),
    model("float32", "float32", "float8e4m3fn", advisory=["every_value"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["every_value"]),
    model("float32", "float32", "int4", values=["every_value"]),
    model("float32", "float32", "uint4", values=["every_value"]),
    model("float32", "float32", "float4e2m1", advisory=["every_value"]),
), ids=str)
def test_quantizelinear_24_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("narrow_output_dtype", x=tensor((3, 7), range=(-7, 7), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7).cases(
    model("float32", "float32", "float8e4m3fn", output_dtype=17, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", output_dtype=18, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", output_dtype=19, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", output_dtype=20, values=["ordinary"]),
    model("float32", "float32", "int4", output_dtype=22, values=["ordinary"]),
    model("float32", "float32", "uint4", output_dtype=21, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", output_dtype=23, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", output_dtype=17, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=tensor((3,), range=(-2, 3))).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", axis=0, values=["ordinary"]),
    model("float32", "float32", "uint4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("float_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=[0, 0, 0]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("packed_blocked", x=tensor((3, 15), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(-2, 3)), block_size=5).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
), ids=str)
def test_quantizelinear_24_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("float_blocked", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(0, 0)), block_size=3, constant=["y_zero_point"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, runtime=["y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("blocked_unsaturated", x=tensor((3, 7), range=(-900, 900), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[1, 0.0078125], [0.0078125, 2], [0.5, 4]], y_zero_point=[[0, 0], [0, 0], [0, 0]], block_size=5, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_blocked_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0).cases(
    model("float32", "float32", "int4", x=(), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "int4", x=(), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("narrow_folded", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0, constant=["x"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["x", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_narrow_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("narrow_precision", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", precision=1, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=10, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=1, runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_24_narrow_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("every_scale", x=tensor((3, 256), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], made_by="microscaling.multiples_of_every_scale"), y_scale=tensor((256,), made_by="microscaling.every_scale"), output_dtype=17).cases(
    model("float32", "float8e8m0", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e4m3fn", precision=1, values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_every_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_24.scenario("microscaling", x=tensor((3, 67), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]], y_zero_point=[[0, 0, 0], [0, 0, 0], [0, 0, 0]], block_size=32, precision=1).cases(
    model("float32", "float8e8m0", "int8", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e8m0", "float4e2m1", values=["ordinary"]),
    model("float32", "float8e8m0", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_24_microscaling(backend, case):
    backend.check(case)


QUANTIZELINEAR_25 = Operator(
    "QuantizeLinear",
    25,
    family="quantization",
    opsets=(25, 27),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "T2", "y_zero_point": "T3"},
    outputs={"y": "T3"},
    reference="quantization.quantize_24",
    types=["T1", "T2", "T3"],
    optional=["y_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int", "precision": "int", "saturate": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0, "precision": 0, "saturate": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("float16", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("bfloat16", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("int32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float8e8m0", "int8", values=["edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "uint16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", opset=26, values=["ordinary"]),
    model("float32", "float32", "int8", opset=27, values=["ordinary"]),
), ids=str)
def test_quantizelinear_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_25_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_25_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("sixteen_bits", x=tensor((3, 4, 9), range=(-40, 40), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.0009765625, y_zero_point=30002).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float16", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float32", "uint16", values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_sixteen_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("int32", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 2, -6, 100, 246, 248, -264, -266, 70000, -70000]), y_scale=2, y_zero_point=4).cases(
    model("int32", "int32", "int8", values=["edges"]),
    model("int32", "float32", "int8", values=["edges"]),
    model("int32", "int32", "int8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_25_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "float32", "int8", x=(), values=["ordinary"]),
    model("float32", "float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_25_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("blocked", x=tensor((2, 6), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], y_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("one_block", x=tensor((2, 5, 2), range=(0, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("output_dtype", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "int8", output_dtype=3, values=["edges"]),
    model("float32", "float32", "int16", output_dtype=5, values=["edges"]),
    model("float32", "float32", "uint16", output_dtype=4, values=["edges"]),
    model("float32", "float32", "int8", output_dtype=3, runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_25_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("output_dtype_and_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, output_dtype=3).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_output_dtype_and_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("precision", x=tensor((3, 4, 9), range=(-9000, 9000), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float32", "float32", "int16", precision=1, values=["ordinary"]),
    model("float32", "float32", "int16", precision=10, values=["ordinary"]),
    model("float32", "float32", "int16", precision=16, values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", precision=1, values=["ordinary"]),
    model("float32", "float16", "int16", precision=10, values=["ordinary"]),
    model("float32", "float16", "int16", precision=16, values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "int8", values=["midpoints"]),
    model("float32", "float32", "uint8", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["midpoints"]),
    model("float32", "float32", "float8e5m2", values=["midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["midpoints"]),
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "float4e2m1", values=["midpoints"]),
    model("float32", "float32", "int2", values=["midpoints"]),
    model("float32", "float32", "uint2", values=["midpoints"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_25_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("every_tie_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float16", "float16", "int8", values=["midpoints"]),
    model("float16", "float16", "uint8", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fn", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["midpoints"]),
    model("float16", "float16", "float8e5m2", values=["midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["midpoints"]),
    model("float16", "float16", "int4", values=["midpoints"]),
    model("float16", "float16", "uint4", values=["midpoints"]),
    model("float16", "float16", "float4e2m1", values=["midpoints"]),
    model("float16", "float16", "int2", values=["midpoints"]),
    model("float16", "float16", "uint2", values=["midpoints"]),
    model("float16", "float16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_25_every_tie_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("every_tie_in_bfloat16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("bfloat16", "bfloat16", "int8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fn", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float4e2m1", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_25_every_tie_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("saturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=0, saturate=1).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "wide"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "wide"]),
    model("float32", "float32", "int4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "int2", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "uint2", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_25_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("unsaturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "int4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "int2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "uint2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_25_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("unsaturated_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float16", "float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_25_unsaturated_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("past_the_largest", x=tensor((67,), range=(-300, 300), edges=[240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=0, runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_25_past_the_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("packed_odd_zero_point", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=1, runtime=["y_zero_point"]).cases(
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "int2", values=["midpoints"]),
    model("float32", "float32", "uint2", values=["midpoints"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_25_packed_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("float_zero_point", x=tensor((3, 7), range=(-4, 4), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=2.0), y_scale=2, y_zero_point=1.5).cases(
    model("float32", "float32", "float8e4m3fn", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float4e2m1", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_25_float_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "float32", "int8", values=["every_value"]),
    model("float32", "float32", "uint8", values=["every_value"]),
    model("float32", "float32", "float8e4m3fn", advisory=["every_value"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["every_value"]),
    model("float32", "float32", "int4", values=["every_value"]),
    model("float32", "float32", "uint4", values=["every_value"]),
    model("float32", "float32", "float4e2m1", advisory=["every_value"]),
    model("float32", "float32", "int2", values=["every_value"]),
    model("float32", "float32", "uint2", values=["every_value"]),
), ids=str)
def test_quantizelinear_25_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("narrow_output_dtype", x=tensor((3, 7), range=(-7, 7), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7).cases(
    model("float32", "float32", "float8e4m3fn", output_dtype=17, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", output_dtype=18, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", output_dtype=19, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", output_dtype=20, values=["ordinary"]),
    model("float32", "float32", "int4", output_dtype=22, values=["ordinary"]),
    model("float32", "float32", "uint4", output_dtype=21, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", output_dtype=23, values=["ordinary"]),
    model("float32", "float32", "int2", output_dtype=26, values=["ordinary"]),
    model("float32", "float32", "uint2", output_dtype=25, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", output_dtype=17, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=tensor((3,), range=(-2, 3))).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", axis=0, values=["ordinary"]),
    model("float32", "float32", "uint4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "int2", values=["ordinary"]),
    model("float32", "float32", "int2", axis=0, values=["ordinary"]),
    model("float32", "float32", "int2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int2", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "uint2", values=["ordinary"]),
    model("float32", "float32", "uint2", axis=0, values=["ordinary"]),
    model("float32", "float32", "uint2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "uint2", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("float_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=[0, 0, 0]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("packed_blocked", x=tensor((3, 15), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(-2, 3)), block_size=5).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", x=(3, 67), axis=-1, block_size=32, values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", x=(7, 3), axis=0, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", x=(3, 67), axis=-1, block_size=32, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", x=(7, 3), axis=0, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
), ids=str)
def test_quantizelinear_25_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("float_blocked", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(0, 0)), block_size=3, constant=["y_zero_point"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, runtime=["y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("blocked_unsaturated", x=tensor((3, 7), range=(-900, 900), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[1, 0.0078125], [0.0078125, 2], [0.5, 4]], y_zero_point=[[0, 0], [0, 0], [0, 0]], block_size=5, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_blocked_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0).cases(
    model("float32", "float32", "int4", x=(), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "int2", x=(), values=["ordinary"]),
    model("float32", "float32", "int2", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int2", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "int4", x=(), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("narrow_folded", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0, constant=["x"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "uint2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["x", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_narrow_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("narrow_precision", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", precision=1, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=10, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=1, runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_25_narrow_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("every_scale", x=tensor((3, 256), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], made_by="microscaling.multiples_of_every_scale"), y_scale=tensor((256,), made_by="microscaling.every_scale"), output_dtype=17).cases(
    model("float32", "float8e8m0", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e4m3fn", precision=1, values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_every_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_25.scenario("microscaling", x=tensor((3, 67), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]], y_zero_point=[[0, 0, 0], [0, 0, 0], [0, 0, 0]], block_size=32, precision=1).cases(
    model("float32", "float8e8m0", "int8", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e8m0", "float4e2m1", values=["ordinary"]),
    model("float32", "float8e8m0", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_25_microscaling(backend, case):
    backend.check(case)


QUANTIZELINEAR_28 = Operator(
    "QuantizeLinear",
    28,
    family="quantization",
    opsets=(28, 29),
    accuracy="selection",
    inputs={"x": "T1", "y_scale": "T2", "y_zero_point": "T3"},
    outputs={"y": "T3"},
    reference="quantization.quantize_24",
    types=["T1", "T2", "T3"],
    optional=["y_zero_point"],
    attributes={"axis": "int", "block_size": "int", "output_dtype": "int", "precision": "int", "saturate": "int"},
    defaults={"axis": 1, "block_size": 0, "output_dtype": 0, "precision": 0, "saturate": 1},
)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario(x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"], smoke=True),
    model("float16", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("bfloat16", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("int32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "bfloat16", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "int32", "int8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float8e8m0", "int8", values=["edges.defined"], advisory=["ordinary", "specials", "edges"]),
    model("float32", "float32", "uint8", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "uint16", values=["ordinary", "specials.defined", "edges"], advisory=["specials"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", "float32", "int8", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", runtime=["y_scale"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_scale=1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_zero_point"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", y_zero_point=3, runtime=["y_zero_point"], values=["ordinary"]),
    model("int32", "int32", "int8", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", "float32", "int8", opset=29, values=["ordinary"]),
), ids=str)
def test_quantizelinear_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("odd_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=7).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_28_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("no_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "uint8", values=["edges"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_28_no_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("scales", x=tensor((3, 4, 9), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.0731, y_zero_point=-5, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=-0.25, y_zero_point=0, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1e-12, y_zero_point=2, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=0.05, y_zero_point="min", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("sixteen_bits", x=tensor((3, 4, 9), range=(-40, 40), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.0009765625, y_zero_point=30002).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float16", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float32", "uint16", values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_sixteen_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("int32", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 2, -6, 100, 246, 248, -264, -266, 70000, -70000]), y_scale=2, y_zero_point=4).cases(
    model("int32", "int32", "int8", values=["edges"]),
    model("int32", "float32", "int8", values=["edges"]),
    model("int32", "int32", "int8", runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_28_int32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("shapes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, runtime=["y_scale", "y_zero_point"]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", y_scale=1, values=["ordinary"]),
    model("float32", "float32", "int8", y_zero_point=3, values=["ordinary"]),
    model("float32", "float32", "int8", x=(), values=["ordinary"]),
    model("float32", "float32", "int8", x=(67,), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 1, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("per_axis", x=tensor((3, 3, 3), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100]).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-2, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("per_axis_without_zero_point", x=tensor((2, 3, 19), range=(-5, 60), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2]).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_per_axis_without_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("per_axis_of_a_vector", x=tensor((3,), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], axis=0).cases(
    model("float32", "float32", "int8", advisory=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_28_per_axis_of_a_vector(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("unused_attributes", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=0, values=["ordinary"]),
    model("float32", "float32", "int8", axis=-1, saturate=1, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_unused_attributes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("blocked", x=tensor((2, 6), range=(-30, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.5, 0.3, 2], [1, 4, 0.7]], y_zero_point=[[10, 0, 100], [2, 50, 8]], block_size=2).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 11), axis=-1, block_size=4, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(7, 3), axis=0, block_size=6, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 3), axis=1, block_size=1, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int8", x=(2, 67), axis=1, block_size=32, runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("one_block", x=tensor((2, 5, 2), range=(0, 30), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[[0.5, 0.3]], [[1, 4]]], block_size=8).cases(
    model("float32", "float32", "uint8", values=["ordinary"]),
    model("float32", "float32", "uint8", runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_one_block(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("output_dtype", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2).cases(
    model("float32", "float32", "int8", output_dtype=3, values=["edges"]),
    model("float32", "float32", "int16", output_dtype=5, values=["edges"]),
    model("float32", "float32", "uint16", output_dtype=4, values=["edges"]),
    model("float32", "float32", "int8", output_dtype=3, runtime=["y_scale"], values=["edges"]),
), ids=str)
def test_quantizelinear_28_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("output_dtype_and_zero_point", x=tensor((3, 4, 9), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4, output_dtype=3).cases(
    model("float32", "float32", "int8", values=["ordinary"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_output_dtype_and_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("precision", x=tensor((3, 4, 9), range=(-9000, 9000), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=4).cases(
    model("float32", "float32", "int16", values=["ordinary"]),
    model("float32", "float32", "int16", precision=1, values=["ordinary"]),
    model("float32", "float32", "int16", precision=10, values=["ordinary"]),
    model("float32", "float32", "int16", precision=16, values=["ordinary"]),
    model("float32", "float16", "int16", values=["ordinary"]),
    model("float32", "float16", "int16", precision=1, values=["ordinary"]),
    model("float32", "float16", "int16", precision=10, values=["ordinary"]),
    model("float32", "float16", "int16", precision=16, values=["ordinary"]),
    model("float32", "float32", "int16", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("every_tie", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "int8", values=["midpoints"]),
    model("float32", "float32", "uint8", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", values=["midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["midpoints"]),
    model("float32", "float32", "float8e5m2", values=["midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["midpoints"]),
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "float4e2m1", values=["midpoints"]),
    model("float32", "float32", "int2", values=["midpoints"]),
    model("float32", "float32", "uint2", values=["midpoints"]),
    model("float32", "float32", "float6e2m3", values=["midpoints"]),
    model("float32", "float32", "float6e3m2", values=["midpoints"]),
    model("float32", "float32", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_28_every_tie(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("every_tie_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float16", "float16", "int8", values=["midpoints"]),
    model("float16", "float16", "uint8", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fn", values=["midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["midpoints"]),
    model("float16", "float16", "float8e5m2", values=["midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["midpoints"]),
    model("float16", "float16", "int4", values=["midpoints"]),
    model("float16", "float16", "uint4", values=["midpoints"]),
    model("float16", "float16", "float4e2m1", values=["midpoints"]),
    model("float16", "float16", "int2", values=["midpoints"]),
    model("float16", "float16", "uint2", values=["midpoints"]),
    model("float16", "float16", "float6e2m3", values=["midpoints"]),
    model("float16", "float16", "float6e3m2", values=["midpoints"]),
    model("float16", "float16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_28_every_tie_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("every_tie_in_bfloat16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("bfloat16", "bfloat16", "int8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint8", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fn", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e4m3fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float8e5m2fnuz", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint4", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float4e2m1", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "uint2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float6e2m3", values=["midpoints"]),
    model("bfloat16", "bfloat16", "float6e3m2", values=["midpoints"]),
    model("bfloat16", "bfloat16", "int8", runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_28_every_tie_in_bfloat16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("saturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=2, y_zero_point=0, saturate=1).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "wide"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2", values=["specials", "wide"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "wide"]),
    model("float32", "float32", "int4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "int2", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "uint2", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float6e2m3", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float6e3m2", values=["specials.defined", "wide"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_28_saturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("unsaturated", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2", values=["specials", "midpoints"]),
    model("float32", "float32", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float32", "float32", "int4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "uint4", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float4e2m1", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "int2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "uint2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float6e2m3", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float6e3m2", values=["specials.defined", "midpoints"], advisory=["specials"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_28_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("unsaturated_in_float16", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0, saturate=0).cases(
    model("float16", "float16", "float8e4m3fn", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e5m2fnuz", values=["specials", "midpoints"]),
    model("float16", "float16", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["specials"]),
), ids=str)
def test_quantizelinear_28_unsaturated_in_float16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("past_the_largest", x=tensor((67,), range=(-300, 300), edges=[240, 250, 256, 448, 470, 480, 490, 496, 512, 57344, 60000, 63000, 65536, -250, -490, -63000, -65536]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e4m3fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=0, values=["edges"]),
    model("float32", "float32", "float8e5m2fnuz", saturate=1, values=["edges"]),
    model("float32", "float32", "float8e4m3fn", saturate=0, runtime=["y_scale", "y_zero_point"], values=["edges"]),
), ids=str)
def test_quantizelinear_28_past_the_largest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("packed_odd_zero_point", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=1, runtime=["y_zero_point"]).cases(
    model("float32", "float32", "int4", values=["midpoints"]),
    model("float32", "float32", "uint4", values=["midpoints"]),
    model("float32", "float32", "int2", values=["midpoints"]),
    model("float32", "float32", "uint2", values=["midpoints"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_28_packed_odd_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("float_zero_point", x=tensor((3, 7), range=(-4, 4), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=2.0), y_scale=2, y_zero_point=1.5).cases(
    model("float32", "float32", "float8e4m3fn", advisory=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2", advisory=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["ordinary"]),
    model("float32", "float32", "float4e2m1", advisory=["ordinary"]),
    model("float32", "float32", "float6e2m3", values=["ordinary"]),
    model("float32", "float32", "float6e3m2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], advisory=["ordinary"]),
), ids=str)
def test_quantizelinear_28_float_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("every_zero_point", x=tensor((3, 257), range=(-2, 2), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], multiple_of=1.0), y_scale=tensor((257,), range=(1, 1)), y_zero_point=(257,)).cases(
    model("float32", "float32", "int8", values=["every_value"]),
    model("float32", "float32", "uint8", values=["every_value"]),
    model("float32", "float32", "float8e4m3fn", advisory=["every_value"]),
    model("float32", "float32", "float8e4m3fnuz", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2", advisory=["every_value"]),
    model("float32", "float32", "float8e5m2fnuz", advisory=["every_value"]),
    model("float32", "float32", "int4", values=["every_value"]),
    model("float32", "float32", "uint4", values=["every_value"]),
    model("float32", "float32", "float4e2m1", advisory=["every_value"]),
    model("float32", "float32", "int2", values=["every_value"]),
    model("float32", "float32", "uint2", values=["every_value"]),
    model("float32", "float32", "float6e2m3", values=["every_value"]),
    model("float32", "float32", "float6e3m2", values=["every_value"]),
), ids=str)
def test_quantizelinear_28_every_zero_point(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("narrow_output_dtype", x=tensor((3, 7), range=(-7, 7), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7).cases(
    model("float32", "float32", "float8e4m3fn", output_dtype=17, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", output_dtype=18, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", output_dtype=19, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", output_dtype=20, values=["ordinary"]),
    model("float32", "float32", "int4", output_dtype=22, values=["ordinary"]),
    model("float32", "float32", "uint4", output_dtype=21, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", output_dtype=23, values=["ordinary"]),
    model("float32", "float32", "int2", output_dtype=26, values=["ordinary"]),
    model("float32", "float32", "uint2", output_dtype=25, values=["ordinary"]),
    model("float32", "float32", "float6e2m3", output_dtype=27, values=["ordinary"]),
    model("float32", "float32", "float6e3m2", output_dtype=28, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", output_dtype=17, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_narrow_output_dtype(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("packed_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=tensor((3,), range=(-2, 3))).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", axis=0, values=["ordinary"]),
    model("float32", "float32", "uint4", axis=-1, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "int2", values=["ordinary"]),
    model("float32", "float32", "int2", axis=0, values=["ordinary"]),
    model("float32", "float32", "int2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "int2", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "uint2", values=["ordinary"]),
    model("float32", "float32", "uint2", axis=0, values=["ordinary"]),
    model("float32", "float32", "uint2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "uint2", x=(3, 3, 131), axis=1, values=["ordinary"]),
    model("float32", "float32", "int4", runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=0, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", axis=-1, runtime=["y_scale"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 3, 131), axis=1, runtime=["y_scale"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_packed_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("float_per_axis", x=tensor((3, 3, 3), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[0.7, 1.3, 3], y_zero_point=[0, 0, 0]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float6e2m3", values=["ordinary"]),
    model("float32", "float32", "float6e2m3", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float6e3m2", values=["ordinary"]),
    model("float32", "float32", "float6e3m2", axis=-1, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_float_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("packed_blocked", x=tensor((3, 15), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(-2, 3)), block_size=5).cases(
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "int4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "int4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint4", values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 67), axis=-1, block_size=32, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(7, 3), axis=0, block_size=3, values=["ordinary"]),
    model("float32", "float32", "uint4", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", x=(3, 67), axis=-1, block_size=32, values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", x=(7, 3), axis=0, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "int2", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", x=(3, 67), axis=-1, block_size=32, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", x=(7, 3), axis=0, block_size=3, values=["ordinary", "every_value"]),
    model("float32", "float32", "uint2", x=(3, 5, 3), y_scale=(3, 2, 3), y_zero_point=(3, 2, 3), axis=1, block_size=3, values=["ordinary", "every_value"]),
), ids=str)
def test_quantizelinear_28_packed_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("float_blocked", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=tensor((3, 3), range=(0.5, 3)), y_zero_point=tensor((3, 3), range=(0, 0)), block_size=3, constant=["y_zero_point"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", values=["ordinary"]),
    model("float32", "float32", "float8e5m2fnuz", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float6e2m3", values=["ordinary"]),
    model("float32", "float32", "float6e2m3", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float6e3m2", values=["ordinary"]),
    model("float32", "float32", "float6e3m2", x=(7, 3), axis=0, values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", x=(7, 3), axis=0, runtime=["y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_float_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("blocked_unsaturated", x=tensor((3, 7), range=(-900, 900), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[1, 0.0078125], [0.0078125, 2], [0.5, 4]], y_zero_point=[[0, 0], [0, 0], [0, 0]], block_size=5, saturate=0).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "float8e5m2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_blocked_unsaturated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("packed_shapes", x=tensor((3, 4, 9), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0).cases(
    model("float32", "float32", "int4", x=(), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "int2", x=(), values=["ordinary"]),
    model("float32", "float32", "int2", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "int2", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "float6e2m3", x=(), values=["ordinary"]),
    model("float32", "float32", "float6e2m3", x=(2, 0), values=["ordinary"]),
    model("float32", "float32", "float6e2m3", x=(2, 1, 3), values=["ordinary"]),
    model("float32", "float32", "int4", x=(), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 0), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
    model("float32", "float32", "int4", x=(2, 1, 3), runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_packed_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("narrow_folded", x=tensor((3, 7), range=(-5, 5), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=0.7, y_zero_point=0, constant=["x"]).cases(
    model("float32", "float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float32", "int4", values=["ordinary"]),
    model("float32", "float32", "float4e2m1", values=["ordinary"]),
    model("float32", "float32", "uint2", values=["ordinary"]),
    model("float32", "float32", "float8e4m3fn", runtime=["x", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_narrow_folded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("narrow_precision", x=tensor((1031,), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=1, y_zero_point=0).cases(
    model("float32", "float32", "float8e4m3fn", precision=1, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=10, values=["midpoints"]),
    model("float32", "float32", "float8e4m3fn", precision=1, runtime=["y_scale", "y_zero_point"], values=["midpoints"]),
), ids=str)
def test_quantizelinear_28_narrow_precision(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("every_scale", x=tensor((3, 256), range=(-300, 300), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062], made_by="microscaling.multiples_of_every_scale"), y_scale=tensor((256,), made_by="microscaling.every_scale"), output_dtype=17).cases(
    model("float32", "float8e8m0", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e4m3fn", precision=1, values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_every_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QUANTIZELINEAR_28.scenario("microscaling", x=tensor((3, 67), range=(-9, 9), edges=[0, 1, 3, 5, -1, -3, -5, -8, -9, -10, 246, 247, 248, -264, -265, 502, 503, 504, 65526, -65544, 131062]), y_scale=[[0.25, 1, 4], [2, 0.5, 0.125], [1, 8, 2]], y_zero_point=[[0, 0, 0], [0, 0, 0], [0, 0, 0]], block_size=32, precision=1).cases(
    model("float32", "float8e8m0", "int8", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e4m3fn", values=["ordinary"]),
    model("float32", "float8e8m0", "float8e5m2", values=["ordinary"]),
    model("float32", "float8e8m0", "float4e2m1", values=["ordinary"]),
    model("float32", "float8e8m0", "float6e2m3", values=["ordinary"]),
    model("float32", "float8e8m0", "float6e3m2", values=["ordinary"]),
    model("float32", "float8e8m0", "int8", runtime=["y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_quantizelinear_28_microscaling(backend, case):
    backend.check(case)
