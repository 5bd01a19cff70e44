"""Turning a verdict into its line of a results file."""

import math
from collections.abc import Iterator
from typing import Any, cast

import numpy as np

from opconform.backends.worker.wire import digest_of, unpack
from opconform.cases.dtypes import dtype_name
from opconform.cases.facts import Violation
from opconform.cases.values import named_tensors
from opconform.claims.usage import traits_of
from opconform.harness.verdicts.fingerprint import fingerprint
from opconform.harness.verdicts.schema import TensorSample, VerdictRecord, ViolationEntry
from opconform.harness.verdicts.verdict import FAULTS, Verdict
from opconform.oracle.compare import number_text
from opconform.oracle.concrete import ConcreteCase
from opconform.references.numbers import Array

# The most that a sample keeps
_VALUES_OF_A_TENSOR = 6
_TENSORS_OF_A_ROLE = 8
_CHARACTERS_OF_A_VALUE = 60


def brief_record(verdict: Verdict) -> VerdictRecord:
    """The fields that every line has, and those that a Scoreboard counts. These are cheap to make."""
    case = verdict.case
    record: VerdictRecord = {
        "id": str(case.id),
        "ops": list(case.facts.ops),
        "opset": case.facts.opset,
        "backend": verdict.backend,
        "level": case.level,
        "outcome": verdict.outcome,
        "stage": verdict.stage,
        "types": dict(case.facts.types),
    }
    if case.facts.domain:
        record["domain"] = case.facts.domain
    if case.facts.violation:
        record["invalid"] = violation_entry(case.facts.violation)
    if verdict.is_unexpected:
        record["unexpected"] = True
    if verdict.outcome == "not_run":
        record["untried"] = verdict.is_untried
    if verdict.standing.is_unexplained:
        record |= {"expectation": verdict.standing.expectation, "unexplained": True}
    if verdict.refusal:
        record["refusal"] = verdict.refusal
    if verdict.standing.deaths:
        record["deaths"] = list(verdict.standing.deaths)
    if verdict.portability:
        record["portability"] = [{"kind": note.kind, "message": note.message} for note in verdict.portability]
    return record


def violation_entry(violation: Violation) -> ViolationEntry:
    entry = ViolationEntry(rule=violation.rule)
    return entry | {"clause": violation.clause} if violation.clause else entry


def verdict_record(verdict: Verdict) -> VerdictRecord:
    """The verdict as a results file has it. An optional field that is empty is left out."""
    facts, concrete, standing = verdict.case.facts, verdict.concrete, verdict.standing
    record = brief_record(verdict)
    record |= {
        "op": facts.op,
        "family": facts.family,
        "version": facts.version,
        "scenario": facts.scenario,
        "values": verdict.case.id.values,
    }
    if (error := verdict.comparison.error) is not None:
        record["error"] = {"ulps": _finite(error.ulps), "of_bound": _finite(error.of_bound)}
    if standing.claimed is not None:
        record["claimed"] = standing.claimed
    if verdict.optimized_ops is not None:
        record["optimized_ops"] = list(verdict.optimized_ops)
    optional = {
        "pattern": facts.pattern,
        "standard": facts.standard,
        "link": facts.standard and facts.link,
        "nodes": list(facts.nodes),
        "message": verdict.message,
        "wrong": verdict.comparison.kind,
        "details": list(verdict.details),
        "signal": verdict.death.signal,
        "stderr": verdict.death.stderr,
        "contradicted": verdict.is_contradicted,
        "note": verdict.note,
        "expectation": standing.expectation,
        "varies": standing.varies,
        "waiver": standing.waiver,
        "blame": verdict.blame,
        "traits": concrete and traits_of(concrete),
        "digest": concrete and concrete.digest,
        "returned": verdict.got is not None and digest_of(verdict.got),
        "fingerprint": concrete and verdict.outcome == "fail" and fingerprint(verdict),
        "sample": concrete and verdict.outcome in FAULTS and _sample(verdict, concrete),
    }
    return cast(VerdictRecord, record | {key: value for key, value in optional.items() if value})


def _finite(value: float) -> float | None:
    """Rounds to four digits. None stands for infinity, which JSON lacks."""
    return float(f"{value:.4g}") if value < 1e308 and math.isfinite(value) else None


def _sample(verdict: Verdict, case: ConcreteCase) -> dict[str, dict[str, TensorSample]]:
    """A few values of each tensor. In those shaped like the wrong output, they lie around its first wrong element."""
    solution = case.solution
    output, position = verdict.comparison.first_wrong or ("", 0)
    shape = solution.answer.outputs[output].value.shape if output else None
    roles: dict[str, dict[str, Any]] = {"inputs": solution.inputs, "expected": solution.answer.assemble()}
    if verdict.got is not None and isinstance(got := unpack(verdict.got), list):
        roles["actual"] = dict(zip(case.output_names, got, strict=False))
    sample = {
        role: {
            name: _tensor_sample(tensor, max(0, position - 1) if tensor.shape == shape else 0)
            for name, tensor in list(_tensors(values))[:_TENSORS_OF_A_ROLE]
        }
        for role, values in roles.items()
    }
    for name, mask in verdict.comparison.wrong.items():
        if shown := sample.get("actual", {}).get(name):
            shown["wrong"] = np.flatnonzero(mask.flat[shown["start"] : shown["start"] + _VALUES_OF_A_TENSOR]).tolist()
    return sample


def _tensors(values: dict[str, Any]) -> Iterator[tuple[str, Array]]:
    for name, value in values.items():
        yield from named_tensors(name, value)


def _tensor_sample(tensor: Array, start: int) -> TensorSample:
    elements = tensor.ravel()[start : start + _VALUES_OF_A_TENSOR]
    values = [number_text(each)[:_CHARACTERS_OF_A_VALUE] for each in elements]
    return {"dtype": dtype_name(tensor.dtype), "shape": list(tensor.shape), "start": start, "values": values}
