"""ai.onnx.ml.CategoryMapper: https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html

Generated from specs/ai.onnx.ml/CategoryMapper.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_CATEGORYMAPPER_1 = Operator(
    "CategoryMapper",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"X": "T1"},
    outputs={"Y": "T2"},
    reference="ml_lookup.category_mapper",
    types=["T1", "T2"],
    attributes={"cats_int64s": "ints", "cats_strings": "strings", "default_int64": "int", "default_string": "string"},
    defaults={"default_int64": -1, "default_string": "_Unused"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_CATEGORYMAPPER_1.scenario("to_strings", X=(23, 29), cats_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], cats_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], default_string="other").cases(
    model("int64", "string", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("int64", "string", runs=2, values=["ordinary", "specials"]),
    model("int64", "string", default_string="", values=["ordinary", "specials", "neighbours"]),
    model("int64", "string", X=(29,), values=["ordinary", "specials"]),
    model("int64", "string", X=(1, 1), values=["ordinary", "specials"]),
    model("int64", "string", X=(0,), values=["ordinary"]),
    model("int64", "string", X=(2, 0), values=["ordinary"]),
    model("int64", "string", symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("int64", "string", symbolic="batch", values=["ordinary", "specials"]),
    model("int64", "string", X=(25, 29), symbolic="batch", values=["ordinary"]),
    model("int64", "string", X=(21, 29), symbolic="batch", values=["ordinary"]),
    model("int64", "string", constant=["X"], runs=2, values=["ordinary"]),
    model("int64", "string", constant=["X"], values=["ordinary", "specials"]),
    model("int64", "string", domain_opset=2, values=["ordinary"]),
    model("int64", "string", domain_opset=3, values=["ordinary"]),
    model("int64", "string", domain_opset=4, values=["ordinary"]),
    model("int64", "string", domain_opset=5, values=["ordinary"]),
    model("int64", "string", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("int64", "string", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int64", "string", spelling="exporter_names", values=["ordinary"]),
    model("int64", "string", spelling="colliding_names", values=["ordinary"]),
    model("int64", "string", spelling="annotated", values=["ordinary"]),
    model("int64", "string", spelling="subgraph", values=["ordinary"]),
    model("int64", "string", constant=["X"], spelling="listed", values=["ordinary"]),
    model("int64", "string", spelling="unused_input", values=["ordinary"]),
    model("int64", "string", spelling="input_as_output", values=["ordinary"]),
    model("int64", "string", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("int64", "string", spelling="overridden", values=["ordinary"]),
    model("int64", "string", spelling="function", values=["ordinary"]),
    model("int64", "string", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_categorymapper_1_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CATEGORYMAPPER_1.scenario("to_integers", X=(23, 29), cats_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], cats_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], default_int64=-100).cases(
    model("string", "int64", values=["ordinary", "specials"], smoke=True),
    model("string", "int64", runs=2, values=["ordinary", "specials"]),
    model("string", "int64", default_int64=0, values=["ordinary", "specials"]),
    model("string", "int64", default_int64="max", values=["ordinary", "specials"]),
    model("string", "int64", X=(29,), values=["ordinary", "specials"]),
    model("string", "int64", X=(1, 1), values=["ordinary", "specials"]),
    model("string", "int64", X=(0,), values=["ordinary"]),
    model("string", "int64", X=(2, 0), values=["ordinary"]),
    model("string", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("string", "int64", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("string", "int64", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("string", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("string", "int64", X=(25, 29), symbolic="batch", values=["ordinary"]),
    model("string", "int64", X=(21, 29), symbolic="batch", values=["ordinary"]),
    model("string", "int64", constant=["X"], runs=2, values=["ordinary"]),
    model("string", "int64", constant=["X"], values=["ordinary", "specials"]),
    model("string", "int64", domain_opset=2, values=["ordinary"]),
    model("string", "int64", domain_opset=3, values=["ordinary"]),
    model("string", "int64", domain_opset=4, values=["ordinary"]),
    model("string", "int64", domain_opset=5, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_categorymapper_1_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CATEGORYMAPPER_1.scenario("many_to_one", X=(29,), cats_strings=["a", "b", "cat", "dog"], cats_int64s=[1, 1, 2, 2], default_int64=0).cases(
    model("string", "int64", values=["ordinary", "specials"], smoke=True),
    model("string", "int64", runs=2, values=["ordinary", "specials"]),
    model("string", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("string", "int64", X=(31,), symbolic="all", values=["ordinary"]),
    model("string", "int64", X=(27,), symbolic="all", values=["ordinary"]),
    model("string", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("string", "int64", constant=["X"], runs=2, values=["ordinary"]),
    model("string", "int64", constant=["X"], values=["ordinary", "specials"]),
    model("string", "int64", domain_opset=2, values=["ordinary"]),
    model("string", "int64", domain_opset=3, values=["ordinary"]),
    model("string", "int64", domain_opset=4, values=["ordinary"]),
    model("string", "int64", domain_opset=5, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_categorymapper_1_many_to_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CATEGORYMAPPER_1.scenario("no_default", X=(29,), cats_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], cats_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], advisory="the text wants one of the two defaults to be set").cases(
    model("string", "int64", advisory=["ordinary", "specials"], smoke=True),
    model("string", "int64", symbolic="all", advisory=["ordinary", "specials"]),
    model("string", "int64", symbolic="batch", advisory=["ordinary", "specials"]),
    model("string", "int64", constant=["X"], runs=2, advisory=["ordinary"]),
    model("string", "int64", constant=["X"], advisory=["ordinary", "specials"]),
    model("string", "int64", domain_opset=2, advisory=["ordinary"]),
    model("string", "int64", domain_opset=3, advisory=["ordinary"]),
    model("string", "int64", domain_opset=4, advisory=["ordinary"]),
    model("string", "int64", domain_opset=5, advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_categorymapper_1_no_default(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_CATEGORYMAPPER_1.scenario("real_sizes", X=tensor((67, 1031), range=(-10, 1100)), default_string="other", attributes_by=["ml_examples.lists", '{"cats_int64s": "integers", "cats_strings": "numerals", "count": 1031}']).cases(
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_categorymapper_1_real_sizes(backend, case):
    backend.check(case)
