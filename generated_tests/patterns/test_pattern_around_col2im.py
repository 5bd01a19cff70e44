"""pattern.around_Col2Im

Generated from specs/convolution/Col2Im.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_COL2IM_19 = Operator(
    "around_Col2Im",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "image_shape": "int64", "block_shape": "int64", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = Col2Im (input, image_shape, block_shape) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_19.scenario("qdq_uint8", input_in=tensor((2, 12, 12), range=(31, 211)), image_shape=[4, 6], block_shape=[2, 3], input_step=0.0442, input_zero=121, output_step=0.161, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_19 = Operator(
    "around_Col2Im",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "image_shape": "int64", "block_shape": "int64", "input_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_19.scenario("dq_int8_no_zero_point", input_in=tensor((2, 12, 12), range=(-98, 98)), image_shape=[4, 6], block_shape=[2, 3], input_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "image_shape": "int64", "block_shape": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Col2Im (input, image_shape, block_shape) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("q_uint8_no_zero_point", input=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3], output_step=0.15, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "image_shape": "int64", "block_shape": "int64", "input_step": "float32", "input_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = Col2Im (input, image_shape, block_shape) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("qdq_int8", input_in=tensor((2, 12, 12), range=(-105, 91)), image_shape=[4, 6], block_shape=[2, 3], input_step=0.0405, input_zero=-7, output_step=0.15, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "image_shape": "int64", "block_shape": "int64", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) output = Col2Im (input, image_shape, block_shape) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("qdq_uint8_per_axis", input_in=tensor((2, 12, 12), range=(23, 219)), image_shape=[4, 6], block_shape=[2, 3], input_step=tensor((12,), range=(0.0243, 0.0405)), input_zero=tensor((12,), range=(118, 124)), output_step=tensor((2,), range=(0.09, 0.15)), output_zero=tensor((2,), range=(118, 124)), constant=["input_step", "input_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "image_shape": "int64", "block_shape": "int64", "input_step": "float32", "input_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("dq_int8_blocked", input_in=tensor((2, 12, 12), range=(-105, 91)), image_shape=[4, 6], block_shape=[2, 3], input_step=tensor((2, 6, 12), range=(0.0243, 0.0405)), input_zero=tensor((2, 6, 12), range=(-10, -4)), constant=["input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "image_shape": "int64", "block_shape": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("transposes", input_in=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3], calls={"Transpose": ("reshaping.transpose", "copy"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "image_shape": "int64", "block_shape": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output = Col2Im (input, image_shape, block_shape) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("in_float16", input_in=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "image_shape": "int64", "block_shape": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output = Col2Im (input, image_shape, block_shape) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("through_float16", input_in=(2, 12, 12), image_shape=[4, 6], block_shape=[2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "image_shape": "int64", "block_shape": "int64", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("reshaped_inputs", input_in=(288,), image_shape=[4, 6], block_shape=[2, 3], input_sizes=[2, 12, 12], calls={"Reshape": ("reshaping.reshape", "copy"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "image_shape_in": "int32", "block_shape_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="image_shape = Cast <to: int = 7> (image_shape_in) block_shape = Cast <to: int = 7> (block_shape_in) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("computed_operands", input=(2, 12, 12), image_shape_in=[4, 6], block_shape_in=[2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "image_shape_in": "int64", "block_shape_in": "int64", "image_shape_at": "int64", "block_shape_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (input) image_shape_near = Gather (data_sizes, image_shape_at) image_shape = Sub (image_shape_near, image_shape_in) block_shape_near = Gather (data_sizes, block_shape_at) block_shape = Sub (block_shape_near, block_shape_in) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("operands_from_shape", input=(2, 12, 12), image_shape_in=[-2, -4], block_shape_in=[0, -1], image_shape_at=[0, 0], block_shape_at=[0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_COL2IM_21 = Operator(
    "around_Col2Im",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "image_shape_in": "int64", "block_shape_in": "int64", "image_shape_at": "int64", "block_shape_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (input) image_shape_near = Gather (data_sizes, image_shape_at) image_shape = Sub (image_shape_near, image_shape_in) block_shape_near = Gather (data_sizes, block_shape_at) block_shape = Sub (block_shape_near, block_shape_in) output = Col2Im (input, image_shape, block_shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_COL2IM_21.scenario("operands_from_symbolic_shape", input=(2, 12, 12), image_shape_in=[-2, -4], block_shape_in=[0, -1], image_shape_at=[0, 0], block_shape_at=[0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Col2Im": ("transposed.col2im", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_col2im_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
