"""pattern.reduce_unsqueeze

Generated from specs/patterns/reduce_unsqueeze.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_REDUCE_UNSQUEEZE_17 = Operator(
    "reduce_unsqueeze",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "axes": "int64", "inserted": "int64"},
    outputs={"y": ""},
    types=["T"],
    attributes={"keepdims": "int", "noop": "int"},
    graph="total = ReduceSum<keepdims = $keepdims, noop_with_empty_axes = $noop>(x, axes) y = Unsqueeze(total, inserted)",
)


@pytest.mark.parametrize("case", PATTERN_REDUCE_UNSQUEEZE_17.scenario(x=(3, 4, 5), axes=[1], inserted=[1], keepdims=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", edit="expose=total", values=["ordinary"]),
    model("float32", edit="reuse=total", values=["ordinary"]),
    model("float32", edit="noop=total", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", runtime=["inserted"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4), symbolic="all", values=["ordinary"]),
    model("int32", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_reduce_unsqueeze_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_REDUCE_UNSQUEEZE_17.scenario("axes", x=(3, 4, 5), axes=[1], inserted=[1], keepdims=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", axes=[-1], inserted=[-1], values=["ordinary"]),
    model("float32", axes=[0, 2], inserted=[2, 0], values=["ordinary"]),
    model("float32", inserted=[0], values=["ordinary"]),
    model("float32", axes=[0, 1], inserted=[0], values=["ordinary"]),
), ids=str)
def test_pattern_reduce_unsqueeze_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_REDUCE_UNSQUEEZE_17.scenario("already_kept", x=(3, 4, 5), axes=[1], inserted=[1], keepdims=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", keepdims=1, values=["ordinary"]),
    model("float32", without=["keepdims"], values=["ordinary"]),
), ids=str)
def test_pattern_reduce_unsqueeze_17_already_kept(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_REDUCE_UNSQUEEZE_17.scenario("no_axes", x=(3, 4, 5), keepdims=0, axes=[], inserted=[0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", noop=0, values=["ordinary"]),
    model("float32", noop=1, values=["ordinary"]),
), ids=str)
def test_pattern_reduce_unsqueeze_17_no_axes(backend, case):
    backend.check(case)
