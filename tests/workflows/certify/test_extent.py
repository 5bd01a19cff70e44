"""A certificate states only as much of its claim as the passing cases bear out."""

import json

import pytest

from opconform.claims.claim import load_claim
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.certify.demand import Demand
from opconform.workflows.certify.examination import examine
from opconform.workflows.certify.page import page

pytestmark = pytest.mark.slow


def as_examined(write, text, fails=lambda case: False):
    """The certificate and the page of an invented run, in which every answer that passes is exact."""
    demand = Demand.of(load_claim(write("invented.yaml", text)), "standard")
    head = {
        "format": 1,
        "started": "now",
        "suite": {"digest": demand.suite_digest, "tier": "standard"},
        "planned": len(demand.cases),
        "profile": profile_record(load_profile("default")),
        "claim": {"digest": demand.claim.digest},
        "backends": [{"name": "b", "version": "1", "device": "CPU"}],
        "versions": {},
        "platform": "Linux",
    }
    made = map(CaseMaker().make, demand.cases)
    records = [verdict_record(Verdict(case, "b", "fail" if fails(case) else "pass", "compare")) for case in made]
    results = write("invented.jsonl", "".join(json.dumps(each) + "\n" for each in (head, *records)))
    certificate = examine(demand, results)
    return certificate, page(certificate, demand.claim)


def test_a_mostly_waived_cell_is_not_claimed(write):
    text = """
        except_patterns: all
        operators: {Neg: {opsets: 13, dtypes: [float32, int32]}}
        waivers: [{where: {dtype: int32, unless: {values: ordinary}}, reason: Same.}, {where: {rank: 6}, reason: Same.}]
        """
    certificate, printed = as_examined(
        write, text, lambda case: "int32" in case.facts.dtypes and case.id.values != "ordinary"
    )
    assert (certificate.share.cells.claimed, certificate.mostly_waived) == (1, ["Neg-13 T=int32"])
    assert [waiver.cases for waiver in certificate.waivers] == [certificate.counts.waived, 0]
    assert certificate.clauses[0].types == {"T": ["float32"]}
    assert ("exact" in printed, "may be wrong by any amount" in printed) == (False, True)


def test_a_page_states_only_the_limits_that_were_tested(write):
    text = """
        except_patterns: all
        operators:
          Gemm: {opsets: 13, dtypes: float32, max_rank: 4, max_size: 20000}
          Conv: {opsets: 17, dtypes: float32, attributes: {group: [3, 7]}}
        """
    certificate, printed = as_examined(write, text)
    gemm, conv = certificate.clauses
    assert (gemm.limits, gemm.unreached) == (["rank up to 2", "up to 20,000 elements"], ["max_rank: 4"])
    assert 19_000 < gemm.size <= 20_000
    assert (conv.limits, conv.unreached) == (["group: 3"], ["group: 7"])
    assert "pointwise" in conv.left_out
    assert "padding" not in conv.left_out
    assert ("rank up to 4" in printed, "pointwise" in printed, "2 untested limits" in printed) == (False, True, True)
