"""One step through a graph: a node's results with their whole bounds, and as the next node gets them."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import onnx

from opconform.cases.graphs import bodies_of
from opconform.cases.values import Held, widened
from opconform.oracle.answer import Expected
from opconform.oracle.graphs.carried import Carried
from opconform.oracle.graphs.node_call import NodeCall
from opconform.oracle.graphs.operand_errors import OperandErrors
from opconform.oracle.graphs.quantized_steps import quantizes, steps_moved
from opconform.oracle.graphs.scope import NEVER_ROUND, GraphScope
from opconform.oracle.narrow_range import results_beyond
from opconform.references.estimate import magnitudes
from opconform.references.numbers import Array, DType, float_format, is_float, round_to, ulp

# Classes whose result is exact if the operands are, and if it can be held without rounding.
_EXACT_WHERE_POSSIBLE = (*NEVER_ROUND, "conversion", "arithmetic")


class NodeStep:
    """One node: its answer to the operands as they are, widened by how far their errors move that answer."""

    def __init__(self, scope: GraphScope, node: onnx.NodeProto, known: Mapping[str, Held[Carried]]) -> None:
        self._call = call = NodeCall(scope, node, known)
        self._narrow, self.base, self.unspecified = scope.narrow, call.base, call.unspecified
        self._has_exact_operands = call.kind in _EXACT_WHERE_POSSIBLE and all(
            each.is_exact for each in call.operands.values()
        )
        # A float keeps its operands' errors, which a later node may multiply out. A whole number ends that chain.
        is_decided = self._has_exact_operands and all(x.dtype.kind in "biu" for x in call.values.values())
        self._steps = steps_moved(call) if quantizes(call) and not is_decided else {}
        if not self._steps:
            self._errors = OperandErrors(call, is_decided=is_decided)

    def bounded(self, name: str) -> Expected:
        """One of the node's output tensors, with its whole bound as its error."""
        result = self.base.outputs[name]
        if result.dtype.kind == "c" and (
            np.any(result.error) or any(self._call.accuracy.allowance(result.in_parts().dtype))
        ):
            self._call.leave_open(True, f"{self._call.op} rounds complex numbers, whose error the graph cannot carry")
        if name in self._steps:
            return replace(result, error=self._steps[name], alternatives=())
        if not is_float(result.dtype):
            return result
        result = self._bounded(name, result)
        self.unspecified += results_beyond([result], self._narrow, f"the result of {self._call.op}")
        return result

    def _bounded(self, name: str, result: Expected) -> Expected:
        decided = all(each.signed_zero is True or np.all(each.signed_zero) for each in self._call.operands.values())
        own = self._call.bound(replace(result, error=np.maximum(result.error, self._errors.own_error[name])))
        error = own + self._errors.moved[name]
        return replace(
            result,
            error=self._with_storing(result, error) if self._narrow.narrows(result.dtype) else error,
            held_in=self._narrow.held(result.dtype) if self._narrow.narrows(result.dtype) else None,
            signed_zero=decided & (self._call.accuracy.signed_zeros | result.signed_zero),
            grid=self._grid(result.dtype),
            alternatives=tuple(self._bounded(name, each) for each in result.alternatives),
        )

    def _with_storing(self, result: Expected, error: Array) -> Array:
        """The error plus that of storing the result on narrow hardware, unless its class allows for that already."""
        narrow = self._narrow
        if self._call.kind in NEVER_ROUND:  # a number that has been rounded once is not moved by a second rounding
            return np.asarray(np.maximum(error, narrow.rounding_error(result.value)))
        if self._call.kind == "conversion":
            step = ulp(np.abs(result.value) + error, narrow.held(result.dtype))
            error = error + np.where(error > 0, step, narrow.rounding_error(result.value))
        error = error * (1 + float_format(narrow.held(result.dtype)).epsilon)  # what it has moved by is rounded too
        return np.asarray(error + narrow.flushing_error(result.value, error))

    def _grid(self, dtype: DType) -> DType | None:
        """The narrowest float that a result has been cast to, if nothing has been computed from it since.

        A bound cannot tell a cast's two neighbours from the value between them, which skipping the cast would give.
        A cast to the type that a value has already is no rounding: it may pass on a value that is held in a wider type.
        """
        grids = {each.grid for each in self._call.operands.values() if is_float(each.array.dtype)}
        kept = grids.pop() if len(grids) == 1 and self._call.kind in ("copy", "exact", "conversion") else None
        converts = self._call.kind == "conversion" and any(x.array.dtype != dtype for x in self._call.operands.values())
        if not converts or (kept is not None and kept.itemsize < dtype.itemsize):
            return kept
        return dtype if dtype.itemsize > 1 else None

    def passed_on(self, name: str, result: Expected) -> Carried:
        """A result as the next node gets it. It is unspecified where keeping it in a wider type would change it."""
        if not is_float(result.dtype):
            return Carried(result.array, result.error, is_unrounded=not np.any(result.error))
        form, size, rounded = float_format(result.dtype), np.abs(result.value), widened(result.array)
        error = np.where(np.isfinite(rounded), result.error + np.abs(rounded - result.value), 0.0)
        if self._call.accuracy.flush_subnormals and result.dtype.itemsize > 1:
            error = error + np.where(size < form.tiny, size, 0.0)
        overflows = np.isfinite(size) & (result.error > 0) & (size + result.error > form.max)
        if self._call.kind == "conversion":  # there the text asks for the infinity
            overflows &= size - result.error <= form.max
        elif result.dtype == np.float64 and np.isinf(size).any() and self._call.accuracy.allowance(result.dtype)[0]:
            # The reference has overflowed itself if small operands make the result finite.
            overflows |= np.isinf(size) & np.isfinite(
                self._call.ask(self._call.each_float(_tamed)).get(name, result).value
            )
        self._call.leave_open(overflows, f"{self._call.op} may overflow, or be kept in a wider type")
        is_unrounded = self._has_exact_operands and self._is_one_exact_step(self.base.outputs[name], rounded)
        return Carried(result.array, error, result.signed_zero, result.grid, is_unrounded, self._narrow)

    def _is_one_exact_step(self, own: Expected, rounded: Array) -> bool:
        """Whether the result is exact and takes one step. Several steps may miss a result that the dtype holds."""
        if self._narrow.narrows(own.dtype):
            rounded = widened(round_to(rounded, self._narrow.held(own.dtype)))
        one_rounding = float_format(self._narrow.held(own.dtype)).epsilon / 2 * np.abs(own.value)
        return not bodies_of(self._call.node) and bool(np.all((rounded == own.value) & (own.error <= one_rounding)))

    def looseness(self, passed: Carried) -> float:
        """A result's largest error, as a share of the largest number among it and the node's operands."""
        if passed.is_unrounded or not is_float(passed.array.dtype):
            return 0.0
        if not (error := float(np.max(passed.error, initial=0.0))):
            return 0.0
        arrays = (each.array for each in (passed, *self._call.operands.values()) if is_float(each.array.dtype))
        return error / max(passed.format.tiny, *(np.max(magnitudes(widened(x)), initial=0.0) for x in arrays))


def _tamed(x: Array) -> Array:
    return np.where(np.isfinite(x), np.clip(x, -2, 2), x)
