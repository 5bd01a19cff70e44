import numpy as np
import pytest

from opconform.references import Invalid

SEQUENCE = "seq(int32)"
ROWS = [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]


def tensor(value):
    return np.array(value, dtype=np.int32)


def plain(answer):
    """The one output as nested lists, of a node that ONNX decides."""
    assert not answer.unspecified
    (value,) = answer.assemble().values()
    return [x.tolist() for x in value] if isinstance(value, list) else value.tolist()


@pytest.fixture
def of_sequence(compute):
    def call(op, members, output, kind, inputs=None, **attributes):
        given = {"input_sequence": [*map(tensor, members)], **(inputs or {})}
        return plain(compute(f"{op}-11", given, {output: kind}, {"input_sequence": SEQUENCE}, **attributes))

    return call


@pytest.fixture
def split(compute):
    def call(x, lengths=None, **attributes):
        inputs = {"input": tensor(x)} | ({} if lengths is None else {"split": lengths})
        return compute("SplitToSequence-11", inputs, {"output_sequence": SEQUENCE}, **attributes)

    return call


def test_an_empty_sequence_is_of_float_unless_dtype_says_otherwise(compute):
    assert plain(compute("SequenceEmpty-11", {}, {"output": "seq(float32)"})) == []
    assert plain(compute("SequenceEmpty-11", {}, {"output": SEQUENCE}, dtype=6)) == []
    with pytest.raises(Invalid, match="default type is float"):
        compute("SequenceEmpty-11", {}, {"output": SEQUENCE})


def test_a_sequence_keeps_the_order_and_shapes_of_its_tensors(compute):
    inputs = {"inputs_0": tensor([[1], [2]]), "inputs_1": tensor(3), "inputs_2": tensor([])}
    assert plain(compute("SequenceConstruct-11", inputs, {"output_sequence": SEQUENCE})) == [[[1], [2]], 3, []]


@pytest.mark.parametrize(("members", "length"), [([], 0), ([[]], 1), ([[1, 2, 3], 4], 2)])
def test_the_length_counts_tensors(of_sequence, members, length):
    assert of_sequence("SequenceLength", members, "length", "int64") == length


@pytest.mark.parametrize(("position", "found"), [(-3, 10), (-1, 30), (0, 10), (2, 30)])
def test_at(of_sequence, position, found):
    assert of_sequence("SequenceAt", [10, 20, 30], "tensor", "int32", {"position": position}) == found


@pytest.mark.parametrize(
    ("position", "result"),
    [(-2, [9, 1, 2]), (-1, [1, 9, 2]), (0, [9, 1, 2]), (1, [1, 9, 2]), (2, [1, 2, 9]), (None, [1, 2, 9])],
)
def test_insert(of_sequence, position, result):
    inputs = {"tensor": tensor(9)} | ({} if position is None else {"position": position})
    assert of_sequence("SequenceInsert", [1, 2], "output_sequence", SEQUENCE, inputs) == result


@pytest.mark.parametrize(("position", "result"), [(-3, [2, 3]), (-1, [1, 2]), (1, [1, 3]), (None, [1, 2])])
def test_erase(of_sequence, position, result):
    inputs = {} if position is None else {"position": position}
    assert of_sequence("SequenceErase", [1, 2, 3], "output_sequence", SEQUENCE, inputs) == result


@pytest.mark.parametrize(
    ("op", "members", "inputs"),
    [
        ("SequenceErase", [1, 2], {"position": 2}),
        ("SequenceErase", [1, 2], {"position": -3}),
        ("SequenceErase", [1, 2], {"position": [0]}),
        ("SequenceErase", [], {}),
        ("SequenceInsert", [1, 2], {"tensor": tensor(9), "position": 3}),
        ("SequenceInsert", [1, 2], {"tensor": tensor(9), "position": -3}),
    ],
)
def test_a_position_is_a_scalar_within_bounds(of_sequence, op, members, inputs):
    with pytest.raises(Invalid, match="a position"):
        of_sequence(op, members, "output_sequence", SEQUENCE, inputs)


def test_only_the_last_chunk_is_smaller(split):
    assert plain(split(ROWS[0], 4)) == [[1, 2, 3, 4], [5]]
    assert plain(split(ROWS[0], 9)) == [ROWS[0]]


def test_split_by_lengths(split):
    assert plain(split(ROWS, [1, 4], axis=-1)) == [[[1], [6]], [[2, 3, 4, 5], [7, 8, 9, 10]]]
    with pytest.raises(Invalid, match="add up"):
        split(ROWS, [1, 3], axis=-1)


def test_keepdims_counts_only_without_split(split):
    assert plain(split(ROWS, keepdims=0)) == ROWS
    assert plain(split(ROWS)) == plain(split(ROWS, 1, keepdims=0)) == [[ROWS[0]], [ROWS[1]]]


def test_an_empty_chunk_or_none_at_all_is_left_open(split):
    assert "only positive numbers" in split(ROWS, [2, 0]).unspecified[0].reason
    assert "one or more" in split([]).unspecified[0].reason


@pytest.mark.parametrize(
    ("attributes", "result"),
    [
        ({"axis": -1}, [1, 2, 3, 4]),
        ({"axis": -2, "new_axis": 1}, [[1, 2], [3, 4]]),
        ({"axis": -1, "new_axis": 1}, [[1, 3], [2, 4]]),
    ],
)
def test_concatenating_and_stacking(of_sequence, attributes, result):
    assert of_sequence("ConcatFromSequence", [[1, 2], [3, 4]], "concat_result", "int32", **attributes) == result


def test_stacked_tensors_have_one_shape(of_sequence):
    with pytest.raises(Invalid, match="other axes match"):
        of_sequence("ConcatFromSequence", [[1, 2], [3]], "concat_result", "int32", axis=0, new_axis=1)
