"""Which operators have a required case on each of the axes that make a model like those that people ship."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from opconform.cases.ids import AROUND
from opconform.cases.rows import ModelDef
from opconform.cases.spellings import SPELLINGS

LARGE, LARGEST_SMALL_BATCH = 2**16, 8

_NEIGHBOURS = {  # by how a scenario's name begins
    "qdq_": "between DequantizeLinear and QuantizeLinear",
    "dq_": "after DequantizeLinear alone",
    "q_": "before QuantizeLinear alone",
    "transposes": "between Transposes",
    "through_": "between Casts",
    "reshaped_": "inputs made by other nodes",
    "computed_": "literals made by other nodes",
    "operands_from_": "literals computed from Shape",
}
_OF_ONE_MODEL = ("an input past 2^16 elements", "a batch past 8", "called twice", "float16 with a constant")
_UNLIKE, _RESIZED = "float16 with unlike shapes", "one model at three shapes"
AXES = (*_OF_ONE_MODEL, _UNLIKE, _RESIZED, *(f"spelling={each}" for each in SPELLINGS), *_NEIGHBOURS.values())


def operators_by_axis(models: Iterable[ModelDef]) -> dict[str, set[str]]:
    """For each axis, the standard operators that take it in one of these models."""
    found: dict[str, set[str]] = {axis: set() for axis in AXES}
    shapes = Counter[tuple[str, int, str]]()
    for model in (model for model in models if model.row.values and not model.operator.user):
        op = model.operator.name
        if not model.operator.graph:
            for axis in _axes_of(model):
                found[axis].add(op)
            shapes[op, model.operator.version, model.model_lineage] += bool(model.row.symbolic)
        elif op.startswith(AROUND):
            for axis in (axis for start, axis in _NEIGHBOURS.items() if model.scenario.name.startswith(start)):
                found[axis].add(op.removeprefix(AROUND))
    found[_RESIZED] = {op for (op, _, _), count in shapes.items() if count >= 3}
    return found


def _axes_of(model: ModelDef) -> Iterator[str]:
    shapes = [shape for given in model.drawn.values() for shape in given.sequence or [given.shape]]
    is_half = any(model.type_of(name).tensor.dtype == "float16" for name in model.inputs)
    large = [shape for shape in shapes if math.prod(shape) > LARGE]
    holds = (
        large,
        any(len(shape) > 1 and shape[0] > LARGEST_SMALL_BATCH for shape in large),
        model.row.runs > 1,
        is_half and any(map(model.is_constant, model.drawn)),
    )
    yield from (axis for axis, is_so in zip(_OF_ONE_MODEL, holds, strict=True) if is_so)
    if is_half and len(set(shapes)) > 1:
        yield _UNLIKE
    if model.row.spelling:
        yield f"spelling={model.row.spelling}"
