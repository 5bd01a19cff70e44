"""pattern.space_to_depth_slices

Generated from specs/patterns/space_to_depth_slices.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SPACE_TO_DEPTH_SLICES_17 = Operator(
    "space_to_depth_slices",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "top_left": "int64", "second": "int64", "third": "int64", "bottom_right": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="even_even = Slice(x, top_left, ends, axes, steps) odd_even = Slice(x, second, ends, axes, steps) even_odd = Slice(x, third, ends, axes, steps) odd_odd = Slice(x, bottom_right, ends, axes, steps) y = Concat<axis = 1>(even_even, odd_even, even_odd, odd_odd)",
)


@pytest.mark.parametrize("case", PATTERN_SPACE_TO_DEPTH_SLICES_17.scenario(x=(1, 3, 4, 6), top_left=[0, 0], second=[1, 0], third=[0, 1], bottom_right=[1, 1], ends=[9223372036854775807, 9223372036854775807], axes=[2, 3], steps=[2, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_space_to_depth_slices_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SPACE_TO_DEPTH_SLICES_17.scenario("rows_first", x=(1, 3, 4, 6), top_left=[0, 0], bottom_right=[1, 1], ends=[9223372036854775807, 9223372036854775807], axes=[2, 3], steps=[2, 2], second=[0, 1], third=[1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_space_to_depth_slices_17_rows_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SPACE_TO_DEPTH_SLICES_17.scenario("cropped", x=(1, 3, 4, 6), top_left=[0, 0], second=[1, 0], third=[0, 1], bottom_right=[1, 1], axes=[2, 3], steps=[2, 2], ends=[4, 4], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_space_to_depth_slices_17_cropped(backend, case):
    backend.check(case)
