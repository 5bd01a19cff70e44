"""How far the errors of a node's operands move its results.

The distance is found by trying: the reference is called again on moved operands, so no operator needs a derivative.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce

import numpy as np

from opconform.cases.graphs import bodies_of
from opconform.cases.inputs.prng import Stream
from opconform.cases.values import widened
from opconform.oracle.answer import Expected
from opconform.oracle.graphs.carried import Carried, with_methods_joined
from opconform.oracle.graphs.coincidences import made_equal
from opconform.oracle.graphs.node_call import NodeCall, Operand, Results
from opconform.oracle.graphs.quantized_steps import dequantized_moves, is_quantized
from opconform.oracle.graphs.scope import NEVER_ROUND
from opconform.references.estimate import finite_part
from opconform.references.narrow import FULL_WIDTH
from opconform.references.numbers import Array, is_float

# Classes whose operands may each be off by one rounding. That admits reassociation, and folding a scale into weights.
REARRANGEABLE = ("arithmetic", "division", "dot")
# Classes in which each element of a result that is as large as an operand depends on one element of that operand.
ELEMENTWISE = ("copy", "arithmetic", "division")

# Classes that hold functions with poles or periods, such as Tan and Mod.
_MAY_JUMP = ("transcendental", "arithmetic")
# Narrow hardware that truncates comes near its errors' worst case, so the worst direction must not be missed there.
_FURTHER_SAMPLES = 6


class OperandErrors:
    """How far the errors of a node's operands may move each result. Where that is unknown, the result is left open."""

    def __init__(self, call: NodeCall, *, is_decided: bool) -> None:
        """`is_decided` says that the operands are exact, whatever error they carry for the sake of later nodes."""
        self._call = call
        self.moved: dict[str, Array | float] = dict.fromkeys(call.values, 0.0)
        # A reference may claim no error for whole numbers, say. That does not hold for the numbers beside them.
        self.own_error: dict[str, Array | float] = dict.fromkeys(call.values, 0.0)
        for operand, carried in call.operands.items():
            if is_float(carried.array.dtype):
                self._carry(operand, replace(carried, error=0.0) if is_decided else carried)
            elif is_quantized(carried.array.dtype) and np.any(carried.error):
                self.moved |= {name: self.moved[name] + x for name, x in dequantized_moves(call, operand).items()}
        if not is_decided:
            self._carry_together()
            self._look_for_meetings()
        self._add(((each, False) for each in call.with_rounded_attributes()), is_inexact=True)

    def _carry(self, operand: Operand, carried: Carried) -> None:
        """Adds the effect of one operand's error to the distance that each result may move."""
        is_rearranged = self._call.kind in REARRANGEABLE and carried.array.dtype.itemsize > 1
        is_inexact = bool(np.any(carried.error))
        if not is_rearranged and not is_inexact and carried.signed_zero is True:
            return
        x, error = widened(carried.array), carried.error
        if is_rearranged:
            error = error + carried.format.epsilon * np.abs(x)
        error = np.where(np.isfinite(x), error, 0.0)
        self._add(self._probes(operand, x, error, carried.signed_zero), is_inexact=is_inexact)
        if is_inexact and self._call.kind == "dot":
            self._look_for_higher_orders(operand, x, error)

    def _add(self, probes: Iterable[tuple[Results, bool]], *, is_inexact: bool) -> None:
        """Adds the furthest that any of these probes has moved each result."""
        reason = f"the result of {self._call.op} turns on how an operand was rounded"
        may_round_factors = self._call.narrow.products is not None  # and a scale may have been folded into one
        worst: dict[str, Array] = {}
        for probe, is_a_sample in probes:
            # The error may change a shape, or make the node invalid.
            if is_inexact and len(probe) < len(self._call.values):
                self._call.leave_open(True, reason)
            for name, result in probe.items():
                # In a sample about half of the elements push a result one way, and in the worst case all do.
                distance = self._distance(name, result) * (
                    2 if is_a_sample and is_inexact and self._call.kind not in NEVER_ROUND else 1
                )
                if (is_inexact or may_round_factors) and is_float(result.dtype):
                    own = finite_part(np.asarray(with_methods_joined(result).error))
                    self.own_error[name] = np.maximum(self.own_error[name], own)
                worst[name] = np.maximum(worst[name], distance) if name in worst else distance
        for name, distance in worst.items():
            finite = np.isfinite(distance)
            self._call.leave_open(~finite, reason)
            self.moved[name] = self.moved[name] + np.where(finite, distance, 0.0)

    def _look_for_higher_orders(self, operand: Operand, x: Array, error: Array) -> None:
        """Leaves a zero open that only a product of several errors moves, as that of a singular determinant.

        A sample may miss that. It shows where errors 16 times as large move the result far more than 16 times as far.
        """
        zeros = {name: y == 0 for name, y in self._call.values.items() if is_float(y.dtype)}
        if any(map(np.any, zeros.values())):
            shares = 2 * Stream("orders").uniform(x.size).reshape(x.shape) - 1
            for name, far in self._call.ask({operand: x + 16 * shares * error}).items():
                if name in zeros:
                    bound = self.moved[name] + self._call.bound(self._call.base.outputs[name])
                    is_steep = zeros[name] & (np.abs(far.value) > 256 * bound)
                    self._call.leave_open(is_steep, f"{self._call.op} turns on products of its operands' errors")

    def _carry_together(self) -> None:
        """Moves the inexact operands at once. A product of two that are near zero does not move with either alone."""
        inexact = {operand: each for operand, each in self._call.operands.items() if np.any(each.error)}
        inexact = {operand: each for operand, each in inexact.items() if is_float(each.array.dtype)}
        if len(inexact) < 2 or not any(np.any(np.abs(widened(x.array)) < 8 * x.error) for x in inexact.values()):
            return
        for first, other in itertools.product((1, -1), repeat=2):
            signs = [first, *[other] * (len(inexact) - 1)]
            moved = {
                at: widened(x.array) + sign * x.error for (at, x), sign in zip(inexact.items(), signs, strict=True)
            }
            for name, result in self._call.ask(moved).items():
                self.moved[name] = np.maximum(self.moved[name], finite_part(self._distance(name, result)))

    def _look_for_meetings(self) -> None:
        """Leaves a comparison open where its operands' errors overlap, as they often do on narrow hardware."""
        floats = [each for each in self._call.operands.values() if is_float(each.array.dtype)]
        gives_truths = all(each.dtype == bool for each in self._call.values.values())
        if self._call.narrow != FULL_WIDTH and gives_truths and len(floats) == 2 and not bodies_of(self._call.node):
            first, second = floats
            reach = np.asarray(first.error + second.error)
            with suppress(ValueError):  # they do not broadcast, so this is no comparison
                may_meet = (reach > 0) & (np.abs(widened(first.array) - widened(second.array)) <= reach)
                self._call.leave_open(may_meet, f"the result of {self._call.op} turns on how an operand was rounded")

    def _distance(self, name: str, moved: Expected) -> Array:
        """How far a result has moved. Each of its other readings counts too, from the nearest that it had before."""
        base, distance = self._call.base.outputs[name], distance_moved(moved.value, self._call.values[name])
        for other in (each for each in moved.alternatives if not each.is_method):
            distances = (distance_moved(other.value, each.value) for each in (base, *base.alternatives))
            distance = np.maximum(distance, reduce(np.fmin, distances))
        return distance

    def _probes(
        self, operand: Operand, x: Array, error: Array, signed_zero: Array | bool
    ) -> Iterator[tuple[Results, bool]]:
        """The node's results for other values that this operand may have, each with whether it moves elements apart."""
        if signed_zero is not True and (loose := (x == 0) & ~np.asarray(signed_zero)).any():
            yield self._call.ask({operand: np.where(loose, -x, x)}), False
        if not error.any():
            return
        up, down = self._call.ask({operand: x + error}), self._call.ask({operand: x - error})
        yield from ((up, False), (down, False))
        yield from ((self._call.ask({operand: each}), False) for each in self._coincidences(operand, x, error))
        if self._call.kind in _MAY_JUMP:
            for sign, far in ((1, up), (-1, down)):
                self._look_for_a_jump({operand: x + sign * np.where(np.abs(x) > error, error / 2, error)}, far)
        if (near_zero := (np.abs(x) <= error) & (x != 0)).any():  # a pole may lie between the two
            yield self._call.ask({operand: np.where(near_zero, 0.0, x)}), False
        is_elementwise = self._call.kind in ELEMENTWISE and not bodies_of(self._call.node)
        if is_elementwise and all(y.size >= x.size for y in self._call.values.values()):
            return
        signs = Stream("probe").signs(x.size).reshape(x.shape)
        mixed = self._call.ask({operand: x + signs * error})
        may_choose = self._call.kind in NEVER_ROUND and _stays_or_jumps(up, down, float(error.max()))
        # Positions that come beside the chosen values, as TopK's do, turn on two elements even if the values follow.
        has_positions = self._call.kind in NEVER_ROUND and len({is_float(each.dtype) for each in mixed.values()}) > 1
        is_picked = all(_is_picked(mixed[n], signs > 0, up.get(n), down.get(n)) for n in mixed)
        if mixed and is_picked and not may_choose and not has_positions:
            return  # each result depends on one element
        yield mixed, True
        for number in range(_FURTHER_SAMPLES if self._call.narrow != FULL_WIDTH else 0):
            signs = Stream(f"probe {number}").signs(x.size).reshape(x.shape)
            yield self._call.ask({operand: x + signs * error}), True
        # Which of two equal elements is chosen, or is taken for the largest, turns on the direction too.
        both_ways = self._call.kind in NEVER_ROUND or _may_scale_by_a_tie(up, down, x, error)
        for bit in range(x.size.bit_length()):  # any two elements move apart in one of these
            signs = 1 - 2 * (np.arange(x.size).reshape(x.shape) >> bit & 1)
            for way in (signs, -signs) if both_ways else (signs,):
                sample = self._call.ask({operand: x + way * error})
                if may_choose and any(
                    np.any(distance_moved(sample[n].value, up[n].value))
                    and not _is_picked(sample[n], way > 0, up[n], down.get(n))
                    for n in sample.keys() & up.keys()
                ):
                    self._call.leave_open(True, f"{self._call.op} chooses among elements that may be equal")
                yield sample, True
        if self._call.kind == "dot":  # on magnitudes nothing cancels, so this is the worst case of a sum of products
            sizes = self._call.each_float(np.abs)
            low, high = self._call.ask(sizes), self._call.ask(sizes | {operand: np.abs(x) + error})
            growth = {n: high[n].value - low[n].value for n in high if n in low and is_float(high[n].value.dtype)}
            grown = {
                name: Expected(each.dtype, each.value + finite_part(growth[name]) if name in growth else each.value)
                for name, each in self._call.base.outputs.items()
            }
            yield grown, False

    def _coincidences(self, operand: Operand, x: Array, error: Array) -> Iterator[Array]:
        """The operand with near numbers made equal: to its own where values decide the shape, or to another's."""
        if self._call.kind in NEVER_ROUND and self._call.base.open_shape:
            yield from made_equal(x, 2 * error, [x])
        if all(each.dtype == bool for each in self._call.values.values()):
            yield from made_equal(x, error, [y for at, y in self._call.each_float(np.asarray).items() if at != operand])

    def _look_for_a_jump(self, halfway: Mapping[Operand, Array], far: Results) -> None:
        """Leaves a result open where a pole or a period lies within an operand's error.

        Half of the error then moves the result to somewhere that is not on the way to where all of it does.
        """
        ends = {name: (self._call.values[name], each.value) for name, each in far.items() if is_float(each.dtype)}
        vague = {name: np.abs(end - start) > np.abs(start) / 16 for name, (start, end) in ends.items()}
        if not any(map(np.any, vague.values())):
            return
        for name, half in self._call.ask(halfway).items():
            if name in ends:
                beyond = np.maximum(half.value - np.maximum(*ends[name]), np.minimum(*ends[name]) - half.value)
                noise = self._call.bound(half) if half.dtype == np.float64 else 0.0  # of the reference itself
                is_astray = vague[name] & (beyond > 4 * half.ulp + noise)
                self._call.leave_open(is_astray, f"{self._call.op} may jump within the error of an operand")


def distance_moved(values: Array, base: Array) -> Array:
    """How far each element has moved: 0 between equals or two NaNs, and infinite for a changed integer."""
    distance = np.abs(values - base) if is_float(base.dtype) else np.where(values == base, 0.0, np.inf)
    if np.isfinite(distance).all():
        return distance
    return np.where((values == base) | ((values != values) & (base != base)), 0.0, distance)


def _may_scale_by_a_tie(up: Results, down: Results, x: Array, error: Array) -> bool:
    """Whether two elements may be equal, and the greatest result hardly follows when all move, as in x / max(x)."""
    if not np.any(np.diff(np.sort(x, axis=None)) <= 2 * error.max()):
        return False
    share = error.max() / np.abs(finite_part(x)).max()
    pairs = ((each.value, down[n].value) for n, each in up.items() if n in down and is_float(each.dtype))
    return any(high.size and abs(high.max() - low.max()) < share * abs(high.max()) / 2 for high, low in pairs)


def _stays_or_jumps(up: Results, down: Results, error: float) -> bool:
    """Whether the results fail to follow an operand that moves by `error` each way, as a choice among elements does.

    One sample may then miss a tie, since that takes two particular elements.
    """
    distances = [(is_float(up[n].dtype), distance_moved(up[n].value, down[n].value)) for n in up if n in down]
    return not any(np.any(each) for _, each in distances) or any(
        is_of_floats and np.any(each > 4 * error) for is_of_floats, each in distances
    )


def _is_picked(mixed: Expected, choice: Array, up: Expected | None, down: Expected | None) -> bool:
    """Whether moving some elements up and the others down gave, at each element, the result of `up` or `down`."""
    if up is None or down is None:
        return False
    try:
        picked = np.where(choice, up.value, down.value)
        return bool(np.array_equal(mixed.value, picked, equal_nan=is_float(picked.dtype)))
    except ValueError:
        return False
