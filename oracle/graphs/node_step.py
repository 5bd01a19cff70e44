"""One node of a graph: its answer, and how far the errors of its operands move that.

The distance is found by trying: the reference is called again on moved operands, so no operator needs a derivative.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.graphs import bodies_of, captured_names
from opconform.cases.inputs.prng import Stream
from opconform.cases.values import Held, each_tensor, tensors, widened
from opconform.oracle.answer import Expected
from opconform.oracle.graphs.coincidences import made_equal
from opconform.oracle.graphs.scope import NEVER_ROUND, GraphScope
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid, Unspecified
from opconform.references.estimate import finite_part, magnitudes
from opconform.references.numbers import Array, DType, float_format, is_float

# Classes whose operands may each be off by one rounding. That admits reassociation, and folding a scale into weights.
REARRANGEABLE = ("arithmetic", "division", "dot")
# Classes in which each element of a result that is as large as an operand depends on one element of that operand.
ELEMENTWISE = ("copy", "arithmetic", "division")

# Classes whose result is exact if the operands are, and if it can be held without rounding.
_EXACT_WHERE_POSSIBLE = (*NEVER_ROUND, "conversion", "arithmetic")

# Classes that hold functions with poles or periods, such as Tan and Mod.
_MAY_JUMP = ("transcendental", "arithmetic")

_Results = dict[str, Expected]  # a node's output tensors, by name


@dataclass(frozen=True)
class Carried:
    """A tensor in the graph, as the nodes that read it get it."""

    array: Array  # rounded to its dtype
    error: Array | float = 0.0  # how far from `array` a sound backend may be
    signed_zero: Array | bool = True  # where the sign of a zero is decided
    grid: DType | None = None  # see `Expected.grid`
    is_unrounded: bool = True  # no node has had to round it, or anything that it was computed from

    @cached_property
    def is_exact(self) -> bool:
        """Whether every sound backend has just this value, however it orders or fuses the steps that lead to it."""
        return self.is_unrounded and (not is_float(self.array.dtype) or _is_short(self.array))


class _Operand(NamedTuple):
    """Which tensor of a node: the position among its inputs and captured values, and that within a sequence."""

    position: int
    member: int


def with_methods_joined(result: Expected) -> Expected:
    """An alternative that differs only in its error becomes part of the bound. That saves a run of the whole graph."""
    error, others = result.error, []
    for each in result.alternatives:
        if each.is_method and is_float(each.dtype) and np.array_equal(each.value, result.value, equal_nan=True):
            error = np.maximum(error, each.error)
        else:
            others.append(each)
    return result if error is result.error else replace(result, error=error, alternatives=tuple(others))


class NodeStep:
    """One node: its answer to the operands as they are, and how far their errors move that answer."""

    def __init__(self, scope: GraphScope, node: onnx.NodeProto, known: Mapping[str, Held[Carried]]) -> None:
        self._scope, self._node, self._op = scope, node, node.op_type
        self._class = scope.accuracy(node)
        self._accuracy = load_profile("default").classes[self._class]
        self._captured = captured_names(node)
        self._read = {
            name: each_tensor(lambda x: x.array, known[name]) for name in (*node.input, *self._captured) if name
        }
        self._call = scope.call(node, self._read)
        self._operands = {
            _Operand(position, member): carried
            for position, name in enumerate((*node.input, *self._captured))
            for member, carried in enumerate(tensors(known[name]) if name else ())
        }
        try:
            self.base = self._call.answer()
        except BadReference as error:  # the generator tries shapes that an operator does not take
            raise Invalid(f"{self._op} can compute it ({error})") from None
        self.unspecified = list(self.base.unspecified)
        if scope.operators.definition(node).checker:
            self._leave_open(True, f"{self._op} has many right answers, and the graph cannot follow them all")
        self._values = {name: each.value for name, each in self.base.outputs.items()}
        self._moved: dict[str, Array | float] = dict.fromkeys(self._values, 0.0)
        # A reference may claim no error for whole numbers, say. That does not hold for the numbers beside them.
        self._own_error: dict[str, Array | float] = dict.fromkeys(self._values, 0.0)
        self._has_exact_operands = self._class in _EXACT_WHERE_POSSIBLE and all(
            each.is_exact for each in self._operands.values()
        )
        # A float keeps its operands' errors, which a later node may multiply out. A whole number ends that chain.
        is_decided = self._has_exact_operands and all(x.dtype.kind in "biu" for x in self._values.values())
        for operand, carried in self._operands.items():
            if is_float(carried.array.dtype):
                self._carry(operand, replace(carried, error=0.0) if is_decided else carried)
        if not is_decided:
            self._carry_together()

    def bounded(self, name: str) -> Expected:
        """One of the node's output tensors, with its whole bound as its error."""
        result = self.base.outputs[name]
        if result.dtype.kind == "c" and (
            np.any(result.error) or any(self._accuracy.allowance(result.in_parts().dtype))
        ):
            self._leave_open(True, f"{self._op} rounds complex numbers, whose error the graph cannot carry")
        return self._bounded(name, result) if is_float(result.dtype) else result

    def _bounded(self, name: str, result: Expected) -> Expected:
        decided = all(each.signed_zero is True or np.all(each.signed_zero) for each in self._operands.values())
        own = self._accuracy.bound(replace(result, error=np.maximum(result.error, self._own_error[name])))
        return replace(
            result,
            error=own + self._moved[name],
            signed_zero=decided & (self._accuracy.signed_zeros | result.signed_zero),
            grid=self._grid(result.dtype),
            alternatives=tuple(self._bounded(name, each) for each in result.alternatives),
        )

    def _grid(self, dtype: DType) -> DType | None:
        """The narrowest float that a result has been cast to, if nothing has been computed from it since.

        A bound cannot tell a cast's two neighbours from the value between them, which skipping the cast would give.
        """
        grids = {each.grid for each in self._operands.values() if is_float(each.array.dtype)}
        kept = grids.pop() if len(grids) == 1 and self._class in ("copy", "exact", "conversion") else None
        if self._class != "conversion" or (kept is not None and kept.itemsize < dtype.itemsize):
            return kept
        return dtype if dtype.itemsize > 1 else None

    def passed_on(self, name: str, result: Expected) -> Carried:
        """A result as the next node gets it. It is unspecified where keeping it in a wider type would change it."""
        if not is_float(result.dtype):
            return Carried(result.array)
        form, size, rounded = float_format(result.dtype), np.abs(result.value), widened(result.array)
        error = np.where(np.isfinite(rounded), result.error + np.abs(rounded - result.value), 0.0)
        if self._accuracy.flush_subnormals and result.dtype.itemsize > 1:
            error = error + np.where(size < form.tiny, size, 0.0)
        overflows = np.isfinite(size) & (result.error > 0) & (size + result.error > form.max)
        if self._class == "conversion":  # there the text asks for the infinity
            overflows &= size - result.error <= form.max
        elif result.dtype == np.float64 and np.isinf(size).any() and self._accuracy.allowance(result.dtype)[0]:
            # The reference has overflowed itself if small operands make the result finite.
            overflows |= np.isinf(size) & np.isfinite(self._ask(self._each_float(_tamed)).get(name, result).value)
        self._leave_open(overflows, f"{self._op} may overflow, or be kept in a wider type")
        is_unrounded = self._has_exact_operands and self._is_one_exact_step(self.base.outputs[name], rounded)
        return Carried(result.array, error, result.signed_zero, result.grid, is_unrounded)

    def _is_one_exact_step(self, own: Expected, rounded: Array) -> bool:
        """A formula of several steps, such as one that divides by 6, may miss a result that the dtype can hold."""
        one_rounding = float_format(own.dtype).epsilon / 2 * np.abs(own.value)
        return not bodies_of(self._node) and bool(np.all((rounded == own.value) & (own.error <= one_rounding)))

    def _leave_open(self, where: Array | bool, reason: str) -> None:
        if np.any(where):
            self.unspecified.append(Unspecified(np.asarray(where), reason))

    def _carry(self, operand: _Operand, carried: Carried) -> None:
        """Adds the effect of one operand's error to the distance that each result may move."""
        is_rearranged = self._class in REARRANGEABLE and carried.array.dtype.itemsize > 1
        is_inexact = bool(np.any(carried.error))
        if not is_rearranged and not is_inexact and carried.signed_zero is True:
            return
        x, error = widened(carried.array), carried.error
        if is_rearranged:
            error = error + float_format(carried.array.dtype).epsilon * np.abs(x)
        error = np.where(np.isfinite(x), error, 0.0)
        reason = f"the result of {self._op} turns on how an operand was rounded"
        worst: dict[str, Array] = {}
        for probe, is_a_sample in self._probes(operand, x, error, carried.signed_zero):
            if is_inexact and len(probe) < len(self._values):  # the error may change a shape, or make the node invalid
                self._leave_open(True, reason)
            for name, result in probe.items():
                # In a sample about half of the elements push a result one way, and in the worst case all do.
                distance = self._distance(name, result) * (
                    2 if is_a_sample and is_inexact and self._class not in NEVER_ROUND else 1
                )
                if is_inexact and is_float(result.dtype):
                    own = finite_part(np.asarray(with_methods_joined(result).error))
                    self._own_error[name] = np.maximum(self._own_error[name], own)
                worst[name] = np.maximum(worst[name], distance) if name in worst else distance
        for name, distance in worst.items():
            finite = np.isfinite(distance)
            self._leave_open(~finite, reason)
            self._moved[name] = self._moved[name] + np.where(finite, distance, 0.0)
        if is_inexact and self._class == "dot":
            self._look_for_higher_orders(operand, x, error)

    def _look_for_higher_orders(self, operand: _Operand, x: Array, error: Array) -> None:
        """Leaves a zero open that only a product of several errors moves, as that of a singular determinant.

        A sample may miss that. It shows where errors 16 times as large move the result far more than 16 times as far.
        """
        zeros = {name: y == 0 for name, y in self._values.items() if is_float(y.dtype)}
        if any(map(np.any, zeros.values())):
            shares = 2 * Stream("orders").uniform(x.size).reshape(x.shape) - 1
            for name, far in self._ask({operand: x + 16 * shares * error}).items():
                if name in zeros:
                    bound = self._moved[name] + self._accuracy.bound(self.base.outputs[name])
                    is_steep = zeros[name] & (np.abs(far.value) > 256 * bound)
                    self._leave_open(is_steep, f"{self._op} turns on products of its operands' errors")

    def _carry_together(self) -> None:
        """Moves the inexact operands at once. A product of two that are near zero does not move with either alone."""
        inexact = {operand: each for operand, each in self._operands.items() if np.any(each.error)}
        if len(inexact) < 2 or not any(np.any(np.abs(widened(x.array)) < 8 * x.error) for x in inexact.values()):
            return
        for first, other in itertools.product((1, -1), repeat=2):
            signs = [first, *[other] * (len(inexact) - 1)]
            moved = {
                at: widened(x.array) + sign * x.error for (at, x), sign in zip(inexact.items(), signs, strict=True)
            }
            for name, result in self._ask(moved).items():
                self._moved[name] = np.maximum(self._moved[name], finite_part(self._distance(name, result)))

    def looseness(self, passed: Carried) -> float:
        """A result's largest error, as a share of the largest number among it and the node's operands."""
        if passed.is_unrounded or not (error := float(np.max(passed.error, initial=0.0))):
            return 0.0
        arrays = (each.array for each in (passed, *self._operands.values()) if is_float(each.array.dtype))
        return error / max(
            float_format(passed.array.dtype).tiny, *(np.max(magnitudes(widened(x)), initial=0.0) for x in arrays)
        )

    def _distance(self, name: str, moved: Expected) -> Array:
        """How far a result has moved. Each of its other readings counts too, from the nearest that it had before."""
        base, distance = self.base.outputs[name], distance_moved(moved.value, self._values[name])
        for other in (each for each in moved.alternatives if not each.is_method):
            distances = (distance_moved(other.value, each.value) for each in (base, *base.alternatives))
            distance = np.maximum(distance, reduce(np.fmin, distances))
        return distance

    def _probes(
        self, operand: _Operand, x: Array, error: Array, signed_zero: Array | bool
    ) -> Iterator[tuple[_Results, bool]]:
        """The node's results for other values that this operand may have, each with whether it moves elements apart."""
        if signed_zero is not True and (loose := (x == 0) & ~np.asarray(signed_zero)).any():
            yield self._ask({operand: np.where(loose, -x, x)}), False
        if not error.any():
            return
        up, down = self._ask({operand: x + error}), self._ask({operand: x - error})
        yield from ((up, False), (down, False))
        yield from ((self._ask({operand: each}), False) for each in self._coincidences(operand, x, error))
        if self._class in _MAY_JUMP:
            for sign, far in ((1, up), (-1, down)):
                self._look_for_a_jump({operand: x + sign * np.where(np.abs(x) > error, error / 2, error)}, far)
        if (near_zero := (np.abs(x) <= error) & (x != 0)).any():  # a pole may lie between the two
            yield self._ask({operand: np.where(near_zero, 0.0, x)}), False
        is_elementwise = self._class in ELEMENTWISE and not bodies_of(self._node)
        if is_elementwise and all(y.size >= x.size for y in self._values.values()):
            return
        signs = Stream("probe").signs(x.size).reshape(x.shape)
        mixed = self._ask({operand: x + signs * error})
        # A choice among elements does not move when all move alike, and one sample may miss its ties.
        may_choose = self._class in NEVER_ROUND and all(
            np.array_equal(up[n].value, down[n].value) for n in up if n in down
        )
        if mixed and not may_choose and all(_is_picked(mixed[n], signs > 0, up.get(n), down.get(n)) for n in mixed):
            return  # each result depends on one element
        yield mixed, True
        for bit in range(x.size.bit_length()):  # any two elements move apart in one of these
            signs = 1 - 2 * (np.arange(x.size).reshape(x.shape) >> bit & 1)
            # Which of two equal elements is chosen turns on the direction too.
            for direction in (1, -1) if self._class in NEVER_ROUND else (1,):
                sample = self._ask({operand: x + direction * signs * error})
                if may_choose and any(np.any(distance_moved(sample[n].value, up[n].value)) for n in sample if n in up):
                    self._leave_open(True, f"{self._op} chooses among elements that may be equal")
                yield sample, True
        if self._class == "dot":  # on magnitudes nothing cancels, so this is the worst case of a sum of products
            sizes = self._each_float(np.abs)
            low, high = self._ask(sizes), self._ask(sizes | {operand: np.abs(x) + error})
            growth = {n: high[n].value - low[n].value for n in high if n in low and is_float(high[n].value.dtype)}
            grown = {
                name: Expected(each.dtype, each.value + finite_part(growth[name]) if name in growth else each.value)
                for name, each in self.base.outputs.items()
            }
            yield grown, False

    def _coincidences(self, operand: _Operand, x: Array, error: Array) -> Iterator[Array]:
        """The operand made equal to itself where values decide the shape, and to another where it gives truths."""
        if self._class in NEVER_ROUND and self.base.open_shape:
            yield from made_equal(x, 2 * error, [x])
        if all(each.dtype == bool for each in self._values.values()):
            yield from made_equal(x, error, [y for at, y in self._each_float(np.asarray).items() if at != operand])

    def _look_for_a_jump(self, halfway: Mapping[_Operand, Array], far: _Results) -> None:
        """Leaves a result open where a pole or a period lies within an operand's error.

        Half of the error then moves the result to somewhere that is not on the way to where all of it does.
        """
        ends = {name: (self._values[name], each.value) for name, each in far.items() if is_float(each.dtype)}
        vague = {name: np.abs(end - start) > np.abs(start) / 16 for name, (start, end) in ends.items()}
        if not any(map(np.any, vague.values())):
            return
        for name, half in self._ask(halfway).items():
            if name in ends:
                beyond = np.maximum(half.value - np.maximum(*ends[name]), np.minimum(*ends[name]) - half.value)
                noise = self._accuracy.bound(half) if half.dtype == np.float64 else 0.0  # of the reference itself
                is_astray = vague[name] & (beyond > 4 * half.ulp + noise)
                self._leave_open(is_astray, f"{self._op} may jump within the error of an operand")

    def _each_float(self, change: Callable[[Array], Array]) -> dict[_Operand, Array]:
        return {operand: change(widened(x.array)) for operand, x in self._operands.items() if is_float(x.array.dtype)}

    def _ask(self, changed: Mapping[_Operand, Array]) -> _Results:
        """The results for changed operands. Those are left out that change shape, and all if the text forbids it."""
        count = len(self._node.input)
        values = [self._read.get(name) for name in (*self._node.input, *self._captured)]
        for (position, member), x in changed.items():
            held, x = values[position], np.asarray(x)
            values[position] = [*held[:member], x, *held[member + 1 :]] if isinstance(held, list) else x
        call = self._call
        if self._captured:
            call = self._scope.call(self._node, self._read | dict(zip(self._captured, values[count:], strict=True)))
        try:
            outputs = call.with_values([*values[:count], *call.values[count:]]).answer().outputs
        except (Invalid, BadReference):
            return {}
        same = (
            name for name, base in self._values.items() if name in outputs and outputs[name].value.shape == base.shape
        )
        return {name: outputs[name] for name in same}


def distance_moved(values: Array, base: Array) -> Array:
    """How far each element has moved: 0 between equals or two NaNs, and infinite for a changed integer."""
    distance = np.abs(values - base) if is_float(base.dtype) else np.where(values == base, 0.0, np.inf)
    if np.isfinite(distance).all():
        return distance
    return np.where((values == base) | ((values != values) & (base != base)), 0.0, distance)


def _is_short(x: Array) -> bool:
    """Whether the numbers use at most half of their dtype's digits, and are of a moderate size.

    Then a sum of a few of them, or a product of two, is exact in any order.
    """
    digits, wide = float_format(x.dtype).precision, widened(x)
    on_the_grid = np.ldexp(wide, digits // 3) % 1 == 0
    return bool(
        np.all(on_the_grid & (np.abs(wide) < 2 ** (digits // 2)) & (np.ldexp(np.frexp(wide)[0], digits // 2) % 1 == 0))
    )


def _tamed(x: Array) -> Array:
    return np.where(np.isfinite(x), np.clip(x, -2, 2), x)


def _is_picked(mixed: Expected, choice: Array, up: Expected | None, down: Expected | None) -> bool:
    """Whether moving some elements up and the others down gave, at each element, the result of `up` or `down`."""
    if up is None or down is None:
        return False
    try:
        picked = np.where(choice, up.value, down.value)
        return bool(np.array_equal(mixed.value, picked, equal_nan=is_float(picked.dtype)))
    except ValueError:
        return False
