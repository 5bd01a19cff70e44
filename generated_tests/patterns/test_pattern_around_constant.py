"""pattern.around_Constant

Generated from specs/creation/Constant.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_CONSTANT_21 = Operator(
    "around_Constant",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Constant <value: tensor = float[2,3] {1,0,1,0,1,1}> () output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANT_21.scenario("q_uint8_no_zero_point", output_step=0.0129, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constant_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANT_21 = Operator(
    "around_Constant",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Constant <value: tensor = float[2,3] {1,0,1,0,1,1}> () output_1 = Transpose <perm: ints = [1, 0]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANT_21.scenario("transposes", calls={"Transpose": ("reshaping.transpose", "copy"), "Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constant_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANT_21 = Operator(
    "around_Constant",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Constant <value: tensor = float[2,3] {1,0,1,0,1,1}> () output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANT_21.scenario("in_float16", calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constant_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANT_21 = Operator(
    "around_Constant",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={},
    outputs={"output_2": ""},
    types=["T"],
    graph="output = Constant <value: tensor = float[2,3] {1,0,1,0,1,1}> () output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANT_21.scenario("through_float16", calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constant_21_through_float16(backend, case):
    backend.check(case)
