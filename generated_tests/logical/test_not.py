"""Not: https://onnx.ai/onnx/operators/onnx__Not.html

Generated from specs/logical/Not.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

NOT_1 = Operator(
    "Not",
    1,
    family="logical",
    opsets=(7, 29),
    accuracy="exact",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="numpy.logical_not",
    types=["T"],
)


@pytest.mark.parametrize("case", NOT_1.scenario(X=(23, 29)).cases(
    model("bool", values=["ordinary", "simple"], smoke=True),
    model("bool", runs=2, values=["ordinary", "simple"]),
    model("bool", X=(), values=["ordinary"]),
    model("bool", X=(1031,), values=["ordinary"]),
    model("bool", X=(2, 3, 4), values=["ordinary"]),
    model("bool", X=(2, 3, 37, 35), values=["ordinary"]),
    model("bool", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("bool", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("bool", X=(2, 0, 3), values=["ordinary"]),
    model("bool", symbolic="all", values=["ordinary"]),
    model("bool", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("bool", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("bool", X=(5, 3), symbolic="all", values=["ordinary"]),
    model("bool", constant=["X"], runs=2, values=["ordinary"]),
    model("bool", constant=["X"], values=["ordinary"]),
    model("bool", X=(), constant=["X"], values=["ordinary"]),
    model("bool", opset=8, values=["ordinary"]),
    model("bool", opset=9, values=["ordinary"]),
    model("bool", opset=10, values=["ordinary"]),
    model("bool", opset=11, values=["ordinary"]),
    model("bool", opset=12, values=["ordinary"]),
    model("bool", opset=13, values=["ordinary"]),
    model("bool", opset=14, values=["ordinary"]),
    model("bool", opset=15, values=["ordinary"]),
    model("bool", opset=16, values=["ordinary"]),
    model("bool", opset=17, values=["ordinary"]),
    model("bool", opset=18, values=["ordinary"]),
    model("bool", opset=19, values=["ordinary"]),
    model("bool", opset=20, values=["ordinary"]),
    model("bool", opset=21, values=["ordinary"]),
    model("bool", opset=22, values=["ordinary"]),
    model("bool", opset=23, values=["ordinary"]),
    model("bool", opset=24, values=["ordinary"]),
    model("bool", opset=25, values=["ordinary"]),
    model("bool", opset=26, values=["ordinary"]),
    model("bool", opset=27, values=["ordinary"]),
    model("bool", opset=28, values=["ordinary"]),
    model("bool", opset=29, values=["ordinary"]),
    model("bool", X=(9, 67, 11, 13), values=["ordinary"]),
    model("bool", X=(67, 1031), values=["ordinary"]),
    model("bool", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("bool", spelling="exporter_names", values=["ordinary"]),
    model("bool", spelling="colliding_names", values=["ordinary"]),
    model("bool", spelling="annotated", values=["ordinary"]),
    model("bool", spelling="subgraph", values=["ordinary"]),
    model("bool", constant=["X"], spelling="listed", values=["ordinary"]),
    model("bool", spelling="unused_input", values=["ordinary"]),
    model("bool", spelling="input_as_output", values=["ordinary"]),
    model("bool", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("bool", spelling="overridden", values=["ordinary"]),
    model("bool", spelling="function", values=["ordinary"]),
    model("bool", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_not_1(backend, case):
    backend.check(case)
