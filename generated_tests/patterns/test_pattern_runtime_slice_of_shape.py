"""pattern.runtime_slice_of_shape

Generated from specs/patterns/runtime_slice_of_shape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RUNTIME_SLICE_OF_SHAPE_17 = Operator(
    "runtime_slice_of_shape",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "starts": "int64", "ends": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(x) y = Slice(sizes, starts, ends)",
)


@pytest.mark.parametrize("case", PATTERN_RUNTIME_SLICE_OF_SHAPE_17.scenario(x=(2, 3, 4), starts=[1], ends=[3], runtime=["ends"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 3, 4), symbolic="batch", values=["ordinary"]),
    model("float32", x=(4, 3, 4), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_runtime_slice_of_shape_17(backend, case):
    backend.check(case)
