"""DynamicQuantizeLinear: https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html

Generated from specs/quantization/DynamicQuantizeLinear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

DYNAMICQUANTIZELINEAR_11 = Operator(
    "DynamicQuantizeLinear",
    11,
    family="quantization",
    opsets=(11, 29),
    accuracy="division",
    inputs={"x": "T1"},
    outputs={"y": "uint8", "y_scale": "float32", "y_zero_point": "uint8"},
    reference="quantization.dynamic_quantize",
    types=["T1"],
)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario(x=tensor((3, 4, 9), range=(-3, 5))).cases(
    model("float32", values=["ordinary", "wide", "sparse_large"], advisory=["sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "wide"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(1,), values=["ordinary"]),
    model("float32", x=(1031,), values=["ordinary"]),
    model("float32", x=(2, 1, 2, 1, 3), values=["ordinary"]),
    model("float32", x=(2, 0), advisory=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 6, 11), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(5, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", x=(2, 4, 9), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["x"], runs=2, values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float32", constant=["x"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["x"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["x"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["x"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario("positive", x=tensor((3, 4, 9), range=(2, 5))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11_positive(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario("negative", x=tensor((3, 4, 9), range=(-5, -2))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario("tiny", x=tensor((3, 4, 9), range=(-1e-20, 3e-20))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11_tiny(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario("zeros", x=[0, 0, 0, 0, 0, 0, -0.0, 0], runtime=["x"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario("exact", x=[-100, 155, 0.5, 1.5, 2.5, -0.5, -1.5, -2.5], runtime=["x"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", x=[-101, 154, 0.5, 1.5, 2.5, -0.5, -1.5, -2.5], values=["ordinary"]),
    model("float32", x=[-5, 505, 0, 2, 4, -2, 0.4, 7.2], values=["ordinary"]),
    model("float32", x=[-7, 503, 0, 2, 4, -2, 0.4, 7.2], values=["ordinary"]),
    model("float32", x=[3, 3, 3, 3, 3, 3, 3, 3], values=["ordinary"]),
    model("float32", x=[-3, -3, -3, -3, -3, -3, -3, -3], values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11_exact(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", DYNAMICQUANTIZELINEAR_11.scenario("real_sizes", x=tensor((9, 67, 131), range=(-3, 5))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_dynamicquantizelinear_11_real_sizes(backend, case):
    backend.check(case)
