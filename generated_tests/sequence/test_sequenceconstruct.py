"""SequenceConstruct: https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html

Generated from specs/sequence/SequenceConstruct.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

SEQUENCECONSTRUCT_11 = Operator(
    "SequenceConstruct",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="copy",
    inputs={"inputs_0": "T", "inputs_1": "T", "inputs_2": "T", "inputs_3": "T", "inputs_4": "T", "inputs_5": "T", "inputs_6": "T", "inputs_7": "T", "inputs_8": "T", "inputs_9": "T", "inputs_10": "T", "inputs_11": "T"},
    outputs={"output_sequence": "seq(T)"},
    reference="sequence.construct",
    types=["T"],
)


@pytest.mark.parametrize("case", SEQUENCECONSTRUCT_11.scenario(inputs_0=(3, 5), inputs_1=(3, 5), inputs_2=(3, 5)).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", inputs_0=(5, 7), inputs_1=(5, 7), inputs_2=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", inputs_0=(2, 3), inputs_1=(2, 3), inputs_2=(2, 3), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", inputs_0=(5, 5), inputs_1=(5, 5), inputs_2=(5, 5), symbolic="batch", values=["ordinary"]),
    model("float32", inputs_0=(2, 5), inputs_1=(2, 5), inputs_2=(2, 5), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["inputs_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_2"], values=["ordinary", "specials"]),
    model("float32", constant=["inputs_0", "inputs_1", "inputs_2"], values=["ordinary", "specials"]),
    model("int32", constant=["inputs_0", "inputs_1", "inputs_2"], values=["ordinary", "specials"]),
    model("string", constant=["inputs_0", "inputs_1", "inputs_2"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["inputs_1", "inputs_2"], values=["ordinary"]),
    model("float32", constant=["inputs_1", "inputs_2"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["inputs_1", "inputs_2"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["inputs_1", "inputs_2"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["inputs_1", "inputs_2"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", constant=["inputs_1", "inputs_2"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["inputs_1", "inputs_2"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["inputs_1", "inputs_2"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
), ids=str)
def test_sequenceconstruct_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCECONSTRUCT_11.scenario("one", inputs_0=(3, 5)).cases(
    model("float32", values=["ordinary"]),
    model("float32", inputs_0=(), values=["ordinary"]),
    model("float32", inputs_0=(0,), values=["ordinary"]),
), ids=str)
def test_sequenceconstruct_11_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCECONSTRUCT_11.scenario("unlike", inputs_0=(3, 5), inputs_1=(3, 5), inputs_2=(3, 5)).cases(
    model("float32", inputs_0=(2, 3), inputs_1=(1, 3), inputs_2=(4, 2), values=["ordinary"]),
    model("float32", inputs_0=(), inputs_1=(4,), inputs_2=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
    model("float32", inputs_0=(0, 3), inputs_1=(2, 3), inputs_2=(2, 0), values=["ordinary"]),
), ids=str)
def test_sequenceconstruct_11_unlike(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCECONSTRUCT_11.scenario("many", inputs_0=(3, 5), inputs_1=(3, 5), inputs_2=(3, 5), inputs_3=(1,), inputs_4=(2,), inputs_5=(3,), inputs_6=(2,), inputs_7=(2,), inputs_8=(2,), inputs_9=(2,), inputs_10=(2,), inputs_11=(1031,)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_sequenceconstruct_11_many(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCECONSTRUCT_11.scenario("real_sizes", inputs_0=(9, 67, 131), inputs_1=(9, 67, 131)).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_sequenceconstruct_11_real_sizes(backend, case):
    backend.check(case)
