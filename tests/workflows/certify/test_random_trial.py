"""`opconform claim` narrows a draft by the faults that only fresh cases show, so that its certificate is granted."""

import itertools

import pytest
import yaml

from opconform.harness.settings import Settings
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.certify.drafting import confirming
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import as_yaml
from opconform.workflows.certify.drafting.random_trial import RandomTrial

from support.certificates import certify, planted_with

pytestmark = pytest.mark.slow


def evidence_of_passes(cases):
    evidence = Evidence({"name": "planted", "version": "1.0"})
    for case in map(CaseMaker().make, cases):
        evidence.add(verdict_record(Verdict(case, "planted", "pass", "compare")))
    return evidence


def narrowed(cases, op, fails):
    """The operator's clauses, once random nodes have been tried on a backend that passed all the suite's cases."""
    evidence = evidence_of_passes(cases)

    def run(nodes):
        return [Verdict(node, "planted", "fail" if fails(node) else "pass", "compare") for node in nodes]

    assert RandomTrial(evidence, 1).narrow([op], run)
    return yaml.safe_load(as_yaml(evidence.draft(), ""))["operators"][op]


def test_a_fault_of_an_attribute_limits_that_attribute(cases):
    own = cases(cases=["Softmax-13/float32"], opset=13)
    assert not any(case.facts.literals.get("axis") == -3 for case in own)
    clause = narrowed(own, "Softmax", lambda node: node.facts.literals.get("axis") == -3)
    assert clause["types"] == {"T": ["float32"]}
    assert {-2, 0, 1} <= {*clause["attributes"]["axis"]}
    assert -3 not in clause["attributes"]["axis"]


def test_a_fault_that_no_limit_explains_costs_its_type(cases):
    def fails(node):
        return node.facts.dtypes == ("int32",) and 5 in next(iter(node.facts.inputs.values()))

    clause = narrowed(cases(cases=["Neg-13/int32", "Neg-13/float32"], opset=13), "Neg", fails)
    assert clause == {"types": {"T": ["float32"]}}


def test_a_draft_leaves_out_a_fault_that_needs_other_values_and_is_certified(cases, tmp_path, monkeypatch):
    """The backend's int32 is right on the suite's own values, and wrong on one in three of all others."""
    own = cases(cases=["Neg-13/int32", "Neg-13/float32"], opset=13)
    monkeypatch.setattr(confirming, "new_seed", itertools.count().__next__)
    monkeypatch.setattr(RandomTrial, "narrow", lambda *_: set())
    inputs = (CaseMaker().make(case).solution.inputs["X"] for case in own if case.facts.dtypes == ("int32",))
    known = {int(x.astype("int64").sum()) for x in inputs}
    is_wrong = f"m.dtype == 'int32' and xs and (n := int(xs[0].astype('int64').sum())) % 3 == 0 and n not in {known}"
    backend = planted_with(tmp_path / "b.py", "honest", f"backend(lambda m, xs: [] if {is_wrong} else m.evaluate(xs))")
    trial = confirming.Confirmation(evidence_of_passes(own), "standard", Settings([str(backend)], jobs=1), print)
    draft = trial.draft()
    assert draft["operators"]["Neg"] == [{"types": {"T": ["float32"]}}]
    assert certify(tmp_path, as_yaml(draft, ""), backend)
