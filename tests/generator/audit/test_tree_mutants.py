"""The faults that an evaluator of trees may have, planted in each version and type of each tree ensemble."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolver
from opconform.references._shared.forest import LEAF, MODES, Forest


def mistaking(right, wrong):
    was, becomes = (MODES.index(f"BRANCH_{each}") for each in (right, wrong))
    return lambda forest, x: (replace(forest, modes=np.where(forest.modes == was, becomes, forest.modes)), x)


def sending_nan(mode, branch):
    def mutant(forest, x):
        chosen = forest.modes == MODES.index(f"BRANCH_{mode}")
        return replace(forest, missing_is_true=np.where(chosen, branch, forest.missing_is_true)), x

    return mutant


def nearly_equal(forest, x):
    """It takes an input that is a few steps from a threshold for that threshold."""
    for threshold in np.unique(forest.thresholds[forest.modes != LEAF]):
        x = np.where(np.isclose(x, threshold, rtol=2e-3, atol=0), threshold, x)
    return forest, x


PAIRS = [("LEQ", "LT"), ("GTE", "GT"), ("EQ", "LEQ"), ("EQ", "GTE"), ("NEQ", "LT"), ("NEQ", "GT")]
OF_EVERY_TYPE = {f"{a} as {b}": mistaking(a, b) for pair in PAIRS for a, b in (pair, pair[::-1])}
OF_FLOATS = {
    **{
        f"NaN is {way} at {mode}": sending_nan(mode, way)
        for mode in ("LEQ", "LT", "GTE", "GT", "EQ", "NEQ")
        for way in (True, False)
    },
    "nearly equal is equal": nearly_equal,
}


@pytest.mark.slow
@pytest.mark.parametrize("op", ["TreeEnsemble", "TreeEnsembleClassifier", "TreeEnsembleRegressor"])
def test_each_fault_is_caught_in_each_version_and_type(cases_of, monkeypatch, op):
    required = [case for case in cases_of(f"ai.onnx.ml.{op}") if case.level == "required"]
    of_one_mode = [case for case in required if f"BRANCH_{case.facts.scenario.upper()}" in MODES]
    of_one_mode.sort(key=lambda case: case.values not in ("edges", "nan"))
    cells = dict.fromkeys((case.facts.version, case.facts.dtypes[0]) for case in required)
    leaves, solver, accuracy = Forest.leaves, RowSolver(), load_profile("default").classes["transcendental"]

    def is_caught(name, mutant, case):
        solution = solver.get(case.model_def, case.values)
        with monkeypatch.context() as patch:
            patch.setattr(Forest, "leaves", lambda forest, x: leaves(*mutant(forest, x)))
            wrong = solution.solve(solution.inputs)
        return bool(compare(solution, [*wrong.assemble().values()], accuracy).problem)

    missed = []
    for cell, (name, mutant) in itertools.product(cells, (OF_EVERY_TYPE | OF_FLOATS).items()):
        own = [case for case in of_one_mode if (case.facts.version, case.facts.dtypes[0]) == cell]
        own.sort(key=lambda case: case.facts.scenario.upper() not in name.split())  # the likeliest first
        if (name in OF_EVERY_TYPE or "float" in cell[1]) and not any(is_caught(name, mutant, case) for case in own):
            missed.append((*cell, name))
    assert len(cells) >= 3
    assert not missed
