"""pattern.twin_fills

Generated from specs/patterns/twin_fills.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TWIN_FILLS_17 = Operator(
    "twin_fills",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": "", "z": "", "w": ""},
    types=["T"],
    graph="shape = Shape(x) zeros = ConstantOfShape<value = float[1] {0.0}>(shape) negative_zeros = ConstantOfShape<value = float[1] {-0.0}>(shape) whole_zeros = ConstantOfShape<value = int32[1] {0}>(shape) y = Div(x, zeros) z = Div(x, negative_zeros) w = Neg(whole_zeros)",
)


@pytest.mark.parametrize("case", PATTERN_TWIN_FILLS_17.scenario(x=(3, 5), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Shape": ("creation.shape", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", edit="expose=shape", values=["ordinary"]),
    model("float32", edit="expose=zeros", values=["ordinary"]),
    model("float32", edit="expose=negative_zeros", values=["ordinary"]),
    model("float32", edit="expose=whole_zeros", values=["ordinary"]),
    model("float32", edit="reuse=shape", values=["ordinary"]),
    model("float32", edit="noop=shape", values=["ordinary"]),
    model("float32", edit="reuse=negative_zeros", values=["ordinary"]),
    model("float32", edit="noop=negative_zeros", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=z:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_twin_fills_17(backend, case):
    backend.check(case)
