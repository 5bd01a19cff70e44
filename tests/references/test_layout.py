import numpy as np
import pytest

from opconform.references import Invalid

from support.right_answers import right_answers

ROWS = np.array([[1, 2], [3, 4], [5, 6]], dtype=np.int32)


def counting(*shape):
    return np.arange(np.prod(shape), dtype=np.int32).reshape(shape)


def ints(*values):
    return np.array(values, dtype=np.int64)


@pytest.fixture
def moved(compute):
    """The one int32 output of a node that ONNX decides."""

    def call(version, inputs, output="output", **attributes):
        answer = compute(version, inputs, {output: "int32"}, **attributes)
        assert not answer.unspecified
        return answer.outputs[output].array

    return call


@pytest.mark.parametrize(
    ("before", "shape", "allowzero", "after"),
    [
        ((2, 3, 4), [4, 0, -1], 0, (4, 3, 2)),
        ((2, 0), [0, 0], 0, (2, 0)),
        ((2, 0), [0, 0], 1, (0, 0)),
        ((2, 0), [-1, 5], 0, (0, 5)),
        ((1, 1), [], 0, ()),
    ],
)
def test_reshape(moved, before, shape, allowzero, after):
    inputs = {"data": counting(*before), "shape": ints(*shape)}
    assert moved("Reshape-14", inputs, "reshaped", allowzero=allowzero).shape == after


def test_reshape_forbids_a_literal_zero_beside_minus_one(moved):
    with pytest.raises(Invalid):
        moved("Reshape-14", {"data": counting(2, 0), "shape": ints(0, -1)}, "reshaped", allowzero=1)


@pytest.mark.parametrize(("axis", "shape"), [(0, (1, 0)), (2, (0, 3)), (-1, (0, 3)), (3, (0, 1))])
def test_flatten_of_an_empty_tensor(moved, axis, shape):
    assert moved("Flatten-13", {"input": counting(2, 0, 3)}, axis=axis).shape == shape


def test_squeeze_tells_empty_axes_from_absent_ones(moved):
    data = counting(1, 3, 1)
    assert moved("Squeeze-13", {"data": data}, "squeezed").shape == (3,)
    assert moved("Squeeze-13", {"data": data, "axes": ints()}, "squeezed").shape == (1, 3, 1)
    assert moved("Squeeze-11", {"data": data}, "squeezed", axes=[-3, -1]).shape == (3,)


@pytest.mark.parametrize(("axes", "shape"), [([3, 1], (3, 1, 4, 1, 5)), ([-2, -1], (3, 4, 5, 1, 1))])
def test_unsqueeze_counts_in_the_output(moved, axes, shape):
    assert moved("Unsqueeze-11", {"data": counting(3, 4, 5)}, "expanded", axes=axes).shape == shape


def test_transpose_example(moved):
    assert moved("Transpose-13", {"data": counting(1, 2, 3)}, "transposed", perm=[1, 2, 0]).shape == (2, 3, 1)


@pytest.mark.parametrize(("shape", "result"), [([1, 4], (3, 4)), ([], (3, 1)), ([0], (3, 0)), ([2, 1, 1], (2, 3, 1))])
def test_expand_broadcasts_both_ways(moved, shape, result):
    assert moved("Expand-13", {"input": counting(3, 1), "shape": ints(*shape)}).shape == result


def test_tile_example(moved):
    assert moved("Tile-13", {"input": ROWS[:2], "repeats": ints(1, 2)}).tolist() == [[1, 2, 1, 2], [3, 4, 3, 4]]


@pytest.mark.parametrize(("size", "parts"), [(7, [[0, 1, 2], [3, 4, 5], [6]]), (4, [[0, 1], [2, 3], []])])
def test_only_the_last_part_of_a_split_is_smaller(compute, size, parts):
    outputs = {f"outputs_{i}": "int32" for i in range(3)}
    answer = compute("Split-18", {"input": counting(size)}, outputs, num_outputs=3)
    assert [each.array.tolist() for each in answer.outputs.values()] == parts


@pytest.mark.parametrize(
    ("mode", "pads", "result"),
    [
        ("constant", [2, -1], [0, 0, 1, 2]),
        ("reflect", [2, 1], [3, 2, 1, 2, 3, 2]),
        ("edge", [-1, 4], [2, 3, 3, 3, 3, 3]),
        ("wrap", [4, 1], [3, 1, 2, 3, 1, 2, 3, 1]),
    ],
)
def test_pad_modes(moved, mode, pads, result):
    assert moved("Pad-19", {"data": counting(3) + 1, "pads": ints(*pads)}, mode=mode).tolist() == result


def test_pads_follow_the_order_of_axes(moved):
    inputs = {"data": ROWS, "pads": ints(1, -2, 0, 1), "constant_value": np.int32(9), "axes": ints(-1, 0)}
    assert moved("Pad-18", inputs).tolist() == [[9, 5, 6], [9, 9, 9]]


@pytest.mark.parametrize(
    ("mode", "pads"), [("reflect", [3, 0]), ("reflect", [-1, 2]), ("edge", [-3, 1]), ("constant", [-4, 2])]
)
def test_pad_leaves_open(compute, mode, pads):
    assert compute("Pad-19", {"data": counting(3), "pads": ints(*pads)}, {"output": "int32"}, mode=mode).unspecified


@pytest.mark.parametrize(("size", "result"), [(1, [2]), (2, [2, 3]), (7, [0, 1, 2, 3, 4, 0, 0])])
def test_center_crop_pad_leans_left(moved, size, result):
    inputs = {"input_data": counting(4) + 1, "shape": ints(size)}
    assert moved("CenterCropPad-18", inputs, "output_data").tolist() == result


@pytest.mark.parametrize(("mode", "first_channel"), [("DCR", [[0, 2], [4, 6]]), ("CRD", [[0, 1], [2, 3]])])
def test_space_to_depth_reverses_depth_to_space(moved, mode, first_channel):
    x = counting(1, 8, 1, 1)
    spread = moved("DepthToSpace-28", {"input": x}, blocksize=2, mode=mode)
    assert spread[0, 0].tolist() == first_channel
    assert moved("SpaceToDepth-28", {"input": spread}, blocksize=2, mode=mode).tolist() == x.tolist()


@pytest.mark.parametrize(
    ("k", "upper", "result"),
    [(-1, 1, [[1, 2], [3, 4], [0, 6]]), (-1, 0, [[0, 0], [3, 0], [5, 6]]), (-(2**63), 1, ROWS.tolist())],
)
def test_trilu(moved, k, upper, result):
    assert moved("Trilu-14", {"input": ROWS, "k": np.int64(k)}, upper=upper).tolist() == result


@pytest.mark.parametrize(
    ("version", "shape", "orders"),
    [
        ("DepthToSpace-1", (1, 8, 1, 1), 2),
        ("DepthToSpace-1", (1, 4, 1, 1), 1),
        ("DepthToSpace-11", (1, 8, 1, 1), 1),
        ("SpaceToDepth-1", (1, 2, 2, 2), 2),
        ("SpaceToDepth-1", (1, 1, 2, 2), 1),
        ("SpaceToDepth-13", (1, 2, 2, 2), 1),
    ],
)
def test_version_1_may_order_blocks_among_channels_either_way(compute, version, shape, orders):
    answer = compute(version, {"input": counting(*shape)}, {"output": "int32"}, blocksize=2)
    assert max(map(len, right_answers(answer))) == orders


def test_a_negative_pad_removes_its_elements_before_the_other_end_wraps_or_after(compute):
    answer = compute("Pad-19", {"data": counting(4), "pads": ints(-1, 2)}, {"output": "int32"}, mode="wrap")
    assert right_answers(answer) == [{1}, {2}, {3}, {1, 0}, {2, 1}]


def test_version_25_may_remove_the_other_ends_constant(moved):
    assert moved("Pad-25", {"data": counting(3), "pads": ints(-4, 2), "constant_value": np.int32(9)}).tolist() == [9]


def test_a_value_that_the_data_cannot_hold_becomes_either_neighbour(compute):
    answer = compute("Pad-2", {"data": np.float16([1])}, {"output": "float16"}, pads=[0, 1], value=2049.0)
    assert right_answers(answer) == [{1}, {2048, 2050}]


def test_slice_1_clamps_only_past_the_end(compute, moved):
    data = counting(3)
    assert moved("Slice-1", {"data": data}, starts=[-3], ends=[9]).tolist() == [0, 1, 2]
    assert compute("Slice-1", {"data": data}, {"output": "int32"}, starts=[-4], ends=[2]).unspecified
    assert compute("Slice-1", {"data": data}, {"output": "int32"}, starts=[0], ends=[-4]).unspecified
    assert moved("Slice-10", {"data": data, "starts": ints(-4), "ends": ints(2)}).tolist() == [0, 1]


def test_trilu_fixes_the_sign_only_of_the_zeros_that_it_retains(compute):
    expected = compute("Trilu-14", {"input": np.full((2, 2), -0.0)}, {"output": "float64"}).outputs["output"]
    assert expected.signed_zero.tolist() == [[True, True], [False, True]]
    assert np.signbit(expected.array[expected.signed_zero]).all()
