"""Index and shape operands that other nodes make, as in exported models."""

import itertools

import numpy as np
from onnx import numpy_helper

from opconform.cases.inputs.dice import Dice
from opconform.cases.types import TensorType
from opconform.generator.random_graphs.draft import Draft
from opconform.references.context import require
from opconform.references.numbers import Array

_UNSQUEEZE_TAKES_AXES_SINCE = 13


def computed_operand(draft: Draft, dice: Dice, x: Array, data: str | None) -> str:
    """A value that equals `x`, and is no initializer. `data` is a tensor whose shape it may be computed from."""
    is_list = x.dtype == np.int64 and x.ndim == 1 and 0 < x.size <= 6
    sizes_weight = 8 if is_list and data is not None else 0
    ways = {"fed": 3, "Constant": 2, "Identity": 1, "Cast": 1, "Add": 1, "sizes": sizes_weight}
    way, is_constant = dice.weighted(ways), dice.chance(0.5)
    draft.has_open_shapes = True
    if way == "fed":
        return draft.input(x, constant=False)
    if way == "Constant":
        return draft.op(way, value=numpy_helper.from_array(x))
    if way == "Identity":
        return draft.op(way, draft.input(x, constant=is_constant))
    require(x.dtype == np.int64 and np.all(np.abs(x.astype(np.float64)) < 2**30), "it holds small whole numbers")
    if way == "Cast":
        return draft.op(way, draft.input(x.astype(np.int32), constant=is_constant), to=TensorType("int64").number)
    if way == "Add":
        return draft.op(way, draft.input(np.asarray(x - 1), constant=is_constant), draft.constant(1))
    assert data is not None
    return _from_sizes(draft, dice, x.tolist(), data)


def _from_sizes(draft: Draft, dice: Dice, wanted: list[int], data: str) -> str:
    """Adds nodes that compute `wanted` from the sizes of `data`, from products of two sizes, and from constants."""
    sizes = list(draft.array(data).shape)
    shape = draft.op("Shape", data)
    if wanted == sizes and dice.chance(0.7):
        return shape
    as_scalars, pieces = dice.chance(0.5), list[str]()

    def size_at(axis: int) -> str:
        axis = axis - len(sizes) if draft.opset >= 11 and dice.chance(0.2) else axis
        return draft.op("Gather", shape, draft.constant(axis if as_scalars else [axis]))

    for number in wanted:
        ways: list[tuple[int, ...]] = [(axis,) for axis, size in enumerate(sizes) if size == number]
        ways = ways or [
            (i, j) for i, j in itertools.combinations(range(len(sizes)), 2) if sizes[i] * sizes[j] == number
        ]
        if not ways or len(draft.nodes) > 8 or dice.chance(0.2):
            pieces.append(draft.constant([number]))
            continue
        factors = [*map(size_at, dice.pick(ways))]
        size = factors[0] if len(factors) == 1 else draft.op("Mul", *factors)
        pieces.append(_as_list(draft, size) if as_scalars else size)
    require(not draft.constants.issuperset(pieces), "some number comes from the shape")
    return pieces[0] if len(pieces) == 1 else draft.op("Concat", *pieces, axis=0)


def _as_list(draft: Draft, scalar: str) -> str:
    if draft.opset < _UNSQUEEZE_TAKES_AXES_SINCE:
        return draft.op("Unsqueeze", scalar, axes=[0])
    return draft.op("Unsqueeze", scalar, draft.constant([0]))
