"""BitwiseNot: https://onnx.ai/onnx/operators/onnx__BitwiseNot.html

Generated from specs/bitwise/BitwiseNot.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

BITWISENOT_18 = Operator(
    "BitwiseNot",
    18,
    family="bitwise",
    opsets=(18, 29),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="numpy.invert",
    types=["T"],
)


@pytest.mark.parametrize("case", BITWISENOT_18.scenario(X=(23, 29)).cases(
    model("int32", values=["ordinary", "specials", "extremes", "wide"], smoke=True),
    model("int32", runs=2, values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint32", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint64", values=["ordinary", "specials", "extremes", "wide"]),
    model("int8", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint8", values=["ordinary", "specials", "extremes", "wide"]),
    model("int16", values=["ordinary", "specials", "extremes", "wide"]),
    model("uint16", values=["ordinary", "specials", "extremes", "wide"]),
    model("int32", X=(), values=["ordinary", "specials"]),
    model("int32", X=(1031,), values=["ordinary", "specials"]),
    model("int32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("int32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("int32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("int32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("int32", X=(2, 0, 3), values=["ordinary"]),
    model("int32", symbolic="all", values=["ordinary", "specials"]),
    model("int32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("int32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("int32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("int32", constant=["X"], runs=2, values=["ordinary"]),
    model("int32", constant=["X"], values=["ordinary", "specials"]),
    model("int32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("int32", opset=19, values=["ordinary"]),
    model("int32", opset=20, values=["ordinary"]),
    model("int32", opset=21, values=["ordinary"]),
    model("int32", opset=22, values=["ordinary"]),
    model("int32", opset=23, values=["ordinary"]),
    model("int32", opset=24, values=["ordinary"]),
    model("int32", opset=25, values=["ordinary"]),
    model("int32", opset=26, values=["ordinary"]),
    model("int32", opset=27, values=["ordinary"]),
    model("int32", opset=28, values=["ordinary"]),
    model("int32", opset=29, values=["ordinary"]),
    model("int32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("int32", X=(67, 1031), values=["ordinary"]),
    model("int32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("int32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int32", spelling="exporter_names", values=["ordinary"]),
    model("int32", spelling="colliding_names", values=["ordinary"]),
    model("int32", spelling="annotated", values=["ordinary"]),
    model("int32", spelling="subgraph", values=["ordinary"]),
    model("int32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("int32", spelling="unused_input", values=["ordinary"]),
    model("int32", spelling="input_as_output", values=["ordinary"]),
    model("int32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("int32", spelling="overridden", values=["ordinary"]),
    model("int32", spelling="function", values=["ordinary"]),
    model("int32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_bitwisenot_18(backend, case):
    backend.check(case)
