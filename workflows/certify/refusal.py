"""The reasons for which a certificate is refused, in words."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from opconform.cases.ids import CaseId
from opconform.common.text import counted, without_middle
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.messages import gist, said_by

_MOST_LISTED, _LONGEST = 20, 200  # cases in a list, and characters of what is said of one


class Refused(Exception):
    """The results file is well formed, but does not prove the claim. The arguments are the reasons."""


class Problem(NamedTuple):
    """A case that stands in the way of a certificate, and what is wrong with it."""

    id: str
    words: str = ""
    op: str = ""  # if it is not the one that the id begins with

    def __str__(self) -> str:
        return f"{self.id}: {self.words}" if self.words else self.id


def in_one_line(text: str) -> str:
    return without_middle(" ".join(text.split()), _LONGEST)


def what_went_wrong(record: VerdictRecord) -> str:
    """A verdict's outcome and the part of its message that matters, in one line.

    A runtime often says that last, after all the context. One that died may have said why on its standard error.
    """
    outcome, words = record["outcome"], record.get("message", "")
    if outcome in ("error", "unsupported"):
        words = gist(words)
    elif outcome == "crash" and (printed := said_by(record)):
        words += f": {gist(printed)}"
    return f"{outcome}: {in_one_line(words)}" if words else outcome


def listed(problems: Sequence[Problem], noun: str, what: str) -> str:
    """A heading such as `2 claimed cases did not pass`, and each operator's first, since one fault fails many."""
    firsts: dict[str, str] = {}
    for problem in problems:
        firsts.setdefault(problem.op or CaseId(problem.id).op, str(problem))
    more = (
        [f"and those of {counted(len(firsts) - _MOST_LISTED, 'more operator')}"] if len(firsts) > _MOST_LISTED else []
    )
    heading = f"{counted(len(problems), noun)} {what}{', among them' if len(problems) > 1 else ''}:"
    return "\n  ".join([heading, *[*firsts.values()][:_MOST_LISTED], *more])


def how_to_reproduce(case: str, backend: str, claim: Path, profile: str) -> str:
    """A line to follow a list of problems, with the command that shrinks the first of them to a script."""
    options = ["--backend", backend, "--claim", str(claim), *([] if profile == "default" else ["--profile", profile])]
    return f"\n  To reproduce the first: {shlex.join(['opconform', 'repro', case, *options])}"


def how_to_export(case: str, claim: Path, tier: str) -> str:
    """The same for a board, which no command can start: it has to be given the case as files."""
    words = ["opconform", "export", "one_case", "--case", case, "--claim", str(claim), "--tier", tier]
    return f"\n  To export the first for the board: {shlex.join(words)}"


def how_to_amend(results: Path, claim: Path, backend: str, tier: str, profile: str) -> str:
    """A line with the command that drafts again only the operators which failed in a run of the claim."""
    words = ["opconform", "claim", str(results), "--amend", str(claim), "--backend", backend]
    words += [] if tier == "full" else ["--tier", tier]
    words += [] if profile == "default" else ["--profile", profile]
    return f"To draft again just what failed: {shlex.join([*words, '--out', 'amended.yaml'])}"


def deaths_at(case: str, deaths: Sequence[str]) -> list[Problem]:
    """The deaths of workers that were recorded with a case, and for which no case could be blamed."""
    return [Problem(case, in_one_line(death)) for death in deaths]


def listed_deaths(deaths: Sequence[Problem]) -> str:
    return listed(deaths, "worker", "died with no case to blame, which no waiver excuses")
