"""Three kinds of fault, planted in every version of every operator. Each must fail some required case.

A mutant is a backend that is right but for its one fault, so it is made from our own reference: no real runtime is
right on every operator. It is judged by the comparator and the default profile, as any backend is.
"""

import itertools
from collections import Counter
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from opconform.harness.attributes import attribute_values
from opconform.harness.compare import compare
from opconform.harness.oracle import BadReference, evaluate
from opconform.harness.profiles import load_profile
from opconform.harness.trial import Trials
from opconform.references import Invalid
from opconform.references.numbers import is_float

# Mutants that no case can catch, since they change no answer that ONNX decides. Each has its reason.
EQUIVALENT = YAML(typ="safe").load(Path(__file__).with_name("equivalent_mutants.yaml"))


def right_outputs(trial):
    return [expected.array for expected in trial.answer.outputs.values()]


def recomputed(trial, inputs, attributes):
    dtypes = {name: expected.dtype for name, expected in trial.answer.outputs.items()}
    try:
        return [each.array for each in evaluate(trial.node.operator, inputs, attributes, dtypes).outputs.values()]
    except (Invalid, BadReference):
        return None  # it would raise, which is caught as an error


def ignoring(name, first_value):
    """Takes the attribute's default. Where there is none to take, it is stuck at the first value that it saw."""

    def mutant(trial):
        attributes = attribute_values(trial.node)
        if name not in attributes:
            return right_outputs(trial)
        others = {key: value for key, value in attributes.items() if key != name}
        return recomputed(trial, trial.inputs, others | ({} if first_value is None else {name: first_value}))

    return mutant


def coarse(x):
    """float32 keeps ten bits of its mantissa, and wide integers go through float32."""
    if x.dtype == np.float32:
        return np.where(np.isfinite(x), np.asarray(x.view(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32), x)
    return x.astype(np.float32).astype(x.dtype) if x.dtype.kind in "iu" and x.itemsize >= 4 else x


def coarse_outputs(trial):
    return [coarse(y) for y in right_outputs(trial)]


def coarse_inputs(trial):
    inputs = {
        name: coarse(x) if name in trial.node.drawn or is_float(x.dtype) else x for name, x in trial.inputs.items()
    }
    return recomputed(trial, inputs, attribute_values(trial.node))


def last_element_wrong(name):
    """By one for an integer, and by a tenth of a percent and a little more for a float."""

    def mutant(trial):
        outputs = {key: expected.array.copy() for key, expected in trial.answer.outputs.items()}
        if name in outputs and outputs[name].size:
            y = outputs[name].reshape(-1)[-1:]
            y[:] = y * 1.001 + np.copysign(0.001, y.astype(float)) if is_float(y.dtype) else y ^ np.ones_like(y)
        return list(outputs.values())

    return mutant


def mutants(cases):
    """By kind and name. A mutant with several forms takes the first that changes any answer."""
    operator = cases[0].node.operator
    nodes = list(dict.fromkeys(case.node for case in cases))
    for name in operator.attributes:
        if name not in operator.dtype_attributes or operator.attributes[name] != "int":
            always = all(name in node.attributes for node in nodes) and name not in operator.defaults
            yield "attribute", name, [ignoring(name, attribute_values(nodes[0])[name] if always else None)]
    yield "precision", "precision", [coarse_outputs, coarse_inputs]
    for name in [
        name for name in operator.outputs if not name[-1].isdigit() or name.endswith("_0")
    ] or operator.outputs:
        yield "last element", f"last element of {name}", [last_element_wrong(name)]


def is_caught(forms, cases, trials):
    classes = load_profile("default").classes
    for mutant in forms:
        changed = False
        for case in cases:
            trial = trials.get(case.node, case.values)
            outputs = mutant(trial)
            if outputs is None or compare(trial, outputs, classes[case.node.accuracy]).problem:
                return True
            changed |= any(a.tobytes() != b.tobytes() for a, b in zip(outputs, right_outputs(trial), strict=True))
        if changed:
            break
    return False


def test_every_planted_fault_is_caught(cases):
    score, missed, excuses_used, trials = Counter(), [], set(), Trials()
    required = (case for case in cases() if case.level == "required")
    for operator, group in itertools.groupby(required, key=lambda case: case.node.operator):
        own = list(group)
        for kind, name, forms in mutants(own):
            with np.errstate(all="ignore"):
                caught = is_caught(forms, own, trials)
            keys = {f"{operator.name} {name}", f"{operator.name}-{operator.version} {name}"}
            excuses = set() if caught else keys & {key for listed in EQUIVALENT.values() for key in listed}
            excuses_used |= excuses
            score[kind, "caught" if caught else "equivalent" if excuses else "missed"] += 1
            missed += [] if caught or excuses else [f"{operator.name}-{operator.version} {name}"]
    for kind in dict.fromkeys(kind for kind, _ in score):
        print(f"{kind}: " + ", ".join(f"{score[kind, state]} {state}" for state in ("caught", "equivalent", "missed")))
    assert not missed, "\n".join(missed)
    assert {key for listed in EQUIVALENT.values() for key in listed} == excuses_used
