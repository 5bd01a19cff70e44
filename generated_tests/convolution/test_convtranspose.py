"""ConvTranspose: https://onnx.ai/onnx/operators/onnx__ConvTranspose.html

Generated from specs/convolution/ConvTranspose.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

CONVTRANSPOSE_1 = Operator(
    "ConvTranspose",
    1,
    family="convolution",
    opsets=(7, 10),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="transposed.conv_transpose_1",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "output_padding": "ints", "output_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario(X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 7, 8, 9), W=(7, 6, 7, 6), B=(6,), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), W=(5, 4, 5, 4), B=(4,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["W"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["B"], values=["ordinary", "exact_sums"]),
    model("float32", constant=["X", "W", "B"], values=["ordinary", "exact_sums"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_convtranspose_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("geometry", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", strides=[2, 1], values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float32", dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 2], dilations=[1, 2], pads=[2, 1, 0, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", strides=[1, 1], dilations=[1, 1], pads=[1, 1, 1, 1], kernel_shape=[3, 2], auto_pad="NOTSET", values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 3], pads=[4, 3, 3, 5], values=["ordinary", "exact_sums"]),
), ids=str)
def test_convtranspose_1_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("output_padding", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[3, 2], output_padding=[2, 1]).cases(
    model("float32", advisory=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], advisory=["ordinary"]),
    model("float32", pads=[1, 1, 1, 0], dilations=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="VALID", advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_output_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("output_padding_zeros", X=(2, 3, 4, 5), W=(3, 2, 3, 2), strides=[3, 2], pads=[1, 1, 0, 0]).cases(
    model("float32", output_padding=[2, 1], values=["ordinary"]),
    model("float32", output_padding=[0, 1], values=["ordinary"]),
    model("float32", output_padding=[0, 0], values=["ordinary"]),
), ids=str)
def test_convtranspose_1_output_padding_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("output_padding_within_dilation", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), dilations=[2, 3], output_padding=[1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_output_padding_within_dilation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("auto_pad", X=(2, 3, 4, 5), W=(3, 2, 3, 4), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("auto_pad_even", X=(2, 3, 4, 5), W=(3, 2, 3, 5), B=(2,)).cases(
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_convtranspose_1_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("auto_pad_conflicts", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), auto_pad="SAME_UPPER").cases(
    model("float32", strides=[2, 4], advisory=["ordinary"]),
    model("float32", strides=[2, 2], output_padding=[1, 1], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_auto_pad_conflicts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("output_shape", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", output_shape=[9, 10], values=["ordinary"]),
    model("float32", output_shape=[7, 6], values=["ordinary"]),
    model("float32", output_shape=[8, 7], advisory=["ordinary"]),
    model("float32", output_shape=[7, 8], pads=[0, 2, 1, 1], values=["ordinary"]),
    model("float32", output_shape=[9, 10], pads=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", output_shape=[8, 9], output_padding=[1, 1], advisory=["ordinary"]),
    model("float32", output_shape=[9, 8], output_padding=[1, 0], advisory=["ordinary"]),
    model("float32", output_shape=[9, 8], dilations=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_1_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("output_shape_auto_pad", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", output_shape=[8, 7], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 7], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 10], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", output_shape=[7, 8], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 10], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_output_shape_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("output_shape_larger", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2], output_shape=[10, 11]).cases(
    model("float32", advisory=["ordinary"]),
    model("float32", output_shape=[11, 10], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_output_shape_larger(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("grouped", X=(2, 4, 4, 5), W=(4, 3, 3, 2), B=(6,), group=2).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 2], dilations=[2, 1], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_convtranspose_1_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("depthwise", X=(2, 5, 3, 19), W=(5, 1, 4, 4), B=(5,), group=5, strides=[2, 2], pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_convtranspose_1_depthwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("depthwise_multiplier", X=(1, 3, 3, 4), W=(3, 2, 2, 2), B=(6,), group=3).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_convtranspose_1_depthwise_multiplier(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("pointwise", X=(2, 19, 3, 5), W=(19, 17, 1, 1), B=(17,), group=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_1_pointwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("blocked", X=(1, 16, 5, 7), W=(16, 16, 2, 2), B=(16,), strides=[2, 2], constant=["W", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["W", "B"], values=["ordinary"]),
), ids=str)
def test_convtranspose_1_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("long_sum", X=(1, 131, 3, 3), W=(131, 2, 3, 3), B=(2,)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_convtranspose_1_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("one_dimension", X=(2, 3, 7), W=(3, 2, 4), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[2, 1], output_padding=[2], advisory=["ordinary"]),
    model("float32", strides=[2], pads=[0, 3], dilations=[3], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", strides=[2], output_shape=[13], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("three_dimensions", X=(1, 3, 3, 2, 4), W=(3, 2, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], output_padding=[1, 0, 2], advisory=["ordinary"]),
    model("float32", strides=[1, 2, 2], dilations=[2, 1, 3], values=["ordinary"]),
    model("float32", strides=[1, 2, 2], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", strides=[2, 2, 2], output_shape=[5, 5, 6], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_1_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("grouped_other_ranks", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(4,), group=2).cases(
    model("float32", X=(2, 4, 5), W=(4, 2, 3), values=["ordinary"]),
    model("float32", X=(1, 4, 2, 3, 2), W=(4, 2, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_convtranspose_1_grouped_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("four_dimensions", X=(1, 3, 2, 2, 3, 2), W=(3, 2, 2, 1, 2, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_convtranspose_1_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_1.scenario("sizes", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", X=(0, 3, 4, 5), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), values=["ordinary"]),
), ids=str)
def test_convtranspose_1_sizes(backend, case):
    backend.check(case)


CONVTRANSPOSE_11 = Operator(
    "ConvTranspose",
    11,
    family="convolution",
    opsets=(11, 21),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="transposed.conv_transpose",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "output_padding": "ints", "output_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario(X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 7, 8, 9), W=(7, 6, 7, 6), B=(6,), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), W=(5, 4, 5, 4), B=(4,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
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
    model("float32", auto_pad="no_such_value", values=["invalid"], broken_rule="auto_pad is one of the values that the text lists", output_ranks={"Y": 4}),
    model("float32", group=-1, values=["invalid"], broken_rule="B has a value for each map", output_ranks={"Y": 4}),
    model("float32", X=(2, 2, 4, 5), symbolic="all", values=["invalid"], broken_rule="W has a filter a channel, and the groups divide them", output_ranks={"Y": 4}),
    model("float32", strides=[2, 0], pads=[1, 0, 2, 1], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 14], values=["invalid"], broken_rule="the pads leave some output", output_ranks={"Y": 4}),
), ids=str)
def test_convtranspose_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("geometry", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", strides=[2, 1], values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float32", dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 2], dilations=[1, 2], pads=[2, 1, 0, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", strides=[1, 1], dilations=[1, 1], pads=[1, 1, 1, 1], kernel_shape=[3, 2], auto_pad="NOTSET", values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 3], pads=[4, 3, 3, 5], values=["ordinary", "exact_sums"]),
    model("float32", dilations=[2, 0], kernel_shape=[3, 2], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
    model("float32", dilations=[2, 3], kernel_shape=[3, 3], values=["invalid"], broken_rule="kernel_shape is that of W", output_ranks={"Y": 4}),
    model("float32", strides=[1, 1], dilations=[1, 1], pads=[1, 1, 1, 1], kernel_shape=[3, 2], auto_pad="no_such_value", values=["invalid"], broken_rule="pads cannot be used with auto_pad", output_ranks={"Y": 4}),
), ids=str)
def test_convtranspose_11_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("output_padding", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[3, 2], output_padding=[2, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 0], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", output_padding=[2, 2], values=["invalid"], broken_rule="output_padding is less than the stride or the dilation", output_ranks={"Y": 4}),
), ids=str)
def test_convtranspose_11_output_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("output_padding_zeros", X=(2, 3, 4, 5), W=(3, 2, 3, 2), strides=[3, 2], pads=[1, 1, 0, 0]).cases(
    model("float32", output_padding=[2, 1], values=["ordinary"]),
    model("float32", output_padding=[0, 1], values=["ordinary"]),
    model("float32", output_padding=[0, 0], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_output_padding_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("output_padding_within_dilation", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), dilations=[2, 3], output_padding=[1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_convtranspose_11_output_padding_within_dilation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("auto_pad", X=(2, 3, 4, 5), W=(3, 2, 3, 4), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("auto_pad_even", X=(2, 3, 4, 5), W=(3, 2, 3, 5), B=(2,)).cases(
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("auto_pad_conflicts", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), auto_pad="SAME_UPPER").cases(
    model("float32", strides=[2, 4], advisory=["ordinary"]),
    model("float32", strides=[2, 2], output_padding=[1, 1], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_11_auto_pad_conflicts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("output_shape", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", output_shape=[9, 10], values=["ordinary"]),
    model("float32", output_shape=[7, 6], values=["ordinary"]),
    model("float32", output_shape=[8, 7], values=["ordinary"]),
    model("float32", output_shape=[7, 8], pads=[0, 2, 1, 1], values=["ordinary"]),
    model("float32", output_shape=[9, 10], pads=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", output_shape=[8, 9], output_padding=[1, 1], values=["ordinary"]),
    model("float32", output_shape=[9, 8], output_padding=[1, 0], values=["ordinary"]),
    model("float32", output_shape=[9, 8], dilations=[2, 3], values=["ordinary"]),
    model("float32", output_shape=[9, 0], values=["invalid"], broken_rule="the pads leave some output", output_ranks={"Y": 4}),
), ids=str)
def test_convtranspose_11_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("output_shape_auto_pad", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", output_shape=[8, 7], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 7], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 10], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", output_shape=[7, 8], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 10], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_output_shape_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("output_shape_larger", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2], output_shape=[10, 11]).cases(
    model("float32", values=["ordinary"]),
    model("float32", output_shape=[11, 10], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_11_output_shape_larger(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("grouped", X=(2, 4, 4, 5), W=(4, 3, 3, 2), B=(6,), group=2).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 2], dilations=[2, 1], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("depthwise", X=(2, 5, 3, 19), W=(5, 1, 4, 4), B=(5,), group=5, strides=[2, 2], pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_depthwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("depthwise_multiplier", X=(1, 3, 3, 4), W=(3, 2, 2, 2), B=(6,), group=3).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_depthwise_multiplier(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("pointwise", X=(2, 19, 3, 5), W=(19, 17, 1, 1), B=(17,), group=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_pointwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("blocked", X=(1, 16, 5, 7), W=(16, 16, 2, 2), B=(16,), strides=[2, 2], constant=["W", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["W", "B"], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("long_sum", X=(1, 131, 3, 3), W=(131, 2, 3, 3), B=(2,)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_convtranspose_11_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("one_dimension", X=(2, 3, 7), W=(3, 2, 4), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[2, 1], output_padding=[2], values=["ordinary"]),
    model("float32", strides=[2], pads=[0, 3], dilations=[3], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2], output_shape=[13], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("three_dimensions", X=(1, 3, 3, 2, 4), W=(3, 2, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], output_padding=[1, 0, 2], values=["ordinary"]),
    model("float32", strides=[1, 2, 2], dilations=[2, 1, 3], values=["ordinary"]),
    model("float32", strides=[1, 2, 2], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2, 2], output_shape=[5, 5, 6], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("grouped_other_ranks", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(4,), group=2).cases(
    model("float32", X=(2, 4, 5), W=(4, 2, 3), values=["ordinary"]),
    model("float32", X=(1, 4, 2, 3, 2), W=(4, 2, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_convtranspose_11_grouped_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("four_dimensions", X=(1, 3, 2, 2, 3, 2), W=(3, 2, 2, 1, 2, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("sizes", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", X=(0, 3, 4, 5), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), values=["ordinary"]),
), ids=str)
def test_convtranspose_11_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("real_sizes", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), constant=["W", "B"]).cases(
    model("float32", X=(9, 67, 11, 11), W=(67, 2, 4, 4), strides=[2, 2], pads=[1, 1, 1, 1], values=["exact_sums"]),
    model("float32", X=(1, 16, 65, 67), W=(16, 4, 2, 2), B=(4,), strides=[2, 2], values=["exact_sums"]),
    model("float32", X=(1, 259, 4, 5), W=(259, 131, 3, 3), B=(131,), strides=[2, 2], pads=[1, 1, 1, 1], output_padding=[1, 1], values=["exact_sums"]),
    model("float32", X=(1, 72, 1031), W=(72, 2, 8), strides=[4], pads=[2, 2], values=["exact_sums"]),
), ids=str)
def test_convtranspose_11_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("in_threes", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", dilations=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", dilations=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", output_padding=[1, 0], strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", output_padding=[1, 0], auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", output_padding=[1, 0], auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], advisory=["ordinary"]),
    model("float32", output_padding=[1, 0], auto_pad="SAME_UPPER", dilations=[2, 1], advisory=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", output_padding=[1, 0], pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("float32", output_padding=[1, 0], pads=[1, 0, 2, 1], dilations=[2, 1], advisory=["ordinary"]),
    model("float32", dilations=[2, 1], values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], dilations=[2, 1], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_convtranspose_11_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_11.scenario("grouped_in_threes", X=(2, 4, 4, 5), W=(4, 3, 3, 2), B=(6,), group=2, strides=[2, 3]).cases(
    model("float32", output_padding=[1, 0], pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_convtranspose_11_grouped_in_threes(backend, case):
    backend.check(case)


CONVTRANSPOSE_22 = Operator(
    "ConvTranspose",
    22,
    family="convolution",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T", "W": "T", "B": "T"},
    outputs={"Y": "T"},
    reference="transposed.conv_transpose",
    types=["T"],
    optional=["B"],
    attributes={"auto_pad": "string", "dilations": "ints", "group": "int", "kernel_shape": "ints", "output_padding": "ints", "output_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "group": 1},
)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario(X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", without=["B"], values=["ordinary", "exact_sums"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 7, 8, 9), W=(7, 6, 7, 6), B=(6,), symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 6, 7), W=(5, 4, 5, 4), B=(4,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 4, 5), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 4, 5), symbolic="batch", values=["ordinary"]),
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
def test_convtranspose_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("geometry", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,)).cases(
    model("float32", strides=[2, 1], values=["ordinary", "exact_sums", "sparse_nan"]),
    model("float32", dilations=[2, 3], kernel_shape=[3, 2], values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 2], dilations=[2, 3], values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 2], dilations=[1, 2], pads=[2, 1, 0, 2], values=["ordinary", "exact_sums"]),
    model("float32", pads=[0, 1, 0, 0], values=["ordinary", "exact_sums"]),
    model("float32", strides=[1, 1], dilations=[1, 1], pads=[1, 1, 1, 1], kernel_shape=[3, 2], auto_pad="NOTSET", values=["ordinary", "exact_sums"]),
    model("float32", strides=[3, 3], pads=[4, 3, 3, 5], values=["ordinary", "exact_sums"]),
), ids=str)
def test_convtranspose_22_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("output_padding", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[3, 2], output_padding=[2, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 0], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_output_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("output_padding_zeros", X=(2, 3, 4, 5), W=(3, 2, 3, 2), strides=[3, 2], pads=[1, 1, 0, 0]).cases(
    model("float32", output_padding=[2, 1], values=["ordinary"]),
    model("float32", output_padding=[0, 1], values=["ordinary"]),
    model("float32", output_padding=[0, 0], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_output_padding_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("output_padding_within_dilation", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), dilations=[2, 3], output_padding=[1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_convtranspose_22_output_padding_within_dilation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("auto_pad", X=(2, 3, 4, 5), W=(3, 2, 3, 4), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], dilations=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("auto_pad_even", X=(2, 3, 4, 5), W=(3, 2, 3, 5), B=(2,)).cases(
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("auto_pad_conflicts", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), auto_pad="SAME_UPPER").cases(
    model("float32", strides=[2, 4], advisory=["ordinary"]),
    model("float32", strides=[2, 2], output_padding=[1, 1], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_22_auto_pad_conflicts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("output_shape", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", output_shape=[9, 10], values=["ordinary"]),
    model("float32", output_shape=[7, 6], values=["ordinary"]),
    model("float32", output_shape=[8, 7], values=["ordinary"]),
    model("float32", output_shape=[7, 8], pads=[0, 2, 1, 1], values=["ordinary"]),
    model("float32", output_shape=[9, 10], pads=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", output_shape=[8, 9], output_padding=[1, 1], values=["ordinary"]),
    model("float32", output_shape=[9, 8], output_padding=[1, 0], values=["ordinary"]),
    model("float32", output_shape=[9, 8], dilations=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_output_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("output_shape_auto_pad", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", output_shape=[8, 7], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 7], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 10], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", output_shape=[7, 8], auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", output_shape=[8, 10], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_output_shape_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("output_shape_larger", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2], output_shape=[10, 11]).cases(
    model("float32", values=["ordinary"]),
    model("float32", output_shape=[11, 10], advisory=["ordinary"]),
), ids=str)
def test_convtranspose_22_output_shape_larger(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("grouped", X=(2, 4, 4, 5), W=(4, 3, 3, 2), B=(6,), group=2).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 2], dilations=[2, 1], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_grouped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("depthwise", X=(2, 5, 3, 19), W=(5, 1, 4, 4), B=(5,), group=5, strides=[2, 2], pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
    model("float32", without=["B"], values=["ordinary"]),
    model("float32", without=["B"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_depthwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("depthwise_multiplier", X=(1, 3, 3, 4), W=(3, 2, 2, 2), B=(6,), group=3).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_depthwise_multiplier(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("pointwise", X=(2, 19, 3, 5), W=(19, 17, 1, 1), B=(17,), group=1).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_pointwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("blocked", X=(1, 16, 5, 7), W=(16, 16, 2, 2), B=(16,), strides=[2, 2], constant=["W", "B"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["W", "B"], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("long_sum", X=(1, 131, 3, 3), W=(131, 2, 3, 3), B=(2,)).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_convtranspose_22_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("one_dimension", X=(2, 3, 7), W=(3, 2, 4), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[2, 1], output_padding=[2], values=["ordinary"]),
    model("float32", strides=[2], pads=[0, 3], dilations=[3], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2], output_shape=[13], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("three_dimensions", X=(1, 3, 3, 2, 4), W=(3, 2, 2, 3, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 1, 1], output_padding=[1, 0, 2], values=["ordinary"]),
    model("float32", strides=[1, 2, 2], dilations=[2, 1, 3], values=["ordinary"]),
    model("float32", strides=[1, 2, 2], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2, 2], output_shape=[5, 5, 6], values=["ordinary"]),
), ids=str)
def test_convtranspose_22_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("grouped_other_ranks", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(4,), group=2).cases(
    model("float32", X=(2, 4, 5), W=(4, 2, 3), values=["ordinary"]),
    model("float32", X=(1, 4, 2, 3, 2), W=(4, 2, 2, 1, 3), values=["ordinary"]),
), ids=str)
def test_convtranspose_22_grouped_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("four_dimensions", X=(1, 3, 2, 2, 3, 2), W=(3, 2, 2, 1, 2, 2), B=(2,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_convtranspose_22_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONVTRANSPOSE_22.scenario("sizes", X=(2, 3, 4, 5), W=(3, 2, 3, 2), B=(2,), strides=[2, 2]).cases(
    model("float32", X=(0, 3, 4, 5), values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), values=["ordinary"]),
), ids=str)
def test_convtranspose_22_sizes(backend, case):
    backend.check(case)
