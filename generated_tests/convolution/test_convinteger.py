"""ConvInteger: https://onnx.ai/onnx/operators/onnx__ConvInteger.html

Generated from specs/convolution/ConvInteger.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CONVINTEGER_10 = Operator(
    "ConvInteger",
    10,
    family="convolution",
    opsets=(10, 29),
    accuracy="exact",
    inputs={"x": "T1", "w": "T2", "x_zero_point": "T1", "w_zero_point": "T2"},
    outputs={"y": "int32"},
    reference="integer_convolution.conv_integer",
    types=["T1", "T2"],
    optional=["x_zero_point", "w_zero_point"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario(x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("int8", "int8", values=["ordinary", "extremes"], smoke=True),
    model("int8", "int8", runs=2, values=["ordinary", "extremes"]),
    model("int8", "int8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("uint8", "int8", values=["ordinary", "extremes"]),
    model("uint8", "int8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("int8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "uint8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("uint8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], values=["ordinary", "extremes"]),
    model("int8", "int8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["x_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["w_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["w_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", without=["w_zero_point", "x_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["w_zero_point", "x_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", symbolic="all", values=["ordinary"]),
    model("int8", "int8", runtime=["x_zero_point", "w_zero_point"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", x=(4, 5, 9, 8), w=(6, 5, 5, 4), runtime=["x_zero_point", "w_zero_point"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", x=(2, 3, 6, 5), runtime=["x_zero_point", "w_zero_point"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", symbolic="batch", values=["ordinary"]),
    model("int8", "int8", constant=["x"], runs=2, values=["ordinary"]),
    model("int8", "int8", constant=["x"], values=["ordinary"]),
    model("int8", "int8", constant=["w"], values=["ordinary"]),
    model("int8", "int8", runtime=["x_zero_point"], values=["ordinary"]),
    model("int8", "int8", runtime=["w_zero_point"], values=["ordinary"]),
    model("int8", "int8", constant=["x", "w"], values=["ordinary"]),
    model("int8", "int8", opset=11, values=["ordinary"]),
    model("int8", "int8", opset=12, values=["ordinary"]),
    model("int8", "int8", opset=13, values=["ordinary"]),
    model("int8", "int8", opset=14, values=["ordinary"]),
    model("int8", "int8", opset=15, values=["ordinary"]),
    model("int8", "int8", opset=16, values=["ordinary"]),
    model("int8", "int8", opset=17, values=["ordinary"]),
    model("int8", "int8", opset=18, values=["ordinary"]),
    model("int8", "int8", opset=19, values=["ordinary"]),
    model("int8", "int8", opset=20, values=["ordinary"]),
    model("int8", "int8", opset=21, values=["ordinary"]),
    model("int8", "int8", opset=22, values=["ordinary"]),
    model("int8", "int8", opset=23, values=["ordinary"]),
    model("int8", "int8", opset=24, values=["ordinary"]),
    model("int8", "int8", opset=25, values=["ordinary"]),
    model("int8", "int8", opset=26, values=["ordinary"]),
    model("int8", "int8", opset=27, values=["ordinary"]),
    model("int8", "int8", opset=28, values=["ordinary"]),
    model("int8", "int8", opset=29, values=["ordinary"]),
    model("int8", "int8", constant=["w"], spelling="constant_nodes", values=["ordinary"]),
    model("int8", "int8", constant=["w"], spelling="typed_fields", values=["ordinary"]),
    model("int8", "int8", spelling="exporter_names", values=["ordinary"]),
    model("int8", "int8", spelling="colliding_names", values=["ordinary"]),
    model("int8", "int8", spelling="annotated", values=["ordinary"]),
    model("int8", "int8", spelling="subgraph", values=["ordinary"]),
    model("int8", "int8", constant=["w"], spelling="listed", values=["ordinary"]),
    model("int8", "int8", x=(3, 3, 3, 3), w=(3, 3, 3, 3), spelling="same_input", values=["ordinary"]),
    model("int8", "int8", constant=["w"], spelling="same_initializer", values=["ordinary"]),
    model("int8", "int8", spelling="unused_input", values=["ordinary"]),
    model("int8", "int8", spelling="input_as_output", values=["ordinary"]),
    model("int8", "int8", constant=["w"], spelling="external_data", values=["ordinary"]),
    model("int8", "int8", spelling="overridden", values=["ordinary"]),
    model("int8", "int8", spelling="function", values=["ordinary"]),
    model("int8", "int8", spelling="nested_functions", values=["ordinary"]),
    model("int8", "int8", x=(2, 2, 7, 6), symbolic="all", values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"y": 4}),
    model("int8", "int8", x=(2, 3, 7), values=["invalid"], broken_rule="one value a spatial axis", output_ranks={"y": 4}),
    model("int8", "int8", x=(2, 3, 0, 6), symbolic="all", values=["invalid"], broken_rule="the window fits the padded input", output_ranks={"y": 4}),
    model("int8", "int8", x_zero_point=(2,), values=["invalid"], broken_rule="x has one zero point", output_ranks={"y": 4}),
    model("int8", "int8", w_zero_point=(2,), values=["invalid"], broken_rule="a parameter of w is a scalar, or has one value an output channel", output_ranks={"y": 4}),
    model("int8", "int8", auto_pad="no_such_value", values=["invalid"], broken_rule="auto_pad has one of four values", output_ranks={"y": 4}),
    model("int8", "int8", group=0, values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"y": 4}),
    model("int8", "int8", pads=[1, 0, 2, -1], values=["invalid"], broken_rule="a pad is not negative", output_ranks={"y": 4}),
), ids=str)
def test_convinteger_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("per_channel", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((4,), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("int8", "int8", values=["ordinary"]),
    model("int8", "int8", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("uint8", "int8", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("int8", "uint8", values=["ordinary"]),
    model("int8", "uint8", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("int8", "int8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_per_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("per_channel_square", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((3, 3, 3, 3), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((3,), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("int8", "int8", values=["ordinary"]),
    model("int8", "int8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_per_channel_square(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("per_channel_other_ranks", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((4,), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", x=(2, 3, 11), w=(4, 3, 4), values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), values=["ordinary"]),
    model("uint8", "uint8", x=(2, 3, 11), w=(4, 3, 4), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 5, 4, 6), w=(4, 2, 2, 3, 2), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_per_channel_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("per_channel_cube", x=tensor((1, 3, 2, 3, 4), range=(-128, 255)), w=tensor((3, 3, 1, 2, 2), range=(100, 200)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((3,), range=(0, 90)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_per_channel_cube(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("largest_products", x=tensor((1, 35, 3, 3), range=(120, 255)), w=tensor((3, 35, 2, 2), range=(120, 255))).cases(
    model("int8", "int8", values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_convinteger_10_largest_products(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("long_sum", x=tensor((1, 131, 4, 4), range=(100, 255)), w=tensor((3, 131, 3, 3), range=(100, 255)), x_zero_point="min", w_zero_point="min").cases(
    model("int8", "int8", values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
    model("int8", "int8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", x_zero_point="max", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", w_zero_point="max", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("geometry", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", auto_pad="NOTSET", values=["ordinary"]),
    model("uint8", "uint8", auto_pad="VALID", values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("uint8", "uint8", strides=[1, 1], values=["ordinary"]),
    model("uint8", "uint8", strides=[2, 2], values=["ordinary"]),
    model("uint8", "uint8", strides=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", dilations=[1, 1], values=["ordinary"]),
    model("uint8", "uint8", dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="NOTSET", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="NOTSET", strides=[2, 2], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="NOTSET", strides=[3, 2], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="VALID", strides=[1, 1], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="VALID", strides=[2, 2], dilations=[1, 1], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="VALID", strides=[3, 2], dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", strides=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("uint8", "uint8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", strides=[1, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"y": 4}),
    model("uint8", "uint8", dilations=[1, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"y": 4}),
    model("uint8", "uint8", kernel_shape=[3, 3], values=["invalid"], broken_rule="kernel_shape is that of W", output_ranks={"y": 4}),
), ids=str)
def test_convinteger_10_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("padding", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", pads=[0, 0, 0, 0], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("uint8", "uint8", pads=[4, 3, 3, 5], values=["ordinary"]),
    model("uint8", "uint8", strides=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[0, 0, 0, 0], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 1, 1, 1], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[0, 1, 0, 0], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[4, 3, 3, 5], strides=[2, 1], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("groups", x=tensor((2, 4, 5, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), pads=[1, 0, 0, 1], constant=["x_zero_point", "w_zero_point"]).cases(
    model("int8", "int8", group=1, w=(3, 4, 2, 2), values=["ordinary"]),
    model("int8", "int8", group=2, w=(6, 2, 3, 2), values=["ordinary"]),
    model("int8", "int8", group=4, w=(4, 1, 3, 3), values=["ordinary"]),
    model("int8", "int8", group=4, w=(8, 1, 2, 2), values=["ordinary"]),
    model("int8", "int8", group=2, w=(6, 2, 3, 2), w_zero_point=(6,), values=["ordinary"]),
    model("uint8", "int8", group=1, w=(3, 4, 2, 2), values=["ordinary"]),
    model("uint8", "int8", group=2, w=(6, 2, 3, 2), values=["ordinary"]),
    model("uint8", "int8", group=4, w=(4, 1, 3, 3), values=["ordinary"]),
    model("uint8", "int8", group=4, w=(8, 1, 2, 2), values=["ordinary"]),
    model("uint8", "int8", group=2, w=(6, 2, 3, 2), w_zero_point=(6,), values=["ordinary"]),
    model("int8", "uint8", group=1, w=(3, 4, 2, 2), values=["ordinary"]),
    model("int8", "uint8", group=2, w=(6, 2, 3, 2), values=["ordinary"]),
    model("int8", "uint8", group=4, w=(4, 1, 3, 3), values=["ordinary"]),
    model("int8", "uint8", group=4, w=(8, 1, 2, 2), values=["ordinary"]),
    model("int8", "uint8", group=2, w=(6, 2, 3, 2), w_zero_point=(6,), values=["ordinary"]),
    model("uint8", "uint8", group=1, w=(3, 4, 2, 2), values=["ordinary"]),
    model("uint8", "uint8", group=2, w=(6, 2, 3, 2), values=["ordinary"]),
    model("uint8", "uint8", group=4, w=(4, 1, 3, 3), values=["ordinary"]),
    model("uint8", "uint8", group=4, w=(8, 1, 2, 2), values=["ordinary"]),
    model("uint8", "uint8", group=2, w=(6, 2, 3, 2), w_zero_point=(6,), values=["ordinary"]),
    model("int8", "int8", group=1, w=(3, 4, 2, 2), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", group=2, w=(6, 2, 3, 2), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", group=4, w=(4, 1, 3, 3), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", group=4, w=(8, 1, 2, 2), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("int8", "int8", group=2, w=(6, 2, 3, 2), w_zero_point=(6,), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_groups(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("other_ranks", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", x=(2, 3, 11), w=(4, 3, 4), strides=[2], dilations=[3], pads=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", x=(2, 3, 11), w=(4, 3, 4), auto_pad="SAME_LOWER", values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 5, 4, 6), w=(3, 2, 2, 3, 2), strides=[2, 1, 2], dilations=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 5, 4, 6), w=(3, 2, 2, 3, 2), strides=[2, 1, 2], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 3, 3, 4, 3), w=(2, 2, 2, 1, 2, 2), values=["ordinary"]),
    model("uint8", "uint8", x=(2, 3, 11), w=(4, 3, 4), strides=[2], dilations=[3], pads=[2, 1], runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(2, 3, 11), w=(4, 3, 4), auto_pad="SAME_LOWER", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 5, 4, 6), w=(3, 2, 2, 3, 2), strides=[2, 1, 2], dilations=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 5, 4, 6), w=(3, 2, 2, 3, 2), strides=[2, 1, 2], auto_pad="SAME_UPPER", runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 2, 3, 3, 4, 3), w=(2, 2, 2, 1, 2, 2), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("sizes", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", x=(0, 3, 7, 6), values=["ordinary"]),
    model("uint8", "uint8", x=(1, 3, 3, 2), values=["ordinary"]),
    model("uint8", "uint8", x=(2, 19, 5, 7), w=(17, 19, 1, 1), values=["ordinary"]),
    model("uint8", "uint8", x=(0, 3, 7, 6), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 3, 3, 2), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
    model("uint8", "uint8", x=(2, 19, 5, 7), w=(17, 19, 1, 1), runtime=["x_zero_point", "w_zero_point"], values=["ordinary"]),
), ids=str)
def test_convinteger_10_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("real_sizes", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["w", "x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", x=(9, 67, 11, 13), w=(72, 67, 3, 3), pads=[1, 1, 1, 1], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 3, 149, 151), w=(16, 3, 7, 7), pads=[3, 3, 3, 3], strides=[2, 2], values=["ordinary"]),
    model("uint8", "uint8", x=(1, 1031, 7, 9), w=(131, 1031, 1, 1), values=["ordinary"]),
    model("uint8", "uint8", x=(1, 144, 21, 23), w=(144, 1, 3, 3), pads=[1, 1, 1, 1], strides=[2, 2], group=144, values=["ordinary"]),
), ids=str)
def test_convinteger_10_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("in_threes", x=tensor((2, 3, 7, 6), range=(-128, 255)), w=tensor((4, 3, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_UPPER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_convinteger_10_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("grouped_in_threes", x=tensor((2, 4, 7, 6), range=(-128, 255)), w=tensor((6, 2, 3, 2), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), group=2, constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_convinteger_10_grouped_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVINTEGER_10.scenario("depthwise_in_threes", x=tensor((2, 4, 7, 6), range=(-128, 255)), w=tensor((4, 1, 3, 3), range=(-128, 255)), x_zero_point=tensor((), range=(-128, 255)), w_zero_point=tensor((), range=(-128, 255)), group=4, constant=["x_zero_point", "w_zero_point"]).cases(
    model("uint8", "uint8", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("uint8", "uint8", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_convinteger_10_depthwise_in_threes(backend, case):
    backend.check(case)
