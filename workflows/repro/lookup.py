"""From an id to the case of a spec, in whichever tier and at whichever opset that lies."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from opconform.cases.ids import CaseId
from opconform.cases.rows import ModelDef, RowCase
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.harness.suite import Suite
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.row_cases import CaseMaker

_SUGGESTED = 3  # ids, for one that is only begun


class FoundCase(NamedTuple):
    """A case of the suite, with all the suite's models of the same operator version."""

    case: RowCase
    relatives: list[ModelDef]

    def earlier_calls(self) -> list[ConcreteCase]:
        """The cases that a run sends before this one, and that have the very same model."""
        maker, own, calls = CaseMaker(), self.case.model_def, list[ConcreteCase]()
        model = maker.make(self.case).model
        relatives = self.relatives if own in self.relatives else [own]
        alike = [each for each in relatives if (each.row.dtypes, each.opset) == (own.row.dtypes, own.opset)]
        for other in (case for each in alike for case in each.cases()):
            if other.id == self.case.id:
                break
            if (made := maker.make(other)).model == model:
                calls.append(made)
        return calls


def find_case(text: str, specs: Sequence[Path] = (), claim: Path | None = None) -> FoundCase:
    """Raises UserError, with the nearest ids, unless the text is a whole id."""
    wanted, seen = CaseId(text), list[RowCase]()
    opset, own = wanted.detail("opset"), wanted.with_seed("") if wanted.seed else wanted
    for cases in _places(wanted.head, specs, claim):
        seen += cases
        offered = [*cases, *Selection(opset=int(opset)).apply(cases)] if opset.isdecimal() else cases
        if case := next((each for each in offered if each.id == own), None):
            if wanted.seed and case.facts.violation:
                raise UserError(f"{own} is invalid input, which is never drawn anew; leave the seed out")
            valid = (each.model_def for each in seen if not each.facts.violation)
            return FoundCase(replace(case, seed=wanted.seed), [*dict.fromkeys(valid)])
        if longer := [each.id for each in offered if "*" not in wanted and each.id.matches(wanted)]:
            raise UserError(f"'{wanted}' is only the beginning of an id, such as {', '.join(longer[:_SUGGESTED])}")
    if not seen:
        raise UserError(
            f"no case has an id that begins with '{wanted.head}'; `opconform list` prints the ids, "
            "and those of your own specs need --specs"
        )
    advice = "" if claim else " (an id of a certificate needs --claim)"
    raise UserError(unknown("case", wanted, [each.id for each in seen]) + advice)


def _places(head: str, specs: Sequence[Path], claim: Path | None) -> Iterator[list[RowCase]]:
    """The cases of one operator version, a tier at a time. The committed ones are first: the rest must be rendered."""
    demanded = [("standard", claim), ("full", claim)] if claim else []
    for tier, demanding in [("standard", None), *demanded, ("full", None)]:
        with closing(Suite(paths.GENERATED, Selection(tier=tier, cases=[head], specs=specs, claim=demanding))) as suite:
            cases = [case for case in suite.cases() if case.id.head == head]
        if not cases and not demanding:
            return
        yield cases
