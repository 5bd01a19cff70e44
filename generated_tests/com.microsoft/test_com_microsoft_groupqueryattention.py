"""com.microsoft.GroupQueryAttention: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/GroupQueryAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_GROUPQUERYATTENTION_1 = Operator(
    "GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"},
    outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"),
    types=["T", "T_CACHE"],
    optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"],
    attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"},
    defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario(query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"], smoke=True),
    model("float32", "float32", runs=2, values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float32", without=["key", "value"], values=["ordinary"]),
    model("float32", "float32", without=["key", "value"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", blank="inputs", values=["ordinary"]),
    model("float32", "float32", blank="outputs", values=["ordinary"]),
    model("float32", "float32", outputs=["output"], values=["ordinary"]),
    model("float32", "float32", outputs=["output"], blank="outputs", values=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_key"], advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_key"], blank="outputs", advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_value"], advisory=["ordinary"]),
    model("float32", "float32", outputs=["output", "present_value"], blank="outputs", advisory=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", symbolic="batch", values=["ordinary"]),
    model("float32", "float32", constant=["query"], runs=2, values=["ordinary"]),
    model("float32", "float32", constant=["query"], values=["ordinary"]),
    model("float32", "float32", constant=["key"], values=["ordinary"]),
    model("float32", "float32", constant=["value"], values=["ordinary"]),
    model("float32", "float32", constant=["seqlens_k"], values=["ordinary"]),
    model("float32", "float32", constant=["total_sequence_length"], values=["ordinary"]),
    model("float32", "float32", constant=["query", "key", "value", "seqlens_k", "total_sequence_length"], values=["ordinary"]),
    model("float16", "float16", constant=["key", "value"], values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "seqlens_k", "total_sequence_length"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "seqlens_k", "total_sequence_length"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "float16", constant=["key", "value", "seqlens_k", "total_sequence_length"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", "float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", "float32", spelling="annotated", values=["ordinary"]),
    model("float32", "float32", spelling="subgraph", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "seqlens_k", "total_sequence_length"], spelling="listed", values=["ordinary"]),
    model("float32", "float32", spelling="same_input", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "seqlens_k", "total_sequence_length"], spelling="same_initializer", values=["ordinary"]),
    model("float32", "float32", spelling="unused_input", values=["ordinary"]),
    model("float32", "float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", "float32", constant=["key", "value", "seqlens_k", "total_sequence_length"], spelling="external_data", values=["ordinary"]),
    model("float32", "float32", spelling="overridden", values=["ordinary"]),
    model("float16", "float16", spelling="overridden", values=["ordinary"]),
    model("float32", "float32", spelling="function", values=["ordinary"]),
    model("float32", "float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", "float32", values=["invalid"], last_element={"seqlens_k": -1}, broken_rule="total_sequence_length is at least each sample's", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", values=["invalid"], last_element={"seqlens_k": 2147483647}, broken_rule="total_sequence_length is at least each sample's", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", seqlens_k=[4], values=["invalid"], broken_rule="there is a length for each sample", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", values=["invalid"], last_element={"total_sequence_length": 2147483647}, broken_rule="total_sequence_length is that of the longest sample", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", causal=2, values=["invalid"], broken_rule="each flag is 0 or 1", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", do_rotary=1, values=["invalid"], broken_rule="the rotary embedding has its caches", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", k_quant_type="no_such_value", values=["invalid"], broken_rule="k_quant_type is one of the values that the text lists", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", num_heads=10, values=["invalid"], broken_rule="the heads divide the hidden size", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", qk_output=1, values=["invalid"], broken_rule="qk_output asks for the output of that name", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", sliding_window_cache=1, values=["invalid"], broken_rule="a windowed cache has a window", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", v_quant_type="no_such_value", values=["invalid"], broken_rule="v_quant_type is one of the values that the text lists", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", query=(2, 5), values=["invalid"], broken_rule="the input has the shape (batch, tokens, hidden size)", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", key=(2, 4, 32), symbolic="all", values=["invalid"], broken_rule="all have one head size", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", without=["key"], values=["invalid"], broken_rule="keys and values go together", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("settings", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", scale=0.6, values=["ordinary"]),
    model("float32", "float32", scale=-0.2, values=["ordinary"]),
    model("float32", "float32", softcap=0.75, values=["ordinary"]),
    model("float32", "float32", local_window_size=1, values=["ordinary"]),
    model("float32", "float32", local_window_size=3, values=["ordinary"]),
    model("float32", "float32", local_window_size=9, values=["ordinary"]),
    model("float32", "float32", scale=0.6, softcap=0.75, local_window_size=1, values=["ordinary"]),
    model("float32", "float32", scale=-0.2, softcap=0.75, local_window_size=3, values=["ordinary"]),
    model("float32", "float32", scale=0.6, local_window_size=3, values=["ordinary"]),
    model("float32", "float32", scale=0.6, softcap=0.75, local_window_size=9, values=["ordinary"]),
    model("float32", "float32", scale=-0.2, local_window_size=1, values=["ordinary"]),
    model("float32", "float32", scale=-0.2, local_window_size=9, values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_settings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("defaults_given", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, causal=1, do_rotary=0, k_quant_type="NONE", v_quant_type="NONE", qk_output=0, sliding_window_cache=0, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_defaults_given(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("bidirectional", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, causal=0, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seqlens_k=[2, 4], values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_bidirectional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("groups", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", num_heads=6, query=(2, 5, 96), values=["ordinary"]),
    model("float32", "float32", num_heads=2, query=(2, 5, 32), values=["ordinary"]),
    model("float32", "float32", kv_num_heads=1, query=(2, 5, 128), values=["ordinary"]),
    model("float32", "float32", num_heads=12, kv_num_heads=4, query=(2, 5, 96), values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("head_sizes", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", query=(2, 5, 24), key=(2, 5, 12), value=(2, 5, 12), values=["ordinary"]),
    model("float32", "float32", query=(2, 5, 32), key=(2, 5, 16), value=(2, 5, 16), values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_head_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("rotary_in_small_heads", query=tensor((2, 5, 32), range=(-1.5, 1.5)), key=tensor((2, 5, 16), range=(-1.5, 1.5)), value=(2, 5, 16), seqlens_k=[4, 4], total_sequence_length=5, cos_cache=tensor((9, 4), range=(-1, 1)), sin_cache=tensor((9, 4), range=(-1, 1)), num_heads=4, kv_num_heads=2, do_rotary=1, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", symbolic="all", values=["ordinary"]),
    model("float32", "float32", cos_cache=(11, 4), sin_cache=(11, 4), symbolic="all", values=["ordinary"]),
    model("float32", "float32", cos_cache=(7, 4), sin_cache=(7, 4), symbolic="all", values=["ordinary"]),
    model("float32", "float32", cos_cache=(9, 3), symbolic="all", values=["invalid"], broken_rule="the caches are matrices of one shape", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_rotary_in_small_heads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("packed", query=tensor((2, 5, 128), range=(-1.5, 1.5)), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_packed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("padded_prompt", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[1, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_padded_prompt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("large_scores", query=tensor((2, 5, 64), range=(2.5, 3)), key=tensor((2, 5, 32), range=(2.5, 3)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, scale=1.0, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_large_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("few_roundings", query=tensor((2, 2, 64), range=(0, 0)), key=tensor((2, 2, 32), range=(-1.5, 1.5)), value=tensor((2, 2, 32), range=(1, 8), multiple_of=1.0), seqlens_k=[1, 1], total_sequence_length=2, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"], checker="few_roundings.within_five_roundings").cases(
    model("bfloat16", "bfloat16", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_few_roundings(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("empty_past", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), past_key=(2, 2, 0, 16), past_value=(2, 2, 0, 16), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_empty_past(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("next_token", query=tensor((2, 1, 64), range=(-1.5, 1.5)), key=tensor((2, 1, 32), range=(-1.5, 1.5)), value=(2, 1, 32), past_key=tensor((2, 2, 4, 16), range=(-1.5, 1.5)), past_value=(2, 2, 4, 16), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seqlens_k=[2, 4], values=["ordinary"]),
    model("float32", "float32", local_window_size=2, values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float16", "float16", seqlens_k=[2, 4], values=["ordinary"]),
    model("float16", "float16", local_window_size=2, values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "bfloat16", seqlens_k=[2, 4], values=["ordinary"]),
    model("bfloat16", "bfloat16", local_window_size=2, values=["ordinary"]),
    model("float32", "float32", seqlens_k=[2, 4], local_window_size=2, values=["ordinary"]),
    model("float32", "float32", past_key=(2, 2, 4, 15), symbolic="all", values=["invalid"], broken_rule="the past fits", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_next_token(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("next_chunk", query=tensor((1, 3, 64), range=(-1.5, 1.5)), key=tensor((1, 3, 32), range=(-1.5, 1.5)), value=(1, 3, 32), past_key=tensor((1, 2, 4, 16), range=(-1.5, 1.5)), past_value=(1, 2, 4, 16), seqlens_k=[6], total_sequence_length=7, cos_cache=tensor((9, 8), range=(-1, 1)), sin_cache=tensor((9, 8), range=(-1, 1)), num_heads=4, kv_num_heads=2, do_rotary=1, outputs=["output", "present_key", "present_value"], constant=["cos_cache", "sin_cache"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", local_window_size=3, values=["ordinary"]),
    model("float32", "float32", rotary_interleaved=1, values=["ordinary"]),
    model("float32", "float32", local_window_size=3, rotary_interleaved=1, values=["ordinary"]),
    model("float32", "float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", "float32", values=["invalid"], last_element={"seqlens_k": 5}, broken_rule="total_sequence_length is that of the longest sample", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_next_chunk(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("rotary", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, cos_cache=tensor((9, 8), range=(-1, 1)), sin_cache=tensor((9, 8), range=(-1, 1)), num_heads=4, kv_num_heads=2, do_rotary=1, outputs=["output", "present_key", "present_value"], constant=["cos_cache", "sin_cache"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", rotary_interleaved=0, values=["ordinary"]),
    model("float32", "float32", rotary_interleaved=1, values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("float16", "float16", rotary_interleaved=0, values=["ordinary"]),
    model("float16", "float16", rotary_interleaved=1, values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("bfloat16", "bfloat16", rotary_interleaved=0, values=["ordinary"]),
    model("bfloat16", "bfloat16", rotary_interleaved=1, values=["ordinary"]),
    model("float32", "float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_rotary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("packed_and_rotary", query=tensor((2, 5, 128), range=(-1.5, 1.5)), seqlens_k=[4, 4], total_sequence_length=5, cos_cache=tensor((9, 8), range=(-1, 1)), sin_cache=tensor((9, 8), range=(-1, 1)), num_heads=4, kv_num_heads=2, do_rotary=1, outputs=["output", "present_key", "present_value"], constant=["cos_cache", "sin_cache"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_packed_and_rotary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("rotary_next_token", query=tensor((2, 1, 64), range=(-1.5, 1.5)), key=tensor((2, 1, 32), range=(-1.5, 1.5)), value=(2, 1, 32), past_key=tensor((2, 2, 4, 16), range=(-1.5, 1.5)), past_value=(2, 2, 4, 16), seqlens_k=[2, 4], total_sequence_length=5, cos_cache=tensor((9, 8), range=(-1, 1)), sin_cache=tensor((9, 8), range=(-1, 1)), position_ids=[[7], [1]], num_heads=4, kv_num_heads=2, do_rotary=1, outputs=["output", "present_key", "present_value"], constant=["cos_cache", "sin_cache"], runtime=["seqlens_k", "total_sequence_length", "position_ids"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", "float32", without=["position_ids"], values=["ordinary"]),
    model("float32", "float32", without=["position_ids"], blank="inputs", values=["ordinary"]),
    model("float32", "float32", values=["invalid"], last_element={"position_ids": 9}, broken_rule="the caches hold each position", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", values=["invalid"], last_element={"position_ids": -1}, broken_rule="the caches hold each position", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", values=["invalid"], last_element={"position_ids": 1099511627776}, broken_rule="the caches hold each position", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", position_ids=[[7]], values=["invalid"], broken_rule="position_ids has the shape (batch, tokens)", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_rotary_next_token(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("attention_bias", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, attention_bias=tensor((2, 4, 5, 5), range=(-2, 2)), num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", attention_bias=(1, 4, 5, 5), values=["ordinary"]),
    model("float32", "float32", attention_bias=(2, 1, 5, 5), values=["ordinary"]),
    model("float32", "float32", attention_bias=(1, 1, 5, 5), values=["ordinary"]),
    model("float32", "float32", attention_bias=(2, 4, 5, 4), symbolic="all", values=["invalid"], broken_rule="attention_bias has the shape of the scores, but may have one batch or one head", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_attention_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("sinks", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, head_sink=tensor((4,), range=(0.25, 3)), num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], constant=["head_sink"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", local_window_size=2, values=["ordinary"]),
    model("float32", "float32", runtime=["head_sink"], values=["ordinary"]),
    model("float32", "float32", head_sink=(3,), symbolic="all", values=["invalid"], broken_rule="each head has a sink", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_sinks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("negative_sinks", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, head_sink=tensor((4,), range=(-3, -0.25)), num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], constant=["head_sink"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", advisory=["ordinary"]),
    model("float32", "float32", runtime=["head_sink"], advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_negative_sinks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("smooth", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, smooth_softmax=1, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_smooth(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("scores", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, num_heads=4, kv_num_heads=2, qk_output=2, outputs=["output", "present_key", "present_value", "output_qk"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", qk_output=1, advisory=["ordinary"]),
    model("float32", "float32", local_window_size=2, values=["ordinary"]),
    model("float32", "float32", qk_output=1, local_window_size=2, advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("normed", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, q_norm_weight=tensor((16,), range=(0.5, 1.5)), k_norm_weight=tensor((16,), range=(0.5, 1.5)), num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], constant=["q_norm_weight", "k_norm_weight"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", qk_norm_epsilon=0.5, values=["ordinary"]),
    model("float32", "float32", q_norm_epsilon=2.0, values=["ordinary"]),
    model("float32", "float32", k_norm_epsilon=3.0, values=["ordinary"]),
    model("float32", "float32", qk_norm_epsilon=0.5, q_norm_epsilon=2.0, k_norm_epsilon=3.0, values=["ordinary"]),
    model("float32", "float32", runtime=["q_norm_weight", "k_norm_weight"], values=["ordinary"]),
    model("float32", "float32", q_norm_weight=(15,), symbolic="all", values=["invalid"], broken_rule="a norm has a head's weights, and a positive epsilon", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", without=["q_norm_weight"], values=["invalid"], broken_rule="the weights of the two norms go together", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_normed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("padded_chunks", query=tensor((2, 3, 64), range=(-1.5, 1.5)), key=tensor((2, 3, 32), range=(-1.5, 1.5)), value=(2, 3, 32), past_key=tensor((2, 2, 4, 16), range=(-1.5, 1.5)), past_value=(2, 2, 4, 16), seqlens_k=[3, 6], total_sequence_length=7, cos_cache=tensor((9, 8), range=(-1, 1)), sin_cache=tensor((9, 8), range=(-1, 1)), query_seqlens=[2, 3], num_heads=4, kv_num_heads=2, do_rotary=1, outputs=["output", "present_key", "present_value"], constant=["cos_cache", "sin_cache"], runtime=["seqlens_k", "total_sequence_length", "query_seqlens"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", query_seqlens=[0, 3], values=["ordinary"]),
    model("float32", "float32", local_window_size=2, values=["ordinary"]),
    model("float32", "float32", query_seqlens=[0, 3], local_window_size=2, values=["ordinary"]),
    model("float32", "float32", runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", "float32", query_seqlens=[0, 3], runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", "float32", local_window_size=2, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", "float32", query_seqlens=[0, 3], local_window_size=2, runtime=["cos_cache", "sin_cache"], values=["ordinary"]),
    model("float32", "float32", values=["invalid"], last_element={"query_seqlens": 4}, broken_rule="the chunk fits", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", values=["invalid"], last_element={"query_seqlens": 2147483647}, broken_rule="the chunk fits", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
    model("float32", "float32", without=["query_seqlens"], values=["invalid"], broken_rule="several tokens after a past are of one sample", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_padded_chunks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("windowed_cache", query=tensor((1, 2, 64), range=(-1.5, 1.5)), key=tensor((1, 2, 32), range=(-1.5, 1.5)), value=(1, 2, 32), past_key=tensor((1, 2, 5, 16), range=(-1.5, 1.5)), past_value=(1, 2, 5, 16), seqlens_k=[3], total_sequence_length=4, num_heads=4, kv_num_heads=2, sliding_window_cache=1, local_window_size=3, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float32", "float32", seqlens_k=[5], total_sequence_length=6, values=["ordinary"]),
    model("float32", "float32", seqlens_k=[7], total_sequence_length=8, values=["ordinary"]),
    model("float32", "float32", seqlens_k=[21], total_sequence_length=22, values=["ordinary"]),
    model("float32", "float32", seqlens_k=[5], total_sequence_length=6, local_window_size=5, values=["ordinary"]),
    model("float32", "float32", seqlens_k=[21], total_sequence_length=22, local_window_size=5, values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_windowed_cache(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("real_sizes", query=tensor((9, 33, 256), range=(-1.5, 1.5)), key=tensor((9, 33, 128), range=(-1.5, 1.5)), value=tensor((9, 33, 128), range=(0.5, 4)), seqlens_k=[32, 32, 32, 32, 32, 32, 32, 32, 32], total_sequence_length=33, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("real_cache", query=tensor((1, 1, 512), range=(-1.5, 1.5)), key=tensor((1, 1, 256), range=(-1.5, 1.5)), value=(1, 1, 256), past_key=tensor((1, 2, 1030, 128), range=(-1.5, 1.5)), past_value=tensor((1, 2, 1030, 128), range=(0.5, 4)), seqlens_k=[1030], total_sequence_length=1031, num_heads=4, kv_num_heads=2, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_groupqueryattention_1_real_cache(backend, case):
    backend.check(case)


COM_MICROSOFT_GROUPQUERYATTENTION_1 = Operator(
    "GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"},
    outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"),
    types=["T", "T_CACHE"],
    optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"],
    attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"},
    defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_GROUPQUERYATTENTION_1.scenario("window_past_the_cache", query=tensor((1, 2, 64), range=(-1.5, 1.5)), key=tensor((1, 2, 32), range=(-1.5, 1.5)), value=(1, 2, 32), past_key=tensor((1, 2, 5, 16), range=(-1.5, 1.5)), past_value=(1, 2, 5, 16), seqlens_k=[3], total_sequence_length=4, num_heads=4, kv_num_heads=2, sliding_window_cache=1, local_window_size=6, outputs=["output", "present_key", "present_value"], runtime=["seqlens_k", "total_sequence_length"]).cases(
    model("float32", "float32", values=["invalid"], broken_rule="a windowed cache has room for the window", error_clause="a smaller capacity (W > C) is rejected with INVALID_ARGUMENT", output_ranks={"output": 3, "present_key": 4, "present_value": 4}),
), ids=str)
def test_com_microsoft_groupqueryattention_1_window_past_the_cache(backend, case):
    backend.check(case)
