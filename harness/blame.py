"""Telling an optimiser's fault from a kernel's, by running the case again with the optimiser off."""

from collections.abc import Iterable
from dataclasses import replace

from opconform.backends.adapter import Unavailable
from opconform.harness import runner
from opconform.harness.execution.backend import Backend
from opconform.harness.runner import Responder
from opconform.harness.verdicts.verdict import FAULTS, CaseDeath, StrayDeath, Verdict
from opconform.oracle.compare import Comparison
from opconform.oracle.profiles import Profile


class Blamer:
    """Blames the faults of backends that have an `optimize` switch. At need it starts a twin with the switch off."""

    def __init__(self, profile: Profile, *, lone_nodes_too: bool = False) -> None:
        self._profile, self._lone_nodes_too = profile, lone_nodes_too
        self._twins: dict[Responder, Backend] = {}
        self._latest: dict[object, Verdict] = {}  # by runtime, where the run itself has it with the optimiser off

    def blame(self, verdict: Verdict, backend: Responder) -> Verdict:
        """The verdict with its blame, if a graph went wrong on a backend with the switch.

        An optimiser that borrows another runtime's kernels answers for lone operators too, and never for those kernels.
        """
        if not isinstance(backend, Backend):
            return verdict
        switch, borrows_kernels = backend.identity.optimize, backend.identity.borrows_kernels
        if not switch or not (verdict.case.facts.is_graph or borrows_kernels or self._lone_nodes_too):
            return verdict
        if switch == "off":
            self._latest[_runtime(backend)] = verdict
        if verdict.outcome not in FAULTS:
            return verdict
        unoptimized = verdict
        if switch == "on":
            if verdict.death.after:  # the case alone passes either way, which would blame the optimiser for nothing
                return verdict
            try:
                unoptimized, strays = self._without_optimizer(verdict, backend)
            except Unavailable:
                return verdict
            verdict = replace(verdict, strays=verdict.strays + strays)
            if unoptimized.death.after:  # that death hides what the case does alone
                return verdict
        if unoptimized.outcome == "pass" or (borrows_kernels and verdict.stage == "load"):  # it rewrites at `load`
            return replace(verdict, blame="optimizer")
        if borrows_kernels:
            message = f"the runtime under it does not pass this case as it stands: {unoptimized.message}"
            death = CaseDeath(verdict.death.signal, verdict.death.stderr)
            return replace(verdict, outcome="not_run", message=message, comparison=Comparison(), death=death)
        is_another_error = verdict.outcome == unoptimized.outcome == "error" and verdict.message != unoptimized.message
        return replace(verdict, blame="kernel") if unoptimized.outcome in FAULTS and not is_another_error else verdict

    def _without_optimizer(self, verdict: Verdict, backend: Backend) -> tuple[Verdict, tuple[StrayDeath, ...]]:
        """The verdict on the same case with the optimiser off, and the deaths of the twin that no verdict has yet."""
        case, latest = verdict.concrete, self._latest.get(_runtime(backend))
        assert case is not None
        if latest and latest.concrete and (latest.case.id, latest.concrete.digest) == (case.id, case.digest):
            return latest, ()
        if backend not in self._twins:
            self._twins[backend] = backend.with_option("optimize", "off")
        (again,) = runner.run([case], self._twins[backend], self._profile)
        strays, death = list(again.strays), again.death
        if death.after:
            finding = f"those calls were of {', '.join(death.after)}"
            strays.append(StrayDeath(again.outcome, again.stage, again.message, death.signal, death.stderr, finding))
        return again, _of_the_twin(strays)

    def finish(self, backend: Responder) -> tuple[StrayDeath, ...]:
        """As `Responder.finish`, for the backend's twin, if one was started."""
        return _of_the_twin(self._twins[backend].finish()) if backend in self._twins else ()

    def close(self) -> None:
        for twin in self._twins.values():
            twin.close()


def _of_the_twin(deaths: Iterable[StrayDeath]) -> tuple[StrayDeath, ...]:
    """A twin's deaths, as the verdict of the backend itself records them."""
    return tuple(each._replace(message=f"with optimize=off, {each.message}", is_at_the_case=False) for each in deaths)


def _runtime(backend: Backend) -> object:
    """A key that is equal for backends which differ only in the switch."""
    return backend.name, frozenset(option for option in backend.options.items() if option[0] != "optimize")
