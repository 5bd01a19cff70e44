"""The operators of ai.onnx.ml that look each element up in a list."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np

from opconform.references._shared.ml_values import leave_repeats_open, require_alike, the_one_given
from opconform.references.alternatives import OneOf, either, one_of
from opconform.references.context import node, require, unspecified
from opconform.references.numbers import Array, is_float

_INT64_END = 2.0**63


def _places(x: Array, keys: Array) -> Array:
    """Where each element is among the keys, or -1. Of equal keys the last counts. Floats are equal by their bits."""

    def hashable(items: Array) -> list[Hashable]:
        flat = items.ravel()
        return list(flat.view(np.int64).tolist() if is_float(items.dtype) else flat.tolist())

    table = {key: place for place, key in enumerate(hashable(keys))}
    return np.array([table.get(each, -1) for each in hashable(x)], np.int64).reshape(x.shape)


def _mapped(x: Array, keys: Array, values: Array, default: Any) -> Array:
    require(keys.ndim == 1 and keys.shape == values.shape, "there is one value for each key")
    require_alike(keys, x.dtype, "the keys have the input's type")
    require_alike(values, node().output_dtype(), "the values have the output's type")
    with_default = np.concatenate([values, np.array([default], values.dtype)])
    return with_default[_places(x, keys).ravel()].reshape(x.shape)


def _both_ways(x: Array, texts: Array, numbers: Array, default_string: str, default_int64: int) -> Array:
    if x.dtype.kind == "O":
        leave_repeats_open(texts, "strings")
        return _mapped(x, texts, numbers, default_int64)
    leave_repeats_open(numbers, "integers")
    return _mapped(x, numbers, texts, default_string)


def category_mapper(
    x: Array,
    *,
    cats_strings: Sequence[str] = (),
    cats_int64s: Sequence[int] = (),
    default_string: str,
    default_int64: int,
) -> Array:
    require(len(cats_strings) == len(cats_int64s), "cats_strings and cats_int64s have one length")
    unspecified(x.ndim not in (1, 2), "the type's note takes only the shapes [N, C] and [C]")
    unspecified(not cats_strings, "the text does not say that the lists may be left out")
    return _both_ways(x, np.array(cats_strings, object), np.array(cats_int64s, np.int64), default_string, default_int64)


def label_encoder_1(x: Array, *, classes_strings: Sequence[str] = (), default_string: str, default_int64: int) -> Array:
    """An integer that is no position in the list, as a negative one, "is not found in the map"."""
    unspecified(not classes_strings, "the text does not say that the list may be left out")
    positions = np.arange(len(classes_strings), dtype=np.int64)
    return _both_ways(x, np.array(classes_strings, object), positions, default_string, default_int64)


def _table(attributes: dict[str, Any]) -> tuple[Array, Array, Any]:
    """LabelEncoder's keys, values and default, from version 2 on."""
    keys, values = (
        the_one_given(kind, **{name: each for name, each in attributes.items() if name.startswith(kind)})
        for kind in ("keys", "values")
    )
    if (default := attributes.get("default_tensor")) is not None:
        require(default.shape == (1,), "default_tensor has one element")
        require_alike(default, values.dtype, "the default has the type of the values")
        return keys, values, default[0]
    return (
        keys,
        values,
        attributes[{"O": "default_string", "f": "default_float"}.get(values.dtype.kind, "default_int64")],
    )


def label_encoder_2(x: Array, **attributes: Any) -> Array:
    """Floats are compared by their bits, so -0 is not 0, and a NaN matches only the same NaN."""
    keys, values, default = _table(attributes)
    leave_repeats_open(keys.view(np.int64) if is_float(keys.dtype) else keys, "keys")
    return _mapped(x, keys, values, default)


def label_encoder(x: Array, **attributes: Any) -> OneOf:
    """From version 4 a NaN matches any NaN. The text no longer says whether -0 matches 0."""
    keys, values, default = _table(attributes)
    if not (is_float(x.dtype) and is_float(keys.dtype)):
        return one_of(_mapped(x, keys, values, default))
    x, keys = (np.where(np.isnan(each), np.nan, each) for each in (x, keys))
    by_number = _mapped(np.asarray(x + 0.0), keys + 0.0, values, default)
    return either(by_number, _mapped(x, keys, values, default))


def one_hot_encoder(
    x: Array, *, cats_strings: Sequence[str] | None = None, cats_int64s: Sequence[int] | None = None, zeros: int
) -> OneOf:
    """A float is "cast to integers" with no rounding named, so any one way of rounding is right."""
    categories = the_one_given("categories", strings=cats_strings, int64s=cats_int64s)
    require((x.dtype.kind == "O") == (categories.dtype.kind == "O"), "strings have categories that are strings")
    leave_repeats_open(categories, "categories")
    readings = [x]
    if is_float(x.dtype):
        outside = ~(np.abs(x) < _INT64_END)
        unspecified(outside, "a cast from float to integer is undefined out of range")
        x = np.where(outside, 0, x)
        half_away = np.trunc(x) + np.trunc(2 * (x - np.trunc(x)))
        wholes = np.trunc(x), np.floor(x), np.ceil(x), np.rint(x), half_away, np.floor(x) + (x - np.floor(x) >= 0.5)
        readings = [np.asarray(each).astype(np.int64) for each in wholes]
    places = [*{(found := _places(each, categories)).tobytes(): found for each in readings}.values()]
    if not zeros:
        require(np.all(np.maximum.reduce(places) >= 0), "with zeros=0, each element is among the categories")
        unspecified(np.minimum.reduce(places) < 0, "whether the operator fails turns on how a fraction is rounded")
    return either(*((each[..., None] == np.arange(categories.size)).astype(np.float64) for each in places))
