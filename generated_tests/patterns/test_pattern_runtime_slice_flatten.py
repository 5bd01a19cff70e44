"""pattern.runtime_slice_flatten

Generated from specs/patterns/runtime_slice_flatten.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RUNTIME_SLICE_FLATTEN_17 = Operator(
    "runtime_slice_flatten",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "starts": "int64", "ends": "int64"},
    outputs={"y": ""},
    graph="part = Slice(x, starts, ends) y = Flatten(part)",
)


@pytest.mark.parametrize("case", PATTERN_RUNTIME_SLICE_FLATTEN_17.scenario(x=(3, 2), starts=[0, 1], ends=[2, 2], runtime=["ends"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Flatten": ("reshaping.flatten", "copy"), "Identity": ("reshaping.identity", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_runtime_slice_flatten_17(backend, case):
    backend.check(case)
