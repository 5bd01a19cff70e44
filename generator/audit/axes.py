"""Which operators have a required case on each of the axes that make a model like those that people ship."""

import math
from collections.abc import Iterable, Iterator

from opconform.cases.ids import AROUND, PATTERN_PREFIX, qualified
from opconform.cases.rows import ModelDef
from opconform.cases.spellings import SPELLINGS
from opconform.generator.rows.other_shapes import with_three_shapes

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
    "split_": "sequences made by other nodes",
    "joined_": "sequences read by other nodes",
    "counted_": "sequences read by other nodes",
}
_OF_ONE_MODEL = ("an input past 2^16 elements", "a batch past 8", "called twice", "float16 with a constant")
_UNLIKE, _RESIZED = "float16 with unlike shapes", "one model at three shapes"
_ANY = "neighbours of any kind"
AXES = (*_OF_ONE_MODEL, _UNLIKE, _RESIZED, *(f"spelling={each}" for each in SPELLINGS), *_NEIGHBOURS.values(), _ANY)


def operators_by_axis(models: Iterable[ModelDef]) -> dict[str, set[str]]:
    """For each axis, the standard operators that take it in one of these models."""
    found: dict[str, set[str]] = {axis: set() for axis in AXES}
    required = _required(models)
    for model in required:
        op = model.operator.name
        if not model.operator.graph:
            for axis in _axes_of(model):
                found[axis].add(op)
        elif op.startswith(AROUND):
            found[_ANY].add(op.removeprefix(AROUND))
            for axis in (axis for start, axis in _NEIGHBOURS.items() if model.scenario.name.startswith(start)):
                found[axis].add(op.removeprefix(AROUND))
    found[_RESIZED] = {operator.name for operator in with_three_shapes(required) if not operator.graph}
    return found


def explained_gaps(models: Iterable[ModelDef]) -> dict[str, list[str]]:
    """The operators and patterns that admit no further shapes or no neighbours, under a sentence that says why."""
    required, found = _required(models), dict[str, list[str]]()
    resized = {operator.qualified_name for operator in with_three_shapes(required)}
    by_name: dict[str, list[ModelDef]] = {}
    for model in required:
        by_name.setdefault(model.operator.qualified_name, []).append(model)
    for name, own in sorted(by_name.items()):
        if name not in resized and (why := _why_one_shape(own)):
            found.setdefault(f"No calls at three shapes of an input, because {why}", []).append(name)
        operator = own[0].operator
        has_neighbours = qualified(operator.domain, PATTERN_PREFIX + AROUND + operator.name) in by_name
        if not has_neighbours and all(each.scenario.checker and not each.inputs for each in own):
            why = "no node can make an input for it, and its checker has to see its own result"
            found.setdefault(f"No neighbours, because {why}", []).append(name)
    return found


def _required(models: Iterable[ModelDef]) -> list[ModelDef]:
    return [model for model in models if model.row.values and not model.operator.user]


def _why_one_shape(models: list[ModelDef]) -> str:
    """Empty for a pattern without symbolic dimensions, which is not meant to have a second shape."""
    if any(model.row.symbolic for model in models):
        return "its attributes, constants or bodies leave too few sizes free"
    if models[0].operator.graph or any(model.drawn for model in models):
        return ""
    if any(model.inputs for model in models):
        return "its inputs only hold sizes or limits. Other values of those give its result other shapes"
    return "it has no input"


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
