"""pattern.transpose_softmax

Generated from specs/patterns/transpose_softmax.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TRANSPOSE_SOFTMAX_12 = Operator(
    "transpose_softmax",
    12,
    family="patterns",
    opsets=(12, 12),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"perm": "ints", "axis": "int", "back": "ints"},
    graph="turned = Transpose<perm = $perm>(x) weights = Softmax<axis = $axis>(turned) y = Transpose<perm = $back>(weights)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_12.scenario(x=(2, 3, 3, 3), perm=[0, 2, 3, 1], back=[0, 3, 1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=turned", values=["ordinary"]),
    model("float32", edit="expose=weights", values=["ordinary"]),
    model("float32", edit="reuse=turned", values=["ordinary"]),
    model("float32", edit="noop=turned", values=["ordinary"]),
    model("float32", edit="reuse=weights", values=["ordinary"]),
    model("float32", edit="noop=weights", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 7, 7, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 5, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_12(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_12.scenario("axes", x=(2, 3, 3, 3), perm=[0, 2, 3, 1], back=[0, 3, 1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_12_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_12.scenario("exchanged_across_the_axis", x=(2, 3, 3, 3), perm=[1, 0, 2, 3], back=[1, 0, 2, 3], axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_12_exchanged_across_the_axis(backend, case):
    backend.check(case)


PATTERN_TRANSPOSE_SOFTMAX_17 = Operator(
    "transpose_softmax",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"perm": "ints", "axis": "int", "back": "ints"},
    graph="turned = Transpose<perm = $perm>(x) weights = Softmax<axis = $axis>(turned) y = Transpose<perm = $back>(weights)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_17.scenario(x=(2, 3, 3, 3), perm=[0, 2, 3, 1], back=[0, 3, 1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=turned", values=["ordinary"]),
    model("float32", edit="expose=weights", values=["ordinary"]),
    model("float32", edit="reuse=turned", values=["ordinary"]),
    model("float32", edit="noop=turned", values=["ordinary"]),
    model("float32", edit="reuse=weights", values=["ordinary"]),
    model("float32", edit="noop=weights", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 7, 7, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 5, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_17.scenario("axes", x=(2, 3, 3, 3), perm=[0, 2, 3, 1], back=[0, 3, 1, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", axis=-1, values=["ordinary"]),
    model("float32", axis=2, values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_17.scenario("exchanged_across_the_axis", x=(2, 3, 3, 3), perm=[1, 0, 2, 3], back=[1, 0, 2, 3], axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_17_exchanged_across_the_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_SOFTMAX_17.scenario("few_roundings", x=tensor((2, 3, 3, 3), range=(0, 1), multiple_of=0.25), perm=[0, 2, 3, 1], back=[0, 3, 1, 2], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_transpose_softmax_17_few_roundings(backend, case):
    backend.check(case)
