"""pattern.around_Upsample

Generated from specs/image/Upsample.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_UPSAMPLE_9 = Operator(
    "around_Upsample",
    9,
    family="patterns",
    opsets=(9, 9),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Upsample (X, scales) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UPSAMPLE_9.scenario("transposes", X_in=(2, 4, 5, 3), scales=[1.0, 1.0, 2.0, 3.0], calls={"Transpose": ("reshaping.transpose", "copy"), "Upsample": ("resize.upsample", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_upsample_9_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_UPSAMPLE_9 = Operator(
    "around_Upsample",
    9,
    family="patterns",
    opsets=(9, 9),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = Upsample (X, scales) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UPSAMPLE_9.scenario("in_float16", X_in=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0], calls={"Cast": ("cast.cast_in_range", "conversion"), "Upsample": ("resize.upsample", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_upsample_9_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_UPSAMPLE_9 = Operator(
    "around_Upsample",
    9,
    family="patterns",
    opsets=(9, 9),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = Upsample (X, scales) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UPSAMPLE_9.scenario("through_float16", X_in=(2, 3, 4, 5), scales=[1.0, 1.0, 2.0, 3.0], calls={"Cast": ("cast.cast_in_range", "conversion"), "Upsample": ("resize.upsample", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_upsample_9_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_UPSAMPLE_9 = Operator(
    "around_Upsample",
    9,
    family="patterns",
    opsets=(9, 9),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = Upsample (X, scales)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UPSAMPLE_9.scenario("reshaped_inputs", X_in=(120,), scales=[1.0, 1.0, 2.0, 3.0], X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Upsample": ("resize.upsample", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_upsample_9_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_UPSAMPLE_9 = Operator(
    "around_Upsample",
    9,
    family="patterns",
    opsets=(9, 9),
    accuracy="composed",
    inputs={"X": "float32", "scales_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="scales = Identity (scales_in) Y = Upsample (X, scales)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UPSAMPLE_9.scenario("computed_operands", X=(2, 3, 4, 5), scales_in=[1.0, 1.0, 2.0, 3.0], calls={"Identity": ("reshaping.identity", "copy"), "Upsample": ("resize.upsample", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_upsample_9_computed_operands(backend, case):
    backend.check(case)
