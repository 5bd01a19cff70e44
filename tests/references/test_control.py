"""If, Loop, Scan and SequenceMap, on values worked out from the text. A Python function stands for each body."""

import numpy as np
import pytest

from opconform.references import Invalid, scan
from opconform.references.context import Rejected


class Body:
    def __init__(self, function, inputs, *shapes):
        self._function, self._shapes = function, shapes
        self.input_count, self.output_count = inputs, len(shapes)

    def __call__(self, *inputs):
        return tuple(map(np.asarray, self._function(*inputs)))

    def declared_shape(self, output):
        return self._shapes[output]


def lists(answer):
    return [value.tolist() for value in answer.assemble().values()]


def numbered(stem, values):
    return {f"{stem}_{position}": value for position, value in enumerate(values)}


@pytest.mark.parametrize(("cond", "expected"), [(True, [1, 2]), ([False], [3, 4, 5])])
def test_the_branches_of_if_may_differ_in_shape_from_opset_11(compute, cond, expected):
    branches = {"then_branch": Body(lambda: [[1, 2]], 0, (2,)), "else_branch": Body(lambda: [[3, 4, 5]], 0, (3,))}
    answer = compute("If-11", {"cond": cond}, {"outputs_0": "int64"}, **branches)
    assert lists(answer) == [expected]
    assert answer.open_shape
    with pytest.raises(Invalid, match="same shapes"):
        compute("If-1", {"cond": cond}, {"outputs_0": "int64"}, **branches)


@pytest.fixture
def sample_loop(compute):
    """The text's sample, in which a is 3 and b starts at 6. Its condition is true once, and then false."""

    def call(shape=(), **limits):
        body = Body(lambda i, go, b: (3 + b > 3 - b, 3 - b, b + b), 3, (), (), shape)
        outputs = numbered("v_final_and_scan_outputs", ["int64"] * 2)
        return compute("Loop-11", {**limits, "v_initial_0": 6}, outputs, body=body)

    return call


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({"M": 10, "cond": True}, [6, [12, -6]]),
        ({"M": 1, "cond": True}, [-3, [12]]),
        ({"cond": True}, [6, [12, -6]]),
        ({"M": 3}, [-3, [12, -6, 12]]),
        ({"M": 10, "cond": False}, [6, []]),
        ({"M": -1, "cond": True}, [6, []]),
    ],
)
def test_the_modes_of_loop(sample_loop, limits, expected):
    answer = sample_loop(**limits)
    assert lists(answer) == expected
    assert not answer.unspecified


def test_a_loop_with_nothing_to_stop_it_is_no_case(sample_loop):
    with pytest.raises(Invalid, match="never ends"):
        sample_loop()


def test_an_empty_scan_output_is_decided_only_by_a_declared_shape(sample_loop):
    assert sample_loop((2, 3), M=0).outputs["v_final_and_scan_outputs_1"].array.shape == (0, 2, 3)
    assert sample_loop((None, 3), M=0).unspecified


@pytest.fixture
def running_sum(compute):
    def call(version, state, x, lens=None, **attributes):
        inputs = numbered("initial_state_and_scan_inputs", [state, x]) | ({"sequence_lens": lens} if lens else {})
        outputs = numbered("final_state_and_scan_outputs", ["int64"] * 2)
        body = Body(lambda total, item: (total + item, total + item), 2, None, None)
        return compute(f"Scan-{version}", inputs, outputs, body=body, num_scan_inputs=1, **attributes)

    return call


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({}, [[4, 6], [[1, 2], [4, 6]]]),
        ({"scan_input_directions": [1]}, [[4, 6], [[3, 4], [4, 6]]]),
        ({"scan_output_directions": [1]}, [[4, 6], [[4, 6], [1, 2]]]),
        ({"scan_input_axes": [-1]}, [[3, 7], [[1, 3], [3, 7]]]),
        ({"scan_output_axes": [-1], "scan_output_directions": [1]}, [[4, 6], [[4, 1], [6, 2]]]),
    ],
)
def test_the_axes_and_directions_of_scan(running_sum, attributes, expected):
    assert lists(running_sum(11, [0, 0], [[1, 2], [3, 4]], **attributes)) == expected


def test_a_negative_axis_is_open_in_scan_9(running_sum):
    assert running_sum(9, [0], [[1, 2]], scan_input_axes=[-1]).unspecified
    assert not running_sum(9, [0], [[1, 2]], scan_input_axes=[1]).unspecified


def test_scan_8_reverses_each_sequence_within_its_own_length(running_sum):
    states, steps = lists(running_sum(8, [10, 20], [[1, 2, 3], [4, 5, 6]], lens=[2, 3], directions=[1]))
    assert states == [13, 35]
    assert (steps[0][:2], steps[1]) == ([12, 13], [26, 31, 35])


def test_a_short_sequence_of_scan_8_needs_the_checker(running_sum):
    rows = [[1, 2, 3], [4, 5, 6]]
    assert [each.checkable for each in running_sum(8, [10, 20], rows, lens=[2, 3]).unspecified] == [True]
    assert not running_sum(8, [10, 20], rows, lens=[3, 3]).unspecified


def test_only_the_padding_of_scan_8_may_hold_anything():
    def check(state, steps):
        got, expected = (np.array([state]), np.array([steps])), (np.array([3.0]), np.array([[1.0, 3, 0]]))
        scan.but_for_the_padding(got, expected, np.array([2]), np.zeros(1), np.zeros((1, 3)), num_scan_inputs=1)

    check(3.0, [1, 3, np.nan])
    with pytest.raises(Rejected, match="output 1"):
        check(3.0, [1, np.nan, 0])
    with pytest.raises(Rejected, match="output 0"):
        check(4.0, [1, 3, 0])


def test_sequence_map_takes_sequences_apart_and_tensors_whole(compute):
    def call(biases):
        samples = [np.array([1, 2]), np.array([3, 4])]
        inputs = {"input_sequence": samples, "additional_inputs_0": [10, 100], "additional_inputs_1": biases}
        types = dict.fromkeys(["input_sequence", "additional_inputs_1"], "seq(int64)")
        body = Body(lambda x, scale, bias: [x * scale + bias], 3, None)
        return compute("SequenceMap-17", inputs, {"out_sequence_0": "seq(int64)"}, types, body=body).assemble()

    assert [y.tolist() for y in call([np.array(5), np.array(6)])["out_sequence_0"]] == [[15, 205], [36, 406]]
    with pytest.raises(Invalid, match="same length"):
        call([np.array(5)])
