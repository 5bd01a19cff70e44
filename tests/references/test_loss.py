import math

import numpy as np
import pytest

LOG_PROB = np.array([[-1.0, -2, -4], [-8, -16, -32]])
WEIGHT = np.array([0.5, 3, 2])


def likelihood(compute, target, *, log_prob=LOG_PROB, weight=None, **attributes):
    inputs = {"input": log_prob, "target": target} | ({} if weight is None else {"weight": weight})
    answer = compute("NegativeLogLikelihoodLoss-22", inputs, {"loss": "float64"}, **attributes)
    return None if answer.unspecified else answer.outputs["loss"].array.tolist()


def test_a_weighted_mean_divides_by_the_applied_weights(compute):
    assert likelihood(compute, [1, 2], weight=WEIGHT) == pytest.approx((2 * 3 + 32 * 2) / (3 + 2))
    assert likelihood(compute, [1, 2]) == 17


def test_an_ignored_target_that_is_no_class_has_no_weight(compute):
    assert likelihood(compute, [2, -1], weight=WEIGHT, ignore_index=-1) == 4


def test_a_mean_may_leave_out_the_ignored_samples_or_count_them(compute):
    def means(inputs, **attributes):
        answer = compute(
            "NegativeLogLikelihoodLoss-22", {"input": LOG_PROB} | inputs, {"loss": "float64"}, **attributes
        )
        assert not answer.unspecified
        return [float(each.array) for each in (answer.outputs["loss"], *answer.outputs["loss"].alternatives)]

    assert means({"target": [2, -1]}, ignore_index=-1) == [4, 2]
    assert means({"target": [2, 0], "weight": WEIGHT}, ignore_index=0) == pytest.approx([4, 8 / 2.5])
    assert means({"target": [2, -1], "weight": WEIGHT}, ignore_index=-1) == [4]
    assert likelihood(compute, [0, 0], ignore_index=0) is None
    assert likelihood(compute, [2, 0], weight=WEIGHT, ignore_index=0, reduction="sum") == 8


def test_only_the_class_of_a_counted_sample_is_read(compute):
    log_prob = np.array([[np.nan, -2, -np.inf], [np.nan, np.nan, np.nan]])
    assert likelihood(compute, [1, 9], log_prob=log_prob, ignore_index=9, reduction="none") == [2, 0]


@pytest.mark.parametrize("version", [12, 13])
def test_cross_entropy_normalises_over_the_classes_alone(compute, version):
    inputs = {"scores": np.log([[[1.0, 1], [3, 7]]]), "labels": [[0, 1]], "weights": [2.0, 1]}
    outputs = {"output": "float64", "log_prob": "float64"}
    answer = compute(f"SoftmaxCrossEntropyLoss-{version}", inputs, outputs, reduction="sum")
    assert answer.outputs["output"].array == pytest.approx(-2 * math.log(1 / 4) - math.log(7 / 8))
    assert np.exp(answer.outputs["log_prob"].array) == pytest.approx(np.array([[[1 / 4, 1 / 8], [3 / 4, 7 / 8]]]))


def test_a_weighted_cross_entropy_divides_by_the_weights_and_not_the_count(compute):
    inputs = {"scores": np.zeros((2, 2)), "labels": [0, 1], "weights": [2.0, 5]}
    answer = compute("SoftmaxCrossEntropyLoss-13", inputs, {"output": "float64"})
    assert answer.outputs["output"].array == pytest.approx(math.log(2))
    assert not answer.unspecified
