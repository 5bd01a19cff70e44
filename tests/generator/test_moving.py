"""No limit of a claim hides a scenario, an axis or a fault, and each limit is itself tested."""

import numpy as np
import pytest

from opconform.cases.rows import ModelDef
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of_row
from opconform.common.errors import UserError
from opconform.generator.for_claim.rows import expand_within, moved_into
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import planned
from opconform.harness.settings import Settings
from opconform.oracle.row_cases import solution_of
from opconform.oracle.rows import RowSolver
from opconform.workflows.certify.confirming import Confirmation
from opconform.workflows.certify.drafting import Evidence


def spec_of(op):
    return planned(read_entry(next(source for source in find_sources(()) if source.file.stem == op)))


@pytest.fixture
def demanded(write):
    """The trials of one operator's clause, each of which lies inside it."""

    def call(op, clause):
        claim, trials = load_claim(write("claim.yaml", f"operators: {{{op}: {{{clause}}}}}")), RowSolver()
        blocks = expand_within(spec_of(op), "standard", claim)
        cases = [case for block in blocks for row in block.rows for case in ModelDef(block.plan.scenario, row).cases()]
        found = [solution_of(case, trials) for case in cases]
        assert all(claim.covers(traits_of_row(trial), trial.model_def.opset) for trial in found)
        return found

    return call


def scenarios(trials):
    return {trial.model_def.scenario.name for trial in trials}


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
    trials = [trial for trial in demanded("MaxPool", f"opsets: 17, {limit}") if "minus_inf" in trial.model_def.id]
    assert any(np.isneginf(trial.answer.outputs["Y"].value).any() for trial in trials)


@pytest.mark.parametrize("limit", ["attributes: {group: 3}", "attributes: {group: 5}", "max_rank: 3", "max_size: 80"])
def test_the_axes_follow_a_baseline_that_is_shut_out(demanded, limit):
    trials = demanded("Conv", f"opsets: 11-13, dtypes: float32, {limit}")
    nodes = [trial.model_def for trial in trials]
    assert {"", "geometry", "padding"} <= scenarios(trials)
    assert any(node.row.blank == "inputs" and "B" not in node.inputs for node in nodes)
    assert any(node.row.symbolic for node in nodes)
    assert any(node.is_constant("X") for node in nodes)
    assert any(np.isnan(trial.inputs["X"]).any() for trial in trials)


def test_a_scenario_leaves_its_own_dtypes_only_for_their_like(demanded):
    assert "long_sum" in scenarios(demanded("Gemm", "opsets: 13, dtypes: float64"))
    assert "linear_integers" not in scenarios(demanded("Resize", "opsets: 19, dtypes: float32"))


def test_an_interpolation_is_never_held_to_the_bound_of_a_copy(demanded):
    trials = demanded("Resize", "opsets: 19, dtypes: float32, attributes: {mode: linear}")
    assert {trial.model_def.accuracy for trial in trials} == {"dot"}
    assert any(trial.model_def.row.symbolic for trial in trials)  # another scenario has taken over the axes


@pytest.mark.parametrize(
    ("op", "rank", "size"), [("Neg", 9, 2**20 + 2), ("Conv", 8, 30_000), ("Gather", 8, 30_000), ("MatMul", 7, 30_000)]
)
def test_limits_on_rank_and_size_are_probed(demanded, op, rank, size):
    trials = demanded(op, f"opsets: 17, dtypes: float32, max_rank: {rank}, max_size: {size}")
    assert max(traits_of_row(trial)["rank"] for trial in trials) == rank
    assert 0.9 * size < max(traits_of_row(trial)["size"] for trial in trials) <= size


def test_a_failing_case_is_moved_with_its_axis_and_its_values(cases, write):
    (case,) = cases(cases=["Conv-11/float32/without=B/blank=inputs/ordinary"])
    claim = load_claim(write("claim.yaml", "operators: {Conv: {dtypes: float16, attributes: {group: 3}}}"))
    (moved,) = moved_into(claim, spec_of("Conv"), [case])
    assert (moved.dtypes, moved.model_def.attributes, moved.values) == (("float16",), {"group": 3}, "ordinary")
    assert (moved.model_def.row.blank, "B" in moved.model_def.inputs) == ("inputs", False)


def evidence_of(cases, fails):
    evidence, trials = Evidence(), RowSolver()
    evidence.backend = {"name": "planted", "version": "1.0"}
    for case in cases:
        trial = solution_of(case, trials)
        record = {"id": case.id, "op": case.model_def.operator.name, "opset": case.model_def.opset, "level": case.level}
        record |= {"scenario": case.model_def.scenario.name, "values": case.values, "traits": traits_of_row(trial)}
        evidence.add(record | {"outcome": "fail" if fails(trial) else "pass"})
    return evidence


def test_a_draft_does_not_bar_the_default_without_evidence(cases):
    evidence = evidence_of(cases(cases=["Conv-11"], opset=17), lambda trial: bool(trial.model_def.row.blank))
    (clause,) = evidence.draft()["operators"]["Conv"]
    assert "attributes" not in clause
    assert "float32" not in clause["types"]["T"]


def test_a_draft_does_not_bar_a_default_that_fails_only_on_some_values(cases):
    """The twin with `axis=0` may pass by chance, where the values decide whether the fault shows."""

    def fails(trial):
        return "axis" not in trial.model_def.attributes and np.isneginf(trial.inputs["input"]).any()

    chosen = cases(cases=["Hardmax-13/float32/ordinary", "Hardmax-13/float32/masked", "Hardmax-13/float32/axis=0"])
    with pytest.raises(UserError, match="no limit leaves out"):
        evidence_of(chosen, fails).draft()


def test_a_draft_bars_the_default_where_it_alone_fails(cases):
    def fails(trial):
        return trial.model_def.attributes.get("direction", "forward") == "forward"

    (clause,) = evidence_of(cases(cases=["RNN-14/float32"], opset=17), fails).draft()["operators"]["RNN"]
    assert clause["attributes"] == {"direction": ["bidirectional", "reverse"]}


FINITE_POOL = """
    from types import SimpleNamespace
    import numpy as np
    import onnxruntime
    __version__ = "1.0"

    def prepare(model, device):
        session = onnxruntime.InferenceSession(model.SerializeToString())
        def run(inputs):
            y, *rest = session.run(None, {i.name: x for i, x in zip(session.get_inputs(), inputs)})
            return [np.maximum(y, np.finfo(y.dtype).min), *rest]
        return SimpleNamespace(run=run)
    """


def test_no_draft_steps_around_a_fault_and_one_round_shows_that(cases, write):
    """The first run has met the fault only beside padding, so the first draft blames that."""
    known = [case for case in cases(cases=["MaxPool-12"], opset=17) if case.facts.dtypes[0] in ("float32", "float16")]
    known = [case for case in known if case.model_def.scenario.name in ("", "padding", "minus_infinity")]
    evidence = evidence_of(known, lambda trial: trial.model_def.scenario.name == "minus_infinity")
    assert evidence.draft()["operators"]["MaxPool"]
    rounds = []
    settings = Settings([str(write("finite_pool.py", FINITE_POOL))], jobs=1)
    with pytest.raises(UserError, match="has a fault that no limit leaves out"):
        Confirmation(evidence, "standard", settings, rounds.append).draft()
    assert len(rounds) <= 1
