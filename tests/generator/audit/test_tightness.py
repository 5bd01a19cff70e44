"""No bound is too loose: in every float cell of 16 bits or more, an answer that is 5% off fails a required case.

A cell is an operator version with one type for one of its type parameters. Each float output is tried by itself,
too large and too small. An output that is always zero or empty has no such answer.
"""

import itertools
import os
from functools import partial

import numpy as np
import pytest

from opconform.cases.operators.domains import suite_domains
from opconform.cases.types import parse_type
from opconform.cases.values import each_tensor, tensors, widened
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolver
from opconform.references.numbers import is_float, round_to

FACTORS = (1.05, 0.95)


def is_wide_float(type_name):
    dtype = parse_type(type_name).numpy
    return (is_float(dtype) and dtype.itemsize > 1) or dtype.kind == "c"


def demands_of(model):
    """The cells, outputs and factors that this model's cases can speak for."""
    cells = [f"{parameter}={name}" for parameter, name in model.types.items() if is_wide_float(name)]
    outputs = [name for name in model.outputs if is_wide_float(str(model.type_of(name)))]
    return set(itertools.product(cells, outputs, FACTORS))


def scaled(y, factor):
    return round_to(widened(y) * factor, y.dtype)


def has_magnitude(output):
    return any(np.any(np.isfinite(widened(y)) & (widened(y) != 0)) for y in tensors(output))


def fails_when_scaled(solution, output, factor):
    right = solution.answer.assemble()
    got = [each_tensor(partial(scaled, factor=factor), y) if name == output else y for name, y in right.items()]
    return bool(compare(solution, got, load_profile("default").classes[solution.model_def.accuracy]).problem)


def unmet(cases, solver):
    """The demands on one operator version that none of its cases meets. A demand is tried only until it is met."""
    asked, met = set(), set()
    for case in cases:
        still_open = demands_of(case.model_def) - met
        for output, factor in {demand[1:] for demand in still_open}:
            solution = solver.get(case.model_def, case.values)
            if has_magnitude(solution.answer.assemble()[output]):
                spoken_for = {demand for demand in still_open if demand[1:] == (output, factor)}
                asked |= spoken_for
                if fails_when_scaled(solution, output, factor):
                    met |= spoken_for
    return sorted(asked - met)


@pytest.mark.slow
def test_an_answer_five_percent_off_fails_in_every_float_cell(cases):
    """TIGHTNESS_OF=Add,Sub narrows it to some operators."""
    only = [op for op in os.environ.get("TIGHTNESS_OF", "").split(",") if op]
    required = [case for case in cases(ops=only, domains=suite_domains()) if case.level == "required"]
    assert required
    loose, solver = [], RowSolver()
    for operator, own in itertools.groupby(required, key=lambda case: case.model_def.operator):
        with np.errstate(all="ignore"):
            loose += [
                f"{operator.qualified_name}-{operator.version} {cell}: {output} passes at {factor} times the answer"
                for cell, output, factor in unmet(own, solver)
            ]
    assert not loose, "\n".join(loose)
