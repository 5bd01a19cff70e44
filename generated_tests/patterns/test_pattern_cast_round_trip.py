"""pattern.cast_round_trip

Generated from specs/patterns/cast_round_trip.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_CAST_ROUND_TRIP_17 = Operator(
    "cast_round_trip",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T", "U"],
    graph="there = Cast<to = $U>(x) back = Cast<to = $T>(there) y = Transpose(back)",
)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario(x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", "float64", values=["ordinary", "specials"], smoke=True),
    model("int64", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "float16", values=["ordinary", "specials"]),
    model("float32", "int32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "uint8", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "bool", values=["ordinary", "specials"]),
    model("int64", "float16", values=["ordinary"], advisory=["specials"]),
    model("int64", "int32", values=["ordinary", "specials"]),
    model("int64", "uint8", values=["ordinary", "specials"]),
    model("int64", "bool", values=["ordinary", "specials"]),
    model("float64", "float64", values=["ordinary", "specials"]),
    model("float16", "float64", values=["ordinary", "specials"]),
    model("bfloat16", "float64", values=["ordinary", "specials"]),
    model("int32", "float64", values=["ordinary", "specials"]),
    model("uint32", "float64", values=["ordinary", "specials"]),
    model("uint64", "float64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int8", "float64", values=["ordinary", "specials"]),
    model("uint8", "float64", values=["ordinary", "specials"]),
    model("int16", "float64", values=["ordinary", "specials"]),
    model("uint16", "float64", values=["ordinary", "specials"]),
    model("bool", "float64", values=["ordinary"]),
    model("float32", "float32", values=["ordinary", "specials"]),
    model("float32", "bfloat16", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "uint32", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "uint64", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "int8", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "int16", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("float32", "uint16", values=["ordinary.defined", "specials.defined"], advisory=["ordinary", "specials"]),
    model("float32", "float64", edit="expose=there", values=["ordinary", "specials"]),
    model("float32", "float64", edit="expose=back", values=["ordinary", "specials"]),
    model("float32", "float64", edit="reuse=there", values=["ordinary", "specials"]),
    model("float32", "float64", edit="noop=there", values=["ordinary", "specials"]),
    model("float32", "float64", edit="reuse=back", values=["ordinary", "specials"]),
    model("float32", "float64", edit="noop=back", values=["ordinary", "specials"]),
    model("float32", "float64", x=(), values=["ordinary", "specials"]),
    model("float32", "float64", x=(7,), values=["ordinary", "specials"]),
    model("float32", "float64", constant=["x"], values=["ordinary", "specials"]),
    model("float32", "float64", symbolic="all", values=["ordinary", "specials"]),
    model("float32", "float64", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", "float64", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("int64", "float64", constant=["x"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_pattern_cast_round_trip_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario("same_width", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("int32", "int32", values=["ordinary", "specials"]),
    model("uint32", "uint32", values=["ordinary", "specials"]),
    model("int32", "float32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("int32", "uint32", values=["ordinary", "specials"]),
    model("uint32", "float32", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("uint32", "int32", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_cast_round_trip_17_same_width(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario("halves", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float16", "float16", values=["ordinary", "specials"]),
    model("bfloat16", "bfloat16", values=["ordinary", "specials"]),
    model("float16", "float32", values=["ordinary", "specials"]),
    model("float16", "bfloat16", values=["ordinary", "specials.defined"], advisory=["specials"]),
    model("bfloat16", "float32", values=["ordinary", "specials"]),
    model("bfloat16", "float16", values=["ordinary", "specials"]),
), ids=str)
def test_pattern_cast_round_trip_17_halves(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario("bytes", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("int8", "float16", values=["ordinary", "specials"]),
    model("bool", "float16", values=["ordinary"]),
    model("int8", "uint8", values=["ordinary", "specials"]),
    model("bool", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_cast_round_trip_17_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario("doubles", x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float64", "float32", values=["ordinary", "specials"]),
    model("float64", "int64", values=["ordinary", "specials.defined"], advisory=["specials"]),
), ids=str)
def test_pattern_cast_round_trip_17_doubles(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario("fractions", x=tensor((1, 29), range=(-100, 100)), checker="cast_whole.either_whole_neighbour", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", "int32", values=["ordinary"]),
    model("float64", "int32", values=["ordinary"]),
    model("float16", "int32", values=["ordinary"]),
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int8", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float64", "int8", values=["ordinary"]),
    model("float16", "int64", values=["ordinary"]),
    model("float16", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_cast_round_trip_17_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_17.scenario("constant_fractions", x=tensor((1, 29), range=(-100, 100)), constant=["x"], checker="cast_whole.either_whole_neighbour", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_pattern_cast_round_trip_17_constant_fractions(backend, case):
    backend.check(case)
