"""Telling a known fault from a new one.

An expectation's selectors name the suite's own cases, often by their scenarios. So they are read more widely here, and
are held against a failure's smallest graph.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import onnx
from onnx import helper, numpy_helper

from opconform.backends.worker.wire import unpack
from opconform.cases.graphs import bodies_of, free_names, qualified_op
from opconform.cases.ids import PATTERN_PREFIX, CaseId
from opconform.cases.selecting.selector import Selector
from opconform.generator.random_graphs.library import Library
from opconform.harness.verdicts.known_faults import Expectation
from opconform.harness.verdicts.matching import KnownFaults
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.condition_words import described
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.graphs.formal_names import with_formal_inputs, with_formal_names
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import is_selected
from opconform.workflows.repro.shrink.random_graphs import STAND_INS

# The keys of a selector that say what a node is, and not which of the suite's rows has it.
_OF_ANY_NODE = ("version", "dtype", "types", "attributes", "empty", "blank", "present", "when")


class _Smallest:
    """A failure's smallest graph."""

    def __init__(self, case: ConcreteCase) -> None:
        assert isinstance(case.solution, GraphSolution)
        self._case, self._solution = case, case.solution
        self.nodes = case.solution.graph.nodes
        self.ops = set(map(qualified_op, self.nodes))

    @cached_property
    def node_cases(self) -> list[ConcreteCase]:
        """Each node as a case of its own, on the values that reach it, and under the names that specs use."""
        graph, values, found = self._solution.graph, dict(self._solution.inputs), []
        model = onnx.ModelProto.FromString(self._case.model)
        for node in self.nodes:
            read, results = free_names([node]), [name for name in node.output if name]
            fed = {name: values[name] for name in read if name not in self._case.facts.constant}
            inputs, outputs = (
                [helper.make_value_info(name, graph.scope.types[name].proto()) for name in names]
                for names in (fed, graph.outputs if len(self.nodes) == 1 else results)
            )
            stored = [numpy_helper.from_array(values[name], name) for name in read if name not in fed]  # type: ignore[arg-type]
            model.graph.CopyFrom(helper.make_graph([node], "node", inputs, outputs, stored))
            lone = graph_case(model, fed, graph.scope.operators.table)
            solution = lone.solution
            assert isinstance(solution, GraphSolution)
            values |= solution.answer.assemble()
            lone = replace(lone, facts=replace(lone.facts, symbolic=self._case.facts.symbolic))
            found.append(lone if bodies_of(node) or lone.facts.is_graph else with_formal_names(lone, solution))
        return found

    def is_described_by(self, selectors: Sequence[Selector]) -> bool:
        """Whether each selector selects some node, and each node but a stand-in is of an operator that they name.

        A selector that is listed several times has to select as many nodes.
        """
        named = {op for selector in selectors for op in selector.op or self.ops}
        if not self.ops <= named | {*STAND_INS} or any(self.ops.isdisjoint(each.op or self.ops) for each in selectors):
            return False
        return all(
            sum(is_selected(node, [selector]) for node in self.node_cases) >= selectors.count(selector)
            for selector in selectors
        )


class Recogniser:
    """Finds the known fault that a smallest graph shows."""

    def __init__(self, known: KnownFaults, library: Library) -> None:
        known = known.with_faults([valid for fault in known.faults if (valid := _on_valid_input(fault))])
        self._known, self._library = known, library
        self._of_nodes = known.with_faults([_for_any_node(fault) for fault in known.faults if fault.where])

    def name_of(self, verdict: Verdict) -> str:
        """The name of the known fault that the verdict shows. Empty if the fault is new."""
        assert verdict.concrete is not None
        smallest, faults = _Smallest(verdict.concrete), self._known.shown_by(verdict)
        if not faults and len(smallest.nodes) == 1:
            faults = self._of_nodes.shown_by(_as_a_spec_has_it(verdict, smallest.node_cases[0]))
        alike = (each for each in self._known.faults if _is_like(each, verdict) and self._fits(each, verdict, smallest))
        faults = faults or [each for each in alike if _has_its_values(each, verdict)]
        return faults[0].name if faults else ""

    def rules_out(self, name: str, verdict: Verdict) -> bool:
        """Whether an error's message is not that of the named fault. A symptom's words leave out all that is quoted."""
        named = (each for each in self._known.faults if each.name == name)
        return verdict.outcome == "error" and any(not _is_like(each, verdict) for each in named)

    def _fits(self, fault: Expectation, verdict: Verdict, smallest: _Smallest) -> bool:
        """Whether the smallest graph is one that the fault describes.

        An error is identified by its message, so any graph fits that has most operators of one of the fault's cases.
        """
        if any(smallest.is_described_by(nodes) for nodes in fault.found_as):
            return True
        is_told_by_message = verdict.outcome == "error" and bool(fault.message)
        names = [name for selector in fault.where for name in _operators(selector)] if is_told_by_message else []
        for name in (name for name in names if name in self._library):
            entry = self._library.entry(name)
            own = set(entry.names[1:]) if PATTERN_PREFIX in name else {entry.qualified_name}
            if len(own & smallest.ops) > len(own) / 2:
                return True
        return False


def _is_like(fault: Expectation, verdict: Verdict) -> bool:
    """Whether a verdict has the fault's symptom. An error has no blame if another one shows with the optimiser off."""
    is_unblamed = verdict.outcome == "error" and verdict.blame is None
    return fault.has_symptom(replace(verdict, blame=fault.blame) if is_unblamed else verdict)


def _has_its_values(fault: Expectation, verdict: Verdict) -> bool:
    """Whether the fault's `found_wrong`, if it has one, is true of every wrong element."""
    if fault.found_wrong is None or verdict.outcome != "fail":
        return True
    assert verdict.concrete is not None
    assert isinstance(verdict.concrete.solution, GraphSolution)
    assert verdict.got is not None
    solution = with_formal_inputs(verdict.concrete.solution)
    return bool(described(fault.found_wrong, solution, unpack(verdict.got), load_profile("default")).all())


def _as_a_spec_has_it(verdict: Verdict, node: ConcreteCase) -> Verdict:
    """The verdict on a lone node, with a message that names the wrong output as the schema does."""
    assert verdict.concrete is not None
    names = dict(zip(verdict.concrete.solution.answer.layout, node.solution.answer.layout, strict=True))
    message, own = verdict.message, verdict.comparison.output
    if own in names:
        message = f"{message.removesuffix(f' in {own}')} in {names[own]}"
    return replace(verdict, case=node, message=message)


def _on_valid_input(fault: Expectation) -> Expectation | None:
    """The fault without its selectors of invalid input, which a search never makes. None if it has no others."""
    where = [selector for selector in fault.where if not selector.is_of_invalid_input]
    return fault.model_copy(update={"where": where}) if where or not fault.where else None


def _operators(selector: Selector) -> list[str]:
    return selector.op or selector.holds or [op for each in selector.id or () if "*" not in (op := CaseId(each).op)]


def _for_any_node(fault: Expectation) -> Expectation:
    """The fault widened to any node of its operators, unless its symptom is too vague to identify it."""
    if "fail" in fault.outcome and not fault.message and not fault.wrong:
        return fault
    selectors = []
    for selector in fault.where:
        kept = {key: getattr(selector, key) for key in _OF_ANY_NODE}
        ops = _operators(selector)
        selectors.append(Selector.model_construct(op=ops or None, **kept) if ops or not selector.id else selector)
    return fault.model_copy(update={"where": selectors, "blame": None})
