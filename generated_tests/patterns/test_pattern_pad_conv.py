"""pattern.pad_conv

Generated from specs/patterns/pad_conv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_PAD_CONV_17 = Operator(
    "pad_conv",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "widths": "int64", "fill": "T", "w": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"mode": "string", "pads": "ints", "auto_pad": "string", "strides": "ints"},
    graph="padded = Pad<mode = $mode>(x, widths, fill) y = Conv<pads = $pads, auto_pad = $auto_pad, strides = $strides>(padded, w)",
)


@pytest.mark.parametrize("case", PATTERN_PAD_CONV_17.scenario(x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, w=(3, 2, 2, 3), pads=[0, 1, 1, 0], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=padded", values=["ordinary"]),
    model("float32", edit="reuse=padded", values=["ordinary"]),
    model("float32", edit="noop=padded", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["widths"], values=["ordinary"]),
    model("float32", runtime=["fill"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 6, 8, 9), w=(7, 6, 6, 7), runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 6, 7), w=(5, 4, 4, 5), runtime=["w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_pad_conv_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_CONV_17.scenario("other_fills", x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, w=(3, 2, 2, 3), pads=[0, 1, 1, 0], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", mode="constant", fill=1.5, values=["ordinary"]),
    model("float32", mode="reflect", values=["ordinary"]),
    model("float32", mode="edge", values=["ordinary"]),
), ids=str)
def test_pattern_pad_conv_17_other_fills(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_CONV_17.scenario("other_widths", x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, w=(3, 2, 2, 3), pads=[0, 1, 1, 0], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", widths=[0, 0, 1, -1, 0, 0, -1, 1], values=["ordinary"]),
    model("float32", widths=[1, 0, 1, 0, 0, 0, 0, 1], values=["ordinary"]),
    model("float32", x=(1, 1, 4, 5), widths=[0, 0, 1, 0, 0, 1, 0, 1], values=["ordinary"]),
), ids=str)
def test_pattern_pad_conv_17_other_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_CONV_17.scenario("auto_pad", x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, w=(3, 2, 2, 3), strides=[2, 1], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="VALID", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
    model("float32", auto_pad="SAME_LOWER", values=["ordinary"]),
), ids=str)
def test_pattern_pad_conv_17_auto_pad(backend, case):
    backend.check(case)
