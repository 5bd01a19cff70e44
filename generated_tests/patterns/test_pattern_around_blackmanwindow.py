"""pattern.around_BlackmanWindow

Generated from specs/signal/BlackmanWindow.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_BLACKMANWINDOW_21 = Operator(
    "around_BlackmanWindow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"size": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = BlackmanWindow <output_datatype: int = 1> (size) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BLACKMANWINDOW_21.scenario("q_uint8_no_zero_point", size=10, output_step=0.0129, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "BlackmanWindow": ("cosine_windows.blackman", "transcendental")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_blackmanwindow_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_BLACKMANWINDOW_21 = Operator(
    "around_BlackmanWindow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"size_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="size = Cast <to: int = 7> (size_in) output = BlackmanWindow <output_datatype: int = 1> (size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BLACKMANWINDOW_21.scenario("computed_operands", size_in=10, calls={"Cast": ("cast.cast_19", "conversion"), "BlackmanWindow": ("cosine_windows.blackman", "transcendental")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_blackmanwindow_21_computed_operands(backend, case):
    backend.check(case)
