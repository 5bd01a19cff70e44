"""pattern.cast_chain

Generated from specs/patterns/cast_chain.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_CAST_CHAIN_17 = Operator(
    "cast_chain",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T", "U", "V"],
    graph="between = Cast<to = $U>(x) y = Cast<to = $V>(between)",
)


@pytest.mark.parametrize("case", PATTERN_CAST_CHAIN_17.scenario(x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", "float16", "float64", values=["ordinary", "specials"], smoke=True),
    model("float32", "int32", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "bool", "float64", values=["ordinary", "specials"]),
    model("float32", "float16", "int64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "bool", values=["ordinary", "specials"]),
    model("float32", "int32", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "int32", "bool", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "bool", "int64", values=["ordinary", "specials"]),
    model("float32", "bool", "bool", values=["ordinary", "specials"]),
    model("float64", "float16", "float64", values=["ordinary", "specials"]),
    model("float16", "float16", "float64", values=["ordinary", "specials"]),
    model("bfloat16", "float16", "float64", values=["ordinary", "specials"]),
    model("int32", "float16", "float64", values=["ordinary", "specials"]),
    model("int64", "float16", "float64", values=["ordinary", "specials"]),
    model("uint32", "float16", "float64", values=["ordinary", "specials"]),
    model("uint64", "float16", "float64", values=["ordinary", "specials"]),
    model("int8", "float16", "float64", values=["ordinary", "specials"]),
    model("uint8", "float16", "float64", values=["ordinary", "specials"]),
    model("int16", "float16", "float64", values=["ordinary", "specials"]),
    model("uint16", "float16", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("bool", "float16", "float64", values=["ordinary"]),
    model("float32", "float32", "float64", values=["ordinary", "specials"]),
    model("float32", "float64", "float64", values=["ordinary", "specials"]),
    model("float32", "bfloat16", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "int64", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "uint32", "float64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "uint64", "float64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "int8", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "uint8", "float64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "int16", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "uint16", "float64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "float32", values=["ordinary", "specials"]),
    model("float32", "float16", "float16", values=["ordinary", "specials"]),
    model("float32", "float16", "bfloat16", values=["ordinary", "specials"]),
    model("float32", "float16", "int32", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "uint32", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "uint64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "int8", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "uint8", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "int16", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "uint16", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float16", "float64", edit="expose=between", values=["ordinary", "specials"]),
    model("float32", "float16", "float64", edit="reuse=between", values=["ordinary", "specials"]),
    model("float32", "float16", "float64", edit="noop=between", values=["ordinary", "specials"]),
    model("float32", "float16", "float64", x=(), values=["ordinary", "specials"]),
    model("float32", "float16", "float64", x=(7,), values=["ordinary", "specials"]),
    model("float32", "float16", "float64", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "float16", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float16", "float64", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float16", "float64", x=(21, 27), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_cast_chain_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_CHAIN_17.scenario("narrowed", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int32", "int8", "float32", values=["ordinary", "specials"]),
    model("int32", "uint16", "float32", values=["ordinary", "specials"]),
    model("int32", "bool", "float32", values=["ordinary", "specials"]),
    model("int32", "int8", "int64", values=["ordinary", "specials"]),
    model("int32", "int8", "bool", values=["ordinary", "specials"]),
    model("int32", "uint16", "int64", values=["ordinary", "specials"]),
    model("int32", "uint16", "bool", values=["ordinary", "specials"]),
    model("int32", "bool", "int64", values=["ordinary", "specials"]),
    model("int32", "bool", "bool", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_cast_chain_17_narrowed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_CHAIN_17.scenario("sign_dropped", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int8", "int32", "int64", values=["ordinary", "specials"]),
    model("int8", "uint32", "int64", values=["ordinary", "specials"]),
    model("int8", "uint8", "int64", values=["ordinary", "specials"]),
    model("int8", "int32", "uint64", values=["ordinary", "specials"]),
    model("int8", "uint32", "uint64", values=["ordinary", "specials"]),
    model("int8", "uint8", "uint64", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_cast_chain_17_sign_dropped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_CHAIN_17.scenario("sign_gained", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("uint32", "int32", "float64", values=["ordinary", "specials"]),
    model("uint32", "int32", "int64", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_cast_chain_17_sign_gained(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_CHAIN_17.scenario("through_float32", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float64", "float32", "float16", values=["ordinary", "specials"]),
    model("int64", "float32", "float16", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_cast_chain_17_through_float32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_CHAIN_17.scenario("fractions", x=tensor((29,), range=(-100, 100)), checker="cast_whole.either_whole_neighbour", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", "int64", "float32", values=["ordinary"]),
    model("float32", "int32", "float32", values=["ordinary"]),
    model("float32", "int64", "float64", values=["ordinary"]),
    model("float32", "int64", "float16", values=["ordinary"]),
    model("float32", "int32", "float64", values=["ordinary"]),
    model("float32", "int32", "float16", values=["ordinary"]),
), ids=str)
def test_pattern_cast_chain_17_fractions(backend, case):
    backend.check(case)
