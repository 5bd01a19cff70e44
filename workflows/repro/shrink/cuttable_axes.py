"""Which axes of a model's inputs may be cut.

Neither onnx.checker nor a reference checks every rule on shapes, so that they accept a smaller model does not show that
the standard does. An axis is cut only if the specs take any shape there, if the model only repeats its work along it,
or if a kernel slides over it.
"""

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.graphs import bodies_of
from opconform.cases.operators.schemas import schema_at
from opconform.generator.spec.operators import takes_any_shape
from opconform.oracle.answer import Answer
from opconform.workflows.repro.shrink.candidate import Candidate, alike, same_answer

_MOST_TIED = 8  # axes of one size whose subsets are tried
_FIRST_SPATIAL = 2  # after the batch and the channels


class InputAxis(NamedTuple):
    """One axis of one input."""

    input: str
    position: int


AxisGroup = tuple[InputAxis, ...]  # axes of one size that are cut together


def cuttable_groups(candidate: Candidate, check_time: Callable[[], None] = lambda: None) -> Iterator[AxisGroup]:
    """The axes that may be cut. Ask before any is, while the inputs have the shapes of the probe.

    It computes the model many times, and calls `check_time` before each, which may raise.
    """
    if takes_any_shapes(candidate):
        yield from _aligned(candidate)
    if not _has_body(candidate) and (base := candidate.answer_to(candidate.probe)) is not None:
        repeated = _repeated(candidate, base, check_time)
        yield from (group for group in repeated if not any(_is_spelled(candidate, axis) for axis in group))
        yield from _windowed(candidate, base)


def takes_any_shapes(candidate: Candidate) -> bool:
    """Whether the specs leave open the shape of every operand but scalars and lists of numbers such as axes."""
    arrays, nodes = candidate.arrays, candidate.nodes
    if any(node.domain for node in nodes) or _has_body(candidate) or len(arrays) < len(candidate.inputs):
        return False
    settled = {"", *(name for name, x in arrays.items() if not x.ndim or _is_list(candidate, name))}
    operands = ((node, at) for node in nodes for at, name in enumerate(node.input) if name not in settled)
    return all(takes_any_shape(node.op_type, candidate.opset, at) for node, at in operands)


def _attributes(candidate: Candidate) -> list[onnx.AttributeProto]:
    return [attribute for node in candidate.nodes for attribute in node.attribute]


def _has_body(candidate: Candidate) -> bool:
    """A body declares the shapes that it takes, so none may change."""
    return any(map(bodies_of, candidate.nodes))


def _is_list(candidate: Candidate, name: str) -> bool:
    return name not in candidate.ranges and candidate.arrays[name].dtype == np.int64


def _axes_by_size(candidate: Candidate) -> dict[int, list[InputAxis]]:
    """The axes that are longer than 1, the longest first."""
    found: dict[int, list[InputAxis]] = {}
    for name, x in candidate.arrays.items():
        for position, size in enumerate(x.shape):
            found.setdefault(size, []).append(InputAxis(name, position))
    return {size: found[size] for size in sorted(found, reverse=True) if size > 1}


def _aligned(candidate: Candidate) -> Iterator[AxisGroup]:
    """Where any shape will do: the axes that broadcasting lines up."""
    for axes in _axes_by_size(candidate).values():
        lined_up: dict[int, list[InputAxis]] = {}
        for axis in (axis for axis in axes if not _is_list(candidate, axis.input)):
            lined_up.setdefault(axis.position - candidate.arrays[axis.input].ndim, []).append(axis)
        yield from map(tuple, lined_up.values())


def _repeated(candidate: Candidate, base: Answer, check_time: Callable[[], None]) -> Iterator[AxisGroup]:
    """Axes along which the model only repeats or sums its work, as over a batch: their order means nothing to it."""
    # An attribute that counts groups or heads may have to agree with a size.
    stated = {attribute.i for attribute in _attributes(candidate) if attribute.name != "axis"}
    for size, axes in _axes_by_size(candidate).items():
        if size in stated or len(axes) > _MOST_TIED:
            continue
        # Nothing shows what an axis without any effect is tied to, so it keeps the size of each that it might be.
        idle = [axis for axis in axes if same_answer(base, _rotated(candidate, (axis,), check_time))]
        found: list[AxisGroup] = []
        others = [axis for axis in axes if axis not in idle]
        for count in range(1, len(others) + 1):
            for group in itertools.combinations(others, count):
                taken = any(axis in earlier for axis in group for earlier in found)
                if not taken and _follows(base, _rotated(candidate, group, check_time), size):
                    found.append(group)
        if idle:
            found = [(*idle, *itertools.chain(*found))] if sum(map(len, found)) == len(others) else []
        yield from (group for group in found if any(axis.input in candidate.ranges for axis in group))


def _is_spelled(candidate: Candidate, axis: InputAxis) -> bool:
    """Whether a list that may be a shape, such as that of the output, has this size in this place."""
    shape = candidate.arrays[axis.input].shape
    lists = [x.tolist() for name, x in candidate.arrays.items() if _is_list(candidate, name) and x.ndim == 1]
    lists += [attribute.ints for attribute in _attributes(candidate) if attribute.name != "perm"]
    return any(len(each) == len(shape) and each[axis.position] == shape[axis.position] for each in lists)


def _rotated(candidate: Candidate, group: AxisGroup, check_time: Callable[[], None]) -> Answer | None:
    """The answer to the probe, once it is rolled by one place along these axes."""
    check_time()
    inputs = dict(candidate.probe)
    for name, position in group:
        inputs[name] = np.roll(np.asarray(inputs[name]), 1, position)
    return candidate.answer_to(inputs)


def _follows(base: Answer, rotated: Answer | None, size: int) -> bool:
    """Whether each output is as it was, or has rolled with the inputs."""
    if rotated is None or rotated.layout != base.layout:
        return False
    for name, each in base.outputs.items():
        turned = (np.roll(each.value, 1, axis) for axis, length in enumerate(each.value.shape) if length == size)
        if not any(alike(x, rotated.outputs[name].value) for x in (each.value, *turned)):
            return False
    return True


def _windowed(candidate: Candidate, base: Answer) -> Iterator[AxisGroup]:
    """The axes over which a lone node's kernel slides, unless an operand or attribute depends on their sizes."""
    node, *other_nodes = candidate.nodes
    schema = schema_at(node.op_type, candidate.opset, node.domain)
    if other_nodes or schema is None or "kernel_shape" not in schema.attributes:
        return
    given = [formal for formal, name in zip(schema.input_names, node.input, strict=False) if name]
    if "output_shape" in (*given, *(attribute.name for attribute in node.attribute)):
        return
    others = candidate.arrays
    image = others.pop(node.input[0])
    sizes = {x.shape[_FIRST_SPATIAL:] for x in (image, *(each.value for each in base.outputs.values()))}
    if not any(x.shape[_FIRST_SPATIAL:] in sizes for x in others.values()):
        yield from ((InputAxis(node.input[0], position),) for position in range(_FIRST_SPATIAL, image.ndim))
