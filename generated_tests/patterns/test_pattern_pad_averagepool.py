"""pattern.pad_averagepool

Generated from specs/patterns/pad_averagepool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_PAD_AVERAGEPOOL_17 = Operator(
    "pad_averagepool",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "widths": "int64", "fill": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"mode": "string", "pads": "ints", "auto_pad": "string", "count_include_pad": "int"},
    graph="padded = Pad<mode = $mode>(x, widths, fill) y = AveragePool<kernel_shape = [3, 3], pads = $pads, auto_pad = $auto_pad, count_include_pad = $count_include_pad>(padded)",
)


@pytest.mark.parametrize("case", PATTERN_PAD_AVERAGEPOOL_17.scenario(x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, pads=[0, 0, 0, 0], count_include_pad=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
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
def test_pattern_pad_averagepool_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_AVERAGEPOOL_17.scenario("divisor", x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, pads=[0, 0, 0, 0], count_include_pad=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", without=["count_include_pad"], values=["ordinary"]),
    model("float32", count_include_pad=0, values=["ordinary"]),
    model("float32", count_include_pad=0, pads=[1, 1, 0, 0], values=["ordinary"]),
    model("float32", pads=[1, 1, 0, 0], values=["ordinary"]),
), ids=str)
def test_pattern_pad_averagepool_17_divisor(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_AVERAGEPOOL_17.scenario("other_fills", x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, pads=[0, 0, 0, 0], count_include_pad=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", mode="constant", fill=1.5, values=["ordinary"]),
    model("float32", mode="edge", values=["ordinary"]),
), ids=str)
def test_pattern_pad_averagepool_17_other_fills(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_AVERAGEPOOL_17.scenario("wider_than_kernel", x=(1, 2, 4, 5), widths=[0, 0, 3, 0, 0, 0, 0, 1], fill=0, pads=[0, 0, 0, 0], count_include_pad=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_pad_averagepool_17_wider_than_kernel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_PAD_AVERAGEPOOL_17.scenario("auto_pad", x=(1, 2, 4, 5), widths=[0, 0, 1, 0, 0, 0, 2, 1], fill=0, count_include_pad=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", auto_pad="SAME_UPPER", values=["ordinary"]),
), ids=str)
def test_pattern_pad_averagepool_17_auto_pad(backend, case):
    backend.check(case)
