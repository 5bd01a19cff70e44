"""Ways to gather, scatter, rank and deduplicate elements."""

import numpy as np
import pytest

from support.methods import assert_caught, assert_sound
from support.steps import only_floats, only_if, wide


def gather_by_a_product(data, indices, *, axis):
    """With a one-hot matrix, which lets a NaN or an infinity reach every result."""
    only_floats(data)
    only_if(data.shape[axis] <= 100)
    one_hot = np.eye(data.shape[axis], dtype=data.dtype)
    picked = np.take(one_hot, indices.ravel(), axis=0) @ np.moveaxis(data, axis, -1)[..., None]
    return np.moveaxis(picked[..., 0], -1, axis).reshape(np.take(data, indices, axis).shape)


def test_a_gather_that_moves_its_data_passes():
    assert_sound(lambda data, indices, *, axis: np.asarray(np.take(data, indices, axis), data.dtype), "Gather-13/*")


@pytest.mark.parametrize(
    "method", [gather_by_a_product, lambda data, at, *, axis: np.take(data, at, axis, mode="clip")]
)
def test_an_unsound_gather_fails(method):
    assert_caught(method, "Gather-13/float32*")


def scatter(apply):
    """`apply(operation, data, coordinates, updates)` changes the data in place, and may return it in another type."""

    def method(data, indices, updates, *, axis, reduction):
        only_floats(updates)
        only_if(reduction in ("add", "mul"))
        coordinates = [each.ravel() for each in np.indices(indices.shape)]
        coordinates[axis] = indices.ravel()
        operation = np.add if reduction == "add" else np.multiply
        return apply(operation, data.copy(), np.array(coordinates), updates.ravel()).astype(data.dtype)

    return method


def in_order(operation, data, coordinates, updates):
    operation.at(data, tuple(coordinates), updates)
    return data


def in_another_order(operation, data, coordinates, updates):
    """As atomic operations may come."""
    return in_order(operation, data, coordinates[:, ::-1], updates[::-1])


def updates_first(operation, data, coordinates, updates):
    """A segment reduction, in a wide type, and then the data."""
    return operation(
        data, in_order(operation, np.full_like(wide(data), operation.identity), coordinates, wide(updates))
    )


def with_a_race(operation, data, coordinates, updates):
    data[tuple(coordinates)] = operation(data[tuple(coordinates)], updates)
    return data


@pytest.mark.parametrize("apply", [in_order, in_another_order, updates_first])
def test_a_scatter_may_reduce_in_any_order(apply):
    assert_sound(scatter(apply), "ScatterElements-18/*")


def test_a_scatter_that_loses_updates_to_one_element_fails():
    assert_caught(scatter(with_a_race), "ScatterElements-18/float32*")


def top_k(descending, unsorted=lambda indices, axis: indices):
    def method(x, k, *, axis, largest, sorted):
        order = descending(x, axis) if largest else np.argsort(x, axis, kind="stable")
        indices = np.take(order, range(k.item()), axis)
        indices = indices if sorted else unsorted(indices, axis)
        return np.take_along_axis(x, indices, axis), indices

    return method


def from_the_far_end(x, axis):
    return np.flip(x.shape[axis] - 1 - np.argsort(np.flip(x, axis), axis, kind="stable"), axis)


@pytest.mark.parametrize("unsorted", [lambda indices, axis: indices, np.sort, np.flip])
def test_a_stable_top_k_passes_in_any_order_that_is_allowed(unsorted):
    assert_sound(top_k(from_the_far_end, unsorted), "TopK-11/*")


UNSOUND_ORDERS = {
    "an ascending sort reversed": ("float32", lambda x, axis: np.flip(np.argsort(x, axis, kind="stable"), axis)),
    "integers negated": ("int32", lambda x, axis: np.argsort(-x, axis, kind="stable")),
    "integers as float64": ("int64", lambda x, axis: from_the_far_end(x.astype(np.float64), axis)),
    "floats by their bits": ("float32", lambda x, axis: from_the_far_end(x.view(np.int32), axis)),
}


@pytest.mark.parametrize("name", UNSOUND_ORDERS)
def test_an_unsound_top_k_fails(name):
    dtype, descending = UNSOUND_ORDERS[name]
    assert_caught(top_k(descending), f"TopK-11/{dtype}*")


def unique(first_seen):
    """By a hash table. `first_seen` says which occurrence of a value gives its index."""

    def method(x, *, sorted, outputs, axis=None):
        only_if(axis is None and x.dtype.kind in "fiu")
        places = {}
        for place, value in enumerate(x.ravel().tolist()):
            places.setdefault(value, []).append(place)
        groups = [places[value] for value in (np.sort(np.array([*places], object)) if sorted else places)]
        inverse = np.zeros(x.size, np.int64)
        for position, group in enumerate(groups):
            inverse[group] = position
        indices, counts = (np.array([*map(f, groups)], np.int64) for f in (first_seen, len))
        results = {"Y": x.ravel()[indices], "indices": indices, "inverse_indices": inverse, "counts": counts}
        return tuple(results[name] for name in outputs)

    return method


def test_unique_by_a_hash_table_passes_if_it_keeps_the_first_occurrence():
    assert_sound(unique(min), "Unique-11/*")
    assert_caught(unique(max), "Unique-11/float32")
