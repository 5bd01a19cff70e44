"""ai.onnx.ml.ZipMap: https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html

Generated from specs/ai.onnx.ml/ZipMap.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AI_ONNX_ML_ZIPMAP_1 = Operator(
    "ZipMap",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="copy",
    inputs={"X": "float32"},
    outputs={"Z": "T"},
    reference="ml_maps.zip_map",
    types=["T"],
    attributes={"classlabels_int64s": "ints", "classlabels_strings": "strings"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_ZIPMAP_1.scenario(X=(5, 7), classlabels_int64s=[3, -7, 0, "max", 4294967297, 1, "min"]).cases(
    model("seq(map(int64:float32))", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("seq(map(int64:float32))", runs=2, values=["ordinary", "specials"]),
    model("seq(map(int64:float32))", X=(1, 7), values=["ordinary", "specials"]),
    model("seq(map(int64:float32))", X=(0, 7), values=["ordinary"]),
    model("seq(map(int64:float32))", X=(7,), advisory=["ordinary", "specials"]),
    model("seq(map(int64:float32))", symbolic="all", values=["ordinary", "specials"]),
    model("seq(map(int64:float32))", X=(8, 7), symbolic="all", values=["ordinary"]),
    model("seq(map(int64:float32))", X=(3, 7), symbolic="all", values=["ordinary"]),
    model("seq(map(int64:float32))", symbolic="batch", values=["ordinary", "specials"]),
    model("seq(map(int64:float32))", X=(7, 7), symbolic="batch", values=["ordinary"]),
    model("seq(map(int64:float32))", X=(3, 7), symbolic="batch", values=["ordinary"]),
    model("seq(map(int64:float32))", constant=["X"], runs=2, values=["ordinary"]),
    model("seq(map(int64:float32))", constant=["X"], values=["ordinary", "specials"]),
    model("seq(map(int64:float32))", domain_opset=2, values=["ordinary"]),
    model("seq(map(int64:float32))", domain_opset=3, values=["ordinary"]),
    model("seq(map(int64:float32))", domain_opset=4, values=["ordinary"]),
    model("seq(map(int64:float32))", domain_opset=5, values=["ordinary"]),
    model("seq(map(int64:float32))", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("seq(map(int64:float32))", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="exporter_names", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="colliding_names", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="annotated", values=["ordinary"]),
    model("seq(map(int64:float32))", constant=["X"], spelling="listed", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="unused_input", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="input_as_output", values=["ordinary"]),
    model("seq(map(int64:float32))", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="overridden", values=["ordinary"]),
    model("seq(map(int64:float32))", spelling="function", values=["ordinary"]),
    model("seq(map(int64:float32))", classlabels_int64s=[3, -7, 0, "max", 4294967297, 1], values=["invalid"], broken_rule="there are as many columns as keys"),
    model("seq(map(int64:float32))", X=(5, 7, 2), values=["invalid"], broken_rule="the input has the shape [N, C] or [C]"),
    model("seq(map(int64:float32))", without=["classlabels_int64s"], values=["invalid"], broken_rule="one and only one attribute gives the keys"),
), ids=str)
def test_ai_onnx_ml_zipmap_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ZIPMAP_1.scenario("strings", X=(5, 7), classlabels_strings=["dog", "", '\xe9', 'e\u0301', "Cat", "cat", "10"]).cases(
    model("seq(map(string:float32))", values=["ordinary", "specials", "subnormals"]),
    model("seq(map(string:float32))", X=(1, 7), values=["ordinary", "specials"]),
    model("seq(map(string:float32))", X=(0, 7), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_zipmap_1_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ZIPMAP_1.scenario("one_key", X=(3, 1), classlabels_int64s=[5]).cases(
    model("seq(map(int64:float32))", values=["ordinary", "specials", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_zipmap_1_one_key(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ZIPMAP_1.scenario("repeated_keys", X=(5, 7), classlabels_int64s=[1, 2, 1, 3, 4, 5, 2]).cases(
    model("seq(map(int64:float32))", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_zipmap_1_repeated_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_ZIPMAP_1.scenario("real_sizes", X=(67, 1031), attributes_by=["ml_examples.lists", '{"classlabels_int64s": "integers", "count": 1031}']).cases(
    model("seq(map(int64:float32))", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_zipmap_1_real_sizes(backend, case):
    backend.check(case)
