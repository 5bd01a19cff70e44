"""com.microsoft.pattern.around_RotaryEmbedding: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/RotaryEmbedding.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "uint8", "position_ids": "int64", "cos_cache_in": "uint8", "sin_cache": "float32", "input_step": "float32", "input_zero": "uint8", "cos_cache_step": "float32", "cos_cache_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) cos_cache = DequantizeLinear (cos_cache_in, cos_cache_step, cos_cache_zero) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = QuantizeLinear (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("qdq_uint8", input_in=tensor((2, 5, 24), range=(23, 219)), position_ids=tensor((2, 5), range=(0, 10)), cos_cache_in=tensor((11, 4), range=(31, 211)), sin_cache=tensor((11, 4), range=(-1, 1)), input_step=0.0405, input_zero=121, cos_cache_step=0.011, cos_cache_zero=121, output_step=0.0804, output_zero=121, constant=["position_ids", "cos_cache_in", "sin_cache"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "int8", "position_ids": "int64", "cos_cache_in": "int8", "sin_cache": "float32", "input_step": "float32", "cos_cache_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) cos_cache = DequantizeLinear (cos_cache_in, cos_cache_step) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("dq_int8_no_zero_point", input_in=tensor((2, 5, 24), range=(-98, 98)), position_ids=tensor((2, 5), range=(0, 10)), cos_cache_in=tensor((11, 4), range=(-90, 90)), sin_cache=tensor((11, 4), range=(-1, 1)), input_step=0.0405, cos_cache_step=0.011, constant=["position_ids", "cos_cache_in", "sin_cache"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input": "float32", "position_ids": "int64", "cos_cache": "float32", "sin_cache": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = QuantizeLinear (output, output_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("q_uint8_no_zero_point", input=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), output_step=0.0804, constant=["position_ids", "cos_cache", "sin_cache"], typed={"output": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "int8", "position_ids": "int64", "cos_cache_in": "int8", "sin_cache": "float32", "input_step": "float32", "input_zero": "int8", "cos_cache_step": "float32", "cos_cache_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) cos_cache = DequantizeLinear (cos_cache_in, cos_cache_step, cos_cache_zero) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = QuantizeLinear (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("qdq_int8", input_in=tensor((2, 5, 24), range=(-105, 91)), position_ids=tensor((2, 5), range=(0, 10)), cos_cache_in=tensor((11, 4), range=(-97, 83)), sin_cache=tensor((11, 4), range=(-1, 1)), input_step=0.0405, input_zero=-7, cos_cache_step=0.011, cos_cache_zero=-7, output_step=0.0804, output_zero=-7, constant=["position_ids", "cos_cache_in", "sin_cache"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "uint8", "position_ids": "int64", "cos_cache_in": "uint8", "sin_cache": "float32", "input_step": "float32", "input_zero": "uint8", "cos_cache_step": "float32", "cos_cache_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) cos_cache = DequantizeLinear <axis: int = 0> (cos_cache_in, cos_cache_step, cos_cache_zero) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("qdq_uint8_per_axis", input_in=tensor((2, 5, 24), range=(23, 219)), position_ids=tensor((2, 5), range=(0, 10)), cos_cache_in=tensor((11, 4), range=(31, 211)), sin_cache=tensor((11, 4), range=(-1, 1)), input_step=tensor((5,), range=(0.0243, 0.0405)), input_zero=tensor((5,), range=(118, 124)), cos_cache_step=tensor((11,), range=(0.0066, 0.011)), cos_cache_zero=tensor((11,), range=(121, 121)), output_step=tensor((5,), range=(0.04824, 0.0804)), output_zero=tensor((5,), range=(118, 124)), constant=["position_ids", "cos_cache_in", "sin_cache", "input_step", "input_zero", "cos_cache_step", "cos_cache_zero", "output_step", "output_zero"], typed={"output": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "position_ids": "int64", "cos_cache": "float32", "sin_cache": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("transposes", input_in=(2, 24, 5), position_ids=tensor((2, 5), range=(0, 10)), cos_cache=tensor((11, 4), range=(-1, 1)), sin_cache=tensor((11, 4), range=(-1, 1)), constant=["position_ids", "cos_cache", "sin_cache"], typed={"output": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "position_ids": "int64", "cos_cache_in": "float32", "sin_cache_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) cos_cache = Cast <to: int = 10> (cos_cache_in) sin_cache = Cast <to: int = 10> (sin_cache_in) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = Cast <to: int = 1> (output)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("in_float16", input_in=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10)), cos_cache_in=tensor((11, 4), range=(-1, 1)), sin_cache_in=tensor((11, 4), range=(-1, 1)), constant=["position_ids", "cos_cache_in", "sin_cache_in"], typed={"output": "float16"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_in_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "position_ids": "int64", "cos_cache_in": "float32", "sin_cache_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) cos_cache_narrow = Cast <to: int = 10> (cos_cache_in) cos_cache = Cast <to: int = 1> (cos_cache_narrow) sin_cache_narrow = Cast <to: int = 10> (sin_cache_in) sin_cache = Cast <to: int = 1> (sin_cache_narrow) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("through_float16", input_in=(2, 5, 24), position_ids=tensor((2, 5), range=(0, 10)), cos_cache_in=tensor((11, 4), range=(-1, 1)), sin_cache_in=tensor((11, 4), range=(-1, 1)), constant=["position_ids", "cos_cache_in", "sin_cache_in"], typed={"output": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_through_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1 = Operator(
    "around_RotaryEmbedding",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"input_in": "float32", "position_ids_in": "int64", "cos_cache_in": "float32", "sin_cache_in": "float32", "input_sizes": "int64", "position_ids_sizes": "int64", "cos_cache_sizes": "int64", "sin_cache_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) position_ids = Reshape (position_ids_in, position_ids_sizes) cos_cache = Reshape (cos_cache_in, cos_cache_sizes) sin_cache = Reshape (sin_cache_in, sin_cache_sizes) output = com.microsoft.RotaryEmbedding (input, position_ids, cos_cache, sin_cache)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_ROTARYEMBEDDING_1.scenario("reshaped_inputs", input_in=(240,), position_ids_in=tensor((10,), range=(0, 10)), cos_cache_in=tensor((44,), range=(-1, 1)), sin_cache_in=tensor((44,), range=(-1, 1)), input_sizes=[2, 5, 24], position_ids_sizes=[2, 5], cos_cache_sizes=[11, 4], sin_cache_sizes=[11, 4], constant=["position_ids_in", "cos_cache_in", "sin_cache_in"], typed={"output": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("RotaryEmbedding", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"input": "T", "position_ids": "int64", "cos_cache": "T", "sin_cache": "T"}, outputs={"output": "T"}, reference=beside(__file__, "../../specs/com.microsoft/rotation.py:rotary_embedding"), types=["T"], attributes={"interleaved": "int", "is_packed_batching": "int", "num_heads": "int", "rotary_embedding_dim": "int", "scale": "float"}, defaults={"interleaved": 0, "is_packed_batching": 0, "num_heads": 0, "rotary_embedding_dim": 0, "scale": 1.0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_rotaryembedding_1_reshaped_inputs(backend, case):
    backend.check(case)
