"""com.microsoft.pattern.around_GroupQueryAttention: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/GroupQueryAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "uint8", "key_in": "uint8", "value": "float32", "seqlens_k": "int32", "total_sequence_length": "int32", "query_step": "float32", "query_zero": "uint8", "key_step": "float32", "key_zero": "uint8", "output_step": "float32", "output_zero": "uint8", "present_key_step": "float32", "present_key_zero": "uint8", "present_value_step": "float32", "present_value_zero": "uint8"},
    outputs={"output_1": "", "present_key_2": "", "present_value_3": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step, query_zero) key = DequantizeLinear (key_in, key_step, key_zero) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = QuantizeLinear (output, output_step, output_zero) present_key_2 = QuantizeLinear (present_key, present_key_step, present_key_zero) present_value_3 = QuantizeLinear (present_value, present_value_step, present_value_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("qdq_uint8", query_in=tensor((2, 5, 64), range=(23, 219)), key_in=tensor((2, 5, 32), range=(31, 211)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, query_step=0.0152, query_zero=121, key_step=0.0166, key_zero=121, output_step=0.0508, output_zero=121, present_key_step=0.0193, present_key_zero=121, present_value_step=0.0508, present_value_zero=121, constant=["key_in", "value"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "seqlens_k": "int32", "total_sequence_length": "int32", "query_step": "float32", "key_step": "float32"},
    outputs={"output": "", "present_key": "", "present_value": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step) key = DequantizeLinear (key_in, key_step) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("dq_int8_no_zero_point", query_in=tensor((2, 5, 64), range=(-98, 98)), key_in=tensor((2, 5, 32), range=(-90, 90)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, query_step=0.0152, key_step=0.0166, constant=["key_in", "value"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query": "float32", "key": "float32", "value": "float32", "seqlens_k": "int32", "total_sequence_length": "int32", "output_step": "float32", "present_key_step": "float32", "present_value_step": "float32"},
    outputs={"output_1": "", "present_key_2": "", "present_value_3": ""},
    types=["T"],
    graph="output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = QuantizeLinear (output, output_step) present_key_2 = QuantizeLinear (present_key, present_key_step) present_value_3 = QuantizeLinear (present_value, present_value_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("q_uint8_no_zero_point", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, output_step=0.0508, present_key_step=0.0193, present_value_step=0.0508, constant=["key", "value"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "seqlens_k": "int32", "total_sequence_length": "int32", "query_step": "float32", "query_zero": "int8", "key_step": "float32", "key_zero": "int8", "output_step": "float32", "output_zero": "int8", "present_key_step": "float32", "present_key_zero": "int8", "present_value_step": "float32", "present_value_zero": "int8"},
    outputs={"output_1": "", "present_key_2": "", "present_value_3": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step, query_zero) key = DequantizeLinear (key_in, key_step, key_zero) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = QuantizeLinear (output, output_step, output_zero) present_key_2 = QuantizeLinear (present_key, present_key_step, present_key_zero) present_value_3 = QuantizeLinear (present_value, present_value_step, present_value_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("qdq_int8", query_in=tensor((2, 5, 64), range=(-105, 91)), key_in=tensor((2, 5, 32), range=(-97, 83)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, query_step=0.0152, query_zero=-7, key_step=0.0166, key_zero=-7, output_step=0.0508, output_zero=-7, present_key_step=0.0193, present_key_zero=-7, present_value_step=0.0508, present_value_zero=-7, constant=["key_in", "value"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "uint8", "key_in": "uint8", "value": "float32", "seqlens_k": "int32", "total_sequence_length": "int32", "query_step": "float32", "query_zero": "uint8", "key_step": "float32", "key_zero": "uint8", "output_step": "float32", "output_zero": "uint8", "present_key_step": "float32", "present_key_zero": "uint8", "present_value_step": "float32", "present_value_zero": "uint8"},
    outputs={"output_1": "", "present_key_2": "", "present_value_3": ""},
    types=["T"],
    graph="query = DequantizeLinear <axis: int = 1> (query_in, query_step, query_zero) key = DequantizeLinear <axis: int = 0> (key_in, key_step, key_zero) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero) present_key_2 = QuantizeLinear <axis: int = 1> (present_key, present_key_step, present_key_zero) present_value_3 = QuantizeLinear <axis: int = 1> (present_value, present_value_step, present_value_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("qdq_uint8_per_axis", query_in=tensor((2, 5, 64), range=(23, 219)), key_in=tensor((2, 5, 32), range=(31, 211)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, query_step=tensor((5,), range=(0.00912, 0.0152)), query_zero=tensor((5,), range=(121, 121)), key_step=tensor((2,), range=(0.00996, 0.0166)), key_zero=tensor((2,), range=(121, 121)), output_step=tensor((5,), range=(0.03048, 0.0508)), output_zero=tensor((5,), range=(118, 124)), present_key_step=tensor((2,), range=(0.01158, 0.0193)), present_key_zero=tensor((2,), range=(118, 124)), present_value_step=tensor((2,), range=(0.03048, 0.0508)), present_value_zero=tensor((2,), range=(118, 124)), constant=["key_in", "value", "query_step", "query_zero", "key_step", "key_zero", "output_step", "output_zero", "present_key_step", "present_key_zero", "present_value_step", "present_value_zero"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key": "float32", "value": "float32", "seqlens_k": "int32", "total_sequence_length": "int32"},
    outputs={"output_1": "", "present_key": "", "present_value": ""},
    types=["T"],
    graph="query = Transpose <perm: ints = [0, 2, 1]> (query_in) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("transposes", query_in=tensor((2, 64, 5), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, constant=["key", "value"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "seqlens_k": "int32", "total_sequence_length": "int32"},
    outputs={"output_1": "", "present_key_2": "", "present_value_3": ""},
    types=["T"],
    graph="query = Cast <to: int = 10> (query_in) key = Cast <to: int = 10> (key_in) value = Cast <to: int = 10> (value_in) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = Cast <to: int = 1> (output) present_key_2 = Cast <to: int = 1> (present_key) present_value_3 = Cast <to: int = 1> (present_value)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("in_float16", query_in=tensor((2, 5, 64), range=(-1.5, 1.5)), key_in=tensor((2, 5, 32), range=(-1.5, 1.5)), value_in=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, constant=["key_in", "value_in"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float16", "present_key": "float16", "present_value": "float16"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_in_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "seqlens_k": "int32", "total_sequence_length": "int32"},
    outputs={"output_2": "", "present_key_4": "", "present_value_6": ""},
    types=["T"],
    graph="query_narrow = Cast <to: int = 10> (query_in) query = Cast <to: int = 1> (query_narrow) key_narrow = Cast <to: int = 10> (key_in) key = Cast <to: int = 1> (key_narrow) value_narrow = Cast <to: int = 10> (value_in) value = Cast <to: int = 1> (value_narrow) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1) present_key_3 = Cast <to: int = 10> (present_key) present_key_4 = Cast <to: int = 1> (present_key_3) present_value_5 = Cast <to: int = 10> (present_value) present_value_6 = Cast <to: int = 1> (present_value_5)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("through_float16", query_in=tensor((2, 5, 64), range=(-1.5, 1.5)), key_in=tensor((2, 5, 32), range=(-1.5, 1.5)), value_in=(2, 5, 32), seqlens_k=[4, 4], total_sequence_length=5, constant=["key_in", "value_in"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_through_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "seqlens_k": "int32", "total_sequence_length": "int32", "query_sizes": "int64", "key_sizes": "int64", "value_sizes": "int64"},
    outputs={"output": "", "present_key": "", "present_value": ""},
    types=["T"],
    graph="query = Reshape (query_in, query_sizes) key = Reshape (key_in, key_sizes) value = Reshape (value_in, value_sizes) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("reshaped_inputs", query_in=tensor((640,), range=(-1.5, 1.5)), key_in=tensor((320,), range=(-1.5, 1.5)), value_in=(320,), seqlens_k=[4, 4], total_sequence_length=5, query_sizes=[2, 5, 64], key_sizes=[2, 5, 32], value_sizes=[2, 5, 32], constant=["key_in", "value_in"], runtime=["seqlens_k", "total_sequence_length"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_reshaped_inputs(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1 = Operator(
    "around_GroupQueryAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query": "float32", "key": "float32", "value": "float32", "seqlens_k_in": "int32", "total_sequence_length_in": "int32"},
    outputs={"output": "", "present_key": "", "present_value": ""},
    types=["T"],
    graph="seqlens_k = Identity (seqlens_k_in) total_sequence_length = Identity (total_sequence_length_in) output, present_key, present_value = com.microsoft.GroupQueryAttention <kv_num_heads: int = 2, num_heads: int = 4> (query, key, value, \"\", \"\", seqlens_k, total_sequence_length)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_GROUPQUERYATTENTION_1.scenario("computed_operands", query=tensor((2, 5, 64), range=(-1.5, 1.5)), key=tensor((2, 5, 32), range=(-1.5, 1.5)), value=(2, 5, 32), seqlens_k_in=[4, 4], total_sequence_length_in=5, constant=["key", "value"], runtime=["seqlens_k_in", "total_sequence_length_in"], typed={"output": "float32", "present_key": "float32", "present_value": "float32"}, calls={"Identity": ("reshaping.identity", "copy")}, custom_operator=Operator("GroupQueryAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "past_key": "T_CACHE", "past_value": "T_CACHE", "seqlens_k": "int32", "total_sequence_length": "int32", "cos_cache": "T", "sin_cache": "T", "position_ids": "int64", "attention_bias": "T", "head_sink": "T", "k_scale": "float32", "v_scale": "float32", "q_norm_weight": "T", "k_norm_weight": "T", "query_seqlens": "int32"}, outputs={"output": "T", "present_key": "T_CACHE", "present_value": "T_CACHE", "output_qk": "T"}, reference=beside(__file__, "../../specs/com.microsoft/group_query.py:group_query_attention"), types=["T", "T_CACHE"], optional=["key", "value", "past_key", "past_value", "cos_cache", "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight", "k_norm_weight", "query_seqlens", "present_key", "present_value", "output_qk"], attributes={"causal": "int", "do_rotary": "int", "k_norm_epsilon": "float", "k_quant_type": "string", "kv_cache_bit_width": "int", "kv_num_heads": "int", "local_window_size": "int", "num_heads": "int", "q_norm_epsilon": "float", "qk_norm_epsilon": "float", "qk_output": "int", "rotary_interleaved": "int", "scale": "float", "sliding_window_cache": "int", "smooth_softmax": "int", "softcap": "float", "v_quant_type": "string"}, defaults={"causal": 1, "do_rotary": 0, "k_quant_type": "NONE", "local_window_size": -1, "qk_norm_epsilon": 9.999999974752427e-07, "qk_output": 0, "rotary_interleaved": 0, "sliding_window_cache": 0, "smooth_softmax": -1, "softcap": 0.0, "v_quant_type": "NONE"}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_groupqueryattention_1_computed_operands(backend, case):
    backend.check(case)
