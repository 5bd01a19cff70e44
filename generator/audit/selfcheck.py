"""Checking our references against work that nobody here wrote: the test vectors of the installed onnx package."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple

import numpy as np
import onnx

from opconform.backends.worker.wire import pack, unpack
from opconform.cases.attributes import array_of
from opconform.cases.graphs import domain_of, qualified_op
from opconform.cases.operators.domains import is_among_domains, is_onnx_domain, shown_domain, suite_domains
from opconform.common import paths
from opconform.common.errors import UserError, check_known
from opconform.common.yamlio import Document, load, yaml_files
from opconform.generator.spec.catalogue import builtin_sources
from opconform.generator.spec.definitions import definitions
from opconform.oracle.answer import Expected
from opconform.oracle.compare import compare
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.graphs.definitions import DefinitionTable, NoReference
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.profiles import Accuracy, load_profile
from opconform.references.context import Invalid, OutOfReach
from opconform.references.numbers import Array


class Agreement(Enum):
    """How a vector stands to our reference. Each value completes the sentence "so many vectors ..."."""

    AGREES = "agree"
    ANOTHER_ANSWER = "are another of several right answers"
    AGREES_IN_SILENCE = "agree where ONNX does not decide"
    DIFFERS_IN_SILENCE = "differ where ONNX does not decide"
    NO_SPEC = "are of an operator version that no spec covers"
    OUT_OF_REACH = "are beyond what our reference computes, and unchecked"
    DISPUTED = "disagree with the standard's text"
    DISAGREES = "disagree"


class VectorFinding(NamedTuple):
    """What came of one vector."""

    agreement: Agreement
    reasons: tuple[str, ...] = ()  # how it differs, why ONNX does not decide it, or the clause that it breaks


class DisputedVectors(Document):
    """A file of vectors that contradict the text of their operator."""

    vectors: dict[str, str]  # each vector's name, with the clause that shows why it and our reference differ


@dataclass(frozen=True)
class SelfCheck:
    """The findings on all the vectors that were checked."""

    findings: dict[str, VectorFinding]  # by the vector's name
    no_longer_disputed: list[str]  # vectors that are listed as disputed, although they agree

    @property
    def counts(self) -> Counter[Agreement]:
        return Counter(finding.agreement for finding in self.findings.values())

    @property
    def is_clean(self) -> bool:
        return not self.counts[Agreement.DISAGREES] and not self.no_longer_disputed

    def lines(self) -> list[str]:
        """What is explained, then what needs attention, and then the counts."""
        ordered = sorted(self.findings.items(), key=lambda each: each[1].agreement is Agreement.DISAGREES)
        return [
            *(f"{name}: {'; '.join(finding.reasons)}" for name, finding in ordered if finding.reasons),
            *(f"{name}: it agrees now, and is still listed as disputed" for name in self.no_longer_disputed),
            *(f"{count:5} {agreement.value}" for agreement, count in self.counts.most_common()),
        ]


class _WithTolerance(Accuracy):
    """A class of bound, widened to a vector's own tolerance. Many vectors are printed to only a few digits."""

    absolute: float
    relative: float

    def bound(self, expected: Expected) -> Array:
        return np.asarray(np.maximum(super().bound(expected), self.absolute + self.relative * np.abs(expected.value)))


def check_vectors(
    ops: Sequence[str] = (), table: DefinitionTable | None = None, domains: Sequence[str] = ()
) -> SelfCheck:
    """Checks the vectors of these operators, or of all. The references are the suite's, unless a table is given."""
    for op in ops:
        check_known("operator", op, {name for full in builtin_sources() for name in (full, full.rpartition(".")[2])})
    for domain in domains:
        check_known("domain", shown_domain(domain), suite_domains())
        if not is_onnx_domain(domain):
            raise UserError(f"ONNX has no test vectors for {domain}")

    def is_asked_for(node: onnx.NodeProto) -> bool:
        is_named = not ops or node.op_type in ops or qualified_op(node) in ops
        return is_named and is_among_domains(domain_of(node), domains)

    table = table or definitions()
    vectors = [vector for vector in single_node_vectors() if is_asked_for(vector.model.graph.node[0])]
    findings, no_longer_disputed = {vector.name: check_vector(vector, table) for vector in vectors}, []
    for file in yaml_files(paths.REFERENCES / "disputed_vectors"):
        for name, clause in load(file, DisputedVectors).vectors.items():
            if name in findings and findings[name].agreement is Agreement.DISAGREES:
                findings[name] = VectorFinding(Agreement.DISPUTED, (clause,))
            elif name in findings and findings[name].agreement is Agreement.AGREES:
                no_longer_disputed.append(name)
    return SelfCheck(findings, no_longer_disputed)


def single_node_vectors() -> list[Any]:
    """ONNX's vectors of one node, but for those that only expand another's function body."""
    from onnx.backend.test.case.node import collect_testcases  # it computes every vector, which takes seconds

    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        vectors: list[Any] = collect_testcases(None)
    return [vector for vector in vectors if len(vector.model.graph.node) == 1 and "_expanded" not in vector.name]


def check_vector(vector: Any, table: DefinitionTable) -> VectorFinding:
    """Makes a case of each of the vector's sets of inputs, and judges its outputs as if a backend had returned them."""
    finding, names = VectorFinding(Agreement.AGREES), [each.name for each in vector.model.graph.input]
    for inputs, outputs in vector.data_sets:
        try:
            case = graph_case(vector.model, dict(zip(names, map(_value, inputs), strict=True)), table)
            found = _judge(case, [_value(each) for each in outputs], vector)
        except NoReference:
            return VectorFinding(Agreement.NO_SPEC)
        except OutOfReach as why:
            return VectorFinding(Agreement.OUT_OF_REACH, (str(why),))
        except (Invalid, UserError) as error:
            return VectorFinding(Agreement.DISAGREES, (f"{type(error).__name__}: {error}",))
        if found.agreement is Agreement.DISAGREES:
            return found
        if found.agreement is not Agreement.AGREES:
            finding = found
    return finding


def _judge(case: ConcreteCase, theirs: list[Any], vector: Any) -> VectorFinding:
    """The vector is compared with the reference's own answer first. Only if they differ is a checker asked."""
    solution = case.solution
    assert isinstance(solution, GraphSolution)
    accuracy = load_profile("default").classes[solution.accuracy]
    widened = _WithTolerance(**dict(accuracy), absolute=vector.atol, relative=vector.rtol)
    by_value = compare(replace(solution, chosen_checker=""), theirs, widened)
    if case.level == "advisory":
        silences = tuple(dict.fromkeys(each.reason for each in solution.answer.unspecified))
        return VectorFinding(Agreement.DIFFERS_IN_SILENCE if by_value.kind else Agreement.AGREES_IN_SILENCE, silences)
    if by_value.kind is None:
        return VectorFinding(Agreement.AGREES)
    if solution.checker and compare(solution, theirs, accuracy).kind is None:
        return VectorFinding(Agreement.ANOTHER_ANSWER)
    return VectorFinding(Agreement.DISAGREES, (by_value.problem, *by_value.details[:1]))


def _value(given: Any) -> Any:
    """A vector's input or output in the form that a backend's outputs have when they arrive."""
    if isinstance(given, list):
        return [_value(item) for item in given]
    array = array_of(given) if isinstance(given, onnx.TensorProto) else given
    return unpack(pack(None if array is None else np.asarray(array)))
