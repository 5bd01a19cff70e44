"""ai.onnx.ml.Binarizer: https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html

Generated from specs/ai.onnx.ml/Binarizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_BINARIZER_1 = Operator(
    "Binarizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="ml_features.binarizer",
    types=["T"],
    attributes={"threshold": "float"},
    defaults={"threshold": 0.0},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_BINARIZER_1.scenario(X=tensor((23, 29), edges=[0, 1, -2.5, 0.1, 0.10000000149011612, 16777216, 16777217])).cases(
    model("float32", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float32", threshold=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", threshold=-2.5, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float32", threshold=0.1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", threshold=1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", threshold=-2.5, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("float64", threshold=0.1, values=["ordinary", "specials", "simple", "wide", "infinities", "nan", "subnormals", "extremes", "neighbours", "ties", "edges"]),
    model("int32", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int32", threshold=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int32", threshold=-2.5, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int32", threshold=0.1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", threshold=1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", threshold=-2.5, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("int64", threshold=0.1, values=["ordinary", "specials", "simple", "wide", "extremes", "neighbours", "ties", "edges"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
    model("float32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", X=(67, 1031), values=["ordinary"]),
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
), ids=str)
def test_ai_onnx_ml_binarizer_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_BINARIZER_1.scenario("far_thresholds", X=tensor((23, 29), edges=[0, 1, -2.5, 0.1, 0.10000000149011612, 16777216, 16777217])).cases(
    model("float32", values=["specials", "edges"]),
    model("float32", threshold=16777216, values=["specials", "edges"]),
    model("float32", threshold=3000000000.0, values=["specials", "edges"]),
    model("float32", threshold="inf", values=["specials", "edges"]),
    model("float32", threshold="-inf", values=["specials", "edges"]),
    model("float32", threshold="nan", values=["specials", "edges"]),
    model("float64", values=["specials", "edges"]),
    model("float64", threshold=16777216, values=["specials", "edges"]),
    model("float64", threshold=3000000000.0, values=["specials", "edges"]),
    model("float64", threshold="inf", values=["specials", "edges"]),
    model("float64", threshold="-inf", values=["specials", "edges"]),
    model("float64", threshold="nan", values=["specials", "edges"]),
    model("int32", values=["specials", "edges"]),
    model("int32", threshold=16777216, values=["specials", "edges"]),
    model("int32", threshold=3000000000.0, values=["specials", "edges"]),
    model("int32", threshold="inf", values=["specials", "edges"]),
    model("int32", threshold="-inf", values=["specials", "edges"]),
    model("int32", threshold="nan", values=["specials", "edges"]),
    model("int64", values=["specials", "edges"]),
    model("int64", threshold=16777216, values=["specials", "edges"]),
    model("int64", threshold=3000000000.0, values=["specials", "edges"]),
    model("int64", threshold="inf", values=["specials", "edges"]),
    model("int64", threshold="-inf", values=["specials", "edges"]),
    model("int64", threshold="nan", values=["specials", "edges"]),
), ids=str)
def test_ai_onnx_ml_binarizer_1_far_thresholds(backend, case):
    backend.check(case)
