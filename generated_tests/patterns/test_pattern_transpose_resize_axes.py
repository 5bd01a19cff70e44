"""pattern.transpose_resize_axes

Generated from specs/patterns/transpose_resize_axes.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_RESIZE_AXES_19 = Operator(
    "transpose_resize_axes",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "float32", "scales": "float32"},
    outputs={"y": ""},
    attributes={"axes": "ints"},
    graph="turned = Transpose<perm = [0, 3, 1, 2]>(x) resized = Resize<axes = $axes>(turned, , scales) y = Transpose<perm = [0, 2, 3, 1]>(resized)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_RESIZE_AXES_19.scenario(x=(1, 2, 3, 2), scales=[1, 1, 2, 1], axes=[0, 1, 3, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Resize": ("resize.resize", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot")), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_transpose_resize_axes_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_RESIZE_AXES_19.scenario("some_axes", x=(1, 2, 3, 2), axes=[2, 3], scales=[2, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Resize": ("resize.resize", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot")), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"]),
), ids=str)
def test_pattern_transpose_resize_axes_19_some_axes(backend, case):
    backend.check(case)
