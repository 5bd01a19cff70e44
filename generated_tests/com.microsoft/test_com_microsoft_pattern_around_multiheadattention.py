"""com.microsoft.pattern.around_MultiHeadAttention: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/MultiHeadAttention.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "uint8", "key_in": "uint8", "value": "float32", "query_step": "float32", "query_zero": "uint8", "key_step": "float32", "key_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step, query_zero) key = DequantizeLinear (key_in, key_step, key_zero) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value) output_1 = QuantizeLinear (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("qdq_uint8", query_in=tensor((2, 3, 8), range=(23, 219)), key_in=tensor((2, 5, 8), range=(31, 211)), value=(2, 5, 12), query_step=0.0152, query_zero=121, key_step=0.0166, key_zero=121, output_step=0.0412, output_zero=121, constant=["key_in", "value"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "query_step": "float32", "key_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step) key = DequantizeLinear (key_in, key_step) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("dq_int8_no_zero_point", query_in=tensor((2, 3, 8), range=(-98, 98)), key_in=tensor((2, 5, 8), range=(-90, 90)), value=(2, 5, 12), query_step=0.0152, key_step=0.0166, constant=["key_in", "value"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query": "float32", "key": "float32", "value": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value) output_1 = QuantizeLinear (output, output_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("q_uint8_no_zero_point", query=tensor((2, 3, 8), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), output_step=0.0471, constant=["key", "value"], typed={"output": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "int8", "key_in": "int8", "value": "float32", "query_step": "float32", "query_zero": "int8", "key_step": "float32", "key_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="query = DequantizeLinear (query_in, query_step, query_zero) key = DequantizeLinear (key_in, key_step, key_zero) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value) output_1 = QuantizeLinear (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("qdq_int8", query_in=tensor((2, 3, 8), range=(-105, 91)), key_in=tensor((2, 5, 8), range=(-97, 83)), value=(2, 5, 12), query_step=0.0152, query_zero=-7, key_step=0.0166, key_zero=-7, output_step=0.0412, output_zero=-7, constant=["key_in", "value"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "uint8", "key_in": "uint8", "value": "float32", "query_step": "float32", "query_zero": "uint8", "key_step": "float32", "key_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="query = DequantizeLinear <axis: int = 1> (query_in, query_step, query_zero) key = DequantizeLinear <axis: int = 0> (key_in, key_step, key_zero) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("qdq_uint8_per_axis", query_in=tensor((2, 3, 8), range=(23, 219)), key_in=tensor((2, 5, 8), range=(31, 211)), value=(2, 5, 12), query_step=tensor((3,), range=(0.00912, 0.0152)), query_zero=tensor((3,), range=(121, 121)), key_step=tensor((2,), range=(0.00996, 0.0166)), key_zero=tensor((2,), range=(121, 121)), output_step=tensor((3,), range=(0.02472, 0.0412)), output_zero=tensor((3,), range=(118, 124)), constant=["key_in", "value", "query_step", "query_zero", "key_step", "key_zero", "output_step", "output_zero"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key": "float32", "value": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="query = Transpose <perm: ints = [0, 2, 1]> (query_in) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("transposes", query_in=tensor((2, 8, 3), range=(-1.5, 1.5)), key=tensor((2, 5, 8), range=(-1.5, 1.5)), value=(2, 5, 12), constant=["key", "value"], typed={"output": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="query_narrow = Cast <to: int = 10> (query_in) query = Cast <to: int = 1> (query_narrow) key_narrow = Cast <to: int = 10> (key_in) key = Cast <to: int = 1> (key_narrow) value_narrow = Cast <to: int = 10> (value_in) value = Cast <to: int = 1> (value_narrow) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("through_float16", query_in=tensor((2, 3, 8), range=(-1.5, 1.5)), key_in=tensor((2, 5, 8), range=(-1.5, 1.5)), value_in=(2, 5, 12), constant=["key_in", "value_in"], typed={"output": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_through_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1 = Operator(
    "around_MultiHeadAttention",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"query_in": "float32", "key_in": "float32", "value_in": "float32", "query_sizes": "int64", "key_sizes": "int64", "value_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="query = Reshape (query_in, query_sizes) key = Reshape (key_in, key_sizes) value = Reshape (value_in, value_sizes) output = com.microsoft.MultiHeadAttention <num_heads: int = 2> (query, key, value)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MULTIHEADATTENTION_1.scenario("reshaped_inputs", query_in=tensor((48,), range=(-1.5, 1.5)), key_in=tensor((80,), range=(-1.5, 1.5)), value_in=(120,), query_sizes=[2, 3, 8], key_sizes=[2, 5, 8], value_sizes=[2, 5, 12], constant=["key_in", "value_in"], typed={"output": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("MultiHeadAttention", 1, family="com.microsoft", opsets=(13, 29), accuracy="transcendental", inputs={"query": "T", "key": "T", "value": "T", "bias": "T", "key_padding_mask": "int32", "attention_bias": "T", "past_key": "T", "past_value": "T", "past_sequence_length": "int32", "cache_indirection": "int32"}, outputs={"output": "T", "present_key": "T", "present_value": "T", "qk": "QK"}, reference=beside(__file__, "../../specs/com.microsoft/multi_head.py:multi_head_attention"), types=["T", "QK"], optional=["key", "value", "bias", "key_padding_mask", "attention_bias", "past_key", "past_value", "past_sequence_length", "cache_indirection", "present_key", "present_value", "qk"], attributes={"mask_filter_value": "float", "num_heads": "int", "scale": "float", "unidirectional": "int"}, defaults={"mask_filter_value": -10000.0, "unidirectional": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_multiheadattention_1_reshaped_inputs(backend, case):
    backend.check(case)
