"""Holding a results file against the cases that its claim demands."""

import pytest

from opconform.common.errors import UserError
from opconform.workflows.certify.examination import examine
from opconform.workflows.certify.refusal import Refused

from support.certificates import edit_results


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda head, _: head["selection"].update(op=["Sqrt"]), "the run was filtered, by op"),
        (lambda head, _: head.update(resumed=5), "5 of its verdicts were kept"),
        (lambda head, _: head["suite"].update(tier="smoke"), "not of the standard or the full tier"),
        (lambda head, _: head["profile"].update(digest="sha256:0"), "not those of a built-in profile"),
        (lambda head, _: head.pop("seed"), "the run's seed is not the certificate's"),
        (lambda _, verdicts: verdicts[-1].update(outcome="fail"), "1 fresh case inside the claim did not pass"),
        (lambda head, _: head.pop("claim"), "made with no claim"),
        (lambda _, verdicts: verdicts.pop(), "the run was interrupted"),
        (lambda _, verdicts: verdicts[0].update(outcome="not_run"), ": not_run"),
        (lambda _, verdicts: verdicts[0].update(outcome="unsupported"), ": unsupported"),
        (lambda _, verdicts: verdicts[0].update(outcome="fail", expectation="known", waiver="Mine."), ": fail"),
        (lambda _, verdicts: verdicts[0].update(level="advisory"), "got no verdict"),
        (lambda _, verdicts: verdicts[0].update(error={"ulps": 3, "of_bound": 1.5}), "over its bound"),
        (lambda _, verdicts: verdicts[0].update(verdicts[1]), "it has two verdicts"),
        (lambda _, verdicts: verdicts[0].update(deaths=["SIGSEGV"]), "1 worker died with no case to blame"),
        (lambda _, verdicts: verdicts[0].update(level="advisory", deaths=["SIGSEGV"]), "1 worker died"),
        (lambda head, _: head["backends"][0].update(route="shared kernels"), "--backend tvm-llvm:share=off"),
    ],
)
def test_a_run_that_does_not_bear_the_claim_out_is_refused(package, demanded, edit, words):
    edit_results(package, edit)
    with pytest.raises(Refused, match=words):
        examine(demanded, package / "results.jsonl")


def test_a_verdict_without_its_traits_is_named_with_its_line(package, demanded):
    edit_results(package, lambda _, verdicts: verdicts[1].update(traits={"uses": []}))
    with pytest.raises(UserError, match=r"results.jsonl:3: its `traits` are missing or malformed"):
        examine(demanded, package / "results.jsonl")
