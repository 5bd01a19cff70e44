"""The backend whose fault is reproduced, with the bounds that it is held to."""

from contextlib import closing

from opconform.backends.wire import pack
from opconform.harness.blame import Blamer
from opconform.harness.case import Case
from opconform.harness.claim import Claim
from opconform.harness.graph import build_model
from opconform.harness.jobs import Likeness
from opconform.harness.pool import Backend
from opconform.harness.process import Limits
from opconform.harness.profiles import Profile
from opconform.harness.scheduler import verdict_of
from opconform.harness.traits import traits_of
from opconform.harness.trial import Trial
from opconform.harness.verdict import Verdict
from opconform.repro.earlier import Calls


class Subject(Blamer):
    """It blames as a run does, but from the verdict's own trial: a smaller one cannot be made again from its case."""

    def __init__(self, backend: Backend, profile: Profile, claim: Claim | None = None) -> None:
        super().__init__(profile)
        self.backend, self.profile, self._claim = backend, profile, claim

    def verdict(self, case: Case, trial: Trial) -> Verdict:
        """Of a trial that is the case's own, or was made from it."""
        verdict = self._run(Case(trial.node, case.values, case.level), trial, self.backend)
        self.blame(verdict, self.backend)
        if self._claim is not None and verdict.outcome == "unsupported":  # a fault only while it lies inside
            operator = trial.node.operator
            verdict.claimed = self._claim.covers(
                traits_of(trial), trial.node.opset, operator.name * bool(operator.graph)
            )
        return verdict

    def verdict_after(self, earlier: Calls, case: Case, trial: Trial, limits: Limits) -> Verdict:
        """Of the last of several calls of one prepared model, in a fresh worker."""
        with closing(Backend(self.backend.label, limits, 1, plain=True)) as fresh:
            verdict = self._run(case, trial, fresh, earlier)
            verdict.strays += tuple(fresh.finish())
        return verdict

    def _without_optimizer(self, verdict: Verdict, backend: Backend) -> Verdict:
        assert verdict.trial is not None
        return self._run(verdict.case, verdict.trial, self._plain_of(backend))

    def _run(self, case: Case, trial: Trial, backend: Backend, earlier: Calls = ()) -> Verdict:
        calls, model = [*earlier, (case, trial)], build_model(trial).SerializeToString()
        feeds, ids = [pack(its_trial.feeds) for _, its_trial in calls], tuple(each.id for each, _ in calls)
        reply = backend.submit(Likeness(case.id, None), model, feeds, ids).result()[-1]
        return verdict_of(case, trial, backend.label, reply, self.profile)
