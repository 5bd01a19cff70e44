"""Faults that show only in models as people ship them, planted in every operator: at real sizes, in other spellings,
and beside other nodes.

Each mutant misreads the inputs of the cases that trigger it, and is otherwise our own reference. Where it changes no
answer in any case, the operator does not read what it misreads, or admits no such model.
"""

import itertools
import os
from collections import Counter, defaultdict
from functools import partial

import numpy as np
import pytest

from opconform.cases.ids import qualified
from opconform.cases.operators.domains import suite_domains
from opconform.cases.values import fingerprint, tensors
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolver
from opconform.references import Invalid

# These have tuned kernels in every runtime, so each fault of size has to be caught in them.
COMPUTING = {"Add", "Attention", "AveragePool", "Conv", "ConvTranspose", "Gemm", "LayerNormalization", "MatMul"}
COMPUTING |= {"MatMulInteger", "MaxPool", "ReduceSum", "Relu", "Resize", "Softmax", "Transpose"}


def zeros(x):
    return np.full_like(x, "") if x.dtype.kind == "O" else np.zeros_like(x)


def ragged_rest_dropped(tile, x):
    x = x.copy()
    for axis, size in enumerate(x.shape):
        if size > tile:
            rest = np.moveaxis(x, axis, 0)[size // tile * tile :]
            rest[...] = zeros(rest)
    return x


def index_of_16_bits(x):
    return x.ravel()[np.arange(x.size) % 2**16].reshape(x.shape)


def eight_batches(x):
    return x[np.minimum(np.arange(len(x)), 7)]


def first_for_all(x):
    return np.full_like(x, x.flat[0])


def layout_ignored(x):
    """What a Transpose to channels first would have to be given, to act as a Reshape."""
    return np.moveaxis(x.reshape(x.shape[0], x.shape[-1], *x.shape[1:-1]), 1, -1) if x.ndim > 2 else x


def of_size(is_large):
    return lambda model, name, shape: not model.graph and is_large(shape)


def spelled(spelling, *, constant):
    return lambda model, name, shape: model.row.spelling == spelling and model.is_constant(name) == constant


def beside(scenario, suffix):
    return lambda model, name, shape: model.graph and scenario in model.scenario.name and name.endswith(suffix)


# By name: which inputs of which models it misreads, and how.
OF_SIZE = {
    "the rest past a tile of 64 is dropped": (
        of_size(lambda shape: np.prod(shape) > 2**16 and any(size > 64 and size % 64 for size in shape)),
        partial(ragged_rest_dropped, 64),
    ),
    "an index has 16 bits": (of_size(lambda shape: np.prod(shape) > 2**16), index_of_16_bits),
    "only 8 batches are read": (of_size(lambda s: len(s) > 1 and s[0] > 8 and np.prod(s) > 2**12), eight_batches),
}
MUTANTS = {
    **OF_SIZE,
    "the rest past a tile of 1,024 is dropped": (
        of_size(lambda shape: any(size > 1024 and size % 1024 for size in shape)),
        partial(ragged_rest_dropped, 1024),
    ),
    "typed fields read as zeros": (spelled("typed_fields", constant=True), zeros),
    "an initializer is not overridden": (spelled("overridden", constant=False), zeros),
    "a fused zero point is ignored": (beside("qdq_", "_zero"), zeros),
    "one scale serves a whole axis": (beside("per_axis", "_step"), first_for_all),
    "one scale serves every block": (beside("blocked", "_step"), first_for_all),
    "a Transpose is taken for a Reshape": (beside("transposes", "_in"), layout_ignored),
}


def contents(answer):
    return [[fingerprint(x) for x in tensors(value)] for value in answer.assemble().values()]


def fate(mutant, cases, solver):
    (misreads, misread), found = mutant, "without effect"
    for case in cases:
        model = case.model_def
        if not (names := [name for name, shape in case.facts.inputs.items() if misreads(model, name, shape)]):
            continue
        solution = solver.get(model, case.values)
        changed = {name: misread(x) for name in names if isinstance(x := solution.inputs[name], np.ndarray)}
        try:
            answer = solution.solve(solution.inputs | changed)
        except (Invalid, BadReference):
            return "caught"  # it would raise
        accuracy = load_profile("default").classes[model.accuracy]
        if compare(solution, list(answer.assemble().values()), accuracy).problem:
            return "caught"
        if contents(answer) != contents(solution.answer) and not solution.checker:
            found = "missed"
    return found


@pytest.mark.slow
def test_every_planted_fault_that_changes_an_answer_is_caught(cases):
    """MUTANTS_OF=Add,Sub narrows it to some operators."""
    only = [op for op in os.environ.get("MUTANTS_OF", "").split(",") if op]
    by_operator, fates, solver = defaultdict(list), {}, RowSolver()
    for case in cases(ops=only, domains=suite_domains()):
        op = case.model_def.operator.name.removeprefix("around_")
        if case.level == "required" and op[0].isupper():
            by_operator[qualified(case.facts.domain, op)].append(case)
    with np.errstate(all="ignore"):
        for op, name in itertools.product(by_operator, MUTANTS):
            fates[op, name] = fate(MUTANTS[name], by_operator[op], solver)
    score = Counter((name, each) for (_, name), each in fates.items())
    for name in MUTANTS:
        print(f"{name}: " + ", ".join(f"{score[name, each]} {each}" for each in ("caught", "without effect", "missed")))
    assert [key for key, each in fates.items() if each == "missed"] == []
    demanded = itertools.product(sorted(COMPUTING & by_operator.keys()), OF_SIZE)
    assert [key for key in demanded if fates[key] != "caught"] == []
