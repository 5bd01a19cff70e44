"""The types beyond the ordinary ones: their names, their values, and how they are compared."""

import numpy as np
import pytest

from opconform.cases.dtypes import NARROW, canonical, numpy_dtype, resolve
from opconform.cases.inputs.narrow_values import midpoints
from opconform.cases.rows import ModelDef
from opconform.generator.rows.expand import expand
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import planned
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import make_trial
from opconform.references.numbers import bit_width

CLASSES = load_profile("default").classes


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("optional(seq(tensor(float)))", "optional(seq(float32))"),
        ("FLOAT8E4M3FN", "float8e4m3fn"),
        ("float4_e2m1fn", "float4e2m1"),
    ],
)
def test_a_type_has_one_name(spelling, name):
    assert canonical(spelling) == name


def test_type_expressions():
    types = {"O": "optional(seq(int8))"}
    assert [resolve(e, types) for e in ("held(O)", "element(O)", "optional(element(O))")] == [
        "seq(int8)",
        "int8",
        "optional(int8)",
    ]


@pytest.mark.parametrize("dtype", [*NARROW, "int8", "uint8"])
def test_cast_meets_every_bit_pattern(cases, dtype):
    found = [case for case in cases(cases=[f"Cast-28/{dtype},*/every_value"]) if case.level == "required"]
    (x,) = make_trial(found[0].model_def, found[0].values).inputs.values()
    assert set(x.view(np.uint8).flat) == set(range(2 ** bit_width(x.dtype)))


def test_midpoints_are_each_tie_with_its_neighbours():
    ties = np.array([0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5, 7, 9], np.float32)
    wanted = np.concatenate([ties, np.nextafter(ties, 0), np.nextafter(ties, 99)])
    assert set(midpoints(np.dtype("float32"), numpy_dtype("float4e2m1"))) == {*wanted, *-wanted}


@pytest.mark.parametrize("op", ["Neg", "Exp"])
def test_the_full_tier_gives_a_unary_operator_every_16_bit_float(op):
    block = expand(planned(read_entry(next(each for each in find_sources(()) if each.file.stem == op))), "full")[-1]
    rows = [row for row in block.rows if "every_value" in row.values]
    assert [row.dtypes for row in rows] == [("float16",), ("bfloat16",)]
    for row in rows:
        (x,) = make_trial(ModelDef(block.plan.scenario, row), "every_value").inputs.values()
        assert len(np.unique(x.view(np.uint16))) == 65_536


@pytest.mark.parametrize(
    ("case_id", "spoil"),
    [
        ("Identity-21/complex64/ordinary", np.conj),
        ("Identity-21/string/specials", np.frompyfunc(str.strip, 1, 1)),
        ("Identity-21/int4/every_value", lambda y: np.abs(y).astype(y.dtype)),
        # The subnormal numbers of a narrow type may not be flushed, though those of a wider one may.
        ("Identity-23/float4e2m1/every_value", lambda y: np.where(np.abs(y) < 1, np.zeros_like(y), y)),
    ],
)
def test_the_comparator_sees_each_kind_of_element(cases, case_id, spoil):
    (case,) = cases(cases=[case_id])
    trial = make_trial(case.model_def, case.values)
    (right,) = trial.answer.assemble().values()
    assert not compare(trial, [right.copy()], CLASSES["exact"]).problem
    assert "wrong value" in compare(trial, [spoil(right)], CLASSES["selection"]).problem


def test_the_standard_is_covered(opconform):
    lines = opconform("coverage").stdout.splitlines()
    rows = {line.split("  ")[0]: line.split()[-5:] for line in lines[1:8]}
    assert {row[-1] for row in rows.values()} == {"0"}, "something is missing"
    assert rows["operators"][0] == rows["operators"][1]
    assert any(line.startswith("Not covered, operators of the domain ai.onnx.ml") for line in lines)
    assert any(line.startswith("Not covered, versions retired before opset 7") for line in lines)
