"""The steps that make a candidate's inputs smaller or simpler."""

from collections.abc import Iterator

import numpy as np

from opconform.cases.dtypes import dtype_name
from opconform.cases.inputs.literals import literal_array
from opconform.cases.values import widened
from opconform.references.context import Invalid
from opconform.references.numbers import Array, is_float
from opconform.workflows.repro.shrink.candidate import Candidate
from opconform.workflows.repro.shrink.cuttable_axes import AxisGroup, takes_any_shapes

_MOST_SINGLY = 8  # elements of a tensor that are worth a run each


def shorter(candidate: Candidate, group: AxisGroup) -> Iterator[Candidate]:
    """Cuts the axes to their first element, and then ever less from either end."""
    arrays = candidate.arrays
    sizes = {arrays[name].shape[position] for name, position in group}
    if len(sizes) > 1 or (size := sizes.pop()) < 2:
        return
    cuts = [size >> shift for shift in range(1, size.bit_length())]
    for start, stop in dict.fromkeys([(0, 1), *(window for cut in cuts for window in ((0, size - cut), (cut, size)))]):
        changed: dict[str, Array] = {}
        for name, position in group:
            changed[name] = changed.get(name, arrays[name]).take(range(start, stop), position)
        yield candidate.with_inputs(changed)


def flatter(candidate: Candidate) -> Iterator[Candidate]:
    """Removes an axis of size 1. One axis stays, since a scalar often takes a path of its own through a runtime."""
    data = {name: x for name, x in candidate.arrays.items() if name in candidate.ranges}
    rank = max((x.ndim for x in data.values()), default=0)
    for axis in range(-rank, 0) if rank > 1 and takes_any_shapes(candidate) else ():
        having = {name: x for name, x in data.items() if x.ndim >= -axis}
        if all(x.shape[axis] == 1 for x in having.values()):
            yield candidate.with_inputs({name: x.squeeze(axis) for name, x in having.items()})


def simpler(candidate: Candidate, name: str) -> Iterator[Candidate]:
    """Puts in ones, zeros or whole numbers: for the whole input, for either half, and in a small one singly."""
    x = candidate.arrays[name]
    if name not in candidate.ranges or not x.size or dtype_name(x.dtype) in ("string", "bool"):
        return
    low, high = candidate.ranges[name]
    places = np.arange(x.size).reshape(x.shape)
    masks = [places >= 0, places < x.size // 2, places >= x.size // 2]
    masks += [places == place for place in range(x.size if 2 < x.size <= _MOST_SINGLY else 0)]
    plain = list(_plain(x))
    for mask in masks:
        for other in plain:
            wide = widened(other).real
            chosen = mask & (low <= wide) & (wide <= high) & (_complexity(other) < _complexity(x))
            if chosen.any():
                yield candidate.with_inputs({name: np.where(chosen, other, x)})


def _plain(x: Array) -> Iterator[Array]:
    """Tensors like `x` of ones, of zeros, and of its elements rounded, as far as its dtype has those."""
    for number in (1, 0):
        try:
            yield np.broadcast_to(literal_array(number, x.dtype), x.shape)
        except Invalid:
            continue
    if is_float(x.dtype):
        with np.errstate(all="ignore"):
            yield np.asarray(np.rint(widened(x)).astype(x.dtype))


def _complexity(x: Array) -> Array:
    """For each element: 0 for a one or a zero, 1 for a whole number, or else 2. Each step lowers it, so they end."""
    wide = widened(x)
    with np.errstate(all="ignore"):
        is_plain = (wide == 1) | ((wide == 0) & ~np.signbit(wide.real.astype(np.float64)))
        return np.asarray(np.where(is_plain, 0, np.where(wide == np.rint(wide), 1, 2)))
