"""pattern.relu_as_clip_limit

Generated from specs/patterns/relu_as_clip_limit.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_RELU_AS_CLIP_LIMIT_17 = Operator(
    "relu_as_clip_limit",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "low": "T", "limits": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="largest = ReduceMax<keepdims = 0>(limits) high = Relu(largest) y = Clip(x, low, high)",
)


@pytest.mark.parametrize("case", PATTERN_RELU_AS_CLIP_LIMIT_17.scenario(x=(23, 29), low=-3, limits=tensor((3,), range=(-2, -1)), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "ReduceMax": ("reduction.reduce_max", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("float32", edit="expose=largest", values=["ordinary"]),
    model("float32", edit="expose=high", values=["ordinary"]),
    model("float32", edit="reuse=largest", values=["ordinary"]),
    model("float32", edit="noop=largest", values=["ordinary"]),
    model("float32", edit="reuse=high", values=["ordinary"]),
    model("float32", edit="noop=high", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", x=(29,), values=["ordinary"]),
    model("float32", x=(23,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["low"], values=["ordinary"]),
    model("float32", constant=["limits"], values=["ordinary"]),
    model("float32", constant=["x", "limits"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), limits=(5,), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), limits=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_relu_as_clip_limit_17(backend, case):
    backend.check(case)
