"""A backend that expands ONNX's own function body, in the operator's type, passes every required case."""

import numpy as np
import pytest
from onnx import defs

from opconform.cases.ids import AROUND
from opconform.common import paths
from opconform.generator.spec.catalogue import builtin_entry
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolver
from opconform.references.numbers import is_float, ulp

from support.expansion import NoExpansion, body_opsets, expanded
from support.methods import required_solutions

WITH_A_BODY = sorted({s.name for s in defs.get_all_schemas_with_history() if body_opsets(s) and builtin_entry(s.name)})

# Versions and types for which ONNX's body is missing or ill-typed. A backend with no kernel can only refuse them.
NO_VALID_BODY = {
    "Clip-13": {"bfloat16"},
    "Gemm-29": {"int32", "int64", "uint32", "uint64"},
    "Range-11": {"int16"},
    "Shrink-9": {"uint8", "uint16", "uint32", "uint64"},
    "SoftmaxCrossEntropyLoss-13": {"bfloat16"},
}
COMPOSITE = set(WITH_A_BODY) - {"CastLike", "Range", "LessOrEqual", "GreaterOrEqual"}
MOST_STEPS = 40  # of a loop in a body. Each is up to twenty calls of a reference


def problem_of(case, solution, **how):
    comparison = compare(solution, expanded(solution, **how), load_profile("default").classes[case.model_def.accuracy])
    return comparison.problem and "; ".join([case.id, comparison.problem, *comparison.details[:1]])


def problems_with_body(case, solution, opset):
    """With the body's nodes as kernels, then expanded in their turn if that computes anything in another way."""
    ran = []
    yield problem_of(case, solution, body_opset=opset, ran=ran)
    if any(schema.name in COMPOSITE for schema in ran):
        yield problem_of(case, solution, body_opset=opset, nested=True)


def steps_of(case, solution):
    """How often the body's loop runs, at most."""
    if case.facts.ops[0] not in ("LogCumSumExp", "Range"):
        return 0
    (output,) = solution.answer.outputs.values()
    return max(output.value.shape, default=0)


def distinct(cases):
    """The rows that only sweep the opsets, or only name dimensions, repeat the values of others."""
    return [
        case
        for case in cases
        if case.level == "required"
        and not (case.model_def.row.opset or case.facts.symbolic or case.facts.spelling or case.facts.runs > 1)
    ]


@pytest.mark.parametrize("op", WITH_A_BODY)
def test_each_function_body_passes(op, cases_of):
    """Every body of each version is tried."""
    problems, judged, solver = [], 0, RowSolver()
    for case in distinct(cases_of(op)):
        for opset in body_opsets(defs.get_schema(op, case.model_def.opset)):
            solution = solver.get(case.model_def, case.values)
            if steps_of(case, solution) > MOST_STEPS:
                continue
            try:
                problems += problems_with_body(case, solution, opset)
                judged += 1
            except NoExpansion as why:
                if not NO_VALID_BODY.get(f"{op}-{case.model_def.operator.version}", set()) & set(case.facts.dtypes):
                    problems.append(f"{case.id}: {why}")
    assert judged
    assert not any(problems), "\n".join([*filter(None, problems)][:10])


def test_each_pattern_passes_with_its_function_bodies_expanded(cases):
    """Of the neighbourhoods of one node, it takes the two in which the rounding of that node shows most."""
    held, solver = distinct(cases(cases=["pattern.*"], ops=WITH_A_BODY)), RowSolver()
    held = [case for case in held if AROUND not in case.facts.op or case.facts.scenario in ("in_float16", "qdq_int8")]
    plain = [case for case in held if not case.model_def.row.edit and not case.model_def.row.constant]
    problems = [problem_of(case, solver.get(case.model_def, case.values), nested=True) for case in plain]
    assert problems
    assert not any(problems), "\n".join([*filter(None, problems)][:10])


def directed(direction):
    """Rounds each float towards zero if `direction` is -1, and away from it if that is 1."""

    def rounding(result):
        if not is_float(result.dtype):
            return result.array
        step = ulp(result.value, result.dtype)
        steps = direction * np.ceil(direction * np.abs(result.value) / step)
        return np.asarray(np.copysign(steps * step, result.value)).astype(result.dtype)

    return rounding


@pytest.mark.parametrize("direction", [-1, 1])
def test_the_scenarios_of_few_roundings_admit_any_direction_of_rounding(direction):
    """Their bound is stated, not derived, so this shows that their inputs are as benign as it assumes."""
    specs = [file for file in sorted(paths.SPECS.glob("*/*.yaml")) if "few_roundings:" in file.read_text()]
    names = [f"pattern.{file.stem}" if file.parent.name == "patterns" else file.stem for file in specs]
    found = required_solutions(*(f"{name}-*/few_roundings" for name in names))
    problems = [problem_of(case, solution, nested=True, rounding=directed(direction)) for case, solution in found]
    assert len(problems) > 20
    assert not any(problems), "\n".join(filter(None, problems))


def test_the_expansion_is_the_body_and_not_the_reference():
    ((_, solution),) = required_solutions("Softplus-22/float32/wide")
    (before,), (since,) = expanded(solution, 18), expanded(solution, 29)
    assert np.isinf(before[solution.inputs["X"] > 89]).all()
    assert np.isinf(before).any()
    assert np.isfinite(since).all()
