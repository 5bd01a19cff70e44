"""The rows of a pattern, and the mistakes in its spec."""

import pytest

from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.generator.generate import render_into
from opconform.generator.index import cases_in
from opconform.oracle.model import build_model
from opconform.oracle.rows import solve_row


@pytest.mark.slow
def test_the_catalogue_has_sixty_patterns_besides_the_comparisons(cases):
    names = {case.model_def.operator.name for case in cases(cases=["pattern.*"]) if case.level == "required"}
    comparisons = {f"not_{n}" for n in ("less", "less_or_equal", "greater", "greater_or_equal", "equal", "not_equal")}
    assert comparisons | {"not_every_comparison"} <= names
    assert len(names) >= 7 + 60


def test_op_selects_the_patterns_that_hold_it(cases):
    assert {case.model_def.operator.name for case in cases(ops=["LessOrEqual"])} >= {"LessOrEqual", "not_less_or_equal"}


@pytest.mark.parametrize(
    ("row", "nodes", "outputs"),
    [
        ("", "Div(one,a) Mul(reciprocal,b)", ["y"]),
        ("expose=reciprocal/", "Div(one,a) Mul(reciprocal,b)", ["y", "reciprocal"]),
        ("reuse=reciprocal/", "Div(one,a) Mul(reciprocal,b) Add(reciprocal,reciprocal)", ["y", "reciprocal_again"]),
        ("noop=reciprocal/", "Div(one,a) Identity(reciprocal_before) Mul(reciprocal,b)", ["y"]),
        ("swap=y:0,1/", "Div(one,a) Mul(b,reciprocal)", ["y"]),
    ],
)
def test_an_edit_changes_the_graph(cases, row, nodes, outputs):
    (case,) = cases(cases=[f"pattern.reciprocal_times-17/float32/{row}ordinary"])
    graph = build_model(solve_row(case.model_def, case.values)).graph
    assert " ".join(f"{node.op_type}({','.join(node.input)})" for node in graph.node) == nodes
    assert [each.name for each in graph.output] == outputs


def test_operands_go_just_outside_the_usual_case(pattern):
    found = pattern("t = MatMul(a, b) y = Mul(t, c)", "{a: {shape: [3, 4]}, b: {shape: [4, 5]}, c: {value: 2}}")
    rows = ("a:4", "b:4", "c=[2]", "c=[[[2]]]", "c=[[[2]],[[3]]]", "c=2.000244140625", "runtime=c", "constant=b")
    assert {f"float32/{row}/ordinary" for row in rows} <= set(found)
    assert "float32/a:scalar/ordinary" not in found


@pytest.mark.parametrize(
    ("graph", "words"),
    [
        ("y = Neg(x)", "at least two nodes"),
        ("t = Neg(x) y = Neg(", "not a list of nodes"),
        ("t = Neg(x) y = Negg(t)", "did you mean 'Neg'"),
        ("t = Neg(x) y = Neg(tt)", "unknown name 'tt'"),
        ("t = Neg(x) t = Neg(t)", "must be a new, plain name"),
        ("t = Neg(x) y = Softmax<axis = $axis>(t)", "$axis is no type parameter"),
        ("t = Neg(x) y = Not(t)", "has no case"),
        ("t = Neg(x) y = Gelu(t)", "does not exist at opset 17"),
    ],
)
def test_a_mistake_is_named(pattern, graph, words):
    with pytest.raises(UserError, match=r"spec\.yaml:\d") as error:
        pattern(graph, "{x: {shapes: any}}")
    assert words in str(error.value)


def test_a_claim_keeps_only_the_required_rows_that_lie_inside_it(write, tmp_path):
    def demanded(claim):
        render_into(out := tmp_path / str(len(claim)), ops=["not_less"], claim=load_claim(write("claim.yaml", claim)))
        return [case for module in out.rglob("test_*.py") for case in cases_in(module)]

    operators = "operators: {Not: {}, Less: {dtypes: int32}}\n"
    found = demanded(operators)
    assert {(case.level, case.facts.dtypes, *case.facts.ops) for case in found} == {
        ("required", ("int32",), "Less", "Not")
    }
    assert demanded(f"{operators}except_patterns: [not_less]") == []
