"""Three kinds of fault, planted in every version of every operator. Each must fail some required case.

A mutant is a backend that is right but for its one fault, so it is made from our own reference: no real runtime is
right on every operator. It is judged by the comparator and the default profile, as any backend is.
"""

import itertools
import os
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from ruamel.yaml import YAML

from opconform.cases.operators.domains import suite_domains
from opconform.cases.rows import attribute_values
from opconform.cases.values import each_tensor, fingerprint, tensors
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolver, row_call
from opconform.references import Invalid
from opconform.references.numbers import is_float

# Mutants that no case can catch, since they change no answer that ONNX decides. Each has its reason.
EQUIVALENT = YAML(typ="safe").load(Path(__file__).with_name("equivalent_mutants.yaml"))


def right_outputs(solution):
    return list(solution.answer.assemble().values())


def recomputed(solution, inputs, attributes):
    try:
        return list(row_call(solution.model_def, inputs, attributes).answer().assemble().values())
    except (Invalid, BadReference):
        return None  # it would raise, which is caught as an error


def ignoring(name, first_value):
    """Takes the attribute's default. Where there is none to take, it is stuck at the first value that it saw."""

    def mutant(solution):
        attributes = attribute_values(solution.model_def)
        if name not in attributes:
            return right_outputs(solution)
        others = {key: value for key, value in attributes.items() if key != name}
        return recomputed(solution, solution.inputs, others | ({} if first_value is None else {name: first_value}))

    return mutant


def coarse(x):
    """float32 keeps ten bits of its mantissa, and wide integers go through float32."""
    if x.dtype == np.float32:
        return np.where(np.isfinite(x), np.asarray(x.view(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32), x)
    return x.astype(np.float32).astype(x.dtype) if x.dtype.kind in "iu" and x.itemsize >= 4 else x


def coarse_outputs(solution):
    return [each_tensor(coarse, y) for y in right_outputs(solution)]


def coarse_inputs(solution):
    inputs = {
        name: each_tensor(coarse, x) if name in solution.model_def.drawn or is_float(x.dtype) else x
        for name, x in solution.inputs.items()
    }
    return recomputed(solution, inputs, attribute_values(solution.model_def))


def nudged(y):
    """By one for an integer, by a tenth of a percent and a little more for a float, and by a blank for a string."""
    if y.dtype.kind == "O":
        return y + " "
    if is_float(y.dtype) or y.dtype.kind == "c":
        return y * 1.001 + np.copysign(0.001, y.real.astype(float))
    return y ^ np.ones_like(y)


def contents(outputs):
    return [[fingerprint(x) for x in tensors(value)] for value in outputs]


def last_element_wrong(name):
    def mutant(solution):
        outputs = {key: expected.array.copy() for key, expected in solution.answer.outputs.items()}
        held = solution.answer.layout.get(name)
        last = tensors(held)[-1] if held else name
        if last in outputs and outputs[last].size:
            y = outputs[last].reshape(-1)[-1:]
            y[:] = nudged(y)
        return list(solution.answer.assemble(outputs.__getitem__).values())

    return mutant


def mutants(cases):
    """By kind and name. A mutant with several forms takes the first that changes any answer."""
    operator = cases[0].model_def.operator
    models = list(dict.fromkeys(case.model_def for case in cases))
    for name in operator.attributes:
        kind = operator.attributes[name]
        if kind not in ("graph", "type_proto") and (name not in operator.dtype_attributes or kind != "int"):
            always = all(name in model.attributes for model in models) and name not in operator.defaults
            yield "attribute", name, [ignoring(name, attribute_values(models[0])[name] if always else None)]
    yield "precision", "precision", [coarse_outputs, coarse_inputs]
    for name in [
        name for name in operator.outputs if not name[-1].isdigit() or name.endswith("_0")
    ] or operator.outputs:
        yield "last element", f"last element of {name}", [last_element_wrong(name)]


def is_caught(forms, cases, solver):
    classes = load_profile("default").classes
    for mutant in forms:
        changed = False
        for case in cases:
            solution = solver.get(case.model_def, case.values)
            outputs = mutant(solution)
            if outputs is None or compare(solution, outputs, classes[case.model_def.accuracy]).problem:
                return True
            changed |= contents(outputs) != contents(right_outputs(solution))
        if changed:
            break
    return False


@pytest.mark.slow
def test_every_planted_fault_is_caught(cases):
    """MUTANTS_OF=Add,Sub narrows it to some operators."""
    only = [op for op in os.environ.get("MUTANTS_OF", "").split(",") if op]
    score, missed, excuses_used, solver = Counter(), [], set(), RowSolver()
    required = (
        case
        for case in cases(ops=only, domains=suite_domains())
        if case.level == "required" and not case.facts.is_graph
    )
    required = (case for case in required if not case.facts.spelling)  # a mutant computes only the node's outputs
    # These faults have to show in small cases. test_accelerator_mutants.py has those of real sizes.
    required = (case for case in required if case.facts.scenario != "real_sizes")
    for operator, group in itertools.groupby(required, key=lambda case: case.model_def.operator):
        own = list(group)
        # A case of each scenario comes first, since many faults show in any scenario but the main one.
        firsts = {case.facts.scenario: case for case in reversed(own)}
        own.sort(key=lambda case: case is not firsts[case.facts.scenario])
        for kind, name, forms in mutants(own):
            with np.errstate(all="ignore"):
                caught = is_caught(forms, own, solver)
            keys = {f"{operator.name} {name}", f"{operator.name}-{operator.version} {name}"}
            excuses = set() if caught else keys & {key for listed in EQUIVALENT.values() for key in listed}
            excuses_used |= excuses
            score[kind, "caught" if caught else "equivalent" if excuses else "missed"] += 1
            missed += [] if caught or excuses else [f"{operator.name}-{operator.version} {name}"]
    for kind in dict.fromkeys(kind for kind, _ in score):
        print(f"{kind}: " + ", ".join(f"{score[kind, state]} {state}" for state in ("caught", "equivalent", "missed")))
    assert not missed, "\n".join(missed)
    excuses = {key for listed in EQUIVALENT.values() for key in listed}
    assert {key for key in excuses if not only or re.split("[- ]", key)[0] in only} <= excuses_used
