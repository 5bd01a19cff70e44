"""LpPool: https://onnx.ai/onnx/operators/onnx__LpPool.html

Generated from specs/pooling/LpPool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

LPPOOL_2 = Operator(
    "LpPool",
    2,
    family="pooling",
    opsets=(7, 10),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.lp_pool_2",
    types=["T"],
    attributes={"auto_pad": "string", "kernel_shape": "ints", "p": "int", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "p": 2},
)


@pytest.mark.parametrize("case", LPPOOL_2.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_lppool_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_2.scenario("orders", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", p=1, values=["ordinary"]),
    model("float32", p=2, values=["ordinary"]),
    model("float32", p=4, values=["ordinary"]),
    model("float32", p=7, values=["ordinary"]),
), ids=str)
def test_lppool_2_orders(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_2.scenario("zeros", X=[[[[0, 0, -3], [0, 0, 4]]]], kernel_shape=[2, 2], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lppool_2_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_2.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[4, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_lppool_2_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_2.scenario("auto_pad", X=(2, 2, 8, 6), kernel_shape=[3, 4]).cases(
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_lppool_2_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_2.scenario("other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], strides=[3], pads=[3, 1], p=3, values=["ordinary"]),
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], p=1, values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2], values=["ordinary"]),
), ids=str)
def test_lppool_2_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_2.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 16, 4, 37), kernel_shape=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_2_sizes(backend, case):
    backend.check(case)


LPPOOL_11 = Operator(
    "LpPool",
    11,
    family="pooling",
    opsets=(11, 17),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.lp_pool",
    types=["T"],
    attributes={"auto_pad": "string", "kernel_shape": "ints", "p": "int", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "p": 2},
)


@pytest.mark.parametrize("case", LPPOOL_11.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
), ids=str)
def test_lppool_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_11.scenario("orders", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", p=1, values=["ordinary"]),
    model("float32", p=2, values=["ordinary"]),
    model("float32", p=4, values=["ordinary"]),
    model("float32", p=7, values=["ordinary"]),
), ids=str)
def test_lppool_11_orders(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_11.scenario("zeros", X=[[[[0, 0, -3], [0, 0, 4]]]], kernel_shape=[2, 2], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lppool_11_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_11.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[4, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_lppool_11_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_11.scenario("auto_pad", X=(2, 2, 8, 6), kernel_shape=[3, 4]).cases(
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_11_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_11.scenario("other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], strides=[3], pads=[3, 1], p=3, values=["ordinary"]),
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], p=1, values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2], values=["ordinary"]),
), ids=str)
def test_lppool_11_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_11.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 16, 4, 37), kernel_shape=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_11_sizes(backend, case):
    backend.check(case)


LPPOOL_18 = Operator(
    "LpPool",
    18,
    family="pooling",
    opsets=(18, 21),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.lp_pool",
    types=["T"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "dilations": "ints", "kernel_shape": "ints", "p": "int", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "p": 2},
)


@pytest.mark.parametrize("case", LPPOOL_18.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "sparse_nan"]),
    model("float32", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", auto_pad="no_such_value", values=["invalid"], broken_rule="auto_pad has one of four values", output_ranks={"Y": 4}),
    model("float32", kernel_shape=[3, 7], values=["invalid"], broken_rule="the window fits the padded input", output_ranks={"Y": 4}),
    model("float32", kernel_shape=[3], values=["invalid"], broken_rule="one value a spatial axis", output_ranks={"Y": 4}),
    model("float32", p=0, values=["invalid"], broken_rule="an Lp norm has a p of at least 1", output_ranks={"Y": 4}),
    model("float32", p=3, strides=[2, 0], pads=[1, 0, 2, 1], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
    model("float32", p=3, strides=[2, 3], pads=[1, 0, 2, -1], values=["invalid"], broken_rule="a pad is not negative", output_ranks={"Y": 4}),
), ids=str)
def test_lppool_18(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("orders", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", p=1, values=["ordinary"]),
    model("float32", p=2, values=["ordinary"]),
    model("float32", p=4, values=["ordinary"]),
    model("float32", p=7, values=["ordinary"]),
), ids=str)
def test_lppool_18_orders(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("zeros", X=[[[[0, 0, -3], [0, 0, 4]]]], kernel_shape=[2, 2], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lppool_18_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[4, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_lppool_18_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("auto_pad", X=(2, 2, 8, 6), kernel_shape=[3, 4]).cases(
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_18_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("ceil", X=(2, 3, 7, 6), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
), ids=str)
def test_lppool_18_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("ceil_late_window", X=(2, 3, 7, 6), ceil_mode=1, kernel_shape=[2, 2], strides=[2, 2], pads=[1, 0, 1, 1]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_lppool_18_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("ceil_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
), ids=str)
def test_lppool_18_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("dilated", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1], pads=[2, 1, 1, 0], values=["ordinary"]),
    model("float32", dilations=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
), ids=str)
def test_lppool_18_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("dilated_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_lppool_18_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("dilated_ceil", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lppool_18_dilated_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], strides=[3], pads=[3, 1], p=3, values=["ordinary"]),
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], p=1, values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2], values=["ordinary"]),
), ids=str)
def test_lppool_18_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("dilated_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[1, 2, 2], pads=[1, 0, 1, 0, 2, 1], values=["ordinary"]),
), ids=str)
def test_lppool_18_dilated_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 16, 4, 37), kernel_shape=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_18_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("in_threes", X=(1, 2, 8, 7), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
    model("float32", p=3, strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", p=3, pads=[1, 0, 2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", p=3, auto_pad="SAME_LOWER", dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", dilations=[2, 1], values=["ordinary"]),
    model("float32", p=3, auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", p=3, pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("float32", dilations=[2, 1], values=["ordinary"]),
    model("float32", p=3, values=["ordinary"]),
    model("float32", p=3, pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", p=3, strides=[2, 3], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_lppool_18_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_18.scenario("real_sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(9, 67, 11, 11), kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 32, 1030), kernel_shape=[2, 2], strides=[2, 2], values=["ordinary"]),
    model("float32", X=(2, 1031, 7, 7), kernel_shape=[7, 7], values=["ordinary"]),
), ids=str)
def test_lppool_18_real_sizes(backend, case):
    backend.check(case)


LPPOOL_22 = Operator(
    "LpPool",
    22,
    family="pooling",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.lp_pool",
    types=["T"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "dilations": "ints", "kernel_shape": "ints", "p": "int", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "p": 2},
)


@pytest.mark.parametrize("case", LPPOOL_22.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float64", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float16", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", p=3, strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_lppool_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("orders", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", p=1, values=["ordinary"]),
    model("float32", p=2, values=["ordinary"]),
    model("float32", p=4, values=["ordinary"]),
    model("float32", p=7, values=["ordinary"]),
), ids=str)
def test_lppool_22_orders(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("zeros", X=[[[[0, 0, -3], [0, 0, 4]]]], kernel_shape=[2, 2], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lppool_22_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[4, 0, 1, 2], values=["ordinary"]),
), ids=str)
def test_lppool_22_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("auto_pad", X=(2, 2, 8, 6), kernel_shape=[3, 4]).cases(
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_22_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("ceil", X=(2, 3, 7, 6), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
), ids=str)
def test_lppool_22_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("ceil_late_window", X=(2, 3, 7, 6), ceil_mode=1, kernel_shape=[2, 2], strides=[2, 2], pads=[1, 0, 1, 1]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_lppool_22_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("ceil_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
), ids=str)
def test_lppool_22_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("dilated", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1], pads=[2, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_lppool_22_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("dilated_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_lppool_22_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("dilated_ceil", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_lppool_22_dilated_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], strides=[3], pads=[3, 1], p=3, values=["ordinary"]),
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], p=1, values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2], values=["ordinary"]),
), ids=str)
def test_lppool_22_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("dilated_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[1, 2, 2], pads=[1, 0, 1, 0, 2, 1], values=["ordinary"]),
), ids=str)
def test_lppool_22_dilated_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LPPOOL_22.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 16, 4, 37), kernel_shape=[3, 3], values=["ordinary"]),
), ids=str)
def test_lppool_22_sizes(backend, case):
    backend.check(case)
