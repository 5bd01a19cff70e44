"""Shrinking a random graph. Its needless details are made plain too, so that one fault always ends as one graph."""

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import onnx
from onnx import helper

from opconform.cases.graphs import bodies_of, free_names
from opconform.cases.types import TensorType
from opconform.generator.random_graphs.draft import VALUE_NAME
from opconform.generator.random_graphs.growing import as_search_case
from opconform.generator.spec.operators import takes_any_shape
from opconform.harness.verdicts.record import brief_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.reporting.messages import main_line
from opconform.reporting.symptom import Symptom
from opconform.workflows.repro.shrink.candidate import same_answer
from opconform.workflows.repro.shrink.graphs import GraphCandidate
from opconform.workflows.repro.symptom import is_as_clear
from opconform.workflows.repro.under_test import Failure

# A fault often needs only some reader of a value, or some node that moves data. These stand in, the plainest first.
STAND_INS = ("Identity", "Neg", "Reshape", "Cast")

_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")


def symptom_of(verdict: Verdict) -> Symptom:
    """A random graph's symptom. Its words leave out all that names the graph's own values and operators."""
    own = "|".join(map(re.escape, verdict.case.facts.ops))
    message = re.sub(rf"\w*({own})\w*", "", VALUE_NAME.sub("", _QUOTED.sub("", main_line(verdict.message))))
    record = brief_record(verdict)
    record |= {"op": verdict.case.facts.op, "message": message, "wrong": verdict.comparison.kind or ""}
    record |= {"blame": verdict.blame or "", "signal": verdict.death.signal}
    symptom = Symptom.of(record)
    return symptom._replace(words=" ".join(dict.fromkeys(symptom.words.split())))


@dataclass(frozen=True)
class RandomGraphCandidate(GraphCandidate):
    """A candidate that is some of a random graph's nodes, or plainer ones in their places."""

    def _build(self) -> ConcreteCase:
        return as_search_case(super()._build())

    def shows_the_fault(self, found: Failure, so_far: Failure, original: Failure) -> bool:
        """A wrong value or shape may be what made a later node go wrong in another way, so it is followed upstream.

        Before the run there are no values, so only a wrong type or shape can lie behind an error there.
        An error is known by its message. Its blame may be that of another fault, which shows with the optimiser off.
        """
        new, old = found.verdict, so_far.verdict
        if not new.is_fault or new.standing.claimed != old.standing.claimed:
            return False
        if new.outcome == "fail" and (old.stage in ("run", "compare") or new.comparison.kind in ("dtype", "shape")):
            is_clear = new.comparison.kind != "value" or old.outcome != "fail" or is_as_clear(found, so_far)
            return is_clear and old.blame in (None, new.blame)
        return symptom_of(new)._replace(blame="") == symptom_of(old)._replace(blame="")

    def simpler_models(self) -> Iterator[Self]:
        yield from super().simpler_models()
        if self.original.facts.symbolic:
            yield self._with_fixed_sizes()
        for at, node in enumerate(self.kept):
            is_idle = node.output[-1] not in (*self.outputs, *free_names(self.kept[at + 1 :]))
            if is_idle and len(node.output) > 1 and not node.domain and not bodies_of(node):
                yield from self._without_last_output(at)
        for node in self.kept:
            if (
                not node.input
                and {*node.output}.isdisjoint(self.outputs)
                and (answer := replace(self, outputs=tuple(node.output)).answer_to(self.inputs))
            ):
                values = {name: each.array for name, each in answer.outputs.items()}
                yield self._given(values, values)._part([each for each in self.kept if each is not node], self.outputs)
        if len(self.kept) > 1:
            for at in reversed(range(len(self.kept))):
                yield from self._with_a_stand_in(at)
            for node in self.kept:
                yield from self._with_the_shape_given(node)
        yield from self._with_fewer_attributes()

    def _with_fixed_sizes(self) -> Self:
        model = onnx.ModelProto.FromString(self.original.model)
        for declared in (each for each in model.graph.input if each.type.HasField("tensor_type")):
            declared.type.tensor_type.ClearField("shape")
        facts = replace(self.original.facts, symbolic=False)
        return replace(self, original=replace(self.original, model=model.SerializeToString(), facts=facts))

    def _with_node(self, at: int, node: onnx.NodeProto) -> Self:
        return self._part([*self.kept[:at], node, *self.kept[at + 1 :]], self.outputs)

    def _without_last_output(self, at: int) -> Iterator[Self]:
        node = copy.deepcopy(self.kept[at])
        del node.output[-1]
        yield from self._if_it_means_the_same(self._with_node(at, node))

    def _with_fewer_attributes(self) -> Iterator[Self]:
        for at, node in enumerate(self.kept):
            for position in range(len(node.attribute)):
                plainer = copy.deepcopy(node)
                del plainer.attribute[position]
                yield from self._if_it_means_the_same(self._with_node(at, plainer))

    def _if_it_means_the_same(self, other: Self) -> Iterator[Self]:
        if other.sound_case() and same_answer(self.answer_to(self.inputs), other.answer_to(other.inputs)):
            yield other

    def _with_a_stand_in(self, at: int) -> Iterator[Self]:
        """A stand-in may give another shape, so the node's readers have to take any, or have only scalars beside it."""
        node, made = self.kept[at], {name for each in self.kept for name in each.output}
        results = [name for name in node.output if name]
        readers = [
            (each, position) for each in self.kept for position, name in enumerate(each.input) if name in results
        ]
        if not results or not all(self._takes_any_shape(*each) for each in readers):
            return
        plainer = STAND_INS[: STAND_INS.index(node.op_type)] if node.op_type in STAND_INS else STAND_INS
        read = free_names([node])
        for source in [name for name in read if name in made][:2] or read[:1]:
            for op in plainer:
                if op != "Reshape":
                    to = TensorType("float32").number if op == "Cast" else None
                    yield self._with_node(at, helper.make_node(op, [source], results[:1], to=to))
                    continue
                flat = {f"{results[0]}_flat": np.array([-1])}
                given = replace(self.with_inputs(flat), probe={**self.probe, **flat}, constant=self.constant | {*flat})
                yield given._with_node(at, helper.make_node(op, [source, *flat], results[:1]))

    def _with_the_shape_given(self, node: onnx.NodeProto) -> Iterator[Self]:
        """Passes over a node that changes a shape. The input that leads to it gets that shape from the start.

        That keeps the nodes before it, which a rewrite may need. They have to work element by element.
        """
        makers = {each.output[0]: each for each in self.kept if len(each.output) == 1 and each.input}
        result, read = node.output[0], [*self.outputs, *(name for each in self.kept for name in free_names([each]))]
        if result not in makers or result in self.outputs or (name := node.input[0]) not in makers:
            return
        passed = [result]
        while name in makers and read.count(name) == 1 and self._has_only_scalars(makers[name], 0):
            passed.append(name)
            name = makers[name].input[0]
        if name not in self.arrays or read.count(name) > 1 or not self.arrays[name].size:
            return
        answer = replace(self, outputs=tuple(passed)).answer_to(self.inputs)
        if answer is None or not answer.outputs.keys() >= {*passed}:
            return
        shape, *before = (answer.outputs[each].array.shape for each in passed)
        if {*before} != {self.arrays[name].shape}:
            return
        nodes = copy.deepcopy(self.kept)
        for reader in (each for each in nodes if each.input[:1] == [result]):
            reader.input[0] = node.input[0]
        values, probe = ({name: np.resize(np.asarray(each[name]), shape)} for each in (self.inputs, self.probe))
        if result not in free_names([each for each in nodes if each.output[0] != result]):
            yield replace(self.with_inputs(values), probe={**self.probe, **probe})._part(nodes, self.outputs)

    def _has_only_scalars(self, node: onnx.NodeProto, position: int) -> bool:
        others = (self.arrays.get(name) for at, name in enumerate(node.input) if name and at != position)
        return all(x is not None and not x.ndim for x in others)

    def _takes_any_shape(self, node: onnx.NodeProto, position: int) -> bool:
        has_only_scalars = position == 0 and self._has_only_scalars(node, position)
        return not node.domain and (has_only_scalars or takes_any_shape(node.op_type, self.opset, position))
