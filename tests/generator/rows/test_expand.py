"""The rows that a spec gets."""

import pytest

from opconform.common.errors import UserError
from opconform.oracle.model import build_model
from opconform.oracle.rows import solve_row

from support.spec_samples import CONV, ISINF


def test_scenarios_alone_get_every_axis(expanded):
    stem = "user.Conv-22/float32/grouped"
    departures = ["", "/without=B", "/without=B/blank=inputs", "/constant=W", "/symbolic=all", "/opset=25"]
    departures += ["/auto_pad=SAME_LOWER", "/auto_pad=SAME_LOWER/dilations=[2,1]"]
    wanted = {f"{stem}{departure}/ordinary" for departure in departures} | {"user.Conv-22/bfloat16/grouped/ordinary"}
    assert wanted <= set(expanded(CONV))


def test_a_new_scenario_renames_no_case_and_changes_no_data(expanded):
    def data(cases):
        return {
            name: [x.tobytes() for x in solve_row(c.model_def, c.values).inputs.values()]
            for name, c in cases.items()
            if not (c.model_def.row.spelling or c.facts.violation)
        }

    before = data(expanded(CONV))
    first = "scenarios:\n      first:\n        inputs: {X: {shape: [1, 1, 3]}, W: {shape: [1, 1, 2]}}"
    after = data(expanded(CONV.replace("scenarios:", first)))
    assert len(after) > len(before)
    assert {name: after[name] for name in before} == before


def test_explicit_dtypes_and_shapes(expanded):
    found = expanded(ISINF.replace("dtypes: schema, shapes: any", "dtypes: [double, fp16], shapes: [[2, 3], [4]]"))
    assert {case.facts.dtypes for case in found.values()} == {("float64",), ("float16",)}
    assert {case.model_def.drawn["X"].shape for case in found.values() if not case.facts.symbolic} == {(2, 3), (4,)}


def test_optional_outputs_are_present_absent_and_blank(expanded):
    spec = "{op: Dropout, versions: [10], reference: mine.f, accuracy: copy, inputs: {data: {shape: [3]}}}"
    found = expanded(spec, "def f(x): return x, x == x")
    plain = [case for case in found.values() if not case.model_def.row.spelling]
    outputs = {tuple(build_model(solve_row(c.model_def, c.values)).graph.node[0].output) for c in plain}
    assert outputs == {("output",), ("output", "mask"), ("output", "")}


def test_a_value_that_no_case_can_take_is_a_mistake(expanded):
    with pytest.raises(UserError, match=r"spec.yaml:12: no case can take this value of auto_pad: .*one of four"):
        expanded(CONV.replace("SAME_LOWER", "SAME"))
