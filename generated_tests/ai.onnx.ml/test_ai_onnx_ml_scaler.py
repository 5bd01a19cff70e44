"""ai.onnx.ml.Scaler: https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html

Generated from specs/ai.onnx.ml/Scaler.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AI_ONNX_ML_SCALER_1 = Operator(
    "Scaler",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="arithmetic",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_features.scaler",
    types=["T"],
    attributes={"offset": "floats", "scale": "floats"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario(X=(23, 7), offset=[0.1, -2, 0, 1.5, 1000, 0.25, -0.7], scale=[2, 0.3, -1, 1, 0.001, 10, 0.9]).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("float32", X=(1, 7), values=["ordinary", "specials"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", X=(7,), advisory=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 7), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(25, 7), symbolic="batch", values=["ordinary"]),
    model("float32", X=(21, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", X=(23, 6), symbolic="all", values=["invalid"], broken_rule="there is one number, or one for each feature", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_scaler_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario("one_number", X=(23, 29), offset=[0.7], scale=[-1.3]).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_scaler_1_one_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario("no_offset", X=(23, 7), scale=[2, 0.3, -1, 1, 0.001, 10, 0.9], offset=[0, 0, 0, 0, 0, 0, 0]).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "extremes"]),
    model("int32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
    model("int64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties"]),
), ids=str)
def test_ai_onnx_ml_scaler_1_no_offset(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario("zero_scale", X=(23, 7), offset=[0.1, -2, 0, 1.5, 1000, 0.25, -0.7], scale=[0, 1, 0, 1, 0, 1, 0]).cases(
    model("float32", values=["ordinary", "infinities"]),
), ids=str)
def test_ai_onnx_ml_scaler_1_zero_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario("left_out", X=(23, 7), offset=[0.1, -2, 0, 1.5, 1000, 0.25, -0.7], scale=[2, 0.3, -1, 1, 0.001, 10, 0.9]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["offset"], advisory=["ordinary"]),
    model("float32", without=["scale"], advisory=["ordinary"]),
    model("float32", without=["offset", "scale"], advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_scaler_1_left_out(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario("as_exported", X=(23, 7), offset=[0.1, -2, 0, 1.5, 1000, 0.25, -0.7], scale=[2, 0.3, -1, 1, 0.001, 10, 0.9], advisory="the text does not say that the offset is subtracted, as exporters mean it", checker="ml_examples.as_exporters_mean").cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_scaler_1_as_exported(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_SCALER_1.scenario("real_sizes", X=(1031, 67), attributes_by=["ml_examples.lists", '{"count": 67, "offset": "floats", "scale": "floats"}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_scaler_1_real_sizes(backend, case):
    backend.check(case)
