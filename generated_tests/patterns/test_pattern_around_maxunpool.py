"""pattern.around_MaxUnpool

Generated from specs/pooling/MaxUnpool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_MAXUNPOOL_19 = Operator(
    "around_MaxUnpool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "I": "int64", "X_step": "float32", "X_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_19.scenario("qdq_uint8", X_in=tensor((2, 2, 2, 3), range=(23, 219)), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], X_step=0.0405, X_zero=121, output_step=0.0405, output_zero=121, runtime=["I"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_19 = Operator(
    "around_MaxUnpool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "I": "int64", "X_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 2, 2, 3), range=(-98, 98)), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], X_step=0.0405, runtime=["I"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "I": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("q_uint8_no_zero_point", X=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], output_step=0.05, runtime=["I"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "I": "int64", "X_step": "float32", "X_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("qdq_int8", X_in=tensor((2, 2, 2, 3), range=(-105, 91)), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], X_step=0.0405, X_zero=-7, output_step=0.05, output_zero=-7, runtime=["I"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "I": "int64", "X_step": "float32", "X_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 2, 2, 3), range=(23, 219)), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], X_step=tensor((2,), range=(0.0243, 0.0405)), X_zero=tensor((2,), range=(118, 124)), output_step=tensor((2,), range=(0.0243, 0.0405)), output_zero=tensor((2,), range=(118, 124)), constant=["X_step", "X_zero", "output_step", "output_zero"], runtime=["I"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "I": "int64", "X_step": "float32", "X_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("dq_int8_blocked", X_in=tensor((2, 2, 2, 3), range=(-105, 91)), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], X_step=tensor((2, 1, 2, 3), range=(0.0243, 0.0405)), X_zero=tensor((2, 1, 2, 3), range=(-10, -4)), constant=["X_step", "X_zero"], runtime=["I"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "I": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("transposes", X_in=(2, 2, 3, 2), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], runtime=["I"], calls={"Transpose": ("reshaping.transpose", "copy"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "I": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("in_float16", X_in=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], runtime=["I"], calls={"Cast": ("cast.cast_19", "conversion"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "I": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("through_float16", X_in=(2, 2, 2, 3), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], runtime=["I"], calls={"Cast": ("cast.cast_19", "conversion"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "I": "int64", "X_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("reshaped_inputs", X_in=(24,), I=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], X_sizes=[2, 2, 2, 3], runtime=["I"], calls={"Reshape": ("reshaping.reshape", "copy"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "I_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="I = Cast <to: int = 7> (I_in) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("computed_operands", X=(2, 2, 2, 3), I_in=[[[[1, 9, 4], [19, 14, 22]], [[25, 26, 35], [36, 45, 47]]], [[[54, 51, 52], [60, 68, 64]], [[78, 80, 77], [84, 86, 89]]]], runtime=["I_in"], calls={"Cast": ("cast.cast_19", "conversion"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "I_in": "int64", "I_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (X) I_near = Gather (data_sizes, I_at) I = Sub (I_near, I_in) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("operands_from_shape", X=(2, 2, 2, 3), I_in=[[[[1, -6, -1], [-16, -11, -19]], [[-22, -23, -32], [-33, -42, -44]]], [[[-51, -48, -49], [-57, -65, -61]], [[-75, -77, -74], [-81, -83, -86]]]], I_at=[[[[0, 3, 3], [3, 3, 3]], [[3, 3, 3], [3, 3, 3]]], [[[3, 3, 3], [3, 3, 3]], [[3, 3, 3], [3, 3, 3]]]], runtime=["I_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_MAXUNPOOL_21 = Operator(
    "around_MaxUnpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "I_in": "int64", "I_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (X) I_near = Gather (data_sizes, I_at) I = Sub (I_near, I_in) output = MaxUnpool <kernel_shape: ints = [2, 2], strides: ints = [2, 2]> (X, I)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MAXUNPOOL_21.scenario("operands_from_symbolic_shape", X=(2, 2, 2, 3), I_in=[[[[1, -6, -1], [-16, -11, -19]], [[-22, -23, -32], [-33, -42, -44]]], [[[-51, -48, -49], [-57, -65, -61]], [[-75, -77, -74], [-81, -83, -86]]]], I_at=[[[[0, 3, 3], [3, 3, 3]], [[3, 3, 3], [3, 3, 3]]], [[[3, 3, 3], [3, 3, 3]], [[3, 3, 3], [3, 3, 3]]]], runtime=["I_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "MaxUnpool": ("pooling.max_unpool", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_maxunpool_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
