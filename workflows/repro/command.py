"""`opconform repro`: from the id of a case to a folder, by way of finding the case and seeing it fail."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from opconform.cases.ids import SEARCH_PREFIX
from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.generator.random_graphs.growing import case_with_id
from opconform.generator.random_graphs.library import Library
from opconform.harness.boards.export import INVALID_PREFIX, folder_name
from opconform.harness.settings import Settings
from opconform.harness.verdicts.refusals import load_refusals
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import under_profile
from opconform.workflows.repro.lookup import find_case
from opconform.workflows.repro.reproduce import named, reproduce
from opconform.workflows.repro.shrink.candidate import Candidate
from opconform.workflows.repro.shrink.random_graphs import RandomGraphCandidate
from opconform.workflows.repro.shrink.rows import RowCandidate
from opconform.workflows.repro.under_test import Failure, ReproBackend

_TRIES_IF_REPEATED = 10  # for a case that is called several times, whose fault may come and go


class NoFault(Exception):
    """There is nothing to reproduce. The message says why."""


def reproduce_id(
    case_id: str,
    settings: Settings,
    say: Callable[[str], None],
    *,
    out: Path | None = None,
    seconds: float = 60,
    specs: Sequence[Path] = (),
    claim: Path | None = None,
) -> None:
    """Writes a reproducer for the one backend of `settings`, after shrinking for at most `seconds`."""
    if not seconds >= 0:
        raise UserError(f"--shrink-seconds {seconds}: give zero or more")
    profile, claimed = load_profile(settings.profile), load_claim(claim) if claim else None
    start: Candidate
    if case_id.startswith(SEARCH_PREFIX):
        library = Library(specs)
        case = case_with_id(case_id, library)
        earlier: Callable[[], list[ConcreteCase]] = list
        start = RandomGraphCandidate.of(case, library.table)
    else:
        found = find_case(case_id, specs, claim)
        case, earlier = CaseMaker().make(found.case), found.earlier_calls
        start = RowCandidate.of(found.case, case.solution.inputs, found.relatives)
    refusals = load_refusals(settings.refusals)
    with closing(ReproBackend(settings.backends[0], settings.limits, profile, claimed, refusals)) as under_test:
        failure = _failure_of(case, earlier, under_test)
        name = folder_name(case).removeprefix(INVALID_PREFIX)
        reproduce(failure, start, under_test, out or Path(f"repro_{name}"), seconds, say)


def _failure_of(
    case: ConcreteCase, earlier_calls: Callable[[], list[ConcreteCase]], under_test: ReproBackend
) -> Failure:
    """Raises NoFault unless the case shows a fault: alone, or after the last one, two or all of its earlier calls."""
    if (judged := under_profile(case, under_test.profile)).level == "advisory":
        raise NoFault(f"{case.id} is advisory, so no answer to it is a fault: {judged.solution.note}")
    for _ in range(_TRIES_IF_REPEATED if case.facts.runs > 1 else 1):
        if (alone := under_test.verdict(case)).outcome != "pass" or alone.strays:
            break
    if alone.is_fault:
        return Failure(case, alone)
    if case.facts.violation and alone.outcome != "not_run":
        what = f"rejects it: {alone.message}" if alone.message else "answers, and the text demands no error"
        raise NoFault(f"{named(case, under_test)} is invalid input, and shows no fault. The backend {what}")
    if alone.outcome != "pass":
        why = "no fault outside a --claim" if alone.outcome == "unsupported" else "no fault of the backend's"
        raise NoFault(f"{named(case, under_test)} is {alone.outcome}, which is {why}: {alone.message}")
    calls, deaths = earlier_calls(), list(alone.strays)
    for count in sorted(count for count in {1, 2, len(calls)} if 0 < count <= len(calls)):
        verdict = under_test.verdict_after(calls[-count:], case)
        if verdict.is_fault:
            return Failure(case, verdict, calls[-count:])
        deaths += verdict.strays
    words = f"{named(case, under_test)} passes{', alone and after the earlier cases of its model' if calls else ''}"
    if deaths := [*deaths, *under_test.backend.finish()]:
        words += f", but a worker died with no case to blame: {deaths[0]}"
    raise NoFault(words)
