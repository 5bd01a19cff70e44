"""AveragePool: https://onnx.ai/onnx/operators/onnx__AveragePool.html

Generated from specs/pooling/AveragePool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

AVERAGEPOOL_7 = Operator(
    "AveragePool",
    7,
    family="pooling",
    opsets=(7, 9),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.average_pool_7",
    types=["T"],
    attributes={"auto_pad": "string", "count_include_pad": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "count_include_pad": 0},
)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
), ids=str)
def test_averagepool_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", pads=[0, 1, 0, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=0, strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=1, strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], count_include_pad=1, strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], count_include_pad=1, strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_7_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("wide_padding", X=(2, 3, 7, 6), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", count_include_pad=0, advisory=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_7_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_7_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("auto_pad_unit_stride", X=(2, 3, 7, 6), kernel_shape=[2, 4]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_7_auto_pad_unit_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("auto_pad_even", X=(1, 2, 8, 6), kernel_shape=[3, 4], strides=[2, 3]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_7_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("auto_pad_long_stride", X=(2, 3, 7, 6), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_averagepool_7_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("one_dimension", X=(2, 3, 12), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[3], pads=[1, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_7_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("three_dimensions", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_averagepool_7_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_7_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("blocked", X=(1, 16, 5, 37), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_7_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("long_window", X=(1, 2, 18, 35), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_averagepool_7_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_7.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_averagepool_7_sizes(backend, case):
    backend.check(case)


AVERAGEPOOL_10 = Operator(
    "AveragePool",
    10,
    family="pooling",
    opsets=(10, 10),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.average_pool_7",
    types=["T"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "count_include_pad": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "count_include_pad": 0},
)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
), ids=str)
def test_averagepool_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", pads=[0, 1, 0, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=0, strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=1, strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], count_include_pad=1, strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], count_include_pad=1, strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_10_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("wide_padding", X=(2, 3, 7, 6), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", count_include_pad=0, advisory=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_10_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("auto_pad_unit_stride", X=(2, 3, 7, 6), kernel_shape=[2, 4]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_10_auto_pad_unit_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("auto_pad_even", X=(1, 2, 8, 6), kernel_shape=[3, 4], strides=[2, 3]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("auto_pad_long_stride", X=(2, 3, 7, 6), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("ceil", X=(2, 3, 7, 6), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 0, 1], strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_10_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("ceil_counting_pads", X=(2, 3, 7, 6), ceil_mode=1, count_include_pad=1, strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_10_ceil_counting_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("ceil_late_window", X=(2, 3, 7, 6), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=0, advisory=["ordinary"]),
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=1, advisory=["ordinary"]),
    model("float32", strides=[4, 3], count_include_pad=0, advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("ceil_short_input", X=(1, 2, 2, 5), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_10_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("ceil_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("one_dimension", X=(2, 3, 12), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[3], pads=[1, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("three_dimensions", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_averagepool_10_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("ceil_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 10), kernel_shape=[4], strides=[3], pads=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 6), kernel_shape=[2, 3, 3], strides=[2, 2, 3], pads=[0, 1, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_10_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_10_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("blocked", X=(1, 16, 5, 37), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_10_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("blocked_ceil", X=(1, 16, 6, 38), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_10_blocked_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("long_window", X=(1, 2, 18, 35), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_averagepool_10_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_10.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_averagepool_10_sizes(backend, case):
    backend.check(case)


AVERAGEPOOL_11 = Operator(
    "AveragePool",
    11,
    family="pooling",
    opsets=(11, 18),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.average_pool_11",
    types=["T"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "count_include_pad": "int", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "count_include_pad": 0},
)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_averagepool_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", pads=[0, 1, 0, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=0, strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=1, strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], count_include_pad=1, strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], count_include_pad=1, strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_11_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("wide_padding", X=(2, 3, 7, 6), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", count_include_pad=0, advisory=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_11_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_11_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("auto_pad_unit_stride", X=(2, 3, 7, 6), kernel_shape=[2, 4]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_11_auto_pad_unit_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("auto_pad_even", X=(1, 2, 8, 6), kernel_shape=[3, 4], strides=[2, 3]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_11_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("auto_pad_long_stride", X=(2, 3, 7, 6), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_averagepool_11_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("ceil", X=(2, 3, 7, 6), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 0, 1], strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_11_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("ceil_counting_pads", X=(2, 3, 7, 6), ceil_mode=1, count_include_pad=1, strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_11_ceil_counting_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("ceil_late_window", X=(2, 3, 7, 6), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=0, advisory=["ordinary"]),
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=1, advisory=["ordinary"]),
    model("float32", strides=[4, 3], count_include_pad=0, advisory=["ordinary"]),
), ids=str)
def test_averagepool_11_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("ceil_short_input", X=(1, 2, 2, 5), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_11_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("ceil_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_averagepool_11_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("one_dimension", X=(2, 3, 12), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[3], pads=[1, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_11_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("three_dimensions", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_averagepool_11_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("ceil_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 10), kernel_shape=[4], strides=[3], pads=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 6), kernel_shape=[2, 3, 3], strides=[2, 2, 3], pads=[0, 1, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_11_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_11_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("blocked", X=(1, 16, 5, 37), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_11_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("blocked_ceil", X=(1, 16, 6, 38), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_11_blocked_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("long_window", X=(1, 2, 18, 35), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_averagepool_11_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_11.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_averagepool_11_sizes(backend, case):
    backend.check(case)


AVERAGEPOOL_19 = Operator(
    "AveragePool",
    19,
    family="pooling",
    opsets=(19, 21),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.average_pool_19",
    types=["T"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "count_include_pad": "int", "dilations": "ints", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "count_include_pad": 0},
)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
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
    model("float32", strides=[2, 0], pads=[1, 0, 2, 1], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
    model("float32", strides=[2, 3], pads=[1, 0, 2, -1], values=["invalid"], broken_rule="a pad is not negative", output_ranks={"Y": 4}),
), ids=str)
def test_averagepool_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", pads=[0, 1, 0, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=0, strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=1, strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], count_include_pad=1, strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], count_include_pad=1, strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_19_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("wide_padding", X=(2, 3, 7, 6), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", count_include_pad=0, advisory=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("auto_pad_unit_stride", X=(2, 3, 7, 6), kernel_shape=[2, 4]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_auto_pad_unit_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("auto_pad_even", X=(1, 2, 8, 6), kernel_shape=[3, 4], strides=[2, 3]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("auto_pad_long_stride", X=(2, 3, 7, 6), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_averagepool_19_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("ceil", X=(2, 3, 7, 6), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 0, 1], strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_19_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("ceil_counting_pads", X=(2, 3, 7, 6), ceil_mode=1, count_include_pad=1, strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_19_ceil_counting_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("ceil_late_window", X=(2, 3, 7, 6), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=0, advisory=["ordinary"]),
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=1, advisory=["ordinary"]),
    model("float32", strides=[4, 3], count_include_pad=0, advisory=["ordinary"]),
), ids=str)
def test_averagepool_19_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("ceil_short_input", X=(1, 2, 2, 5), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_19_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("ceil_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_averagepool_19_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("dilated", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", dilations=[1, 1], values=["ordinary"]),
    model("float32", strides=[2, 1], pads=[2, 1, 1, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1], pads=[2, 1, 1, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", dilations=[2, 1], strides=[3, 2], values=["ordinary"]),
    model("float32", dilations=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
), ids=str)
def test_averagepool_19_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("dilated_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("dilated_ceil", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_19_dilated_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("one_dimension", X=(2, 3, 12), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[3], pads=[1, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("three_dimensions", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_averagepool_19_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("ceil_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 10), kernel_shape=[4], strides=[3], pads=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 6), kernel_shape=[2, 3, 3], strides=[2, 2, 3], pads=[0, 1, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_19_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("dilated_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[2], pads=[2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[1, 2, 2], pads=[1, 0, 1, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
), ids=str)
def test_averagepool_19_dilated_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_19_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("blocked", X=(1, 16, 5, 37), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_19_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("blocked_ceil", X=(1, 16, 6, 38), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_19_blocked_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("long_window", X=(1, 2, 18, 35), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_averagepool_19_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_averagepool_19_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("in_threes", X=(1, 2, 8, 7), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
    model("float32", count_include_pad=1, strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", count_include_pad=1, pads=[1, 0, 2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", count_include_pad=1, auto_pad="SAME_LOWER", dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", dilations=[2, 1], values=["ordinary"]),
    model("float32", count_include_pad=1, auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", count_include_pad=1, pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("float32", dilations=[2, 1], values=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
    model("float32", count_include_pad=1, pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", count_include_pad=1, strides=[2, 3], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_19_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("real_sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(9, 67, 11, 11), kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 32, 1030), kernel_shape=[2, 2], strides=[2, 2], values=["ordinary"]),
    model("float32", X=(2, 1031, 7, 7), kernel_shape=[7, 7], values=["ordinary"]),
), ids=str)
def test_averagepool_19_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_19.scenario("real_outputs", X=(1, 64, 32, 33), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_19_real_outputs(backend, case):
    backend.check(case)


AVERAGEPOOL_22 = Operator(
    "AveragePool",
    22,
    family="pooling",
    opsets=(22, 29),
    accuracy="dot",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.average_pool",
    types=["T"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "count_include_pad": "int", "dilations": "ints", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "count_include_pad": 0},
)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario(X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("bfloat16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "exact_sums", "sparse_nan", "sparse_infinities"]),
    model("float32", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "exact_sums"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_averagepool_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("padding", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", pads=[0, 1, 0, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=0, strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], count_include_pad=1, strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], count_include_pad=1, strides=[2, 3], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], count_include_pad=1, strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_22_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("wide_padding", X=(2, 3, 7, 6), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", count_include_pad=0, advisory=["ordinary"]),
    model("float32", count_include_pad=1, advisory=["ordinary"]),
), ids=str)
def test_averagepool_22_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 2], values=["ordinary"]),
    model("float32", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_22_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("auto_pad_unit_stride", X=(2, 3, 7, 6), kernel_shape=[2, 4]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_22_auto_pad_unit_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("auto_pad_even", X=(1, 2, 8, 6), kernel_shape=[3, 4], strides=[2, 3]).cases(
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_22_auto_pad_even(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("auto_pad_long_stride", X=(2, 3, 7, 6), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_averagepool_22_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("ceil", X=(2, 3, 7, 6), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 0, 1], strides=[2, 3], values=["ordinary"]),
), ids=str)
def test_averagepool_22_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("ceil_counting_pads", X=(2, 3, 7, 6), ceil_mode=1, count_include_pad=1, strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", pads=[0, 1, 1, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_22_ceil_counting_pads(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("ceil_late_window", X=(2, 3, 7, 6), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[4, 3], count_include_pad=0, values=["ordinary"]),
), ids=str)
def test_averagepool_22_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("ceil_short_input", X=(1, 2, 2, 5), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_22_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("ceil_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_averagepool_22_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("dilated", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", values=["ordinary"]),
    model("float32", dilations=[1, 1], values=["ordinary"]),
    model("float32", strides=[2, 1], pads=[2, 1, 1, 0], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1], pads=[2, 1, 1, 0], count_include_pad=1, values=["ordinary"]),
    model("float32", dilations=[2, 1], strides=[3, 2], values=["ordinary"]),
), ids=str)
def test_averagepool_22_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("dilated_auto_pad", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
), ids=str)
def test_averagepool_22_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("dilated_ceil", X=(2, 3, 7, 6), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_22_dilated_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("one_dimension", X=(2, 3, 12), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[3], pads=[1, 3], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_22_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("three_dimensions", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_averagepool_22_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("ceil_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 10), kernel_shape=[4], strides=[3], pads=[1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 6), kernel_shape=[2, 3, 3], strides=[2, 2, 3], pads=[0, 1, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_averagepool_22_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("dilated_other_ranks", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[2], pads=[2, 1], count_include_pad=1, values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[1, 2, 2], pads=[1, 0, 1, 0, 2, 1], count_include_pad=0, values=["ordinary"]),
), ids=str)
def test_averagepool_22_dilated_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("four_dimensions", X=(1, 2, 3, 3, 4, 3), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_22_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("blocked", X=(1, 16, 5, 37), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", count_include_pad=0, values=["ordinary"]),
    model("float32", strides=[2, 2], count_include_pad=1, values=["ordinary"]),
), ids=str)
def test_averagepool_22_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("blocked_ceil", X=(1, 16, 6, 38), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_averagepool_22_blocked_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("long_window", X=(1, 2, 18, 35), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary", "exact_sums"]),
    model("float16", values=["exact_sums"]),
), ids=str)
def test_averagepool_22_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", AVERAGEPOOL_22.scenario("sizes", X=(2, 3, 7, 6), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_averagepool_22_sizes(backend, case):
    backend.check(case)
