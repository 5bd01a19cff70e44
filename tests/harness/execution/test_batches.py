"""Trials that are made together, or shared, are those that would be made alone."""

import numpy as np
import pytest

from opconform.cases.declare import model
from opconform.cases.ids import DEFINED
from opconform.cases.inputs.literals import literal_array
from opconform.cases.rows import ModelDef
from opconform.oracle import rows as trials_module
from opconform.oracle.model import build_model
from opconform.oracle.rows import RowSolver, make_trial
from opconform.references.context import Invalid


def content(trial):
    expected = [array for each in trial.answer.outputs.values() for array in (each.value, np.asarray(each.error))]
    arrays = [(x.dtype, x.shape, x.tobytes()) for x in (*trial.inputs.values(), *expected)]
    return arrays, trial.note, trial.has_featured_values, build_model(trial).SerializeToString()


@pytest.mark.parametrize("room", [1000, 4_000_000])
@pytest.mark.parametrize("pattern", ["Div-*/int32", "ReduceMax-*/float32", "pattern.not_equal-*"])
def test_a_prepared_trial_is_the_one_made_alone(cases, monkeypatch, pattern, room):
    monkeypatch.setattr(trials_module, "_MOST_KEPT", room)
    chosen, trials = cases(cases=[pattern]), RowSolver()
    assert len(chosen) > 20
    trials.prepare([(case.model_def, case.value_set) for case in chosen])
    for case in chosen:
        assert content(trials.get(case.model_def, case.values)) == content(make_trial(case.model_def, case.values)), (
            case.id
        )


def test_replacing_open_elements_leaves_the_set_as_drawn(cases):
    case, trials = next(case for case in cases(cases=["Div-14/int32"]) if case.values.endswith(DEFINED)), RowSolver()
    assert not trials.get(case.model_def, case.values).note
    as_drawn = trials.get(case.model_def, case.value_set)
    assert as_drawn.note
    assert content(as_drawn) == content(make_trial(case.model_def, case.value_set))


def test_an_invalid_node_spoils_no_batch_and_is_still_refused(cases):
    valid, trials = cases(cases=["Softmax-13/float32/ordinary"])[0].node, RowSolver()
    invalid = ModelDef(valid.scenario, model("float32", axis=9))
    trials.prepare([(invalid, "ordinary"), (valid, "ordinary")])
    assert content(trials.get(valid, "ordinary")) == content(make_trial(valid, "ordinary"))
    with pytest.raises(Invalid, match="axis"):
        trials.get(invalid, "ordinary")


@pytest.mark.parametrize("value", [0, [], [3, -1], 2**63 - 1, -(2**63), [[1, 2], [3, 4]], [True, 2.0]])
def test_an_int64_literal_keeps_its_values_and_its_shape(value):
    array = literal_array(value, np.dtype(np.int64))
    assert (array.dtype, array.tolist()) == (np.int64, value)


@pytest.mark.parametrize("value", [2**63, [1, -(2**63) - 1], 0.5])
def test_an_int64_literal_out_of_its_range_is_refused(value):
    with pytest.raises(Invalid, match="cannot hold"):
        literal_array(value, np.dtype(np.int64))
