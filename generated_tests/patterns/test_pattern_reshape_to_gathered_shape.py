"""pattern.reshape_to_gathered_shape

Generated from specs/patterns/reshape_to_gathered_shape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RESHAPE_TO_GATHERED_SHAPE_17 = Operator(
    "reshape_to_gathered_shape",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "index": "int64", "axes": "int64", "tail": "int64"},
    outputs={"y": ""},
    types=["T"],
    attributes={"start": "int", "allowzero": "int"},
    graph="sizes = Shape<start = $start>(x) size = Gather(sizes, index) head = Unsqueeze(size, axes) target = Concat<axis = 0>(head, tail) y = Reshape<allowzero = $allowzero>(x, target)",
)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_TO_GATHERED_SHAPE_17.scenario(x=(2, 3, 4), index=0, axes=[0], tail=[-1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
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
    model("bool", values=["ordinary"]),
    model("float32", edit="expose=sizes", values=["ordinary"]),
    model("float32", edit="expose=size", values=["ordinary"]),
    model("float32", edit="expose=head", values=["ordinary"]),
    model("float32", edit="expose=target", values=["ordinary"]),
    model("float32", edit="reuse=sizes", values=["ordinary"]),
    model("float32", edit="noop=sizes", values=["ordinary"]),
    model("float32", edit="reuse=head", values=["ordinary"]),
    model("float32", edit="noop=head", values=["ordinary"]),
    model("float32", edit="swap=target:0,1", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["index"], values=["ordinary"]),
    model("float32", runtime=["axes"], values=["ordinary"]),
    model("float32", runtime=["tail"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 7, 8), symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 6), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_reshape_to_gathered_shape_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_TO_GATHERED_SHAPE_17.scenario("another_size", x=(2, 3, 4), index=0, axes=[0], tail=[-1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", index=1, values=["ordinary"]),
    model("float32", index=-1, values=["ordinary"]),
    model("float32", start=1, values=["ordinary"]),
    model("float32", start=-1, values=["ordinary"]),
), ids=str)
def test_pattern_reshape_to_gathered_shape_17_another_size(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_TO_GATHERED_SHAPE_17.scenario("tails", x=(2, 3, 4), index=0, axes=[0], tail=[-1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", tail=[12], values=["ordinary"]),
    model("float32", tail=[0, -1], values=["ordinary"]),
), ids=str)
def test_pattern_reshape_to_gathered_shape_17_tails(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RESHAPE_TO_GATHERED_SHAPE_17.scenario("zero_allowed", x=(2, 3, 4), index=0, axes=[0], tail=[-1, 2], allowzero=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_reshape_to_gathered_shape_17_zero_allowed(backend, case):
    backend.check(case)
