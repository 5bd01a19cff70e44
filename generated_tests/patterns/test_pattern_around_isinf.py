"""pattern.around_IsInf

Generated from specs/logical/IsInf.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_ISINF_19 = Operator(
    "around_IsInf",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = IsInf (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ISINF_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(-98, 98)), X_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "IsInf": ("logical.is_inf", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_isinf_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ISINF_21 = Operator(
    "around_IsInf",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = IsInf (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ISINF_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), X_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["X_step", "X_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "IsInf": ("logical.is_inf", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_isinf_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_ISINF_21 = Operator(
    "around_IsInf",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = IsInf (X) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ISINF_21.scenario("transposes", X_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "IsInf": ("logical.is_inf", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_isinf_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_ISINF_21 = Operator(
    "around_IsInf",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = IsInf (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ISINF_21.scenario("in_float16", X_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "IsInf": ("logical.is_inf", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_isinf_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ISINF_21 = Operator(
    "around_IsInf",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = IsInf (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ISINF_21.scenario("through_float16", X_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "IsInf": ("logical.is_inf", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_isinf_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ISINF_21 = Operator(
    "around_IsInf",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = IsInf (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ISINF_21.scenario("reshaped_inputs", X_in=(120,), X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "IsInf": ("logical.is_inf", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_isinf_21_reshaped_inputs(backend, case):
    backend.check(case)
