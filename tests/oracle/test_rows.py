"""Solutions that rows share are those that each would get alone."""

import numpy as np
import pytest

from opconform.cases.declare import model
from opconform.cases.ids import DEFINED
from opconform.cases.rows import ModelDef
from opconform.oracle.model import build_model
from opconform.oracle.rows import RowSolver, solve_row
from opconform.references.context import Invalid

from support.solutions import solved


def content(solution):
    expected = [array for each in solution.answer.outputs.values() for array in (each.value, np.asarray(each.error))]
    arrays = [(x.dtype, x.shape, x.tobytes()) for x in (*solution.inputs.values(), *expected)]
    return arrays, solution.note, solution.has_featured_values, build_model(solution).SerializeToString()


@pytest.mark.parametrize("pattern", ["Div-*/int32", "ReduceMax-*/float32", "pattern.not_equal-*"])
def test_a_shared_solution_is_the_one_made_alone(cases, pattern):
    chosen, solver = cases(cases=[pattern]), RowSolver()
    assert len(chosen) > 20
    for case in chosen:
        assert content(solver.get(case.model_def, case.values)) == content(solved(case)), case.id


def test_two_versions_that_mean_the_same_share_one_answer(cases):
    solver, versions = RowSolver(), cases(cases=["Neg-6/float32/ordinary", "Neg-13/float32/ordinary"])
    first, second = (solver.get(case.model_def, case.values) for case in versions)
    assert first.answer is second.answer


def test_replacing_open_elements_leaves_the_set_as_drawn(cases):
    case, solver = next(case for case in cases(cases=["Div-14/int32"]) if case.values.endswith(DEFINED)), RowSolver()
    assert not solver.get(case.model_def, case.values).note
    as_drawn = solver.get(case.model_def, case.id.value_set)
    assert as_drawn.note
    assert content(as_drawn) == content(solve_row(case.model_def, case.id.value_set))


def test_an_invalid_model_is_refused_each_time(cases):
    (case,), solver = cases(cases=["Softmax-13/float32/ordinary"]), RowSolver()
    for _ in range(2):
        with pytest.raises(Invalid, match="axis"):
            solver.get(ModelDef(case.model_def.scenario, model("float32", axis=9)), "ordinary")
