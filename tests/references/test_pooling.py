import numpy as np
import pytest

Y = {"Y": "float32"}
BOTH = {"Y": "float32", "Indices": "int64"}


def row(*values):
    return np.array([[values]], dtype=np.float32)


def decided(answer, name="Y"):
    assert not answer.unspecified
    return answer.outputs[name].array.squeeze().tolist()


@pytest.mark.parametrize(("count_include_pad", "expected"), [(0, [2, 3, 6]), (1, [1, 3, 6])])
def test_an_average_counts_pads_only_when_asked(compute, count_include_pad, expected):
    answer = compute(
        "AveragePool-7", {"X": row(2, 4, 8)}, Y, kernel_shape=[2], pads=[1, 0], count_include_pad=count_include_pad
    )
    assert decided(answer) == expected


def test_an_average_keeps_a_nan(compute):
    answer = compute("AveragePool-22", {"X": row(np.nan, 2, 4)}, Y, kernel_shape=[2])
    np.testing.assert_array_equal(decided(answer), [np.nan, 3])


def test_ceil_mode_adds_a_short_window_and_moves_no_other(compute):
    x, window = {"X": row(3, 4, 0, 12)}, {"kernel_shape": [3], "strides": [3], "ceil_mode": 1}
    assert decided(compute("AveragePool-19", x, Y, **window)) == pytest.approx([7 / 3, 12])
    assert decided(compute("LpPool-18", x, Y, **window)) == [5, 12]
    counted = compute("AveragePool-19", x, Y, count_include_pad=1, **window)
    assert decided(counted) == pytest.approx([7 / 3, 12])
    assert [other.array.ravel()[-1] for other in counted.outputs["Y"].alternatives] == [4]  # over the whole kernel


def test_a_window_that_starts_in_the_padding_is_dropped_from_opset_22(compute):
    x, window = {"X": row(1, 2, 3)}, {"kernel_shape": [2], "strides": [2], "pads": [1, 1], "ceil_mode": 1}
    assert decided(compute("MaxPool-22", x, Y, **window)) == [1, 3]
    assert decided(compute("AveragePool-22", x, Y, count_include_pad=1, **window)) == [0.5, 2.5]
    assert compute("MaxPool-12", x, Y, **window).open_shape
    assert compute("LpPool-22", x, Y, **window).open_shape


def test_valid_with_ceil_mode_is_open_where_inference_adds_a_window(compute):
    window = {"kernel_shape": [2], "strides": [2], "auto_pad": "VALID", "ceil_mode": 1}
    assert compute("MaxPool-12", {"X": row(1, 2, 3, 4, 5)}, Y, **window).open_shape
    assert decided(compute("MaxPool-12", {"X": row(1, 2, 3, 4)}, Y, **window)) == [2, 4]


def test_only_opset_11_rounds_the_shape_of_same_down(compute):
    x, window = {"X": row(2, 4, 8)}, {"kernel_shape": [2], "strides": [2], "auto_pad": "SAME_UPPER"}
    assert compute("AveragePool-11", x, Y, **window).open_shape
    assert decided(compute("AveragePool-11", {"X": row(2, 4, 8, 6)}, Y, **window)) == [3, 7]
    assert decided(compute("AveragePool-19", x, Y, **window)) == [3, 8]


@pytest.mark.parametrize(
    "version", ["AveragePool-7", "AveragePool-10", "LpPool-2", "MaxPool-1", "MaxPool-8", "MaxPool-10", "MaxPool-11"]
)
def test_strided_same_is_open_where_auto_pad_keeps_the_size(compute, version):
    x, window = {"X": row(2, 4, 8, 6)}, {"kernel_shape": [2], "auto_pad": "SAME_UPPER"}
    assert compute(version, x, Y, strides=[2], **window).open_shape
    assert decided(compute(version, x, Y, **window))[3:] == [pytest.approx(6)]


def test_ceil_mode_leaves_dilated_same_lower_as_it_is(compute):
    x = {"X": row(1, 2, 3, 4, 5, 6)}
    window = {"kernel_shape": [2], "dilations": [3], "strides": [3], "auto_pad": "SAME_LOWER", "ceil_mode": 1}
    assert decided(compute("MaxPool-12", x, Y, **window)) == [3, 6]
    assert decided(compute("AveragePool-19", x, Y, **window)) == [3, 4.5]


@pytest.mark.parametrize(
    ("window", "expected"),
    [
        ({"auto_pad": "SAME_UPPER", "strides": [2]}, [2, 4, 5]),
        ({"auto_pad": "SAME_LOWER", "strides": [2]}, [1, 3, 5]),
        ({"auto_pad": "SAME_UPPER", "dilations": [2]}, [2, 3, 4, 5, 4]),
    ],
)
def test_same_rounds_up_and_pads_for_the_dilated_kernel(compute, window, expected):
    assert decided(compute("MaxPool-12", {"X": row(1, 2, 3, 4, 5)}, Y, kernel_shape=[2], **window)) == expected


def test_pads_list_the_beginnings_first_and_never_win(compute):
    x = np.array([[[[-1, -2], [-3, -4]]]], dtype=np.int8)
    answer = compute("MaxPool-12", {"X": x}, {"Y": "int8"}, kernel_shape=[2, 2], pads=[0, 1, 0, 0])
    assert answer.outputs["Y"].array.tolist() == [[[[-1, -1]]]]


def test_minus_infinity_is_a_maximum_with_an_index(compute):
    answer = compute("MaxPool-12", {"X": row(-np.inf, 1, 2)}, BOTH, kernel_shape=[2], strides=[2], pads=[1, 0])
    assert (decided(answer), decided(answer, "Indices")) == ([-np.inf, 2], [0, 2])


def test_indices_count_through_the_channels(compute):
    x = np.array([[[1, 9, 2], [7, 3, 8]]], dtype=np.float32)
    assert decided(compute("MaxPool-8", {"X": x}, BOTH, kernel_shape=[2]), "Indices") == [[1, 1], [3, 5]]


def test_column_major_indices_are_decided_for_one_channel(compute):
    x, window = np.array([[[[0, 1, 9], [2, 3, 4]]]], dtype=np.float32), {"kernel_shape": [2, 2], "storage_order": 1}
    assert decided(compute("MaxPool-12", {"X": x}, BOTH, **window), "Indices") == [3, 4]
    assert compute("MaxPool-12", {"X": np.tile(x, (1, 2, 1, 1))}, BOTH, **window).unspecified


def test_a_tie_leaves_only_the_index_open(compute):
    assert decided(compute("MaxPool-12", {"X": row(5, 5)}, Y, kernel_shape=[2])) == 5
    assert compute("MaxPool-12", {"X": row(5, 5)}, BOTH, kernel_shape=[2]).unspecified


@pytest.mark.parametrize(("p", "expected"), [(1, 12), (2, 50**0.5), (3, 6)])
def test_a_norm_takes_magnitudes(compute, p, expected):
    assert decided(compute("GlobalLpPool-2", {"X": row(3, -4, 5)}, Y, p=p)) == pytest.approx(expected)


def test_unpooling_counts_through_the_given_shape(compute):
    inputs = {"X": np.array([[[[5, 6]]]], dtype=np.float32), "I": [[[[1, 7]]]], "output_shape": [1, 1, 2, 5]}
    answer = compute("MaxUnpool-11", inputs, {"output": "float32"}, kernel_shape=[2, 2], strides=[2, 2])
    assert decided(answer, "output") == [[0, 5, 0, 0, 0], [0, 0, 6, 0, 0]]


def test_unpooling_takes_each_axis_its_own_pads(compute):
    inputs = {"X": np.ones((1, 1, 1, 1), dtype=np.float32), "I": [[[[0]]]]}
    answer = compute("MaxUnpool-11", inputs, {"output": "float32"}, kernel_shape=[3, 3], pads=[0, 1, 0, 1])
    assert answer.outputs["output"].array.shape == (1, 1, 3, 1)
