"""Checks of a model on simulated narrow devices."""

import numpy as np
import pytest

from opconform.generator.spec.definitions import definitions
from opconform.harness.settings import Settings
from opconform.workflows.check.run import check_run

from support import narrow_device
from support.user_models import normal, user_model

pytestmark = pytest.mark.slow

NET = """g (float[4, 48] x) => (float[4, 8] y, float[4, 48] rectified) {
    [dense] h = MatMul(x, w)
    [bias] a = Add(h, b)
    [gate] g = Sigmoid(a)
    [swish] s = Mul(a, g)
    [soft] y = Softmax(s)
    [relu] rectified = Relu(x)
}"""
WEIGHTS = {"w": normal(48, 8, seed=1) / 7, "b": normal(8, seed=2)}


def outcomes(folder, profile, devices, x):
    backends = [f"{narrow_device.__file__}:{device}" for device in devices]
    with check_run(Settings(backends, profile), definitions(), {}) as run:
        return run.check(user_model(folder, NET, WEIGHTS), {"x": x})


@pytest.mark.parametrize(
    ("profile", "sound", "unsound"),
    [
        ("fp16", "type=float16,rounds=nodes,sums=narrow,mode=truncate", "rounds=nothing,high=0.02"),
        ("tf32", "type=tf32,rounds=products,mode=truncate", "type=bfloat16,rounds=products"),
    ],
)
def test_a_sound_device_runs_the_model_right_and_another_is_blamed_at_the_product(tmp_path, profile, sound, unsound):
    right, wrong = outcomes(tmp_path, profile, [sound, unsound], normal(4, 48))
    assert (right.faults, {node.state for node in right.nodes}, right.whole.state) == ([], {"right"}, "right")
    assert right.pieces > 0
    assert ("dense",) in [tuple(fault.nodes) for fault in wrong.faults]


def test_a_value_beyond_the_range_is_named_and_nobody_is_blamed(tmp_path):
    x = np.where(np.eye(4, 48), np.float32(1e6), normal(4, 48))
    (outcome,) = outcomes(tmp_path, "fp16", ["type=float16,rounds=nodes"], x)
    reasons = {node.name: node.reason for node in outcome.nodes}
    assert outcome.faults == []
    assert reasons["relu"] == "it is not demanded under the profile fp16: its input x leaves the range of float16"
