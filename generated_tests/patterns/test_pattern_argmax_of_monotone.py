"""pattern.argmax_of_monotone

Generated from specs/patterns/argmax_of_monotone.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ARGMAX_OF_MONOTONE_17 = Operator(
    "argmax_of_monotone",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"of_exp": "", "of_neg": "", "of_relu": "", "of_softmax": ""},
    types=["T"],
    attributes={"axis": "int", "keepdims": "int", "last": "int", "softmax_axis": "int"},
    graph="grown = Exp(x) of_exp = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(grown) negated = Neg(x) of_neg = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(negated) rectified = Relu(x) of_relu = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(rectified) weights = Softmax<axis = $softmax_axis>(x) of_softmax = ArgMax<axis = $axis, keepdims = $keepdims, select_last_index = $last>(weights)",
)


@pytest.mark.parametrize("case", PATTERN_ARGMAX_OF_MONOTONE_17.scenario(x=(4, 5, 3), axis=2, softmax_axis=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "ArgMax": ("arg_reduction.arg_max", "exact"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Relu": ("activation.relu", "selection"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=grown", values=["ordinary"]),
    model("float32", edit="expose=negated", values=["ordinary"]),
    model("float32", edit="expose=rectified", values=["ordinary"]),
    model("float32", edit="expose=weights", values=["ordinary"]),
    model("float32", edit="reuse=grown", values=["ordinary"]),
    model("float32", edit="noop=grown", values=["ordinary"]),
    model("float32", edit="reuse=rectified", values=["ordinary"]),
    model("float32", edit="noop=rectified", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 7, 5), symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 4, 2), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_argmax_of_monotone_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ARGMAX_OF_MONOTONE_17.scenario("axes", x=(4, 5, 3), axis=2, softmax_axis=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "ArgMax": ("arg_reduction.arg_max", "exact"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Relu": ("activation.relu", "selection"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", without=["axis", "softmax_axis"], values=["ordinary"]),
), ids=str)
def test_pattern_argmax_of_monotone_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ARGMAX_OF_MONOTONE_17.scenario("last_of_ties", x=(4, 5, 3), axis=2, softmax_axis=2, last=1, keepdims=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "ArgMax": ("arg_reduction.arg_max", "exact"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Relu": ("activation.relu", "selection"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_argmax_of_monotone_17_last_of_ties(backend, case):
    backend.check(case)
