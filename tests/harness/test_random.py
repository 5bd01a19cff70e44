"""The random operators end to end: the committed cases catch faulty generators, and pass a sound one."""

import pytest

pytestmark = pytest.mark.slow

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
