"""The references, checked against work that nobody here wrote."""

import ast

import mpmath as mp
import numpy as np
import pytest

from opconform.common import paths
from opconform.generator.audit import selfcheck
from opconform.oracle import reference_call as oracle
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import solve_row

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


@pytest.fixture(scope="module")
def report():
    return selfcheck.check_vectors()


def test_onnxs_own_vectors_agree(report):
    assert report.problems == []
    assert report.counts["agree"] > 400


def test_onnxs_own_vectors_lie_in_silence_only_for_the_known_reasons(report):
    found = {}
    for name, reasons in report.silent.items():
        for reason in reasons:
            found.setdefault(reason, set()).add(name.split("_")[1])
    assert found == SILENCES
    assert len(report.silent) == sum(count for kind, count in report.counts.items() if "does not decide" in kind)


def test_a_vector_that_its_checker_rejects_is_a_problem(monkeypatch):
    monkeypatch.setattr(oracle.ReferenceCall, "objection", lambda *_: "it is no filter bank")
    (problem,) = selfcheck.check_vectors(["MelWeightMatrix"]).problems
    assert problem.startswith("test_melweightmatrix")


def test_the_selfcheck_notices_a_wrong_reference(monkeypatch):
    monkeypatch.setattr(oracle, "find_function", lambda name: np.cos)
    assert {problem.partition(":")[0] for problem in selfcheck.check_vectors(["Sin"]).problems} >= {"test_sin"}


def test_references_import_no_backend_and_no_onnx():
    nodes = [node for file in paths.REFERENCES.rglob("*.py") for node in ast.walk(ast.parse(file.read_text()))]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert not [name for name in imported if name.startswith(("onnx", "tvm", "opconform.harness", "opconform.back"))]


def softplus(x):
    return mp.log1p(mp.exp(x))


EXACT = {
    **{op: getattr(mp, op.lower()) for op in ("Exp", "Log", "Expm1", "Log1p", "Sqrt", "Erf", "Sin", "Cos", "Tan")},
    **{
        op: getattr(mp, op.lower())
        for op in ("Asin", "Acos", "Atan", "Sinh", "Cosh", "Tanh", "Asinh", "Acosh", "Atanh")
    },
    "Pow": mp.power,
    "Sigmoid": lambda x: 1 / (1 + mp.exp(-x)),
    "Softplus": softplus,
    "Mish": lambda x: x * mp.tanh(softplus(x)),
    "Gelu": lambda x: x * mp.erfc(-x / mp.sqrt(2)) / 2,
    "Elu": lambda x: x if x > 0 else mp.expm1(x),
}


@pytest.mark.parametrize("op", EXACT)
def test_a_float64_reference_uses_at_most_half_of_the_strict_bound(cases, op):
    checked = 0
    for case in cases(cases=[f"{op}-*float64/ordinary", f"{op}-*float64/wide"]):
        if set(case.facts.dtypes) != {"float64"}:
            continue
        trial = solve_row(case.model_def, case.values)
        (ours,) = trial.answer.outputs.values()
        bound = np.maximum(load_profile("strict").classes[case.model_def.accuracy].bound(ours) / 2, ours.ulp / 2)
        for index in list(np.ndindex(ours.value.shape))[:80]:
            if np.isfinite(ours.value[index]):
                with mp.workprec(200):
                    exact = EXACT[op](*(mp.mpf(x[index]) for x in trial.inputs.values()))
                    assert abs(exact - mp.mpf(ours.value[index])) <= bound[index], (case.id, index)
                checked += 1
    assert checked >= 80
