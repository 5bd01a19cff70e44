import numpy as np
import pytest
from scipy import ndimage

Y = {"Y": "float32"}


def row(*values, dtype=np.float32):
    return np.array([[values]], dtype=dtype)


def decided(answer):
    assert not answer.unspecified
    (output,) = answer.outputs.values()
    return output.array.squeeze().tolist()


def test_same_pads_for_the_dilated_kernel(compute):
    answer = compute("Conv-11", {"X": row(1, 2, 3, 4), "W": row(1, 10)}, Y, auto_pad="SAME_UPPER", dilations=[2])
    assert decided(answer) == [20, 31, 42, 3]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({}, [1, 10, 102, 20, 200]),
        ({"pads": [2, 1]}, [102, 20]),
        ({"pads": [0, 1], "output_padding": [1]}, [1, 10, 102, 20, 200]),
        ({"output_padding": [1]}, [1, 10, 102, 20, 200, 0]),
        ({"auto_pad": "SAME_UPPER"}, [1, 10, 102, 20]),
        ({"auto_pad": "SAME_LOWER"}, [10, 102, 20, 200]),
        ({"output_shape": [4]}, [10, 102, 20, 200]),
        ({"output_shape": [4], "auto_pad": "SAME_UPPER"}, [1, 10, 102, 20]),
        ({"output_shape": [4], "auto_pad": "SAME_LOWER"}, [10, 102, 20, 200]),
        ({"output_shape": [3], "pads": [2, 0]}, [10, 102, 20]),
        ({"output_shape": [4], "output_padding": [1]}, [10, 102, 20, 200]),
    ],
)
def test_the_part_of_a_transposed_convolution_that_is_kept(compute, attributes, expected):
    inputs = {"X": row(1, 2), "W": row(1, 10, 100)}
    assert decided(compute("ConvTranspose-11", inputs, Y, strides=[2], **attributes)) == expected


@pytest.mark.parametrize(
    ("version", "attributes"),
    [
        (1, {"output_shape": [4]}),
        (1, {"pads": [0, 1], "output_padding": [1]}),
        (1, {"output_shape": [3], "auto_pad": "SAME_UPPER"}),
        (11, {"output_shape": [3], "auto_pad": "SAME_UPPER"}),
        (11, {"output_shape": [7]}),
        (11, {"auto_pad": "SAME_UPPER", "output_padding": [1]}),
    ],
)
def test_transposed_corners_where_the_text_conflicts_or_is_silent(compute, version, attributes):
    assert compute(
        f"ConvTranspose-{version}", {"X": row(1, 2), "W": row(1, 10, 100)}, Y, strides=[2], **attributes
    ).unspecified


def test_one_more_transposed_element_comes_at_the_end_as_in_the_example(compute):
    answer = compute("ConvTranspose-11", {"X": row(1, 2), "W": row(1, 10, 100)}, Y, strides=[2], output_shape=[6])
    assert not answer.unspecified
    assert answer.outputs["Y"].array.ravel().tolist() == [1, 10, 102, 20, 200, 0]


def test_each_transposed_group_has_its_own_maps_and_biases(compute):
    inputs = {"X": row(1, 2).reshape(1, 2, 1), "W": row(3, 4, 5, 6).reshape(2, 2, 1), "B": row(0, 100, 200, 300)[0, 0]}
    assert decided(compute("ConvTranspose-11", inputs, Y, group=2)) == [3, 104, 210, 312]


def test_col2im_adds_overlapping_blocks(compute):
    inputs = {"input": np.array([[[1, 2], [10, 2**62]]]), "image_shape": [1, 3], "block_shape": [1, 2]}
    assert decided(compute("Col2Im-18", inputs, {"output": "int64"})) == [1, 12, 2**62]


def test_col2im_dilates_a_volume_once(compute):
    inputs = {"input": np.array([[[1], [2]]], dtype=np.float32), "image_shape": [3, 1, 1], "block_shape": [2, 1, 1]}
    assert decided(compute("Col2Im-18", inputs, {"output": "float32"}, dilations=[2, 1, 1])) == [1, 0, 2]


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_deformed_taps_agree_with_scipy(compute, rank):
    random = np.random.default_rng(rank)
    x, w = random.normal(size=[3] * rank), random.normal(size=[2] * rank)
    offset = random.uniform(-2, 2, size=(w.size, rank, *[4] * rank))
    expected = sum(
        w[tap] * ndimage.map_coordinates(x, where, order=1, mode="grid-constant")
        for tap, shift in zip(np.ndindex(w.shape), offset, strict=True)
        for where in [np.indices([4] * rank) - 1 + np.reshape(tap, (rank, *[1] * rank)) + shift]
    )
    inputs = {"X": x[None, None], "W": w[None, None], "offset": offset.reshape(1, -1, *[4] * rank)}
    answer = compute("DeformConv-19", inputs, {"Y": "float64"}, pads=[1] * 2 * rank)
    np.testing.assert_allclose(answer.outputs["Y"].array.squeeze(), expected, atol=1e-12)
    assert bool(answer.unspecified) == (rank == 3)


def test_equal_offsets_decide_a_volume(compute):
    x, w = np.arange(8, dtype=np.float32).reshape(1, 1, 2, 2, 2), np.ones((1, 1, 1, 1, 1), dtype=np.float32)
    offset = np.full((1, 3, 1, 1, 1), 0.25, dtype=np.float32)
    assert decided(compute("DeformConv-19", {"X": x, "W": w, "offset": offset}, Y, strides=[2, 2, 2])) == 1.75


def test_a_row_has_one_mask_value_a_tap(compute):
    inputs = {"X": row(4, 8), "W": row(1), "offset": row(0.25, 0), "mask": row(2, -1)}
    assert decided(compute("DeformConv-19", inputs, Y)) == [10, -8]


def test_a_location_just_outside_an_unpadded_input_is_open(compute):
    inputs = {"X": row(4, 8), "W": row(1)}
    assert decided(compute("DeformConv-19", inputs | {"offset": row(0.25, 1)}, Y)) == [5, 0]
    assert compute("DeformConv-19", inputs | {"offset": row(-0.25, 0)}, Y).unspecified


def test_integer_padding_is_the_zero_point(compute):
    inputs = {"x": row(255, 0, dtype=np.uint8), "w": row(-128, 127, dtype=np.int8), "x_zero_point": np.uint8(5)}
    answer = compute("ConvInteger-10", inputs, {"y": "int32"}, pads=[1, 0])
    assert decided(answer) == [250 * 127, 250 * -128 - 5 * 127]


def quantized(compute, x, y_scale):
    inputs = {
        "x": row(*x, dtype=np.int8),
        "x_scale": np.float32(0.5),
        "x_zero_point": np.int8(1),
        "w": np.array([[[3]], [[5]]], dtype=np.int8),
        "w_scale": np.array([2, 4], dtype=np.float32),
        "w_zero_point": np.array([2, 3], dtype=np.int8),
        "y_scale": np.float32(y_scale),
        "y_zero_point": np.uint8(10),
        "B": np.array([0, 3], dtype=np.int32),
    }
    return compute("QLinearConv-10", inputs, {"y": "uint8"})


def test_each_quantized_channel_is_scaled_rounded_and_saturated(compute):
    assert decided(quantized(compute, [3, -128, 127], y_scale=1.5)) == [[11, 0, 94], [19, 0, 255]]


def test_a_quantized_tie_goes_either_way(compute):
    answer = quantized(compute, [2], y_scale=2)
    assert decided(answer) == [10, 15]
    assert [other.array.ravel().tolist() for other in answer.outputs["y"].alternatives if not other.is_method] == [
        [11, 15]
    ]
