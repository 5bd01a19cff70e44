"""pattern.around_BitCast

Generated from specs/cast/BitCast.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_BITCAST_26 = Operator(
    "around_BitCast",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"input": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = BitCast <to: int = 1> (input) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BITCAST_26.scenario("q_uint8_no_zero_point", input=(2, 3, 4, 5), output_step=0.0512, calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "BitCast": ("cast.bit_cast", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bitcast_26_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_BITCAST_26 = Operator(
    "around_BitCast",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"input_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 3, 1, 2]> (input_in) output = BitCast <to: int = 1> (input) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BITCAST_26.scenario("transposes", input_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "BitCast": ("cast.bit_cast", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bitcast_26_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_BITCAST_26 = Operator(
    "around_BitCast",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"input_in": "float32", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = BitCast <to: int = 1> (input)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BITCAST_26.scenario("reshaped_inputs", input_in=(120,), input_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "BitCast": ("cast.bit_cast", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bitcast_26_reshaped_inputs(backend, case):
    backend.check(case)
