"""`opconform repro` from end to end."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import onnx

from opconform.cases.facts import Case
from opconform.cases.rows import ModelDef, RowCase
from opconform.cases.values import tensors
from opconform.common.errors import UserError
from opconform.harness.execution.process import Limits
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.row_cases import concrete, solution_of
from opconform.oracle.rows import RowSolver
from opconform.workflows.repro.earlier import Calls, earlier_calls
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.subject import Subject
from opconform.workflows.repro.write.attempt import SCRIPT
from opconform.workflows.repro.write.copying import FOLDER
from opconform.workflows.repro.write.folder import REPORT, check_unused, write_folder


class NoFault(Exception):
    """There is nothing to reproduce. The message says why."""


def reproduce(
    case: RowCase, relatives: Sequence[ModelDef], subject: Subject, out: Path, limits: Limits, seconds: float
) -> Iterator[str]:
    """Yields what to tell the user, as it goes."""
    trial = solution_of(case, RowSolver())
    if case.level == "advisory":
        raise NoFault(f"{case.id} is advisory, so no answer to it is a fault: {trial.note}")
    original = subject.verdict(made := concrete(case, trial))
    said = _named(case, subject)
    earlier: Calls = ()
    if original.outcome == "pass":
        original, earlier = _after_earlier_calls(original, earlier_calls(case, relatives), subject, limits)
    if not original.is_fault:
        why = "no fault outside a --claim" if original.outcome == "unsupported" else "no fault of the backend's"
        raise NoFault(f"{said} is {original.outcome}, which is {why}: {original.message}")
    check_unused(out)
    yield f"{said}: {_outcome(original)}"
    shrinker = Shrinker(original, trial, subject, seconds)
    if earlier:
        yield f"it passes alone, and fails after {', '.join(each.id for each in earlier)} on the same prepared model"
    else:
        shrinker.shrink(relatives)
    if shrinker.out_of_time and seconds:
        yield f"note: shrinking stopped after {seconds:g} s; --shrink-seconds gives it longer"
    try:
        written = write_folder(out, original, shrinker.smallest, subject, limits, earlier)
    except OSError as error:
        raise UserError(f"cannot write to {error.filename or out}: {error.strerror or error}") from None
    verdict, route, attempt = written[:3]
    assert verdict.concrete is not None
    if verdict is original:
        yield f"kept as it is: {_size(made)}"
    else:
        before, after = _size(made), _size(verdict.concrete)
        change = f"shrunk from {before} to {after}" if before != after else f"simplified, with its {before}"
        yield f"{change}: {_outcome(verdict)}"
        yield from (f"  {detail}" for detail in verdict.details)
    if not attempt.shows_fault:
        last = attempt.output.rpartition("\n")[2]
        yield f"warning: run alone, the script did not show this fault, which may depend on the process: {last}"
    if route.kind == "suite":
        yield f"note: the script is not standalone: it loads the backend through opconform, as {written.why_not_alone}"
    elif route.root is not None:
        yield f"note: {out / FOLDER} holds a copy of the backend's code, for whoever gets the folder to read"
    yield f"written: {out / SCRIPT} and {out / REPORT}"


def _after_earlier_calls(alone: Verdict, calls: Calls, subject: Subject, limits: Limits) -> tuple[Verdict, Calls]:
    """For a case that passes alone: its fault after the last one, the last two or all of the calls before it."""
    assert alone.concrete is not None
    deaths = list(alone.strays)
    for count in sorted({1, 2, len(calls)} & {*range(1, len(calls) + 1)}):
        verdict = subject.verdict_after(calls[-count:], alone.concrete, limits)
        if verdict.is_fault:
            return verdict, calls[-count:]
        deaths += verdict.strays
    words = f"{_named(alone.case, subject)} passes{', alone and after the earlier cases of its model' if calls else ''}"
    if deaths := deaths + subject.backend.finish():
        words += f", but a worker died with no case to blame: {deaths[0]}"
    raise NoFault(words)


def _named(case: Case, subject: Subject) -> str:
    return f"{case.id} on {subject.backend.label} {subject.backend.identity.version}"


def _outcome(verdict: Verdict) -> str:
    first = verdict.message.partition("\n")[0]
    return first if verdict.outcome == "fail" else f"{verdict.outcome} at {verdict.stage}: {first}"


def _size(case: ConcreteCase) -> str:
    elements = sum(math.prod(x.shape) for value in case.solution.inputs.values() for x in tensors(value))
    counts = {"node": len(onnx.ModelProto.FromString(case.model).graph.node)} if case.facts.is_graph else {}
    counts |= {"input element": elements}
    return " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
