"""pattern.transpose_reduce

Generated from specs/patterns/transpose_reduce.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_REDUCE_17 = Operator(
    "transpose_reduce",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "axes": "int64"},
    outputs={"y": ""},
    types=["T"],
    attributes={"keepdims": "int", "noop": "int", "back": "ints"},
    graph="turned = Transpose<perm = [2, 0, 3, 1]>(x) total = ReduceSum<keepdims = $keepdims, noop_with_empty_axes = $noop>(turned, axes) y = Transpose<perm = $back>(total)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_REDUCE_17.scenario(x=(3, 3, 3, 3), axes=[1], back=[1, 3, 0, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("float32", edit="expose=turned", values=["ordinary"]),
    model("float32", edit="expose=total", values=["ordinary"]),
    model("float32", edit="reuse=turned", values=["ordinary"]),
    model("float32", edit="noop=turned", values=["ordinary"]),
    model("float32", edit="reuse=total", values=["ordinary"]),
    model("float32", edit="noop=total", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 2, 2, 2), symbolic="all", values=["ordinary"]),
    model("int32", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_transpose_reduce_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_REDUCE_17.scenario("kept", x=(3, 3, 3, 3), axes=[1], back=[1, 3, 0, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", axes=[-1], values=["ordinary"]),
    model("float32", axes=[3, 0], values=["ordinary"]),
    model("float32", axes=[], noop=0, values=["ordinary"]),
    model("float32", axes=[], noop=1, values=["ordinary"]),
), ids=str)
def test_pattern_transpose_reduce_17_kept(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_REDUCE_17.scenario("dropped", x=(3, 3, 3, 3), axes=[1], back=[1, 3, 0, 2], keepdims=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", back=[2, 0, 1], values=["ordinary"]),
    model("float32", axes=[-2], back=[1, 2, 0], values=["ordinary"]),
    model("float32", axes=[3, 0], back=[1, 0], values=["ordinary"]),
    model("float32", axes=[], noop=1, values=["ordinary"]),
), ids=str)
def test_pattern_transpose_reduce_17_dropped(backend, case):
    backend.check(case)
