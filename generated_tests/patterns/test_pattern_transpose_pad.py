"""pattern.transpose_pad

Generated from specs/patterns/transpose_pad.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_PAD_19 = Operator(
    "transpose_pad",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "T", "pads": "int64", "fill": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"mode": "string"},
    graph="turned = Transpose<perm = [1, 2, 0]>(x) padded = Pad<mode = $mode>(turned, pads, fill) y = Transpose<perm = [2, 0, 1]>(padded)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_PAD_19.scenario(x=(3, 4, 5), pads=[1, 0, 2, 0, 2, 1], fill=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("float32", edit="expose=turned", values=["ordinary", "specials"]),
    model("float32", edit="expose=padded", values=["ordinary", "specials"]),
    model("float32", edit="reuse=turned", values=["ordinary", "specials"]),
    model("float32", edit="noop=turned", values=["ordinary", "specials"]),
    model("float32", edit="reuse=padded", values=["ordinary", "specials"]),
    model("float32", edit="noop=padded", values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", runtime=["pads"], values=["ordinary", "specials"]),
    model("float32", runtime=["fill"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_pad_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_PAD_19.scenario("modes", x=(3, 4, 5), pads=[1, 0, 2, 0, 2, 1], fill=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", mode="reflect", values=["ordinary", "specials"]),
    model("float32", mode="edge", values=["ordinary", "specials"]),
    model("float32", mode="wrap", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_pad_19_modes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_PAD_19.scenario("cropping", x=(3, 4, 5), fill=3, pads=[-1, 0, 2, 0, -2, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_transpose_pad_19_cropping(backend, case):
    backend.check(case)
