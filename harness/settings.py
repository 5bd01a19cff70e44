"""How a run is made, as opposed to which cases it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.common.errors import UserError
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.verdicts.refusals import load_refusals
from opconform.harness.verdicts.writer import check_results_output


@dataclass(frozen=True)
class Settings:
    """The backends of a run, the limits on their workers, what judges their answers, and where the results go."""

    backends: Sequence[str] = ()
    profile: str = "default"
    results: Path | None = None
    expectations: Sequence[Path] = ()
    limits: WorkerLimits = WorkerLimits()  # noqa: RUF009 - it is frozen
    jobs: int | None = None
    resume: bool = False
    excuses: bool = True  # whether known faults count as expected
    plain: bool = False  # whether adapters take no shortcut, and reach their runtimes just as users do
    refusals: Sequence[Path] = ()

    def __post_init__(self) -> None:
        numbers = {
            "--worker-timeout": self.limits.seconds,
            "--worker-memory": self.limits.memory_mib,
            "--workers": self.jobs,
        }
        for flag, value in numbers.items():
            if value is not None and not 0 < value < 1e9:
                raise UserError(f"{flag} {value}: give a number above zero")
        if self.resume and self.results is None:
            raise UserError("--resume needs --results FILE, the file of the run to go on with")
        load_refusals(self.refusals)  # here, as below, so that a bad file costs no time
        if self.results is not None:  # here, since no case has been rendered yet and no backend started
            check_results_output(self.results)
