"""The cases that a seed adds to a claim's: they are new, fair, repeatable, and open to its waivers."""

from dataclasses import replace

import numpy as np
import pytest
import yaml

from opconform.cases.selecting.filters import Selection
from opconform.claims.usage import traits_of
from opconform.common import paths
from opconform.generator.random_graphs.library import Library
from opconform.harness.suite import Suite
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.certify.drafting.file import as_claim
from opconform.workflows.certify.fresh.drawing import FreshCases, new_seed
from opconform.workflows.certify.fresh.nodes import opsets_and_dtypes, random_nodes
from opconform.workflows.certify.fresh.values import fresh_values, redrawn
from opconform.workflows.repro.lookup import find_case

LIBRARY = Library()


def claim_of(text):
    return as_claim(yaml.safe_load(text))


def required(cases, *patterns):
    return [case for case in cases(cases=list(patterns)) if case.level == "required"]


def digest(case):
    return CaseMaker().make(case).digest


def test_fresh_values_are_new_and_reach_every_type(cases):
    claim, own = claim_of("operators: [Mod]"), required(cases, "Mod-13")
    fresh = fresh_values(claim, own, "1")
    assert {case.facts.dtypes for case in fresh} == {case.facts.dtypes for case in own}
    assert len({case.id for case in fresh}) == len(fresh) < len(own) / 4
    by_id = {case.id: case for case in own}
    for case in fresh:
        assert digest(case) != digest(by_id[case.id.with_seed("")])
        assert not CaseMaker().make(case).solution.note
    assert [case.id for case in fresh_values(claim, own, "1")] == [case.id for case in fresh]
    assert not {*map(digest, fresh)} & {*map(digest, fresh_values(claim, own, "2"))}
    assert len(fresh_values(claim, own, "1", most=3)) == 3


def test_values_that_take_a_case_outside_the_claim_are_not_drawn(cases):
    own = required(cases, "NonZero-13/bool/ordinary")
    (model,) = {case.model_def for case in own}
    own = model.scenario.cases(replace(model.row, given={"X": (2,)}, values=("ordinary",)))

    def sizes(claim):
        found = (case for seed in range(20) for case in redrawn(claim_of(claim), own, str(seed)))
        return {CaseMaker().make(case).solution.answer.outputs["Y"].value.size for case in found}

    assert 0 in sizes("operators: [NonZero]")
    assert 0 not in sizes("operators: {NonZero: {empty: false}}")


@pytest.mark.slow
def test_an_id_alone_rebuilds_a_fresh_case(cases):
    own = required(cases, "Div-14/int32")
    fresh = FreshCases.draw(claim_of("operators: [Div]"), own, {"number": new_seed(), "chosen": False})
    suite = Suite(paths.GENERATED, Selection(cases=[case.id for case in fresh.cases]))
    assert {case.id: digest(case) for case in suite.all_cases()} == {case.id: digest(case) for case in fresh.cases}
    assert digest(find_case(fresh.values[0].id).case) == digest(fresh.values[0])
    assert (len(fresh.nodes) > 10, fresh.unvaried) == (True, [])


def test_an_operator_that_gets_nothing_new_is_named(cases):
    claim, seed = claim_of("operators: [SequenceEmpty, Range]"), {"number": 1, "chosen": False}
    fresh = FreshCases.draw(claim, required(cases, "SequenceEmpty-11", "Range-11/int32"), seed)
    assert (fresh.values, fresh.unvaried) == ([], ["SequenceEmpty"])


@pytest.mark.slow
def test_random_nodes_keep_to_a_narrow_clause():
    claim = claim_of("operators: {Conv: {opsets: 17-18, dtypes: float16, constant: W, attributes: {group: 1}}}")
    nodes = list(random_nodes(claim, "Conv", "1", 20, LIBRARY))
    assert len({node.facts.inputs[next(iter(node.facts.inputs))] for node in nodes}) > 10
    for node in nodes:
        (use,) = traits_of(node)["uses"]
        assert (node.level, node.facts.op, use["types"]) == ("required", "Conv", {"T": "float16"})
        assert ("W" in use["constant"], "group" in use.get("attributes", {})) == (True, False)
    assert {node.facts.opset for node in nodes} == {17, 18}


def test_each_opset_meets_each_type_in_turn():
    claim = claim_of("operators: {Neg: {opsets: 13-16, dtypes: [int8, float32, float64]}}")
    nodes = list(random_nodes(claim, "Neg", "1", 12, LIBRARY))
    met = sorted((node.facts.opset, *node.facts.dtypes) for node in nodes)
    assert met == sorted(opsets_and_dtypes(claim, "Neg", LIBRARY))
    assert len(met) == 12


def test_a_random_node_has_the_traits_that_a_row_would(cases):
    """A list of axes has no say in `min_rank`, and a draft cannot limit an attribute that only names a type."""
    claim = claim_of("operators: {Cast: {opsets: 13}, ReduceSum: {opsets: 13, min_rank: 2}, IsInf: {opsets: 10}}")
    assert any(len(node.facts.inputs) == 2 for node in random_nodes(claim, "ReduceSum", "1", 10, LIBRARY))
    for op, row in (("Cast", "Cast-13/float32,int32"), ("IsInf", "IsInf-10/float32")):
        use, (node,) = cases(cases=[row])[0].facts.own_use, random_nodes(claim, op, "1", 1, LIBRARY)
        assert node.facts.own_use["types"].keys() == use["types"].keys()
        assert node.facts.own_use.get("attributes", {}).get("to") == use.get("attributes", {}).get("to")


def first_input(node):
    return next(iter(node.solution.inputs.values()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "where", "is_meant"),
    [
        ("Neg", "{op: Neg, dtype: int32}", lambda node: node.facts.dtypes == ("int32",)),
        ("Neg", "{id: Neg-13/int32}", lambda node: node.facts.dtypes == ("int32",)),
        ("Neg", "{op: Neg, constant: X}", lambda node: not node.solution.fed),
        ("Neg", "{op: Neg, when: 'size(X) > 40'}", lambda node: first_input(node).size > 40),
        ("Neg", "{values: [nan, specials]}", lambda node: node.facts.value_sets in (("nan",), ("specials",))),
        ("Trilu", "{op: Trilu, attributes: {upper: 0}}", lambda node: node.facts.literals.get("upper") == 0),
        ("Det", "{scenario: pivoting}", lambda node: node.facts.scenario == "pivoting"),
    ],
)
def test_a_waiver_selects_the_random_nodes_that_it_describes(op, where, is_meant):
    dtypes = "float32" if op == "Det" else "[float32, int32]"
    claim = claim_of(f"opsets: 14\ndtypes: {dtypes}\noperators: [{op}]\nwaivers: [{{where: {where}, reason: Known.}}]")
    nodes = list(random_nodes(claim, op, "1", 80, LIBRARY))
    assert {bool(claim.waiver_of(node)) for node in nodes} == {True, False}
    assert [bool(claim.waiver_of(node)) for node in nodes] == [is_meant(node) for node in nodes]
    assert all(claim.waiver_of(node) for node in nodes if "nan" in where and np.isnan(first_input(node)).any())


def test_a_waiver_of_a_case_holds_for_its_fresh_values(cases):
    claim = claim_of("operators: [Neg]\nwaivers: [{where: {id: Neg-13/int64/neighbours}, reason: Known.}]")
    fresh = redrawn(claim, required(cases, "Neg-13/int64/neighbours", "Neg-13/int64/ordinary"), "1")
    assert {case.id.values: claim.waiver_of(case) for case in fresh} == {"neighbours": "Known.", "ordinary": ""}
