"""A script accepts just the answers that the suite's comparator does."""

import runpy

import numpy as np
import pytest

from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.repro.under_test import Failure
from opconform.workflows.repro.write.bounds import bounds_of
from opconform.workflows.repro.write.routes import Route
from opconform.workflows.repro.write.script import script_text


def script_of(case, accuracy, folder):
    """The functions of the case's script, with its bounds beside it."""
    np.savez(folder / "bounds.npz", **bounds_of(case, accuracy))
    failure = Failure(case, Verdict(case, "any", "fail", "compare"))
    (folder / "repro.py").write_text(script_text(Route("direct", ""), failure, WorkerLimits()))
    return runpy.run_path(str(folder / "repro.py"))


@pytest.mark.parametrize(
    "pattern",
    [
        "Exp-13/float16/specials",
        "Mul-14/float32/subnormals",
        "Div-14/float64/specials",
        "Neg-13/bfloat16/specials",
        "Softmax-13/float32/ordinary",
        "pattern.cast_round_trip-*/float32,float16/ordinary",
    ],
)
@pytest.mark.parametrize("profile", ["default", "strict"])
def test_the_script_has_the_suites_own_bound(cases, tmp_path, pattern, profile):
    """Element by element, on values near each answer and on the special ones."""
    case = CaseMaker().make(cases(cases=[pattern])[0])
    solution, accuracy = case.solution, load_profile(profile).classes[case.solution.accuracy]
    ((name, expected),) = solution.answer.outputs.items()
    within_bound = script_of(case, accuracy, tmp_path)["within_bound"]
    with np.errstate(all="ignore"):
        near = [expected.array] + [expected.value + k * expected.ulp for k in (1, -1, 2, -3, 5, 9, -40, 4000)]
        tiny = 2.0**-130 if expected.dtype == np.float32 else 2.0**-20
        special = [np.full(expected.value.shape, x) for x in (0.0, -0.0, np.inf, -np.inf, np.nan, tiny, -tiny)]
        counts = []
        for got in (x.astype(expected.dtype) for x in (*near, *special)):
            right = within_bound(name, got)
            counts.append(right.sum())
            assert not compare(solution, [np.where(right, got, expected.array)], accuracy).problem
            wrong = f"wrong value at {right.size - right.sum()} of {right.size} elements"
            assert compare(solution, [got], accuracy).problem == ("" if right.all() else wrong)
    assert counts[0] == right.size > min(counts)


@pytest.mark.parametrize(
    ("case_id", "profile", "method", "is_right"),
    [
        ("Cast-13/float32,int32/ordinary", "default", lambda x: np.floor(x).astype(np.int32), True),
        ("Cast-13/float32,int32/ordinary", "default", lambda x: np.floor(x + 1.5).astype(np.int32), False),
        ("Atanh-22/float32/wide", "default", lambda x: np.log((1 + x) / (1 - x)) / 2, True),
        ("Atanh-22/float32/wide", "strict", lambda x: np.log((1 + x) / (1 - x)) / 2, False),
        ("Div-14/float32/subnormals", "default", lambda a, b: a * (1 / b), True),
        ("Div-14/float32/subnormals", "strict", lambda a, b: a * (1 / b), False),
    ],
)
def test_the_script_accepts_the_same_alternatives(cases, tmp_path, case_id, profile, method, is_right):
    (case,) = map(CaseMaker().make, cases(cases=[case_id]))
    solution, accuracy = case.solution, load_profile(profile).classes[case.solution.accuracy]
    ((name, expected),) = solution.answer.outputs.items()
    with np.errstate(all="ignore"):
        got = method(*solution.inputs.values())
    assert (compare(solution, [got], accuracy).kind is None) == is_right
    assert (not script_of(case, accuracy, tmp_path)["objection"](name, got, expected.array)) == is_right
