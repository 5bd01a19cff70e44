"""pattern.flip_batch

Generated from specs/patterns/flip_batch.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_FLIP_BATCH_17 = Operator(
    "flip_batch",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "starts": "int64", "ends": "int64", "axes": "int64", "steps": "int64"},
    outputs={"y": "", "sizes": ""},
    types=["T"],
    graph="y = Slice(x, starts, ends, axes, steps) sizes = Shape(y)",
)


@pytest.mark.parametrize("case", PATTERN_FLIP_BATCH_17.scenario(x=(4, 2), starts=[-1], ends=[-9223372036854775807], axes=[0], steps=[-1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 2), symbolic="batch", values=["ordinary"]),
    model("float32", x=(2, 2), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_flip_batch_17(backend, case):
    backend.check(case)
