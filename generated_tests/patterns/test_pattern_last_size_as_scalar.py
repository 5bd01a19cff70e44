"""pattern.last_size_as_scalar

Generated from specs/patterns/last_size_as_scalar.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_LAST_SIZE_AS_SCALAR_15 = Operator(
    "last_size_as_scalar",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "gain": "T", "last": "int64", "far": "int64", "front": "int64", "one": "int64", "unit": "int64"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="sizes = Shape(x) listed = Slice(sizes, last, far) size = Squeeze(listed, front) index = Sub(size, one) column = Gather<axis = -1>(x, index) target = Concat<axis = 0>(sizes, unit) scaled = Mul(x, gain) y = Reshape(scaled, target) z = Reshape(column, last)",
)


@pytest.mark.parametrize("case", PATTERN_LAST_SIZE_AS_SCALAR_15.scenario(x=(2, 3, 4), gain=0.5, last=[-1], far=[9223372036854775807], front=[0], one=1, unit=[1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Squeeze": ("reshaping.squeeze", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 3, 4), symbolic="batch", values=["ordinary"]),
    model("float32", x=(4, 3, 4), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_last_size_as_scalar_15(backend, case):
    backend.check(case)
