"""Putting random values in the place of a user's weights and inputs, for as long as the fault still shows.

A stand-in has the shape, the type and roughly the range of the tensor that it replaces, and none of its elements.
A short list that decides some shape, such as the axes of a sum, is part of the model's structure and stays.
"""

import copy
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.attributes import array_of, decoded, encoded
from opconform.cases.graphs import bodies_of, with_inner_nodes
from opconform.cases.values import Value, cast, each_tensor, tensors, widened
from opconform.references.numbers import Array, float_format, is_float, part_dtype
from opconform.workflows.check.findings.anonymous import kind_of
from opconform.workflows.repro.shrink.graphs import GraphCandidate
from opconform.workflows.repro.under_test import Failure

Own = Literal["weights", "inputs", "constants", "names"]  # a constant is a weight of one element, such as a scale

_SHORT = 16  # the most elements of a list that may be a shape, or of an attribute that is not data


class Disguised(NamedTuple):
    """A failing case, and which kinds of the user's values it still holds."""

    failure: Failure
    own: frozenset[Own]


class _Slot(NamedTuple):
    """A place in a case that holds values: a feed, an initializer or an attribute."""

    key: str | int  # the name of a feed or of the main graph's initializer, or else a position among `_stored`
    value: Value
    kind: Own

    @property
    def size(self) -> int:
        return sum(x.size for x in tensors(self.value))


def disguised(
    failure: Failure, start: GraphCandidate, shows: Callable[[GraphCandidate], Failure | None], deadline: float
) -> Disguised:
    """Replaces as many values as the fault allows. `start` is the failure's case, and `shows` runs a candidate.

    Whole kinds of value are tried whatever the time, and single tensors only until the deadline.
    """
    slots, random = [slot for slot in _slots(start) if not _is_plain(slot.value)], np.random.default_rng(0)
    drawn: dict[str | int, Value] = {}
    for draw in (stand_in, stand_in, _whole_stand_in, stand_in):
        like = partial(draw, random=random)
        drawn = _keeping_shapes(start, slots, {slot.key: each_tensor(like, slot.value) for slot in slots})
        if found := shows(_with_values(start, drawn)) if drawn else failure:
            return Disguised(found, frozenset())
    own = sorted((slot for slot in slots if slot.key in drawn), key=lambda slot: -slot.size)
    kinds = [[slot for slot in own if slot.kind == kind] for kind in ("weights", "inputs", "constants")]
    replaced: dict[str | int, Value] = {}
    for group in (*kinds, *([slot] for each in kinds if len(each) > 1 for slot in each)):
        values = {slot.key: drawn[slot.key] for slot in group if slot.key not in replaced}
        is_due = values and (any(group is each for each in kinds) or time.monotonic() < deadline)
        if is_due and (found := shows(_with_values(start, replaced | values))):
            failure, replaced = found, replaced | values
    return Disguised(failure, frozenset(slot.kind for slot in own if slot.key not in replaced))


def stand_in(x: Array, random: np.random.Generator) -> Array:
    """Random values like those of `x`. Zeros, infinities and NaNs are as common as in `x`, in other places.

    Whole numbers stay whole and within their range, so that an index stays valid and an exact sum stays exact.
    """
    if x.dtype.kind == "O":
        return np.asarray(random.choice(["a", "b", "ab", "b a"], x.shape)).astype(object)
    if x.dtype.kind == "c":
        real, imaginary = (stand_in(np.asarray(part, part_dtype(x.dtype)), random) for part in (x.real, x.imag))
        return np.asarray(real + 1j * imaginary, x.dtype)
    if x.dtype.kind == "b":
        return np.asarray(random.random(x.shape) < 0.5)
    wide = widened(x).ravel()
    is_ordinary = np.isfinite(wide) & (wide != 0)
    values = wide.copy()
    if (ordinary := wide[is_ordinary]).size:
        values[is_ordinary] = _numbers_like(ordinary, x.dtype, random)
    return cast(random.permutation(values), x.dtype).reshape(x.shape)


def _whole_stand_in(x: Array, random: np.random.Generator) -> Array:
    """A stand-in whose floats are whole numbers. Sums of those do not round, so even a loop has one right answer."""
    drawn = stand_in(x, random)
    return cast(np.rint(widened(drawn)), x.dtype) if is_float(x.dtype) and x.dtype.kind != "c" else drawn


def _numbers_like(x: Array, dtype: np.dtype[np.generic], random: np.random.Generator) -> Array:
    """As many numbers as `x` has, with the signs that it has."""
    low, high = min(x.min(), 1), max(x.max(), -1)
    if not is_float(dtype):
        return random.integers(low, high, x.size, x.dtype, endpoint=True)
    share = random.random(x.size)
    if np.array_equal(x, np.rint(x)):
        return np.asarray(np.rint(low * share + high * (1 - share)))
    with np.errstate(over="ignore"):
        size = min(np.exp2(np.ceil(np.log2(np.abs(x).max()))), float_format(dtype).max)
    low, high = -size if x.min() < 0 else size / 16, size if x.max() > 0 else -size / 16
    return np.asarray(low * share + high * (1 - share))


def _is_plain(value: Value) -> bool:
    """Whether each tensor is all zeros, all ones or all minus ones, and so tells nothing."""
    arrays = [widened(x) for x in tensors(value) if x.size]
    return all(x.dtype.kind != "O" and any(np.all(x == number) for number in (0, 1, -1)) for x in arrays)


def _stored(nodes: list[onnx.NodeProto]) -> Iterator[onnx.AttributeProto | onnx.TensorProto]:
    """The data inside nodes: tensors, floats and long lists among their attributes, and their bodies' weights."""
    for node in with_inner_nodes(nodes):
        for attribute in node.attribute:
            is_data = attribute.floats or max(len(attribute.ints), len(attribute.strings)) > _SHORT
            if is_data or kind_of(attribute).endswith("tensor") or attribute.name.startswith("value_"):
                yield attribute
        yield from (tensor for body in bodies_of(node) for tensor in body.initializer)


def _slots(candidate: GraphCandidate) -> Iterator[_Slot]:
    values: dict[str | int, Value] = {**candidate.inputs}  # type: ignore[dict-item]
    for position, place in enumerate(_stored(list(candidate.kept))):
        x = array_of(place) if isinstance(place, onnx.TensorProto) else np.asarray(decoded(place))
        values[position] = x.astype(object) if x.dtype.kind == "U" else x
    for key, value in values.items():
        if isinstance(key, str) and key not in candidate.constant:
            yield _Slot(key, value, "inputs")
        else:
            yield _Slot(key, value, "constants" if np.size(tensors(value)[0]) == 1 else "weights")


def _with_values(candidate: GraphCandidate, values: Mapping[str | int, Value]) -> GraphCandidate:
    nodes = copy.deepcopy(list(candidate.kept))
    for position, place in enumerate(_stored(nodes)):
        if isinstance(x := values.get(position), np.ndarray):
            if isinstance(place, onnx.TensorProto):
                place.CopyFrom(numpy_helper.from_array(x, place.name))
            else:
                kind = kind_of(place)
                place.CopyFrom(encoded(place.name, x if kind.endswith("tensor") else x.tolist(), kind))
    inputs = {key: value for key, value in values.items() if isinstance(key, str)}
    return replace(candidate.with_inputs(inputs), kept=nodes)


def _keeping_shapes(start: GraphCandidate, slots: list[_Slot], drawn: dict[str | int, Value]) -> dict[str | int, Value]:
    """The drawn values, without the short ones that would change the shape of some result."""
    header = onnx.ModelProto.FromString(start.original.model)
    shapes, harmless = _inferred_shapes(start, header), dict[str | int, Value]()
    short = [slot.key for slot in slots if _is_short(slot.value)]
    for key in short:
        if _inferred_shapes(_with_values(start, harmless | {key: drawn[key]}), header) == shapes:
            harmless[key] = drawn[key]
    return {key: value for key, value in drawn.items() if key in harmless or key not in short}


def _is_short(value: Value) -> bool:
    return isinstance(value, np.ndarray) and value.ndim <= 1 and value.size <= _SHORT


def _inferred_shapes(candidate: GraphCandidate, header: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    """What ONNX infers for each result, given the values of the short inputs and the shapes of the others."""
    known = [numpy_helper.from_array(x, name) for name, x in candidate.arrays.items() if _is_short(x)]
    inputs = [each for each in header.graph.input if each.name not in candidate.arrays]
    for name, x in candidate.arrays.items():
        inputs.append(helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape))
    graph = helper.make_graph(candidate.kept, "shapes", inputs, [], known)
    model = helper.make_model(graph, opset_imports=header.opset_import)
    try:
        return list(onnx.shape_inference.infer_shapes(model, data_prop=True).graph.value_info)
    except onnx.shape_inference.InferenceError:
        return []
