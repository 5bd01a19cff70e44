"""The whole model, on a backend whose faults show only in a graph that is larger than any piece."""

import numpy as np
import pytest

from support.user_models import blamed, normal

pytestmark = pytest.mark.slow

FEEDS = {"x": normal(4, 8)}
WEIGHTS = {"w": np.linalg.qr(normal(8, 8, seed=1))[0]}


def deep(name="sound", *, before="v0 = Identity(x)", after="y = Identity(v66)", output="float[?, ?] y"):
    """A chain of 68 nodes or more, whose 21st has this name."""
    steps = ["MatMul({}, w)", "Add({}, x)", "Neg({})"] * 22
    nodes = [f"v{at + 1} = {step.format(f'v{at}')}" for at, step in enumerate(steps)]
    nodes[19] = f'["{name}"] {nodes[19]}'
    return f"g (float[4, 8] x) => ({output}) {{ {before} {' '.join(nodes)} {after} }}"


def test_a_sound_model_lies_within_its_drift(check):
    whole = check(deep(), FEEDS, WEIGHTS).whole
    (output,) = whole.outputs
    assert whole.state == "right"
    assert 0 < output.distance < output.drift < 1e-4


@pytest.mark.parametrize("word", ["high", "spoils"])
def test_a_wrong_value_is_bisected_to_the_first_node_that_shows_it(check, word):
    outcome = check(deep(f"large {word}"), FEEDS, WEIGHTS)
    assert blamed(outcome) == [([f"large {word}"], "whole")]
    assert (outcome.whole.state, outcome.whole.first_far_off) == ("wrong", (f"large {word}",))
    assert outcome.whole.outputs[0].is_far_off


@pytest.mark.parametrize(("word", "state"), [("dies", "crashed"), ("refused", "refused")])
def test_a_failure_to_run_is_bisected_to_the_shortest_stretch(check, word, state):
    outcome = check(deep(f"large {word}"), FEEDS, WEIGHTS)
    assert outcome.whole.state == state
    assert len(outcome.whole.first_far_off) == 60
    assert f"large {word}" in outcome.whole.first_far_off
    assert not outcome.is_green


def test_a_wrong_shape_is_found(check):
    outcome = check(deep(after='["large flattens"] y = Abs(v66)'), FEEDS, WEIGHTS)
    assert outcome.whole.reason.startswith("wrong shape")
    assert blamed(outcome) == [(["large flattens"], "whole")]


def test_a_wrong_index_is_found(check):
    text = deep("large spoils", after="y = ArgMax <axis = 1> (v66)", output="int64[4, 1] y")
    assert check(text, FEEDS, WEIGHTS).whole.first_far_off == ("large spoils",)


def test_values_are_judged_after_a_branch(check):
    before = """s = ReduceSum <keepdims = 0> (x) t = ReduceMax <keepdims = 0> (x) c = Less(s, t) v0 = If (c) <
        then_branch = yes () => (float[4, 8] a) { a = Exp(x) }, else_branch = no () => (float[4, 8] a) { a = Tanh(x) }
    >"""
    assert check(deep(before=before), FEEDS, WEIGHTS).is_green
    assert check(deep("large high", before=before), FEEDS, WEIGHTS).whole.first_far_off == ("large high",)


def test_after_a_random_node_only_a_stray_nan_is_wrong(check):
    before = "v0 = RandomNormalLike(x)"
    sound = check(deep(before=before), FEEDS, WEIGHTS)
    assert sound.is_green
    assert sound.whole.outputs[0].distance is None
    assert check(deep("large spoils", before=before), FEEDS, WEIGHTS).whole.first_far_off == ("large spoils",)


def test_a_wrong_node_is_not_blamed_again_for_the_whole(check, run):
    outcome = check(deep("high"), FEEDS, WEIGHTS)
    assert outcome.whole.state == "wrong"
    assert blamed(outcome) == [(["high"], "node")]
    assert [record["nodes"] for record in run.records if record.get("unexpected")] == [["high"]]


def test_a_backend_may_reject_inputs_that_break_a_rule(check):
    text = "g (float[4] x, int64[1] i) => (float[1] y) { y = Gather(x, i) }"
    outcome = check(text, {"x": normal(4), "i": np.array([9])})
    assert (outcome.whole.state, outcome.faults) == ("not judged", [])
    assert not outcome.is_green


def test_a_backend_is_not_accused_of_lacking_an_operator_that_nobody_knows(check):
    outcome = check(deep(before="v0 = nobody.Op(x)"), FEEDS, WEIGHTS)
    assert outcome.faults == []
    assert not outcome.is_green
