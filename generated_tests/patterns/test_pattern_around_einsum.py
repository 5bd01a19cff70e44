"""pattern.around_Einsum

Generated from specs/linalg/Einsum.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_EINSUM_19 = Operator(
    "around_Einsum",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"Inputs_0_in": "uint8", "Inputs_1_in": "uint8", "Inputs_0_step": "float32", "Inputs_0_zero": "uint8", "Inputs_1_step": "float32", "Inputs_1_zero": "uint8", "Output_step": "float32", "Output_zero": "uint8"},
    outputs={"Output_1": ""},
    types=["T"],
    graph="Inputs_0 = DequantizeLinear (Inputs_0_in, Inputs_0_step, Inputs_0_zero) Inputs_1 = DequantizeLinear (Inputs_1_in, Inputs_1_step, Inputs_1_zero) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = QuantizeLinear (Output, Output_step, Output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_19.scenario("qdq_uint8", Inputs_0_in=tensor((2, 5, 7), range=(23, 219)), Inputs_1_in=tensor((2, 7, 19), range=(31, 211)), Inputs_0_step=0.0405, Inputs_0_zero=121, Inputs_1_step=0.011, Inputs_1_zero=121, Output_step=0.13, Output_zero=121, constant=["Inputs_1_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_19 = Operator(
    "around_Einsum",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"Inputs_0_in": "int8", "Inputs_1_in": "int8", "Inputs_0_step": "float32", "Inputs_1_step": "float32"},
    outputs={"Output": ""},
    types=["T"],
    graph="Inputs_0 = DequantizeLinear (Inputs_0_in, Inputs_0_step) Inputs_1 = DequantizeLinear (Inputs_1_in, Inputs_1_step) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_19.scenario("dq_int8_no_zero_point", Inputs_0_in=tensor((2, 5, 7), range=(-98, 98)), Inputs_1_in=tensor((2, 7, 19), range=(-90, 90)), Inputs_0_step=0.0405, Inputs_1_step=0.011, constant=["Inputs_1_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0": "float32", "Inputs_1": "float32", "Output_step": "float32"},
    outputs={"Output_1": ""},
    types=["T"],
    graph="Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = QuantizeLinear (Output, Output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("q_uint8_no_zero_point", Inputs_0=(2, 5, 7), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), Output_step=0.13, constant=["Inputs_1"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "int8", "Inputs_1_in": "int8", "Inputs_0_step": "float32", "Inputs_0_zero": "int8", "Inputs_1_step": "float32", "Inputs_1_zero": "int8", "Output_step": "float32", "Output_zero": "int8"},
    outputs={"Output_1": ""},
    types=["T"],
    graph="Inputs_0 = DequantizeLinear (Inputs_0_in, Inputs_0_step, Inputs_0_zero) Inputs_1 = DequantizeLinear (Inputs_1_in, Inputs_1_step, Inputs_1_zero) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = QuantizeLinear (Output, Output_step, Output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("qdq_int8", Inputs_0_in=tensor((2, 5, 7), range=(-105, 91)), Inputs_1_in=tensor((2, 7, 19), range=(-97, 83)), Inputs_0_step=0.0405, Inputs_0_zero=-7, Inputs_1_step=0.011, Inputs_1_zero=-7, Output_step=0.13, Output_zero=-7, constant=["Inputs_1_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "uint8", "Inputs_1_in": "uint8", "Inputs_0_step": "float32", "Inputs_0_zero": "uint8", "Inputs_1_step": "float32", "Inputs_1_zero": "uint8", "Output_step": "float32", "Output_zero": "uint8"},
    outputs={"Output_1": ""},
    types=["T"],
    graph="Inputs_0 = DequantizeLinear <axis: int = 1> (Inputs_0_in, Inputs_0_step, Inputs_0_zero) Inputs_1 = DequantizeLinear <axis: int = 0> (Inputs_1_in, Inputs_1_step, Inputs_1_zero) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = QuantizeLinear <axis: int = 1> (Output, Output_step, Output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("qdq_uint8_per_axis", Inputs_0_in=tensor((2, 5, 7), range=(23, 219)), Inputs_1_in=tensor((2, 7, 19), range=(31, 211)), Inputs_0_step=tensor((5,), range=(0.0243, 0.0405)), Inputs_0_zero=tensor((5,), range=(118, 124)), Inputs_1_step=tensor((2,), range=(0.0066, 0.011)), Inputs_1_zero=tensor((2,), range=(121, 121)), Output_step=tensor((5,), range=(0.078, 0.13)), Output_zero=tensor((5,), range=(118, 124)), constant=["Inputs_1_in", "Inputs_0_step", "Inputs_0_zero", "Inputs_1_step", "Inputs_1_zero", "Output_step", "Output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "int8", "Inputs_1_in": "int8", "Inputs_0_step": "float32", "Inputs_0_zero": "int8", "Inputs_1_step": "float32", "Inputs_1_zero": "int8"},
    outputs={"Output": ""},
    types=["T"],
    graph="Inputs_0 = DequantizeLinear <axis: int = 1, block_size: int = 2> (Inputs_0_in, Inputs_0_step, Inputs_0_zero) Inputs_1 = DequantizeLinear <axis: int = 0, block_size: int = 2> (Inputs_1_in, Inputs_1_step, Inputs_1_zero) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("dq_int8_blocked", Inputs_0_in=tensor((2, 5, 7), range=(-105, 91)), Inputs_1_in=tensor((2, 7, 19), range=(-97, 83)), Inputs_0_step=tensor((2, 3, 7), range=(0.0243, 0.0405)), Inputs_0_zero=tensor((2, 3, 7), range=(-10, -4)), Inputs_1_step=tensor((1, 7, 19), range=(0.0066, 0.011)), Inputs_1_zero=tensor((1, 7, 19), range=(-7, -7)), constant=["Inputs_1_in", "Inputs_0_step", "Inputs_0_zero", "Inputs_1_step", "Inputs_1_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "float32", "Inputs_1": "float32"},
    outputs={"Output_1": ""},
    types=["T"],
    graph="Inputs_0 = Transpose <perm: ints = [0, 2, 1]> (Inputs_0_in) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = Transpose <perm: ints = [0, 2, 1]> (Output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("transposes", Inputs_0_in=(2, 7, 5), Inputs_1=tensor((2, 7, 19), range=(-1, 1)), constant=["Inputs_1"], calls={"Transpose": ("reshaping.transpose", "copy"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "float32", "Inputs_1_in": "float32"},
    outputs={"Output_1": ""},
    types=["T"],
    graph="Inputs_0 = Cast <to: int = 10> (Inputs_0_in) Inputs_1 = Cast <to: int = 10> (Inputs_1_in) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = Cast <to: int = 1> (Output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("in_float16", Inputs_0_in=(2, 5, 7), Inputs_1_in=tensor((2, 7, 19), range=(-1, 1)), constant=["Inputs_1_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "float32", "Inputs_1_in": "float32"},
    outputs={"Output_2": ""},
    types=["T"],
    graph="Inputs_0_narrow = Cast <to: int = 10> (Inputs_0_in) Inputs_0 = Cast <to: int = 1> (Inputs_0_narrow) Inputs_1_narrow = Cast <to: int = 10> (Inputs_1_in) Inputs_1 = Cast <to: int = 1> (Inputs_1_narrow) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1) Output_1 = Cast <to: int = 10> (Output) Output_2 = Cast <to: int = 1> (Output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("through_float16", Inputs_0_in=(2, 5, 7), Inputs_1_in=tensor((2, 7, 19), range=(-1, 1)), constant=["Inputs_1_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_EINSUM_21 = Operator(
    "around_Einsum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"Inputs_0_in": "float32", "Inputs_1_in": "float32", "Inputs_0_sizes": "int64", "Inputs_1_sizes": "int64"},
    outputs={"Output": ""},
    types=["T"],
    graph="Inputs_0 = Reshape (Inputs_0_in, Inputs_0_sizes) Inputs_1 = Reshape (Inputs_1_in, Inputs_1_sizes) Output = Einsum <equation: string = \"bij,bjk->bik\"> (Inputs_0, Inputs_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EINSUM_21.scenario("reshaped_inputs", Inputs_0_in=(70,), Inputs_1_in=tensor((266,), range=(-1, 1)), Inputs_0_sizes=[2, 5, 7], Inputs_1_sizes=[2, 7, 19], constant=["Inputs_1_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "Einsum": ("einsum.einsum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_einsum_21_reshaped_inputs(backend, case):
    backend.check(case)
