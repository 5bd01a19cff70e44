"""The backend whose fault is being reproduced, and a case that it fails."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of
from opconform.harness import runner
from opconform.harness.blame import Blamer
from opconform.harness.execution.backend import Backend, start_backends
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.verdict import Standing, Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Profile


class Failure(NamedTuple):
    """A case, with the verdict that shows its fault."""

    case: ConcreteCase
    verdict: Verdict
    earlier: Sequence[ConcreteCase] = ()  # the calls of the same prepared model that the fault needs first


class ReproBackend:
    """A running backend, reached as its users reach it, with the limits and the bounds that it is held to."""

    def __init__(
        self,
        label: str,
        limits: WorkerLimits,
        profile: Profile,
        claim: Claim | None = None,
        refusals: RefusalTable | None = None,
    ) -> None:
        self._refusals = refusals or RefusalTable()
        (self.backend,), _ = start_backends([label], limits, 1, plain=True)
        self.limits, self.profile, self._claim, self._blamer = limits, profile, claim, Blamer(profile)

    def verdict(self, case: ConcreteCase) -> Verdict:
        """Runs one case, and blames its fault as a run does. A refusal is a fault while it lies inside the claim."""
        verdict = self._refusals.applied(runner.run([case], self.backend, self.profile)[0])
        verdict = self._blamer.blame(verdict, self.backend)
        if self._claim is None or verdict.outcome != "unsupported":
            return verdict
        is_claimed = self._claim.covers(traits_of(case), case.facts.opset, case.facts.pattern)
        return replace(verdict, standing=Standing(claimed=is_claimed))

    def verdict_after(self, earlier: Sequence[ConcreteCase], case: ConcreteCase) -> Verdict:
        """Runs the case in a fresh worker, as the last of several calls of one prepared model."""
        calls = [*(replace(each, facts=case.facts) for each in earlier), case]  # cases share a model only by its facts
        with closing(Backend(self.backend.label, self.limits, 1, plain=True)) as fresh:
            return self._refusals.applied(runner.run_to_end(calls, fresh, self.profile))

    def close(self) -> None:
        self._blamer.close()
        self.backend.close()
