"""com.microsoft.MultiHeadAttention: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/MultiHeadAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_MULTIHEADATTENTION_1 = Operator(
    "MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"},
    outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"},
    reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"),
    types=["T", "QK"],
    optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"],
    attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"},
    defaults={"mask_filter_value": -10000.0, "unidirectional": 0},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario(query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), num_heads=2).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", blank="inputs", values=["ordinary"]),
    model("float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_key"], advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_key"], blank="outputs", advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_value"], advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_value"], blank="outputs", advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "qk"], advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_key", "present_value", "qk"], advisory=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", query=(4, 5, 10), key=(4, 7, 10), value=(4, 7, 14), symbolic="all", values=["ordinary"]),
    model("float32", "float32", query=(2, 3, 6), key=(2, 4, 6), value=(2, 4, 10), symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", query=(6, 3, 8), key=(6, 5, 8), value=(6, 5, 12), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", query=(4, 3, 8), key=(4, 5, 8), value=(4, 5, 12), symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["query"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["query"], values=["ordinary"]),
    model("float32", "float32", constant=["key"], values=["ordinary"]),
    model("float32", "float32", constant=["value"], values=["ordinary"]),
    model("float32", "float32", constant=["query", "key", "value"], values=["ordinary"]),
    model("float16", "float32", constant=["key", "value"], values=["ordinary"]),
    model("float32", "float32", constant=["key", "value"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float32", constant=["key", "value"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float32", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", num_heads=3, values=["invalid"], broken_rule="the heads divide the hidden size", output_ranks={"output": 3}),
    model("float32", "float32", num_heads=0, values=["invalid"], broken_rule="the heads divide the hidden size", output_ranks={"output": 3}),
    model("float32", "float32", unidirectional=2, values=["invalid"], broken_rule="unidirectional is 0 or 1", output_ranks={"output": 3}),
    model("float32", "float32", query=(3, 3, 8), symbolic="all", values=["invalid"], broken_rule="each key has a value, and each sample has keys", output_ranks={"output": 3}),
    model("float32", "float32", query=(2, 3), values=["invalid"], broken_rule="the input has the shape (batch, tokens, hidden size)", output_ranks={"output": 3}),
    model("float32", "float32", without=["value"], values=["invalid"], broken_rule="a packed input has its parts inside each head", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_multiheadattention_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("bias", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), bias=tensor((28,), range=(-1, 1)), num_heads=2, constant=["bias"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["bias"], values=["ordinary"]),
    model("float32", "float32", bias=(27,), symbolic="all", values=["invalid"], broken_rule="the bias is as long as the three hidden sizes", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_multiheadattention_1_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("scale", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", scale=0.3, values=["ordinary"]),
    model("float32", "float32", scale=1.0, values=["ordinary"]),
    model("float32", "float32", scale=-0.5, values=["ordinary"]),
    model("float32", "float32", num_heads=1, values=["ordinary"]),
    model("float32", "float32", num_heads=4, values=["ordinary"]),
    model("float32", "float32", scale=0.3, num_heads=1, values=["ordinary"]),
    model("float32", "float32", scale=0.3, num_heads=4, values=["ordinary"]),
    model("float32", "float32", scale=1.0, num_heads=1, values=["ordinary"]),
    model("float32", "float32", scale=1.0, num_heads=4, values=["ordinary"]),
    model("float32", "float32", scale=-0.5, num_heads=1, values=["ordinary"]),
    model("float32", "float32", scale=-0.5, num_heads=4, values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("nan", query=tensor((2, 3, 8), range=(-1.5, 1.5), values=["sparse_nan"]), key=tensor((2, 5, 8), range=(-1.5, 1.5), values=["ordinary"]), value=tensor((2, 5, 12), values=["ordinary"]), num_heads=2).cases(
    model("float32", "float32", values=["sparse_nan", "ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_nan(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("large_scores", query=tensor((2, 3, 8), range=(5, 6)), key=tensor((2, 5, 8), range=(5, 6)), value=(2, 5, 12), num_heads=2, scale=1.0).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_large_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("few_roundings", query=tensor((2, 3, 8), range=(0, 0)), key=tensor((2, 2, 8), range=(-1.5, 1.5)), value=tensor((2, 2, 12), range=(1, 8), multiple_of=1.0), num_heads=2, checker="few_roundings.within_five_roundings").cases(
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("unidirectional", query=tensor((2, 5, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), num_heads=2, unidirectional=1).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", unidirectional=0, values=["ordinary"]),
    model("float32", "float32", query=(2, 3, 8), advisory=["ordinary"]),
    model("float32", "float32", unidirectional=0, query=(2, 3, 8), values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_unidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("padding", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), key_padding_mask=[4, 2], num_heads=2, runtime=["key_padding_mask"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", key_padding_mask=[4, 1], values=["ordinary"]),
    model("float32", "float32", key_padding_mask=[[1, 1, 1, 0, 0], [0, 1, 0, 1, 1]], values=["ordinary"]),
    model("float32", "float32", key_padding_mask=[[[1, 0, 0, 0, 1], [0, 1, 1, 0, 0], [1, 1, 1, 1, 1]], [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 1, 1, 1]]], values=["ordinary"]),
    model("float32", "float32", mask_filter_value=-2.0, values=["ordinary"]),
    model("float32", "float32", key_padding_mask=[[1, 1, 1, 0, 0], [0, 1, 0, 1, 1]], mask_filter_value=-2.0, values=["ordinary"]),
    model("float32", "float32", key_padding_mask=[[[1, 0, 0, 0, 1], [0, 1, 1, 0, 0], [1, 1, 1, 1, 1]], [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 1, 1, 1]]], mask_filter_value=-2.0, values=["ordinary"]),
    model("float32", "float32", values=["invalid"], last_element={"key_padding_mask": 6}, broken_rule="no sequence is longer than the keys", output_ranks={"output": 3}),
    model("float32", "float32", values=["invalid"], last_element={"key_padding_mask": -1}, broken_rule="no sequence is longer than the keys", output_ranks={"output": 3}),
    model("float32", "float32", values=["invalid"], last_element={"key_padding_mask": 2147483647}, broken_rule="no sequence is longer than the keys", output_ranks={"output": 3}),
    model("float32", "float32", key_padding_mask=[4], values=["invalid"], broken_rule="the mask has an element for each key", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_multiheadattention_1_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("padded_and_unidirectional", query=tensor((2, 5, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), key_padding_mask=[[1, 1, 1, 0, 0], [1, 0, 1, 1, 1]], num_heads=2, unidirectional=1, runtime=["key_padding_mask"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_padded_and_unidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("attention_bias", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), attention_bias=tensor((2, 2, 3, 5), range=(-2, 2)), num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", attention_bias=(1, 2, 3, 5), values=["ordinary"]),
    model("float32", "float32", attention_bias=(2, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", attention_bias=(1, 1, 3, 5), values=["ordinary"]),
    model("float32", "float32", attention_bias=(2, 2, 3, 4), symbolic="all", values=["invalid"], broken_rule="attention_bias has the shape of the scores, but may have one batch or one head", output_ranks={"output": 3}),
), ids=str)
def test_com_microsoft_multiheadattention_1_attention_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("bias_and_padding", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), key_padding_mask=[[1, 1, 1, 0, 0], [0, 1, 0, 1, 1]], attention_bias=tensor((2, 1, 3, 5), range=(-2, 2)), num_heads=2, runtime=["key_padding_mask"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_bias_and_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("first_step", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 8), bias=tensor((24,), range=(-1, 1)), num_heads=2, outputs=["output", "present_key", "present_value"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["bias"], values=["ordinary"]),
    model("float32", "float32", without=["bias"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_first_step(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("past", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 3, 8), range=(-1.5, 1.5)), value=(2, 3, 8), past_key=tensor((2, 2, 4, 4), range=(-1.5, 1.5)), past_value=(2, 2, 4, 4), num_heads=2, unidirectional=1, outputs=["output", "present_key", "present_value"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float16", "float32", values=["ordinary"]),
    model("bfloat16", "float32", values=["ordinary"]),
    model("float32", "float32", past_key=(2, 2, 4, 3), symbolic="all", values=["invalid"], broken_rule="the past fits", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", past_key=(2, 2, 3, 4), symbolic="all", values=["invalid"], broken_rule="there are keys, and each has a value", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_multiheadattention_1_past(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("next_token", query=tensor((2, 1, 8), range=(-1.5, 1.5)), key=tensor((2, 1, 8), range=(-1.5, 1.5)), value=(2, 1, 8), bias=tensor((24,), range=(-1, 1)), key_padding_mask=[[0, 0, 1, 1, 1], [1, 1, 1, 1, 1]], past_key=tensor((2, 2, 4, 4), range=(-1.5, 1.5)), past_value=(2, 2, 4, 4), num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["key_padding_mask"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", without=["bias"], values=["ordinary"]),
    model("float32", "float32", without=["bias"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", without=["key_padding_mask"], values=["ordinary"]),
    model("float32", "float32", without=["key_padding_mask"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", without=["bias", "key_padding_mask"], values=["ordinary"]),
    model("float32", "float32", without=["bias", "key_padding_mask"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_next_token(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("keys_in_heads", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 2, 5, 4), range=(-1.5, 1.5)), value=(2, 2, 5, 4), num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_keys_in_heads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("packed_keys", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 2, 2, 4), range=(-1.5, 1.5)), num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_packed_keys(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("packed", query=tensor((2, 5, 2, 3, 4), range=(-1.5, 1.5)), num_heads=2).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("scores", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), num_heads=2, outputs=["output", "qk"]).cases(
    model("float32", "float32", advisory=["ordinary"]),
    model("float32", "float16", advisory=["ordinary"]),
    model("float32", "bfloat16", advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MULTIHEADATTENTION_1.scenario("real_sizes", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=tensor((2, 5, 12), range=(0.5, 4)), num_heads=4).cases(
    model("float32", "float32", query=(9, 67, 256), key=(9, 67, 256), value=(9, 67, 256), values=["ordinary"]),
    model("float32", "float32", query=(1, 259, 320), key=(1, 259, 320), value=(1, 259, 320), unidirectional=1, values=["ordinary"]),
    model("float32", "float32", query=(1, 1, 512), key=(1, 1031, 512), value=(1, 1031, 512), values=["ordinary"]),
), ids=str)
def test_com_microsoft_multiheadattention_1_real_sizes(backend, case):
    backend.check(case)
