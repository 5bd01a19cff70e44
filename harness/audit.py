"""Checks that known faults are as narrow as their causes: `python -m opconform.harness.audit [--backend B]...`.

It runs only the cases which an expectation says that the backend gets wrong. Each must then fail, in the way described.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from opconform.cases.facts import Case
from opconform.cases.operators.domains import suite_domains
from opconform.cases.selecting.filters import Selection
from opconform.common.errors import UserError
from opconform.common.text import counted
from opconform.harness.session import Session, suite_session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.matching import KnownFaults
from opconform.harness.verdicts.verdict import Verdict


def selected(cases: Iterable[Case], known: KnownFaults, most: int | None = None) -> set[Case]:
    """The cases that must fail. With `most`, an even spread of that many for each fault and operator."""
    groups: dict[tuple[str, str], list[Case]] = {}
    for case in cases:
        for fault in known.must_fail(case):
            groups.setdefault((fault.name, case.facts.op), []).append(case)
    return {case for group in groups.values() for case in _spread(group, most or len(group))}


def _spread(cases: Sequence[Case], count: int) -> list[Case]:
    """The middle case of each of `count` equal stretches."""
    return [cases[(2 * step + 1) * len(cases) // (2 * count)] for step in range(count)]


def verdicts(session: Session, cases: Sequence[Case], most: int | None = None) -> Iterator[Verdict]:
    """Runs each of the session's backends on those of the cases that it must fail."""
    chosen = {
        backend: selected(
            (case for case in cases if backend in session.backends_for(case)),
            session.assessor.known[backend.label],
            most,
        )
        for backend in session.backends
    }
    return session.verdicts(cases, only=lambda case, backend: case in chosen[backend])


def problem(verdict: Verdict, known: KnownFaults) -> str:
    """What is amiss with the expectations that select a verdict's case. Empty if nothing is."""
    names = ", ".join(fault.name for fault in known.must_fail(verdict.case))
    if verdict.outcome == "pass":
        return f"{verdict.case.id} passes on {verdict.backend}, but is selected by {names}"
    if verdict.is_unexpected:
        return f"{verdict.case.id} on {verdict.backend} is not as {names} describes it: {verdict.message}"
    return ""


def main(
    backend: Annotated[list[str] | None, typer.Option(help="As for `opconform run`.")] = None,
    expectations: Annotated[list[Path] | None, typer.Option(help="Your own, besides the suite's.")] = None,
    refusals: Annotated[list[Path] | None, typer.Option(help="As for `opconform run`.")] = None,
    case: Annotated[list[str] | None, typer.Option(help="Only ids that match this pattern.")] = None,
    tier: str = "standard",
) -> None:
    """Exits with 1 if a selected case passes, or goes wrong in another way than its expectations describe."""
    count = problems = 0
    try:
        selection = Selection(cases=case or (), tier=tier, domains=suite_domains())
        settings = Settings(backend or (), expectations=expectations or (), refusals=refusals or ())
        with suite_session(selection, settings) as (suite, session):
            for verdict in verdicts(session, suite.cases()):
                count += 1
                if words := problem(verdict, session.assessor.known[verdict.backend]):
                    problems += 1
                    typer.echo(words)
    except UserError as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(2)
    typer.echo(f"{counted(problems, 'problem')} in {counted(count, 'verdict')} on the cases that known faults select")
    sys.exit(1 if problems else 0)


if __name__ == "__main__":
    typer.run(main)
