"""com.microsoft.FastGelu: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/FastGelu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model

COM_MICROSOFT_FASTGELU_1 = Operator(
    "FastGelu",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="transcendental",
    inputs={"X": "T", "bias": "T"},
    outputs={"Y": "T"},
    reference=beside(__file__, "../../specs/com.microsoft/activations.py:fast_gelu"),
    types=["T"],
    optional=["bias"],
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FastGelu",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_FASTGELU_1.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials.defined"]),
    model("float64", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple", "wide", "infinities.defined", "nan", "subnormals", "extremes", "neighbours", "ties"], advisory=["specials", "infinities"]),
    model("float32", blank="inputs", values=["ordinary", "specials.defined"]),
    model("float32", X=(), values=["ordinary", "specials"]),
    model("float32", X=(1031,), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 4), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary", "specials.defined"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary", "specials.defined"]),
    model("float32", X=(), constant=["X"], values=["ordinary", "specials"]),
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
def test_com_microsoft_fastgelu_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FASTGELU_1.scenario("bias", X=(2, 3, 19), bias=(19,)).cases(
    model("float32", values=["ordinary", "simple", "sparse_nan"]),
    model("float64", values=["ordinary", "simple", "sparse_nan"]),
    model("float16", values=["ordinary", "simple", "sparse_nan"]),
    model("bfloat16", values=["ordinary", "simple", "sparse_nan"]),
    model("float32", bias=(18,), symbolic="all", values=["invalid"], broken_rule="the bias is as long as the last axis", output_ranks={"Y": 3}),
), ids=str)
def test_com_microsoft_fastgelu_1_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FASTGELU_1.scenario("bias_sizes", X=(5, 5, 5), bias=(5,), constant=["bias"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", X=(7,), bias=(7,), values=["ordinary"]),
    model("float32", X=(4, 1), bias=(1,), values=["ordinary"]),
    model("float32", X=(0, 3), bias=(3,), values=["ordinary"]),
    model("float32", X=(2, 1031), bias=(1031,), values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", X=(7,), bias=(7,), runtime=["bias"], values=["ordinary"]),
    model("float32", X=(4, 1), bias=(1,), runtime=["bias"], values=["ordinary"]),
    model("float32", X=(0, 3), bias=(3,), runtime=["bias"], values=["ordinary"]),
    model("float32", X=(2, 1031), bias=(1031,), runtime=["bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_fastgelu_1_bias_sizes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_FASTGELU_1.scenario("real_sizes", X=(9, 3, 3072), bias=(3072,), constant=["bias"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_fastgelu_1_real_sizes(backend, case):
    backend.check(case)
