"""A model with symbolic dimensions is called again, at a larger and at a smaller shape."""

import pytest

from opconform.cases.rows import ModelDef
from opconform.generator.generate import rows_of
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.model import build_model
from opconform.oracle.rows import solve_row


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


def test_an_axis_stays_long_enough_for_any_index_that_may_be_drawn():
    *_, smaller = calls_from("RotaryEmbedding", "RotaryEmbedding-23/float32/symbolic=all")
    assert len(smaller.inputs["cos_cache"]) > smaller.model_def.drawn["position_ids"].range[1]


def test_a_pattern_is_called_again_too(pattern):
    found = pattern("a = Neg(X)\nY = Abs(a)", "{X: {shape: [4, 9]}}")
    names = [f"float32/{shape}symbolic=all/ordinary" for shape in ("", "X:6x11/", "X:2x7/")]
    assert len({build_model(solve_row(found[name].model_def, "ordinary")).SerializeToString() for name in names}) == 1
