"""The references, checked against ONNX's own test vectors."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from onnx.backend.test.case.node import collect_testcases

from opconform.generator.audit import selfcheck
from opconform.generator.audit.selfcheck import Agreement, check_vector, check_vectors, single_node_vectors
from opconform.generator.spec.definitions import definitions

pytestmark = pytest.mark.slow  # onnx takes seconds to compute its vectors


# Why some of ONNX's own vectors still lie where our references say that ONNX is silent. Each was weighed against the
# text, the formula, the examples and the function body. A new reason here lets backends off, and needs the same care.
SILENCES = {
    "a cast from float to integer is undefined out of range": {"cast", "castlike"},
    "the text asks for scalars per tensor, while ONNX's own tests give a vector of one element in their place": {
        "dequantizelinear",
        "quantizelinear",
    },
    "an IoU is 0 / 0, or within rounding of the threshold": {"nonmaxsuppression"},
    "Add rounds in a body, and ONNX does not decide the last bit": {"sequence"},
}


# The other vectors that do not simply agree, by the beginnings of their names.
EXCEPTIONS = {
    Agreement.ANOTHER_ANSWER: (
        "test_bernoulli",
        "test_training_dropout",
        "test_image_decoder_decode_jpeg_",
        "test_melweightmatrix",
    ),
    Agreement.OUT_OF_REACH: ("test_image_decoder_decode_jpeg2k_", "test_image_decoder_decode_webp_"),
    Agreement.NO_SPEC: ("test_not_",),  # they import opset 1
    Agreement.DISPUTED: ("test_sequence_insert_at_front",),
}


@pytest.fixture(scope="module")
def report():
    return check_vectors()


def test_every_vector_of_one_standard_node_is_checked(report):
    singles = {vector.name: vector.model.graph.node for vector in collect_testcases(None)}
    wanted = {name for name, nodes in singles.items() if len(nodes) == 1}
    assert set(report.findings) == {name for name in wanted if "_expanded" not in name}


def test_every_vector_agrees_but_for_the_known_exceptions(report):
    assert report.is_clean, report.lines()
    for agreement, beginnings in EXCEPTIONS.items():
        names = [name for name, finding in report.findings.items() if finding.agreement is agreement]
        assert [name for name in names if not name.startswith(beginnings)] == [], agreement
    assert report.counts[Agreement.AGREES] >= 0.97 * len(report.findings) > 1400


def test_vectors_lie_in_silence_only_for_the_known_reasons(report):
    found = {}
    for name, finding in report.findings.items():
        if finding.agreement in (Agreement.AGREES_IN_SILENCE, Agreement.DIFFERS_IN_SILENCE):
            for reason in finding.reasons:
                found.setdefault(reason, set()).add(name.split("_")[1])
    assert found == SILENCES


def altered(**changes):
    """The suite's table, with these changes to every definition."""
    table = definitions()
    return lambda *asked: replace(table(*asked), **changes)


def test_a_wrong_reference_disagrees():
    report = check_vectors(["Sin"], altered(reference="numpy.cos"))
    assert (report.findings["test_sin"].agreement, report.is_clean) == (Agreement.DISAGREES, False)
    assert any(line.startswith("test_sin: wrong value at") for line in report.lines())


def test_a_vector_that_its_checker_rejects_disagrees(write):
    file = write("strict.py", "from opconform.references import demand\ndef never(*_): demand(False, 'no')")
    assert check_vectors(["MelWeightMatrix"]).counts == {Agreement.ANOTHER_ANSWER: 1}
    assert check_vectors(["MelWeightMatrix"], altered(tie_checker=f"{file}:never")).counts == {Agreement.DISAGREES: 1}


@pytest.mark.parametrize(("factor", "agreement"), [(1.0005, Agreement.AGREES), (1.002, Agreement.DISAGREES)])
def test_a_vector_is_allowed_its_own_tolerance_and_no_more(factor, agreement):
    vector = next(vector for vector in single_node_vectors() if vector.name == "test_exp")
    ((inputs, (y,)),) = vector.data_sets
    assert vector.rtol == 0.001
    assert (
        check_vector(replace(vector, data_sets=[(inputs, [y * np.float32(factor)])]), definitions()).agreement
        is agreement
    )


def test_a_dispute_that_has_ended_is_a_problem(write, monkeypatch):
    folder = write("references/disputed_vectors/ended.yaml", "vectors: {test_neg: some clause}").parents[1]
    monkeypatch.setattr(selfcheck, "paths", SimpleNamespace(REFERENCES=folder))
    report = check_vectors(["Neg"])
    assert (report.no_longer_disputed, report.is_clean) == (["test_neg"], False)
