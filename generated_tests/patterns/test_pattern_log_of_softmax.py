"""pattern.log_of_softmax

Generated from specs/patterns/log_of_softmax.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_LOG_OF_SOFTMAX_12 = Operator(
    "log_of_softmax",
    12,
    family="patterns",
    opsets=(12, 12),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int"},
    graph="shares = Softmax<axis = $axis>(x) y = Log(shares)",
)


@pytest.mark.parametrize("case", PATTERN_LOG_OF_SOFTMAX_12.scenario(x=(3, 4, 5), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental"), "Softmax": ("softmax.softmax_flattened", "transcendental")}).cases(
    model("float32", values=["ordinary", "offset"], smoke=True),
    model("float16", values=["ordinary.defined", "offset.defined"], advisory=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
    model("float32", edit="expose=shares", values=["ordinary"]),
    model("float32", edit="reuse=shares", values=["ordinary"]),
    model("float32", edit="noop=shares", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_log_of_softmax_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LOG_OF_SOFTMAX_12.scenario("axes", x=(3, 4, 5), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental"), "Softmax": ("softmax.softmax_flattened", "transcendental")}).cases(
    model("float32", axis=0, values=["ordinary", "offset"]),
    model("float32", axis=-2, values=["ordinary"]),
), ids=str)
def test_pattern_log_of_softmax_12_axes(backend, case):
    backend.check(case)


PATTERN_LOG_OF_SOFTMAX_17 = Operator(
    "log_of_softmax",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int"},
    graph="shares = Softmax<axis = $axis>(x) y = Log(shares)",
)


@pytest.mark.parametrize("case", PATTERN_LOG_OF_SOFTMAX_17.scenario(x=(3, 4, 5), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", values=["ordinary", "offset"], smoke=True),
    model("float16", values=["ordinary.defined", "offset.defined"], advisory=["ordinary", "offset"]),
    model("float64", values=["ordinary", "offset"]),
    model("bfloat16", values=["ordinary.defined", "offset.defined"], advisory=["ordinary", "offset"]),
    model("float32", edit="expose=shares", values=["ordinary"]),
    model("float32", edit="reuse=shares", values=["ordinary"]),
    model("float32", edit="noop=shares", values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 6, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_log_of_softmax_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LOG_OF_SOFTMAX_17.scenario("axes", x=(3, 4, 5), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", axis=0, values=["ordinary", "offset"]),
    model("float32", axis=-2, values=["ordinary"]),
), ids=str)
def test_pattern_log_of_softmax_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LOG_OF_SOFTMAX_17.scenario("few_roundings", x=tensor((3, 4, 5), range=(0, 1), multiple_of=0.25), checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Log": ("transcendental.log", "transcendental"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_log_of_softmax_17_few_roundings(backend, case):
    backend.check(case)
