"""The references, checked against work that nobody here wrote."""

import ast

import mpmath as mp
import numpy as np
import pytest

from opconform.generator import selfcheck
from opconform.harness import oracle, paths
from opconform.harness.profiles import load_profile
from opconform.harness.trial import make_trial


def test_onnxs_own_vectors_agree():
    report = selfcheck.check_vectors()
    assert report.problems == []
    assert report.counts["agree"] > 400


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
        if set(case.dtypes) != {"float64"}:
            continue
        trial = make_trial(case.node, case.values)
        (ours,) = trial.answer.outputs.values()
        bound = np.maximum(load_profile("strict").classes[case.node.accuracy].bound(ours) / 2, ours.ulp / 2)
        for index in list(np.ndindex(ours.value.shape))[:80]:
            if np.isfinite(ours.value[index]):
                with mp.workprec(200):
                    exact = EXACT[op](*(mp.mpf(x[index]) for x in trial.inputs.values()))
                    assert abs(exact - mp.mpf(ours.value[index])) <= bound[index], (case.id, index)
                checked += 1
    assert checked >= 80
