"""The references import no runtime, and are far more exact in float64 than any bound that rests on them."""

import ast

import mpmath as mp
import numpy as np
import pytest

from opconform.common import paths
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import solve_row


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
        solution = solve_row(case.model_def, case.values)
        (ours,) = solution.answer.outputs.values()
        bound = np.maximum(load_profile("strict").classes[case.model_def.accuracy].bound(ours) / 2, ours.ulp / 2)
        for index in list(np.ndindex(ours.value.shape))[:80]:
            if np.isfinite(ours.value[index]):
                with mp.workprec(200):
                    exact = EXACT[op](*(mp.mpf(x[index]) for x in solution.inputs.values()))
                    assert abs(exact - mp.mpf(ours.value[index])) <= bound[index], (case.id, index)
                checked += 1
    assert checked >= 80
