"""ai.onnx.ml.DictVectorizer: https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html

Generated from specs/ai.onnx.ml/DictVectorizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_DICTVECTORIZER_1 = Operator(
    "DictVectorizer",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"X": "T1"},
    outputs={"Y": "element(T1)"},
    reference="ml_maps.dict_vectorizer",
    types=["T1"],
    attributes={"int64_vocabulary": "ints", "string_vocabulary": "strings"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_DICTVECTORIZER_1.scenario("words", X=tensor((7,), keys=["dog", "a", "", '\xe9', "Cat", "a b", "42"]), string_vocabulary=["a", "cat", "42", "Cat", 'e\u0301', '\xe9', "a b", "ab", "dog", "", "zebra"]).cases(
    model("map(string:float32)", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("map(string:float32)", runs=2, values=["ordinary", "specials"]),
    model("map(string:float64)", values=["ordinary", "specials", "neighbours"]),
    model("map(string:int64)", values=["ordinary", "specials", "neighbours"]),
    model("map(string:float32)", domain_opset=2, values=["ordinary"]),
    model("map(string:float32)", domain_opset=3, values=["ordinary"]),
    model("map(string:float32)", domain_opset=4, values=["ordinary"]),
    model("map(string:float32)", domain_opset=5, values=["ordinary"]),
    model("map(string:float32)", spelling="exporter_names", values=["ordinary"]),
    model("map(string:float32)", spelling="colliding_names", values=["ordinary"]),
    model("map(string:float32)", spelling="annotated", values=["ordinary"]),
    model("map(string:float32)", spelling="subgraph", values=["ordinary"]),
    model("map(string:float32)", spelling="unused_input", values=["ordinary"]),
    model("map(string:float32)", spelling="function", values=["ordinary"]),
    model("map(string:float32)", spelling="nested_functions", values=["ordinary"]),
    model("map(string:float32)", without=["string_vocabulary"], values=["invalid"], broken_rule="one and only one attribute gives the vocabulary", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_dictvectorizer_1_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_DICTVECTORIZER_1.scenario("numbers", X=tensor((5,), keys=[4294967297, 1, -5, 0, 9007199254740993]), int64_vocabulary=[0, 9007199254740993, -5, 1, 4294967297]).cases(
    model("map(int64:float32)", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("map(int64:float32)", runs=2, values=["ordinary", "specials"]),
    model("map(int64:float32)", int64_vocabulary=[2, 1, 9007199254740992, 0, 4294967297, -5, 9007199254740993, "max"], values=["ordinary", "specials", "neighbours"]),
    model("map(int64:float64)", values=["ordinary", "specials", "neighbours"]),
    model("map(int64:float64)", int64_vocabulary=[2, 1, 9007199254740992, 0, 4294967297, -5, 9007199254740993, "max"], values=["ordinary", "specials", "neighbours"]),
    model("map(int64:string)", values=["ordinary", "specials"]),
    model("map(int64:string)", int64_vocabulary=[2, 1, 9007199254740992, 0, 4294967297, -5, 9007199254740993, "max"], advisory=["ordinary", "specials"]),
    model("map(int64:float32)", domain_opset=2, values=["ordinary"]),
    model("map(int64:float32)", domain_opset=3, values=["ordinary"]),
    model("map(int64:float32)", domain_opset=4, values=["ordinary"]),
    model("map(int64:float32)", domain_opset=5, values=["ordinary"]),
    model("map(int64:float32)", int64_vocabulary=[0, 9007199254740993, -5, 1, 4294967298], values=["invalid"], broken_rule="each key is in the vocabulary", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_dictvectorizer_1_numbers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_DICTVECTORIZER_1.scenario("few_keys", X=(1,), int64_vocabulary=[2, 0, 1]).cases(
    model("map(int64:float32)", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("map(int64:float32)", runs=2, values=["ordinary", "specials"]),
    model("map(int64:float32)", X=(0,), values=["ordinary"]),
    model("map(int64:float32)", domain_opset=2, values=["ordinary"]),
    model("map(int64:float32)", domain_opset=3, values=["ordinary"]),
    model("map(int64:float32)", domain_opset=4, values=["ordinary"]),
    model("map(int64:float32)", domain_opset=5, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_dictvectorizer_1_few_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_DICTVECTORIZER_1.scenario("one_word", X=tensor((1,), keys=["a"]), string_vocabulary=["a"]).cases(
    model("map(string:float32)", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("map(string:float32)", runs=2, values=["ordinary", "specials"]),
    model("map(string:float32)", domain_opset=2, values=["ordinary"]),
    model("map(string:float32)", domain_opset=3, values=["ordinary"]),
    model("map(string:float32)", domain_opset=4, values=["ordinary"]),
    model("map(string:float32)", domain_opset=5, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_dictvectorizer_1_one_word(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_DICTVECTORIZER_1.scenario("real_sizes", X=(1031,), attributes_by=["ml_examples.lists", '{"count": 5003, "string_vocabulary": "numerals"}']).cases(
    model("map(string:float32)", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_dictvectorizer_1_real_sizes(backend, case):
    backend.check(case)
