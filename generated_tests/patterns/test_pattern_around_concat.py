"""pattern.around_Concat

Generated from specs/layout/Concat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CONCAT_19 = Operator(
    "around_Concat",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"inputs_0_in": "uint8", "inputs_1_in": "uint8", "inputs_0_step": "float32", "inputs_0_zero": "uint8", "inputs_1_step": "float32", "inputs_1_zero": "uint8", "concat_result_step": "float32", "concat_result_zero": "uint8"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step, inputs_1_zero) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = QuantizeLinear (concat_result, concat_result_step, concat_result_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_19.scenario("qdq_uint8", inputs_0_in=tensor((2, 3, 4, 5), range=(23, 219)), inputs_1_in=tensor((2, 3, 4, 5), range=(31, 211)), inputs_0_step=0.0405, inputs_0_zero=121, inputs_1_step=0.0442, inputs_1_zero=121, concat_result_step=0.0405, concat_result_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_19 = Operator(
    "around_Concat",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_0_step": "float32", "inputs_1_step": "float32"},
    outputs={"concat_result": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_19.scenario("dq_int8_no_zero_point", inputs_0_in=tensor((2, 3, 4, 5), range=(-98, 98)), inputs_1_in=tensor((2, 3, 4, 5), range=(-90, 90)), inputs_0_step=0.0405, inputs_1_step=0.0442, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0": "float32", "inputs_1": "float32", "concat_result_step": "float32"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = QuantizeLinear (concat_result, concat_result_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("q_uint8_no_zero_point", inputs_0=(2, 3, 4, 5), inputs_1=(2, 3, 4, 5), concat_result_step=0.0513, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_0_step": "float32", "inputs_0_zero": "int8", "inputs_1_step": "float32", "inputs_1_zero": "int8", "concat_result_step": "float32", "concat_result_zero": "int8"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step, inputs_1_zero) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = QuantizeLinear (concat_result, concat_result_step, concat_result_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("qdq_int8", inputs_0_in=tensor((2, 3, 4, 5), range=(-105, 91)), inputs_1_in=tensor((2, 3, 4, 5), range=(-97, 83)), inputs_0_step=0.0405, inputs_0_zero=-7, inputs_1_step=0.0442, inputs_1_zero=-7, concat_result_step=0.0513, concat_result_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "uint8", "inputs_1_in": "uint8", "inputs_0_step": "float32", "inputs_0_zero": "uint8", "inputs_1_step": "float32", "inputs_1_zero": "uint8", "concat_result_step": "float32", "concat_result_zero": "uint8"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear <axis: int = 1> (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear <axis: int = 1> (inputs_1_in, inputs_1_step, inputs_1_zero) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = QuantizeLinear <axis: int = 1> (concat_result, concat_result_step, concat_result_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("qdq_uint8_per_axis", inputs_0_in=tensor((2, 3, 4, 5), range=(23, 219)), inputs_1_in=tensor((2, 3, 4, 5), range=(31, 211)), inputs_0_step=tensor((3,), range=(0.0243, 0.0405)), inputs_0_zero=tensor((3,), range=(118, 124)), inputs_1_step=tensor((3,), range=(0.02652, 0.0442)), inputs_1_zero=tensor((3,), range=(118, 124)), concat_result_step=tensor((3,), range=(0.0243, 0.0405)), concat_result_zero=tensor((3,), range=(118, 124)), constant=["inputs_0_step", "inputs_0_zero", "inputs_1_step", "inputs_1_zero", "concat_result_step", "concat_result_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_0_step": "float32", "inputs_0_zero": "int8", "inputs_1_step": "float32", "inputs_1_zero": "int8"},
    outputs={"concat_result": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear <axis: int = 1, block_size: int = 2> (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear <axis: int = 1, block_size: int = 2> (inputs_1_in, inputs_1_step, inputs_1_zero) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("dq_int8_blocked", inputs_0_in=tensor((2, 3, 4, 5), range=(-105, 91)), inputs_1_in=tensor((2, 3, 4, 5), range=(-97, 83)), inputs_0_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), inputs_0_zero=tensor((2, 2, 4, 5), range=(-10, -4)), inputs_1_step=tensor((2, 2, 4, 5), range=(0.02652, 0.0442)), inputs_1_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["inputs_0_step", "inputs_0_zero", "inputs_1_step", "inputs_1_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="inputs_0 = Transpose <perm: ints = [0, 3, 1, 2]> (inputs_0_in) inputs_1 = Transpose <perm: ints = [0, 3, 1, 2]> (inputs_1_in) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = Transpose <perm: ints = [0, 2, 3, 1]> (concat_result)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("transposes", inputs_0_in=(2, 4, 5, 3), inputs_1_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="inputs_0 = Cast <to: int = 10> (inputs_0_in) inputs_1 = Cast <to: int = 10> (inputs_1_in) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = Cast <to: int = 1> (concat_result)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("in_float16", inputs_0_in=(2, 3, 4, 5), inputs_1_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32"},
    outputs={"concat_result_2": ""},
    types=["T"],
    graph="inputs_0_narrow = Cast <to: int = 10> (inputs_0_in) inputs_0 = Cast <to: int = 1> (inputs_0_narrow) inputs_1_narrow = Cast <to: int = 10> (inputs_1_in) inputs_1 = Cast <to: int = 1> (inputs_1_narrow) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1) concat_result_1 = Cast <to: int = 10> (concat_result) concat_result_2 = Cast <to: int = 1> (concat_result_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("through_float16", inputs_0_in=(2, 3, 4, 5), inputs_1_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCAT_21 = Operator(
    "around_Concat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_0_sizes": "int64", "inputs_1_sizes": "int64"},
    outputs={"concat_result": ""},
    types=["T"],
    graph="inputs_0 = Reshape (inputs_0_in, inputs_0_sizes) inputs_1 = Reshape (inputs_1_in, inputs_1_sizes) concat_result = Concat <axis: int = 0> (inputs_0, inputs_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCAT_21.scenario("reshaped_inputs", inputs_0_in=(120,), inputs_1_in=(120,), inputs_0_sizes=[2, 3, 4, 5], inputs_1_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_concat_21_reshaped_inputs(backend, case):
    backend.check(case)
