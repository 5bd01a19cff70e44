"""The committed cases: that their ids are unique, and the axes that they reach."""

import itertools

import numpy as np
import pytest

from opconform.cases.dtypes import ORDINARY
from opconform.cases.rows import ModelDef
from opconform.generator.rows.expand import expand
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.plan import planned
from opconform.harness.boards.export import folder_name
from opconform.oracle.rows import solve_row


@pytest.mark.slow
def test_ids_and_export_folders_are_unique(cases):
    every = cases(invalid_too=True)
    assert len({case.id for case in every}) == len({folder_name(case).lower() for case in every}) == len(every)


def test_not_has_every_rank_and_opset(cases_of):
    every = cases_of("Not")
    assert {len(case.model_def.drawn["X"].shape) for case in every} == set(range(7))
    assert {case.model_def.opset for case in every} >= set(range(7, 30))


@pytest.mark.slow
def test_cast_goes_from_every_dtype_to_every_dtype(cases_of):
    pairs = {case.facts.dtypes for case in cases_of("Cast", opset=13) if case.level == "required"}
    assert pairs >= set(itertools.product(ORDINARY, ORDINARY))


@pytest.mark.slow
@pytest.mark.parametrize("op", ["Neg", "Exp"])
def test_the_full_tier_gives_a_unary_operator_every_16_bit_float(op):
    block = expand(planned(builtin_entry(op)), "full")[-1]
    rows = [row for row in block.rows if "every_value" in row.values]
    assert [row.dtypes for row in rows] == [("float16",), ("bfloat16",)]
    for row in rows:
        (x,) = solve_row(ModelDef(block.plan.scenario, row), "every_value").inputs.values()
        assert len(np.unique(x.view(np.uint16))) == 65_536


@pytest.mark.slow
def test_the_standard_is_covered(opconform):
    lines = opconform("coverage").stdout.splitlines()
    rows = {line.split("  ")[0]: line.split()[-5:] for line in lines[1:8]}
    assert {row[-1] for row in rows.values()} == {"0"}, "something is missing"
    assert rows["operators"][0] == rows["operators"][1]
    assert "== ai.onnx.preview.training ==" in lines
    assert any(line.startswith("Not covered, versions retired before opset 7") for line in lines)
