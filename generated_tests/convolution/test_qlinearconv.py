"""QLinearConv: https://onnx.ai/onnx/operators/onnx__QLinearConv.html

Generated from specs/convolution/QLinearConv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

QLINEARCONV_10 = Operator(
    "QLinearConv",
    10,
    family="convolution",
    opsets=(10, 29),
    accuracy="exact",
    inputs={"x": "T1", "x_scale": "float32", "x_zero_point": "T1", "w": "T2", "w_scale": "float32", "w_zero_point": "T2", "y_scale": "float32", "y_zero_point": "T3", "B": "int32"},
    outputs={"y": "T3"},
    reference="integer_convolution.qlinear_conv",
    types=["T1", "T2", "T3"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario(x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40), values=["ordinary"]), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30), values=["ordinary"]), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60), values=["ordinary"]), B=tensor((4,), range=(-30000, 30000), values=["ordinary"]), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary", "extremes"], smoke=True),
    model("int8", "int8", "int8", runs=2, values=["ordinary", "extremes"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("uint8", "int8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "int8", "int8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("int8", "uint8", "int8", values=["ordinary", "extremes"]),
    model("int8", "uint8", "int8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("int8", "int8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "int8", "uint8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("int8", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "uint8", "uint8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("uint8", "int8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "int8", "uint8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("uint8", "uint8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "uint8", "int8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("uint8", "uint8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "uint8", "uint8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x_scale=0.01, runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", w_scale=0.0015, runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", y_scale=0.07503, runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", without=["B"], values=["ordinary"]),
    model("int8", "int8", "int8", without=["B"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", "int8", symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", x=(4, 5, 9, 8), w=(6, 5, 5, 4), B=(6,), runtime=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 3, 6, 5), runtime=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", "int8", symbolic="batch", values=["ordinary"]),
    model("int8", "int8", "int8", constant=["x"], runs=2, values=["ordinary"]),
    model("int8", "int8", "int8", constant=["x"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["w"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["w_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["w_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["y_scale"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["y_zero_point"], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["B"], values=["ordinary"]),
    model("int8", "int8", "int8", opset=11, values=["ordinary"]),
    model("int8", "int8", "int8", opset=12, values=["ordinary"]),
    model("int8", "int8", "int8", opset=13, values=["ordinary"]),
    model("int8", "int8", "int8", opset=14, values=["ordinary"]),
    model("int8", "int8", "int8", opset=15, values=["ordinary"]),
    model("int8", "int8", "int8", opset=16, values=["ordinary"]),
    model("int8", "int8", "int8", opset=17, values=["ordinary"]),
    model("int8", "int8", "int8", opset=18, values=["ordinary"]),
    model("int8", "int8", "int8", opset=19, values=["ordinary"]),
    model("int8", "int8", "int8", opset=20, values=["ordinary"]),
    model("int8", "int8", "int8", opset=21, values=["ordinary"]),
    model("int8", "int8", "int8", opset=22, values=["ordinary"]),
    model("int8", "int8", "int8", opset=23, values=["ordinary"]),
    model("int8", "int8", "int8", opset=24, values=["ordinary"]),
    model("int8", "int8", "int8", opset=25, values=["ordinary"]),
    model("int8", "int8", "int8", opset=26, values=["ordinary"]),
    model("int8", "int8", "int8", opset=27, values=["ordinary"]),
    model("int8", "int8", "int8", opset=28, values=["ordinary"]),
    model("int8", "int8", "int8", opset=29, values=["ordinary"]),
    model("int8", "int8", "int8", spelling="constant_nodes", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="typed_fields", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="exporter_names", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="colliding_names", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="annotated", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="subgraph", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="listed", values=["ordinary"]),
    model("int8", "int8", "int8", x=(3, 3, 3, 3), w=(3, 3, 3, 3), B=(3,), constant=["x"], spelling="same_initializer", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="unused_input", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="input_as_output", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="external_data", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="overridden", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="function", values=["ordinary"]),
    model("int8", "int8", "int8", spelling="nested_functions", values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 2, 7, 6), symbolic="all", values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"y": 4}),
    model("int8", "int8", "int8", x=(2, 3, 7), values=["invalid"], broken_rule="one value a spatial axis", output_ranks={"y": 4}),
    model("int8", "int8", "int8", x=(2, 3, 0, 6), symbolic="all", values=["invalid"], broken_rule="the window fits the padded input", output_ranks={"y": 4}),
    model("int8", "int8", "int8", x_scale=[0.02, 0.02], runtime=["x_scale"], values=["invalid"], broken_rule="a scale and its zero point have one shape", output_ranks={"y": 4}),
    model("int8", "int8", "int8", auto_pad="no_such_value", values=["invalid"], broken_rule="auto_pad has one of four values", output_ranks={"y": 4}),
    model("int8", "int8", "int8", group=0, values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"y": 4}),
    model("int8", "int8", "int8", pads=[1, 0, 2, -1], values=["invalid"], broken_rule="a pad is not negative", output_ranks={"y": 4}),
), ids=str)
def test_qlinearconv_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("per_channel", x=tensor((2, 3, 7, 6), range=(0, 127)), x_scale=0.02, x_zero_point=64, w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=[0.003, 0.006, 0.012, 0.009], w_zero_point=tensor((4,), range=(-60, 127)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("uint8", "int8", "int8", values=["ordinary"]),
    model("int8", "uint8", "int8", values=["ordinary"]),
    model("int8", "int8", "uint8", values=["ordinary"]),
    model("int8", "uint8", "uint8", values=["ordinary"]),
    model("uint8", "int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", "int8", values=["ordinary"]),
    model("uint8", "uint8", "uint8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x_zero_point=63, runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", without=["B"], values=["ordinary"]),
    model("int8", "int8", "int8", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_per_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("per_channel_symmetric", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=[0.003, 0.006, 0.012, 0.009], w_zero_point=[0, 0, 0, 0], y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), pads=[1, 1, 1, 1], constant=["x_zero_point", "w", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("uint8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "uint8", values=["ordinary"]),
    model("uint8", "int8", "uint8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", w_zero_point=[0, 0, 0, 1], runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_per_channel_symmetric(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("saturation", x=tensor((2, 3, 7, 6), range=(0, 127)), x_scale=0.02, x_zero_point=64, w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", y_scale=0.00906, values=["ordinary"]),
    model("int8", "int8", "int8", y_scale=1e-12, values=["ordinary"]),
    model("uint8", "int8", "int8", y_scale=0.00906, values=["ordinary"]),
    model("uint8", "int8", "int8", y_scale=1e-12, values=["ordinary"]),
    model("int8", "uint8", "int8", y_scale=0.00906, values=["ordinary"]),
    model("int8", "uint8", "int8", y_scale=1e-12, values=["ordinary"]),
    model("int8", "int8", "uint8", y_scale=0.00906, values=["ordinary"]),
    model("int8", "int8", "uint8", y_scale=1e-12, values=["ordinary"]),
    model("int8", "uint8", "uint8", y_scale=0.00906, values=["ordinary"]),
    model("int8", "uint8", "uint8", y_scale=1e-12, values=["ordinary"]),
    model("uint8", "int8", "uint8", y_scale=0.00906, values=["ordinary"]),
    model("uint8", "int8", "uint8", y_scale=1e-12, values=["ordinary"]),
    model("uint8", "uint8", "int8", y_scale=0.00906, values=["ordinary"]),
    model("uint8", "uint8", "int8", y_scale=1e-12, values=["ordinary"]),
    model("uint8", "uint8", "uint8", y_scale=0.00906, values=["ordinary"]),
    model("uint8", "uint8", "uint8", y_scale=1e-12, values=["ordinary"]),
    model("int8", "int8", "int8", y_scale=0.00906, runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", y_scale=1e-12, runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_saturation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("zero_points_at_the_limits", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point="min", w=tensor((4, 3, 3, 2), range=(0, 127)), w_scale=0.003, w_zero_point=64, y_scale=0.15006, y_zero_point="max", B=tensor((4,), range=(-30000, 30000)), pads=[1, 0, 2, 1], constant=["w", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("uint8", "int8", "int8", values=["ordinary"]),
    model("uint8", "int8", "int8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("int8", "uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", "int8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("int8", "int8", "uint8", values=["ordinary"]),
    model("int8", "int8", "uint8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("int8", "uint8", "uint8", values=["ordinary"]),
    model("int8", "uint8", "uint8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("uint8", "int8", "uint8", values=["ordinary"]),
    model("uint8", "int8", "uint8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("uint8", "uint8", "int8", values=["ordinary"]),
    model("uint8", "uint8", "int8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("uint8", "uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", "uint8", x_zero_point="max", y_zero_point="min", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", y_zero_point="min", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x_zero_point="max", y_zero_point="min", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_zero_points_at_the_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("small_sums", x=tensor((2, 3, 7, 6), range=(8, 12)), x_scale=0.02, x_zero_point=10, w=tensor((4, 3, 3, 2), range=(3, 7)), w_scale=0.003, w_zero_point=5, y_scale=3.6e-05, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-9, 9)), constant=["w", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("uint8", "int8", "int8", values=["ordinary"]),
    model("int8", "uint8", "int8", values=["ordinary"]),
    model("int8", "int8", "uint8", values=["ordinary"]),
    model("int8", "uint8", "uint8", values=["ordinary"]),
    model("uint8", "int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", "int8", values=["ordinary"]),
    model("uint8", "uint8", "uint8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_small_sums(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("ties", x=tensor((2, 3, 7, 6), range=(8, 12)), x_scale=0.5, x_zero_point=10, w=tensor((4, 3, 3, 2), range=(3, 7)), w_scale=0.25, w_zero_point=5, y_scale=0.25, y_zero_point=tensor((), range=(20, 60)), constant=["w", "y_zero_point"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_ties(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("geometry", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("uint8", "uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="NOTSET", values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="VALID", values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("uint8", "uint8", "uint8", strides=[1, 1], values=["ordinary"]),
    model("uint8", "uint8", "uint8", strides=[2, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", strides=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", dilations=[1, 1], values=["ordinary"]),
    model("uint8", "uint8", "uint8", dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", "uint8", kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="NOTSET", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="NOTSET", strides=[2, 2], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="NOTSET", strides=[3, 2], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="VALID", strides=[1, 1], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="VALID", strides=[2, 2], dilations=[1, 1], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="VALID", strides=[3, 2], dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_UPPER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_UPPER", strides=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_LOWER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", "uint8", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", "uint8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("uint8", "uint8", "uint8", strides=[1, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"y": 4}),
    model("uint8", "uint8", "uint8", dilations=[1, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"y": 4}),
    model("uint8", "uint8", "uint8", kernel_shape=[3, 3], values=["invalid"], broken_rule="kernel_shape is that of W", output_ranks={"y": 4}),
), ids=str)
def test_qlinearconv_10_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("padding", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", pads=[0, 0, 0, 0], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 1, 1, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[4, 3, 3, 5], values=["ordinary"]),
    model("int8", "int8", "int8", strides=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[0, 0, 0, 0], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 1, 1, 1], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[0, 1, 0, 0], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[4, 3, 3, 5], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("groups", x=tensor((2, 4, 5, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), pads=[1, 0, 0, 1], constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", group=1, w=(3, 4, 2, 2), B=(3,), values=["ordinary"]),
    model("int8", "int8", "int8", group=2, w=(6, 2, 3, 2), B=(6,), values=["ordinary"]),
    model("int8", "int8", "int8", group=4, w=(4, 1, 3, 3), values=["ordinary"]),
    model("int8", "int8", "int8", group=4, w=(8, 1, 2, 2), B=(8,), values=["ordinary"]),
    model("int8", "int8", "int8", group=1, w=(3, 4, 2, 2), B=(3,), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", group=2, w=(6, 2, 3, 2), B=(6,), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", group=4, w=(4, 1, 3, 3), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", group=4, w=(8, 1, 2, 2), B=(8,), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("grouped_per_channel", x=tensor((2, 4, 5, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 2, 3, 2), range=(-128, 255)), w_scale=[0.003, 0.006, 0.012, 0.009], w_zero_point=[0, 0, 0, 0], y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), group=2, constant=["x_zero_point", "w", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_grouped_per_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("blocked", x=tensor((1, 16, 5, 9), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=0, y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((16,), range=(-30000, 30000)), constant=["x_zero_point", "w", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", w=(16, 16, 3, 3), pads=[1, 1, 1, 1], values=["ordinary"]),
    model("int8", "int8", "int8", w=(16, 1, 3, 3), group=16, pads=[1, 1, 1, 1], values=["ordinary"]),
    model("int8", "int8", "int8", w=(16, 16, 1, 1), values=["ordinary"]),
    model("uint8", "int8", "int8", w=(16, 16, 3, 3), pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "int8", "int8", w=(16, 1, 3, 3), group=16, pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "int8", "int8", w=(16, 16, 1, 1), values=["ordinary"]),
    model("int8", "int8", "uint8", w=(16, 16, 3, 3), pads=[1, 1, 1, 1], values=["ordinary"]),
    model("int8", "int8", "uint8", w=(16, 1, 3, 3), group=16, pads=[1, 1, 1, 1], values=["ordinary"]),
    model("int8", "int8", "uint8", w=(16, 16, 1, 1), values=["ordinary"]),
    model("uint8", "int8", "uint8", w=(16, 16, 3, 3), pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "int8", "uint8", w=(16, 1, 3, 3), group=16, pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "int8", "uint8", w=(16, 16, 1, 1), values=["ordinary"]),
    model("int8", "int8", "int8", w=(16, 16, 3, 3), pads=[1, 1, 1, 1], runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", w=(16, 1, 3, 3), group=16, pads=[1, 1, 1, 1], runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", w=(16, 16, 1, 1), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("other_ranks", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", x=(2, 3, 11), w=(4, 3, 4), strides=[2], dilations=[3], pads=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 3, 11), w=(4, 3, 4), auto_pad="SAME_LOWER", values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), strides=[2, 1, 2], dilations=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), strides=[2, 1, 2], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 3, 3, 4, 3), w=(4, 2, 2, 1, 2, 2), values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 3, 11), w=(4, 3, 4), strides=[2], dilations=[3], pads=[2, 1], runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 3, 11), w=(4, 3, 4), auto_pad="SAME_LOWER", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), strides=[2, 1, 2], dilations=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), strides=[2, 1, 2], auto_pad="SAME_UPPER", runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 3, 3, 4, 3), w=(4, 2, 2, 1, 2, 2), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("per_channel_other_ranks", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=[0.003, 0.006, 0.012, 0.009], w_zero_point=[0, 0, 0, 0], y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", x=(2, 3, 11), w=(4, 3, 4), values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 3, 11), w=(4, 3, 4), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_per_channel_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("sizes", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", x=(0, 3, 7, 6), values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 3, 3, 2), values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 19, 5, 7), w=(4, 19, 1, 1), values=["ordinary"]),
    model("int8", "int8", "int8", x=(0, 3, 7, 6), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(1, 3, 3, 2), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
    model("int8", "int8", "int8", x=(2, 19, 5, 7), w=(4, 19, 1, 1), runtime=["x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "B"], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("real_sizes", x=tensor((2, 3, 7, 6), range=(0, 127)), x_scale=0.02, x_zero_point=64, w=tensor((4, 3, 3, 2), range=(-63, 63)), w_scale=0.003, w_zero_point=0, y_scale=0.15006, y_zero_point=128, B=tensor((4,), range=(-30000, 30000)), constant=["w", "B"]).cases(
    model("uint8", "int8", "uint8", x=(9, 67, 11, 13), w=(72, 67, 3, 3), B=(72,), pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "int8", "uint8", x=(1, 3, 149, 151), w=(16, 3, 7, 7), B=(16,), pads=[3, 3, 3, 3], strides=[2, 2], values=["ordinary"]),
    model("uint8", "int8", "uint8", x=(1, 1031, 7, 9), w=(131, 1031, 1, 1), B=(131,), values=["ordinary"]),
    model("uint8", "int8", "uint8", x=(1, 144, 21, 23), w=(144, 1, 3, 3), B=(144,), pads=[1, 1, 1, 1], strides=[2, 2], group=144, values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("in_threes", x=tensor((2, 3, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 3, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", values=["ordinary"]),
    model("int8", "int8", "int8", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_UPPER", dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_UPPER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_LOWER", dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("grouped_in_threes", x=tensor((2, 4, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((6, 2, 3, 2), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((6,), range=(-30000, 30000)), group=2, constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_grouped_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", QLINEARCONV_10.scenario("depthwise_in_threes", x=tensor((2, 4, 7, 6), range=(-128, 255)), x_scale=0.02, x_zero_point=tensor((), range=(1, 40)), w=tensor((4, 1, 3, 3), range=(-128, 255)), w_scale=0.003, w_zero_point=tensor((), range=(1, 30)), y_scale=0.15006, y_zero_point=tensor((), range=(20, 60)), B=tensor((4,), range=(-30000, 30000)), group=4, constant=["x_zero_point", "w", "w_zero_point", "y_zero_point", "B"]).cases(
    model("int8", "int8", "int8", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("int8", "int8", "int8", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_qlinearconv_10_depthwise_in_threes(backend, case):
    backend.check(case)
