"""The neighbours that change no value but by rounding it: Transposes, Casts, and the nodes that make operands."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np

from opconform.cases.declare import Row
from opconform.cases.rows import ModelDef
from opconform.cases.types import TensorType
from opconform.generator.neighbours.graph import Around
from opconform.generator.rows.wrong_answers import hides_five_percent
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import solve_row
from opconform.references.context import require

_LARGEST_INDEX = 2**30  # of the literals that are computed. Larger ones stand for "to the end"
_POSITIVE = (0, 4)


def transposes(around: Around, attempt: int) -> None:
    """The node takes channels first, and the graph around it has them last."""
    rank = _rank(around)
    require(rank > 1, "there are axes to exchange")
    _between_transposes(around, [0, rank - 1, *range(1, rank - 1)] if rank > 2 else [1, 0])


def reversals(around: Around, attempt: int) -> None:
    """The graph around the node has its axes in the reverse order."""
    rank = _rank(around)
    require(rank > 2, "the reverse order is a new one")
    _between_transposes(around, [*reversed(range(rank))])


def _rank(around: Around) -> int:
    """The rank of the first drawn tensor, or else of the first result."""
    shapes = [x.shape for x in around.drawn.values()] + [y.shape for y in around.results.values()]
    return len(shapes[0]) if shapes else 0


def _between_transposes(around: Around, perm: list[int]) -> None:
    back = np.argsort(perm).tolist()
    for name, given in around.drawn.items():
        if len(given.shape) == len(perm) and not around.is_weight(name):
            turned = replace(given, shape=tuple(given.shape[axis] for axis in back))
            around.before(name, "Transpose", around.source(name, turned, around.dtype(name)), perm=perm)
    for name, y in around.results.items():
        if y.ndim == len(perm):
            around.after(name, "Transpose", perm=back)


def in_float16(around: Around, attempt: int) -> None:
    """The node computes in float16, inside a graph of float32.

    Where terms cancel, the bound of a sum in float16 can hide an answer that is 5% off. Positive terms do not cancel.
    """
    around.compute_in("float16")
    _between_casts(around, "float16", ("float16",), ("float32",))
    with suppress(BadReference):
        model = ModelDef(around.scenario(in_float16.__name__), Row(("float32",)))
        if hides_five_percent(solve_row(model, "ordinary"), load_profile("default").classes[model.accuracy]):
            around.draw_from(_POSITIVE)


def through_float16(around: Around, attempt: int) -> None:
    """The node computes in float32, and its operands and results are rounded to float16 and widened again."""
    _between_casts(around, "float32", ("float16", "float32"), ("float16", "float32"))


def through_bfloat16(around: Around, attempt: int) -> None:
    _between_casts(around, "float32", ("bfloat16", "float32"), ("bfloat16", "float32"))


def _between_casts(around: Around, own: str, before: tuple[str, ...], after: tuple[str, ...]) -> None:
    """Adds Casts around the node's float32 operands and results. `own` is the dtype that the node computes in."""
    model = around.model
    require(model.row.dtypes[:1] == ("float32",), "the node takes float32")
    for name, given in model.inputs.items():
        is_typed = model.operator.inputs[name] in model.operator.types and around.dtype(name) == "float32"
        if is_typed and (own != "float32" or name in model.drawn):
            value = around.source(name, given, "float32")
            for position, dtype in enumerate(before, start=1):
                result = name if position == len(before) else f"{name}_narrow"
                value = around.before(result, "Cast", value, to=TensorType(dtype).number)
    for name in (name for name in around.results if around.dtype(name) == "float32"):
        for dtype in after:
            around.after(name, "Cast", to=TensorType(dtype).number)


def reshaped_inputs(around: Around, attempt: int) -> None:
    """Each drawn operand, indices too, is made by a Reshape."""
    for name, given in around.drawn.items():
        require(0 not in given.shape, "a size of 0 is no copy of the input's")
        flat = around.source(name, replace(given, shape=(math.prod(given.shape),)), around.dtype(name))
        around.before(name, "Reshape", flat, around.input(f"{name}_sizes", list(given.shape), "int64"))


def computed_operands(around: Around, attempt: int) -> None:
    """Each operand that the spec gives outright is made by a Cast from int32, or else by an Identity."""
    for name, given in around.model.inputs.items():
        if name in _int64_literals(around):
            around.before(name, "Cast", around.source(name, given, "int32"), to=TensorType("int64").number)
        elif name not in around.model.drawn or around.model.drawn[name].made_by:
            around.before(name, "Identity", around.source(name, given, around.dtype(name)))


def operands_from_shape(around: Around, attempt: int) -> None:
    """Each number in a literal of int64 is one of the first input's sizes, less a constant."""
    data, given = around.data
    require(given.shape and (names := _int64_literals(around)), "there are sizes, and operands to make of them")
    sizes = np.array(given.shape)
    around.before("data_sizes", "Shape", data)
    for name in names:
        wanted = around.values[name]
        axes = np.abs(sizes - wanted[..., None]).argmin(axis=-1)
        near = around.before(f"{name}_near", "Gather", "data_sizes", around.input(f"{name}_at", axes.tolist(), "int64"))
        around.before(name, "Sub", near, around.source(name, (sizes[axes] - wanted).tolist(), "int64"))


def operands_from_symbolic_shape(around: Around, attempt: int) -> None:
    operands_from_shape(around, attempt)
    around.is_symbolic = True


def _int64_literals(around: Around) -> list[str]:
    literals = (name for name in around.model.inputs if name not in around.model.drawn and around.values[name].size)
    whole = (name for name in literals if around.dtype(name) == "int64")
    return [name for name in whole if np.all(np.abs(around.values[name].astype(float)) < _LARGEST_INDEX)]
