"""pattern.transpose_pad_axes

Generated from specs/patterns/transpose_pad_axes.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_PAD_AXES_19 = Operator(
    "transpose_pad_axes",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "T", "pads": "int64", "fill": "T", "axes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="turned = Transpose<perm = [1, 2, 0]>(x) padded = Pad(turned, pads, fill, axes) y = Transpose<perm = [2, 0, 1]>(padded)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_PAD_AXES_19.scenario(x=(3, 4, 5), pads=[1, 0, 2, 0, 2, 1], fill=3, axes=[0, 1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("float32", edit="expose=turned", values=["ordinary"]),
    model("float32", edit="expose=padded", values=["ordinary"]),
    model("float32", edit="reuse=turned", values=["ordinary"]),
    model("float32", edit="noop=turned", values=["ordinary"]),
    model("float32", edit="reuse=padded", values=["ordinary"]),
    model("float32", edit="noop=padded", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["pads"], values=["ordinary"]),
    model("float32", runtime=["fill"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_pad_axes_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_PAD_AXES_19.scenario("reordered", x=(3, 4, 5), pads=[1, 0, 2, 0, 2, 1], fill=3, axes=[0, 1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", axes=[2, 1, 0], values=["ordinary"]),
    model("float32", axes=[-2, 0, -1], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_pad_axes_19_reordered(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_PAD_AXES_19.scenario("some_axes", x=(3, 4, 5), fill=3, pads=[1, 2, 0, 1], axes=[-1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_pad_axes_19_some_axes(backend, case):
    backend.check(case)
