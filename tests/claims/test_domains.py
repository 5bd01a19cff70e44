"""Claims and certificates for operators outside the default domain."""

import json

import pytest

from opconform.claims.claim import load_claim
from opconform.common.errors import UserError

from support.certificates import certify


def covers(claim, op, version, opset=13, **types):
    return claim.covers({"uses": [{"op": op, "version": version, "types": types}], "rank": 1, "size": 1}, opset)


def test_versions_are_the_operators_own_and_opsets_the_default_domains(write):
    claim = load_claim(write("c.yaml", "opsets: 13-17\noperators: {ai.onnx.ml.LabelEncoder: {versions: [2, 4]}}"))
    inside = [(v, n) for v in (1, 2, 4) for n in (13, 18) if covers(claim, "ai.onnx.ml.LabelEncoder", v, n)]
    assert inside == [(2, 13), (4, 13)]


def test_a_claim_of_an_operator_says_nothing_of_its_namesake(write):
    claim = load_claim(write("c.yaml", "dtypes: float32\noperators: [Gelu, com.microsoft.QuickGelu]"))
    assert not covers(claim, "com.microsoft.Gelu", 1, 20, T="float32")
    assert [covers(claim, "com.microsoft.QuickGelu", 1, T=each) for each in ("float32", "float16")] == [True, False]


def test_types_still_take_the_place_of_dtypes_in_another_domain(write):
    text = "dtypes: float32\nopsets: 9\noperators: {ai.onnx.ml.LabelEncoder: {types: {T1: int64}}}"
    assert covers(load_claim(write("c.yaml", text)), "ai.onnx.ml.LabelEncoder", 2, 9, T1="int64", T2="string")


@pytest.mark.parametrize(
    ("operators", "words"),
    [
        ("{Adam: {}}", "write Adam with its domain: ai.onnx.preview.training.Adam"),
        ("{Relu: {versions: 14}}", "`opsets` chooses the versions"),
        ("{ai.onnx.ml.LabelEncoder: {versions: 3}}", "has no version 3; it has 1, 2, 4"),
        ("{com.microsoft.QuickGelu: {attributes: {alfa: 1}}}", "alpha"),
    ],
)
def test_a_mistake_is_named(write, operators, words):
    with pytest.raises(UserError, match=words):
        load_claim(write("c.yaml", f"operators: {operators}"))


@pytest.mark.slow
def test_a_certificate_keeps_the_domains_apart_and_names_the_vendors_text(tmp_path, capsys):
    claim = "opsets: 14\ndtypes: float32\nmin_rank: 1\noperators: [Neg, com.microsoft.QuickGelu]\nexcept_patterns: all"
    assert certify(tmp_path, claim, "onnxruntime", seed=1)
    stated = json.loads((tmp_path / "package" / "certificate.json").read_text())
    own = stated["domains"]["com.microsoft"]
    assert [each[key]["claimed"] for each in (stated["share"], own) for key in ("operators", "cells")] == [1, 1, 1, 1]
    assert not stated["fresh"]["unvaried"]
    assert "; in com.microsoft, by onnxruntime's operator text, 1 of " in capsys.readouterr().out
