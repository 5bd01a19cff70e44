"""The random operators end to end: what the committed cases catch, and how seldom they accuse a sound backend."""

import pytest

from opconform.oracle.rows import RowSolver, row_call
from opconform.references import chance, random_continuous, random_discrete

CONTINUOUS = {"RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"}
RANDOM = CONTINUOUS | {"Bernoulli", "Multinomial", "Dropout"}
FLAGS = ["--opset=22", *(f"--op={op}" for op in sorted(RANDOM))]


def test_an_honest_generator_passes(run, planted):
    done = run("--backend", planted("numpy_random"), *FLAGS)
    assert (done.status, done.outcomes()) == (0, {"pass"})
    assert {verdict["ops"][0] for verdict in done.required} == RANDOM


@pytest.mark.parametrize("fault", ["wrong_scale", "wrong_mean", "constant", "repeats"])
def test_a_faulty_generator_fails_in_every_operator(run, planted, fault):
    done = run("--backend", planted(f"random_{fault}"), "--dtype=float32", *FLAGS)
    assert (done.status, done.outcomes()) == (1, {"pass", "fail"})
    assert {verdict["ops"][0] for verdict in done.required if verdict["outcome"] == "fail"} == RANDOM


def test_a_whole_run_seldom_accuses_a_sound_backend(cases):
    """Even a tier of a hundred times as many cases would stay under one in a million, on three backends."""
    checked = sum(bool(case.model_def.scenario.checker) for case in cases())
    per_case = chance.MOST_TESTS_PER_CASE * chance.FALSE_ALARMS_PER_TEST
    assert 0 < 3 * checked * per_case < 1e-8


def test_no_case_makes_more_tests_than_its_share(cases, monkeypatch):
    made, trials = [], RowSolver()
    for module in (chance, random_continuous, random_discrete):
        monkeypatch.setattr(module, "demand_counts", lambda *_, **__: made.append(made.pop() + 1))
    for case in cases(ops=sorted(RANDOM)):
        if case.model_def.scenario.checker and not case.model_def.row.opset:
            trial = trials.get(case.model_def, case.values)
            made.append(0)
            row_call(case.model_def, trial.inputs).objection(
                case.model_def.scenario.checker, trial.answer.assemble(), trial.answer
            )
    assert 0 < max(made) <= chance.MOST_TESTS_PER_CASE
