import numpy as np
import pytest

from opconform.references import Invalid


def f32(values):
    return np.array(values, dtype=np.float32)


def only(answer):
    assert not answer.unspecified
    (output,) = answer.outputs.values()
    return output.array.tolist()


def test_gather_puts_the_axes_of_the_indices_in_place_of_axis(compute):
    inputs = {"data": f32([[1, 2, 3], [4, 5, 6]]), "indices": [[0, -1]]}
    assert only(compute("Gather-13", inputs, {"output": "float32"}, axis=1)) == [[[1, 3]], [[4, 6]]]


def test_gather_decides_negative_indices_only_since_opset_11(compute):
    inputs = {"data": f32([1, 2, 3]), "indices": -3}
    assert only(compute("Gather-11", inputs, {"output": "float32"})) == 1
    assert compute("Gather-1", inputs, {"output": "float32"}).unspecified


@pytest.mark.parametrize("index", [3, -4])
def test_an_index_out_of_bounds_is_invalid(compute, index):
    with pytest.raises(Invalid, match="an index lies in"):
        compute("Gather-13", {"data": f32([1, 2, 3]), "indices": index}, {"output": "float32"})


def test_gather_elements_does_not_broadcast_smaller_indices(compute):
    inputs = {"data": f32([[1, 2, 3], [4, 5, 6]]), "indices": [[1], [0], [-1]]}
    assert only(compute("GatherElements-13", inputs, {"output": "float32"})) == [[4], [1], [4]]


def test_gather_nd_counts_back_on_the_axes_after_the_batch(compute):
    inputs = {"data": f32([[0, 1, 2], [3, 4, 5]]), "indices": [[-1], [-3]]}
    assert only(compute("GatherND-13", inputs, {"output": "float32"}, batch_dims=1)) == [2, 3]


def test_scatter_elements_keeps_the_coordinates_of_smaller_indices(compute):
    inputs = {"data": np.zeros((2, 2, 2), np.float32), "indices": [[[1]], [[-2]]], "updates": f32([[[5]], [[7]]])}
    answer = compute("ScatterElements-18", inputs, {"output": "float32"}, axis=2)
    assert only(answer) == [[[0, 5], [0, 0]], [[7, 0], [0, 0]]]


def test_two_spellings_of_one_index_are_duplicates(compute):
    inputs = {"data": f32([1, 2]), "indices": [[0], [-2]], "updates": f32([3, 4])}
    with pytest.raises(Invalid, match="no two updates"):
        compute("ScatterND-18", inputs, {"output": "float32"})


@pytest.mark.parametrize("dtype", ["float32", "int8"])
@pytest.mark.parametrize(
    ("reduction", "expected"),
    [("add", [3, 7]), ("mul", [-30, 7]), ("max", [5, 7]), ("min", [-3, 7])],
)
def test_a_reduction_includes_the_data_once(compute, dtype, reduction, expected):
    data, updates = np.array([2, 7], dtype), np.array([5, -3, 1 if reduction == "mul" else -1], dtype)
    inputs = {"data": data, "indices": [0, -2, 0], "updates": updates}
    assert only(compute("ScatterElements-18", inputs, {"output": dtype}, reduction=reduction)) == expected


def test_an_integer_mean_is_exact_and_rounds_down(compute):
    inputs = {"data": [-1, 2**53 + 1, 9], "indices": [0, 1], "updates": [-2, 2**53 + 2]}
    assert only(compute("ScatterElements-29", inputs, {"output": "int64"}, reduction="mean")) == [-2, 2**53 + 1, 9]


def test_a_partial_sum_that_can_overflow_is_open(compute):
    inputs = {"data": np.int8([100]), "indices": [0, 0], "updates": np.int8([100, -100])}
    assert compute("ScatterElements-18", inputs, {"output": "int8"}, reduction="add").unspecified


def test_a_nan_is_open_in_a_max_only_where_an_update_meets_it(compute):
    def gaps(index):
        inputs = {"data": f32([np.nan, 1]), "indices": [index], "updates": f32([2])}
        return compute("ScatterElements-18", inputs, {"output": "float32"}, reduction="max").unspecified

    assert gaps(0)
    assert not gaps(1)


def test_an_empty_tuple_addresses_the_whole_tensor(compute):
    inputs = {"data": f32([1, 2]), "indices": np.zeros((2, 0), np.int64), "updates": f32([[2, 4], [6, 0]])}
    assert only(compute("ScatterND-29", inputs, {"output": "float32"}, reduction="mean")) == [3, 2]


def test_a_circular_write_wraps_only_the_sequence(compute):
    inputs = {"past_cache": np.zeros((3, 2), np.float32), "update": f32([[1], [2], [3]]), "write_indices": [1, 2, 5]}
    answer = compute("TensorScatter-24", inputs, {"present_cache": "float32"}, axis=1, mode="circular")
    assert only(answer) == [[0, 1], [2, 0], [0, 3]]


def test_one_hot_is_all_off_outside_the_depth(compute):
    inputs = {"indices": [-1, -3, 2, 2**32 + 1], "depth": [2], "values": f32([5, 7])}
    assert only(compute("OneHot-11", inputs, {"output": "float32"}, axis=-2)) == [[5, 5, 5, 5], [7, 5, 5, 5]]
    assert compute("OneHot-9", inputs, {"output": "float32"}).unspecified


def test_one_hot_wraps_by_a_depth_that_the_index_type_cannot_hold(compute):
    inputs = {"indices": np.int8([-1]), "depth": 300, "values": [0, 1]}
    assert only(compute("OneHot-11", inputs, {"output": "int64"})) == [[0] * 299 + [1]]


def test_compress_discards_what_lies_past_the_condition(compute):
    inputs = {"input": f32([[1, 2], [3, 4]]), "condition": [False, True, True]}
    assert only(compute("Compress-11", inputs, {"output": "float32"})) == [2, 3]


def test_non_zero_takes_nan_and_not_negative_zero(compute):
    assert only(compute("NonZero-13", {"X": f32([[-0.0, np.nan], [2, 0]])}, {"Y": "int64"})) == [[0, 1], [1, 0]]


@pytest.mark.parametrize(("x", "shape"), [(3, (0, 1)), (0, (0, 0))])
def test_non_zero_of_a_scalar_has_no_row(compute, x, shape):
    assert compute("NonZero-13", {"X": f32(x)}, {"Y": "int64"}).outputs["Y"].array.shape == shape


def test_reverse_sequence_copies_what_lies_past_each_length(compute):
    inputs = {"input": f32([[1, 4], [2, 5], [3, 6]]), "sequence_lens": [2, 0]}
    assert only(compute("ReverseSequence-10", inputs, {"Y": "float32"})) == [[2, 4], [1, 5], [3, 6]]
