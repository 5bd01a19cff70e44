"""pattern.twin_attributes

Generated from specs/patterns/twin_attributes.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TWIN_ATTRIBUTES_17 = Operator(
    "twin_attributes",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    attributes={"alpha": "float", "other_alpha": "float", "axis": "int", "other_axis": "int"},
    graph="first = LeakyRelu<alpha = $alpha>(x) second = LeakyRelu<alpha = $other_alpha>(x) rows = Softmax<axis = $axis>(first) columns = Softmax<axis = $other_axis>(first) y = Sub(first, second) z = Sub(rows, columns)",
)


@pytest.mark.parametrize("case", PATTERN_TWIN_ATTRIBUTES_17.scenario(x=(5, 5), alpha=0.25, other_alpha=0.5, axis=1, other_axis=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=first", values=["ordinary"]),
    model("float32", edit="expose=second", values=["ordinary"]),
    model("float32", edit="expose=rows", values=["ordinary"]),
    model("float32", edit="expose=columns", values=["ordinary"]),
    model("float32", edit="reuse=first", values=["ordinary"]),
    model("float32", edit="noop=first", values=["ordinary"]),
    model("float32", edit="reuse=rows", values=["ordinary"]),
    model("float32", edit="noop=rows", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=z:0,1", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(7, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_twin_attributes_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TWIN_ATTRIBUTES_17.scenario("absent", x=(5, 5), alpha=0.25, other_axis=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_twin_attributes_17_absent(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TWIN_ATTRIBUTES_17.scenario("close", x=(5, 5), alpha=0.25, axis=1, other_axis=0, other_alpha=0.250002, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_twin_attributes_17_close(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TWIN_ATTRIBUTES_17.scenario("equal", x=(5, 5), alpha=0.25, axis=1, other_axis=0, other_alpha=0.25, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_twin_attributes_17_equal(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TWIN_ATTRIBUTES_17.scenario("few_roundings", x=tensor((1, 4), range=(-2, -0.5), multiple_of=0.25), alpha=0.25, other_alpha=0.5, axis=1, other_axis=0, checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_twin_attributes_17_few_roundings(backend, case):
    backend.check(case)
