"""Reading and spelling types."""

import onnx
import pytest

from opconform.cases.types import (
    TYPES,
    OptionalType,
    SequenceType,
    TensorType,
    canonical,
    checked_expression,
    parse_type,
    resolve_type,
    type_of_proto,
)


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("optional(seq(tensor(float)))", "optional(seq(float32))"),
        ("FLOAT8E4M3FN", "float8e4m3fn"),
        ("float4_e2m1fn", "float4e2m1"),
    ],
)
def test_a_type_has_one_name(spelling, name):
    assert canonical(spelling) == name


@pytest.mark.parametrize("text", TYPES)
def test_a_type_survives_its_spelling_and_its_proto(text):
    kind = parse_type(text)
    assert str(kind) == text
    assert type_of_proto(kind.proto()) == kind
    assert TensorType.of(kind.numpy) == kind.tensor


def test_a_type_knows_its_parts():
    kind = parse_type("optional(seq(int8))")
    assert kind == OptionalType(SequenceType(TensorType("int8"))) != SequenceType(SequenceType(TensorType("int8")))
    assert (kind.is_optional, kind.is_sequence, kind.held.is_optional) == (True, True, False)
    assert not parse_type("optional(int8)").is_sequence


def test_onnx_parses_a_types_text_as_the_same_type():
    kind = parse_type("optional(seq(float64))")
    (declared,) = onnx.parser.parse_graph(f"g ({kind.onnx_text('[2, N]')} x) => () {{}}").input
    assert declared.type == kind.proto([2, "N"])


def test_a_declaration_without_a_dtype_or_of_a_map_of_sequences_is_no_type():
    of_a_map = onnx.helper.make_map_type_proto(onnx.TensorProto.INT64, parse_type("seq(float32)").proto())
    for proto in (onnx.TypeProto(), of_a_map, onnx.helper.make_sequence_type_proto(of_a_map)):
        assert type_of_proto(proto) is None


@pytest.mark.parametrize(
    ("expression", "text"),
    [("held(O)", "seq(int8)"), ("element(O)", "int8"), ("optional(element(O))", "optional(int8)"), ("bool", "bool")],
)
def test_an_expression_stands_for_a_type(expression, text):
    assert resolve_type(expression, {"O": "optional(seq(int8))"}) == parse_type(text)


def test_an_expression_gets_one_spelling_or_is_refused():
    assert checked_expression("held(optional(double))", ["T"]) == "held(optional(float64))"
    with pytest.raises(ValueError, match="unknown type 'U'"):
        checked_expression("seq(U)", ["T"])
