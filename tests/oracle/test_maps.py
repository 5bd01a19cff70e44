"""Maps: their types, how they travel from a backend, and how they are compared."""

import numpy as np
import pytest
from onnx import helper

from opconform.backends.worker.wire import pack, unpack, with_dicts
from opconform.cases.graphs import IllTyped, inferred_types
from opconform.cases.types import MAPS, parse_type, type_of_proto
from opconform.cases.values import Map
from opconform.oracle.answer import expected_value
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile

from support.solutions import only_an_answer

TENTH, HALF = np.float32(0.1), np.float32(0.5)


def problem(got, right=({7: 0.5, -1: float(TENTH)},), kind="seq(map(int64, float))"):
    solution = only_an_answer(Z=expected_value(list(right), parse_type(kind)))
    return compare(solution, unpack(pack([got])), load_profile("default").classes["copy"]).problem


@pytest.mark.parametrize("text", ["map(string:float32)", "map(string, float)", "MAP(string,tensor(float))"])
def test_a_map_is_read_as_onnx_spells_it_too(text):
    assert str(parse_type(text)) == "map(string:float32)"


@pytest.mark.parametrize("text", MAPS)
def test_a_declaration_gives_its_type_back(text):
    assert str(type_of_proto(parse_type(text).proto([3]))) == text


@pytest.mark.parametrize(
    "got",
    [
        {7: HALF, -1: TENTH},
        {-1: TENTH, 7: HALF},
        {np.int64(7): np.array(HALF), np.int64(-1): np.array(TENTH)},
        {7: 0.5, -1: float(TENTH)},
    ],
)
def test_a_right_map_passes_in_any_order_and_form(got):
    assert problem([got]) == ""


@pytest.mark.parametrize(
    ("got", "words"),
    [
        ([{7: TENTH, -1: HALF}], "wrong value at 2 of 2 elements in Z[0]"),
        ([{7: HALF}], "wrong keys: -1 is missing in Z[0]"),
        ([{7: HALF, -1: TENTH, 0: HALF}], "wrong keys: 0 is not expected in Z[0]"),
        ([{"7": HALF, "-1": TENTH}], "wrong keys: -1 is missing, and '7' is not expected in Z[0]"),
        ([{7: 0.5, -1: 0.1}], "wrong dtype: expected float32, got float64 in Z[0]"),
        ([{7: np.float64(HALF), -1: np.float64(TENTH)}], "wrong dtype: expected float32, got float64 in Z[0]"),
        ([{7: "0.5", -1: "0.1"}], "wrong dtype: expected float32, got string in Z[0]"),
        ([{7.0: HALF, -1.0: TENTH}], "wrong kind of output: expected a map, got a map with keys of float in Z[0]"),
        ([{7: [HALF], -1: TENTH}], "got a map with values of float32 and list in Z[0]"),
        ([np.array([TENTH, HALF])], "wrong kind of output: expected a map, got a tensor in Z[0]"),
        ({7: HALF, -1: TENTH}, "wrong kind of output: expected a sequence, got a map"),
        ([], "wrong length: expected a sequence of 1, got 0"),
    ],
)
def test_a_wrong_map_fails_with_its_cause(got, words):
    assert problem(got).endswith(words)


def test_an_empty_map_has_any_dtype_and_keys_may_be_utf8():
    assert problem([{}], [{}]) == ""
    assert problem([{"é".encode(): b"x"}], [{"é": "x"}], "seq(map(string, string))") == ""


def test_a_map_whose_keys_have_no_type_is_ill_typed():
    node = helper.make_node("ZipMap", ["x"], ["z"], domain="ai.onnx.ml")
    with pytest.raises(IllTyped):
        inferred_types([node], [helper.make_tensor_value_info("x", 1, None)], {"": 13, "ai.onnx.ml": 1})


def test_an_adapter_gets_a_dict_of_scalars_in_the_maps_own_order():
    (got,) = with_dicts(unpack(pack([Map((3, 1), np.float32([0.1, 2]))])))
    assert [*got.items()] == [(3, TENTH), (1, 2)]
    assert type(got[1]) is np.float32
