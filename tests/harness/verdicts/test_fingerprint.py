"""A wrong answer's fingerprint changes with its fault, and not with its rounding."""

import numpy as np
import pytest

from opconform.backends.worker.wire import pack
from opconform.harness.execution.replies import Reply
from opconform.harness.runner import judge
from opconform.harness.verdicts.fingerprint import fingerprint
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker


@pytest.fixture
def of(cases):
    def one(case_id, spoil):
        case = CaseMaker().make(cases(cases=[case_id])[0])
        got = next(iter(case.solution.answer.assemble().values())).copy()
        spoil(got.reshape(-1))
        verdict = judge(case, "b", Reply.returning(pack([got])), load_profile("default"))
        assert verdict.outcome == "fail"
        return fingerprint(verdict)

    return one


def test_floats(of):
    def with_(first, second=None):
        return of("Exp-13/float64/ordinary", lambda y: np.put(y, [0, 1], [first, second(y[1]) if second else y[1]]))

    assert with_(-5) == with_(-5 - 1e-9) == with_(-5, lambda right: np.nextafter(right, 0))
    assert len({with_(-5), with_(-5.1), with_(np.nan), with_(-5, np.negative)}) == 4


@pytest.mark.parametrize(
    ("dtype", "one", "other"),
    [("string", "?", "!"), ("complex64", 77j, 78j), ("int64", 2**60, 2**60 + 1), ("bfloat16", 96, 98)],
)
def test_other_types(of, dtype, one, other):
    found = [of(f"Identity-21/{dtype}/ordinary", lambda y, v=v: y.fill(v)) for v in (one, one, other)]
    assert found[0] == found[1] != found[2]
