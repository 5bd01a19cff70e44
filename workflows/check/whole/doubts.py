"""Following through a trace what ONNX leaves undecided about each value of the main graph."""

from enum import Flag, auto

import numpy as np

from opconform.cases.values import tensors, widened
from opconform.oracle.answer import Expected
from opconform.references.numbers import is_float
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.intake.skeleton import declarations_of, known_shape
from opconform.workflows.check.trace import Traced, TraceStep

_MOST_SIZES = 16  # elements of a float tensor that may set a shape, as Resize's scales and Range's limits do


class Doubt(Flag):
    """In what ways a sound backend's value may differ from the trace's."""

    NONE = 0
    ROUNDED = auto()  # in its last bits, and by what those grow into
    STEPPED = auto()  # by whole steps too, since a rounded number was quantized or compared on the way
    FREE = auto()  # in any way, but it stays finite, as after a random node
    WILD = auto()  # in any way at all
    SIZES = auto()  # in its shape


class Doubts:
    """Sees each step of a trace, and then knows the doubts about every value."""

    def __init__(self, bench: Workbench) -> None:
        shapes = {name: x.shape for name, x in bench.feeds.items() if isinstance(x, np.ndarray)}
        inferred = declarations_of(bench.model.inferred(shapes))
        self._fixed = {name for name, kind in inferred.items() if known_shape(kind) is not None}
        self._doubts: dict[str, Doubt] = {}

    def of(self, name: str) -> Doubt:
        return self._doubts.get(name, Doubt.NONE)

    def lose(self, name: str) -> None:
        """Nothing could compute this value, so not even its shape is known."""
        self._doubts[name] = Doubt.WILD | Doubt.SIZES

    def see(self, step: TraceStep) -> None:
        inherited = Doubt.NONE
        for name in step.reads:
            inherited |= self.of(name)
        if (solution := step.solution) is None:
            inherited |= Doubt.WILD | Doubt.SIZES
        elif solution.answer.reads_only_shapes:
            inherited = inherited | Doubt.FREE if Doubt.SIZES in inherited else Doubt.NONE
        else:
            answer = solution.answer
            if answer.unspecified:
                inherited |= Doubt.WILD
            if solution.checker:
                inherited |= Doubt.FREE
            sets_sizes = any(self.of(name) and _may_set_sizes(x) for name, x in step.reads.items())
            if (answer.open_shape and inherited) or (sets_sizes and not _broadcasts(step)):
                inherited |= Doubt.SIZES
        for name in filter(None, step.node.proto.output):
            doubt = inherited | self._own(step, name, inherited)
            if Doubt.SIZES in doubt and name in self._fixed:
                came_in = step.solution is None or any(Doubt.SIZES in self.of(each) for each in step.reads)
                doubt = doubt & ~Doubt.SIZES | (Doubt.FREE if came_in else Doubt.NONE)
            self._doubts[name] = doubt

    def _own(self, step: TraceStep, name: str, inherited: Doubt) -> Doubt:
        """What the node itself adds."""
        if step.solution is None or step.solution.answer.reads_only_shapes:
            return Doubt.NONE
        answer, kind, doubt = step.solution.answer, step.solution.accuracy, Doubt.NONE
        for result in map(answer.outputs.__getitem__, tensors(answer.layout[name])):
            if result.alternatives or _rounds(result, kind, is_data=step.writes[name].supply == "data"):
                doubt |= Doubt.ROUNDED
            if not is_float(result.dtype) and Doubt.ROUNDED in inherited | doubt:
                doubt |= Doubt.STEPPED
                if Doubt.STEPPED in inherited and result.dtype in (np.int64, np.bool_):  # a step can tip a choice
                    doubt |= Doubt.FREE
        return doubt


def _rounds(result: Expected, kind: str, *, is_data: bool) -> bool:
    """Arithmetic on data may be rearranged, so it counts as rounded even if it came out exact here."""
    if kind in ("copy", "exact", "selection") or not (is_float(result.dtype) or result.dtype.kind == "c"):
        return False
    if kind == "conversion" or (kind == "arithmetic" and not is_data):
        return not np.array_equal(widened(result.array), result.value, equal_nan=True)
    return True


def _may_set_sizes(traced: Traced) -> bool:
    x = traced.value
    if not isinstance(x, np.ndarray):
        return False
    if is_float(x.dtype):
        return x.ndim <= 1 and x.size <= _MOST_SIZES
    return x.ndim <= 1 and x.dtype in (np.int16, np.int32, np.int64, np.bool_)


def _broadcasts(step: TraceStep) -> bool:
    """Whether a node is arithmetic on whole tensors, so that a small operand is only a scale or an offset."""
    shapes = [x.shape for each in step.reads.values() for x in tensors(each.value)]
    is_arithmetic = step.solution is not None and step.solution.accuracy in ("arithmetic", "division")
    return is_arithmetic and all(x.shape in shapes for each in step.writes.values() for x in tensors(each.value))
