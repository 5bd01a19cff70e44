"""ai.onnx.ml.Imputer: https://onnx.ai/onnx/operators/onnx_aionnxml_Imputer.html

Generated from specs/ai.onnx.ml/Imputer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_IMPUTER_1 = Operator(
    "Imputer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="ml_features.imputer",
    types=["T"],
    attributes={"imputed_value_floats": "floats", "imputed_value_int64s": "ints", "replaced_value_float": "float", "replaced_value_int64": "int"},
    defaults={"replaced_value_float": 0.0, "replaced_value_int64": 0},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_IMPUTER_1.scenario(X=tensor((23, 7), edges=[0, -1, 0.1, 0.10000000149011612], multiple_of=0.5), imputed_value_floats=[10.5, -20, 0.1, 40, 0, -1, 7], replaced_value_float=-1).cases(
    model("float32", values=["ordinary", "specials", "nan", "edges", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float32", replaced_value_float="nan", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float32", replaced_value_float=0, values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float32", replaced_value_float=0.1, values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float32", replaced_value_float="inf", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float32", imputed_value_floats=[99.5], values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float64", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float64", replaced_value_float="nan", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float64", replaced_value_float=0, values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float64", replaced_value_float=0.1, values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float64", replaced_value_float="inf", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float64", imputed_value_floats=[99.5], values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float32", replaced_value_float="nan", imputed_value_floats=[99.5], values=["ordinary", "specials"]),
    model("float32", replaced_value_float=0, imputed_value_floats=[99.5], values=["ordinary", "specials"]),
    model("float32", replaced_value_float=0.1, imputed_value_floats=[99.5], values=["ordinary", "specials"]),
    model("float32", replaced_value_float="inf", imputed_value_floats=[99.5], values=["ordinary", "specials"]),
    model("float32", X=(7,), values=["ordinary", "specials"]),
    model("float32", X=(1, 7), values=["ordinary", "specials"]),
    model("float32", X=(0, 7), values=["ordinary"]),
    model("float32", X=(2, 3, 7), advisory=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 7), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 7), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", X=(25, 7), symbolic="batch", values=["ordinary"]),
    model("float32", X=(21, 7), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", domain_opset=2, values=["ordinary"]),
    model("float32", domain_opset=3, values=["ordinary"]),
    model("float32", domain_opset=4, values=["ordinary"]),
    model("float32", domain_opset=5, values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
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
    model("float32", imputed_value_floats=[10.5, -20, 0.1, 40, 0, -1], values=["invalid"], broken_rule="there is one imputed value, or one for each feature", output_ranks={"Y": 2}),
    model("float32", without=["imputed_value_floats"], values=["invalid"], broken_rule="one and only one attribute gives the imputed values", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_imputer_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_IMPUTER_1.scenario("one_value", X=tensor((23, 29), edges=[0, -1, 0.1, 0.10000000149011612], multiple_of=0.5), imputed_value_floats=[0.3], replaced_value_float="nan").cases(
    model("float32", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
    model("float32", X=(29,), values=["ordinary", "specials"]),
    model("float32", X=(5, 1), values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_imputer_1_one_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_IMPUTER_1.scenario("integers", X=tensor((23, 7), edges=[0, -1, 0.1, 0.10000000149011612], multiple_of=0.5), imputed_value_int64s=[100, -200, 16777217, 0, -1, 2147483647, 7], replaced_value_int64=-1).cases(
    model("int64", values=["ordinary", "specials", "neighbours"]),
    model("int64", replaced_value_int64=0, values=["ordinary", "specials", "neighbours"]),
    model("int64", replaced_value_int64=16777217, values=["ordinary", "specials", "neighbours"]),
    model("int64", replaced_value_int64=4294967297, values=["ordinary", "specials", "neighbours"]),
    model("int64", replaced_value_int64="min", values=["ordinary", "specials", "neighbours"]),
    model("int64", imputed_value_int64s=[99], values=["ordinary", "specials", "neighbours"]),
    model("int64", imputed_value_int64s=[9007199254740993], values=["ordinary", "specials", "neighbours"]),
    model("int32", values=["ordinary", "specials", "neighbours"]),
    model("int32", replaced_value_int64=0, values=["ordinary", "specials", "neighbours"]),
    model("int32", replaced_value_int64=16777217, values=["ordinary", "specials", "neighbours"]),
    model("int32", replaced_value_int64=4294967297, values=["ordinary", "specials", "neighbours"]),
    model("int32", replaced_value_int64="min", values=["ordinary", "specials", "neighbours"]),
    model("int32", imputed_value_int64s=[99], values=["ordinary", "specials", "neighbours"]),
    model("int64", replaced_value_int64=0, imputed_value_int64s=[99], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64=0, imputed_value_int64s=[9007199254740993], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64=16777217, imputed_value_int64s=[99], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64=16777217, imputed_value_int64s=[9007199254740993], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64=4294967297, imputed_value_int64s=[99], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64=4294967297, imputed_value_int64s=[9007199254740993], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64="min", imputed_value_int64s=[99], values=["ordinary", "specials"]),
    model("int64", replaced_value_int64="min", imputed_value_int64s=[9007199254740993], values=["ordinary", "specials"]),
    model("int64", X=(7,), values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_imputer_1_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_IMPUTER_1.scenario("no_replaced_value", X=tensor((23, 7), edges=[0, -1, 0.1, 0.10000000149011612], multiple_of=0.5), imputed_value_floats=[10.5, -20, 0.1, 40, 0, -1, 7], advisory="the text wants one of the two replaced values to be defined").cases(
    model("float32", advisory=["ordinary", "specials", "nan", "edges", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_imputer_1_no_replaced_value(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_IMPUTER_1.scenario("no_replaced_integer", X=tensor((23, 7), edges=[0, -1, 0.1, 0.10000000149011612], multiple_of=0.5), imputed_value_int64s=[99], advisory="the text wants one of the two replaced values to be defined").cases(
    model("int64", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_imputer_1_no_replaced_integer(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_IMPUTER_1.scenario("real_sizes", X=tensor((1031, 67), edges=[0, -1, 0.1, 0.10000000149011612], multiple_of=0.5), replaced_value_float="nan", attributes_by=["ml_examples.lists", '{"count": 67, "imputed_value_floats": "floats"}']).cases(
    model("float32", values=["nan"]),
), ids=str)
def test_ai_onnx_ml_imputer_1_real_sizes(backend, case):
    backend.check(case)
