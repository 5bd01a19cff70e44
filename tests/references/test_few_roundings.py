import ml_dtypes
import numpy as np
import pytest

from opconform.references.context import Evaluation, Rejected, evaluating
from opconform.references.few_roundings import within_five_roundings

BFLOAT16 = (np.dtype(ml_dtypes.bfloat16),)


def check(got, expected):
    with evaluating(Evaluation(BFLOAT16, BFLOAT16)):
        within_five_roundings((np.array([got]),), (np.array([expected]),))


@pytest.mark.parametrize(("got", "expected"), [(1.03, 1.0), (np.nan, np.nan), (np.inf, np.inf)])
def test_a_near_answer_passes(got, expected):
    check(got, expected)


@pytest.mark.parametrize(("got", "expected"), [(1.05, 1.0), (np.nan, 1.0), (1.0, np.nan), (1.0, np.inf)])
def test_any_other_is_rejected(got, expected):
    with pytest.raises(Rejected):
        check(got, expected)
