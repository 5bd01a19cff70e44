"""The operators of ai.onnx.ml that take or make maps."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.references._shared.ml_values import as_batch, leave_repeats_open, the_one_given
from opconform.references.cast import Converted, cast_13
from opconform.references.context import demand, node, require, several_answers, unspecified
from opconform.references.numbers import Array

_TARGETS = {"TO_FLOAT": "float32", "TO_INT64": "int64", "TO_STRING": "object"}


def _has_keys_like(kind: str | None, keys: Array) -> bool:
    """Whether a type such as `map(string:float32)` has keys of this list's kind."""
    return ("map(string" in str(kind)) == (keys.dtype.kind == "O")


def _zeros(count: int) -> Array:
    """So many zeros of the type in which the input's values arrive. For strings they are empty ones."""
    kind = node().input_dtype().kind
    return np.full(count, "", object) if kind == "O" else np.zeros(count, np.float64 if kind == "f" else np.int64)


def cast_map(x: dict[int, Any], *, cast_to: str, map_form: str, max_map: int) -> Converted:
    """The values by ascending key, as "a 1-D tensor". Each is converted as Cast does it."""
    require(_TARGETS.get(cast_to) == node().output_dtype().name, "cast_to names the output's type")
    require(map_form in ("DENSE", "SPARSE"), "map_form is DENSE or SPARSE")
    keys = sorted(x)
    values = _zeros(len(x) if map_form == "DENSE" else max(max_map, 0))
    if map_form == "SPARSE":
        require(max_map >= 0 and all(0 <= key < max_map for key in keys), "each key lies from 0 to max_map - 1")
        is_copy = node().input_dtype() == node().output_dtype()
        leave_open = several_answers if is_copy else unspecified
        leave_open(len(x) < max_map, "the text does not say what stands where the map has no key")
        if values.dtype.kind == "O" and cast_to != "TO_STRING":
            values[:] = "0"
    values[keys if map_form == "SPARSE" else slice(None)] = [x[key] for key in keys]
    if cast_to == "TO_STRING" and values.dtype.kind != "O":
        unspecified(values.size > 0, "the text does not say how a number is spelled")
    node().shape_from_values = map_form == "DENSE"
    return cast_13(values)


def right_at_the_keys(got: tuple[Array], expected: tuple[Array], x: dict[int, Any], *, map_form: str) -> None:
    """Checks CastMap only where the map has a value. In the gaps of a sparse result anything may stand."""
    for key in x if map_form == "SPARSE" else range(len(x)):
        theirs, ours = got[0][key], expected[0][key]
        is_flushed = isinstance(ours, float) and theirs == 0 and abs(ours) < node().format.tiny
        demand(theirs == ours or is_flushed or (theirs != theirs and ours != ours), f"at {key} it has {theirs}")


def dict_vectorizer(
    x: dict[Any, Any], *, int64_vocabulary: Sequence[int] | None = None, string_vocabulary: Sequence[str] | None = None
) -> Array:
    """The text calls the result both "a 1-D tensor" and [1, C]. Its example shows that C is the vocabulary's length."""
    vocabulary = the_one_given("vocabulary", int64=int64_vocabulary, string=string_vocabulary)
    require(_has_keys_like(node().input_types[0], vocabulary), "the vocabulary has the type of the keys")
    places = {key: place for place, key in enumerate(vocabulary.tolist())}
    require(x.keys() <= places.keys(), "each key is in the vocabulary")
    leave_repeats_open(vocabulary, "words")
    row = _zeros(vocabulary.size)
    row[[places[key] for key in x]] = [*x.values()]
    unspecified(row.dtype.kind == "O" and len(x) < row.size, "the text does not say which string is zero")
    node().any_unit_axes = True
    return row[None]


def zip_map(
    x: Array, *, classlabels_int64s: Sequence[int] | None = None, classlabels_strings: Sequence[str] | None = None
) -> list[dict[Any, Any]]:
    """A map for each row."""
    keys = the_one_given("keys", int64s=classlabels_int64s, strings=classlabels_strings)
    require(_has_keys_like(node().output_types[0], keys), "the maps have the type of the keys")
    rows = as_batch(x)
    require(rows.shape[1] == keys.size, "there are as many columns as keys")
    unspecified(x.ndim == 1, "the text speaks of columns, and a vector has none")
    leave_repeats_open(keys, "keys")
    return [dict(zip(keys.tolist(), row, strict=True)) for row in rows]
