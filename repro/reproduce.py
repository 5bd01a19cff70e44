"""`opconform repro` from end to end."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from opconform.harness.case import Case, Node
from opconform.harness.errors import UserError
from opconform.harness.process import Limits
from opconform.harness.scheduler import trial_of
from opconform.harness.trial import Trial, Trials
from opconform.harness.values import tensors
from opconform.harness.verdict import Verdict
from opconform.repro.folder import REPORT, check_unused, write_folder
from opconform.repro.script import SCRIPT
from opconform.repro.shrink import Shrinker
from opconform.repro.subject import Subject


class NoFault(Exception):
    """There is nothing to reproduce. The message says why."""


def reproduce(
    case: Case, relatives: Sequence[Node], subject: Subject, out: Path, limits: Limits, seconds: float
) -> Iterator[str]:
    """Yields what to tell the user, as it goes."""
    trial, backend = trial_of(case, Trials()), subject.backend
    if case.level == "advisory":
        raise NoFault(f"{case.id} is advisory, so no answer to it is a fault: {trial.note}")
    original = subject.verdict(case, trial)
    said = f"{case.id} on {backend.label} {backend.identity.version}"
    if original.outcome == "pass":
        raise NoFault(f"{said} passes")
    if not original.is_fault:
        why = "no fault outside a --claim" if original.outcome == "unsupported" else "no fault of the backend's"
        raise NoFault(f"{said} is {original.outcome}, which is {why}: {original.message}")
    check_unused(out)
    yield f"{said}: {_outcome(original)}"
    shrinker = Shrinker(original, subject, seconds)
    shrinker.shrink(relatives)
    if shrinker.out_of_time and seconds:
        yield f"note: shrinking stopped after {seconds:g} s; --shrink-seconds gives it longer"
    try:
        verdict, route, attempt = write_folder(out, original, shrinker.smallest, subject, limits)
    except OSError as error:
        raise UserError(f"cannot write to {error.filename or out}: {error.strerror}") from None
    assert verdict.trial is not None
    if verdict is original:
        yield f"kept as it is: {_size(trial)}"
    else:
        before, after = _size(trial), _size(verdict.trial)
        change = f"shrunk from {before} to {after}" if before != after else f"simplified, with its {before}"
        yield f"{change}: {_outcome(verdict)}"
        yield from (f"  {detail}" for detail in verdict.details)
    if not attempt.shows_fault:
        last = attempt.output.rpartition("\n")[2]
        yield f"warning: run alone, the script did not show this fault, which may depend on the process: {last}"
    elif route.kind == "suite":
        yield "note: this backend cannot be called without opconform, so the script is not standalone and imports it"
    yield f"written: {out / SCRIPT} and {out / REPORT}"


def _outcome(verdict: Verdict) -> str:
    first = verdict.message.partition("\n")[0]
    return first if verdict.outcome == "fail" else f"{verdict.outcome} at {verdict.stage}: {first}"


def _size(trial: Trial) -> str:
    elements = sum(math.prod(x.shape) for value in trial.inputs.values() for x in tensors(value))
    counts = {"node": len(trial.node.graph.nodes)} if trial.node.operator.graph else {}
    counts |= {"input element": elements}
    return " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
