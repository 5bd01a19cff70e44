"""pattern.around_Range

Generated from specs/creation/Range.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_RANGE_21 = Operator(
    "around_Range",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"start": "float32", "limit": "float32", "delta": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Range (start, limit, delta) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RANGE_21.scenario("q_uint8_no_zero_point", start=-7, limit=50, delta=3, output_step=0.605, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Range": ("creation.range_", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_range_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RANGE_21 = Operator(
    "around_Range",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"start": "float32", "limit": "float32", "delta": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="output = Range (start, limit, delta) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RANGE_21.scenario("through_float16", start=-7, limit=50, delta=3, calls={"Cast": ("cast.cast_19", "conversion"), "Range": ("creation.range_", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_range_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RANGE_21 = Operator(
    "around_Range",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"start_in": "float32", "limit_in": "float32", "delta_in": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="start = Identity (start_in) limit = Identity (limit_in) delta = Identity (delta_in) output = Range (start, limit, delta)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RANGE_21.scenario("computed_operands", start_in=-7, limit_in=50, delta_in=3, calls={"Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_range_21_computed_operands(backend, case):
    backend.check(case)
