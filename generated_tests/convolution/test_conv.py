"""Conv: https://onnx.ai/onnx/operators/onnx__Conv.html

Generated from specs/convolution/Conv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CONV_1 = Operator(
    "Conv",
    1,
    family="convolution",
    opsets=(7, 10),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="nn.conv_1",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONV_1.scenario(X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), W=(6, 5, 5, 4), B=(6,), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 6, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(7, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(5, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["W"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["X", "W", "B"], values=["ordinary", "exact_sums"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_conv_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("geometry", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="NOTSET", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", strides=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 4], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[2, 2], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[3, 4], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[1, 1], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[2, 2], dilations=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[3, 4], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], advisory=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 4], advisory=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], advisory=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 4], advisory=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("padding", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[0, 0, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[4, 3, 3, 5], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 0, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 2, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[4, 3, 3, 5], strides=[2, 1], values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("grouped", X=(1, 4, 7, 6), W=(6, 2, 3, 2), B=(6,), group=2).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float64", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float64", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float64", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float16", values=["ordinary", "exact_sums"]),
    model("float16", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float16", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float16", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("depthwise", X=(2, 5, 9, 19), W=(5, 1, 3, 3), B=(5,), group=5).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[1, 1, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 1, 0], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 1, 0], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_depthwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("depthwise_multiplier", X=(1, 3, 5, 5), W=(6, 1, 2, 2), B=(6,), group=3).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_conv_1_depthwise_multiplier(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("pointwise", X=(2, 19, 5, 7), W=(17, 19, 1, 1), B=(17,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 0, 1], values=["ordinary", "exact_sums"]),
    model("float32", group=1, values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], pads=[1, 0, 0, 1], group=1, values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_pointwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("blocked", X=(1, 16, 9, 11), W=(32, 16, 3, 3), B=(32,), constant=["W", "B"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 2], dilations=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", runtime=["W", "B"], values=["ordinary"]),
), ids=str)
def test_conv_1_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("long_sum", X=(1, 131, 4, 4), W=(3, 131, 3, 3), B=(3,)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_conv_1_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("long_sum_strided", X=(1, 131, 5, 5), W=(3, 131, 3, 3), B=(3,), strides=[2, 2]).cases(
    model("float16", values=["exact_sums"]),
), ids=str)
def test_conv_1_long_sum_strided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("three_by_three", X=tensor((1, 3, 9, 10), range=(2, 3), multiple_of=1.0), W=tensor((2, 3, 3, 3), range=(1, 2), multiple_of=1.0), B=tensor((2,), multiple_of=1.0)).cases(
    model("float16", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_three_by_three(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("one_dimension", X=(2, 4, 11), W=(6, 2, 4), B=(6,), group=2).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", pads=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2], dilations=[3], advisory=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2], dilations=[3], advisory=["ordinary", "exact_sums"]),
    model("float32", pads=[2, 1], strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("three_dimensions", X=(1, 2, 5, 4, 6), W=(3, 2, 2, 3, 2), B=(3,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 0, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 1, 2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 1, 2], dilations=[2, 1, 3], advisory=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 0, 1, 1], strides=[2, 1, 2], dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_1_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), W=(2, 2, 2, 1, 2, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_conv_1_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_1.scenario("sizes", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_conv_1_sizes(backend, case):
    backend.check(case)


CONV_11 = Operator(
    "Conv",
    11,
    family="convolution",
    opsets=(11, 21),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="nn.conv",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONV_11.scenario(X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), W=(6, 5, 5, 4), B=(6,), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 6, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(7, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(5, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["W"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["X", "W", "B"], values=["ordinary", "exact_sums"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["W", "B"], values=["ordinary"]),
    model("float32", constant=["W", "B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["W", "B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["W", "B"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["W", "B"], spelling="listed", values=["ordinary"]),
    model("float32", X=(3, 3, 3, 3), W=(3, 3, 3, 3), B=(3,), spelling="same_input", values=["ordinary"]),
    model("float32", X=(3, 3, 3, 3), W=(3, 3, 3, 3), B=(3,), constant=["X", "W", "B"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["W", "B"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", auto_pad="no_such_value", values=["invalid"], broken_rule="auto_pad has one of four values", output_ranks={"Y": 4}),
    model("float32", group=2, values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"Y": 4}),
    model("float32", group=0, values=["invalid"], broken_rule="the groups divide channels and maps", output_ranks={"Y": 4}),
    model("float32", X=(2, 3, 7), values=["invalid"], broken_rule="one value a spatial axis", output_ranks={"Y": 4}),
    model("float32", X=(2, 3, 0, 6), symbolic="all", values=["invalid"], broken_rule="the window fits the padded input", output_ranks={"Y": 4}),
    model("float32", W=(3, 3, 3, 2), symbolic="all", values=["invalid"], broken_rule="B has a value for each map", output_ranks={"Y": 4}),
    model("float32", pads=[1, 0, 2, -1], values=["invalid"], broken_rule="a pad is not negative", output_ranks={"Y": 4}),
    model("float32", strides=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
    model("float32", dilations=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
), ids=str)
def test_conv_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("geometry", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="NOTSET", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", strides=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 4], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[2, 2], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[3, 4], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[1, 1], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[2, 2], dilations=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[3, 4], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 4], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 4], values=["ordinary", "exact_sums"]),
    model("float32", kernel_shape=[3, 3], values=["invalid"], broken_rule="kernel_shape is that of W", output_ranks={"Y": 4}),
), ids=str)
def test_conv_11_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("padding", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[0, 0, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[4, 3, 3, 5], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 0, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 2, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[4, 3, 3, 5], strides=[2, 1], values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("grouped", X=(1, 4, 7, 6), W=(6, 2, 3, 2), B=(6,), group=2).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float64", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float64", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float64", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float16", values=["ordinary", "exact_sums"]),
    model("float16", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float16", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float16", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("depthwise", X=(2, 5, 9, 19), W=(5, 1, 3, 3), B=(5,), group=5).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[1, 1, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 1, 0], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 1, 0], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_depthwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("depthwise_multiplier", X=(1, 3, 5, 5), W=(6, 1, 2, 2), B=(6,), group=3).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_conv_11_depthwise_multiplier(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("pointwise", X=(2, 19, 5, 7), W=(17, 19, 1, 1), B=(17,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 0, 1], values=["ordinary", "exact_sums"]),
    model("float32", group=1, values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], pads=[1, 0, 0, 1], group=1, values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_pointwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("blocked", X=(1, 16, 9, 11), W=(32, 16, 3, 3), B=(32,), constant=["W", "B"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 2], dilations=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", runtime=["W", "B"], values=["ordinary"]),
), ids=str)
def test_conv_11_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("long_sum", X=(1, 131, 4, 4), W=(3, 131, 3, 3), B=(3,)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_conv_11_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("long_sum_strided", X=(1, 131, 5, 5), W=(3, 131, 3, 3), B=(3,), strides=[2, 2]).cases(
    model("float16", values=["exact_sums"]),
), ids=str)
def test_conv_11_long_sum_strided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("three_by_three", X=tensor((1, 3, 9, 10), range=(2, 3), multiple_of=1.0), W=tensor((2, 3, 3, 3), range=(1, 2), multiple_of=1.0), B=tensor((2,), multiple_of=1.0)).cases(
    model("float16", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_three_by_three(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("one_dimension", X=(2, 4, 11), W=(6, 2, 4), B=(6,), group=2).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", pads=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", pads=[2, 1], strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("three_dimensions", X=(1, 2, 5, 4, 6), W=(3, 2, 2, 3, 2), B=(3,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 0, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 1, 2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 1, 2], dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 0, 1, 1], strides=[2, 1, 2], dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_11_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), W=(2, 2, 2, 1, 2, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_conv_11_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("sizes", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_conv_11_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("real_sizes", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,), constant=["W", "B"]).cases(
    model("float32", X=(9, 67, 11, 13), W=(131, 67, 3, 3), B=(131,), pads=[1, 1, 1, 1], values=["exact_sums"]),
    model("float32", X=(1, 128, 28, 30), W=(128, 128, 3, 3), B=(128,), pads=[1, 1, 1, 1], values=["exact_sums"]),
    model("float32", X=(2, 64, 29, 31), W=(96, 64, 3, 3), B=(96,), pads=[1, 1, 1, 1], strides=[2, 2], values=["exact_sums"]),
    model("float32", X=(1, 3, 224, 227), W=(64, 3, 7, 7), B=(64,), pads=[3, 3, 3, 3], strides=[2, 2], values=["exact_sums"]),
    model("float32", X=(1, 32, 19, 21), W=(48, 32, 5, 5), B=(48,), pads=[2, 2, 2, 2], values=["exact_sums"]),
    model("float32", X=(2, 1031, 7, 7), W=(259, 1031, 1, 1), B=(259,), values=["exact_sums"]),
    model("float32", X=(1, 256, 17, 19), W=(1040, 256, 1, 1), B=(1040,), strides=[2, 2], values=["exact_sums"]),
    model("float32", X=(9, 144, 14, 15), W=(144, 1, 3, 3), B=(144,), pads=[1, 1, 1, 1], group=144, values=["exact_sums"]),
    model("float32", X=(1, 67, 35, 67), W=(67, 1, 3, 3), B=(67,), pads=[1, 1, 1, 1], strides=[2, 2], group=67, values=["exact_sums"]),
    model("float32", X=(1, 96, 14, 15), W=(96, 1, 7, 7), B=(96,), pads=[3, 3, 3, 3], group=96, values=["exact_sums"]),
    model("float32", X=(2, 256, 14, 15), W=(256, 8, 3, 3), B=(256,), pads=[1, 1, 1, 1], group=32, values=["exact_sums"]),
    model("float32", X=(1, 72, 17, 19), W=(80, 72, 3, 3), B=(80,), pads=[2, 2, 2, 2], dilations=[2, 2], values=["exact_sums"]),
    model("float32", X=(1, 80, 1031), W=(131, 80, 3), B=(131,), pads=[1, 1], values=["exact_sums"]),
    model("float32", X=(1, 32, 9, 15, 17), W=(67, 32, 3, 3, 3), B=(67,), pads=[1, 1, 1, 1, 1, 1], values=["exact_sums"]),
), ids=str)
def test_conv_11_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("real_sizes_fed", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", X=(9, 67, 11, 13), W=(72, 67, 3, 3), B=(72,), pads=[1, 1, 1, 1], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", X=(2, 520, 9, 11), W=(131, 520, 1, 1), B=(131,), values=["ordinary", "exact_sums"]),
    model("float16", X=(9, 67, 11, 13), W=(72, 67, 3, 3), B=(72,), pads=[1, 1, 1, 1], strides=[2, 2], values=["exact_sums"]),
    model("float16", X=(2, 520, 9, 11), W=(131, 520, 1, 1), B=(131,), values=["exact_sums"]),
), ids=str)
def test_conv_11_real_sizes_fed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("in_threes", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], without=["B"], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], without=["B"], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", dilations=[2, 1], without=["B"], values=["ordinary"]),
    model("float32", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", dilations=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", without=["B"], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], without=["B"], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], dilations=[2, 1], without=["B"], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], without=["B"], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
    model("float32", dilations=[2, 1], values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_conv_11_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("grouped_in_threes", X=(2, 4, 7, 6), W=(6, 2, 3, 2), B=(6,), group=2).cases(
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_conv_11_grouped_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_11.scenario("depthwise_in_threes", X=(2, 4, 7, 6), W=(4, 1, 3, 3), B=(4,), group=4).cases(
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_conv_11_depthwise_in_threes(backend, case):
    backend.check(case)


CONV_22 = Operator(
    "Conv",
    22,
    family="convolution",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="nn.conv",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONV_22.scenario(X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", strides=[2, 3], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", dilations=[2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), W=(6, 5, 5, 4), B=(6,), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 6, 5), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(7, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(5, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["W"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["X", "W", "B"], values=["ordinary", "exact_sums"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_conv_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("geometry", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="NOTSET", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", strides=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 4], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[2, 2], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="NOTSET", strides=[3, 4], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[1, 1], dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[2, 2], dilations=[1, 1], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="VALID", strides=[3, 4], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 4], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[1, 1], dilations=[1, 1], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 4], values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("padding", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[0, 0, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary", "exact_sums"]),
    model("float32", pads=[4, 3, 3, 5], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 0, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 0, 2, 0], strides=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[4, 3, 3, 5], strides=[2, 1], values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("grouped", X=(1, 4, 7, 6), W=(6, 2, 3, 2), B=(6,), group=2).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float64", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float64", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float64", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float16", values=["ordinary", "exact_sums"]),
    model("float16", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("float16", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float16", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("bfloat16", values=["ordinary", "exact_sums"]),
    model("bfloat16", dilations=[2, 1], values=["ordinary", "exact_sums"]),
    model("bfloat16", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("bfloat16", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1], auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("depthwise", X=(2, 5, 9, 19), W=(5, 1, 3, 3), B=(5,), group=5).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", pads=[1, 1, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 1, 0], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 1, 1, 1], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 1, 0], strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_depthwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("depthwise_multiplier", X=(1, 3, 5, 5), W=(6, 1, 2, 2), B=(6,), group=3).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
), ids=str)
def test_conv_22_depthwise_multiplier(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("pointwise", X=(2, 19, 5, 7), W=(17, 19, 1, 1), B=(17,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 0, 1], values=["ordinary", "exact_sums"]),
    model("float32", group=1, values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], pads=[1, 0, 0, 1], group=1, values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_pointwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("blocked", X=(1, 16, 9, 11), W=(32, 16, 3, 3), B=(32,), constant=["W", "B"]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 2], dilations=[2, 2], values=["ordinary", "exact_sums"]),
    model("float32", runtime=["W", "B"], values=["ordinary"]),
), ids=str)
def test_conv_22_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("long_sum", X=(1, 131, 4, 4), W=(3, 131, 3, 3), B=(3,)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float64", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
), ids=str)
def test_conv_22_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("long_sum_strided", X=(1, 131, 5, 5), W=(3, 131, 3, 3), B=(3,), strides=[2, 2]).cases(
    model("float16", values=["exact_sums"]),
    model("bfloat16", values=["exact_sums"]),
), ids=str)
def test_conv_22_long_sum_strided(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("three_by_three", X=tensor((1, 3, 9, 10), range=(2, 3), multiple_of=1.0), W=tensor((2, 3, 3, 3), range=(1, 2), multiple_of=1.0), B=tensor((2,), multiple_of=1.0)).cases(
    model("float16", values=["ordinary", "exact_sums"]),
    model("bfloat16", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_three_by_three(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("one_dimension", X=(2, 4, 11), W=(6, 2, 4), B=(6,), group=2).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", pads=[2, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", pads=[2, 1], strides=[2], dilations=[3], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("three_dimensions", X=(1, 2, 5, 4, 6), W=(3, 2, 2, 3, 2), B=(3,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 0, 1, 1], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 1, 2], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 1, 2], dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", pads=[1, 0, 2, 0, 1, 1], strides=[2, 1, 2], dilations=[2, 1, 3], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_conv_22_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), W=(2, 2, 2, 1, 2, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_conv_22_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONV_22.scenario("sizes", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,)).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_conv_22_sizes(backend, case):
    backend.check(case)


CONV_11 = Operator(
    "Conv",
    11,
    family="convolution",
    opsets=(11, 21),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="nn.conv",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONV_11.scenario("padded_twice", X=(2, 3, 7, 6), W=(4, 3, 3, 2), B=(4,), auto_pad="SAME_UPPER", pads=[1, 0, 2, 1]).cases(
    model("float32", values=["invalid"], broken_rule="pads cannot be used with auto_pad", output_ranks={"Y": 4}),
), ids=str)
def test_conv_11_padded_twice(backend, case):
    backend.check(case)
