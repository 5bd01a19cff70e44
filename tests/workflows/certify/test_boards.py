"""No command starts a board, or suggests that, even if the board has the name of a built-in backend."""

import pytest

from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.workflows.certify.drafting.command import DraftRequest, draft_claim
from opconform.workflows.certify.examination import examine
from opconform.workflows.certify.refusal import Refused
from opconform.workflows.certify.verification import verify

from support.certificates import edit_results

pytestmark = pytest.mark.slow


@pytest.fixture
def results(package):
    edit_results(package, lambda head, _: head["backends"][0].update(board=True))
    return package / "results.jsonl"


def test_a_refusal_says_how_to_export_the_case(results, demanded):
    edit_results(results.parent, lambda _, verdicts: verdicts[0].update(outcome="fail"))
    with pytest.raises(Refused, match=r"opconform export one_case --case \S+ --claim \S+claim.yaml --tier standard"):
        examine(demanded, results)


def test_a_draft_is_not_tried_and_says_what_to_export(results):
    said = []
    drafted = draft_claim(DraftRequest([results], "onnxruntime", "standard"), Settings(), said.append)
    assert "has not been tried" in drafted.text
    assert said[0].endswith("opconform export cases --claim FILE --tier standard")


def test_a_rerun_needs_another_backend(results):
    with pytest.raises(UserError, match="is a board, which --rerun cannot start"):
        verify(results.parent, 10, Settings(), print)
