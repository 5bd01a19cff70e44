"""Drafts of a pattern with fewer nodes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import onnx

from opconform.cases.declare import Tensor
from opconform.cases.pattern_graph import Graph
from opconform.cases.rows import ModelDef
from opconform.cases.values import Value, widened
from opconform.references.numbers import Array
from opconform.workflows.repro.shrink.cuttable_axes import takes_any_shape
from opconform.workflows.repro.shrink.draft import Draft, answer_or_none


@dataclass(frozen=True, eq=False)
class _Part(ModelDef):
    """A pattern's node with a graph other than the one that its text gives."""

    part: Graph

    @property
    def graph(self) -> Graph:
        return self.part


def subgraphs(draft: Draft) -> Iterator[Draft]:
    """The boldest first: an early value as the result, then a late one as an input, then a node passed over."""
    node = draft.model_def
    if not node.operator.graph:
        return
    nodes, outputs = node.graph.nodes, node.outputs
    made = [name for each in nodes for name in each.output if name]
    computing = {name for each in nodes if each.input for name in each.output}
    yield from (_part(draft, nodes, (name,)) for name in made if name in computing and (name,) != outputs)
    if len(outputs) > 2:
        yield from (_part(draft, nodes, [each for each in outputs if each != name]) for name in outputs)
    whole = _part(draft, nodes, made)
    values, probed = (answer_or_none(whole.model_def, inputs) for inputs in (whole.inputs, whole.probe))
    if values is None or probed is None:
        return
    known = draft.arrays | {name: each.array for name, each in values.outputs.items()}
    inner = [each for each in reversed(nodes) if each.input and not set(each.output) & set(outputs)]
    for maker in inner:
        given = {name: (known[name], probed.outputs[name].array) for name in maker.output if name}
        yield _part(draft, [each for each in nodes if each is not maker], outputs, given)
    for maker in (each for each in inner if len(each.output) == 1):
        old = maker.output[0]
        readers = [(each.op_type, at) for each in nodes for at, name in enumerate(each.input) if name == old]
        if all(at == 0 or takes_any_shape(op, node.opset, at) for op, at in readers):
            for new in dict.fromkeys(filter(None, maker.input)):
                if (known[new].shape, known[new].dtype) == (known[old].shape, known[old].dtype):
                    yield _part(draft, [_reading(each, old, new) for each in nodes], outputs)


def _reading(node: onnx.NodeProto, old: str, new: str) -> onnx.NodeProto:
    copy = onnx.NodeProto()
    copy.CopyFrom(node)
    copy.input[:] = [new if name == old else name for name in node.input]
    return copy


def _part(
    draft: Draft,
    nodes: Sequence[onnx.NodeProto],
    outputs: Sequence[str],
    given: Mapping[str, tuple[Array, Array]] | None = None,
) -> Draft:
    """Only what the outputs need. `given` are values that become inputs, each with its probe."""
    node, needed, kept = draft.model_def, set(outputs), list[onnx.NodeProto]()
    for each in reversed(nodes):
        if needed & set(each.output):
            kept.insert(0, each)
            needed |= set(filter(None, each.input))
    new = {name: pair for name, pair in (given or {}).items() if name in needed}
    inputs: dict[str, Value] = {name: x for name, x in draft.inputs.items() if name in needed}
    inputs |= {name: value for name, (value, _) in new.items()}
    probes = {**draft.probe, **{name: probe for name, (_, probe) in new.items()}}
    present = {*inputs, *(name for each in kept for name in each.output)}
    types = {name: kind for name, kind in node.graph.types.items() if name in present}
    constants = tuple(name for name in new if _is_constant(node, name))
    scenario = replace(
        node.scenario,
        operator=replace(node.operator, inputs={name: types[name] for name in inputs}),
        given={**node.scenario.given, **{name: _like(probe) for name, (_, probe) in new.items()}},
        constant=node.scenario.constant + constants,
    )
    part = _Part(scenario, replace(node.row, edit="", outputs=tuple(outputs)), Graph(kept, types))
    return Draft(part, inputs, {name: probes[name] for name in inputs})


def _is_constant(node: ModelDef, name: str) -> bool:
    maker = next((each for each in node.graph.nodes if name in each.output), None)
    return node.is_constant(name) if maker is None else all(_is_constant(node, read) for read in maker.input if read)


def _like(probe: Array) -> Tensor:
    """Its readers may take only such values as the lost node gives."""
    values = widened(probe)
    if values.dtype.kind not in "biuf" or not (finite := values[np.isfinite(values)]).size:
        return Tensor(probe.shape, range=(np.inf, np.inf))
    return Tensor(probe.shape, range=(float(finite.min()), float(finite.max())))
