"""How much time and memory a worker may take."""

from dataclasses import dataclass

from opconform.common.flags import WORKER_MIB, WORKER_SECONDS


@dataclass(frozen=True)
class WorkerLimits:
    """The values of `--worker-timeout` and `--worker-memory`, and the time limits that follow from them."""

    seconds: float = WORKER_SECONDS  # for each stage of a case
    memory_mib: int = WORKER_MIB  # of resident memory, so that runtimes may still reserve address space freely

    @property
    def startup_seconds(self) -> float:
        """The time for importing the backend, and again for making its adapter."""
        return max(4 * self.seconds, 20.0)

    @property
    def quick_load_seconds(self) -> float:
        """The time for loading a model into a slow compiler, which does nearly all its work in the next stage."""
        return min(self.seconds, max(self.seconds / 6, 5.0))

    @property
    def hang_budget_seconds(self) -> float:
        """How long a backend may do nothing but hang or die on one operator, before its other cases are not tried."""
        return max(10 * self.seconds, 300.0)
