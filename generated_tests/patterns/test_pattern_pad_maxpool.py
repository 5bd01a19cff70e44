"""pattern.pad_maxpool

Generated from specs/patterns/pad_maxpool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_PAD_MAXPOOL_17 = Operator(
    "pad_maxpool",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "widths": "int64", "fill": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"mode": "string", "pads": "ints", "auto_pad": "string", "strides": "ints", "ceil_mode": "int"},
    graph="padded = Pad<mode = $mode>(x, widths, fill) y = MaxPool<kernel_shape = [3, 3], pads = $pads, auto_pad = $auto_pad, strides = $strides, ceil_mode = $ceil_mode>(padded)",
)


@pytest.mark.parametrize("case", PATTERN_PAD_MAXPOOL_17.scenario(x=tensor((1, 2, 4, 5), range=(-4, 1)), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, pads=[0, 0, 0, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("float32", edit="expose=padded", values=["ordinary"]),
    model("float32", edit="reuse=padded", values=["ordinary"]),
    model("float32", edit="noop=padded", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["widths"], values=["ordinary"]),
    model("float32", runtime=["fill"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 2, 3, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_pad_maxpool_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_MAXPOOL_17.scenario("other_fills", x=tensor((1, 2, 4, 5), range=(-4, 1)), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, pads=[0, 0, 0, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", mode="constant", fill="-inf", values=["ordinary"]),
    model("float32", mode="constant", fill=0.5, values=["ordinary"]),
    model("float32", mode="reflect", values=["ordinary"]),
), ids=str)
def test_pattern_pad_maxpool_17_other_fills(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_MAXPOOL_17.scenario("not_negative", x=tensor((1, 2, 4, 5), range=(0, 4)), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, pads=[1, 1, 0, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_pad_maxpool_17_not_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_MAXPOOL_17.scenario("wider_than_kernel", x=tensor((1, 2, 4, 5), range=(0, 4)), widths=[0, 0, 3, 0, 0, 0, 0, 1], fill=0, pads=[0, 0, 0, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_pad_maxpool_17_wider_than_kernel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_MAXPOOL_17.scenario("ceil_mode", x=tensor((1, 2, 4, 5), range=(0, 4)), widths=[0, 0, 0, 0, 0, 0, 2, 2], fill=0, pads=[0, 0, 0, 0], strides=[2, 3], ceil_mode=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_pad_maxpool_17_ceil_mode(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_MAXPOOL_17.scenario("auto_pad", x=tensor((1, 2, 4, 5), range=(-4, 1)), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_pattern_pad_maxpool_17_auto_pad(backend, case):
    backend.check(case)
