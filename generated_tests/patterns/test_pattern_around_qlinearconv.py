"""pattern.around_QLinearConv

Generated from specs/convolution/QLinearConv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_QLINEARCONV_21 = Operator(
    "around_QLinearConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_scale": "float32", "x_zero_point": "int8", "w": "int8", "w_scale": "float32", "w_zero_point": "int8", "y_scale": "float32", "y_zero_point": "int8", "B": "int32"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 3, 1, 2]> (x_in) y = QLinearConv (x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B) y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QLINEARCONV_21.scenario("transposes", x_in=tensor((2, 7, 6, 3), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"], calls={"Transpose": ("reshaping.transpose", "copy"), "QLinearConv": ("integer_convolution.qlinear_conv", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_qlinearconv_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_QLINEARCONV_21 = Operator(
    "around_QLinearConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_scale": "float32", "x_zero_point_in": "int8", "w_in": "int8", "w_scale": "float32", "w_zero_point_in": "int8", "y_scale": "float32", "y_zero_point_in": "int8", "B_in": "int32", "x_sizes": "int64", "x_zero_point_sizes": "int64", "w_sizes": "int64", "w_zero_point_sizes": "int64", "y_zero_point_sizes": "int64", "B_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) x_zero_point = Reshape (x_zero_point_in, x_zero_point_sizes) w = Reshape (w_in, w_sizes) w_zero_point = Reshape (w_zero_point_in, w_zero_point_sizes) y_zero_point = Reshape (y_zero_point_in, y_zero_point_sizes) B = Reshape (B_in, B_sizes) y = QLinearConv (x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QLINEARCONV_21.scenario("reshaped_inputs", x_in=tensor((252,), range=(-128, 255)), x_scale=0.02, x_zero_point_in=tensor((1,), range=(1, 40)), w_in=tensor((72,), range=(-128, 255)), w_scale=0.003, w_zero_point_in=tensor((1,), range=(1, 30)), y_scale=0.15006, y_zero_point_in=tensor((1,), range=(20, 60)), B_in=tensor((4,), range=(-30000, 30000)), x_sizes=[2, 3, 7, 6], x_zero_point_sizes=[], w_sizes=[4, 3, 3, 2], w_zero_point_sizes=[], y_zero_point_sizes=[], B_sizes=[4], constant=["x_zero_point_in", "w_in", "w_zero_point_in", "y_zero_point_in", "B_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "QLinearConv": ("integer_convolution.qlinear_conv", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_qlinearconv_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_QLINEARCONV_21 = Operator(
    "around_QLinearConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "int8", "x_scale_in": "float32", "x_zero_point": "int8", "w": "int8", "w_scale_in": "float32", "w_zero_point": "int8", "y_scale_in": "float32", "y_zero_point": "int8", "B": "int32"},
    outputs={"y": ""},
    types=["T"],
    graph="x_scale = Identity (x_scale_in) w_scale = Identity (w_scale_in) y_scale = Identity (y_scale_in) y = QLinearConv (x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QLINEARCONV_21.scenario("computed_operands", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale_in=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale_in=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale_in=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"], calls={"Identity": ("reshaping.identity", "copy"), "QLinearConv": ("integer_convolution.qlinear_conv", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_qlinearconv_21_computed_operands(backend, case):
    backend.check(case)
