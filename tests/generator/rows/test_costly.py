"""The rows that the standard tier has at one version only: real sizes, float16 crossings and repeated calls."""

import itertools
import math

import pytest

from opconform.cases.rows import ModelDef
from opconform.claims.claim import load_claim
from opconform.generator.for_claim.rows import expand_within
from opconform.generator.rows.expand import expand
from opconform.generator.spec.catalogue import builtin_entry, find_sources, read_entry
from opconform.generator.spec.plan import planned, plans
from opconform.oracle.compare import compare
from opconform.oracle.model import build_model
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import solve_row

FLATTEN = """
op: Flatten
versions: [13, 21, 23]
reference: mine.f
accuracy: copy
types: {T: [float32, float16]}
inputs: {input: {shape: [2, 3]}}
values: [ordinary]
scenarios:
  big: {costly: true, runs: 5, inputs: {input: {shape: [9, 1031]}}}
"""


def models_of(scenarios):
    return [ModelDef(each.plan.scenario, row) for each in scenarios for row in each.rows]


def standard(op):
    return models_of(expand(planned(builtin_entry(op)), "standard"))


def largest(model):
    return max(math.prod(given.shape) for given in model.drawn.values())


@pytest.fixture
def flatten(write, tmp_path):
    write("specs/spec.yaml", FLATTEN)
    write("specs/mine.py", "def f(x, *, axis): return x.reshape(len(x), -1)")
    (source,) = find_sources([tmp_path / "specs"], builtin=False)
    return planned(read_entry(source))


def test_a_costly_scenario_has_one_version_in_the_standard_tier_and_all_in_the_full(flatten):
    def big(tier):
        return {
            model.id for model in models_of(expand(flatten, tier)) if model.scenario.name and not model.row.symbolic
        }

    assert big("standard") == {"user.Flatten-21/float32/big/runs=5"}
    assert big("full") == {
        f"user.Flatten-{v}/float{bits}/big/runs=5" for v, bits in ((13, 32), (21, 16), (21, 32), (23, 32))
    }


def test_a_search_draws_from_no_costly_scenario(flatten):
    assert [plan.scenario.name for plan in plans(flatten.entry, flatten.entry.signatures[0])] == [""]


def test_free_shapes_get_real_sizes_and_float16_meets_constants_and_broadcasting():
    models = standard("Add")
    large = [model for model in models if largest(model) > 2**16]
    assert {(model.operator.version, model.drawn["A"].shape) for model in large} == {
        (14, (9, 67, 11, 13)),
        (14, (67, 1031)),
    }
    wanted = {"/float16/constant=B", "/float16/B=0.5", "/float16/A:2x3x4x5/B:3x1x1", "/float16/A:5x1/B:1x19"}
    assert wanted <= {model.label for model in models}


def test_a_model_that_is_called_twice_stands_next_to_the_row_that_compiles_it():
    models = standard("Sub")
    ids = [model.id for model in models]
    fed, held = ids.index("Sub-14/float32/runs=2"), ids.index("Sub-14/float32/constant=A/runs=2")
    for twice, plain in ((models[fed], models[fed - 1]), (models[held], models[held + 1])):
        assert plain.row.runs == 1
        assert build_model(solve_row(twice, "ordinary")) == build_model(solve_row(plain, "ordinary"))
    assert len(models[fed].row.values) == 2


@pytest.mark.slow
@pytest.mark.parametrize(("op", "axis"), [("Conv", 1), ("MatMul", -1), ("ReduceSum", -1), ("ConvTranspose", 1)])
def test_losing_the_last_term_of_a_long_sum_fails_at_every_real_size(op, axis):
    models = [model for model in standard(op) if model.scenario.name.startswith("real_")]
    assert models
    for model in models:
        solution = solve_row(model, "exact_sums")
        name, data = next(iter(solution.inputs.items()))
        cut = data.copy()
        cut.swapaxes(axis, 0)[-1] = 0
        wrong = solution.solve(solution.inputs | {name: cut}).assemble()
        assert compare(solution, [*wrong.values()], load_profile("default").classes["dot"]).problem, model.id


def test_attributes_meet_in_threes():
    given = [model.attributes for model in standard("LpPool") if model.scenario.name == "in_threes"]
    for names in itertools.combinations(("pads", "strides", "dilations", "ceil_mode", "p"), 3):
        assert len({tuple(name in attributes for name in names) for attributes in given}) == 8


@pytest.mark.slow
def test_a_claim_gets_real_sizes_at_a_version_and_a_size_that_it_holds(write):
    def real(clause):
        claim = load_claim(write("claim.yaml", f"operators: {{Transpose: {{dtypes: float32, {clause}}}}}"))
        models = models_of(expand_within(planned(builtin_entry("Transpose")), "standard", claim))
        return [model for model in models if model.scenario.name == "real_sizes"]

    assert {model.operator.version for model in real("opsets: 7-17")} == {13}
    halved = real("opsets: 17, max_size: 30000")
    assert len(halved) == 4
    assert all(15_000 < largest(model) <= 30_000 for model in halved)
    assert not real("opsets: 17, max_size: 1000")
