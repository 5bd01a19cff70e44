"""No limit of a claim hides a scenario, an axis or a fault, and each limit is itself tested."""

import numpy as np
import pytest

from opconform.cases.rows import ModelDef
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of_row
from opconform.generator.for_claim.rows import expand_within, moved_into
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.row_cases import solution_of
from opconform.oracle.rows import RowSolver


def spec_of(op):
    return planned(builtin_entry(op))


@pytest.fixture
def demanded(write):
    """The solutions of one operator's clause, each of which lies inside it."""

    def call(op, clause):
        claim, solver = load_claim(write("claim.yaml", f"operators: {{{op}: {{{clause}}}}}")), RowSolver()
        demands = expand_within(spec_of(op), "standard", claim)
        cases = [case for each in demands for row in each.rows for case in ModelDef(each.plan.scenario, row).cases()]
        found = [solution_of(case, solver) for case in cases]
        assert all(claim.covers(traits_of_row(solution), solution.model_def.opset) for solution in found)
        return found

    return call


def scenarios(solutions):
    return {solution.model_def.scenario.name for solution in solutions}


@pytest.mark.slow
@pytest.mark.parametrize(
    "limit",
    [
        "dtypes: float32, attributes: {auto_pad: [VALID, SAME_UPPER]}",
        "dtypes: float32, attributes: default",
        "dtypes: float32, attributes: {ceil_mode: 1}, without: Indices",
        "dtypes: float32, constant: X",
        "dtypes: float32, max_rank: 3",
        "dtypes: float32, min_rank: 5",
        "dtypes: float32, max_size: 16",
        "dtypes: float16",
    ],
)
def test_a_window_of_minus_infinity_is_demanded_under_any_limit(demanded, limit):
    solutions = [
        solution for solution in demanded("MaxPool", f"opsets: 17, {limit}") if "minus_inf" in solution.model_def.id
    ]
    assert any(np.isneginf(solution.answer.outputs["Y"].value).any() for solution in solutions)


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["attributes: {group: 3}", "attributes: {group: 5}", "max_rank: 3", "max_size: 80"])
def test_the_axes_follow_a_baseline_that_is_shut_out(demanded, limit):
    solutions = demanded("Conv", f"opsets: 11-13, dtypes: float32, {limit}")
    models = [solution.model_def for solution in solutions]
    assert {"", "geometry", "padding"} <= scenarios(solutions)
    assert any(model.row.blank == "inputs" and "B" not in model.inputs for model in models)
    assert any(model.row.symbolic for model in models)
    assert any(model.is_constant("X") for model in models)
    assert any(np.isnan(solution.inputs["X"]).any() for solution in solutions)


@pytest.mark.slow
def test_a_scenario_leaves_its_own_dtypes_only_for_their_like(demanded):
    assert "long_sum" in scenarios(demanded("Gemm", "opsets: 13, dtypes: float64"))
    assert "linear_integers" not in scenarios(demanded("Resize", "opsets: 19, dtypes: float32"))


@pytest.mark.slow
def test_an_interpolation_is_never_held_to_the_bound_of_a_copy(demanded):
    solutions = demanded("Resize", "opsets: 19, dtypes: float32, attributes: {mode: linear}")
    assert {solution.model_def.accuracy for solution in solutions} == {"dot"}
    assert any(solution.model_def.row.symbolic for solution in solutions)  # another scenario has taken over the axes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "rank", "size"), [("Neg", 9, 2**20 + 2), ("Conv", 8, 30_000), ("Gather", 8, 30_000), ("MatMul", 7, 30_000)]
)
def test_limits_on_rank_and_size_are_probed(demanded, op, rank, size):
    solutions = demanded(op, f"opsets: 17, dtypes: float32, max_rank: {rank}, max_size: {size}")
    assert max(traits_of_row(solution)["rank"] for solution in solutions) == rank
    assert 0.9 * size < max(traits_of_row(solution)["size"] for solution in solutions) <= size


def test_a_failing_case_is_moved_with_its_axis_and_its_values(cases, write):
    (case,) = cases(cases=["Conv-11/float32/without=B/blank=inputs/ordinary"])
    claim = load_claim(write("claim.yaml", "operators: {Conv: {dtypes: float16, attributes: {group: 3}}}"))
    (moved,) = moved_into(claim, spec_of("Conv"), [case])
    assert (moved.facts.dtypes, moved.model_def.attributes, moved.values) == (("float16",), {"group": 3}, "ordinary")
    assert (moved.model_def.row.blank, "B" in moved.model_def.inputs) == ("inputs", False)
