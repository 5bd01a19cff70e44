"""ai.onnx.ml.LabelEncoder: https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html

Generated from specs/ai.onnx.ml/LabelEncoder.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

AI_ONNX_ML_LABELENCODER_1 = Operator(
    "LabelEncoder",
    1,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "T2"},
    reference="ml_lookup.label_encoder_1",
    types=["T1", "T2"],
    attributes={"classes_strings": "strings", "default_int64": "int", "default_string": "string"},
    defaults={"default_int64": -1, "default_string": "_Unused"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_1.scenario(X=(23, 29), classes_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], default_string="other").cases(
    model("int64", "string", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("int64", "string", X=(), values=["ordinary", "specials"]),
    model("int64", "string", X=(1031,), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 0, 3), values=["ordinary"]),
    model("int64", "string", symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", constant=["X"], values=["ordinary", "specials"]),
    model("int64", "string", X=(), constant=["X"], values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_1.scenario("positions", X=(23, 29), classes_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], default_int64=-16777217).cases(
    model("string", "int64", values=["ordinary", "specials"]),
    model("string", "int64", classes_strings=["dog", "b", "zebra"], values=["ordinary", "specials"]),
    model("string", "int64", X=(), values=["ordinary", "specials"]),
    model("string", "int64", X=(0,), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_1_positions(backend, case):
    backend.check(case)


AI_ONNX_ML_LABELENCODER_2 = Operator(
    "LabelEncoder",
    2,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "T2"},
    reference="ml_lookup.label_encoder_2",
    types=["T1", "T2"],
    attributes={"default_float": "float", "default_int64": "int", "default_string": "string", "keys_floats": "floats", "keys_int64s": "ints", "keys_strings": "strings", "values_floats": "floats", "values_int64s": "ints", "values_strings": "strings"},
    defaults={"default_float": -0.0, "default_int64": -1, "default_string": "_Unused"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario(X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other").cases(
    model("int64", "string", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("int64", "string", X=(), values=["ordinary", "specials"]),
    model("int64", "string", X=(1031,), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 0, 3), values=["ordinary"]),
    model("int64", "string", symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", constant=["X"], values=["ordinary", "specials"]),
    model("int64", "string", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("int64", "string", domain_opset=3, values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("default_string", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other").cases(
    model("int64", "string", values=["ordinary", "specials", "neighbours"]),
    model("int64", "string", without=["default_string"], values=["ordinary", "specials"]),
    model("int64", "string", default_string="", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_default_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("integers_to_integers", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_int64s=[1, "min", 2, "max", -1, 0, 5, 6, 9007199254740993]).cases(
    model("int64", "int64", values=["ordinary", "specials", "neighbours"]),
    model("int64", "int64", default_int64=77, values=["ordinary", "specials", "neighbours"]),
    model("int64", "int64", default_int64="min", values=["ordinary", "specials", "neighbours"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_integers_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("integers_to_floats", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_floats=[0.1, -0.0, 0, "inf", "nan", 1.5, -2, "max", 7]).cases(
    model("int64", "float32", values=["ordinary", "specials", "neighbours"]),
    model("int64", "float32", default_float=0, values=["ordinary", "specials", "neighbours"]),
    model("int64", "float32", default_float=2.5, values=["ordinary", "specials", "neighbours"]),
    model("int64", "float32", default_float="nan", values=["ordinary", "specials", "neighbours"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_integers_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("strings_to_integers", X=(23, 29), keys_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], values_int64s=[1, "min", 2, "max", -1, 0, 5, 6, 9007199254740993]).cases(
    model("string", "int64", values=["ordinary", "specials"]),
    model("string", "int64", default_int64=77, values=["ordinary", "specials"]),
    model("string", "int64", X=(), values=["ordinary", "specials"]),
    model("string", "int64", X=(0,), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_strings_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("strings_to_strings", X=(23, 29), values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other", keys_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"]).cases(
    model("string", "string", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_strings_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("strings_to_floats", X=(23, 29), keys_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], values_floats=[0.1, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("string", "float32", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_strings_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("floats_to_strings", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other", keys_floats=[0.1, 0, 1, -2.5, "inf", "-inf", "nan", "max", 3]).cases(
    model("float32", "string", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_floats_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("floats_to_integers", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), keys_floats=[0, -0.0, 1], values_int64s=[5, 6, 7]).cases(
    model("float32", "int64", values=["ordinary", "specials", "nan"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_floats_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("floats_to_floats", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), keys_floats=["nan", 2.5, 1], values_floats=[0.1, "nan", 1]).cases(
    model("float32", "float32", values=["ordinary", "specials", "nan"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_floats_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_2.scenario("repeated_keys", X=(23, 29), default_string="other", keys_int64s=[1, 2, 1, 3, 2, 1], values_strings=["a", "b", "c", "d", "e", "f"]).cases(
    model("int64", "string", advisory=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_2_repeated_keys(backend, case):
    backend.check(case)


AI_ONNX_ML_LABELENCODER_4 = Operator(
    "LabelEncoder",
    4,
    family="ai.onnx.ml",
    opsets=(13, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "T2"},
    reference="ml_lookup.label_encoder",
    types=["T1", "T2"],
    attributes={"default_float": "float", "default_int64": "int", "default_string": "string", "default_tensor": "tensor", "keys_floats": "floats", "keys_int64s": "ints", "keys_strings": "strings", "keys_tensor": "tensor", "values_floats": "floats", "values_int64s": "ints", "values_strings": "strings", "values_tensor": "tensor"},
    defaults={"default_float": -0.0, "default_int64": -1, "default_string": "_Unused"},
    dtype_attributes={"keys_tensor": "T1", "values_tensor": "T2", "default_tensor": "T2"},
    domain="ai.onnx.ml",
)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario(X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other").cases(
    model("int64", "string", values=["ordinary", "specials", "neighbours"], smoke=True),
    model("int64", "string", runs=2, values=["ordinary", "specials"]),
    model("int64", "string", X=(), values=["ordinary", "specials"]),
    model("int64", "string", X=(1031,), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("int64", "string", X=(2, 0, 3), values=["ordinary"]),
    model("int64", "string", symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("int64", "string", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("int64", "string", constant=["X"], runs=2, values=["ordinary"]),
    model("int64", "string", constant=["X"], values=["ordinary", "specials"]),
    model("int64", "string", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("int64", "string", domain_opset=5, values=["ordinary"]),
    model("int64", "string", X=(9, 67, 11, 13), values=["ordinary"]),
    model("int64", "string", X=(67, 1031), values=["ordinary"]),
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
    model("int64", "string", keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298], values=["invalid"], broken_rule="there is one value for each key", output_ranks={"Y": 2}),
    model("int64", "string", without=["keys_int64s"], values=["invalid"], broken_rule="one and only one attribute gives the keys", output_ranks={"Y": 2}),
    model("int64", "string", without=["values_strings"], values=["invalid"], broken_rule="one and only one attribute gives the values", output_ranks={"Y": 2}),
), ids=str)
def test_ai_onnx_ml_labelencoder_4(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("default_string", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other").cases(
    model("int64", "string", values=["ordinary", "specials", "neighbours"]),
    model("int64", "string", without=["default_string"], values=["ordinary", "specials"]),
    model("int64", "string", default_string="", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_default_string(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("integers_to_integers", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_int64s=[1, "min", 2, "max", -1, 0, 5, 6, 9007199254740993]).cases(
    model("int64", "int64", values=["ordinary", "specials", "neighbours"]),
    model("int64", "int64", default_int64=77, values=["ordinary", "specials", "neighbours"]),
    model("int64", "int64", default_int64="min", values=["ordinary", "specials", "neighbours"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_integers_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("integers_to_floats", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_floats=[0.1, -0.0, 0, "inf", "nan", 1.5, -2, "max", 7]).cases(
    model("int64", "float32", values=["ordinary", "specials", "neighbours"]),
    model("int64", "float32", default_float=0, values=["ordinary", "specials", "neighbours"]),
    model("int64", "float32", default_float=2.5, values=["ordinary", "specials", "neighbours"]),
    model("int64", "float32", default_float="nan", values=["ordinary", "specials", "neighbours"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_integers_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("strings_to_integers", X=(23, 29), keys_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], values_int64s=[1, "min", 2, "max", -1, 0, 5, 6, 9007199254740993]).cases(
    model("string", "int64", values=["ordinary", "specials"]),
    model("string", "int64", default_int64=77, values=["ordinary", "specials"]),
    model("string", "int64", X=(), values=["ordinary", "specials"]),
    model("string", "int64", X=(0,), values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_strings_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("strings_to_strings", X=(23, 29), values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other", keys_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"]).cases(
    model("string", "string", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_strings_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("strings_to_floats", X=(23, 29), keys_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "42"], values_floats=[0.1, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("string", "float32", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_strings_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("floats_to_strings", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), values_strings=["cat", "a", "Cat", "ab", "", "a b", '\xe9', '\u65e5\u672c', "cat"], default_string="other", keys_floats=[0.1, 0, 1, -2.5, "inf", "-inf", "nan", "max", 3]).cases(
    model("float32", "string", values=["ordinary", "specials", "nan", "edges", "subnormals"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_floats_to_strings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("floats_to_integers", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), keys_floats=[0, -0.0, 1], values_int64s=[5, 6, 7]).cases(
    model("float32", "int64", values=["ordinary", "specials", "nan"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_floats_to_integers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("floats_to_floats", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), keys_floats=["nan", 2.5, 1], values_floats=[0.1, "nan", 1]).cases(
    model("float32", "float32", values=["ordinary", "specials", "nan"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_floats_to_floats(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("repeated_keys", X=(23, 29), default_string="other", keys_int64s=[1, 2, 1, 3, 2, 1], values_strings=["a", "b", "c", "d", "e", "f"]).cases(
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_repeated_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("repeated_nan", X=(23, 29), default_string="other", keys_floats=["nan", 1, "nan"], values_strings=["a", "b", "c"]).cases(
    model("float32", "string", values=["nan"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_repeated_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("tensors", X=tensor((23, 29), multiple_of=0.5), keys_tensor=[42, 1, -3, 2, 7], values_tensor=[5, -6, 32767, 0, 5], default_tensor=[-77]).cases(
    model("float32", "float64", values=["ordinary", "specials"]),
    model("float64", "float32", values=["ordinary", "specials"]),
    model("int32", "float32", values=["ordinary", "specials"]),
    model("int64", "float32", values=["ordinary", "specials"]),
    model("int16", "float32", values=["ordinary", "specials"]),
    model("string", "float32", values=["ordinary", "specials"]),
    model("float32", "int32", values=["ordinary", "specials"]),
    model("float32", "int64", values=["ordinary", "specials"]),
    model("float32", "int16", values=["ordinary", "specials"]),
    model("float32", "string", values=["ordinary", "specials"]),
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float64", "float64", values=["ordinary", "specials"]),
    model("float64", "int32", values=["ordinary", "specials"]),
    model("float64", "int64", values=["ordinary", "specials"]),
    model("float64", "int16", values=["ordinary", "specials"]),
    model("float64", "string", values=["ordinary", "specials"]),
    model("int32", "float64", values=["ordinary", "specials"]),
    model("int32", "int32", values=["ordinary", "specials"]),
    model("int32", "int64", values=["ordinary", "specials"]),
    model("int32", "int16", values=["ordinary", "specials"]),
    model("int32", "string", values=["ordinary", "specials"]),
    model("int64", "float64", values=["ordinary", "specials"]),
    model("int64", "int32", values=["ordinary", "specials"]),
    model("int64", "int64", values=["ordinary", "specials"]),
    model("int64", "int16", values=["ordinary", "specials"]),
    model("int64", "string", values=["ordinary", "specials"]),
    model("int16", "float64", values=["ordinary", "specials"]),
    model("int16", "int32", values=["ordinary", "specials"]),
    model("int16", "int64", values=["ordinary", "specials"]),
    model("int16", "int16", values=["ordinary", "specials"]),
    model("int16", "string", values=["ordinary", "specials"]),
    model("string", "float64", values=["ordinary", "specials"]),
    model("string", "int32", values=["ordinary", "specials"]),
    model("string", "int64", values=["ordinary", "specials"]),
    model("string", "int16", values=["ordinary", "specials"]),
    model("string", "string", values=["ordinary", "specials"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("tensors_without_default", X=(23, 29), keys_tensor=[1, -3, 2], values_tensor=[5, -6, 9]).cases(
    model("int64", "float32", values=["ordinary"]),
    model("int64", "float64", values=["ordinary"]),
    model("int64", "int32", values=["ordinary"]),
    model("int64", "int64", values=["ordinary"]),
    model("int64", "int16", values=["ordinary"]),
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_tensors_without_default(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("doubles", X=tensor((23, 29), edges=[0.1, 0.10000000149011612, 1e+300]), keys_tensor=[0.1, 1e+300, "nan"], values_tensor=[0.3, 1e-300, -1.7], default_tensor=[0.7]).cases(
    model("float64", "float64", values=["edges", "nan"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_doubles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("tensor_of_keys", X=tensor((23, 29), edges=[0.1, 1, -2.5], multiple_of=0.5), default_string="other", keys_tensor=[3, -2, 0], values_strings=["a", "b", "c"]).cases(
    model("float64", "string", values=["ordinary"]),
    model("int32", "string", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_tensor_of_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("tensor_of_values", X=(23, 29), keys_int64s=[3, -7, 0, 11, 1, "max", "min", 4294967298, 9007199254740993], values_tensor=[1, 2, 3, 4, 5, 6, 7, 8, 9], default_tensor=[-5]).cases(
    model("int64", "float64", values=["ordinary"]),
    model("int64", "int16", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_tensor_of_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AI_ONNX_ML_LABELENCODER_4.scenario("real_sizes", X=tensor((67, 1031), range=(-10, 1100)), default_string="other", attributes_by=["ml_examples.lists", '{"count": 1031, "keys_int64s": "integers", "values_strings": "numerals"}']).cases(
    model("int64", "string", values=["ordinary"]),
), ids=str)
def test_ai_onnx_ml_labelencoder_4_real_sizes(backend, case):
    backend.check(case)
