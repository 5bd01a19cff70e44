"""Shrinking any ONNX graph, by taking nodes out of it. The graph oracle gives each smaller graph's answer."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.graphs import free_names, needed_nodes
from opconform.cases.types import TensorType
from opconform.cases.values import Value, widened
from opconform.generator.spec.operators import takes_any_shape
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.references.numbers import Array
from opconform.workflows.repro.shrink.candidate import Candidate, ValueRange

_IR_OF_BARE_INITIALIZERS = 4  # before it, an initializer had to be an input too


@dataclass(frozen=True)
class GraphCandidate(Candidate):
    """A candidate that is some of the nodes of a case's graph."""

    original: ConcreteCase
    table: DefinitionTable
    kept: Sequence[onnx.NodeProto]
    outputs: tuple[str, ...]
    constant: frozenset[str]  # the inputs that are initializers

    @classmethod
    def of(cls, case: ConcreteCase, table: DefinitionTable) -> Self:
        """With no spec to say more, the inputs are their own probe, and each stays within the values that it has."""
        graph, inputs = onnx.ModelProto.FromString(case.model).graph, case.solution.inputs
        arrays = {name: x for name, x in inputs.items() if isinstance(x, np.ndarray)}
        ranges = {name: _range_of(x) for name, x in arrays.items() if x.dtype != np.int64 or x.ndim > 1}
        outputs, constant = tuple(each.name for each in graph.output), frozenset(x.name for x in graph.initializer)
        return cls(inputs, inputs, ranges, case, table, list(graph.node), outputs, constant)

    def _build(self) -> ConcreteCase:
        model = onnx.ModelProto.FromString(self.original.model)
        declared = {each.name: each for each in model.graph.input}
        dimensions = [dim for each in model.graph.output for dim in each.type.tensor_type.shape.dim]
        is_static = all(dim.HasField("dim_value") for dim in dimensions)
        feeds = {name: value for name, value in self.inputs.items() if name not in self.constant}
        inputs = [_declared_input(name, value, declared.get(name)) for name, value in feeds.items()]
        outputs = [onnx.ValueInfoProto(name=name) for name in self.outputs]
        initializers = [numpy_helper.from_array(x, name) for name, x in self.arrays.items() if name in self.constant]
        model.graph.CopyFrom(helper.make_graph(self.kept, model.graph.name, inputs, outputs, initializers))
        if initializers:
            model.ir_version = max(model.ir_version, _IR_OF_BARE_INITIALIZERS)
        case = graph_case(model, feeds, self.table, self.original.id)
        for output, value in zip(model.graph.output, case.solution.answer.assemble().values(), strict=True):
            shape = [size if is_static else None for size in value.shape] if isinstance(value, np.ndarray) else None
            output.type.CopyFrom(case.solution.output_type(output.name).proto(shape))
        # What is left of a graph still counts as one, so that its fault is blamed and claimed as the whole was.
        own_use = None if self.original.facts.is_graph else case.facts.own_use
        whole = self.original.facts
        spelling = whole.spelling if whole.spelling == "external_data" else ""  # which the model's bytes do not show
        facts = replace(case.facts, own_use=own_use, pattern=whole.pattern, spelling=spelling, runs=whole.runs)
        return replace(case, facts=facts, model=model.SerializeToString())

    def simpler_models(self) -> Iterator[Self]:
        """The boldest first: an early value as the result, then a late one as an input, then a node passed over."""
        nodes, outputs = self.kept, self.outputs
        computed = [name for node in nodes if node.input for name in node.output if name]
        yield from (self._part(nodes, (name,)) for name in computed if (name,) != outputs)
        if len(outputs) > 2 or (len(outputs) == 2 and not {*outputs} <= {*computed}):
            yield from (self._part(nodes, [each for each in outputs if each != name]) for name in outputs)
        whole = replace(self, outputs=tuple(name for node in nodes for name in node.output if name))
        answer, probed = whole.answer_to(self.inputs), whole.answer_to(self.probe)
        if answer is None or probed is None:
            return
        known = self.arrays | {name: each.array for name, each in answer.outputs.items()}
        inner = [node for node in reversed(nodes) if node.input and set(node.output).isdisjoint(outputs)]
        for maker in (node for node in inner if all(name in known for name in node.output if name)):
            values = {name: known[name] for name in maker.output if name}
            given = self._given(values, {name: probed.outputs[name].array for name in values})
            yield (without := given._part([node for node in nodes if node is not maker], outputs))
            if without.constant != self.constant:  # the node may only have kept an optimiser from folding its readers
                yield replace(without, constant=self.constant)
        for maker in (node for node in inner if len(node.output) == 1 and node.output[0] in known):
            yield from self._passing_over(maker, known)

    def _given(self, values: Mapping[str, Array], probes: Mapping[str, Array]) -> Self:
        """Inner values become inputs. Their readers may accept only such values as the lost node gives."""
        constant = set(self.constant)
        for node in self.kept:
            if constant.issuperset(free_names([node])):
                constant.update(node.output)
        return replace(
            self.with_inputs(values),
            probe={**self.probe, **probes},
            ranges={**self.ranges, **{name: _range_of(probe) for name, probe in probes.items()}},
            constant=self.constant | constant.intersection(values),
        )

    def _passing_over(self, maker: onnx.NodeProto, known: Mapping[str, Array]) -> Iterator[Self]:
        """The readers of a node's result read one of its operands instead, if that has the same shape and dtype."""
        (old,) = maker.output
        readers = [(node, at) for node in self.kept for at, name in enumerate(node.input) if name == old]
        if all(at == 0 or (not node.domain and takes_any_shape(node.op_type, self.opset, at)) for node, at in readers):
            for new in dict.fromkeys(name for name in maker.input if name in known):
                if (known[new].shape, known[new].dtype) == (known[old].shape, known[old].dtype):
                    nodes = deepcopy(self.kept)
                    for node in nodes:
                        node.input[:] = [new if name == old else name for name in node.input]
                    yield self._part(nodes, self.outputs)

    def _part(self, nodes: Sequence[onnx.NodeProto], outputs: Sequence[str]) -> Self:
        """The graph of these nodes, with only the nodes and inputs that the outputs need."""
        kept = needed_nodes(nodes, outputs)
        needed = {*outputs, *free_names(kept)}
        inputs, probe = ({n: x for n, x in values.items() if n in needed} for values in (self.inputs, self.probe))
        return replace(self, inputs=inputs, probe=probe, kept=kept, outputs=tuple(outputs))


def _declared_input(name: str, value: Value, before: onnx.ValueInfoProto | None) -> onnx.ValueInfoProto:
    """Declares a tensor's present shape. An axis that had a symbol keeps one, which equal sizes share."""
    if not isinstance(value, np.ndarray) or (before and not before.type.HasField("tensor_type")):
        assert before is not None
        return before
    dimensions = before.type.tensor_type.shape.dim if before else ()
    symbolic = [at for at, dim in enumerate(dimensions) if not dim.HasField("dim_value")]
    shape = [f"d{size}" if at in symbolic and size != 1 else size for at, size in enumerate(value.shape)]
    return helper.make_value_info(name, TensorType.of(value.dtype).proto(shape))


def _range_of(x: Array) -> ValueRange:
    """From its least finite element to its greatest. If it has none, no number is in the range."""
    values = widened(x)
    if values.dtype.kind not in "biuf" or not (finite := values[np.isfinite(values)]).size:
        return ValueRange(np.inf, np.inf)
    return ValueRange(float(finite.min()), float(finite.max()))
