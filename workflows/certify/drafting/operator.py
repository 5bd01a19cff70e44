"""Drafting the clauses of one operator, and its waivers if the user asks for those."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from opconform.cases.ids import SEARCH_PREFIX
from opconform.cases.operators.claimable import claimable_versions
from opconform.workflows.certify.drafting.clauses import clauses_of
from opconform.workflows.certify.drafting.judged import Judged
from opconform.workflows.certify.drafting.narrowing import Narrowing, narrow
from opconform.workflows.certify.drafting.waivers import MOST_SELECTED, DraftWaiver, waivers_for

_MOST_WAIVERS = 8  # of one operator. More would be a list of the cases that happened to fail, and describe no fault.
_MOST_WAIVED = 1 / 2  # of a cell's cases. From this share on, a certificate does not count the cell.

Cell = tuple[int, str, str]  # a version, a type parameter and a dtype


class Scope(NamedTuple):
    """What a draft settles for all its operators at once."""

    opsets: range
    spellings: frozenset[str]  # those that it claims. "" is the usual one
    is_sparse: bool  # a run left out some cases of the operators that it has


class OperatorDraft(NamedTuple):
    """What a draft says of one operator, and the evidence for that."""

    clauses: list[dict[str, Any]]  # none if it is left out
    waivers: list[DraftWaiver]
    versions: list[Narrowing]
    cases: list[Judged]  # those that counted

    @property
    def kept(self) -> int:
        """How many passing cases lie inside."""
        return sum(len(version.inside) for version in self.versions)


def cells_of(case: Judged) -> list[Cell]:
    """The cells that a case tests. Where no type can vary, the whole version is one cell."""
    return [(case.version, *item) for item in case.types.items() or [("", "")]]


class Waiving:
    """The waivers of one operator. They change only when a fault escapes them, so a trial of them stays valid."""

    def __init__(self) -> None:
        self.waivers: list[DraftWaiver] = []
        self._given_up: set[Cell] = set()  # no narrow waiver describes the faults of these

    def excuses(self, case: Judged) -> bool:
        return self._may_waive(case) and any(waiver.selects(case) for waiver in self.waivers)

    def settle(self, cases: Sequence[Judged], narrowed: Callable[[list[Judged]], list[Narrowing]]) -> list[Narrowing]:
        """Waives the faults that need special values or would cost a type. `narrowed` chooses limits for the others."""
        passes = [case for case in cases if case.passed]
        while True:
            waived = [case for case in cases if self.excuses(case)]
            versions = narrowed([case for case in cases if not self.excuses(case)])
            if blocking := [fault for version in versions for fault in self._blocking(version)]:
                self.waivers = waivers_for(waived + blocking, passes)
            elif hopeless := self._hopeless(waived, [case for version in versions for case in version.inside]):
                self._given_up |= hopeless
                self.waivers = []
            else:
                self.waivers = [waiver for waiver in self.waivers if any(map(waiver.selects, waived))]
                return versions

    def _may_waive(self, case: Judged) -> bool:
        return case.outcome not in ("pass", "not_run") and self._given_up.isdisjoint(cells_of(case))

    def _blocking(self, version: Narrowing) -> list[Judged]:
        """The faults to waive next: first those that no limit explains, and then those that cost a type."""
        unexplained = [*filter(self._may_waive, (*version.stubborn, *version.of_values))]
        return unexplained or [*filter(self._may_waive, version.costing_types)]

    def _hopeless(self, waived: list[Judged], passes: list[Judged]) -> set[Cell]:
        """The cells to give up: those in which waivers select too much or, with too many waivers, the worst type's."""
        failing = _count_cells(waived)
        selected = failing + _count_cells(case for case in passes if any(w.selects(case) for w in self.waivers))
        every, cells = failing + _count_cells(passes), sorted({cell for case in waived for cell in cells_of(case)})
        hopeless = {
            cell
            for cell in cells
            if failing[cell] >= _MOST_WAIVED * every[cell] or selected[cell] > MOST_SELECTED * every[cell]
        }
        if hopeless or not cells or len(self.waivers) <= _MOST_WAIVERS:
            return hopeless
        worst = max(cells, key=lambda cell: selected[cell] / every[cell])
        return {cell for cell in cells if cell[1:] == worst[1:]}


def _count_cells(cases: Iterable[Judged]) -> Counter[Cell]:
    """The cases in each cell. Like a certificate, it leaves out fresh ones, of which mostly faults are kept."""
    return Counter(cell for case in cases if not case.is_drawn for cell in cells_of(case))


class OperatorEvidence:
    """The required cases of one operator or pattern that a backend passed and did not pass."""

    def __init__(self, op: str) -> None:
        self.op = op
        self.may_guess = True  # whether a draft may have limits that only a run of it can bear out
        self.dropped: dict[int, str] = {}  # versions that are not to be claimed whatever they passed, each with why
        self.waiving: Waiving | None = None  # unless the user asks for waivers
        self.in_results = Counter[bool]()  # how many cases of the results files passed, and how many did not
        self._cases: dict[tuple[str, str, str], Judged] = {}
        self._faults: list[Judged] | None = None
        self._drafts: dict[object, OperatorDraft] = {}  # confirming drafts often, and most operators have not changed

    def add(self, case: Judged) -> bool:
        """Adds a case, and returns whether it is new. One with the same outcome as before counts only once."""
        known = self._cases.get(key := (case.id, case.traits_text, case.outcome))
        if known is None or known.features != case.features:
            self._cases[key], self._faults = case, None
            self._drafts.clear()
        return known is None

    @property
    def cases(self) -> list[Judged]:
        return list(self._cases.values())

    @property
    def faults(self) -> list[Judged]:
        if self._faults is None:
            self._faults = [case for case in self._cases.values() if not case.passed]
        return self._faults

    @property
    def fails_on_fresh_values(self) -> bool:
        """Whether some model has passed on the suite's own values, and failed on others."""
        redrawn = {case.id.with_seed("") for case in self.faults if case.id.seed}
        return bool(redrawn - {case.id for case in self.faults})

    @property
    def fails_at_random(self) -> bool:
        """Whether some random node has failed."""
        return any(case.id.startswith(SEARCH_PREFIX) for case in self.faults)

    @property
    def has_waivers(self) -> bool:
        return self.waiving is not None and bool(self.waiving.waivers)

    def start_waiving(self) -> None:
        self.waiving = self.waiving or Waiving()
        self._drafts.clear()

    def excuses(self, case: Judged) -> bool:
        """Whether the latest draft waives this fault."""
        return self.waiving is not None and self.waiving.excuses(case)

    def draft(self, scope: Scope, graphs: frozenset[str]) -> OperatorDraft:
        """The operator's draft. A fault of several nodes counts only if its id is in `graphs`: any may be the cause."""
        if (key := (scope, graphs, self.may_guess, *self.dropped)) not in self._drafts:
            cases = [
                case
                for case in self._cases.values()
                if case.opset in scope.opsets
                and case.traits.get("spelling", "") in scope.spellings
                and (case.passed or case.is_lone or case.id in graphs)
            ]
            waivers = self.waiving and self.waiving.waivers
            draft = self._drafted(scope, cases, self.waiving)
            if self.waiving and self.waiving.waivers != waivers:
                self._drafts.clear()
            self._drafts[key] = draft
        return self._drafts[key]

    def proposal(self, scope: Scope, plain: OperatorDraft) -> OperatorDraft | None:
        """The draft that waivers would allow, if it holds more than the one without them."""
        if self.waiving or not any(each.stubborn or each.of_values or each.costing_types for each in plain.versions):
            return None
        waived = self._drafted(scope, plain.cases, Waiving())
        return waived if waived.waivers and waived.kept > plain.kept else None

    def _drafted(self, scope: Scope, cases: list[Judged], waiving: Waiving | None) -> OperatorDraft:
        def narrowed(counted: list[Judged]) -> list[Narrowing]:
            schemas = (schema for schema in claimable_versions(self.op) if schema.version not in self.dropped)
            return [
                narrow(s, scope.opsets, counted, is_sparse=scope.is_sparse, may_guess=self.may_guess) for s in schemas
            ]

        versions = waiving.settle(cases, narrowed) if waiving else narrowed(cases)
        clauses = clauses_of(self.op, [version.claimed for version in versions if version.claimed], scope.opsets)
        return OperatorDraft(clauses, waiving.waivers if waiving else [], versions, cases)
