"""Telling an optimiser's fault from a kernel's, by running the case again with the optimiser off."""

from collections.abc import Sequence
from copy import copy

from opconform.backends.adapter import Unavailable
from opconform.harness import runner
from opconform.harness.execution.backend import Backend
from opconform.harness.verdicts.verdict import FAULTS, StrayDeath, Verdict
from opconform.oracle.profiles import Profile


class Blamer:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._plain: dict[Backend, Backend] = {}
        self._latest: dict[object, Verdict] = {}  # of each backend that the run itself has with the optimiser off

    def prepare(self, backend: Backend, run: Sequence[Backend]) -> None:
        """Starts the backend without its optimiser now, unless the run has that one already."""
        kin = (each for each in run if _but_for_the_switch(each) == _but_for_the_switch(backend))
        if all(each.identity.optimize == "on" for each in kin):
            self._plain_of(backend)

    def blame(self, verdict: Verdict, backend: Backend) -> None:
        """Adds to the verdict of a pattern that went wrong on a backend with the switch."""
        identity = backend.identity
        wanted = verdict.case.facts.is_graph or identity.borrows_kernels
        if identity.optimize == "off" and wanted:
            self._latest[_but_for_the_switch(backend)] = copy(verdict)
        if verdict.outcome not in FAULTS or not identity.optimize or not wanted:
            return
        if verdict.after and identity.optimize == "on":
            return  # the case alone passes either way, so running it again would blame the optimiser for nothing
        try:
            plain = verdict if identity.optimize == "off" else self._without_optimizer(verdict, backend)
        except Unavailable:
            return
        if plain.after and plain is not verdict:
            return  # that death hides what the case does alone
        in_rewrite = identity.borrows_kernels and verdict.stage == "load"
        if plain.outcome == "pass" or in_rewrite:
            verdict.blame = "optimizer"
        elif identity.borrows_kernels:
            verdict.message = f"the runtime under it does not pass this case as it stands: {plain.message}"
            verdict.outcome, verdict.details, verdict.error = "not_run", (), None
        elif plain.outcome in FAULTS:
            verdict.blame = "kernel"

    def _without_optimizer(self, verdict: Verdict, backend: Backend) -> Verdict:
        if (
            (latest := self._latest.get(_but_for_the_switch(backend)))
            and latest.digest == verdict.digest
            and latest.case.id == verdict.case.id
        ):
            return latest
        assert verdict.concrete is not None
        (plain,) = runner.run([verdict.concrete], self._plain_of(backend), self._profile)
        verdict.strays += _marked(plain.strays)
        if plain.after:
            finding = f"those calls were of {', '.join(plain.after)}"
            death = StrayDeath(plain.outcome, plain.stage, plain.message, plain.signal, plain.stderr, finding)
            verdict.strays += _marked([death])
        return plain

    def finish(self, backend: Backend) -> tuple[StrayDeath, ...]:
        """As `Backend.finish`, for the instance without the optimiser, if one was started."""
        return _marked(self._plain[backend].finish()) if backend in self._plain else ()

    def _plain_of(self, backend: Backend) -> Backend:
        if backend not in self._plain:
            self._plain[backend] = backend.with_option("optimize", "off")
        return self._plain[backend]

    def close(self) -> None:
        for backend in self._plain.values():
            backend.close()


def _marked(deaths: Sequence[StrayDeath]) -> tuple[StrayDeath, ...]:
    """Deaths of the instance without the optimiser, as the verdict of the one with it records them."""
    return tuple(each._replace(message=f"with optimize=off, {each.message}", is_at_the_case=False) for each in deaths)


def _but_for_the_switch(backend: Backend) -> object:
    return backend.name, frozenset(option for option in backend.options.items() if option[0] != "optimize")
