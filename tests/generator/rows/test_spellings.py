"""Each spelling writes the model as its name says, and changes nothing that it computes."""

from functools import cache

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

from opconform.cases.graphs import with_inner_nodes
from opconform.cases.spellings import EXTRA, SPELLINGS, USUAL
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of
from opconform.generator.generate import rows_of
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker


@cache
def spelled(op, claim=None):
    """The operator's first case of each spelling."""
    blocks = rows_of(planned(builtin_entry(op)), "standard", claim)
    cases = [case for block in blocks for case in block.plan.scenario.cases(*block.rows) if case.facts.spelling]
    return {case.facts.spelling: CaseMaker().make(case) for case in reversed(cases)}


def model_of(spelling):
    return onnx.ModelProto.FromString(spelled("Sub")[spelling].model)


def names(values):
    return [each.name for each in values]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_another_evaluator_gives_the_expected_answer(spelling):
    case, model = spelled("Sub")[spelling], model_of(spelling)
    onnx.checker.check_model(model, full_check=True)
    got = ReferenceEvaluator(model).run(None, dict(zip(names(model.graph.input), case.solution.feeds, strict=False)))
    assert case.level == "required"
    assert not compare(case.solution, got, load_profile("default").classes["arithmetic"]).problem


def test_constants_are_stored_as_the_spelling_says():
    assert [node.op_type for node in model_of("constant_nodes").graph.node] == ["Constant", "Sub"]
    (typed,) = model_of("typed_fields").graph.initializer
    assert (len(typed.float_data), typed.raw_data) == (np.prod(typed.dims), b"")
    listed, overridden = model_of("listed").graph, model_of("overridden").graph
    assert (names(listed.input), names(listed.initializer)) == (["A", "B"], ["B"])
    assert names(overridden.input) == names(overridden.initializer) == ["A", "B"]
    assert [len(spelled("Sub")[each].solution.feeds) for each in ("listed", "overridden")] == [1, 2]


@pytest.mark.parametrize(("spelling", "fed"), [("same_input", ["A"]), ("same_initializer", [])])
def test_one_tensor_is_both_operands(spelling, fed):
    graph = model_of(spelling).graph
    assert (list(graph.node[0].input), names(graph.input)) == (["A", "A"], fed)
    assert not spelled("Sub")[spelling].solution.answer.outputs["C"].array.any()


def test_names_are_no_identifiers_or_collide_once_cleaned():
    assert not any(name.isidentifier() for name in model_of("exporter_names").graph.node[0].input)
    (node,) = model_of("colliding_names").graph.node
    assert (list(node.input), list(node.output)) == (["a.b", "a_b"], ["a/b"])


def test_inputs_are_added_and_returned():
    assert names(model_of("unused_input").graph.input) == ["unused", "A", "B"]
    assert names(model_of("input_as_output").graph.output) == ["C", "A"]


def test_the_node_moves_into_bodies_and_functions():
    assert [node.op_type for node in with_inner_nodes(model_of("subgraph").graph.node)] == ["If", "Sub", "Sub"]
    inner, outer = model_of("nested_functions").functions
    assert [node.op_type for node in with_inner_nodes(outer.node)] == ["If", inner.name, inner.name]
    model = onnx.ModelProto.FromString(spelled("Concat")["function"].model)
    assert names(model.graph.node[0].attribute) == [model.functions[0].node[0].attribute[0].ref_attr_name]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("operators: [Sub]", {*USUAL} - {"constant_nodes", "subgraph"}),
        ("operators: [Sub, Constant, If]", {*USUAL}),
        ("except_spellings: annotated\noperators: [Sub, Constant, If]", {*USUAL} - {"annotated"}),
        (f"extra_spellings: [{', '.join(EXTRA)}]\noperators: [Sub, Constant, If]", {*SPELLINGS}),
        (
            "extra_spellings: function\noperators: {Sub: {except_spellings: [function, annotated]}, If: {}}",
            {*USUAL} - {"constant_nodes", "annotated"},
        ),
    ],
)
def test_a_claim_demands_the_spellings_that_it_includes(write, text, expected):
    claim = load_claim(write("claim.yaml", f"format: 1\ndtypes: [float32, bool]\nopsets: 17\n{text}\n"))
    assert spelled("Sub", claim).keys() == expected
    inside = {name for name, case in spelled("Sub").items() if claim.covers(traits_of(case), 17)}
    assert inside == expected
