"""The backend whose fault is reproduced, with the bounds that it is held to."""

from contextlib import closing
from dataclasses import replace

from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of
from opconform.harness import runner
from opconform.harness.blame import Blamer
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.process import Limits
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Profile
from opconform.workflows.repro.earlier import Calls


class Subject(Blamer):
    """Runs cases one at a time, and blames their faults as a run does."""

    def __init__(self, backend: Backend, profile: Profile, claim: Claim | None = None) -> None:
        super().__init__(profile)
        self.backend, self.profile, self._claim = backend, profile, claim

    def verdict(self, case: ConcreteCase) -> Verdict:
        (verdict,) = runner.run([case], self.backend, self.profile)
        self.blame(verdict, self.backend)
        if self._claim is not None and verdict.outcome == "unsupported":  # a fault only while it lies inside
            verdict.claimed = self._claim.covers(traits_of(case), case.facts.opset, case.facts.pattern)
        return verdict

    def verdict_after(self, earlier: Calls, case: ConcreteCase, limits: Limits) -> Verdict:
        """Of the last of several calls of one prepared model, in a fresh worker."""
        calls = [*(replace(each, facts=case.facts) for each in earlier), case]  # so that they are sent together
        with closing(Backend(self.backend.label, limits, 1, plain=True)) as fresh:
            verdict = runner.send(calls, fresh)[-1].verdict(self.profile)
            verdict.strays += tuple(fresh.finish())
        return verdict
