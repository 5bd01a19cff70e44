"""Each checker takes every right answer, and no other."""

import itertools

import numpy as np
import pytest

from opconform.references import choices
from opconform.references.context import Evaluation, Rejected, evaluating


def accepts(checker, got, expected, *inputs, **attributes):
    with evaluating(Evaluation((), ())):
        try:
            checker(tuple(map(np.array, got)), tuple(map(np.array, expected)), *inputs, **attributes)
        except Rejected:
            return False
    return True


@pytest.mark.parametrize(("sorted_", "right"), [(0, {(1, 2), (2, 1)}), (1, {(2, 1)})])
def test_top_k_may_be_unsorted_but_keeps_the_lower_index_of_a_tie(sorted_, right):
    x = np.array([1, 7, 9, 7])

    def accepted(values, indices):
        return accepts(choices.top_k_in_any_order, (values, indices), ([9, 7], [2, 1]), x, 2, axis=-1, sorted=sorted_)

    assert {at for at in itertools.product(range(-4, 6), repeat=2) if accepted(x.take(at, mode="wrap"), at)} == right
    assert not accepted([7, 9], [2, 1])


@pytest.mark.parametrize("keepdims", [0, 1])
def test_an_old_arg_max_may_point_at_any_extreme(keepdims):
    data, held = np.array([5, 1, 5]), lambda at: ([at] if keepdims else at,)
    right = {
        at for at in range(-3, 5) if accepts(choices.any_extreme, held(at), held(0), data, axis=0, keepdims=keepdims)
    }
    assert right == {0, 2}


@pytest.mark.parametrize(("storage_order", "right"), [(0, {1, 3}), (1, {2, 1})])
def test_max_pool_may_select_any_largest_element_of_its_own_window(storage_order, right):
    x = np.array([[[[0, 4, 4], [4, 1, 4]]]])
    node = {"kernel_shape": [2, 2], "strides": [2, 2], "auto_pad": "NOTSET", "storage_order": storage_order}

    def accepted(y, at):
        return accepts(choices.any_largest_in_window, ([[[[y]]]], [[[[at]]]]), ([[[[4]]]], [[[[1]]]]), x, **node)

    assert {at for at in range(-7, 13) if accepted(4, at)} == right
    assert not accepted(0, 0)


def test_selected_boxes_are_a_set():
    rows = [[0, 0, 3], [0, 1, 2]]
    answers = (rows[::-1], rows[:1] * 2, [[0, 0, 2], [0, 1, 3]])
    assert [accepts(choices.rows_in_any_order, (got,), (rows,)) for got in answers] == [True, False, False]
