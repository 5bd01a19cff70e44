"""Making the cases of a piece: its model as the real graph has it, and the answers by which it is judged."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
import onnx
from onnx import helper

from opconform.cases.ids import departure
from opconform.cases.inputs.prng import Stream
from opconform.cases.types import TensorType
from opconform.cases.values import Value, each_tensor, tensors, widened
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.solution import can_flush
from opconform.oracle.under_profile import not_demanded
from opconform.references.context import Invalid, Unspecified
from opconform.references.narrow import FULL_WIDTH, SINGLE
from opconform.references.numbers import Array, DType, float_format, is_float, round_to
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import TRACED, declared, reads_of, too_large
from opconform.workflows.check.fusions.bounds import BoundedGraph, within
from opconform.workflows.check.fusions.window import Member, Piece, Window, in_order, is_weight
from opconform.workflows.check.intake.skeleton import declarations_of
from opconform.workflows.check.trace import Traced

THINNED = "thinned"  # ends the id of a case in which most factors of the long sums are zero

_LONG_SUM, _TERMS_LEFT = 16, 3
_AGREEMENT = 128 * 2.0**-23  # of an element's size plus a typical element's
_AGREEMENT_IN_EPSILONS = (6, 128)  # the least for a coarse type, and the most for a fine one
_AFTER_A_LONG_SUM = 4  # times as much, in a fine type
_SAMPLE = 1024  # elements from which a typical one is taken
_LEAST_MASK, _GAP = 5000, 100  # a masked element is at least this large, and this many times any other
_FIRST_IR_WITH_DEFAULTS = 4  # before it every initializer was an input, and runtimes took none for a default


class Declarations:
    """What a model declares of its values, or ONNX infers. Some rewrites need a size to be fixed, or to be named."""

    def __init__(self, bench: Workbench) -> None:
        model = bench.model
        self._types = declarations_of(model.inferred({}))
        self._names = {  # the name that the model's inputs have for each size
            size: dimension.dim_param or f"size_{size}"
            for each in model.inputs
            if isinstance(fed := bench.feeds[each.name], np.ndarray)
            for dimension, size in zip(each.type.tensor_type.shape.dim, fed.shape, strict=False)
            if not dimension.HasField("dim_value")
        }
        self.overridable = model.overridable if model.ir_version >= _FIRST_IR_WITH_DEFAULTS else frozenset()

    def of(self, name: str, traced: Traced) -> onnx.ValueInfoProto:
        """A size that is not fixed is named after its value, so that sizes which are equal here are known to be."""
        x, known = traced.value, self._types.get(name, onnx.TypeProto()).tensor_type.shape.dim
        if not self._names or not isinstance(x, np.ndarray) or not isinstance(traced.type, TensorType):
            return declared(name, traced.type, x)
        fixed = [each.HasField("dim_value") for each in known] if len(known) == x.ndim else [False] * x.ndim
        shape = [
            size if is_fixed or (size == 1 and 1 not in self._names) else self._names.get(size, f"size_{size}")
            for size, is_fixed in zip(x.shape, fixed, strict=True)
        ]
        return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), shape)


class _Agreement(GraphSolution):
    """The trace's own values as the answer to a piece."""

    @cached_property
    def flushed_answer(self) -> None:
        """That answer would carry the piece's whole bound, and one subnormal weight would bring it in."""


class CutPiece:
    """One piece, cut out of the model. With no `declarations`, all its sizes are fixed."""

    def __init__(
        self, bench: Workbench, window: Window, piece: Piece, outputs: Sequence[str], declarations: Declarations | None
    ) -> None:
        self._bench, self._piece, self._declarations = bench, piece, declarations
        literals = {each for member in piece for each in window.producers(member) if each.is_literal}
        self._members = in_order(piece | literals)
        self._reads = reads_of([member.step for member in self._members])
        self._values = self._reads | {name: x for member in self._members for name, x in member.step.writes.items()}
        self._graph = BoundedGraph(
            nodes=[member.proto for member in self._members],
            scope=GraphScope(bench.tracer.operators, {name: x.type for name, x in self._values.items()}, bench.narrow),
            fed=tuple(name for name, x in self._reads.items() if x.supply == "data"),
            outputs=tuple(outputs),
            profile=bench.session.profile,
            longest_sum=max(member.roundings for member in piece),
            is_thorough=False,
        )

    @property
    def problem(self) -> str:
        """Why no backend can be given the piece. Empty if one can."""
        passed = (*self._graph.fed, *self._graph.outputs)
        stored = (x.value for name, x in self._reads.items() if name not in passed)
        return too_large((self._values[name].value for name in passed), stored)

    @cached_property
    def agreeing(self) -> ConcreteCase:
        """The case that passes only if the backend returns the trace's own values, but for their last few bits.

        That costs no reference a call, and nearly every piece passes it. To fail it is no fault yet.
        """
        dtypes = {x.dtype for each in self._values.values() for x in tensors(each.value)}
        rounds = any(member.accuracy not in ("copy", "exact", "selection") for member in self._piece)
        narrow = self._bench.narrow
        rounds = rounds or any(map(narrow.narrows, dtypes))
        share = max(agreement(narrow.held(dtype)) for dtype in dtypes) if rounds and dtypes else 0.0
        if narrow.products and SINGLE in dtypes and any(member.roundings for member in self._piece):
            share = max(share, _AGREEMENT_IN_EPSILONS[0] * narrow.products.epsilon)
        if share <= _AGREEMENT and any(member.roundings > _LONG_SUM for member in self._piece):
            share *= _AFTER_A_LONG_SUM
        outputs = {n: each_tensor(lambda x: _near(x, share), self._values[n].value) for n in self._graph.outputs}
        unspecified = [each for member in self._members for each in member.unspecified]
        answer = Answer.of(outputs, unspecified, open_shape=any(member.open_shape for member in self._piece))
        inputs = {name: x.value for name, x in self._reads.items()}
        return self._case(_Agreement(self._graph, inputs, answer), TRACED)

    def thinned(self) -> ConcreteCase | None:
        """The case in which each long sum has only a few terms that are not zero, and so a tight bound."""
        changed = {
            name: _thin(name, self._values[name].value, member.roundings)
            for member in self._members
            if member.roundings > _LONG_SUM
            for name in self._factors(member)
        }
        if not changed:
            return None
        nodes = [node for node in self._graph.nodes if changed.keys().isdisjoint(node.output)]
        inputs = {name: x.value for name, x in self._reads.items()} | changed
        solution = replace(self._graph, nodes=nodes, longest_sum=_LONG_SUM).solve(inputs)
        if solution.answer.roundings > _LONG_SUM:  # some sum has stayed long
            solution = replace(self._graph, nodes=nodes, longest_sum=solution.answer.roundings).solve(inputs)
        return self._case(solution, THINNED)

    def _factors(self, member: Member) -> list[str]:
        """The stored weights that a sum's factors are made of, or else the last large input that leads to it."""
        writers = {name: each for each in self._members if not each.is_literal for name in each.step.writes}

        def sources(reader: Member, is_wanted: Callable[[Traced], bool]) -> Iterator[str]:
            for name, x in reader.step.reads.items():
                if is_wanted(x):
                    yield from sources(writers[name], is_wanted) if name in writers else [name]

        def is_large_data(x: Traced) -> bool:
            return x.supply == "data" and isinstance(x.value, np.ndarray) and x.value.size > _LONG_SUM

        weights = sources(member, lambda x: x.supply != "data" and is_weight(x))
        return [*weights] or [*sources(member, is_large_data)][-1:]

    def _case(self, solution: GraphSolution, values: str) -> ConcreteCase:
        graph, members = solution.graph, in_order(self._piece)
        stored = {name: x for name, x in solution.inputs.items() if name not in graph.fed}
        defaults = [name for name in stored if self._declarations and name in self._declarations.overridable]
        inputs = [self._declared(name) for name in graph.fed]
        inputs += [declared(name, self._values[name].type, stored[name]) for name in defaults]
        is_open = solution.answer.open_shape or any(map(_has_named_size, inputs))
        outputs = [declared(n, self._values[n].type, self._values[n].value, open_shape=is_open) for n in graph.outputs]
        model = self._bench.cutter.model(graph.nodes, inputs, outputs, stored)
        positions = ascii([*(member.node.position for member in members), *graph.outputs]).encode()
        details = [departure("piece", hashlib.blake2b(positions, digest_size=4).hexdigest())]
        return self._bench.cutter.case(solution, [each.node for each in members], values, details=details, model=model)

    def _declared(self, name: str) -> onnx.ValueInfoProto:
        x = self._values[name]
        return self._declarations.of(name, x) if self._declarations else declared(name, x.type, x.value)


def with_bound(case: ConcreteCase, *, is_thorough: bool) -> ConcreteCase:
    """A piece's case, with the bound that is carried through its nodes."""
    solution = case.solution
    assert isinstance(solution, GraphSolution)
    assert isinstance(solution.graph, BoundedGraph)
    try:
        solved = replace(solution.graph, is_thorough=is_thorough).solve(solution.inputs)
    except Invalid as why:
        unspecified = [Unspecified(np.array(True), f"no bound can be carried through it: {why}")]
        solved = replace(solution, answer=replace(solution.answer, unspecified=unspecified))
    if solved.note and solved.narrow != FULL_WIDTH and not solution.note:
        reason = not_demanded(solution.graph.profile, solved.note)
        solved = replace(solved, answer=replace(solved.answer, unspecified=[Unspecified(np.array(True), reason)]))
    return replace(case, solution=solved, level="advisory" if solved.answer.unspecified else "required")


def agreement(dtype: DType) -> float:
    """The share of its size by which a piece's result may differ from the trace's and still pass unexamined."""
    if not can_flush(dtype):
        return 0.0
    least, most = (count * float_format(dtype).epsilon for count in _AGREEMENT_IN_EPSILONS)
    return min(max(_AGREEMENT, least), most)


def _has_named_size(value: onnx.ValueInfoProto) -> bool:
    return any(each.dim_param for each in value.type.tensor_type.shape.dim)


def _near(x: Array, share: float) -> Expected:
    if not share or not is_float(x.dtype) or not x.size:
        return within(x, 0.0)
    sizes = np.abs(value := widened(x))
    return Expected(x.dtype, value, (sizes + _typical(sizes)) * share)


def _typical(sizes: Array) -> float:
    """The size of a typical element. Those beyond a wide gap are left out, since a mask may have set most of them."""
    sample = sizes.flat[:: sizes.size // _SAMPLE | 1]
    sample = np.sort(sample[(sample > 0) & np.isfinite(sample)])
    if (gaps := np.flatnonzero((sample[1:] >= _LEAST_MASK) & (sample[1:] / _GAP > sample[:-1]))).size:
        sample = sample[: gaps[-1] + 1]
    return float(np.quantile(sample, 0.25)) * 2 if sample.size else 0.0


def _thin(name: str, x: Value, terms: float) -> Array:
    """Most elements become zero. The rest of a float tensor grow, so that sums keep about their size."""
    assert isinstance(x, np.ndarray)
    one_in = round(terms / _TERMS_LEFT)
    kept = Stream(name).below(one_in, x.size).reshape(x.shape) == 0
    if can_flush(x.dtype):
        grown = round_to(widened(x) * one_in**0.5, x.dtype)
        x = np.where(np.isfinite(grown), grown, x)
    return np.where(kept, x, np.zeros((), x.dtype))
