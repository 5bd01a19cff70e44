import numpy as np

OUTPUTS = {"Y": "float32", "indices": "int64", "inverse_indices": "int64", "counts": "int64"}


def unique(compute, x, **attributes):
    answer = compute("Unique-11", {"X": np.array(x, dtype=np.float32)}, OUTPUTS, **attributes)
    assert not answer.unspecified
    return [output.array.tolist() for output in answer.outputs.values()]


def test_unsorted_values_come_in_order_of_first_occurrence(compute):
    assert unique(compute, [5, 9, 1, 9, 5, 9], sorted=0) == [[5, 9, 1], [0, 1, 2], [0, 1, 2, 1, 0, 1], [2, 3, 1]]


def test_the_inverse_has_one_axis_whatever_the_rank(compute):
    assert unique(compute, [[1, 3], [2, 3]]) == [[1, 2, 3], [0, 2, 1], [0, 2, 1, 2], [1, 1, 2]]
    assert unique(compute, 7) == [[7], [0], [0], [1]]


def test_subtensors_ascend_by_value_and_the_zeros_are_equal(compute):
    columns = [[0.0, -1, -0.0, -1], [1, 2, 1, -3]]
    assert unique(compute, columns, axis=-1) == [[[-1, -1, 0], [-3, 2, 1]], [3, 1, 0], [2, 1, 2, 0], [1, 1, 2]]


def test_nan_is_open(compute):
    assert compute("Unique-11", {"X": np.float32([1, np.nan])}, OUTPUTS).unspecified
