"""Matching a run's verdicts with one backend's known faults."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from opconform.cases.facts import Case
from opconform.cases.ids import split_op
from opconform.cases.operators.domains import is_onnx_domain
from opconform.common.text import counted
from opconform.harness.verdicts.known_faults import Expectation
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import Profile, load_profile


class Sightings(NamedTuple):
    """What some verdicts have shown of the known faults, by each fault's name."""

    shown: Counter[str]  # the verdicts that showed it
    passed: Counter[str]  # the passes among the cases that it selects
    first_passed: dict[str, str]  # the id of one


class KnownFaults:
    """The expectations that apply to one backend as it is installed here, and what a run has shown of them."""

    def __init__(
        self,
        faults: Sequence[Expectation],
        version: str,
        *,
        optimizes: bool = True,
        tier: str = "standard",
        libraries: Mapping[str, str] | None = None,
        features: Collection[str] = (),
        profile: Profile | None = None,
    ) -> None:
        self._tier, self._profile = tier, profile or load_profile("default")
        faults = [fault for fault in faults if optimizes or fault.blame != "optimizer"]
        current = [fault for fault in faults if fault.applies_to(version)]
        self.for_other_versions = len(faults) - len(current)
        self.faults = [fault for fault in current if fault.applies_with(libraries or {}, features)]
        self._by_operator: dict[str, list[Expectation]] = {}
        self._shown: Counter[str] = Counter()  # by each fault's name, the verdicts that showed it
        self._passed: Counter[str] = Counter()  # and the passes among the cases that it selects
        self._first_passed: dict[str, str] = {}

    def with_faults(self, faults: Sequence[Expectation]) -> "KnownFaults":
        """A copy with other expectations, all of which are taken to apply."""
        other = KnownFaults((), "", tier=self._tier, profile=self._profile)
        other.faults = list(faults)
        return other

    def match(self, verdict: Verdict) -> Expectation | None:
        """The known fault that a verdict shows, if any. It is counted, as is a pass of a case that a fault selects."""
        case = verdict.case
        if case.level != "required":
            return None
        candidates = self._candidates(case.facts.op)
        if verdict.outcome == "pass":
            for fault in candidates:
                is_counted = fault.must_fail or not self._shown[fault.name]
                if fault.where and is_counted and fault.selects(case):
                    self._passed[fault.name] += 1
                    self._first_passed.setdefault(fault.name, case.id)
            return None
        shown = self.shown_by(verdict)
        self._shown.update(fault.name for fault in shown)
        return _steadiest(shown)

    def sightings(self) -> Sightings:
        return Sightings(self._shown, self._passed, self._first_passed)

    def add_sightings(self, sightings: Sightings) -> None:
        """Counts what another process has matched."""
        self._shown += sightings.shown
        self._passed += sightings.passed
        self._first_passed = sightings.first_passed | self._first_passed

    def foremost(self, verdict: Verdict) -> Expectation | None:
        """The known fault that `match` would give, without counting anything."""
        return _steadiest(self.shown_by(verdict)) if verdict.case.level == "required" else None

    def shown_by(self, verdict: Verdict) -> list[Expectation]:
        """The faults that between them account for every wrong element. Empty if any element is left over."""
        faults = self._candidates(verdict.case.facts.op)
        shares = [(fault, fault.accounts_for(verdict, self._profile)) for fault in faults if fault.fits(verdict)]
        accounted = reduce(np.logical_or, (share for _, share in shares), np.array(False))
        return [fault for fault, share in shares if share.any()] if accounted.all() else []

    def must_fail(self, case: Case) -> list[Expectation]:
        """The expectations by which the backend gets this case wrong in every run."""
        faults = self._candidates(case.facts.op) if case.level == "required" else []
        return [fault for fault in faults if fault.must_fail and fault.selects(case)]

    def stale(self, *, whole_suite: bool) -> dict[str, str]:
        """The faults that no longer match, in words and by name. A partial run may just have missed their cases."""
        found = {}
        for fault in self.faults:
            if fault.varies or self._shown[fault.name] or (fault.tier == "full" and self._tier != "full"):
                continue
            is_exact = fault.must_fail or not fault.message  # otherwise its message picks among the cases
            if (whole_suite and self._is_in_reach(fault)) or (self._passed[fault.name] and is_exact):
                passing = counted(
                    self._passed[fault.name], "case that it selects now passes", "cases that it selects now pass"
                )
                found[fault.name] = f"{fault.name} ({passing})"
        return found

    def _is_in_reach(self, fault: Expectation) -> bool:
        """Whether a run of the whole suite could show a fault. A vendor's domain is run only on request."""
        domains = {split_op(op)[0] for selector in fault.where or () for op in selector.op or [""]}
        return (
            not domains
            or any(map(is_onnx_domain, domains))
            or any(split_op(op)[0] in domains for op in self._by_operator)
        )

    def too_wide(self) -> dict[str, str]:
        """The faults that still match but also select a case that passes, in words and by name."""
        return {
            fault.name: f"this expectation is wider than its fault: {fault.name} "
            f"({counted(self._passed[fault.name], 'case that it selects passes', 'cases that it selects pass')}, "
            f"such as {self._first_passed[fault.name]})"
            for fault in self.faults
            if fault.must_fail and self._shown[fault.name] and self._passed[fault.name]
        }

    def _candidates(self, operator: str) -> list[Expectation]:
        """The faults that may select a case of the operator. A backend has hundreds, and each verdict asks."""
        if operator not in self._by_operator:
            self._by_operator[operator] = [
                fault
                for fault in self.faults
                if not fault.where or any(s.op is None or operator in s.op for s in fault.where)
            ]
        return self._by_operator[operator]


def _steadiest(faults: Sequence[Expectation]) -> Expectation | None:
    """The first of the faults, but a steady one before one that varies."""
    return min(faults, key=lambda fault: fault.varies, default=None)
