"""pattern.around_Optional

Generated from specs/optional/Optional.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_OPTIONAL_19 = Operator(
    "around_Optional",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output = Optional (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_OPTIONAL_19.scenario("dq_int8_no_zero_point", input_in=tensor((3, 5), range=(-98, 98)), input_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Optional": ("optional.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_optional_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_OPTIONAL_21 = Operator(
    "around_Optional",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "input_step": "float32", "input_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output = Optional (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_OPTIONAL_21.scenario("dq_int8_blocked", input_in=tensor((3, 5), range=(-105, 91)), input_step=tensor((3, 3), range=(0.0243, 0.0405)), input_zero=tensor((3, 3), range=(-10, -4)), constant=["input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Optional": ("optional.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_optional_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_OPTIONAL_21 = Operator(
    "around_Optional",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [1, 0]> (input_in) output = Optional (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_OPTIONAL_21.scenario("transposes", input_in=(5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "Optional": ("optional.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_optional_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_OPTIONAL_21 = Operator(
    "around_Optional",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output = Optional (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_OPTIONAL_21.scenario("in_float16", input_in=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Optional": ("optional.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_optional_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_OPTIONAL_21 = Operator(
    "around_Optional",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output = Optional (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_OPTIONAL_21.scenario("through_float16", input_in=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Optional": ("optional.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_optional_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_OPTIONAL_21 = Operator(
    "around_Optional",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = Optional (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_OPTIONAL_21.scenario("reshaped_inputs", input_in=(15,), input_sizes=[3, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Optional": ("optional.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_optional_21_reshaped_inputs(backend, case):
    backend.check(case)
