"""pattern.around_TensorScatter

Generated from specs/indexing/TensorScatter.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "uint8", "update_in": "uint8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "uint8", "update_step": "float32", "update_zero": "uint8", "present_cache_step": "float32", "present_cache_zero": "uint8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear (update_in, update_step, update_zero) present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_uint8", past_cache_in=tensor((3, 2, 7, 19), range=(23, 219)), update_in=tensor((3, 2, 4, 19), range=(31, 211)), write_indices=[1, 3, 0], past_cache_step=0.0405, past_cache_zero=121, update_step=0.0442, update_zero=121, present_cache_step=0.0405, present_cache_zero=121, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "uint8", "update_in": "uint8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "uint8", "update_step": "float32", "update_zero": "uint8", "present_cache_step": "float32", "present_cache_zero": "uint8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear (update_in, update_step, update_zero) present_cache = TensorScatter <mode: string = \"circular\"> (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_uint8_mode_circular", past_cache_in=tensor((3, 2, 7, 19), range=(23, 219)), update_in=tensor((3, 2, 4, 19), range=(31, 211)), write_indices=[3, 5, 6], past_cache_step=0.0405, past_cache_zero=121, update_step=0.0442, update_zero=121, present_cache_step=0.0405, present_cache_zero=121, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_uint8_mode_circular(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "uint8", "update_in": "uint8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "uint8", "update_step": "float32", "update_zero": "uint8", "present_cache_step": "float32", "present_cache_zero": "uint8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear (update_in, update_step, update_zero) present_cache = TensorScatter <axis: int = 1, mode: string = \"linear\"> (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_uint8_mode_linear", past_cache_in=tensor((3, 5, 5, 5), range=(23, 219)), update_in=tensor((3, 2, 5, 5), range=(31, 211)), write_indices=[1, 3, 0], past_cache_step=0.0405, past_cache_zero=121, update_step=0.0442, update_zero=121, present_cache_step=0.0405, present_cache_zero=121, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_uint8_mode_linear(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "int8", "update_in": "int8", "write_indices": "int64", "past_cache_step": "float32", "update_step": "float32"},
    outputs={"present_cache": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step) update = DequantizeLinear (update_in, update_step) present_cache = TensorScatter (past_cache, update, write_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("dq_int8_no_zero_point", past_cache_in=tensor((3, 2, 7, 19), range=(-98, 98)), update_in=tensor((3, 2, 4, 19), range=(-90, 90)), write_indices=[1, 3, 0], past_cache_step=0.0405, update_step=0.0442, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache": "float32", "update": "float32", "write_indices": "int64", "present_cache_step": "float32"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("q_uint8_no_zero_point", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices=[1, 3, 0], present_cache_step=0.0514, constant=["update"], runtime=["write_indices"], calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "int8", "update_in": "int8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "int8", "update_step": "float32", "update_zero": "int8", "present_cache_step": "float32", "present_cache_zero": "int8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear (update_in, update_step, update_zero) present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_int8", past_cache_in=tensor((3, 2, 7, 19), range=(-105, 91)), update_in=tensor((3, 2, 4, 19), range=(-97, 83)), write_indices=[1, 3, 0], past_cache_step=0.0405, past_cache_zero=-7, update_step=0.0442, update_zero=-7, present_cache_step=0.0514, present_cache_zero=-7, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "int8", "update_in": "int8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "int8", "update_step": "float32", "update_zero": "int8", "present_cache_step": "float32", "present_cache_zero": "int8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear (update_in, update_step, update_zero) present_cache = TensorScatter <mode: string = \"circular\"> (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_int8_mode_circular", past_cache_in=tensor((3, 2, 7, 19), range=(-105, 91)), update_in=tensor((3, 2, 4, 19), range=(-97, 83)), write_indices=[3, 5, 6], past_cache_step=0.0405, past_cache_zero=-7, update_step=0.0442, update_zero=-7, present_cache_step=0.0515, present_cache_zero=-7, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_int8_mode_circular(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "int8", "update_in": "int8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "int8", "update_step": "float32", "update_zero": "int8", "present_cache_step": "float32", "present_cache_zero": "int8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear (update_in, update_step, update_zero) present_cache = TensorScatter <axis: int = 1, mode: string = \"linear\"> (past_cache, update, write_indices) present_cache_1 = QuantizeLinear (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_int8_mode_linear", past_cache_in=tensor((3, 5, 5, 5), range=(-105, 91)), update_in=tensor((3, 2, 5, 5), range=(-97, 83)), write_indices=[1, 3, 0], past_cache_step=0.0405, past_cache_zero=-7, update_step=0.0442, update_zero=-7, present_cache_step=0.0514, present_cache_zero=-7, constant=["update_in"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_int8_mode_linear(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "uint8", "update_in": "uint8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "uint8", "update_step": "float32", "update_zero": "uint8", "present_cache_step": "float32", "present_cache_zero": "uint8"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear <axis: int = 1> (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear <axis: int = 0> (update_in, update_step, update_zero) present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = QuantizeLinear <axis: int = 1> (present_cache, present_cache_step, present_cache_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("qdq_uint8_per_axis", past_cache_in=tensor((3, 2, 7, 19), range=(23, 219)), update_in=tensor((3, 2, 4, 19), range=(31, 211)), write_indices=[1, 3, 0], past_cache_step=tensor((2,), range=(0.0243, 0.0405)), past_cache_zero=tensor((2,), range=(118, 124)), update_step=tensor((3,), range=(0.02652, 0.0442)), update_zero=tensor((3,), range=(118, 124)), present_cache_step=tensor((2,), range=(0.0243, 0.0405)), present_cache_zero=tensor((2,), range=(118, 124)), constant=["update_in", "past_cache_step", "past_cache_zero", "update_step", "update_zero", "present_cache_step", "present_cache_zero"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "int8", "update_in": "int8", "write_indices": "int64", "past_cache_step": "float32", "past_cache_zero": "int8", "update_step": "float32", "update_zero": "int8"},
    outputs={"present_cache": ""},
    types=["T"],
    graph="past_cache = DequantizeLinear <axis: int = 1, block_size: int = 2> (past_cache_in, past_cache_step, past_cache_zero) update = DequantizeLinear <axis: int = 0, block_size: int = 2> (update_in, update_step, update_zero) present_cache = TensorScatter (past_cache, update, write_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("dq_int8_blocked", past_cache_in=tensor((3, 2, 7, 19), range=(-105, 91)), update_in=tensor((3, 2, 4, 19), range=(-97, 83)), write_indices=[1, 3, 0], past_cache_step=tensor((3, 1, 7, 19), range=(0.0243, 0.0405)), past_cache_zero=tensor((3, 1, 7, 19), range=(-10, -4)), update_step=tensor((2, 2, 4, 19), range=(0.02652, 0.0442)), update_zero=tensor((2, 2, 4, 19), range=(-10, -4)), constant=["update_in", "past_cache_step", "past_cache_zero", "update_step", "update_zero"], runtime=["write_indices"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "float32", "update": "float32", "write_indices": "int64"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = Transpose <perm: ints = [0, 3, 1, 2]> (past_cache_in) present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = Transpose <perm: ints = [0, 2, 3, 1]> (present_cache)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("transposes", past_cache_in=(3, 7, 19, 2), update=(3, 2, 4, 19), write_indices=[1, 3, 0], constant=["update"], runtime=["write_indices"], calls={"Transpose": ("reshaping.transpose", "copy"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "float32", "update": "float32", "write_indices": "int64"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = Transpose <perm: ints = [0, 3, 1, 2]> (past_cache_in) present_cache = TensorScatter <axis: int = 1, mode: string = \"linear\"> (past_cache, update, write_indices) present_cache_1 = Transpose <perm: ints = [0, 2, 3, 1]> (present_cache)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("transposes_axis", past_cache_in=(3, 5, 5, 5), update=(3, 2, 5, 5), write_indices=[1, 3, 0], constant=["update"], runtime=["write_indices"], calls={"Transpose": ("reshaping.transpose", "copy"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "float32", "update_in": "float32", "write_indices": "int64"},
    outputs={"present_cache_1": ""},
    types=["T"],
    graph="past_cache = Cast <to: int = 10> (past_cache_in) update = Cast <to: int = 10> (update_in) present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = Cast <to: int = 1> (present_cache)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("in_float16", past_cache_in=(3, 2, 7, 19), update_in=(3, 2, 4, 19), write_indices=[1, 3, 0], constant=["update_in"], runtime=["write_indices"], calls={"Cast": ("cast.cast_24", "conversion"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "float32", "update_in": "float32", "write_indices": "int64"},
    outputs={"present_cache_2": ""},
    types=["T"],
    graph="past_cache_narrow = Cast <to: int = 10> (past_cache_in) past_cache = Cast <to: int = 1> (past_cache_narrow) update_narrow = Cast <to: int = 10> (update_in) update = Cast <to: int = 1> (update_narrow) present_cache = TensorScatter (past_cache, update, write_indices) present_cache_1 = Cast <to: int = 10> (present_cache) present_cache_2 = Cast <to: int = 1> (present_cache_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("through_float16", past_cache_in=(3, 2, 7, 19), update_in=(3, 2, 4, 19), write_indices=[1, 3, 0], constant=["update_in"], runtime=["write_indices"], calls={"Cast": ("cast.cast_24", "conversion"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache_in": "float32", "update_in": "float32", "write_indices": "int64", "past_cache_sizes": "int64", "update_sizes": "int64"},
    outputs={"present_cache": ""},
    types=["T"],
    graph="past_cache = Reshape (past_cache_in, past_cache_sizes) update = Reshape (update_in, update_sizes) present_cache = TensorScatter (past_cache, update, write_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("reshaped_inputs", past_cache_in=(798,), update_in=(456,), write_indices=[1, 3, 0], past_cache_sizes=[3, 2, 7, 19], update_sizes=[3, 2, 4, 19], constant=["update_in"], runtime=["write_indices"], calls={"Reshape": ("reshaping.reshape", "copy"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache": "float32", "update": "float32", "write_indices_in": "int32"},
    outputs={"present_cache": ""},
    types=["T"],
    graph="write_indices = Cast <to: int = 7> (write_indices_in) present_cache = TensorScatter (past_cache, update, write_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("computed_operands", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices_in=[1, 3, 0], constant=["update"], runtime=["write_indices_in"], calls={"Cast": ("cast.cast_24", "conversion"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache": "float32", "update": "float32", "write_indices_in": "int64", "write_indices_at": "int64"},
    outputs={"present_cache": ""},
    types=["T"],
    graph="data_sizes = Shape (past_cache) write_indices_near = Gather (data_sizes, write_indices_at) write_indices = Sub (write_indices_near, write_indices_in) present_cache = TensorScatter (past_cache, update, write_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("operands_from_shape", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices_in=[1, 0, 2], write_indices_at=[1, 0, 1], constant=["update"], runtime=["write_indices_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_TENSORSCATTER_24 = Operator(
    "around_TensorScatter",
    24,
    family="patterns",
    opsets=(24, 24),
    accuracy="composed",
    inputs={"past_cache": "float32", "update": "float32", "write_indices_in": "int64", "write_indices_at": "int64"},
    outputs={"present_cache": ""},
    types=["T"],
    graph="data_sizes = Shape (past_cache) write_indices_near = Gather (data_sizes, write_indices_at) write_indices = Sub (write_indices_near, write_indices_in) present_cache = TensorScatter (past_cache, update, write_indices)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TENSORSCATTER_24.scenario("operands_from_symbolic_shape", past_cache=(3, 2, 7, 19), update=(3, 2, 4, 19), write_indices_in=[1, 0, 2], write_indices_at=[1, 0, 1], constant=["update"], runtime=["write_indices_in"], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "TensorScatter": ("scatter.tensor_scatter", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["update"], symbolic="all", values=["ordinary"]),
    model("float32", past_cache=(3, 4, 9, 21), update=(3, 4, 6, 21), runtime=["update"], symbolic="all", values=["ordinary"]),
    model("float32", past_cache=(3, 2, 7, 17), update=(3, 2, 4, 17), runtime=["update"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_tensorscatter_24_operands_from_symbolic_shape(backend, case):
    backend.check(case)
