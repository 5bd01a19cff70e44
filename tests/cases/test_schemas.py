"""The view of onnx.defs."""

import onnx

from opconform.cases.operators.schemas import (
    NEWEST_OPSET,
    is_standard,
    schema_at,
    schemas_of,
    standard_operators,
    versions_of,
)


def test_every_version_of_every_domain_is_seen():
    ours = {(domain, op, each.version) for domain, op in standard_operators() for each in schemas_of(op, domain)}
    assert ours == {(each.domain, each.name, each.since_version) for each in onnx.defs.get_all_schemas_with_history()}


def test_a_version_is_in_force_until_the_next_and_never_below_opset_7():
    assert [(each.version, each.in_force) for each in versions_of("Neg")][:1] == [(6, range(7, 13))]
    assert NEWEST_OPSET in versions_of("Neg")[-1].in_force
    assert [getattr(schema_at("Upsample", opset), "version", None) for opset in (6, 8, 9, 10)] == [None, 7, 9, None]


def test_a_schema_has_the_signature():
    gemm = schema_at("Gemm", 13)
    assert (gemm.input_names, gemm.optional) == (("A", "B", "C"), {"C": "T"})
    assert (gemm.attributes["transA"], gemm.defaults["alpha"], gemm.types["T"][0]) == ("int", 1.0, "float32")
    assert schema_at("Concat", 13).required == ("axis",)


def test_a_nodes_names_are_paired_with_the_formals():
    loop = onnx.helper.make_node("Loop", ["n", "", "a", "b"], ["y"])
    pairs = [(formal.name, name) for formal, name in schema_at("Loop", 13).named_inputs(loop)]
    assert pairs == [("M", "n"), ("v_initial", "a"), ("v_initial", "b")]


def test_an_unknown_operator_has_no_schema():
    assert not any([is_standard("Nag"), is_standard("\ud800"), is_standard("Neg", "com.example"), schemas_of("Nag")])
