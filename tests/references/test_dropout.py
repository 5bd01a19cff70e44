import ml_dtypes
import numpy as np
import pytest

DATA = np.float32([0, -2.5])
BOTH = {"output": "float32", "mask": "bool"}


@pytest.mark.parametrize(("ratio", "training"), [(0.75, False), (0, True)])
def test_nothing_is_dropped_or_scaled(compute, ratio, training):
    answer = compute("Dropout-22", {"data": DATA, "ratio": np.float32(ratio), "training_mode": training}, BOTH)
    assert not answer.unspecified
    assert [output.array.tolist() for output in answer.outputs.values()] == [[0, -2.5], [True, True]]


def test_training_scales_what_it_keeps(compute):
    inputs = {"data": np.full(1000, 3, dtype=np.float32), "ratio": np.float32(0.75), "training_mode": True}
    output, mask = (each.array for each in compute("Dropout-22", inputs, BOTH).outputs.values())
    assert output.tolist() == (12 * mask).tolist()
    assert 200 < mask.sum() < 300


@pytest.mark.parametrize(("version", "decided"), [(13, False), (22, True)])
def test_the_default_ratio_is_decided_only_from_opset_22(compute, version, decided):
    gaps = compute(f"Dropout-{version}", {"data": DATA, "training_mode": True}, BOTH).unspecified
    assert gaps
    assert all(gap.checkable for gap in gaps) == decided


def test_before_opset_12_only_the_mask_is_open(compute):
    assert compute("Dropout-10", {"data": DATA}, BOTH).unspecified
    assert not compute("Dropout-10", {"data": DATA}, {"output": "float32"}).unspecified


@pytest.mark.parametrize(("ratio", "decided"), [(0.75, True), (0.25, False)])
def test_a_scale_that_8_bits_cannot_hold_is_open(compute, ratio, decided):
    inputs = {"data": DATA, "ratio": ml_dtypes.float8_e5m2(ratio), "training_mode": True}
    assert all(gap.checkable for gap in compute("Dropout-22", inputs, BOTH).unspecified) == decided
