"""SequenceEmpty: https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html

Generated from specs/sequence/SequenceEmpty.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SEQUENCEEMPTY_11 = Operator(
    "SequenceEmpty",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="copy",
    inputs={},
    outputs={"output": "S"},
    reference="sequence.empty",
    types=["S"],
    attributes={"dtype": "int"},
    dtype_attributes={"dtype": "S"},
)


@pytest.mark.parametrize("case", SEQUENCEEMPTY_11.scenario(dtype="auto").cases(
    model("seq(float32)", values=["ordinary"], smoke=True),
    model("seq(float32)", runs=2, values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("seq(float32)", opset=12, values=["ordinary"]),
    model("seq(float32)", opset=13, values=["ordinary"]),
    model("seq(float32)", opset=14, values=["ordinary"]),
    model("seq(float32)", opset=15, values=["ordinary"]),
    model("seq(float32)", opset=16, values=["ordinary"]),
    model("seq(float32)", opset=17, values=["ordinary"]),
    model("seq(float32)", opset=18, values=["ordinary"]),
    model("seq(float32)", opset=19, values=["ordinary"]),
    model("seq(float32)", opset=20, values=["ordinary"]),
    model("seq(float32)", opset=21, values=["ordinary"]),
    model("seq(float32)", opset=22, values=["ordinary"]),
    model("seq(float32)", opset=23, values=["ordinary"]),
    model("seq(float32)", opset=24, values=["ordinary"]),
    model("seq(float32)", opset=25, values=["ordinary"]),
    model("seq(float32)", opset=26, values=["ordinary"]),
    model("seq(float32)", opset=27, values=["ordinary"]),
    model("seq(float32)", opset=28, values=["ordinary"]),
    model("seq(float32)", opset=29, values=["ordinary"]),
    model("seq(float32)", spelling="exporter_names", values=["ordinary"]),
    model("seq(float32)", spelling="colliding_names", values=["ordinary"]),
    model("seq(float32)", spelling="annotated", values=["ordinary"]),
    model("seq(float32)", spelling="unused_input", values=["ordinary"]),
    model("seq(float32)", spelling="function", values=["ordinary"]),
), ids=str)
def test_sequenceempty_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEEMPTY_11.scenario("default_type").cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequenceempty_11_default_type(backend, case):
    backend.check(case)
