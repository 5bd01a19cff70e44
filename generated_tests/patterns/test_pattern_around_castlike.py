"""pattern.around_CastLike

Generated from specs/cast/CastLike.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CASTLIKE_19 = Operator(
    "around_CastLike",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "target_type": "float16", "input_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output = CastLike (input, target_type)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CASTLIKE_19.scenario("dq_int8_no_zero_point", input_in=tensor((2, 3, 4, 5), range=(-98, 98)), target_type=(2,), input_step=0.0405, constant=["target_type"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "CastLike": ("cast.cast_like_19", "conversion")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_castlike_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CASTLIKE_21 = Operator(
    "around_CastLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "target_type": "float16", "input_step": "float32", "input_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output = CastLike (input, target_type)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CASTLIKE_21.scenario("dq_int8_blocked", input_in=tensor((2, 3, 4, 5), range=(-105, 91)), target_type=(2,), input_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), input_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["target_type", "input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CastLike": ("cast.cast_like_19", "conversion")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_castlike_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_CASTLIKE_21 = Operator(
    "around_CastLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target_type": "float16"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 3, 1, 2]> (input_in) output = CastLike (input, target_type) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CASTLIKE_21.scenario("transposes", input_in=(2, 4, 5, 3), target_type=(2,), constant=["target_type"], calls={"Transpose": ("reshaping.transpose", "copy"), "CastLike": ("cast.cast_like_19", "conversion")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_castlike_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CASTLIKE_21 = Operator(
    "around_CastLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target_type": "float16"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output = CastLike (input, target_type)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CASTLIKE_21.scenario("in_float16", input_in=(2, 3, 4, 5), target_type=(2,), constant=["target_type"], calls={"Cast": ("cast.cast_19", "conversion"), "CastLike": ("cast.cast_like_19", "conversion")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_castlike_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CASTLIKE_21 = Operator(
    "around_CastLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target_type": "float16"},
    outputs={"output": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output = CastLike (input, target_type)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CASTLIKE_21.scenario("through_float16", input_in=(2, 3, 4, 5), target_type=(2,), constant=["target_type"], calls={"Cast": ("cast.cast_19", "conversion"), "CastLike": ("cast.cast_like_19", "conversion")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_castlike_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CASTLIKE_21 = Operator(
    "around_CastLike",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "target_type_in": "float16", "input_sizes": "int64", "target_type_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) target_type = Reshape (target_type_in, target_type_sizes) output = CastLike (input, target_type)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CASTLIKE_21.scenario("reshaped_inputs", input_in=(120,), target_type_in=(2,), input_sizes=[2, 3, 4, 5], target_type_sizes=[2], constant=["target_type_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "CastLike": ("cast.cast_like_19", "conversion")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_castlike_21_reshaped_inputs(backend, case):
    backend.check(case)
