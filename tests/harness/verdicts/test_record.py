"""A verdict as its line of a results file."""

import numpy as np

from opconform.backends.worker.wire import pack
from opconform.harness.execution.replies import Reply
from opconform.harness.runner import judge
from opconform.harness.verdicts.record import verdict_record
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker


def test_a_sample_tells_wrong_values_from_those_within_their_bounds(cases):
    (case,) = map(CaseMaker().make, cases(cases=["Exp-13/float32/ordinary"]))
    (got,) = (x.copy() for x in case.solution.answer.assemble().values())
    got.flat[[40, 43, 90]] *= 2
    got.flat[41] = np.nextafter(got.flat[41], np.float32(0))
    sample = verdict_record(judge(case, "b", Reply.returning(pack([got])), load_profile("default")))["sample"]
    actual, expected = sample["actual"]["output"], sample["expected"]["output"]
    assert (actual["start"], actual["wrong"]) == (39, [1, 4])
    assert actual["values"][2] != expected["values"][2]
