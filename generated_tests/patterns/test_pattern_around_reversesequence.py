"""pattern.around_ReverseSequence

Generated from specs/indexing/ReverseSequence.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_REVERSESEQUENCE_19 = Operator(
    "around_ReverseSequence",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "sequence_lens": "int64", "input_step": "float32", "input_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) Y = ReverseSequence (input, sequence_lens) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_19.scenario("qdq_uint8", input_in=tensor((6, 5, 19), range=(23, 219)), sequence_lens=[6, 1, 4, 3, 2], input_step=0.0405, input_zero=121, Y_step=0.0405, Y_zero=121, runtime=["sequence_lens"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_19 = Operator(
    "around_ReverseSequence",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "sequence_lens": "int64", "input_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) Y = ReverseSequence (input, sequence_lens)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_19.scenario("dq_int8_no_zero_point", input_in=tensor((6, 5, 19), range=(-98, 98)), sequence_lens=[6, 1, 4, 3, 2], input_step=0.0405, runtime=["sequence_lens"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "sequence_lens": "int64", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = ReverseSequence (input, sequence_lens) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("q_uint8_no_zero_point", input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], Y_step=0.0514, runtime=["sequence_lens"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "sequence_lens": "int64", "input_step": "float32", "input_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) Y = ReverseSequence (input, sequence_lens) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("qdq_int8", input_in=tensor((6, 5, 19), range=(-105, 91)), sequence_lens=[6, 1, 4, 3, 2], input_step=0.0405, input_zero=-7, Y_step=0.0514, Y_zero=-7, runtime=["sequence_lens"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "sequence_lens": "int64", "input_step": "float32", "input_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) Y = ReverseSequence (input, sequence_lens) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("qdq_uint8_per_axis", input_in=tensor((6, 5, 19), range=(23, 219)), sequence_lens=[6, 1, 4, 3, 2], input_step=tensor((5,), range=(0.0243, 0.0405)), input_zero=tensor((5,), range=(118, 124)), Y_step=tensor((5,), range=(0.0243, 0.0405)), Y_zero=tensor((5,), range=(118, 124)), constant=["input_step", "input_zero", "Y_step", "Y_zero"], runtime=["sequence_lens"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "sequence_lens": "int64", "input_step": "float32", "input_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) Y = ReverseSequence (input, sequence_lens)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("dq_int8_blocked", input_in=tensor((6, 5, 19), range=(-105, 91)), sequence_lens=[6, 1, 4, 3, 2], input_step=tensor((6, 3, 19), range=(0.0243, 0.0405)), input_zero=tensor((6, 3, 19), range=(-10, -4)), constant=["input_step", "input_zero"], runtime=["sequence_lens"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "sequence_lens": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) Y = ReverseSequence (input, sequence_lens) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("transposes", input_in=(6, 19, 5), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"], calls={"Transpose": ("reshaping.transpose", "copy"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "sequence_lens": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) Y = ReverseSequence (input, sequence_lens) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("in_float16", input_in=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"], calls={"Cast": ("cast.cast_19", "conversion"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "sequence_lens": "int64"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) Y = ReverseSequence (input, sequence_lens) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("through_float16", input_in=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"], calls={"Cast": ("cast.cast_19", "conversion"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "sequence_lens": "int64", "input_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) Y = ReverseSequence (input, sequence_lens)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("reshaped_inputs", input_in=(570,), sequence_lens=[6, 1, 4, 3, 2], input_sizes=[6, 5, 19], runtime=["sequence_lens"], calls={"Reshape": ("reshaping.reshape", "copy"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "sequence_lens_in": "int32"},
    outputs={"Y": ""},
    types=["T"],
    graph="sequence_lens = Cast <to: int = 7> (sequence_lens_in) Y = ReverseSequence (input, sequence_lens)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("computed_operands", input=(6, 5, 19), sequence_lens_in=[6, 1, 4, 3, 2], runtime=["sequence_lens_in"], calls={"Cast": ("cast.cast_19", "conversion"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "sequence_lens_in": "int64", "sequence_lens_at": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="data_sizes = Shape (input) sequence_lens_near = Gather (data_sizes, sequence_lens_at) sequence_lens = Sub (sequence_lens_near, sequence_lens_in) Y = ReverseSequence (input, sequence_lens)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("operands_from_shape", input=(6, 5, 19), sequence_lens_in=[0, 4, 1, 2, 3], sequence_lens_at=[0, 1, 1, 1, 1], runtime=["sequence_lens_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_REVERSESEQUENCE_21 = Operator(
    "around_ReverseSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "sequence_lens_in": "int64", "sequence_lens_at": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="data_sizes = Shape (input) sequence_lens_near = Gather (data_sizes, sequence_lens_at) sequence_lens = Sub (sequence_lens_near, sequence_lens_in) Y = ReverseSequence (input, sequence_lens)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_REVERSESEQUENCE_21.scenario("operands_from_symbolic_shape", input=(6, 5, 19), sequence_lens_in=[0, 4, 1, 2, 3], sequence_lens_at=[0, 1, 1, 1, 1], runtime=["sequence_lens_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "ReverseSequence": ("indexing.reverse_sequence", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 5, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_reversesequence_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
