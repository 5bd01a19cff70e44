"""NonMaxSuppression: https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html

Generated from specs/image/NonMaxSuppression.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

NONMAXSUPPRESSION_10 = Operator(
    "NonMaxSuppression",
    10,
    family="image",
    opsets=(10, 10),
    accuracy="exact",
    inputs={"boxes": "float32", "scores": "float32", "max_output_boxes_per_class": "int64", "iou_threshold": "float32", "score_threshold": "float32"},
    outputs={"selected_indices": "int64"},
    reference="suppression.non_max_suppression",
    optional=["max_output_boxes_per_class", "iou_threshold", "score_threshold"],
    attributes={"center_point_box": "int"},
    defaults={"center_point_box": 0},
)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario(boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"], smoke=True),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=3, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(iou_threshold=0.6, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(score_threshold=0.4, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(without=["max_output_boxes_per_class"], values=["ordinary"]),
    model(without=["iou_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], blank="inputs", values=["ordinary"]),
    model(without=["iou_threshold", "max_output_boxes_per_class", "score_threshold"], values=["ordinary"]),
    model(without=["iou_threshold", "max_output_boxes_per_class", "score_threshold"], blank="inputs", values=["ordinary"]),
    model(symbolic="all", values=["ordinary"]),
    model(symbolic="batch", values=["ordinary"]),
    model(constant=["boxes"], values=["ordinary"]),
    model(constant=["scores"], values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class"], values=["ordinary"]),
    model(max_output_boxes_per_class=3, runtime=["max_output_boxes_per_class"], values=["ordinary"]),
    model(runtime=["iou_threshold"], values=["ordinary"]),
    model(iou_threshold=0.6, runtime=["iou_threshold"], values=["ordinary"]),
    model(runtime=["score_threshold"], values=["ordinary"]),
    model(score_threshold=0.1, runtime=["score_threshold"], values=["ordinary"]),
    model(constant=["boxes", "scores"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("limits", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(max_output_boxes_per_class=0, values=["ordinary"]),
    model(max_output_boxes_per_class=1, values=["ordinary"]),
    model(max_output_boxes_per_class="max", values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=0, values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=1, values=["ordinary"]),
    model(max_output_boxes_per_class=100, score_threshold=2, values=["ordinary"]),
    model(max_output_boxes_per_class=0, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=1, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class="max", runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=0, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=1, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=100, score_threshold=2, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("classes", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=[[[0.91, 0.97, 0.83, 0.88, 0.81, 0.94, 0.86], [0.69, 0.52, 0.66, 0.61, 0.64, 0.55, 0.58], [0.12, 0.23, 0.38, 0.05, 0.17, 0.31, 0.14]], [[0.82, 0.85, 0.98, 0.93, 0.87, 0.89, 0.95], [0.03, 0.11, 0.08, 0.19, 0.15, 0.06, 0.13], [0.47, 0.42, 0.33, 0.28, 0.22, 0.36, 0.25]]], max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(scores=[[[0.91, 0.97, 0.83, 0.88, 0.81, 0.94, 0.86], [0.69, 0.52, 0.66, 0.61, 0.64, 0.55, 0.58], [0.12, 0.23, 0.38, 0.05, 0.17, 0.31, 0.14]], [[0.82, 0.85, 0.98, 0.93, 0.87, 0.89, 0.95], [0.03, 0.11, 0.08, 0.19, 0.15, 0.06, 0.13], [0.47, 0.42, 0.33, 0.28, 0.22, 0.36, 0.5]]], values=["ordinary"]),
    model(max_output_boxes_per_class=2, values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=2, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("classes_in_any_order", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 3, 7), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(symbolic="all", values=["ordinary"]),
    model(scores=(2, 8, 7), symbolic="all", values=["ordinary"]),
    model(scores=(2, 5, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_classes_in_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("vectors_of_one", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class=[4], iou_threshold=[0.3], score_threshold=[0.2], center_point_box=0, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_vectors_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("negative_scores", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(-4, -1)), iou_threshold=0.3, max_output_boxes_per_class=3, score_threshold=-5, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_negative_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("no_iou_threshold", boxes=[[[0, 0, 4, 4], [3, 3, 7, 7], [4, 0, 8, 2], [9, 9, 10, 10]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], max_output_boxes_per_class=2, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_no_iou_threshold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("geometry", boxes=[[[0, 0, 4, 4], [0, 0, 4, 2], [0, 0, 4, 3], [9, 9, 10, 10]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], score_threshold=0.2, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [0, 0, 4, 3], [4, 4, 0, 1], [9, 9, 10, 10]]], values=["ordinary"]),
    model(boxes=[[[4, 0, 0, 4], [0, 3, 4, 0], [0, 0, 4, 4], [10, 9, 9, 10]]], values=["ordinary"]),
    model(boxes=[[[-8, -8, -4, -4], [-8, -8, -4, -5], [4, 4, 8, 8], [0, 0, 1, 1]]], values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [2, 2, 2, 2], [0, 0, 4, 3], [9, 9, 10, 10]]], values=["ordinary"]),
    model(boxes=[[[0, 0, 0.01, 0.01], [0, 0.006, 0.01, 0.016], [0, 0, 0.01, 0.009], [0.5, 0.5, 1, 1]]], values=["ordinary"]),
    model(boxes=[[[0, 0, 2, 2], [4, 4, 6, 6], [0, 0, 2, 2], [9, 9, 10, 10]]], values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [0, 0, 4, 3], [4, 4, 0, 1], [9, 9, 10, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[4, 0, 0, 4], [0, 3, 4, 0], [0, 0, 4, 4], [10, 9, 9, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[-8, -8, -4, -4], [-8, -8, -4, -5], [4, 4, 8, 8], [0, 0, 1, 1]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [2, 2, 2, 2], [0, 0, 4, 3], [9, 9, 10, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 0.01, 0.01], [0, 0.006, 0.01, 0.016], [0, 0, 0.01, 0.009], [0.5, 0.5, 1, 1]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 2, 2], [4, 4, 6, 6], [0, 0, 2, 2], [9, 9, 10, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("chain", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [0, 2, 4, 6], [9, 9, 10, 10]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], score_threshold=0.2, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(scores=[[[0.7, 0.8, 0.9, 0.6]]], values=["ordinary"]),
    model(scores=[[[0.5, 0.5, 0.5, 0.5]]], advisory=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(scores=[[[0.7, 0.8, 0.9, 0.6]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(scores=[[[0.5, 0.5, 0.5, 0.5]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], advisory=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_chain(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("copies", boxes=[[[9, 9, 10, 10], [0, 0, 4, 4], [0, 0, 4, 4], [0, 1, 4, 5]]], scores=[[[0.6, 0.9, 0.9, 0.7]]], score_threshold=0.2, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_copies(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("score_at_threshold", boxes=[[[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5], [6, 6, 7, 7]]], scores=[[[0.25, 0.5, 0.75, 0.125]]], iou_threshold=0.3, max_output_boxes_per_class=2, score_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(advisory=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], advisory=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_score_at_threshold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("centres", boxes=[[[9, 3, 8, 2], [11, 3, 8, 2], [30, 30, 4, 8], [20, 20, 1, 1]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], score_threshold=0.2, center_point_box=1, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(boxes=[[[10, 10, 1, 1], [11, 10, 1, 1], [30, 30, 4, 8], [20, 20, 1, 1]]], values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[10, 10, 1, 1], [11, 10, 1, 1], [30, 30, 4, 8], [20, 20, 1, 1]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_centres(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("many_boxes", boxes=tensor((2, 131, 4), range=(0.1, 1)), scores=tensor((2, 1, 131), range=(0, 1)), iou_threshold=0.3, score_threshold=0.2, max_output_boxes_per_class=12, checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(center_point_box=1, values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_many_boxes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("few_boxes", boxes=tensor((1, 1, 4), range=(0.1, 1)), scores=tensor((1, 1, 1), range=(0.5, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(boxes=(1, 0, 4), scores=(1, 2, 0), values=["ordinary"]),
    model(boxes=(0, 3, 4), scores=(0, 2, 3), values=["ordinary"]),
    model(boxes=(1, 3, 4), scores=(1, 0, 3), values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=(1, 0, 4), scores=(1, 2, 0), runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=(0, 3, 4), scores=(0, 2, 3), runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=(1, 3, 4), scores=(1, 0, 3), runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_few_boxes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_10.scenario("close_scores", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [10, 0, 14, 4], [10, 1, 14, 5]]], scores=[[[0.75, 0.7500000596046448, 0.5000000596046448, 0.5]]], max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["scores", "max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(scores=[[[0.75, 0.7500000596046448, 0.5000000596046448, 1.0]]], runtime=["scores", "max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_10_close_scores(backend, case):
    backend.check(case)


NONMAXSUPPRESSION_11 = Operator(
    "NonMaxSuppression",
    11,
    family="image",
    opsets=(11, 29),
    accuracy="exact",
    inputs={"boxes": "float32", "scores": "float32", "max_output_boxes_per_class": "int64", "iou_threshold": "float32", "score_threshold": "float32"},
    outputs={"selected_indices": "int64"},
    reference="suppression.non_max_suppression",
    optional=["max_output_boxes_per_class", "iou_threshold", "score_threshold"],
    attributes={"center_point_box": "int"},
    defaults={"center_point_box": 0},
)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario(boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"], smoke=True),
    model(runs=2, values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=3, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(iou_threshold=0.6, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(score_threshold=0.4, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(without=["max_output_boxes_per_class"], values=["ordinary"]),
    model(without=["iou_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], blank="inputs", values=["ordinary"]),
    model(without=["iou_threshold", "max_output_boxes_per_class", "score_threshold"], values=["ordinary"]),
    model(without=["iou_threshold", "max_output_boxes_per_class", "score_threshold"], blank="inputs", values=["ordinary"]),
    model(symbolic="all", values=["ordinary"]),
    model(symbolic="batch", values=["ordinary"]),
    model(constant=["boxes"], values=["ordinary"]),
    model(constant=["scores"], runs=2, values=["ordinary"]),
    model(constant=["scores"], values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class"], values=["ordinary"]),
    model(max_output_boxes_per_class=3, runtime=["max_output_boxes_per_class"], values=["ordinary"]),
    model(runtime=["iou_threshold"], values=["ordinary"]),
    model(iou_threshold=0.6, runtime=["iou_threshold"], values=["ordinary"]),
    model(runtime=["score_threshold"], values=["ordinary"]),
    model(score_threshold=0.1, runtime=["score_threshold"], values=["ordinary"]),
    model(constant=["boxes", "scores"], values=["ordinary"]),
    model(opset=12, values=["ordinary"]),
    model(opset=13, values=["ordinary"]),
    model(opset=14, values=["ordinary"]),
    model(opset=15, values=["ordinary"]),
    model(opset=16, values=["ordinary"]),
    model(opset=17, values=["ordinary"]),
    model(opset=18, values=["ordinary"]),
    model(opset=19, values=["ordinary"]),
    model(opset=20, values=["ordinary"]),
    model(opset=21, values=["ordinary"]),
    model(opset=22, values=["ordinary"]),
    model(opset=23, values=["ordinary"]),
    model(opset=24, values=["ordinary"]),
    model(opset=25, values=["ordinary"]),
    model(opset=26, values=["ordinary"]),
    model(opset=27, values=["ordinary"]),
    model(opset=28, values=["ordinary"]),
    model(opset=29, values=["ordinary"]),
    model(constant=["scores"], spelling="constant_nodes", values=["ordinary"]),
    model(constant=["scores"], spelling="typed_fields", values=["ordinary"]),
    model(spelling="exporter_names", values=["ordinary"]),
    model(spelling="colliding_names", values=["ordinary"]),
    model(spelling="annotated", values=["ordinary"]),
    model(spelling="subgraph", values=["ordinary"]),
    model(constant=["scores"], spelling="listed", values=["ordinary"]),
    model(spelling="unused_input", values=["ordinary"]),
    model(constant=["scores"], spelling="external_data", values=["ordinary"]),
    model(spelling="overridden", values=["ordinary"]),
    model(spelling="function", values=["ordinary"]),
    model(spelling="nested_functions", values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]]], values=["invalid"], broken_rule="each box has a score a class", output_ranks={"selected_indices": 2}),
    model(runtime=["iou_threshold"], values=["invalid"], last_element={"iou_threshold": -1.0}, broken_rule="iou_threshold lies in [0, 1]", output_ranks={"selected_indices": 2}),
), ids=str)
def test_nonmaxsuppression_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("limits", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(max_output_boxes_per_class=0, values=["ordinary"]),
    model(max_output_boxes_per_class=1, values=["ordinary"]),
    model(max_output_boxes_per_class="max", values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=0, values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=1, values=["ordinary"]),
    model(max_output_boxes_per_class=100, score_threshold=2, values=["ordinary"]),
    model(max_output_boxes_per_class=0, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=1, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class="max", runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=0, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=100, iou_threshold=1, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=100, score_threshold=2, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_limits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("classes", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=[[[0.91, 0.97, 0.83, 0.88, 0.81, 0.94, 0.86], [0.69, 0.52, 0.66, 0.61, 0.64, 0.55, 0.58], [0.12, 0.23, 0.38, 0.05, 0.17, 0.31, 0.14]], [[0.82, 0.85, 0.98, 0.93, 0.87, 0.89, 0.95], [0.03, 0.11, 0.08, 0.19, 0.15, 0.06, 0.13], [0.47, 0.42, 0.33, 0.28, 0.22, 0.36, 0.25]]], max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(scores=[[[0.91, 0.97, 0.83, 0.88, 0.81, 0.94, 0.86], [0.69, 0.52, 0.66, 0.61, 0.64, 0.55, 0.58], [0.12, 0.23, 0.38, 0.05, 0.17, 0.31, 0.14]], [[0.82, 0.85, 0.98, 0.93, 0.87, 0.89, 0.95], [0.03, 0.11, 0.08, 0.19, 0.15, 0.06, 0.13], [0.47, 0.42, 0.33, 0.28, 0.22, 0.36, 0.5]]], values=["ordinary"]),
    model(max_output_boxes_per_class=2, values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(max_output_boxes_per_class=2, runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_classes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("classes_in_any_order", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 3, 7), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(symbolic="all", values=["ordinary"]),
    model(scores=(2, 8, 7), symbolic="all", values=["ordinary"]),
    model(scores=(2, 5, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_classes_in_any_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("vectors_of_one", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class=[4], iou_threshold=[0.3], score_threshold=[0.2], center_point_box=0, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_vectors_of_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("negative_scores", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(-4, -1)), iou_threshold=0.3, max_output_boxes_per_class=3, score_threshold=-5, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], values=["ordinary"]),
    model(without=["score_threshold"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_negative_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("no_iou_threshold", boxes=[[[0, 0, 4, 4], [3, 3, 7, 7], [4, 0, 8, 2], [9, 9, 10, 10]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], max_output_boxes_per_class=2, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_no_iou_threshold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("geometry", boxes=[[[0, 0, 4, 4], [0, 0, 4, 2], [0, 0, 4, 3], [9, 9, 10, 10]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], score_threshold=0.2, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [0, 0, 4, 3], [4, 4, 0, 1], [9, 9, 10, 10]]], values=["ordinary"]),
    model(boxes=[[[4, 0, 0, 4], [0, 3, 4, 0], [0, 0, 4, 4], [10, 9, 9, 10]]], values=["ordinary"]),
    model(boxes=[[[-8, -8, -4, -4], [-8, -8, -4, -5], [4, 4, 8, 8], [0, 0, 1, 1]]], values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [2, 2, 2, 2], [0, 0, 4, 3], [9, 9, 10, 10]]], values=["ordinary"]),
    model(boxes=[[[0, 0, 0.01, 0.01], [0, 0.006, 0.01, 0.016], [0, 0, 0.01, 0.009], [0.5, 0.5, 1, 1]]], values=["ordinary"]),
    model(boxes=[[[0, 0, 2, 2], [4, 4, 6, 6], [0, 0, 2, 2], [9, 9, 10, 10]]], values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [0, 0, 4, 3], [4, 4, 0, 1], [9, 9, 10, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[4, 0, 0, 4], [0, 3, 4, 0], [0, 0, 4, 4], [10, 9, 9, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[-8, -8, -4, -4], [-8, -8, -4, -5], [4, 4, 8, 8], [0, 0, 1, 1]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 4, 4], [2, 2, 2, 2], [0, 0, 4, 3], [9, 9, 10, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 0.01, 0.01], [0, 0.006, 0.01, 0.016], [0, 0, 0.01, 0.009], [0.5, 0.5, 1, 1]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[0, 0, 2, 2], [4, 4, 6, 6], [0, 0, 2, 2], [9, 9, 10, 10]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_geometry(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("chain", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [0, 2, 4, 6], [9, 9, 10, 10]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], score_threshold=0.2, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(scores=[[[0.7, 0.8, 0.9, 0.6]]], values=["ordinary"]),
    model(scores=[[[0.5, 0.5, 0.5, 0.5]]], advisory=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(scores=[[[0.7, 0.8, 0.9, 0.6]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(scores=[[[0.5, 0.5, 0.5, 0.5]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], advisory=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_chain(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("copies", boxes=[[[9, 9, 10, 10], [0, 0, 4, 4], [0, 0, 4, 4], [0, 1, 4, 5]]], scores=[[[0.6, 0.9, 0.9, 0.7]]], score_threshold=0.2, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_copies(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("score_at_threshold", boxes=[[[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5], [6, 6, 7, 7]]], scores=[[[0.25, 0.5, 0.75, 0.125]]], iou_threshold=0.3, max_output_boxes_per_class=2, score_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(advisory=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], advisory=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_score_at_threshold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("centres", boxes=[[[9, 3, 8, 2], [11, 3, 8, 2], [30, 30, 4, 8], [20, 20, 1, 1]]], scores=[[[0.9, 0.8, 0.7, 0.6]]], score_threshold=0.2, center_point_box=1, max_output_boxes_per_class=2, iou_threshold=0.5, runtime=["boxes", "scores"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(boxes=[[[10, 10, 1, 1], [11, 10, 1, 1], [30, 30, 4, 8], [20, 20, 1, 1]]], values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=[[[10, 10, 1, 1], [11, 10, 1, 1], [30, 30, 4, 8], [20, 20, 1, 1]]], runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_centres(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("many_boxes", boxes=tensor((2, 131, 4), range=(0.1, 1)), scores=tensor((2, 1, 131), range=(0, 1)), iou_threshold=0.3, score_threshold=0.2, max_output_boxes_per_class=12, checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(center_point_box=1, values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_many_boxes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("few_boxes", boxes=tensor((1, 1, 4), range=(0.1, 1)), scores=tensor((1, 1, 1), range=(0.5, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(boxes=(1, 0, 4), scores=(1, 2, 0), values=["ordinary"]),
    model(boxes=(0, 3, 4), scores=(0, 2, 3), values=["ordinary"]),
    model(boxes=(1, 3, 4), scores=(1, 0, 3), values=["ordinary"]),
    model(runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=(1, 0, 4), scores=(1, 2, 0), runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=(0, 3, 4), scores=(0, 2, 3), runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(boxes=(1, 3, 4), scores=(1, 0, 3), runtime=["max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_few_boxes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("close_scores", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [10, 0, 14, 4], [10, 1, 14, 5]]], scores=[[[0.75, 0.7500000596046448, 0.5000000596046448, 0.5]]], max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
    model(runtime=["scores", "max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
    model(scores=[[[0.75, 0.7500000596046448, 0.5000000596046448, 1.0]]], runtime=["scores", "max_output_boxes_per_class", "iou_threshold", "score_threshold"], values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_close_scores(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", NONMAXSUPPRESSION_11.scenario("real_sizes", boxes=tensor((9, 259, 4), range=(0.1, 1)), scores=tensor((9, 29, 259), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.99, checker="suppression.same_boxes").cases(
    model(values=["ordinary"]),
), ids=str)
def test_nonmaxsuppression_11_real_sizes(backend, case):
    backend.check(case)
