"""LogCumSumExp: https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html

Generated from specs/reduction/LogCumSumExp.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LOGCUMSUMEXP_29 = Operator(
    "LogCumSumExp",
    29,
    family="reduction",
    opsets=(29, 29),
    accuracy="transcendental",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    reference="cumulative.log_cum_sum_exp",
    types=["T"],
    attributes={"axis": "int"},
    defaults={"axis": 0},
)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario(X=(23, 29)).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities", "extremes"], smoke=True),
    model("float32", runs=2, values=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities", "extremes"]),
    model("float16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities", "extremes"]),
    model("bfloat16", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities", "extremes"]),
    model("float32", X=(1031,), values=["ordinary"]),
    model("float32", X=(2, 3, 4), values=["ordinary"]),
    model("float32", X=(2, 3, 37, 35), values=["ordinary"]),
    model("float32", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("float32", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("float32", X=(2, 0, 3), values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", X=(5, 3), symbolic="all", values=["ordinary"]),
    model("float32", constant=["X"], runs=2, values=["ordinary"]),
    model("float32", constant=["X"], values=["ordinary"]),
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
    model("float32", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 2}),
), ids=str)
def test_logcumsumexp_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario("axes", X=(3, 4, 1, 5)).cases(
    model("float32", values=["ordinary", "offset", "wide", "masked", "sparse_nan", "sparse_infinities", "extremes"]),
    model("float32", axis=0, values=["ordinary"]),
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
    model("float32", axis=3, values=["ordinary"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=-4, values=["ordinary"]),
), ids=str)
def test_logcumsumexp_29_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario("short_prefixes", X=(131, 3), axis=1).cases(
    model("float32", values=["specials", "infinities", "nan", "masked"]),
    model("float64", values=["specials", "infinities", "nan", "masked"]),
    model("float16", values=["specials", "infinities", "nan", "masked"]),
    model("bfloat16", values=["specials", "infinities", "nan", "masked"]),
), ids=str)
def test_logcumsumexp_29_short_prefixes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario("rules_in_order", X=[["-inf", "-inf", 1, "inf", "-inf", "nan", "inf"], ["inf", "inf", 2, "-inf", "nan", "-inf", 0]], axis=-1, runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_logcumsumexp_29_rules_in_order(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario("rising", X=[-2000, -1999, -100, 0, 100, 2000, 2000], runtime=["X"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_logcumsumexp_29_rising(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario("long", X=tensor((2, 4099), range=(-1, 1)), axis=1).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_logcumsumexp_29_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOGCUMSUMEXP_29.scenario("empty_axis", X=(2, 0), axis=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_logcumsumexp_29_empty_axis(backend, case):
    backend.check(case)
