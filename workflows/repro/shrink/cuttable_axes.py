"""Which axes of a model may be cut.

Neither onnx.checker nor a reference checks every rule on shapes, so that they accept a smaller model does not show that
the standard does. An axis is cut only for one of the three reasons below.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from opconform.generator.rows import pattern_rows
from opconform.generator.spec.bodies import entry_of
from opconform.oracle.answer import Answer
from opconform.workflows.repro.shrink.draft import Draft, alike, answer_or_none, same_answer

_MOST_TIED = 8  # axes of one size whose subsets are tried
_FIRST_SPATIAL = 2  # after the batch and the channels


class Axis(NamedTuple):
    input: str
    position: int


Group = tuple[Axis, ...]  # axes of one size that are cut together


def takes_any_shape(op: str, opset: int, position: int) -> bool:
    return entry_of(op) is not None and pattern_rows.takes_any_shape(op, opset, position)


def is_free(draft: Draft) -> bool:
    """Whether the specs leave open the shape of every operand but scalars and lists of numbers such as axes."""
    node, operator = draft.model_def, draft.model_def.operator
    if operator.domain or _has_body(draft) or len(draft.arrays) < len(draft.inputs):
        return False
    settled = {name for name, x in draft.arrays.items() if not x.ndim or _is_list(draft, name)}
    if operator.graph:
        reads = [(each.op_type, *operand) for each in node.graph.nodes for operand in enumerate(each.input)]
    else:
        reads = [(operator.name, position, name) for position, name in enumerate(operator.inputs)]
        reads = [read for read in reads if read[2] in draft.inputs]
    return all(not name or name in settled or takes_any_shape(op, node.opset, at) for op, at, name in reads)


def _has_body(draft: Draft) -> bool:
    """A body declares the shapes that it takes."""
    return "graph" in draft.model_def.operator.attributes.values()


def _is_list(draft: Draft, name: str) -> bool:
    return not draft.is_drawn(name) and draft.arrays[name].dtype == np.int64


def groups(draft: Draft) -> Iterator[Group]:
    """For a draft that still has its node's shapes."""
    if is_free(draft):
        yield from _aligned(draft)
    if not _has_body(draft) and (base := answer_or_none(draft.model_def, draft.probe)) is not None:
        yield from (group for group in _repeated(draft, base) if not any(_is_spelled(draft, axis) for axis in group))
        yield from _windowed(draft, base)


def _axes_by_size(draft: Draft) -> dict[int, list[Axis]]:
    found: dict[int, list[Axis]] = {}
    for name, x in draft.arrays.items():
        for position, size in enumerate(x.shape):
            found.setdefault(size, []).append(Axis(name, position))
    return {size: found[size] for size in sorted(found, reverse=True) if size > 1}


def _aligned(draft: Draft) -> Iterator[Group]:
    """Where any shape will do: the axes that broadcasting lines up."""
    arrays = draft.arrays
    for axes in _axes_by_size(draft).values():
        lined_up: dict[int, list[Axis]] = {}
        for axis in (axis for axis in axes if not _is_list(draft, axis.input)):
            lined_up.setdefault(axis.position - arrays[axis.input].ndim, []).append(axis)
        yield from map(tuple, lined_up.values())


def _repeated(draft: Draft, base: Answer) -> Iterator[Group]:
    """Axes along which the model only repeats or sums its work, as over a batch: their order means nothing to it."""
    stated = _stated_numbers(draft)
    for size, axes in _axes_by_size(draft).items():
        if size in stated or len(axes) > _MOST_TIED:
            continue
        # Nothing shows what an axis without any effect is tied to, so it keeps the size of each that it might be.
        idle = [axis for axis in axes if same_answer(base, _rotated(draft, (axis,)))]
        found: list[Group] = []
        others = [axis for axis in axes if axis not in idle]
        for count in range(1, len(others) + 1):
            for group in itertools.combinations(others, count):
                taken = any(axis in earlier for axis in group for earlier in found)
                if not taken and _follows(base, _rotated(draft, group), size):
                    found.append(group)
        if idle:
            found = [(*idle, *itertools.chain(*found))] if sum(map(len, found)) == len(others) else []
        yield from (group for group in found if any(draft.is_drawn(axis.input) for axis in group))


def _stated_numbers(draft: Draft) -> set[int]:
    """An attribute that counts groups or heads may have to agree with a size."""
    node = draft.model_def
    if node.operator.graph:
        return {a.i for each in node.graph.nodes for a in each.attribute if a.name != "axis"}
    return {value for name, value in node.attributes.items() if isinstance(value, int) and name != "axis"}


def _is_spelled(draft: Draft, axis: Axis) -> bool:
    """Whether a list that may be a shape, such as that of the output, has this size in this place."""
    shape = draft.arrays[axis.input].shape
    lists = [x.tolist() for name, x in draft.arrays.items() if _is_list(draft, name) and x.ndim == 1]
    lists += [value for value in draft.model_def.attributes.values() if isinstance(value, list)]
    return any(len(each) == len(shape) and each[axis.position] == shape[axis.position] for each in lists)


def _rotated(draft: Draft, group: Group) -> Answer | None:
    inputs = dict(draft.probe)
    for name, position in group:
        inputs[name] = np.roll(np.asarray(inputs[name]), 1, position)
    return answer_or_none(draft.model_def, inputs)


def _follows(base: Answer, rotated: Answer | None, size: int) -> bool:
    """Whether each output is as it was, or has turned with the inputs."""
    if rotated is None or rotated.layout != base.layout:
        return False
    for name, each in base.outputs.items():
        turned = (np.roll(each.value, 1, axis) for axis, length in enumerate(each.value.shape) if length == size)
        if not any(alike(x, rotated.outputs[name].value) for x in (each.value, *turned)):
            return False
    return True


def _windowed(draft: Draft, base: Answer) -> Iterator[Group]:
    """The axes over which a kernel slides, if no other operand and no attribute is given for the image's size."""
    attributes, (first, *rest) = draft.model_def.operator.attributes, draft.arrays.items() or [("", np.empty(0))]
    if "kernel_shape" not in attributes or "output_shape" in {*draft.model_def.attributes, *draft.inputs}:
        return
    images = {x.shape[_FIRST_SPATIAL:] for x in (first[1], *(each.value for each in base.outputs.values()))}
    if not any(x.shape[_FIRST_SPATIAL:] in images for _, x in rest):
        yield from ((Axis(first[0], position),) for position in range(_FIRST_SPATIAL, first[1].ndim))
