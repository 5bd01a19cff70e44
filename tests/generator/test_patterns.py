"""Rewrite patterns: their rows, their composed answers, and blame."""

import json
from pathlib import Path

import numpy as np
import pytest

from opconform.cases.selecting.filters import Selection
from opconform.cases.values import widened
from opconform.common.errors import UserError
from opconform.generator.generate import generate
from opconform.generator.output import write as write_files
from opconform.harness.suite import Suite
from opconform.oracle.compare import compare
from opconform.oracle.model import build_model
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import answer, solve_row
from opconform.references.numbers import round_to

COMPOSED = load_profile("default").classes["composed"]


@pytest.fixture
def pattern(write, tmp_path):
    """The cases of a user's pattern, by id less its beginning."""

    def call(graph, inputs, more="types: {T: [float32]}"):
        folder = write("specs/p.yaml", f"pattern: p\ngraph: {json.dumps(graph)}\ninputs: {inputs}\n{more}").parent
        write_files(tmp_path / "out", generate(tmp_path / "out", specs=[folder], builtin=False).files)
        return {case.id.partition("/")[2]: case for case in Suite(tmp_path / "out", Selection()).cases()}

    return call


def passes(case, compute):
    """Whether an answer computed in float64, and rounded only at the end, is accepted."""
    trial = solve_row(case.model_def, case.values)
    with np.errstate(all="ignore"):
        got = round_to(compute(**{n: widened(x) for n, x in trial.inputs.items()}), trial.answer.outputs["y"].dtype)
    return not compare(trial, [got], COMPOSED).problem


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


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_a_fused_multiply_add_passes_and_a_wrong_one_does_not(pattern, dtype):
    inputs = "{a: {shapes: any}, b: {shapes: any}, c: {shapes: any}}"
    found = pattern(
        "t = Mul(a, b) y = Add(t, c)", inputs, f"types: {{T: [{dtype}]}}\nvalues: [ordinary, specials, wide]"
    )
    baseline = [case for name, case in found.items() if name.count("/") == 1 and case.level == "required"]
    assert [passes(case, lambda a, b, c: a * b + c) for case in baseline] == [True] * 3
    assert not passes(baseline[0], lambda a, b, c: a * b * (1.00001 if dtype == "float32" else 1.2) + c)


def test_folded_constants_pass_where_the_sum_cancels(pattern):
    found = pattern(
        "t = Add(x, c) y = Add(t, d)",
        "{x: {shapes: any, range: [-1000.1, -999.9]}, c: {value: 1000}, d: {value: 0.01}}",
    )
    assert passes(found["float32/ordinary"], lambda x, c, d: x + np.float32(c + d))


def test_the_bound_reaches_through_weights_of_both_signs(pattern):
    case = pattern("t = Exp(x) y = MatMul(t, w)", "{x: {shape: [4, 2]}, w: {value: [[1], [-1]]}}")["float32/ordinary"]
    result = answer(case.model_def, {"x": np.full((4, 2), 3, np.float32), "w": np.array([[1], [-1]], np.float32)})
    assert (result.outputs["y"].value == 0).all()
    assert (result.outputs["y"].error >= 2 * 12 * np.spacing(np.float32(np.exp(3)))).all()


def test_intermediates_have_their_own_dtype(pattern):
    case = pattern(
        "t = Div(a, b) y = Mul(t, b)", "{a: {shape: [1]}, b: {shape: [1], range: [1, 9]}}", "types: {T: [int32]}"
    )
    result = answer(case["int32/ordinary"].model_def, {"a": np.array([7], np.int32), "b": np.array([2], np.int32)})
    assert (result.outputs["y"].array.tolist(), result.unspecified) == ([6], [])


@pytest.mark.parametrize(
    ("graph", "a", "b", "open_", "reason"),
    [
        ("t = Mul(a, b) y = Div(t, b)", [3e38, 1], [2, 2], [True, False], "may overflow"),
        ("t = Mul(a, b) y = Less(t, a)", [0.1, 0.1], [1, 2], [True, False], "turns on how an operand was rounded"),
        ("t = Max(a, b) y = Reciprocal(t)", [0, 1], [-0.0, 0], [True, False], "turns on how an operand was rounded"),
    ],
)
def test_what_turns_on_a_rounding_is_advisory(pattern, graph, a, b, open_, reason):
    case = pattern(graph, "{a: {shape: [2]}, b: {shape: [2]}}")["float32/ordinary"]
    gaps = answer(case.model_def, {"a": np.array(a, np.float32), "b": np.array(b, np.float32)}).unspecified
    assert np.any([gap.where for gap in gaps], axis=0).tolist() == open_
    assert reason in gaps[0].reason


def test_a_cast_may_round_either_way_and_may_not_be_skipped(pattern):
    types = "types: {T: [float32], U: [bfloat16]}"
    found = pattern("t = Cast<to = $U>(x) u = Cast<to = $T>(t) y = Abs(u)", "{x: {shapes: any}}", types)
    case = found["float32,bfloat16/ordinary"]
    assert passes(case, lambda x: np.abs((x.astype(np.float32).view(np.uint32) & 0xFFFF0000).view(np.float32)))
    assert not passes(case, lambda x: np.abs(x))


@pytest.mark.parametrize(("name", "dtypes"), [("round_trip", "float16,int8"), ("chain", "float32,int32,float64")])
def test_a_fraction_may_become_either_whole_neighbour_and_may_not_stay(cases, name, dtypes):
    (case,) = cases(cases=[f"pattern.cast_{name}-17/{dtypes}/fractions"])
    assert case.level == "required"
    assert all(passes(case, lambda x, how=how: how(x).T) for how in (np.trunc, np.rint, np.floor, np.ceil))
    assert not any(passes(case, lambda x, how=how: how(x).T) for how in (np.positive, lambda x: np.floor(x) - 1))


def test_unlike_float16_scales_may_not_be_taken_for_alike(cases):
    (case,) = cases(cases=["pattern.qdq_transpose-21/uint8/half_scales/next_scale=0.375"])
    trial = solve_row(case.model_def, case.values)
    turned = trial.inputs["x"].transpose(1, 2, 0)
    assert (case.level, trial.inputs["scale"].dtype, trial.inputs["next_scale"].dtype) == ("required", "f2", "f2")
    assert not compare(trial, [(np.rint((turned - 100.0) / 3) + 100).astype(np.uint8)], COMPOSED).problem
    assert compare(trial, [turned], COMPOSED).problem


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
    with pytest.raises(UserError, match=r"p\.yaml:\d") as error:
        pattern(graph, "{x: {shapes: any}}")
    assert words in str(error.value)


def test_blame_tells_the_optimiser_from_a_kernel(run, planted):
    done = run("--backend", planted("rewrites"), "--case=pattern.not_less-*", "--case=pattern.not_greater-*")
    failed = [v for v in done.required if v["outcome"] != "pass"]
    assert {(v["pattern"], v["blame"]) for v in failed} == {("not_less", "optimizer"), ("not_greater", "kernel")}
    rewritten = [v for v in failed if v["pattern"] == "not_less"]
    assert {v["values"] for v in rewritten} == {"nan", "specials"}
    assert all(v["optimized_ops"] == ["GreaterOrEqual"] and "int" not in v["types"]["T"] for v in rewritten)
    assert "blame:  a kernel" in done.stdout


def test_blame_uses_the_runs_own_verdict_without_the_optimiser(run, planted, write, tmp_path):
    counting = write("counting.py", Path(planted("rewrites")).read_text() + 'open("starts", "a").write("x")\n')
    cases = ["--case=pattern.not_less-17/float32/nan", "--case=pattern.not_greater-17/float32/specials"]
    done = run(f"--backend={counting}:optimize=off", f"--backend={counting}", *cases)
    blamed = {(v["pattern"], v["blame"]) for v in done.verdicts if v["backend"] == str(counting)}
    assert blamed == {("not_less", "optimizer"), ("not_greater", "kernel")}
    assert (tmp_path / "starts").read_text() == "xx"


def test_the_default_backends_take_patterns_through_both_of_tvms_pipelines(run):
    done = run("--case=pattern.reciprocal_times-17/int32/ordinary.defined", "--case=Neg-13/float32/ordinary")
    assert {(v["backend"], v["outcome"], v.get("blame")) for v in done.verdicts if "pattern" in v} == {
        ("onnxruntime", "fail", "optimizer"),
        ("reference", "pass", None),
        ("tvm-llvm", "pass", None),
        ("tvm-llvm:optimize=on", "pass", None),
    }
    assert [v["backend"] for v in done.verdicts if "pattern" not in v] == ["onnxruntime", "reference", "tvm-llvm"]
    assert done.status == 0
