"""pattern.pad_list_from_pairs

Generated from specs/patterns/pad_list_from_pairs.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_PAD_LIST_FROM_PAIRS_15 = Operator(
    "pad_list_from_pairs",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "before": "int64", "after": "int64", "front": "int64", "back": "int64", "far": "int64", "twice_rank": "int64", "in_pairs": "int64"},
    outputs={"y": ""},
    types=["T"],
    attributes={"mode": "string"},
    graph="pairs = Concat<axis = 0>(before, after) sizes = Shape(pairs) count = Gather(sizes, front) missing = Sub(twice_rank, count) zeros = ConstantOfShape<value = int64[1] {0}>(missing) given = Cast<to = 7>(pairs) filled = Concat<axis = 0>(given, zeros) table = Reshape(filled, in_pairs) reversed = Slice(table, back, far, front, back) sides = Transpose<perm = [1, 0]>(reversed) listed = Reshape(sides, back) pads = Cast<to = 7>(listed) y = Pad<mode = $mode>(x, pads)",
)


@pytest.mark.parametrize("case", PATTERN_PAD_LIST_FROM_PAIRS_15.scenario(x=(2, 3, 4), before=[2], after=[1], front=[0], back=[-1], far=[-9223372036854775807], twice_rank=[6], in_pairs=[-1, 2], mode="constant", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 3, 4), symbolic="batch", values=["ordinary"]),
    model("float32", x=(4, 3, 4), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_pad_list_from_pairs_15(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_LIST_FROM_PAIRS_15.scenario("reflected", x=(2, 3, 4), before=[2], after=[1], front=[0], back=[-1], far=[-9223372036854775807], twice_rank=[6], in_pairs=[-1, 2], mode="reflect", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_pad_list_from_pairs_15_reflected(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_LIST_FROM_PAIRS_15.scenario("fed_width", x=(2, 3, 4), before=[2], after=[1], front=[0], back=[-1], far=[-9223372036854775807], twice_rank=[6], in_pairs=[-1, 2], mode="constant", runtime=["before"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_pad_list_from_pairs_15_fed_width(backend, case):
    backend.check(case)
