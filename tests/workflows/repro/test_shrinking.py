"""How far the shrinker dares to go, on a backend that fails whatever it is given."""

import onnx
import pytest

from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.repro.lookup import find_case
from opconform.workflows.repro.shrink.rows import RowCandidate
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.under_test import Failure


def crash(case):
    return Verdict(case, "any", "crash", "run")


def shrinker_of(name, seconds):
    found = find_case(name)
    case = CaseMaker().make(found.case)
    start = RowCandidate.of(found.case, case.solution.inputs, found.relatives)
    return Shrinker(Failure(case, crash(case)), start, crash, seconds)


@pytest.mark.parametrize(
    ("name", "shapes"),
    [
        ("Add-14/float32/ordinary", {"A": (1,), "B": (1,)}),
        ("Conv-22/float32/ordinary", {"X": (1, 1, 3, 2), "W": (1, 1, 3, 2)}),
        # The channels are tied to `group`, the gates to `hidden_size`, and a loop's state to what its body declares.
        ("Conv-22/float32/depthwise/ordinary", {"X": (1, 5, 3, 3), "W": (5, 1, 3, 3)}),
        ("GRU-22/float32/ordinary", {"X": (3, 1, 1), "W": (1, 12, 1), "R": (1, 12, 4)}),
        ("Loop-24/float32/branching/ordinary", {"M": (), "cond": (), "v_initial_0": (3,), "step": (3,)}),
        # No reference checks that output_shape has the channels of X.
        ("MaxUnpool-22/float32/larger_output_shape/ordinary", {"X": (1, 2, 1, 1), "I": (1, 2, 1, 1)}),
    ],
)
def test_only_axes_that_the_standard_leaves_open_are_cut(name, shapes):
    shrinker = shrinker_of(name, 120)
    assert shrinker.shrink()
    case = shrinker.smallest.case
    assert {name: case.solution.inputs[name].shape for name in shapes} == shapes
    assert not case.solution.note
    onnx.checker.check_model(case.model, full_check=True)


def test_the_axis_of_a_blocked_scale_is_never_cut(cases):
    case = next(c for c in cases(cases=["QuantizeLinear-21"]) if c.model_def.attributes.get("block_size", 0) > 1)
    shrinker, axis = shrinker_of(case.id, 120), case.model_def.attributes.get("axis", 1)
    before = shrinker.smallest.case.solution.inputs
    assert shrinker.shrink()
    after = shrinker.smallest.case.solution.inputs
    assert after["x"].tobytes() != before["x"].tobytes()
    assert [after[name].shape[axis] for name in before] == [x.shape[axis] for x in before.values()]


def test_with_no_time_the_case_stays_as_it_is():
    shrinker = shrinker_of("Neg-13/float32/ordinary", 0)
    original = shrinker.smallest
    assert not shrinker.shrink()
    assert shrinker.smallest is original
