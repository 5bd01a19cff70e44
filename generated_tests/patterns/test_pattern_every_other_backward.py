"""pattern.every_other_backward

Generated from specs/patterns/every_other_backward.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_EVERY_OTHER_BACKWARD_17 = Operator(
    "every_other_backward",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "last": "int64", "lowest_end": "int64", "front": "int64", "step": "int64"},
    outputs={"y": "", "sizes": ""},
    types=["T"],
    graph="y = Slice(x, last, lowest_end, front, step) sizes = Shape(x)",
)


@pytest.mark.parametrize("case", PATTERN_EVERY_OTHER_BACKWARD_17.scenario(x=(5, 2), last=[-1], lowest_end=["min"], front=[0], step=[-2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(7, 2), symbolic="batch", values=["ordinary"]),
    model("float32", x=(3, 2), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_every_other_backward_17(backend, case):
    backend.check(case)
