from functools import partial

import numpy as np
import pytest

from opconform.references import Invalid


def f32(values):
    return np.array(values, dtype=np.float32)


def right_answers(answer):
    """Each of them once, flattened, with the reference's own first."""
    assert not answer.unspecified
    y = answer.outputs["Y"]
    return [list(x) for x in dict.fromkeys(tuple(each.array.ravel().tolist()) for each in (y, *y.alternatives))]


@pytest.fixture
def resize(compute):
    def call(x, version=19, *, scales=None, sizes=None, roi=None, **attributes):
        given = {"roi": roi, "scales": scales}
        inputs = {"X": f32(x)} | {name: f32(value) for name, value in given.items() if value is not None}
        inputs |= {} if sizes is None else {"sizes": np.array(sizes, dtype=np.int64)}
        answer = compute(f"Resize-{version}", inputs, {"Y": "float32"}, **attributes)
        return answer.outputs["Y"].array.tolist(), bool(answer.unspecified)

    return call


@pytest.mark.parametrize(
    ("nearest_mode", "expected"),
    [
        ("round_prefer_floor", [1, 1, 1, 2, 2, 2, 2, 2]),
        ("round_prefer_ceil", [1, 1, 2, 2, 2, 2, 2, 2]),
        ("floor", [1, 1, 1, 1, 2, 2, 2, 2]),
        ("ceil", [1, 2, 2, 2, 2, 2, 2, 2]),
    ],
)
def test_nearest_rounds_quarters(resize, nearest_mode, expected):
    got = resize([1, 2], scales=[4], coordinate_transformation_mode="asymmetric", nearest_mode=nearest_mode)
    assert got == (expected, False)


def test_nearest_keeps_nan_to_its_own_pixels(resize):
    y, is_open = resize([np.nan, np.inf], scales=[2])
    np.testing.assert_array_equal(y, [np.nan, np.nan, np.inf, np.inf])
    assert not is_open


def test_linear_repeats_the_edge(resize):
    assert resize([0, 8], scales=[2], mode="linear") == ([0, 2, 6, 8], False)


def test_cubic_with_and_without_the_outside(resize):
    # Halfway between two pixels the weights are -3/32, 19/32, 19/32 and -3/32.
    assert resize([32, 0, 0, 0], scales=[0.5], mode="cubic") == ([16, 0], False)
    assert resize([35, 0, 0, 0], scales=[0.5], mode="cubic", exclude_outside=1) == ([19, 0], False)


def test_antialias_stretches_the_triangle(resize):
    assert resize([0, 0, 8, 0, 0, 0], scales=[0.5], mode="linear", antialias=1) == ([1, 3, 0], False)


def test_a_fractional_width_takes_the_given_scale_or_the_ratio_of_the_lengths(compute):
    answer = compute("Resize-19", {"X": f32([0, 6, 12]), "scales": f32([1.5])}, {"Y": "float32"}, mode="linear")
    assert right_answers(answer) == [[0, 3, 7, 11], [0, 3.75, 8.25, 12]]


def test_a_coordinate_that_rounding_puts_on_either_side_takes_either_pixel(compute):
    answer = compute("Resize-19", {"X": f32([1, 2]), "sizes": np.array([7])}, {"Y": "float32"})
    assert right_answers(answer) == [[1, 1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2, 2]]


def test_a_scale_that_is_held_in_float32_may_take_the_pixel_before(compute):
    inputs = {"X": f32([1, 2, 3]), "sizes": np.array([1])}
    assert right_answers(compute("Resize-19", inputs, {"Y": "float32"}, nearest_mode="floor")) == [[2], [1]]


def test_align_corners_may_stretch_its_filter_by_the_given_scale(compute):
    inputs = {"X": f32([1, 1, 1, 1, 1, 1, 0]), "scales": f32([0.75])}
    attributes = {"mode": "cubic", "antialias": 1, "coordinate_transformation_mode": "align_corners"}
    last = [each[-1] for each in right_answers(compute("Resize-19", inputs, {"Y": "float32"}, **attributes))]
    # At the last pixel, the weights of the ones are k(0.75) + k(1.5), in a sum of 1 + 2 * (k(0.75) + k(1.5)).
    ones = 0.26171875 - 0.09375
    assert pytest.approx(ones / (1 + 2 * ones)) in last


def test_align_corners_to_one_pixel_is_decided_by_the_example_of_opset_19(resize):
    corners = {"mode": "linear", "coordinate_transformation_mode": "align_corners"}
    assert resize([3, 5], sizes=[1], **corners) == ([3], False)
    assert resize([3, 5], 18, sizes=[1], **corners)[1]


def test_only_upsample_9_has_an_example_that_says_which_pixel_is_nearest(compute):
    x, y, repeated = {"X": f32([1, 2])}, {"Y": "float32"}, [1, 1, 1, 2, 2, 2]
    assert right_answers(compute("Upsample-9", x | {"scales": f32([3])}, y)) == [repeated]
    assert right_answers(compute("Upsample-7", x, y, scales=[3.0])) == [repeated, [1, 1, 2, 2, 2, 2]]
    assert right_answers(compute("Resize-10", x | {"scales": f32([3])}, y)) == [repeated, [1, 1, 2, 2, 2, 2]]


def test_the_symmetric_offset_holds_under_both_readings_of_scale(resize):
    symmetric = {"coordinate_transformation_mode": "half_pixel_symmetric", "nearest_mode": "floor"}
    assert resize(range(8), scales=[0.5625], **symmetric) == ([0, 2, 4, 6], False)  # without it, 0, 2, 3 and 5


def test_a_crop_to_the_same_size_still_crops(resize):
    crop = {"coordinate_transformation_mode": "tf_crop_and_resize", "mode": "linear", "extrapolation_value": 9.0}
    assert resize([0, 4, 8], roi=[0.25, 0.75], sizes=[3], **crop) == ([2, 4, 6], False)
    assert resize([0, 4, 8], roi=[0.5, 1.5], sizes=[3], **crop) == ([4, 8, 9], False)


def test_aspect_ratio_with_negative_axes_rounds_half_up(resize):
    y, _ = resize([[1, 2, 3, 4]], sizes=[10, 7], axes=[-1, -2], keep_aspect_ratio_policy="not_larger")
    assert np.shape(y) == (3, 10)


def test_resize_10_decides_only_whole_repeats(resize):
    assert resize([1, 2], 10, scales=[3]) == ([1, 1, 1, 2, 2, 2], False)
    assert resize([1, 2], 10, scales=[1.5], mode="linear")[1]


@pytest.mark.parametrize("name", ["Resize-10", "Upsample-9"])
def test_unstated_linear_spans_the_conventions_and_shuts_out_nearest(compute, name):
    answer = compute(name, {"X": f32([0, 12]), "scales": f32([2])}, {"Y": "float32"}, mode="linear")
    y = answer.outputs["Y"]
    assert not answer.unspecified
    for convention in ([0, 6, 12, 12], [0, 3, 9, 12], [0, 4, 8, 12]):
        assert (np.abs(y.array - convention) <= y.error).all()
    assert (np.abs(y.array - [0, 0, 12, 12]) > 2 * y.error).any()


def test_upsample_cannot_shrink(compute):
    with pytest.raises(Invalid, match="at least 1"):
        compute("Upsample-9", {"X": f32([1, 2]), "scales": f32([0.5])}, {"Y": "float32"})


@pytest.fixture
def sample_row(compute):
    def call(row, locations, version=22, **attributes):
        inputs = {"X": f32([[[row]]]), "grid": f32([[[[x, 0] for x in locations]]])}
        answer = compute(f"GridSample-{version}", inputs, {"Y": "float32"}, **attributes)
        return right_answers(answer)

    return call


def test_reflection_takes_minus_three_and_a_half_to_a_half(sample_row):
    reflect = partial(sample_row, [1, 2, 4, 8], [-3.5, 0.5], padding_mode="reflection")
    assert reflect(align_corners=1) == [[5, 5]]
    assert reflect(align_corners=0) == [[6, 6], [1.5, 6]]  # the text also says that index -1 reflects to index 1


@pytest.mark.parametrize(("location", "expected"), [(1, [[4]]), (1.125, [[2], [0]]), (1.25, [[0]])])
def test_zeros_pads_the_pixels_or_the_location(sample_row, location, expected):
    assert sample_row([1, 2, 4, 8], [location]) == expected


def test_a_far_location_is_padded(sample_row):
    assert sample_row([1, 2], [-1e20, 1e20]) == [[0, 0]]
    assert sample_row([1, 2], [-1e20, 1e20], padding_mode="border") == [[1, 2]]


def test_halfway_goes_to_the_even_index_from_opset_20(sample_row):
    assert sample_row([1, 2, 4, 8], [-0.5, 0, 0.5], mode="nearest") == [[1, 4, 4]]
    assert sample_row([1, 2, 4, 8], [0], 16, mode="nearest") == [[4], [2]]


@pytest.mark.parametrize(("align_corners", "xs"), [(0, [-0.5, 0.5]), (1, [-1, 1])])
def test_affine_grid_lists_x_first(compute, align_corners, xs):
    inputs = {"theta": np.array([[[1.0, 0, 0], [0, 0, 3]]]), "size": np.array([1, 1, 2, 2])}
    answer = compute("AffineGrid-20", inputs, {"grid": "float64"}, align_corners=align_corners)
    assert answer.outputs["grid"].array.tolist() == [[[[x, 3] for x in xs]] * 2]


@pytest.mark.parametrize(
    ("version", "mode", "expected"),
    [(10, "avg", [[2]]), (16, "avg", [[1.5]]), (10, "max", [[2.5], [0.75]]), (16, "max", [[2]])],
)
def test_roi_align_pools_samples_or_with_max_their_weighted_corners(compute, version, mode, expected):
    ramp = np.broadcast_to(f32(range(5)), (1, 1, 5, 5))
    inputs = {"X": ramp, "rois": f32([[1, 1, 3, 3]]), "batch_indices": np.array([0])}
    assert right_answers(compute(f"RoiAlign-{version}", inputs, {"Y": "float32"}, mode=mode)) == expected


def test_roi_align_max_of_negative_pixels_may_be_a_corner_of_weight_zero(compute):
    inputs = {"X": -np.ones((1, 1, 5, 5), np.float32), "rois": f32([[1, 1, 3, 3]]), "batch_indices": np.array([0])}
    assert right_answers(compute("RoiAlign-16", inputs, {"Y": "float32"}, mode="max")) == [[-1], [0]]


@pytest.mark.parametrize(("peak", "is_open"), [(1, False), (2, True)])
def test_max_roi_pool_is_open_where_the_last_column_matters(compute, peak, is_open):
    x = np.full((1, 1, 4, 4), -5, dtype=np.float32)
    x[0, 0, 1, peak] = -1
    answer = compute("MaxRoiPool-1", {"X": x, "rois": f32([[0, 0, 0, 2, 2]])}, {"Y": "float32"}, pooled_shape=[1, 1])
    assert answer.outputs["Y"].array.item() == -1
    assert bool(answer.unspecified) == is_open


@pytest.mark.parametrize(
    ("thresholds", "expected"),
    [
        ({"iou_threshold": 0.5}, [0, 1, 2]),  # an IoU equal to it is kept, and so is any score
        ({}, [0, 2]),  # it is 0 by default, and boxes that are apart have an IoU of 0
        ({"iou_threshold": 0.5, "score_threshold": 0.125}, [0, 1]),
    ],
)
def test_suppression_at_its_thresholds(compute, thresholds, expected):
    inputs = {
        "boxes": f32([[[0, 0, 4, 4], [4, 2, 0, 0], [8, 8, 9, 9]]]),
        "scores": f32([[[0.5, 0.25, -2]]]),
        "max_output_boxes_per_class": np.array(9),
    } | {name: f32(value) for name, value in thresholds.items()}
    answer = compute("NonMaxSuppression-11", inputs, {"selected_indices": "int64"})
    assert answer.outputs["selected_indices"].array.tolist() == [[0, 0, box] for box in expected]
    assert not answer.unspecified


@pytest.mark.parametrize(
    ("scores", "is_open"),
    [([[0.9, 0.8], [0.7, 0.6]], False), ([[0.9, 0.7], [0.8, 0.6]], True), ([[0.9, 0.8], [0.7, 0.5]], True)],
    ids=["one order", "by class or by score", "score at the threshold"],
)
def test_what_suppression_leaves_open(compute, scores, is_open):
    inputs = {
        "boxes": f32([[[0, 0, 1, 1], [2, 2, 3, 3]]]),
        "scores": f32([scores]),
        "max_output_boxes_per_class": np.array(9),
        "score_threshold": f32(0.5),
    }
    assert bool(compute("NonMaxSuppression-11", inputs, {"selected_indices": "int64"}).unspecified) == is_open
