"""Deciding what each verdict means for a run, by the backends' refusals and known faults, and the run's claim."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from opconform.claims.usage import traits_of
from opconform.common.text import counted
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.origin import Origin
from opconform.harness.settings import Settings
from opconform.harness.verdicts.known_faults import faults_of, load_expectations
from opconform.harness.verdicts.matching import KnownFaults
from opconform.harness.verdicts.refusals import RefusalTable, load_refusals, unused_notice
from opconform.harness.verdicts.verdict import CaseDeath, Standing, Verdict
from opconform.oracle.profiles import Profile


class Assessor:
    """Gives each verdict its Standing, and notices the expectations that the run's verdicts contradict."""

    def __init__(self, origin: Origin, settings: Settings, backends: Sequence[BackendInfo], profile: Profile) -> None:
        self._claim, self._backends, self.profile = origin.claim, backends, profile
        self._users_faults = load_expectations(settings.expectations)
        if not origin.tier:  # a baseline speaks only of the suite's cases, and so of no model's piece or random graph
            self._users_faults = {
                name: [fault for fault in faults if not fault.unexplained]
                for name, faults in self._users_faults.items()
            }
        self.refusals = load_refusals(settings.refusals) or RefusalTable()
        self._is_users_model = origin.is_users_model
        self.known = {
            info.name: KnownFaults(
                faults_of(info.builtin, [info.name, *info.known_as], self._users_faults) if settings.excuses else [],
                info.version,
                optimizes=info.optimize != "off",
                tier=origin.tier,
                libraries=info.libraries,
                features=info.features,
                profile=profile,
            )
            for info in backends
        }

    @property
    def notices(self) -> list[str]:
        """What the user should know of expectations and refusals that this run will not use."""
        notices = [
            f"{counted(count, 'expectation')} of {info.name} {'is' if count == 1 else 'are'} "
            f"for other versions than {info.version}, and {'does' if count == 1 else 'do'} not apply"
            for info in self._backends
            if (count := self.known[info.name].for_other_versions)
        ]
        names = [name for info in self._backends for name in (info.name, *info.known_as)]
        unused = [name for name in self._users_faults if name not in names]
        labels = [info.name for info in self._backends]
        notices += [unused_notice("expectations", name, labels) for name in unused]
        return notices + self.refusals.notices(labels)

    @property
    def users_digest(self) -> str:
        """The digest of the entries given with --expectations. Empty if there are none."""
        by_backend = sorted(self._users_faults.items())
        entries = "".join(f"{name}\n{each.model_dump_json()}\n" for name, faults in by_backend for each in faults)
        return f"sha256:{hashlib.sha256(entries.encode()).hexdigest()}" if by_backend else ""

    def assess(self, verdict: Verdict) -> Verdict:
        """The verdict with its standing. A resumed one has no values, so it keeps the parts that depend on them."""
        claimed, deaths = verdict.standing.claimed, verdict.standing.deaths
        if (case := verdict.concrete) is not None:
            verdict = self._blaming_known_deaths(self._with_refusal(verdict))
            deaths = tuple(map(str, verdict.strays))
            if self._claim is not None:
                claimed = self._claim.covers(traits_of(case), case.facts.opset, case.facts.pattern)
        fault = self.known[verdict.backend].match(verdict)
        standing = Standing(fault.name if fault else "", bool(fault and fault.varies), claimed, deaths=deaths)
        if fault and fault.unexplained:
            standing = standing._replace(is_unexplained=True)
        if fault and self._is_users_model and not any(fault in each for each in self._users_faults.values()):
            standing = standing._replace(is_only_named=True)
        if standing != verdict.standing:
            verdict = replace(verdict, standing=standing)
        if self._claim is not None and claimed and verdict.is_fault:
            return replace(verdict, standing=standing._replace(waiver=self._claim.waiver_of(verdict.case)))
        return verdict

    def _with_refusal(self, verdict: Verdict) -> Verdict:
        """A listed error becomes a refusal, which notes the known fault that it would otherwise have shown."""
        if (refused := self.refusals.applied(verdict)) is verdict:
            return verdict
        assert refused.refusal is not None
        if fault := self.known[verdict.backend].foremost(verdict):
            refused.refusal["expectation"] = fault.name
            if fault.varies:
                refused.refusal["varies"] = True
            if fault.unexplained:
                refused.refusal["unexplained"] = True
        return refused

    def _blaming_known_deaths(self, verdict: Verdict) -> Verdict:
        """Blames the case for a death that did not come again, if a known fault says that the case dies that way."""
        for stray in (stray for stray in verdict.strays if stray.is_at_the_case):
            others = list(verdict.strays)
            others.remove(stray)
            blamed = Verdict(
                verdict.case,
                verdict.backend,
                stray.outcome,
                stray.stage,
                stray.message,
                note=verdict.note,
                death=CaseDeath(stray.signal, stray.stderr),
                strays=tuple(others),
            )
            if self.known[verdict.backend].match(blamed) is not None:
                verdict = blamed
        return verdict

    def stale(self, *, whole_suite: bool) -> dict[str, str]:
        """A warning for each expectation that no longer matches, by its backend and name."""
        return {
            f"{info.name} {fault}": f"warning: on {info.name}, this expectation no longer matches: {words}"
            for info in self._backends
            for fault, words in self.known[info.name].stale(whole_suite=whole_suite and not info.patterns_only).items()
        }

    def too_wide(self) -> dict[str, str]:
        """A warning for each expectation that selects a case which passed, by its backend and name."""
        return {
            f"{name} {fault}": f"warning: on {name}, {words}"
            for name, known in self.known.items()
            for fault, words in known.too_wide().items()
        }
