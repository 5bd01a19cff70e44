"""`opconform claim`: a draft has the limit that explains a fault, and never one that only steps around it."""

import numpy as np
import pytest
import yaml
from typer.testing import CliRunner

from opconform.cases.spellings import EXTRA
from opconform.claims.claim import load_claim
from opconform.cli.app import app
from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.harness.verdicts.provenance import profile_record
from opconform.oracle.profiles import load_profile
from opconform.workflows.certify.drafting.confirming import Confirmation
from opconform.workflows.certify.drafting.file import as_yaml

from support.certificates import edit_results
from support.drafts import evidence_in, records_of


def evidence_of(cases, fails):
    return evidence_in(records_of(cases), fails)


def drafted(records, fails):
    """`fails` is asked about each case's ModelDef."""
    return evidence_in(records, lambda solution: fails(solution.model_def)).draft()


@pytest.fixture(scope="module")
def records(cases):
    return records_of(cases(cases=["Neg-*", "IsInf-*", "Less-*", "Not-*", "Clip-13", "pattern.not_less-*"]))


def test_a_draft_does_not_step_around_a_fault_by_opset_or_supply(cases):
    """The scenario is tried at opset 10 alone, and with constants. A claim from 11 on would meet it again at 11."""
    records = records_of(cases(cases=["MatMulInteger-10"]))
    (clause,) = drafted(records, lambda model: model.scenario.name == "per_row_and_column")["operators"][
        "MatMulInteger"
    ]
    assert clause
    assert not clause.keys() & {"opsets", "constant", "runtime"}


def test_a_draft_does_without_an_input_whose_every_type_fails(cases):
    records = records_of(cases(cases=["Resize-13"], opset=13))
    assert drafted(records, lambda model: "roi" in model.inputs)["operators"]["Resize"] == [{"without": ["roi"]}]


@pytest.mark.parametrize(
    ("op", "fails", "clause"),
    [
        (
            "Neg",
            lambda model: model.types["T"] not in ("int32", "int64", "float32"),
            {"types": {"T": ["float32", "int32", "int64"]}},
        ),
        ("Neg", lambda model: len(model.drawn["X"].shape) > 4, {"max_rank": 4}),
        ("Neg", lambda model: bool(model.row.symbolic), {"symbolic": False}),
        ("Neg", lambda model: 0 in model.drawn["X"].shape, {"empty": False}),
        ("Neg", lambda model: model.is_constant("X"), {"runtime": ["X"]}),
        ("IsInf", lambda model: model.opset > 18, {"opsets": "10-18"}),
        ("IsInf", lambda model: 0 in model.attributes.values(), {"attributes": "default"}),
        ("Less", lambda model: False, {}),
    ],
)
def test_a_draft_has_just_the_limit_that_the_faults_call_for(records, write, op, fails, clause):
    draft = drafted(records, lambda model: model.operator.name == op and fails(model))
    text = as_yaml(draft, "A draft.")
    assert yaml.safe_load(text)["operators"][op] == clause
    assert load_claim(write("draft.yaml", text)).terms.keys() == {"Neg", "IsInf", "Less", "Not", "Clip"}


def test_a_draft_claims_the_extra_spellings_that_passed_and_excepts_those_that_failed(records, write):
    def fails(model):
        failing = {"Neg": ("function", "colliding_names"), "Less": ("same_input",), "Clip": ("same_input",)}
        return model.row.spelling in ("overridden", *failing.get(model.operator.name, ()))

    draft = drafted(records, fails)
    assert {*EXTRA} - {*draft["extra_spellings"]} >= {"overridden", "same_input"}
    assert {"function", "listed", "external_data"} <= {*draft["extra_spellings"]}
    assert [clause for op in ("Less", "Not") for clause in draft["operators"][op]] == [{}, {}]
    assert draft["operators"]["Neg"][-1]["except_spellings"] == ["colliding_names", "function"]
    claim = load_claim(write("draft.yaml", as_yaml(draft, "A draft.")))
    for solution, record in records:
        if record["level"] == "required" and len(record["traits"]["uses"]) == 1:
            assert claim.covers(record["traits"], record["opset"]) != fails(solution.model_def), record["id"]


def test_a_draft_claims_no_extra_spelling_without_a_pass(records):
    draft = drafted(records, lambda model: model.row.spelling in EXTRA)
    assert ("extra_spellings" in draft, draft["operators"]["Neg"]) == (False, [{}])


def test_a_draft_asks_for_a_constant_and_leaves_out_a_broken_pattern(records):
    def fails(model):
        is_fed = model.operator.name == "Clip" and "min" in model.inputs and not model.is_constant("min")
        return is_fed or model.operator.name == "not_less"

    draft = drafted(records, fails)
    assert draft["operators"]["Clip"][0]["constant"] == ["min"]
    assert (draft["except_patterns"], draft["operators"]["Not"]) == (["not_less"], [{}])


def test_a_draft_keeps_the_type_in_which_a_fault_merely_was_tried(cases):
    """The suite feeds `pads` and `constant_value` mostly in float32. Without it, they are fed in the next type."""

    def fails(model):
        return any(name in model.inputs and not model.is_constant(name) for name in ("pads", "constant_value"))

    (clause,) = drafted(records_of(cases(cases=["Pad-13"], opset=13)), fails)["operators"]["Pad"]
    assert "types" not in clause
    assert "pads" in clause["constant"]


def test_a_draft_does_not_bar_the_default_without_evidence(cases):
    evidence = evidence_of(cases(cases=["Conv-11"], opset=17), lambda solution: bool(solution.model_def.row.blank))
    (clause,) = evidence.draft()["operators"]["Conv"]
    assert "attributes" not in clause
    assert "float32" not in clause["types"]["T"]


def test_a_draft_does_not_bar_a_default_that_fails_only_on_some_values(cases):
    """The twin with `axis=0` may pass by chance, where the values decide whether the fault shows."""

    def fails(solution):
        return "axis" not in solution.model_def.attributes and np.isneginf(solution.inputs["input"]).any()

    chosen = cases(cases=["Hardmax-13/float32/ordinary", "Hardmax-13/float32/masked", "Hardmax-13/float32/axis=0"])
    with pytest.raises(UserError, match="no limit leaves out"):
        evidence_of(chosen, fails).draft()


def test_a_draft_bars_the_default_where_it_alone_fails(cases):
    def fails(solution):
        return solution.model_def.attributes.get("direction", "forward") == "forward"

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


@pytest.mark.slow
def test_no_draft_steps_around_a_fault_and_one_round_shows_that(cases, write):
    """The first run has met the fault only beside padding, so the first draft blames that."""
    known = [case for case in cases(cases=["MaxPool-12"], opset=17) if case.facts.dtypes[0] in ("float32", "float16")]
    known = [case for case in known if case.model_def.scenario.name in ("", "padding", "minus_infinity")]
    evidence = evidence_of(known, lambda solution: solution.model_def.scenario.name == "minus_infinity")
    assert evidence.draft()["operators"]["MaxPool"]
    rounds = []
    settings = Settings([str(write("finite_pool.py", FINITE_POOL))], jobs=1)
    with pytest.raises(UserError, match="has a fault that no limit leaves out"):
        Confirmation(evidence, "standard", settings, rounds.append).draft()
    assert len(rounds) <= 1


@pytest.mark.slow
def test_claim_replaces_only_an_unedited_draft(original, tmp_path):
    out = tmp_path / "draft.yaml"
    arguments = ["claim", str(original / "results.jsonl"), "--no-confirm", f"--out={out}"]
    assert [CliRunner().invoke(app, arguments).exit_code for _ in range(2)] == [0, 0]
    out.write_text(edited := out.read_text().replace("format: 1", "format: 1\nname: Mine"))
    assert "did not write" in str(CliRunner().invoke(app, arguments).exception)
    assert out.read_text() == edited


@pytest.mark.slow
@pytest.mark.parametrize(
    ("judged", "flags", "tried"),
    [("fp16", [], "fp16"), ("fp16", ["--profile=bf16"], "bf16"), ("strict", [], "default")],
)
def test_a_draft_is_tried_under_the_narrow_profile_of_its_results(package, monkeypatch, judged, flags, tried):
    edit_results(package, lambda head, _: head.update(profile=profile_record(load_profile(judged))))
    profiles = []
    monkeypatch.setattr(
        Confirmation, "draft", lambda self: profiles.append(self._settings.profile) or self._evidence.draft()
    )
    assert CliRunner().invoke(app, ["claim", str(package / "results.jsonl"), *flags]).exit_code == 0
    assert profiles == [tried]
