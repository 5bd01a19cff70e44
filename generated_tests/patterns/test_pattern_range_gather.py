"""pattern.range_gather

Generated from specs/patterns/range_gather.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RANGE_GATHER_17 = Operator(
    "range_gather",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "start": "int64", "limit": "int64", "step": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="ids = Range(start, limit, step) y = Gather<axis = 1>(x, ids)",
)


@pytest.mark.parametrize("case", PATTERN_RANGE_GATHER_17.scenario(x=(2, 6), start=1, limit=5, step=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_range_gather_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RANGE_GATHER_17.scenario("other_ranges", x=(2, 6), start=1, limit=5, step=2, runtime=["limit"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic")}).cases(
    model("float32", start=-2, limit=2, step=1, values=["ordinary"]),
    model("float32", start=-3, limit=0, step=1, values=["ordinary"]),
    model("float32", start=4, limit=1, step=-1, values=["ordinary"]),
    model("float32", start=3, limit=-1, step=-1, values=["ordinary"]),
), ids=str)
def test_pattern_range_gather_17_other_ranges(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RANGE_GATHER_17.scenario("fed_limit", x=(2, 6), start=1, limit=5, step=2, runtime=["limit"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_range_gather_17_fed_limit(backend, case):
    backend.check(case)
