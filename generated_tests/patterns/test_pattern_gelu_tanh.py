"""pattern.gelu_tanh

Generated from specs/patterns/gelu_tanh.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_GELU_TANH_17 = Operator(
    "gelu_tanh",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "three": "T", "coefficient": "T", "slope": "T", "one": "T", "half": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="cubed = Pow(x, three) term = Mul(cubed, coefficient) series = Add(x, term) scaled = Mul(series, slope) bent = Tanh(scaled) gate = Add(bent, one) halved = Mul(x, half) gelu = Mul(halved, gate) y = Neg(gelu)",
)


@pytest.mark.parametrize("case", PATTERN_GELU_TANH_17.scenario(x=(23, 29), three=3, coefficient=0.044715, slope=0.7978845608028654, one=1, half=0.5, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact"), "Pow": ("transcendental.power", "transcendental"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float64", values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("float32", edit="expose=cubed", values=["ordinary"]),
    model("float32", edit="expose=term", values=["ordinary"]),
    model("float32", edit="expose=series", values=["ordinary"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="expose=bent", values=["ordinary"]),
    model("float32", edit="expose=gate", values=["ordinary"]),
    model("float32", edit="expose=halved", values=["ordinary"]),
    model("float32", edit="expose=gelu", values=["ordinary"]),
    model("float32", edit="reuse=cubed", values=["ordinary"]),
    model("float32", edit="noop=cubed", values=["ordinary"]),
    model("float32", edit="reuse=scaled", values=["ordinary"]),
    model("float32", edit="noop=scaled", values=["ordinary"]),
    model("float32", edit="reuse=halved", values=["ordinary"]),
    model("float32", edit="noop=halved", values=["ordinary"]),
    model("float32", edit="swap=cubed:0,1", values=["ordinary"]),
    model("float32", edit="swap=term:0,1", values=["ordinary"]),
    model("float32", edit="swap=series:0,1", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=gate:0,1", values=["ordinary"]),
    model("float32", edit="swap=halved:0,1", values=["ordinary"]),
    model("float32", edit="swap=gelu:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["three"], values=["ordinary"]),
    model("float32", runtime=["coefficient"], values=["ordinary"]),
    model("float32", runtime=["slope"], values=["ordinary"]),
    model("float32", runtime=["one"], values=["ordinary"]),
    model("float32", runtime=["half"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), three=[3], values=["ordinary"]),
    model("float32", three=[[[3]]], values=["ordinary"]),
    model("float32", three=3.0003662109375, values=["ordinary"]),
    model("float32", three=[3], values=["ordinary"]),
    model("float32", three=[[[3]], [[3]]], values=["ordinary"]),
    model("float32", three=[[[3]], [[4]]], values=["ordinary"]),
    model("float32", coefficient=[[[0.044715]]], values=["ordinary"]),
    model("float32", coefficient=0.044720458374023435, values=["ordinary"]),
    model("float32", slope=[[[0.7978845608028654]]], values=["ordinary"]),
    model("float32", slope=0.7979819588205416, values=["ordinary"]),
    model("float32", one=[[[1]]], values=["ordinary"]),
    model("float32", one=1.0001220703125, values=["ordinary"]),
    model("float32", half=[[[0.5]]], values=["ordinary"]),
    model("float32", half=0.50006103515625, values=["ordinary"]),
), ids=str)
def test_pattern_gelu_tanh_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_GELU_TANH_17.scenario("few_roundings", x=tensor((23, 29), range=(2, 4), multiple_of=0.25), three=3, coefficient=0.044715, slope=0.7978845608028654, one=1, half=0.5, checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact"), "Pow": ("transcendental.power", "transcendental"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_gelu_tanh_17_few_roundings(backend, case):
    backend.check(case)
