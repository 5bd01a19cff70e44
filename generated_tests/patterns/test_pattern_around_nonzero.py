"""pattern.around_NonZero

Generated from specs/indexing/NonZero.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_NONZERO_19 = Operator(
    "around_NonZero",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = NonZero (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONZERO_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(-99, 99)), X_step=0.0101, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "NonZero": ("indexing.non_zero", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonzero_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_NONZERO_21 = Operator(
    "around_NonZero",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = NonZero (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONZERO_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-97, 83)), X_step=tensor((2, 2, 4, 5), range=(0.0066, 0.011)), X_zero=tensor((2, 2, 4, 5), range=(-7, -7)), constant=["X_step", "X_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "NonZero": ("indexing.non_zero", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonzero_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_NONZERO_21 = Operator(
    "around_NonZero",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = NonZero (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONZERO_21.scenario("transposes", X_in=tensor((2, 4, 5, 3), range=(-1, 1)), calls={"Transpose": ("reshaping.transpose", "copy"), "NonZero": ("indexing.non_zero", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonzero_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_NONZERO_21 = Operator(
    "around_NonZero",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = NonZero (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONZERO_21.scenario("in_float16", X_in=tensor((2, 3, 4, 5), range=(-1, 1)), calls={"Cast": ("cast.cast_19", "conversion"), "NonZero": ("indexing.non_zero", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonzero_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_NONZERO_21 = Operator(
    "around_NonZero",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = NonZero (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONZERO_21.scenario("through_float16", X_in=tensor((2, 3, 4, 5), range=(-1, 1)), calls={"Cast": ("cast.cast_19", "conversion"), "NonZero": ("indexing.non_zero", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonzero_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_NONZERO_21 = Operator(
    "around_NonZero",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = NonZero (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONZERO_21.scenario("reshaped_inputs", X_in=tensor((120,), range=(-1, 1)), X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "NonZero": ("indexing.non_zero", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonzero_21_reshaped_inputs(backend, case):
    backend.check(case)
