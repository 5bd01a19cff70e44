"""NonMaxSuppression."""

from itertools import pairwise

import numpy as np

from opconform.references.choices import rows_in_any_order
from opconform.references.context import demand, node, require, several_answers, unspecified
from opconform.references.numbers import Array


def _corners(boxes: Array, center_point_box: int) -> tuple[Array, Array]:
    """The lowest and the highest corner of each box. Corners may come as either diagonal, in either order."""
    first, second = boxes[:, :2], boxes[:, 2:]
    if center_point_box:
        unspecified((second < 0).any(), "ONNX does not say what a negative width means", shape_too=True)
        first, second = first - second / 2, first + second / 2
    return np.minimum(first, second), np.maximum(first, second)


def _overlaps(boxes: Array, center_point_box: int, threshold: float) -> tuple[Array, Array]:
    """For each two boxes, whether their IoU exceeds the threshold, and whether rounding could change that."""
    low, high = _corners(boxes, center_point_box)
    sides = np.minimum(high[:, None], high) - np.maximum(low[:, None], low)
    intersection, area = np.maximum(sides, 0).prod(axis=-1), (high - low).prod(axis=-1)
    union = area[:, None] + area - intersection
    excess = intersection - threshold * union
    if ((boxes * 4 % 1 == 0) & (np.abs(boxes) < 256)).all():  # areas are exact, and only the quotient is rounded
        doubt = (excess != 0) & (np.abs(excess) < 4 * node().format.epsilon * intersection)
    else:
        side_error = 2 * node().format.epsilon * np.abs(boxes).max(initial=0.0)
        girth = (high - low).sum(axis=-1)
        doubt = (sides > -side_error).all(axis=-1) & (np.abs(excess) <= 4 * side_error * (girth[:, None] + girth))
    return excess > 0, doubt | (union == 0)


def _select(boxes: Array, scores: Array, overlaps: Array, doubt: Array, most: int, score_threshold: float) -> list[int]:
    selected: list[int] = []
    remaining = np.argsort(-scores, kind="stable")
    remaining = remaining[scores[remaining] >= score_threshold]
    while remaining.size and len(selected) < most:
        best, remaining = int(remaining[0]), remaining[1:]
        tied = remaining[scores[remaining] == scores[best]]
        is_copy = (boxes[tied] == boxes[best]).all(axis=-1) & overlaps[best, tied]
        several_answers(is_copy.any(), "ONNX does not say which copy of a box is selected")
        unspecified(not is_copy.all(), "ONNX does not order equal scores", shape_too=True)
        unspecified(
            doubt[best, remaining].any(), "an IoU is 0 / 0, or within rounding of the threshold", shape_too=True
        )
        unspecified(
            scores[best] == score_threshold,
            "a score less than score_threshold is removed, and the text does not say that an equal one is kept",
            shape_too=True,
        )
        selected.append(best)
        remaining = remaining[~overlaps[best, remaining]]
    return selected


def non_max_suppression(
    boxes: Array,
    scores: Array,
    max_output_boxes_per_class: Array | None = None,
    iou_threshold: Array | None = None,
    score_threshold: Array | None = None,
    *,
    center_point_box: int = 0,
) -> Array:
    """NonMaxSuppression.

    Rows come by batch, then by class, then in the order of selection, as in the operator's examples.
    """
    require(scores.ndim == 3 and boxes.shape == (scores.shape[0], scores.shape[2], 4), "each box has a score a class")
    node().shape_from_values = True
    most = 0 if max_output_boxes_per_class is None else max_output_boxes_per_class.item()
    threshold = 0.0 if iou_threshold is None else iou_threshold.item()
    least_score = -np.inf if score_threshold is None else score_threshold.item()
    require(0 <= threshold <= 1, "iou_threshold lies in [0, 1]")
    unspecified(most < 0, "ONNX does not say what a negative number of boxes means", shape_too=True)
    unspecified(
        np.isnan(scores).any() or not np.isfinite(boxes).all(),
        "the text mentions no NaN or infinite box",
        shape_too=True,
    )
    rows = []
    for batch, classes in enumerate(scores):
        overlaps, doubt = _overlaps(boxes[batch], center_point_box, threshold)
        for kind, each in enumerate(classes):
            rows += [(batch, kind, box) for box in _select(boxes[batch], each, overlaps, doubt, most, least_score)]
    several_answers(
        any(first[0] == second[0] and scores[first] <= scores[second] for first, second in pairwise(rows)),
        "the text calls the output a set, so a batch's rows may come by class or by score",
    )
    return np.array(rows, dtype=np.int64).reshape(len(rows), 3)


def same_boxes(got: tuple[Array], expected: tuple[Array], boxes: Array, scores: Array, *_limits: Array | None) -> None:
    """Checks the rows in any order, letting a box stand for another with the same coordinates and score."""
    demand(((got[0] >= 0) & (got[0] < scores.shape)).all(), "a row names no box")

    def by_first_copies(rows: Array) -> Array:
        batch, kind, box = rows.T
        same_place = (boxes[batch] == boxes[batch, box][:, None]).all(axis=-1)
        is_copy = same_place & (scores[batch, kind] == scores[batch, kind, box][:, None])
        return np.column_stack([batch, kind, is_copy.argmax(axis=-1)]) if len(rows) else rows

    rows_in_any_order((by_first_copies(got[0]),), (by_first_copies(expected[0]),))
