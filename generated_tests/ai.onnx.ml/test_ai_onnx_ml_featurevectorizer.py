"""ai.onnx.ml.FeatureVectorizer: https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html

Generated from specs/ai.onnx.ml/FeatureVectorizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AI_ONNX_ML_FEATUREVECTORIZER_1 = Operator(
    "FeatureVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="conversion",
    inputs={"X_0": "T1", "X_1": "T1", "X_2": "T1"},
    outputs={"Y": "float32"},
    reference="ml_features.feature_vectorizer",
    types=["T1"],
    attributes={"inputdimensions": "ints"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario(X_0=(5, 7), X_1=(5, 1), X_2=(5, 29), inputdimensions=[7, 1, 29]).cases(
    model("float32", values=["ordinary", "specials", "neighbours", "ties"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "neighbours", "ties"]),
    model("int32", values=["ordinary", "specials", "neighbours", "ties"]),
    model("int64", values=["ordinary", "specials", "neighbours", "ties"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X_0=(8, 7), X_1=(8, 1), X_2=(8, 29), symbolic="all", values=["ordinary"]),
    model("float32", X_0=(3, 7), X_1=(3, 1), X_2=(3, 29), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X_0=(7, 7), X_1=(7, 1), X_2=(7, 29), symbolic="batch", values=["ordinary"]),
    model("float32", X_0=(3, 7), X_1=(3, 1), X_2=(3, 29), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["X_0"], values=["ordinary", "specials"]),
    model("float32", constant=["X_1"], values=["ordinary", "specials"]),
    model("float32", constant=["X_2"], values=["ordinary", "specials"]),
    model("float32", constant=["X_0", "X_1", "X_2"], values=["ordinary", "specials"]),
    model("int32", constant=["X_0", "X_1", "X_2"], values=["ordinary", "specials"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
    model("float32", constant=["X_1", "X_2"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X_1", "X_2"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["X_1", "X_2"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X_1", "X_2"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X_1", "X_2"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", X_0=(4, 7), symbolic="all", values=["invalid"], broken_rule="all the inputs have one number of rows", output_ranks={"Y": 2}),
    model("float32", X_0=(5, 7, 2), values=["invalid"], broken_rule="the input has the shape [N, C] or [C]", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario("one_input", X_0=(5, 7), inputdimensions=[7]).cases(
    model("float32", values=["ordinary", "specials", "neighbours", "ties"]),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1_one_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario("vectors", X_0=(7,), X_1=(1,), X_2=(29,), inputdimensions=[7, 1, 29]).cases(
    model("float32", values=["ordinary", "specials", "neighbours", "ties"]),
    model("float32", X_0=(1, 7), values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1_vectors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario("no_rows", X_0=(0, 7), X_1=(0, 1), X_2=(0, 29), inputdimensions=[7, 1, 29]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1_no_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario("no_columns", X_0=(5, 7), X_1=(5, 0), X_2=(5, 29), inputdimensions=[7, 0, 29]).cases(
    model("float32", values=["ordinary", "specials", "neighbours", "ties"]),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1_no_columns(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario("sizes_not_stated", X_0=(5, 7), X_1=(5, 1), X_2=(5, 29)).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1_sizes_not_stated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_FEATUREVECTORIZER_1.scenario("real_sizes", X_0=(1031, 67), X_1=(1031, 1), X_2=(1031, 33), inputdimensions=[67, 1, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_featurevectorizer_1_real_sizes(backend, case):
    backend.check(case)
