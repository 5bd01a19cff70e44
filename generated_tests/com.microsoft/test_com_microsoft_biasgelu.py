"""com.microsoft.BiasGelu: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/BiasGelu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model

COM_MICROSOFT_BIASGELU_1 = Operator(
    "BiasGelu",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"A": "T", "B": "T"},
    outputs={"C": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/activations.py:gelu"),
    types=["T"],
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasGelu",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_BIASGELU_1.scenario(A=(2, 7, 53), B=(53,)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "infinities", "extremes"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials.defined"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "infinities", "extremes"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "infinities", "extremes"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes.defined", "neighbours", "ties"], advisory=["specials", "infinities", "extremes"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", A=(4, 9, 55), B=(55,), symbolic="all", values=["ordinary"]),
    model("float32", A=(2, 5, 51), B=(51,), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials.defined"]),
    model("float32", A=(6, 7, 53), symbolic="batch", values=["ordinary"]),
    model("float32", A=(4, 7, 53), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["A"], runs=2, values=["ordinary"]),
    model("float32", constant=["A"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["B"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["A", "B"], values=["ordinary", "specials.defined"]),
    model("float16", constant=["B"], values=["ordinary"]),
    model("float32", constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["B"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["B"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", A=(2, 7, 52), symbolic="all", values=["invalid"], broken_rule="the bias is as long as the last axis", output_ranks={"C": 3}),
), ids=str)
def test_com_microsoft_biasgelu_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_BIASGELU_1.scenario("sizes", A=(2, 7, 53), B=(53,)).cases(
    model("float32", A=(5, 5, 5), B=(5,), values=["ordinary"]),
    model("float32", A=(7,), B=(7,), values=["ordinary"]),
    model("float32", A=(4, 1), B=(1,), values=["ordinary"]),
    model("float32", A=(0, 3), B=(3,), values=["ordinary"]),
    model("float32", A=(2, 1031), B=(1031,), values=["ordinary"]),
    model("float32", A=(2, 1, 2, 3, 4), B=(4,), values=["ordinary"]),
), ids=str)
def test_com_microsoft_biasgelu_1_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_BIASGELU_1.scenario("real_sizes", A=(9, 3, 3072), B=(3072,), constant=["B"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_biasgelu_1_real_sizes(backend, case):
    backend.check(case)
