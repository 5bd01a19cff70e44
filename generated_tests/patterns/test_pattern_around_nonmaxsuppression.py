"""pattern.around_NonMaxSuppression

Generated from specs/image/NonMaxSuppression.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_NONMAXSUPPRESSION_21 = Operator(
    "around_NonMaxSuppression",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"boxes": "float32", "scores_in": "float32", "max_output_boxes_per_class": "int64", "iou_threshold": "float32", "score_threshold": "float32"},
    outputs={"selected_indices": ""},
    types=["T"],
    graph="scores = Transpose <perm: ints = [0, 2, 1]> (scores_in) selected_indices = NonMaxSuppression (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONMAXSUPPRESSION_21.scenario("transposes", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores_in=tensor((2, 7, 1), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, runtime=["boxes"], checker="suppression.same_boxes", calls={"Transpose": ("reshaping.transpose", "copy"), "NonMaxSuppression": ("suppression.non_max_suppression", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonmaxsuppression_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_NONMAXSUPPRESSION_21 = Operator(
    "around_NonMaxSuppression",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"boxes": "float32", "scores_in": "float32", "max_output_boxes_per_class": "int64", "iou_threshold": "float32", "score_threshold": "float32", "scores_sizes": "int64"},
    outputs={"selected_indices": ""},
    types=["T"],
    graph="scores = Reshape (scores_in, scores_sizes) selected_indices = NonMaxSuppression (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONMAXSUPPRESSION_21.scenario("reshaped_inputs", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores_in=tensor((14,), range=(0, 1)), max_output_boxes_per_class=4, iou_threshold=0.3, score_threshold=0.2, scores_sizes=[2, 1, 7], runtime=["boxes"], checker="suppression.same_boxes", calls={"Reshape": ("reshaping.reshape", "copy"), "NonMaxSuppression": ("suppression.non_max_suppression", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonmaxsuppression_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_NONMAXSUPPRESSION_21 = Operator(
    "around_NonMaxSuppression",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"boxes_in": "float32", "scores": "float32", "max_output_boxes_per_class_in": "int32", "iou_threshold_in": "float32", "score_threshold_in": "float32"},
    outputs={"selected_indices": ""},
    types=["T"],
    graph="boxes = Identity (boxes_in) max_output_boxes_per_class = Cast <to: int = 7> (max_output_boxes_per_class_in) iou_threshold = Identity (iou_threshold_in) score_threshold = Identity (score_threshold_in) selected_indices = NonMaxSuppression (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONMAXSUPPRESSION_21.scenario("computed_operands", boxes_in=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class_in=4, iou_threshold_in=0.3, score_threshold_in=0.2, runtime=["boxes_in"], checker="suppression.same_boxes", calls={"Cast": ("cast.cast_19", "conversion"), "Identity": ("reshaping.identity", "copy"), "NonMaxSuppression": ("suppression.non_max_suppression", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonmaxsuppression_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_NONMAXSUPPRESSION_21 = Operator(
    "around_NonMaxSuppression",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"boxes": "float32", "scores": "float32", "max_output_boxes_per_class_in": "int64", "iou_threshold": "float32", "score_threshold": "float32", "max_output_boxes_per_class_at": "int64"},
    outputs={"selected_indices": ""},
    types=["T"],
    graph="data_sizes = Shape (scores) max_output_boxes_per_class_near = Gather (data_sizes, max_output_boxes_per_class_at) max_output_boxes_per_class = Sub (max_output_boxes_per_class_near, max_output_boxes_per_class_in) selected_indices = NonMaxSuppression (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONMAXSUPPRESSION_21.scenario("operands_from_shape", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class_in=-2, iou_threshold=0.3, score_threshold=0.2, max_output_boxes_per_class_at=0, runtime=["boxes"], checker="suppression.same_boxes", calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "NonMaxSuppression": ("suppression.non_max_suppression", "exact")}, checks_last_node=True).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonmaxsuppression_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_NONMAXSUPPRESSION_21 = Operator(
    "around_NonMaxSuppression",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"boxes": "float32", "scores": "float32", "max_output_boxes_per_class_in": "int64", "iou_threshold": "float32", "score_threshold": "float32", "max_output_boxes_per_class_at": "int64"},
    outputs={"selected_indices": ""},
    types=["T"],
    graph="data_sizes = Shape (scores) max_output_boxes_per_class_near = Gather (data_sizes, max_output_boxes_per_class_at) max_output_boxes_per_class = Sub (max_output_boxes_per_class_near, max_output_boxes_per_class_in) selected_indices = NonMaxSuppression (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_NONMAXSUPPRESSION_21.scenario("operands_from_symbolic_shape", boxes=[[[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]], [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]], scores=tensor((2, 1, 7), range=(0, 1)), max_output_boxes_per_class_in=-2, iou_threshold=0.3, score_threshold=0.2, max_output_boxes_per_class_at=0, runtime=["boxes"], checker="suppression.same_boxes", calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "NonMaxSuppression": ("suppression.non_max_suppression", "exact")}, checks_last_node=True).cases(
    model("float32", symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_nonmaxsuppression_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
