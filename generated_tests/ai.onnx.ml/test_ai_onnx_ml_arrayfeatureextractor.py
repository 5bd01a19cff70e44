"""ai.onnx.ml.ArrayFeatureExtractor: https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html

Generated from specs/ai.onnx.ml/ArrayFeatureExtractor.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1 = Operator(
    "ArrayFeatureExtractor",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"X": "T", "Y": "int64"},
    outputs={"Z": "T"},
    reference="ml_features.array_feature_extractor",
    types=["T"],
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario(X=(5, 29), Y=[28, 0, 7, 7, 3]).cases(
    model("float32", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "neighbours"]),
    model("int32", values=["ordinary", "specials", "neighbours"]),
    model("int64", values=["ordinary", "specials", "neighbours"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["Y"], values=["ordinary", "specials"]),
    model("float32", Y=[28, 0, 7, 7, 2], runtime=["Y"], values=["ordinary"]),
    model("float32", X=(29,), values=["ordinary", "specials"]),
    model("float32", X=(1, 29), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 29), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 29), values=["ordinary", "specials"]),
    model("float32", X=(0, 29), values=["ordinary"]),
    model("float32", X=(3, 1031), values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(7, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(3, 29), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(7, 29), symbolic="batch", values=["ordinary"]),
    model("float32", X=(3, 29), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("string", constant=["X"], values=["ordinary"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("int32", spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", runtime=["Y"], values=["invalid"], last_element={"Y": 29}, broken_rule="the indices count from 0, and lie within the last axis", output_ranks={"Z": 2}),
    model("float32", runtime=["Y"], values=["invalid"], last_element={"Y": -1}, broken_rule="the indices count from 0, and lie within the last axis", output_ranks={"Z": 2}),
    model("float32", runtime=["Y"], values=["invalid"], last_element={"Y": 1099511627776}, broken_rule="the indices count from 0, and lie within the last axis", output_ranks={"Z": 2}),
    model("float32", X=(), values=["invalid"], broken_rule="the input has a last axis", output_ranks={"Z": 2}),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario("indices", X=(5, 29), Y=[28, 0, 7, 7, 3]).cases(
    model("float32", values=["ordinary", "specials", "neighbours"]),
    model("float32", Y=[0], values=["ordinary", "specials"]),
    model("float32", Y=[28], values=["ordinary", "specials"]),
    model("float32", Y=[2, 1, 0], values=["ordinary", "specials"]),
    model("float32", Y=[4, 4, 4, 4], values=["ordinary", "specials"]),
    model("float32", Y=[], values=["ordinary", "specials"]),
    model("float32", runtime=["Y"], values=["ordinary"]),
    model("float32", Y=[0], runtime=["Y"], values=["ordinary"]),
    model("float32", Y=[28], runtime=["Y"], values=["ordinary"]),
    model("float32", Y=[2, 1, 0], runtime=["Y"], values=["ordinary"]),
    model("float32", Y=[4, 4, 4, 4], runtime=["Y"], values=["ordinary"]),
    model("float32", Y=[], runtime=["Y"], values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario("more_than_the_axis", X=(3, 4), Y=tensor((37,), range=(0, 3), values=["ordinary"])).cases(
    model("float32", values=["ordinary", "specials", "neighbours"]),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1_more_than_the_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario("one_column", X=(6, 1), Y=[0, 0]).cases(
    model("float32", values=["ordinary", "specials", "neighbours"]),
    model("float32", runtime=["Y"], values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1_one_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario("labels", X=(4,), Y=tensor((9,), range=(0, 3), values=["ordinary"]), constant=["X"]).cases(
    model("int64", values=["ordinary", "specials", "neighbours"]),
    model("string", values=["ordinary", "specials"]),
    model("int64", runtime=["X"], values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1_labels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario("indices_of_other_ranks", X=(5, 29), Y=[[1, 2], [3, 4]]).cases(
    model("float32", advisory=["ordinary", "specials", "neighbours"]),
    model("float32", Y=3, advisory=["ordinary", "specials"]),
    model("float32", Y=[[1], [5], [2]], advisory=["ordinary", "specials"]),
    model("float32", Y=[[1, 2, 3]], advisory=["ordinary", "specials"]),
    model("float32", runtime=["Y"], advisory=["ordinary"]),
    model("float32", Y=3, runtime=["Y"], advisory=["ordinary"]),
    model("float32", Y=[[1], [5], [2]], runtime=["Y"], advisory=["ordinary"]),
    model("float32", Y=[[1, 2, 3]], runtime=["Y"], advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1_indices_of_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ARRAYFEATUREEXTRACTOR_1.scenario("real_sizes", X=(67, 1031), Y=tensor((515,), range=(0, 1030))).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_arrayfeatureextractor_1_real_sizes(backend, case):
    backend.check(case)
