"""The reasons for which a certificate is refused, in words."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from opconform.cases.ids import CaseId

_MOST_LISTED, _LONGEST = 20, 200  # cases in a list, and characters of what is said of one


class Refused(Exception):
    """The results file is well formed, and does not bear the claim out. The arguments are the reasons."""


class Problem(NamedTuple):
    """A case that stands in the way of a certificate, and what is wrong with it."""

    id: str
    words: str = ""
    op: str = ""  # if it is not the one that the id begins with

    def __str__(self) -> str:
        return f"{self.id}: {self.words}" if self.words else self.id


def in_one_line(text: str) -> str:
    return " ".join(text.split())[:_LONGEST]


def listed(heading: str, problems: Sequence[Problem]) -> str:
    """The problems' number and heading, and the first of each operator, since one fault fails many neighbours."""
    firsts: dict[str, str] = {}
    for problem in problems:
        firsts.setdefault(problem.op or CaseId(problem.id).op, str(problem))
    return "\n  ".join([f"{len(problems)} {heading}, among them:", *[*firsts.values()][:_MOST_LISTED]])


def how_to_reproduce(case: str, backend: str, claim: Path, profile: str) -> str:
    """A line to follow a list of problems, with the command that shrinks the first of them to a script."""
    options = ["--backend", backend, "--claim", str(claim), *([] if profile == "default" else ["--profile", profile])]
    return f"\n  To reproduce the first: {shlex.join(['opconform', 'repro', case, *options])}"


def deaths_at(case: str, deaths: Sequence[str]) -> list[Problem]:
    """The deaths of workers that were recorded with a case, and for which no case could be blamed."""
    return [Problem(case, in_one_line(death)) for death in deaths]


def listed_deaths(deaths: Sequence[Problem]) -> str:
    return listed("workers died with no case to blame, which no waiver excuses", deaths)
