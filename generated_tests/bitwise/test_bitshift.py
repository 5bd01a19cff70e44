"""BitShift: https://onnx.ai/onnx/operators/onnx__BitShift.html

Generated from specs/bitwise/BitShift.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

BITSHIFT_11 = Operator(
    "BitShift",
    11,
    family="bitwise",
    opsets=(11, 27),
    accuracy="exact",
    inputs={"X": "T", "Y": "T"},
    outputs={"Z": "T"},
    reference="bitwise.shift_within_width",
    types=["T"],
    attributes={"direction": "string"},
)


@pytest.mark.parametrize("case", BITSHIFT_11.scenario(X=(23, 29), Y=tensor((23, 29), range=(0, 7), edges=[-128, -1, 0, 1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 255, 256], values=["ordinary", "edges"])).cases(
    model("uint32", direction="LEFT", values=["ordinary", "specials.defined", "wide.defined", "edges.defined"], advisory=["specials", "wide", "edges"], smoke=True),
    model("uint32", direction="RIGHT", values=["ordinary", "specials", "wide", "edges.defined"], advisory=["edges"]),
    model("uint64", direction="LEFT", values=["ordinary", "specials.defined", "wide.defined", "edges.defined"], advisory=["specials", "wide", "edges"]),
    model("uint64", direction="RIGHT", values=["ordinary", "specials", "wide", "edges.defined"], advisory=["edges"]),
    model("uint8", direction="LEFT", values=["ordinary.defined", "specials.defined", "wide.defined", "edges.defined"], advisory=["ordinary", "specials", "wide", "edges"]),
    model("uint8", direction="RIGHT", values=["ordinary", "specials", "wide", "edges.defined"], advisory=["edges"]),
    model("uint16", direction="LEFT", values=["ordinary", "specials.defined", "wide.defined", "edges.defined"], advisory=["specials", "wide", "edges"]),
    model("uint16", direction="RIGHT", values=["ordinary", "specials", "wide", "edges.defined"], advisory=["edges"]),
    model("uint32", direction="LEFT", X=(), Y=(), values=["ordinary", "specials"]),
    model("uint32", direction="LEFT", X=(1031,), Y=(1031,), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(2, 3, 4), Y=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(2, 3, 37, 35), Y=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(2, 1, 3, 2, 2), Y=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(2, 1, 2, 3, 1, 2), Y=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(2, 0, 3), Y=(2, 0, 3), values=["ordinary"]),
    model("uint32", direction="LEFT", X=(), values=["ordinary"], advisory=["specials"]),
    model("uint32", direction="LEFT", X=(3,), Y=(3, 3, 3), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", Y=(), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(3, 3, 3), Y=(3,), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(2, 3, 4, 5), Y=(3, 1, 1), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(0, 3), Y=(1, 3), values=["ordinary"]),
    model("uint32", direction="LEFT", X=(5, 1), Y=(1, 19), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(1, 1, 1), Y=(4,), values=["ordinary"], advisory=["specials"]),
    model("uint32", direction="LEFT", X=(2, 1, 3, 1, 2, 1), Y=(2, 1, 2, 1, 3), values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", symbolic="all", values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(5, 3), Y=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", constant=["X"], values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", constant=["Y"], values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", constant=["X", "Y"], values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=0, values=["ordinary"]),
    model("uint32", direction="LEFT", X=1, values=["ordinary"]),
    model("uint32", direction="LEFT", Y=0, values=["ordinary", "specials"]),
    model("uint32", direction="LEFT", Y=1, values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", Y=2, values=["ordinary", "specials.defined"]),
    model("uint32", direction="LEFT", X=(), Y=(), constant=["X", "Y"], values=["ordinary"], advisory=["specials"]),
    model("uint32", direction="LEFT", opset=12, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=13, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=14, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=15, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=16, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=17, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=18, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=19, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=20, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=21, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=22, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=23, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=24, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=25, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=26, values=["ordinary"]),
    model("uint32", direction="LEFT", opset=27, values=["ordinary"]),
), ids=str)
def test_bitshift_11(backend, case):
    backend.check(case)


BITSHIFT_28 = Operator(
    "BitShift",
    28,
    family="bitwise",
    opsets=(28, 29),
    accuracy="exact",
    inputs={"X": "T", "Y": "T"},
    outputs={"Z": "T"},
    reference="bitwise.shift",
    types=["T"],
    attributes={"direction": "string"},
)


@pytest.mark.parametrize("case", BITSHIFT_28.scenario(X=(23, 29), Y=tensor((23, 29), range=(0, 7), edges=[-128, -1, 0, 1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 255, 256], values=["ordinary", "edges"])).cases(
    model("int32", direction="LEFT", values=["ordinary", "specials", "wide", "edges"], smoke=True),
    model("int32", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("int64", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("int64", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint32", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint32", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint64", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint64", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("int8", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("int8", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint8", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint8", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("int16", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("int16", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint16", direction="LEFT", values=["ordinary", "specials", "wide", "edges"]),
    model("uint16", direction="RIGHT", values=["ordinary", "specials", "wide", "edges"]),
    model("int32", direction="LEFT", X=(), Y=(), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(1031,), Y=(1031,), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 3, 4), Y=(2, 3, 4), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 3, 37, 35), Y=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 1, 3, 2, 2), Y=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 1, 2, 3, 1, 2), Y=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 0, 3), Y=(2, 0, 3), values=["ordinary"]),
    model("int32", direction="LEFT", X=(), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(3,), Y=(3, 3, 3), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", Y=(), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(3, 3, 3), Y=(3,), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 3, 4, 5), Y=(3, 1, 1), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(0, 3), Y=(1, 3), values=["ordinary"]),
    model("int32", direction="LEFT", X=(5, 1), Y=(1, 19), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(1, 1, 1), Y=(4,), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(2, 1, 3, 1, 2, 1), Y=(2, 1, 2, 1, 3), values=["ordinary", "specials"]),
    model("int32", direction="LEFT", symbolic="all", values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(5, 3), Y=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("int32", direction="LEFT", constant=["X"], values=["ordinary", "specials"]),
    model("int32", direction="LEFT", constant=["Y"], values=["ordinary", "specials"]),
    model("int32", direction="LEFT", constant=["X", "Y"], values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=0, values=["ordinary"]),
    model("int32", direction="LEFT", X=1, values=["ordinary"]),
    model("int32", direction="LEFT", Y=0, values=["ordinary", "specials"]),
    model("int32", direction="LEFT", Y=1, values=["ordinary", "specials"]),
    model("int32", direction="LEFT", Y=2, values=["ordinary", "specials"]),
    model("int32", direction="LEFT", Y=-1, values=["ordinary", "specials"]),
    model("int32", direction="LEFT", X=(), Y=(), constant=["X", "Y"], values=["ordinary", "specials"]),
    model("int32", direction="LEFT", opset=29, values=["ordinary"]),
), ids=str)
def test_bitshift_28(backend, case):
    backend.check(case)
