"""The reasons for which a certificate is refused, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from opconform.cases.ids import CaseId

_MOST_LISTED, _LONGEST = 20, 200  # cases in a list, and characters of what is said of one


class Refused(Exception):
    """The results file is well formed, and does not bear the claim out. The arguments are the reasons."""


class Problem(NamedTuple):
    """A case that stands in the way of a certificate, and what is wrong with it."""

    id: str
    words: str = ""

    def __str__(self) -> str:
        return f"{self.id}: {self.words}" if self.words else self.id


def in_one_line(text: str) -> str:
    return " ".join(text.split())[:_LONGEST]


def listed(heading: str, problems: Sequence[Problem]) -> str:
    """The problems' number and heading, and the first of each operator, since one fault fails many neighbours."""
    firsts: dict[str, str] = {}
    for problem in problems:
        firsts.setdefault(CaseId(problem.id).op, str(problem))
    return "\n  ".join([f"{len(problems)} {heading}, among them:", *[*firsts.values()][:_MOST_LISTED]])


def deaths_at(case: str, deaths: Sequence[str]) -> list[Problem]:
    """The deaths of workers that were recorded with a case, and for which no case could be blamed."""
    return [Problem(case, in_one_line(death)) for death in deaths]


def listed_deaths(deaths: Sequence[Problem]) -> str:
    return listed("workers died with no case to blame, which no waiver excuses", deaths)
