"""Ways to resize an image, to sample it, and to suppress boxes."""

import math

import numpy as np
import pytest

from support.methods import assert_caught, assert_sound
from support.steps import added_in_turn, only_floats, only_if, wide


def by_weights(a, b, t):
    return (t.dtype.type(1) - t) * a + t * b


def by_difference(a, b, t):
    return a + t * (b - a)


def as_a_texture_unit(a, b, t):
    """With eight bits for a fraction."""
    return by_weights(a, b, np.rint(t * 256) / 256)


def read(x, index, axis):
    return np.take(x, np.clip(index, 0, x.shape[axis] - 1), axis=axis)


def linear(blend):
    """Samples the last axis. The edge repeats."""

    def sample(x, at):
        left = np.floor(at).astype(int)
        return blend(read(x, left, -1), read(x, left + 1, -1), (at - np.floor(at)).astype(x.dtype))

    return sample


def cubic(x, at, a=-0.75):
    """Horner's rule for the weights, in float32 or wider."""
    left, t = np.floor(at).astype(int), at - np.floor(at)
    near = [((a + 2) * s - (a + 3)) * s * s + 1 for s in (t, 1 - t)]
    far = [((a * s - 5 * a) * s + 8 * a) * s - 4 * a for s in (1 + t, 2 - t)]
    weights = enumerate([far[0], *near, far[1]], start=-1)
    return added_in_turn(np.stack([weight.astype(x.dtype) * read(x, left + i, -1) for i, weight in weights]))


def nearest(x, at):
    return read(x, np.ceil(at - 0.5).astype(int), -1)


def by_the_given_scale(x_resized, scale, length, size):
    return (x_resized + 0.5) / np.float32(scale) - 0.5


def by_a_reciprocal(x_resized, scale, length, size):
    step = 1 / np.float32(scale)
    return x_resized * step + (step - 1) / 2


def by_the_lengths(x_resized, scale, length, size):
    return (x_resized + 0.5) * (np.float32(length) / np.float32(size)) - 0.5


def resize(locate, **samplers):
    """The default transformation, half_pixel, with coordinates in float32."""

    def method(
        x,
        roi=None,
        scales=None,
        sizes=None,
        *,
        mode,
        coordinate_transformation_mode,
        nearest_mode,
        antialias,
        exclude_outside,
        cubic_coeff_a,
        keep_aspect_ratio_policy,
        axes=None,
    ):
        only_floats(x)
        only_if((coordinate_transformation_mode, nearest_mode) == ("half_pixel", "round_prefer_floor"))
        only_if(mode in samplers and not (antialias or exclude_outside or axes) and cubic_coeff_a == -0.75)
        only_if(keep_aspect_ratio_policy == "stretch")
        for axis, length in enumerate(x.shape):
            scale = sizes[axis] / length if scales is None else float(scales[axis])
            size = math.floor(length * scale) if sizes is None else sizes[axis]
            if scale != 1:
                at = locate(np.arange(size, dtype=np.float32), scale, length, size)
                x = np.moveaxis(samplers[mode](np.moveaxis(x, axis, -1), at), -1, axis)
        return x

    return method


@pytest.mark.parametrize("locate", [by_the_given_scale, by_a_reciprocal, by_the_lengths])
@pytest.mark.parametrize("blend", [by_weights, by_difference])
def test_a_sound_resize_passes(locate, blend):
    assert_sound(resize(locate, nearest=nearest, linear=linear(blend), cubic=cubic), "Resize-19/*")


UNSOUND_RESIZES = {
    "a texture unit": resize(by_the_lengths, linear=linear(as_a_texture_unit)),
    "no half pixel": resize(lambda x_resized, scale, *_: x_resized / np.float32(scale), linear=linear(by_weights)),
    "a halfway case goes up": resize(by_the_lengths, nearest=lambda x, at: read(x, np.floor(at + 0.5).astype(int), -1)),
    "another cubic": resize(by_the_lengths, cubic=lambda x, at: cubic(x, at, a=-0.5)),
}


@pytest.mark.parametrize("name", UNSOUND_RESIZES)
def test_an_unsound_resize_fails(name):
    assert_caught(UNSOUND_RESIZES[name], "Resize-19/*")


def upsample(pixel):
    def method(x, fed=None, *, mode, scales=None):
        only_if(mode == "nearest")
        for axis, scale in enumerate(scales or fed):
            x = read(x, pixel(np.arange(int(x.shape[axis] * scale)) / scale).astype(int), axis)
        return x

    return method


def test_upsample_may_round_to_the_nearest_pixel_until_an_example_says_otherwise():
    assert_sound(upsample(np.floor), "Upsample-*/float32", "Resize-10/float32")
    assert_sound(upsample(np.rint), "Upsample-7/*", "Resize-10/*")
    assert_caught(upsample(np.rint), "Upsample-9/float32")
    assert_caught(upsample(np.ceil), "Upsample-7/float32")


def grid_sample(blend, locate):
    """Linear, in two dimensions, and in the grid's own type."""

    def method(x, grid, *, mode, padding_mode, align_corners):
        only_floats(x)
        only_if(mode == "linear" and x.ndim == 4 and padding_mode != "reflection" and grid.size)
        lengths = np.array(x.shape[:1:-1]).astype(grid.dtype)
        at = np.clip(locate(grid, lengths, align_corners), -1, lengths).astype(grid.dtype)
        padded = np.pad(x, [(0, 0), (0, 0), (1, 2), (1, 2)], "edge" if padding_mode == "border" else "constant")
        column, row = np.moveaxis(np.floor(at).astype(int) + 1, -1, 0)
        across, down = np.moveaxis((at - np.floor(at)).astype(x.dtype), -1, 0)[..., None]
        image = np.arange(len(x))[:, None, None]
        upper, lower = (blend(*(padded[image, :, row + i, column + j] for j in (0, 1)), across) for i in (0, 1))
        return np.moveaxis(blend(upper, lower, down), -1, 1)

    return method


def as_the_text_has_it(grid, lengths, align_corners):
    one, half = grid.dtype.type(1), grid.dtype.type(0.5)
    return (grid + one) * half * (lengths - one) if align_corners else ((grid + one) * lengths - one) * half


def by_one_product(grid, lengths, align_corners):
    one, half = grid.dtype.type(1), grid.dtype.type(0.5)
    return grid * ((lengths - one if align_corners else lengths) * half) + (lengths - one) * half


@pytest.mark.parametrize("locate", [as_the_text_has_it, by_one_product])
@pytest.mark.parametrize("blend", [by_weights, by_difference])
def test_a_sound_grid_sample_passes(blend, locate):
    assert_sound(grid_sample(blend, locate), "GridSample-22/*")


def test_an_unsound_grid_sample_fails():
    assert_caught(grid_sample(as_a_texture_unit, by_one_product), "GridSample-22/float32,float32")
    always_aligned = grid_sample(by_weights, lambda grid, lengths, _: by_one_product(grid, lengths, 1))
    assert_caught(always_aligned, "GridSample-22/float32,float32")


def roi_align(blend, held=lambda x: x):
    """`held` gives the type in which positions are computed."""

    def positions(start, end, bins, count):
        step = (end - start) * np.reciprocal(start.dtype.type(bins))
        count = count or math.ceil((float(end) - float(start)) / bins)
        return start + (np.arange(bins * count) + 0.5).astype(start.dtype) * (step / start.dtype.type(count))

    def method(
        x,
        rois,
        batch_indices,
        *,
        mode,
        output_height,
        output_width,
        sampling_ratio,
        spatial_scale,
        coordinate_transformation_mode,
    ):
        only_floats(rois)
        number, sample, regions = held(rois).dtype.type, linear(blend), []
        corners = held(rois) * number(spatial_scale) - number(0.5 * (coordinate_transformation_mode == "half_pixel"))
        for image, (x1, y1, x2, y2) in zip(x[batch_indices], corners, strict=True):
            across = sample(image, positions(x1, x2, output_width, sampling_ratio)).swapaxes(1, 2)
            both = sample(across, positions(y1, y2, output_height, sampling_ratio))
            bins = both.reshape(len(image), output_width, -1, output_height, both.shape[-1] // output_height)
            samples = bins.transpose(2, 4, 0, 3, 1).reshape(-1, len(image), output_height, output_width)
            regions.append(
                samples.max(axis=0) if mode == "max" else added_in_turn(samples / x.dtype.type(len(samples)))
            )
        return np.stack(regions)

    return method


@pytest.mark.parametrize("method", [roi_align(by_weights), roi_align(by_difference), roi_align(by_weights, wide)])
def test_a_sound_roi_align_passes(method):
    assert_sound(method, "RoiAlign-22/*")


@pytest.mark.parametrize("method", [roi_align(as_a_texture_unit), roi_align(by_weights, np.rint)])
def test_a_roi_align_that_quantizes_fails(method):
    assert_caught(method, "RoiAlign-22/float32")


def suppression(overlaps, *, order=lambda scores: np.argsort(-scores, kind="stable"), border=0, greedy=True):
    def method(boxes, scores, most=None, threshold=None, least=None, *, center_point_box):
        first, second, rows = boxes[..., :2], boxes[..., 2:], []
        if center_point_box:
            first, second = first - second / 2, first + second / 2
        low, high = np.minimum(first, second), np.maximum(first, second) + border
        sides = np.minimum(high[:, :, None], high[:, None]) - np.maximum(low[:, :, None], low[:, None])
        shared, areas = np.maximum(sides, 0).prod(axis=-1), (high - low).prod(axis=-1)
        hides = overlaps(shared, areas[:, :, None] + areas[:, None] - shared, 0 if threshold is None else threshold)
        for batch, kind in np.ndindex(scores.shape[:2]):
            ranked = [box for box in order(scores[batch, kind]) if least is None or scores[batch, kind, box] >= least]
            kept = []
            for rank, box in enumerate(ranked):
                if not hides[batch, box, kept if greedy else ranked[:rank]].any():
                    kept.append(box)
            rows += [(batch, kind, box) for box in kept[: 0 if most is None else most.item()]]
        return np.array(rows, np.int64).reshape(-1, 3)

    return method


def by_a_quotient(shared, union, threshold):
    return shared / union > threshold


SOUND_SUPPRESSIONS = {
    "a quotient": suppression(by_a_quotient),
    "a product": suppression(lambda shared, union, threshold: shared > threshold * union),
    "the last of equal scores first": suppression(by_a_quotient, order=lambda x: np.argsort(x, kind="stable")[::-1]),
}
UNSOUND_SUPPRESSIONS = {
    "at the threshold too": suppression(lambda shared, union, threshold: shared / union >= threshold),
    "boxes a pixel larger": suppression(by_a_quotient, border=1),
    "a suppressed box suppresses": suppression(by_a_quotient, greedy=False),
}


@pytest.mark.parametrize("name", SOUND_SUPPRESSIONS)
def test_a_sound_suppression_passes(name):
    assert_sound(SOUND_SUPPRESSIONS[name], "NonMaxSuppression-11/*")


@pytest.mark.parametrize("name", UNSOUND_SUPPRESSIONS)
def test_an_unsound_suppression_fails(name):
    assert_caught(UNSOUND_SUPPRESSIONS[name], "NonMaxSuppression-11/*")
