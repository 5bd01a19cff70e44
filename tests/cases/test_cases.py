"""The committed cases: their ids, their data, and the axes that they reach."""

import hashlib
import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.dtypes import ORDINARY
from opconform.cases.inputs.prng import Stream
from opconform.generator.rows.pairwise import cover_pairs
from opconform.harness.boards.export import folder_name
from opconform.oracle.model import build_model
from opconform.oracle.rows import make_trial


def trial(case):
    return make_trial(case.model_def, case.values)


def digest(cases):
    arrays = (array for case in cases for array in trial(case).inputs.values())
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()[:16]


def test_ids_and_export_folders_are_unique(cases):
    every = cases()
    assert len({case.id for case in every}) == len({folder_name(case).lower() for case in every}) == len(every)


def test_the_stream_is_splitmix64():
    stream = Stream("")
    stream._seed = stream._seed.dtype.type(1234567)
    assert stream.words(3).tolist() == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@pytest.mark.parametrize(
    ("pattern", "pinned"),
    [
        ("Add-14/float32/ordinary", "6e43bf07d9c8906a"),
        ("Add-14/bfloat16", "9d1a115e1a54f186"),
        ("Add-14/int64", "e19cd59f3a48b2cb"),
        ("Softmax-13/float16", "faad586e1715ef62"),
        ("Conv-22/float64/long_sum", "e9d6eea6efbde281"),
        ("Where-16/bool", "8a2703b6d476631f"),
    ],
)
def test_input_values_are_pinned(cases, pattern, pinned):
    """A change here changes what every stored result with these ids meant."""
    assert digest(cases(cases=[pattern])) == pinned


def test_values_do_not_depend_on_version_or_opset(cases):
    ids = ["Neg-6/float32/ordinary", "Neg-13/float32/ordinary", "Neg-13/float32/opset=20/ordinary"]
    assert len({digest([case]) for case in cases(cases=ids)}) == 1


def test_not_has_every_rank_and_opset(cases_of):
    every = cases_of("Not")
    assert {len(case.model_def.drawn["X"].shape) for case in every} == set(range(7))
    assert {case.model_def.opset for case in every} >= set(range(7, 30))


def test_cast_goes_from_every_dtype_to_every_dtype(cases_of):
    pairs = {case.dtypes for case in cases_of("Cast", opset=13) if case.level == "required"}
    assert pairs >= set(itertools.product(ORDINARY, ORDINARY))


def test_listed_values_meet_in_every_pair(cases):
    (case,) = cases(cases=["Less-13/int64/neighbours"])
    a, b = (x.ravel().tolist() for x in trial(case).inputs.values())
    assert {2**53, 2**53 + 1, 2**24 + 1} <= set(a)
    assert set(zip(a, b, strict=True)) == set(itertools.product(set(a), repeat=2))


def test_a_defined_set_keeps_all_that_onnx_decides(cases):
    defined, drawn = map(trial, cases(cases=["Add-14/int8/extremes*"]))
    pairs = [set(zip(*(x.ravel().tolist() for x in each.inputs.values()), strict=True)) for each in (defined, drawn)]
    assert {pair for pair in pairs[1] if -128 <= sum(pair) <= 127} <= pairs[0]
    assert all(-128 <= sum(pair) <= 127 for pair in pairs[0])
    assert (defined.note, "overflow" in drawn.note) == ("", True)


def test_a_symbolic_model_serves_two_shapes(cases):
    first, second = (build_model(trial(case)) for case in cases(cases=["Neg-13/*/symbolic=all/ordinary"]))
    assert first == second
    assert [dim.dim_param for dim in first.graph.input[0].type.tensor_type.shape.dim] == ["d0", "d1"]


@pytest.mark.parametrize(
    ("case_id", "ir_version"),
    [("Neg-6/float32/ordinary", 3), ("Neg-6/float32/constant=X/ordinary", 4), ("Neg-13/float32/ordinary", 7)],
)
def test_a_model_has_the_lowest_ir_version(cases, case_id, ir_version):
    assert [build_model(trial(case)).ir_version for case in cases(cases=[case_id])] == [ir_version]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(0, 4), max_size=5))
def test_pairwise_rows_hold_every_valid_pair(sizes):
    def is_valid(choice):
        return choice[:2] != (0, 0)

    rows = list(cover_pairs(sizes, is_valid))
    assert all(map(is_valid, rows))
    for a, b in itertools.combinations(range(len(sizes)), 2):
        wanted = set(itertools.product(range(sizes[a]), range(sizes[b]))) - ({(0, 0)} if (a, b) == (0, 1) else set())
        assert wanted <= {(row[a], row[b]) for row in rows}


def test_a_masked_input_has_a_whole_line_along_every_axis(cases):
    """Or a claim of one axis would step around a fault on such a line."""
    (case,) = cases(cases=["Hardmax-13/float32/axis=0/masked"])
    masked = np.isneginf(make_trial(case.model_def, case.values).inputs["input"])
    assert [masked.all(axis).sum() for axis in range(masked.ndim)] == [1, 1]
