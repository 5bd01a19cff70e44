"""ai.onnx.ml.OneHotEncoder: https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html

Generated from specs/ai.onnx.ml/OneHotEncoder.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_ONEHOTENCODER_1 = Operator(
    "OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_lookup.one_hot_encoder",
    types=["T"],
    attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"},
    defaults={"zeros": 1},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario(X=tensor((23, 29), multiple_of=1.0), cats_int64s=[3, -2, 0, 16777217, 1, 4294967298, 16777216]).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "neighbours"], advisory=["specials"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials.defined"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "neighbours"], advisory=["specials"]),
    model("int32", values=["ordinary", "specials", "simple", "neighbours"]),
    model("int64", values=["ordinary", "specials", "simple", "neighbours"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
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
    model("float32", zeros=0, values=["invalid"], broken_rule="with zeros=0, each element is among the categories", error_clause="if false and a category if not found, the operator will fail.", output_ranks={"Y": 3}),
    model("float32", without=["cats_int64s"], values=["invalid"], broken_rule="one and only one attribute gives the categories", output_ranks={"Y": 3}),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario("strings", X=tensor((23, 29), multiple_of=1.0), cats_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c']).cases(
    model("string", values=["ordinary", "specials"]),
    model("string", X=(29,), values=["ordinary", "specials"]),
    model("string", X=(), values=["ordinary", "specials"]),
    model("string", X=(0,), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario("all_known", X=tensor((5, 7), range=(0, 3), multiple_of=1.0), cats_int64s=[2, 0, 3, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", zeros=0, values=["ordinary"]),
    model("float32", zeros=1, values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int64", zeros=0, values=["ordinary"]),
    model("int64", zeros=1, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1_all_known(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario("one_category", X=tensor((23, 29), multiple_of=1.0), cats_int64s=[2]).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "neighbours"], advisory=["specials"]),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1_one_category(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario("example", X=[4], cats_int64s=[0, 1, 2, 3, 4, 5, 6, 7], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1_example(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario("many_categories", X=tensor((67, 1), range=(-5, 1040), multiple_of=1.0), attributes_by=["ml_examples.lists", '{"cats_int64s": "integers", "count": 1031}']).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1_many_categories(backend, case):
    backend.check(case)


AI_ONNX_ML_ONEHOTENCODER_1 = Operator(
    "OneHotEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ml_lookup.one_hot_encoder",
    types=["T"],
    attributes={"cats_int64s": "ints", "cats_strings": "strings", "zeros": "int"},
    defaults={"zeros": 1},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_ONEHOTENCODER_1.scenario("unknown_category", X=[1, 5], cats_int64s=[2, 0, 3, 1], zeros=0, runtime=["X"]).cases(
    model("float32", values=["invalid"], broken_rule="with zeros=0, each element is among the categories", error_clause="if false and a category if not found, the operator will fail.", output_ranks={"Y": 3}),
), ids=str)
def test_ai_onnx_ml_onehotencoder_1_unknown_category(backend, case):
    backend.check(case)
