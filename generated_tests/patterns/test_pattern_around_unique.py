"""pattern.around_Unique

Generated from specs/sorting/Unique.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_UNIQUE_21 = Operator(
    "around_Unique",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "Y_step": "float32"},
    outputs={"Y_1": "", "indices": "", "inverse_indices": "", "counts": ""},
    types=["T"],
    graph="Y, indices, inverse_indices, counts = Unique (X) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNIQUE_21.scenario("q_uint8_no_zero_point", X=(131,), Y_step=0.0505, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Unique": ("sorting.unique", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unique_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_UNIQUE_21 = Operator(
    "around_Unique",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": "", "indices": "", "inverse_indices": "", "counts": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 0, block_size: int = 2> (X_in, X_step, X_zero) Y, indices, inverse_indices, counts = Unique (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNIQUE_21.scenario("dq_int8_blocked", X_in=tensor((131,), range=(-105, 91)), X_step=tensor((66,), range=(0.0243, 0.0405)), X_zero=tensor((66,), range=(-10, -4)), constant=["X_step", "X_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Unique": ("sorting.unique", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unique_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_UNIQUE_21 = Operator(
    "around_Unique",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int64"},
    outputs={"Y_1": "", "indices": "", "inverse_indices": "", "counts": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y, indices, inverse_indices, counts = Unique <axis: int = 0> (X) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNIQUE_21.scenario("transposes_axis", X_in=tensor((19, 2, 2), range=(-1, 0)), calls={"Transpose": ("reshaping.transpose", "copy"), "Unique": ("sorting.unique", "selection")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_unique_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_UNIQUE_21 = Operator(
    "around_Unique",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "X_sizes": "int64"},
    outputs={"Y": "", "indices": "", "inverse_indices": "", "counts": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y, indices, inverse_indices, counts = Unique (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNIQUE_21.scenario("reshaped_inputs", X_in=(131,), X_sizes=[131], calls={"Reshape": ("reshaping.reshape", "copy"), "Unique": ("sorting.unique", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unique_21_reshaped_inputs(backend, case):
    backend.check(case)
