"""Evidence for a draft that needs no backend: the suite's own cases, with whatever outcomes a test gives them."""

from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.certify.drafting.evidence import Evidence


def records_of(cases):
    """Each case's solution, with its line of a results file as if it had passed."""
    made = map(CaseMaker().make, cases)
    return [(case.solution, verdict_record(Verdict(case, "planted", "pass", "compare"))) for case in made]


def evidence_in(records, fails, outcome="fail", message="wrong value"):
    """`fails` is asked about each case's solution."""
    evidence = Evidence({"name": "planted", "version": "1.0"})
    for solution, record in records:
        evidence.add(record | {"outcome": outcome, "message": message} if fails(solution) else record)
    return evidence
