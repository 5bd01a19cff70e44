"""pattern.around_Compress

Generated from specs/indexing/Compress.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_COMPRESS_19 = Operator(
    "around_Compress",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "condition": "bool", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = Compress <axis: int = 1> (input, condition) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_19.scenario("qdq_uint8", input_in=tensor((5, 19, 3), range=(23, 219)), condition=(19,), input_step=0.0405, input_zero=121, output_step=0.0405, output_zero=121, constant=["condition"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_19 = Operator(
    "around_Compress",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "condition": "bool", "input_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output = Compress <axis: int = 1> (input, condition)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_19.scenario("dq_int8_no_zero_point", input_in=tensor((5, 19, 3), range=(-98, 98)), condition=(19,), input_step=0.0405, constant=["condition"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "condition": "bool", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Compress <axis: int = 1> (input, condition) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("q_uint8_no_zero_point", input=(5, 19, 3), condition=(19,), output_step=0.0515, constant=["condition"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "condition": "bool", "input_step": "float32", "input_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = Compress <axis: int = 1> (input, condition) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("qdq_int8", input_in=tensor((5, 19, 3), range=(-105, 91)), condition=(19,), input_step=0.0405, input_zero=-7, output_step=0.0515, output_zero=-7, constant=["condition"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "condition": "bool", "input_step": "float32", "input_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output = Compress <axis: int = 1> (input, condition)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("dq_int8_blocked", input_in=tensor((5, 19, 3), range=(-105, 91)), condition=(19,), input_step=tensor((5, 10, 3), range=(0.0243, 0.0405)), input_zero=tensor((5, 10, 3), range=(-10, -4)), constant=["condition", "input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "condition": "bool"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) output = Compress <axis: int = 1> (input, condition) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("transposes", input_in=(5, 3, 19), condition=(19,), constant=["condition"], calls={"Transpose": ("reshaping.transpose", "copy"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "condition": "bool"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output = Compress <axis: int = 1> (input, condition) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("in_float16", input_in=(5, 19, 3), condition=(19,), constant=["condition"], calls={"Cast": ("cast.cast_19", "conversion"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "condition": "bool"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output = Compress <axis: int = 1> (input, condition) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("through_float16", input_in=(5, 19, 3), condition=(19,), constant=["condition"], calls={"Cast": ("cast.cast_19", "conversion"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_COMPRESS_21 = Operator(
    "around_Compress",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "condition_in": "bool", "input_sizes": "int64", "condition_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) condition = Reshape (condition_in, condition_sizes) output = Compress <axis: int = 1> (input, condition)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COMPRESS_21.scenario("reshaped_inputs", input_in=(285,), condition_in=(19,), input_sizes=[5, 19, 3], condition_sizes=[19], constant=["condition_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "Compress": ("indexing.compress", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_compress_21_reshaped_inputs(backend, case):
    backend.check(case)
