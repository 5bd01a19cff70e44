"""pattern.around_ConstantOfShape

Generated from specs/creation/ConstantOfShape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_CONSTANTOFSHAPE_21 = Operator(
    "around_ConstantOfShape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = ConstantOfShape <value: tensor = float[1] {1}> (input) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANTOFSHAPE_21.scenario("q_uint8_no_zero_point", input=[2, 3, 19], output_step=0.0129, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "ConstantOfShape": ("creation.constant_of_shape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constantofshape_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANTOFSHAPE_21 = Operator(
    "around_ConstantOfShape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = ConstantOfShape <value: tensor = float[1] {1}> (input) output_1 = Transpose <perm: ints = [0, 2, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANTOFSHAPE_21.scenario("transposes", input=[2, 3, 19], calls={"Transpose": ("reshaping.transpose", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constantofshape_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANTOFSHAPE_21 = Operator(
    "around_ConstantOfShape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = ConstantOfShape <value: tensor = float[1] {1}> (input) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANTOFSHAPE_21.scenario("in_float16", input=[2, 3, 19], calls={"Cast": ("cast.cast_19", "conversion"), "ConstantOfShape": ("creation.constant_of_shape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constantofshape_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANTOFSHAPE_21 = Operator(
    "around_ConstantOfShape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="output = ConstantOfShape <value: tensor = float[1] {1}> (input) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANTOFSHAPE_21.scenario("through_float16", input=[2, 3, 19], calls={"Cast": ("cast.cast_19", "conversion"), "ConstantOfShape": ("creation.constant_of_shape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constantofshape_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CONSTANTOFSHAPE_21 = Operator(
    "around_ConstantOfShape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Cast <to: int = 7> (input_in) output = ConstantOfShape <value: tensor = float[1] {1}> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONSTANTOFSHAPE_21.scenario("computed_operands", input_in=[2, 3, 19], calls={"Cast": ("cast.cast_19", "conversion"), "ConstantOfShape": ("creation.constant_of_shape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_constantofshape_21_computed_operands(backend, case):
    backend.check(case)
