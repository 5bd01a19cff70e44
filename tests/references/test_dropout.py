import numpy as np
import pytest

DATA = np.float32([0, -2.5])
BOTH = {"output": "float32", "mask": "bool"}


@pytest.mark.parametrize(("ratio", "training"), [(0.75, False), (0, True)])
def test_nothing_is_dropped_or_scaled(compute, ratio, training):
    answer = compute("Dropout-22", {"data": DATA, "ratio": np.float32(ratio), "training_mode": training}, BOTH)
    assert not answer.gaps
    assert [output.array.tolist() for output in answer.outputs.values()] == [[0, -2.5], [True, True]]


def test_training_with_the_default_ratio_is_random(compute):
    assert compute("Dropout-22", {"data": DATA, "training_mode": True}, BOTH).gaps


def test_before_opset_12_only_the_mask_is_open(compute):
    assert compute("Dropout-10", {"data": DATA}, BOTH).gaps
    assert not compute("Dropout-10", {"data": DATA}, {"output": "float32"}).gaps
