import numpy as np
import pytest

from opconform.references import Invalid


@pytest.fixture
def range_of(compute):
    def call(dtype, start, limit, delta, **attributes):
        inputs = {"start": np.array(start, dtype), "limit": np.array(limit, dtype), "delta": np.array(delta, dtype)}
        return compute("Range-27", inputs, {"output": dtype}, **attributes)

    return call


@pytest.mark.parametrize(
    ("attributes", "result"),
    [({"start": -1}, [4]), ({"end": -1}, [2, 3]), ({"start": -9, "end": 9}, [2, 3, 4]), ({"end": 0}, [])],
)
def test_shape_slices(compute, attributes, result):
    answer = compute("Shape-15", {"data": np.zeros((2, 3, 4))}, {"shape": "int64"}, **attributes)
    assert answer.outputs["shape"].array.tolist() == result


def test_constant_takes_its_type_from_the_attribute(compute):
    assert compute("Constant-13", {}, {"output": "int64"}, value_int=0).outputs["output"].array.tolist() == 0
    with pytest.raises(Invalid):
        compute("Constant-13", {}, {"output": "float64"}, value_float=1.0)


def test_constant_of_an_empty_shape_is_a_scalar(compute):
    inputs = {"input": np.array([], dtype=np.int64)}
    answer = compute("ConstantOfShape-9", inputs, {"output": "int64"}, value=np.array([2**53 + 1]))
    assert answer.outputs["output"].array.tolist() == 2**53 + 1


def test_eye_like_sets_i_and_i_plus_k(compute):
    answer = compute("EyeLike-22", {"input": np.zeros((2, 3), np.int32)}, {"output": "int32"}, k=1)
    assert answer.outputs["output"].array.tolist() == [[0, 1, 0], [0, 0, 1]]


@pytest.mark.parametrize(
    ("operands", "result"),
    [
        (("int32", 3, 9, 3), [3, 6]),
        (("int32", 10, 4, -2), [10, 8, 6]),
        (("float32", 5, 1, 1), []),
        (("int64", 2**63 - 3, 2**63 - 1, 1), [2**63 - 3, 2**63 - 2]),
        (("float16", -1, 2048, 512), [-1, 511, 1023, 1535, 2047]),
    ],
)
def test_range(range_of, operands, result):
    answer = range_of(*operands)
    assert not answer.unspecified
    assert answer.outputs["output"].array.tolist() == result


@pytest.mark.parametrize("operands", [("int16", -30000, 30000, 7000), ("int64", 0, 2**25 + 1, 2**25)])
def test_range_is_open_where_the_function_body_counts_otherwise(range_of, operands):
    assert range_of(*operands).unspecified


def test_range_counts_in_the_stash_type(range_of):
    single, double = (range_of("float16", -(2.0**-14), 4096, 1024, stash_type=number) for number in (1, 11))
    assert single.unspecified
    assert not double.unspecified
    assert (single.outputs["output"].array.size, double.outputs["output"].array.size) == (4, 5)


def test_range_bound_admits_repeated_addition(range_of):
    expected = range_of("float32", 0, 99.95, 0.1).outputs["output"]
    added = np.cumsum([0, *[0.1] * 999], dtype=np.float32)
    assert np.all(np.abs(added - expected.value) <= expected.error)
    assert np.all(expected.error[1:] < 1e-4 * expected.value[1:])
