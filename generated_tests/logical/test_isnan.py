"""IsNaN: https://onnx.ai/onnx/operators/onnx__IsNaN.html

Generated from specs/logical/IsNaN.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

ISNAN_9 = Operator(
    "IsNaN",
    9,
    family="logical",
    opsets=(9, 12),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    reference="numpy.isnan",
    types=["T1"],
)


@pytest.mark.parametrize("case", ISNAN_9.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "nan", "extremes"], smoke=True),
    model("float64", values=["ordinary", "specials", "nan", "extremes"]),
    model("float16", values=["ordinary", "specials", "nan", "extremes"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_isnan_9(backend, case):
    backend.check(case)


ISNAN_13 = Operator(
    "IsNaN",
    13,
    family="logical",
    opsets=(13, 19),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    reference="numpy.isnan",
    types=["T1"],
)


@pytest.mark.parametrize("case", ISNAN_13.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "nan", "extremes"], smoke=True),
    model("float64", values=["ordinary", "specials", "nan", "extremes"]),
    model("float16", values=["ordinary", "specials", "nan", "extremes"]),
    model("bfloat16", values=["ordinary", "specials", "nan", "extremes"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
), ids=str)
def test_isnan_13(backend, case):
    backend.check(case)


ISNAN_20 = Operator(
    "IsNaN",
    20,
    family="logical",
    opsets=(20, 29),
    accuracy="exact",
    inputs={"X": "T1"},
    outputs={"Y": "bool"},
    reference="numpy.isnan",
    types=["T1"],
)


@pytest.mark.parametrize("case", ISNAN_20.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials", "nan", "extremes"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "nan", "extremes"]),
    model("float16", values=["ordinary", "specials", "nan", "extremes"]),
    model("bfloat16", values=["ordinary", "specials", "nan", "extremes"]),
    model("float8e4m3fn", values=["ordinary", "specials", "every_value"]),
    model("float8e4m3fnuz", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2", values=["ordinary", "specials", "every_value"]),
    model("float8e5m2fnuz", values=["ordinary", "specials", "every_value"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["X"], values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float16", constant=["X"], values=["ordinary"]),
    model("float32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("float32", X=(67, 1031), values=["ordinary"]),
    model("float32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_isnan_20(backend, case):
    backend.check(case)
