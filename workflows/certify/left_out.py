"""The cases of a claim that a profile for narrow hardware leaves out of a certificate."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from opconform.cases.facts import Case
from opconform.oracle.profiles import Profile, builtin_profiles, load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import proves_nothing, under_profile
from opconform.workflows.certify.certificate import CertifiedAccuracy

_Case = TypeVar("_Case", bound=Case)


class LeftOut:
    """Collects the cases that a run calls advisory. Each is solved again, so that no failure can pass for one."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._maker = profile, CaseMaker()
        self._not_demanded, self._too_wide = set[str](), set[str]()
        self.ops: set[str] = set()

    def admits(self, case: Case, outcome: str) -> bool:
        """Whether the profile does make this outcome of a demanded case advisory. The case is then counted."""
        if self._profile.narrow is None:
            return False
        narrowed = under_profile(self._maker.make(case), self._profile)
        if narrowed.level == "advisory":
            self._not_demanded.add(case.id)
        elif outcome == "pass" and proves_nothing(narrowed, self._profile):
            self._too_wide.add(case.id)
        else:
            return False
        self.ops.add(case.facts.op)
        return True

    def others(self, cases: Iterable[_Case]) -> list[_Case]:
        """Those of the cases that are not left out."""
        return [case for case in cases if case.id not in self._not_demanded and case.id not in self._too_wide]

    def accuracy(self, cases: Sequence[Case]) -> CertifiedAccuracy:
        """What a certificate says of its profile. `cases` are those that its claim always demands."""
        patterns = {case.facts.op for case in cases if case.facts.is_graph}
        return CertifiedAccuracy(
            profile=self._profile,
            is_own=self._profile not in map(load_profile, builtin_profiles()),
            not_demanded=sum(case.id in self._not_demanded for case in cases),
            too_wide=sum(case.id in self._too_wide for case in cases),
            lost_patterns=sorted(patterns - {case.facts.op for case in self.others(cases)}),
        )
