"""MaxPool: https://onnx.ai/onnx/operators/onnx__MaxPool.html

Generated from specs/pooling/MaxPool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MAXPOOL_1 = Operator(
    "MaxPool",
    1,
    family="pooling",
    opsets=(7, 7),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="pooling.max_pool_1",
    types=["T"],
    attributes={"auto_pad": "string", "kernel_shape": "ints", "pads": "ints", "strides": "ints"},
    defaults={"auto_pad": "NOTSET"},
)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario(X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
), ids=str)
def test_maxpool_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("padding", X=tensor((2, 3, 7, 6), range=(-100, -1)), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 1], strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_1_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("lowest", X=[[[["min", "min", "min", 1], ["min", "min", "min", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_1_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("minus_infinity", X=[[[["-inf", "-inf", "-inf", 1], ["-inf", "-inf", "-inf", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_1_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("wide_padding", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_1_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("auto_pad", X=tensor((2, 2, 8, 6), range=(-100, 20)), kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
), ids=str)
def test_maxpool_1_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("auto_pad_long_stride", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_1_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("one_dimension", X=tensor((2, 3, 12), range=(-100, 20)), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], values=["ordinary"]),
    model("float32", pads=[1, 2], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_1_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("three_dimensions", X=tensor((2, 2, 6, 4, 6), range=(-100, 20)), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_1_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("auto_pad_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_maxpool_1_auto_pad_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("four_dimensions", X=tensor((1, 2, 3, 3, 4, 3), range=(-200, 200)), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_1_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("minus_infinity_by_rank", X=[[["-inf", "-inf", "-inf", 1]]], kernel_shape=[3, 2], runtime=["X"]).cases(
    model("float32", kernel_shape=[2], values=["ordinary"]),
    model("float32", X=[[[["-inf", "-inf", "-inf", 1]]]], kernel_shape=[1, 2], values=["ordinary"]),
    model("float32", X=[[[[["-inf", "-inf", "-inf", 1]]]]], kernel_shape=[1, 1, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_1_minus_infinity_by_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("blocked", X=tensor((1, 16, 5, 37), range=(-100, 20)), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_1_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("long_window", X=tensor((1, 2, 18, 35), range=(-200, 200)), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_1_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_1.scenario("sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_maxpool_1_sizes(backend, case):
    backend.check(case)


MAXPOOL_8 = Operator(
    "MaxPool",
    8,
    family="pooling",
    opsets=(8, 9),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "Indices": "int64"},
    reference="pooling.max_pool_1",
    types=["T"],
    optional=["Indices"],
    attributes={"auto_pad": "string", "kernel_shape": "ints", "pads": "ints", "storage_order": "int", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "storage_order": 0},
)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario(X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float32", blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y", "Indices"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
), ids=str)
def test_maxpool_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("padding", X=tensor((2, 3, 7, 6), range=(-100, -1)), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 1], strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_8_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("lowest", X=[[[["min", "min", "min", 1], ["min", "min", "min", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_8_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("minus_infinity", X=[[[["-inf", "-inf", "-inf", 1], ["-inf", "-inf", "-inf", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_8_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("wide_padding", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_8_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("auto_pad", X=tensor((2, 2, 8, 6), range=(-100, 20)), kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
), ids=str)
def test_maxpool_8_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("auto_pad_long_stride", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_8_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("one_dimension", X=tensor((2, 3, 12), range=(-100, 20)), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], values=["ordinary"]),
    model("float32", pads=[1, 2], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_8_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("three_dimensions", X=tensor((2, 2, 6, 4, 6), range=(-100, 20)), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_8_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("auto_pad_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_maxpool_8_auto_pad_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("four_dimensions", X=tensor((1, 2, 3, 3, 4, 3), range=(-200, 200)), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_8_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("indices", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], outputs=["Y", "Indices"]).cases(
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], storage_order=0, values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(2, 2, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_8_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("indices_by_type", X=tensor((2, 2, 4, 5), range=(-200, 200)), kernel_shape=[2, 2], strides=[2, 2], outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float64", values=["ordinary", "ties"]),
    model("float16", values=["ordinary", "ties"]),
), ids=str)
def test_maxpool_8_indices_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("tied_indices", X=tensor((2, 3, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], pads=[1, 0, 2, 1], outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_8_tied_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("tied_indices_column_major", X=tensor((1, 1, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], storage_order=1, outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_8_tied_indices_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("indices_of_lowest", X=[[[[3, 2], ["min", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_8_indices_of_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("indices_of_minus_infinity", X=[[[[3, 2], ["-inf", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_8_indices_of_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("minus_infinity_by_rank", X=[[["-inf", "-inf", "-inf", 1]]], kernel_shape=[3, 2], runtime=["X"]).cases(
    model("float32", kernel_shape=[2], values=["ordinary"]),
    model("float32", X=[[[["-inf", "-inf", "-inf", 1]]]], kernel_shape=[1, 2], values=["ordinary"]),
    model("float32", X=[[[[["-inf", "-inf", "-inf", 1]]]]], kernel_shape=[1, 1, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_8_minus_infinity_by_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("column_major", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, outputs=["Y", "Indices"]).cases(
    model("float32", X=(1, 1, 7, 6), strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 1, 11), kernel_shape=[3], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 1, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], values=["ordinary"]),
    model("float32", strides=[2, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_8_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("column_major_values", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, strides=[2, 3], pads=[1, 0, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_8_column_major_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("blocked", X=tensor((1, 16, 5, 37), range=(-100, 20)), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_8_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("long_window", X=tensor((1, 2, 18, 35), range=(-200, 200)), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_8_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_8.scenario("sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_maxpool_8_sizes(backend, case):
    backend.check(case)


MAXPOOL_10 = Operator(
    "MaxPool",
    10,
    family="pooling",
    opsets=(10, 10),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "Indices": "int64"},
    reference="pooling.max_pool_1",
    types=["T"],
    optional=["Indices"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "dilations": "ints", "kernel_shape": "ints", "pads": "ints", "storage_order": "int", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "storage_order": 0},
)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario(X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float32", blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y", "Indices"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
), ids=str)
def test_maxpool_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("one_pad_with_ceil_mode", X=tensor((2, 19, 3), range=(-200, 200)), kernel_shape=[3], pads=[1, 0], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_one_pad_with_ceil_mode(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("padding", X=tensor((2, 3, 7, 6), range=(-100, -1)), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 1], strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_10_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("lowest", X=[[[["min", "min", "min", 1], ["min", "min", "min", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_10_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("minus_infinity", X=[[[["-inf", "-inf", "-inf", 1], ["-inf", "-inf", "-inf", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_10_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("wide_padding", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("auto_pad", X=tensor((2, 2, 8, 6), range=(-100, 20)), kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("auto_pad_long_stride", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("ceil", X=tensor((2, 3, 7, 6), range=(-100, 20)), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_10_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("ceil_late_window", X=tensor((2, 3, 7, 6), range=(-200, 200)), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], advisory=["ordinary"]),
    model("float32", strides=[4, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("ceil_short_input", X=tensor((1, 2, 2, 5), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("ceil_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("dilated", X=tensor((2, 3, 7, 6), range=(-100, 20)), kernel_shape=[3, 2]).cases(
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", dilations=[1, 1], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[2, 1], pads=[2, 1, 1, 0], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", dilations=[2, 3], pads=[3, 0, 0, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_10_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("dilated_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("one_dimension", X=tensor((2, 3, 12), range=(-100, 20)), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], values=["ordinary"]),
    model("float32", pads=[1, 2], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("three_dimensions", X=tensor((2, 2, 6, 4, 6), range=(-100, 20)), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("auto_pad_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_maxpool_10_auto_pad_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("dilated_ceil_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[1], strides=[3], pads=[2, 0], values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[3], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[1, 1, 1], strides=[2, 2, 2], pads=[0, 0, 0, 0, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[2, 2, 2], pads=[1, 0, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_10_dilated_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("four_dimensions", X=tensor((1, 2, 3, 3, 4, 3), range=(-200, 200)), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("indices", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], outputs=["Y", "Indices"]).cases(
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], storage_order=0, values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(2, 2, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_10_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("indices_dilated", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_indices_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("indices_by_type", X=tensor((2, 2, 4, 5), range=(-200, 200)), kernel_shape=[2, 2], strides=[2, 2], outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float64", values=["ordinary", "ties"]),
    model("float16", values=["ordinary", "ties"]),
), ids=str)
def test_maxpool_10_indices_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("tied_indices", X=tensor((2, 3, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], pads=[1, 0, 2, 1], outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_10_tied_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("tied_indices_column_major", X=tensor((1, 1, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], storage_order=1, outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_tied_indices_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("indices_of_lowest", X=[[[[3, 2], ["min", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_10_indices_of_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("indices_of_minus_infinity", X=[[[[3, 2], ["-inf", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_indices_of_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("minus_infinity_by_rank", X=[[["-inf", "-inf", "-inf", 1]]], kernel_shape=[3, 2], runtime=["X"]).cases(
    model("float32", kernel_shape=[2], values=["ordinary"]),
    model("float32", X=[[[["-inf", "-inf", "-inf", 1]]]], kernel_shape=[1, 2], values=["ordinary"]),
    model("float32", X=[[[[["-inf", "-inf", "-inf", 1]]]]], kernel_shape=[1, 1, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_10_minus_infinity_by_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("column_major", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, outputs=["Y", "Indices"]).cases(
    model("float32", X=(1, 1, 7, 6), strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 1, 11), kernel_shape=[3], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 1, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], values=["ordinary"]),
    model("float32", strides=[2, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_10_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("column_major_values", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, strides=[2, 3], pads=[1, 0, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_column_major_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("blocked", X=tensor((1, 16, 5, 37), range=(-100, 20)), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("long_window", X=tensor((1, 2, 18, 35), range=(-200, 200)), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_10_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_10.scenario("sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_maxpool_10_sizes(backend, case):
    backend.check(case)


MAXPOOL_11 = Operator(
    "MaxPool",
    11,
    family="pooling",
    opsets=(11, 11),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "Indices": "int64"},
    reference="pooling.max_pool_1",
    types=["T"],
    optional=["Indices"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "dilations": "ints", "kernel_shape": "ints", "pads": "ints", "storage_order": "int", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "storage_order": 0},
)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario(X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float32", blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y", "Indices"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
), ids=str)
def test_maxpool_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("one_pad_with_ceil_mode", X=tensor((2, 19, 3), range=(-200, 200)), kernel_shape=[3], pads=[1, 0], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_one_pad_with_ceil_mode(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("padding", X=tensor((2, 3, 7, 6), range=(-100, -1)), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 1], strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_11_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("lowest", X=[[[["min", "min", "min", 1], ["min", "min", "min", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_11_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("minus_infinity", X=[[[["-inf", "-inf", "-inf", 1], ["-inf", "-inf", "-inf", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_11_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("wide_padding", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("auto_pad", X=tensor((2, 2, 8, 6), range=(-100, 20)), kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("auto_pad_long_stride", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("ceil", X=tensor((2, 3, 7, 6), range=(-100, 20)), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_11_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("ceil_late_window", X=tensor((2, 3, 7, 6), range=(-200, 200)), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], advisory=["ordinary"]),
    model("float32", strides=[4, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("ceil_short_input", X=tensor((1, 2, 2, 5), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("ceil_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], advisory=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("dilated", X=tensor((2, 3, 7, 6), range=(-100, 20)), kernel_shape=[3, 2]).cases(
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", dilations=[1, 1], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[2, 1], pads=[2, 1, 1, 0], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", dilations=[2, 3], pads=[3, 0, 0, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_11_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("dilated_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], advisory=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("one_dimension", X=tensor((2, 3, 12), range=(-100, 20)), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], values=["ordinary"]),
    model("float32", pads=[1, 2], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("three_dimensions", X=tensor((2, 2, 6, 4, 6), range=(-100, 20)), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("auto_pad_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_maxpool_11_auto_pad_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("dilated_ceil_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[1], strides=[3], pads=[2, 0], values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[3], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[1, 1, 1], strides=[2, 2, 2], pads=[0, 0, 0, 0, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[2, 2, 2], pads=[1, 0, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_11_dilated_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("four_dimensions", X=tensor((1, 2, 3, 3, 4, 3), range=(-200, 200)), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("indices", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], outputs=["Y", "Indices"]).cases(
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], storage_order=0, values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_UPPER", advisory=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(2, 2, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_11_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("indices_dilated", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_indices_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("indices_by_type", X=tensor((2, 2, 4, 5), range=(-200, 200)), kernel_shape=[2, 2], strides=[2, 2], outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float64", values=["ordinary", "ties"]),
    model("float16", values=["ordinary", "ties"]),
), ids=str)
def test_maxpool_11_indices_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("tied_indices", X=tensor((2, 3, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], pads=[1, 0, 2, 1], outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_11_tied_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("tied_indices_column_major", X=tensor((1, 1, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], storage_order=1, outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_tied_indices_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("indices_of_lowest", X=[[[[3, 2], ["min", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_11_indices_of_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("indices_of_minus_infinity", X=[[[[3, 2], ["-inf", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_indices_of_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("minus_infinity_by_rank", X=[[["-inf", "-inf", "-inf", 1]]], kernel_shape=[3, 2], runtime=["X"]).cases(
    model("float32", kernel_shape=[2], values=["ordinary"]),
    model("float32", X=[[[["-inf", "-inf", "-inf", 1]]]], kernel_shape=[1, 2], values=["ordinary"]),
    model("float32", X=[[[[["-inf", "-inf", "-inf", 1]]]]], kernel_shape=[1, 1, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_11_minus_infinity_by_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("column_major", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, outputs=["Y", "Indices"]).cases(
    model("float32", X=(1, 1, 7, 6), strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 1, 11), kernel_shape=[3], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 1, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], values=["ordinary"]),
    model("float32", strides=[2, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_11_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("column_major_values", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, strides=[2, 3], pads=[1, 0, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_column_major_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("blocked", X=tensor((1, 16, 5, 37), range=(-100, 20)), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("long_window", X=tensor((1, 2, 18, 35), range=(-200, 200)), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_11_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_11.scenario("sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_maxpool_11_sizes(backend, case):
    backend.check(case)


MAXPOOL_12 = Operator(
    "MaxPool",
    12,
    family="pooling",
    opsets=(12, 21),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "Indices": "int64"},
    reference="pooling.max_pool_12",
    types=["T"],
    optional=["Indices"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "dilations": "ints", "kernel_shape": "ints", "pads": "ints", "storage_order": "int", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "storage_order": 0},
)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario(X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", runs=2, values=["ordinary", "extremes"]),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("int8", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours"]),
    model("float32", blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y", "Indices"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("int8", constant=["X"], values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int8", constant=["X"], spelling="typed_fields", values=["ordinary"]),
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
def test_maxpool_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("one_pad_with_ceil_mode", X=tensor((2, 19, 3), range=(-200, 200)), kernel_shape=[3], pads=[1, 0], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_one_pad_with_ceil_mode(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("padding", X=tensor((2, 3, 7, 6), range=(-100, -1)), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 1], strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_12_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("lowest", X=[[[["min", "min", "min", 1], ["min", "min", "min", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_12_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("minus_infinity", X=[[[["-inf", "-inf", "-inf", 1], ["-inf", "-inf", "-inf", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
), ids=str)
def test_maxpool_12_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("wide_padding", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_12_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("auto_pad", X=tensor((2, 2, 8, 6), range=(-100, 20)), kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_12_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("auto_pad_long_stride", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_12_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("ceil", X=tensor((2, 3, 7, 6), range=(-100, 20)), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_12_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("ceil_late_window", X=tensor((2, 3, 7, 6), range=(-200, 200)), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], advisory=["ordinary"]),
    model("float32", strides=[4, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_12_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("ceil_short_input", X=tensor((1, 2, 2, 5), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("ceil_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_12_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("dilated", X=tensor((2, 3, 7, 6), range=(-100, 20)), kernel_shape=[3, 2]).cases(
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", dilations=[1, 1], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[2, 1], pads=[2, 1, 1, 0], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", dilations=[2, 3], pads=[3, 0, 0, 2], values=["ordinary"]),
    model("float32", dilations=[2, 0], values=["invalid"], broken_rule="strides and dilations are positive", output_ranks={"Y": 4}),
), ids=str)
def test_maxpool_12_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("dilated_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
), ids=str)
def test_maxpool_12_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("one_dimension", X=tensor((2, 3, 12), range=(-100, 20)), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], values=["ordinary"]),
    model("float32", pads=[1, 2], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_maxpool_12_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("three_dimensions", X=tensor((2, 2, 6, 4, 6), range=(-100, 20)), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_maxpool_12_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("auto_pad_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_maxpool_12_auto_pad_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("dilated_ceil_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[1], strides=[3], pads=[2, 0], values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[3], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[1, 1, 1], strides=[2, 2, 2], pads=[0, 0, 0, 0, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[2, 2, 2], pads=[1, 0, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_12_dilated_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("four_dimensions", X=tensor((1, 2, 3, 3, 4, 3), range=(-200, 200)), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("indices", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], outputs=["Y", "Indices"]).cases(
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], storage_order=0, values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(2, 2, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_12_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("indices_dilated", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_indices_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("indices_by_type", X=tensor((2, 2, 4, 5), range=(-200, 200)), kernel_shape=[2, 2], strides=[2, 2], outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float64", values=["ordinary", "ties"]),
    model("float16", values=["ordinary", "ties"]),
    model("int8", values=["ordinary", "ties.defined"], advisory=["ties"]),
    model("uint8", values=["ordinary", "ties.defined"], advisory=["ties"]),
), ids=str)
def test_maxpool_12_indices_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("tied_indices", X=tensor((2, 3, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], pads=[1, 0, 2, 1], outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_12_tied_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("tied_indices_column_major", X=tensor((1, 1, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], storage_order=1, outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_tied_indices_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("indices_of_lowest", X=[[[[3, 2], ["min", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_12_indices_of_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("indices_of_minus_infinity", X=[[[[3, 2], ["-inf", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_indices_of_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("minus_infinity_by_rank", X=[[["-inf", "-inf", "-inf", 1]]], kernel_shape=[3, 2], runtime=["X"]).cases(
    model("float32", kernel_shape=[2], values=["ordinary"]),
    model("float32", X=[[[["-inf", "-inf", "-inf", 1]]]], kernel_shape=[1, 2], values=["ordinary"]),
    model("float32", X=[[[[["-inf", "-inf", "-inf", 1]]]]], kernel_shape=[1, 1, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_12_minus_infinity_by_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("column_major", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, outputs=["Y", "Indices"]).cases(
    model("float32", X=(1, 1, 7, 6), strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 1, 11), kernel_shape=[3], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 1, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], values=["ordinary"]),
    model("float32", strides=[2, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_12_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("column_major_values", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, strides=[2, 3], pads=[1, 0, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_column_major_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("blocked", X=tensor((1, 16, 5, 37), range=(-100, 20)), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_12_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("long_window", X=tensor((1, 2, 18, 35), range=(-200, 200)), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_maxpool_12_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("in_threes", X=tensor((1, 2, 8, 7), range=(-100, 20)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 3], dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], dilations=[2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", ceil_mode=1, values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], dilations=[2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 1], strides=[2, 3], dilations=[2, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", dilations=[2, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_12_in_threes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("real_sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(9, 67, 11, 11), kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 32, 1030), kernel_shape=[2, 2], strides=[2, 2], values=["ordinary"]),
    model("float32", X=(2, 1031, 7, 7), kernel_shape=[7, 7], values=["ordinary"]),
), ids=str)
def test_maxpool_12_real_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("real_outputs", X=tensor((1, 64, 32, 33), range=(-200, 200)), kernel_shape=[3, 3], pads=[1, 1, 1, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_real_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_12.scenario("real_indices", X=tensor((9, 67, 11, 11), range=(-200, 200)), kernel_shape=[3, 3], strides=[3, 3], outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_12_real_indices(backend, case):
    backend.check(case)


MAXPOOL_22 = Operator(
    "MaxPool",
    22,
    family="pooling",
    opsets=(22, 29),
    accuracy="selection",
    inputs={"X": "T"},
    outputs={"Y": "T", "Indices": "int64"},
    reference="pooling.max_pool",
    types=["T"],
    optional=["Indices"],
    attributes={"auto_pad": "string", "ceil_mode": "int", "dilations": "ints", "kernel_shape": "ints", "pads": "ints", "storage_order": "int", "strides": "ints"},
    defaults={"auto_pad": "NOTSET", "ceil_mode": 0, "storage_order": 0},
)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario(X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"], smoke=True),
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float64", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("float16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("bfloat16", values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("bfloat16", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours", "sparse_infinities"], advisory=["sparse_nan"]),
    model("int8", values=["ordinary", "extremes", "neighbours"]),
    model("int8", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours"]),
    model("uint8", values=["ordinary", "extremes", "neighbours"]),
    model("uint8", strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary", "extremes", "neighbours"]),
    model("float32", blank="outputs", values=["ordinary"]),
    model("float32", outputs=["Y", "Indices"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(4, 5, 9, 8), symbolic="all", values=["ordinary"]),
    model("float32", X=(2, 3, 5, 4), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", X=(6, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", X=(4, 3, 7, 6), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
    model("int8", constant=["X"], values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_maxpool_22(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("one_pad_with_ceil_mode", X=tensor((2, 19, 3), range=(-200, 200)), kernel_shape=[3], pads=[1, 0], ceil_mode=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_one_pad_with_ceil_mode(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("padding", X=tensor((2, 3, 7, 6), range=(-100, -1)), kernel_shape=[3, 2]).cases(
    model("float32", pads=[0, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[0, 0, 2, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 1, 1], strides=[1, 1], auto_pad="NOTSET", values=["ordinary"]),
    model("float32", pads=[2, 1, 2, 1], strides=[2, 2], values=["ordinary"]),
    model("float32", pads=[0, 0, 0, 0], strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_22_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("lowest", X=[[[["min", "min", "min", 1], ["min", "min", "min", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_22_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("minus_infinity", X=[[[["-inf", "-inf", "-inf", 1], ["-inf", "-inf", "-inf", 2]]]], kernel_shape=[2, 2], strides=[1, 2], pads=[1, 0, 0, 0], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_maxpool_22_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("wide_padding", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], pads=[4, 0, 1, 2]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_22_wide_padding(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("auto_pad", X=tensor((2, 2, 8, 6), range=(-100, 20)), kernel_shape=[3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", strides=[2, 3], values=["ordinary"]),
    model("float32", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_22_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("auto_pad_long_stride", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], auto_pad="SAME_UPPER", strides=[1, 6]).cases(
    model("float32", advisory=["ordinary"]),
), ids=str)
def test_maxpool_22_auto_pad_long_stride(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("ceil", X=tensor((2, 3, 7, 6), range=(-100, 20)), strides=[3, 3], kernel_shape=[3, 4]).cases(
    model("float32", ceil_mode=0, values=["ordinary"]),
    model("float32", ceil_mode=1, values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 0, 0, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[1, 1, 1, 1], strides=[1, 1], values=["ordinary"]),
    model("float32", ceil_mode=1, pads=[0, 1, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_22_ceil(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("ceil_late_window", X=tensor((2, 3, 7, 6), range=(-200, 200)), ceil_mode=1, kernel_shape=[2, 2]).cases(
    model("float32", strides=[2, 2], pads=[1, 0, 1, 1], values=["ordinary"]),
    model("float32", strides=[4, 3], values=["ordinary"]),
), ids=str)
def test_maxpool_22_ceil_late_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("ceil_short_input", X=tensor((1, 2, 2, 5), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1, strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_ceil_short_input(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("ceil_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", auto_pad="SAME_UPPER", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[3, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[2, 2], values=["ordinary"]),
    model("float32", auto_pad="VALID", strides=[3, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_22_ceil_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("dilated", X=tensor((2, 3, 7, 6), range=(-100, 20)), kernel_shape=[3, 2]).cases(
    model("float32", dilations=[2, 3], values=["ordinary"]),
    model("float32", dilations=[1, 1], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[2, 1], pads=[2, 1, 1, 0], values=["ordinary"]),
    model("float32", dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, values=["ordinary"]),
    model("float32", dilations=[2, 3], pads=[3, 0, 0, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_22_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("dilated_auto_pad", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3]).cases(
    model("float32", auto_pad="VALID", strides=[2, 1], values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", strides=[2, 3], values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", strides=[2, 3], ceil_mode=1, values=["ordinary"]),
), ids=str)
def test_maxpool_22_dilated_auto_pad(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("one_dimension", X=tensor((2, 3, 12), range=(-100, 20)), kernel_shape=[4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[3], pads=[3, 1], values=["ordinary"]),
    model("float32", pads=[1, 2], values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", strides=[3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_maxpool_22_one_dimension(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("three_dimensions", X=tensor((2, 2, 6, 4, 6), range=(-100, 20)), kernel_shape=[2, 3, 4]).cases(
    model("float32", values=["ordinary"]),
    model("float32", strides=[2, 1, 3], pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", pads=[1, 0, 2, 0, 2, 1], values=["ordinary"]),
    model("float32", strides=[1, 2, 3], auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_maxpool_22_three_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("auto_pad_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(2, 3, 12), kernel_shape=[4], auto_pad="SAME_LOWER", values=["ordinary"]),
    model("float32", X=(2, 2, 6, 4, 6), kernel_shape=[2, 3, 4], auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_maxpool_22_auto_pad_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("dilated_ceil_other_ranks", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], ceil_mode=1).cases(
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[1], strides=[3], pads=[2, 0], values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], dilations=[3], strides=[3], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[1, 1, 1], strides=[2, 2, 2], pads=[0, 0, 0, 0, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4, 7), kernel_shape=[2, 3, 2], dilations=[2, 1, 3], strides=[2, 2, 2], pads=[1, 0, 1, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_22_dilated_ceil_other_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("four_dimensions", X=tensor((1, 2, 3, 3, 4, 3), range=(-200, 200)), kernel_shape=[2, 1, 2, 2]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_four_dimensions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("indices", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], outputs=["Y", "Indices"]).cases(
    model("float32", strides=[2, 3], pads=[1, 0, 2, 1], storage_order=0, values=["ordinary"]),
    model("float32", strides=[2, 2], auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 11), kernel_shape=[3], strides=[2], pads=[2, 1], values=["ordinary"]),
    model("float32", X=(2, 2, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], pads=[1, 0, 2, 0, 1, 1], values=["ordinary"]),
), ids=str)
def test_maxpool_22_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("indices_dilated", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], dilations=[2, 3], strides=[3, 2], pads=[1, 0, 1, 1], ceil_mode=1, outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_indices_dilated(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("indices_by_type", X=tensor((2, 2, 4, 5), range=(-200, 200)), kernel_shape=[2, 2], strides=[2, 2], outputs=["Y", "Indices"]).cases(
    model("float32", values=["ordinary", "ties"]),
    model("float64", values=["ordinary", "ties"]),
    model("float16", values=["ordinary", "ties"]),
    model("bfloat16", values=["ordinary", "ties"]),
    model("int8", values=["ordinary", "ties.defined"], advisory=["ties"]),
    model("uint8", values=["ordinary", "ties.defined"], advisory=["ties"]),
), ids=str)
def test_maxpool_22_indices_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("tied_indices", X=tensor((2, 3, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], pads=[1, 0, 2, 1], outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_22_tied_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("tied_indices_column_major", X=tensor((1, 1, 7, 6), range=(-2, 0), multiple_of=1.0), kernel_shape=[3, 2], strides=[2, 1], storage_order=1, outputs=["Y", "Indices"], checker="choices.any_largest_in_window").cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_tied_indices_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("indices_of_lowest", X=[[[[3, 2], ["min", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_22_indices_of_lowest(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("indices_of_minus_infinity", X=[[[[3, 2], ["-inf", 1]]]], kernel_shape=[1, 1], strides=[1, 2], outputs=["Y", "Indices"], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_indices_of_minus_infinity(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("minus_infinity_by_rank", X=[[["-inf", "-inf", "-inf", 1]]], kernel_shape=[3, 2], runtime=["X"]).cases(
    model("float32", kernel_shape=[2], values=["ordinary"]),
    model("float32", X=[[[["-inf", "-inf", "-inf", 1]]]], kernel_shape=[1, 2], values=["ordinary"]),
    model("float32", X=[[[[["-inf", "-inf", "-inf", 1]]]]], kernel_shape=[1, 1, 2], values=["ordinary"]),
), ids=str)
def test_maxpool_22_minus_infinity_by_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("column_major", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, outputs=["Y", "Indices"]).cases(
    model("float32", X=(1, 1, 7, 6), strides=[2, 3], pads=[1, 0, 2, 1], values=["ordinary"]),
    model("float32", X=(1, 1, 7, 6), values=["ordinary"]),
    model("float32", X=(1, 1, 11), kernel_shape=[3], strides=[2], values=["ordinary"]),
    model("float32", X=(1, 1, 4, 3, 5), kernel_shape=[2, 2, 3], strides=[2, 1, 2], values=["ordinary"]),
    model("float32", strides=[2, 3], advisory=["ordinary"]),
), ids=str)
def test_maxpool_22_column_major(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("column_major_values", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2], storage_order=1, strides=[2, 3], pads=[1, 0, 2, 1]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_column_major_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("blocked", X=tensor((1, 16, 5, 37), range=(-100, 20)), kernel_shape=[3, 3], pads=[1, 1, 1, 1], strides=[2, 2]).cases(
    model("float32", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_maxpool_22_blocked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("long_window", X=tensor((1, 2, 18, 35), range=(-200, 200)), kernel_shape=[17, 33]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_maxpool_22_long_window(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MAXPOOL_22.scenario("sizes", X=tensor((2, 3, 7, 6), range=(-200, 200)), kernel_shape=[3, 2]).cases(
    model("float32", X=(0, 3, 7, 6), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), values=["ordinary"]),
    model("float32", X=(2, 3, 3, 2), strides=[3, 3], pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", X=(1, 2, 5, 4), kernel_shape=[1, 1], strides=[2, 1], values=["ordinary"]),
    model("float32", X=(1, 3, 1, 1), pads=[1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_maxpool_22_sizes(backend, case):
    backend.check(case)
