"""A model with symbolic dimensions is called again, at a larger and at a smaller shape."""

from collections import defaultdict

import pytest

from opconform.cases.declare import Row
from opconform.cases.rows import ModelDef
from opconform.generator.generate import rows_of
from opconform.generator.rows.other_shapes import OtherShapes
from opconform.generator.rows.screening import Screen
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.model import build_model
from opconform.oracle.rows import RowSolver, solve_row


def calls_from(op, first_id):
    """The solutions of a row and of the two after it."""
    scenarios = rows_of(planned(builtin_entry(op)), "standard")
    models = [ModelDef(each.plan.scenario, row) for each in scenarios for row in each.rows]
    at = [model.id for model in models].index(first_id)
    return [solve_row(model, model.row.values[0]) for model in models[at : at + 3]]


def size(solution):
    return sum(array.size for array in solution.feeds)


@pytest.mark.parametrize(
    ("op", "first_id"),
    [
        ("Neg", "Neg-13/float32/symbolic=all"),
        ("Gemm", "Gemm-13/float32/symbolic=all"),
        ("SpaceToDepth", "SpaceToDepth-13/float32/symbolic=all"),
    ],
)
def test_the_same_model_follows_at_a_larger_and_at_a_smaller_shape(op, first_id):
    first, larger, smaller = calls_from(op, first_id)
    assert build_model(first) == build_model(larger) == build_model(smaller)
    assert size(smaller) < size(first) < size(larger)


def test_a_batch_of_two_grows_and_then_shrinks():
    calls = calls_from("GlobalMaxPool", "GlobalMaxPool-22/float32/symbolic=batch")
    assert [call.inputs["X"].shape for call in calls] == [(batch, 3, 5, 4) for batch in (2, 6, 4)]
    assert len({build_model(call).SerializeToString() for call in calls}) == 1


def test_growth_on_many_axes_is_limited():
    plans = planned(builtin_entry("ConvTranspose")).plans
    plan = next(each for each in plans if each.scenario.name == "four_dimensions")
    rows = OtherShapes(Screen(plan, RowSolver()), set()).after(Row(("float32",), symbolic="all"))
    sizes = [size(solve_row(ModelDef(plan.scenario, row), "ordinary")) for row in rows]
    assert len(sizes) == 2
    assert max(sizes) < 20_000


def test_an_axis_stays_long_enough_for_any_index_that_may_be_drawn():
    *_, smaller = calls_from("RotaryEmbedding", "RotaryEmbedding-23/float32/symbolic=all")
    assert len(smaller.inputs["cos_cache"]) > smaller.model_def.drawn["position_ids"].range[1]


@pytest.mark.parametrize(
    ("op", "first_id"),
    [
        ("AffineGrid", "AffineGrid-20/float32/runtime=size/symbolic=batch"),
        ("Expand", "Expand-13/float32/runtime=shape/symbolic=all"),
        ("If", "If-21/float32/undeclared_shapes/a:3x67/b:3x67/cond=0/symbolic=all"),
        ("ImageDecoder", "ImageDecoder-20/uint8/ppm_of_any_length/symbolic=all"),
        ("MaxUnpool", "MaxUnpool-22/float32/any_size/symbolic=all"),
    ],
)
def test_where_the_baseline_fixes_the_sizes_another_row_has_three_shapes(op, first_id):
    calls = calls_from(op, first_id)
    assert len({build_model(call).SerializeToString() for call in calls}) == 1
    assert len({result_shapes(call) for call in calls}) == 3


def result_shapes(solution):
    return tuple(each.value.shape for each in solution.answer.outputs.values())


@pytest.mark.parametrize(
    "op", ["BlackmanWindow", "ConstantOfShape", "HammingWindow", "HannWindow", "MelWeightMatrix", "Range"]
)
def test_an_operator_that_is_fed_its_sizes_gives_three_shapes_from_one_model(op, cases_of):
    shapes = defaultdict(set)
    for case in (case for case in cases_of(op) if case.level == "required" and case.model_def.row.runtime):
        solution = solve_row(case.model_def, case.values)
        shapes[build_model(solution).SerializeToString()].add(result_shapes(solution))
    assert max(map(len, shapes.values())) >= 3


def test_a_size_that_a_body_declares_is_never_changed(cases_of):
    resized = [case.model_def for case in cases_of("Loop") if case.facts.symbolic and case.model_def.row.given]
    assert {model.scenario.name for model in resized} == {"any_length"}


def test_a_pattern_with_a_batch_of_one_is_resized_on_its_other_axes(pattern):
    found = pattern("Y = Shape(X)", "{X: {shape: [1, 9]}}", "types: {T: [float32]}\nvariations: false")
    assert {"float32/X:1x11/symbolic=all/ordinary", "float32/X:1x7/symbolic=all/ordinary"} <= found.keys()


@pytest.mark.parametrize(
    ("function", "count"),
    [
        ("def made(shape=(5,)): return np.arange(shape[0]) / 2", 3),
        ("def made(): return np.arange(5) / 2", 1),
        ("def made(shape=2.0): return np.arange(5) / shape", 1),
    ],
)
def test_a_function_makes_other_shapes_only_if_it_can(expanded, function, count):
    spec = "{op: Neg, versions: [13], reference: numpy.negative, accuracy: exact, inputs: {X: {made_by: mine.made}}}"
    found = expanded(spec, f"import numpy as np\n{function}")
    assert len({case.facts.inputs["X"] for case in found.values() if case.facts.op == "user.Neg"}) == count


def test_a_pattern_is_called_again_too(pattern):
    found = pattern("a = Neg(X)\nY = Abs(a)", "{X: {shape: [4, 9]}}")
    names = [f"float32/{shape}symbolic=all/ordinary" for shape in ("", "X:6x11/", "X:2x7/")]
    assert len({build_model(solve_row(found[name].model_def, "ordinary")).SerializeToString() for name in names}) == 1
