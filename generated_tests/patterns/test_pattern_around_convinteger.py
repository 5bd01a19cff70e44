"""pattern.around_ConvInteger

Generated from specs/convolution/ConvInteger.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CONVINTEGER_21 = Operator(
    "around_ConvInteger",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "w": "int8", "x_zero_point": "int8", "w_zero_point": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 3, 1, 2]> (x_in) y = ConvInteger (x, w, x_zero_point, w_zero_point) y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONVINTEGER_21.scenario("transposes", x_in=tensor((2, 7, 6, 3), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["w", "x_zero_point", "w_zero_point"], calls={"Transpose": ("reshaping.transpose", "copy"), "ConvInteger": ("integer_convolution.conv_integer", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_convinteger_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CONVINTEGER_21 = Operator(
    "around_ConvInteger",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "w_in": "int8", "x_zero_point_in": "int8", "w_zero_point_in": "int8", "x_sizes": "int64", "w_sizes": "int64", "x_zero_point_sizes": "int64", "w_zero_point_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) w = Reshape (w_in, w_sizes) x_zero_point = Reshape (x_zero_point_in, x_zero_point_sizes) w_zero_point = Reshape (w_zero_point_in, w_zero_point_sizes) y = ConvInteger (x, w, x_zero_point, w_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONVINTEGER_21.scenario("reshaped_inputs", x_in=tensor((252,), range=(-128, 255)), w_in=tensor((72,), range=(-128, 255)), x_zero_point_in=tensor((1,), range=(-128, 255)), w_zero_point_in=tensor((1,), range=(-128, 255)), x_sizes=[2, 3, 7, 6], w_sizes=[4, 3, 3, 2], x_zero_point_sizes=[], w_zero_point_sizes=[], constant=["w_in", "x_zero_point_in", "w_zero_point_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "ConvInteger": ("integer_convolution.conv_integer", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_convinteger_21_reshaped_inputs(backend, case):
    backend.check(case)
