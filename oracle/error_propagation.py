"""A pattern's answer, from its operators' own references. docs/patterns.md explains the bound."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
import onnx

from opconform.cases.inputs.prng import Stream
from opconform.cases.rows import ModelDef
from opconform.cases.values import Value, tensors, widened
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.branching import Pick, with_alternatives
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference, ReferenceCall
from opconform.oracle.subgraphs import Scope
from opconform.references.context import Gap, Invalid
from opconform.references.numbers import Array, DType, float_format, is_float

# Classes whose operands may each be off by one rounding. That admits reassociation, and folding a scale into weights.
_REARRANGEABLE = ("arithmetic", "division", "dot")

Results = dict[str, Array]


@dataclass(frozen=True)
class _Carried:
    """A value in the graph."""

    array: Array  # rounded to its dtype
    error: Array | float = 0.0  # how far from `array` a sound backend may be
    signed_zero: Array | bool = True  # where the sign of a zero is decided
    grid: DType | None = None
    is_input: bool = False


def compose(node: ModelDef, inputs: Mapping[str, Value]) -> Answer:
    return with_alternatives(partial(_compose, node, inputs))


def _compose(node: ModelDef, inputs: Mapping[str, Value], pick: Pick) -> Answer:
    graph = node.graph
    scope = Scope({}, graph.types, node.opset, node.scenario.calls)
    known = {name: _Carried(tensors(value)[0], is_input=True) for name, value in inputs.items()}
    consumed = {name for each in graph.nodes for name in each.input}
    results, gaps, open_shape = dict[str, Expected](), list[Gap](), False
    for proto in graph.nodes:
        step = _Step(scope, proto, known)
        gaps += step.gaps
        open_shape |= step.base.open_shape
        for name, expected in step.outputs().items():
            results[name] = pick(name, expected) if name in consumed else expected
            if name in consumed:
                known[name] = step.passed_on(name, results[name], gaps)
    outputs = {name: results[name] for name in node.outputs}
    return Answer(outputs, {name: name for name in outputs}, gaps, open_shape)


class _Step:
    """One node. How far its inputs' errors move its outputs is found by moving the inputs."""

    def __init__(self, scope: Scope, proto: onnx.NodeProto, known: Mapping[str, _Carried]) -> None:
        self._op = proto.op_type
        self._question: ReferenceCall = scope.question(proto, {name: each.array for name, each in known.items()})
        self._class = self._question.operator.accuracy
        self._accuracy = load_profile("default").classes[self._class]
        self._operands = dict(zip(self._question.inputs, (known[name] for name in proto.input if name), strict=True))
        try:
            self.base = self._question.answer()
        except BadReference as error:  # the generator tries shapes that an operator does not take
            raise Invalid(f"{self._op} can compute it ({error})") from None
        self._values = {name: each.value for name, each in self.base.outputs.items()}
        self._moved: dict[str, Array | float] = dict.fromkeys(self._values, 0.0)
        self.gaps = list(self.base.gaps)
        for operand, carried in self._operands.items():
            if is_float(carried.array.dtype):
                self._carry(operand, carried)

    def outputs(self) -> dict[str, Expected]:
        """Each with its whole bound as its error."""
        return {name: self._bounded(name, x) if is_float(x.dtype) else x for name, x in self.base.outputs.items()}

    def _bounded(self, name: str, result: Expected) -> Expected:
        decided = all(each.signed_zero is True or np.all(each.signed_zero) for each in self._operands.values())
        return replace(
            result,
            error=self._accuracy.bound(result) + self._moved[name],
            signed_zero=decided & (self._accuracy.signed_zeros | result.signed_zero),
            grid=self._grid(result.dtype),
            alternatives=tuple(self._bounded(name, each) for each in result.alternatives),
        )

    def _grid(self, dtype: DType) -> DType | None:
        """A bound cannot tell a cast's two neighbours from the value between them, which skipping it would give."""
        grids = {each.grid for each in self._operands.values() if is_float(each.array.dtype)}
        kept = grids.pop() if len(grids) == 1 and self._class in ("copy", "exact", "conversion") else None
        if self._class != "conversion" or (kept is not None and kept.itemsize < dtype.itemsize):
            return kept
        return dtype if dtype.itemsize > 1 else None

    def passed_on(self, name: str, result: Expected, gaps: list[Gap]) -> _Carried:
        """As the next node gets it. Adds to `gaps` where a backend that keeps it in a wider type would differ."""
        if not is_float(result.dtype):
            return _Carried(result.array)
        form, size, rounded = float_format(result.dtype), np.abs(result.value), widened(result.array)
        error = np.where(np.isfinite(rounded), result.error + np.abs(rounded - result.value), 0.0)
        if self._accuracy.flush_subnormals and result.dtype.itemsize > 1:
            error = error + np.where(size < form.tiny, size, 0.0)
        overflows = np.isfinite(size) & (result.error > 0) & (size + result.error > form.max)
        if self._class == "conversion":  # there the text asks for the infinity
            overflows &= size - result.error <= form.max
        elif result.dtype == np.float64 and np.isinf(size).any() and self._accuracy.allowance(result.dtype)[0]:
            overflows |= np.isinf(size) & np.isfinite(self._ask(self._each_float(_tamed)).get(name, size))
        if overflows.any():
            gaps.append(Gap(overflows, f"{self._op} may overflow, or be kept in a wider type"))
        return _Carried(result.array, error, result.signed_zero, result.grid)

    def _carry(self, operand: str, carried: _Carried) -> None:
        is_rearranged = self._class in _REARRANGEABLE and carried.array.dtype.itemsize > 1
        if not is_rearranged and carried.is_input:
            return
        x, error = widened(carried.array), carried.error
        if is_rearranged:
            error = error + float_format(carried.array.dtype).epsilon * np.abs(x)
        error = np.where(np.isfinite(x), error, 0.0)
        worst: dict[str, Array] = {}
        for probe in self._probes(operand, x, error, carried.signed_zero):
            for name, values in probe.items():
                distance = _distance(values, self._values[name])
                worst[name] = np.maximum(worst[name], distance) if name in worst else distance
        for name, distance in worst.items():
            if not (finite := np.isfinite(distance)).all():
                self.gaps.append(Gap(~finite, f"the result of {self._op} turns on how an operand was rounded"))
            self._moved[name] = self._moved[name] + np.where(finite, distance, 0.0)

    def _probes(self, operand: str, x: Array, error: Array, signed_zero: Array | bool) -> Iterator[Results]:
        """The node's results for other values that this operand may have."""
        if signed_zero is not True and (loose := (x == 0) & ~np.asarray(signed_zero)).any():
            yield self._ask({operand: np.where(loose, -x, x)})
        if not error.any():
            return
        up, down = self._ask({operand: x + error}), self._ask({operand: x - error})
        yield from (up, down)
        if (near_zero := (np.abs(x) <= error) & (x != 0)).any():  # a pole may lie between the two
            yield self._ask({operand: np.where(near_zero, 0.0, x)})
        if self._class in ("copy", "arithmetic", "division") and all(y.size >= x.size for y in self._values.values()):
            return
        signs = _random_signs(x.size).reshape(x.shape)
        yield (mixed := self._ask({operand: x + signs * error}))
        if all(_is_picked(mixed[name], signs > 0, up.get(name), down.get(name)) for name in mixed):
            return  # each result depends on one element
        for bit in range(x.size.bit_length()):  # any two elements move apart in one of these
            signs = 1 - 2 * (np.arange(x.size).reshape(x.shape) >> bit & 1)
            yield self._ask({operand: x + signs * error})
        if self._class == "dot":  # on magnitudes nothing cancels, so this is the worst case of a sum of products
            sizes = self._each_float(np.abs)
            low, high = self._ask(sizes), self._ask(sizes | {operand: np.abs(x) + error})
            growth = {name: high[name] - low[name] for name in high if name in low and is_float(high[name].dtype)}
            yield {name: self._values[name] + np.where(np.isfinite(by), by, 0.0) for name, by in growth.items()}

    def _each_float(self, change: Callable[[Array], Array]) -> Results:
        return {name: change(widened(x.array)) for name, x in self._operands.items() if is_float(x.array.dtype)}

    def _ask(self, changed: Results) -> Results:
        """Nothing where the operator forbids the changed operands, or they change a shape."""
        with contextlib.suppress(Invalid, BadReference):
            outputs = self._question.with_inputs({name: np.asarray(x) for name, x in changed.items()}).answer().outputs
            return {name: each.value for name, each in outputs.items() if each.value.shape == self._values[name].shape}
        return {}


@lru_cache(64)
def _random_signs(count: int) -> Array:
    return Stream("probe").signs(count)


def _distance(values: Array, base: Array) -> Array:
    """Nothing between equals, or between two NaNs."""
    distance = np.abs(values - base) if is_float(base.dtype) else np.where(values == base, 0.0, np.inf)
    if np.isfinite(distance).all():
        return distance
    return np.where((values == base) | ((values != values) & (base != base)), 0.0, distance)


def _tamed(x: Array) -> Array:
    return np.where(np.isfinite(x), np.clip(x, -2, 2), x)


def _is_picked(mixed: Array, choice: Array, up: Array | None, down: Array | None) -> bool:
    if up is None or down is None:
        return False
    try:
        return bool(np.array_equal(mixed, np.where(choice, up, down), equal_nan=is_float(mixed.dtype)))
    except ValueError:
        return False
