"""Random lone nodes inside a claim. They are graphs of a search, so their ids alone rebuild them."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace

import onnx

from opconform.cases.declare import Tensor
from opconform.cases.ids import CaseId
from opconform.cases.inputs.dice import Dice
from opconform.cases.types import parse_type
from opconform.cases.uses import GIVEN, formal_name
from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of
from opconform.generator.random_graphs.aim import Aim
from opconform.generator.random_graphs.growing import case_of
from opconform.generator.random_graphs.library import Library, Part
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_facts
from opconform.oracle.graphs.solution import GraphSolution

_TRIES_OF_A_TURN, _TURNS_OF_A_NODE = 6, 2  # most random nodes lie outside a narrow clause


def random_nodes(claim: Claim, op: str, seed: str, count: int, library: Library) -> Iterator[ConcreteCase]:
    """`count` nodes of a claimed operator, with random shapes, attributes and values. A narrow clause may get fewer.

    Its `opsets_and_dtypes` take turns in a shuffled order, since a runtime often lacks a kernel for just one of them.
    """
    order, numbers = Dice(f"{seed} {op}").shuffled(opsets_and_dtypes(claim, op, library)), itertools.count()

    def node_at(opset: int, dtype: str) -> ConcreteCase | None:
        aims = (Aim((op,), opset, dtype, "plain", f"{seed}.{next(numbers)}") for _ in range(_TRIES_OF_A_TURN))
        return next(_inside(claim, aims, library), None)

    turns = itertools.islice(itertools.cycle(order), count * _TURNS_OF_A_NODE)
    return itertools.islice(filter(None, itertools.starmap(node_at, turns)), count)


def near_misses(claim: Claim, case_id: CaseId, variations: range, library: Library) -> list[ConcreteCase]:
    """The nodes inside the claim that differ from this one in only a few choices. Each comes once."""
    aims = (Aim.of(case_id)._replace(variation=each) for each in variations)
    return list({case.digest: case for case in _inside(claim, aims, library)}.values())


def opsets_and_dtypes(claim: Claim, op: str, library: Library) -> list[tuple[int, str]]:
    """Each claimed opset of an operator, with each dtype that its first input may have there."""
    found: list[tuple[int, str]] = []
    for terms in claim.terms[op] if op in library else ():
        for opset in terms.opsets:
            if (part := library.part(op, opset)) and terms.has_version(part.signature.version):
                plan = part.plans[0]
                declared = plan.scenario.operator.inputs.get(part.first_input or "", "")
                parameter = declared if declared in plan.dtypes else next(iter(plan.dtypes), "")
                taken = plan.dtypes.get(parameter, ("float32",))
                claimed = terms.types.get(parameter, taken)
                found += [(opset, parse_type(each).tensor.dtype) for each in taken if each in claimed]
    return list(dict.fromkeys(found))


def _inside(claim: Claim, aims: Iterable[Aim], library: Library) -> Iterator[ConcreteCase]:
    for aim in aims:
        part, graph = library.part(aim.parts[0], aim.opset), case_of(aim, library)
        if part and graph and (node := _as_node(graph, part)) and claim.covers(traits_of(node), aim.opset):
            yield node


def _as_node(case: ConcreteCase, part: Part) -> ConcreteCase | None:
    """The graph as a case of its one operator, or None if it has more nodes.

    Its facts are in the terms that a row has, so that a claim's limits mean the same for both.
    """
    solution = case.solution
    assert isinstance(solution, GraphSolution)
    facts = graph_facts(onnx.ModelProto.FromString(case.model).graph, solution)
    if len(solution.graph.nodes) > 1 or (use := facts.own_use) is None:
        return None
    node, operator = solution.graph.nodes[0], part.plans[0].scenario.operator
    use["types"] = {name: dtype for name, dtype in use["types"].items() if name in operator.types}
    for name in use.get("attributes", {}).keys() & operator.dtype_attributes.keys():
        use["attributes"][name] = GIVEN
    given = (item for plan in part.plans for item in plan.scenario.given.items())
    drawn = {formal_name(facts.op, name) for name, value in given if isinstance(value, Tensor | tuple)}
    operands = solution.graph.definition(node).schema.named_inputs(node)
    literals = {name: solution.inputs[name] for formal, name in operands if formal.name not in drawn}
    facts = replace(facts, literals={**facts.literals, **literals}, family=operator.family, lineage=case.id)
    return replace(case, facts=replace(facts, scenario=case.facts.scenario, value_sets=case.facts.value_sets))
