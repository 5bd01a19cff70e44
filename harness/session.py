"""One run, from its settings to its closing table. pytest and `opconform run` both drive this."""

import hashlib
import importlib.metadata
import platform
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from opconform.harness import paths
from opconform.harness.blame import Blamer
from opconform.harness.case import Case
from opconform.harness.errors import UserError, unknown
from opconform.harness.expectations import KnownFaults, load_expectations
from opconform.harness.pool import Backend, start_backends
from opconform.harness.process import Limits
from opconform.harness.profiles import load_profile
from opconform.harness.results import ResultsWriter
from opconform.harness.scheduler import Scheduler
from opconform.harness.selection import Selection
from opconform.harness.suite import Suite
from opconform.harness.tally import HEADINGS, Tally, table
from opconform.harness.verdict import Verdict


@dataclass(frozen=True)
class Settings:
    backends: Sequence[str] = ()
    profile: str = "default"
    results: Path | None = None
    expectations: Sequence[Path] = ()
    limits: Limits = Limits()  # noqa: RUF009 - it is frozen
    jobs: int | None = None

    def __post_init__(self) -> None:
        numbers = {
            "--worker-timeout": self.limits.seconds,
            "--worker-memory": self.limits.memory_mib,
            "--workers": self.jobs,
        }
        for flag, value in numbers.items():
            if value is not None and not 0 < value < 1e9:
                raise UserError(f"{flag} {value}: give a number above zero")


class Session:
    def __init__(self, folder: Path, selection: Selection, settings: Settings) -> None:
        self.selection, self._settings = selection, settings
        self._profile = load_profile(settings.profile)
        users_faults = load_expectations(settings.expectations)
        self.suite = Suite(folder, selection)
        self._writer: ResultsWriter | None = None
        self._scheduler = Scheduler({}, self._profile)
        self._blamer = Blamer(self._profile)
        self._filtered = False
        self._planned = 0
        self.backends: list[Backend] = []
        try:
            self.backends, self.notices = start_backends(
                settings.backends, settings.limits, settings.jobs, patterns=self.suite.has_patterns
            )
            self.notices += self.suite.notices
            self._known = {backend: self._known_faults(backend, users_faults) for backend in self.backends}
        except BaseException:
            self.close()
            raise
        names = [name for backend in self.backends for name in _names(backend)]
        self.notices += [f"expectations unused: {unknown('backend', n, names)}" for n in users_faults if n not in names]
        self._tallies = {backend: Tally() for backend in self.backends}

    def _known_faults(self, backend: Backend, users_faults: Mapping[str, list[Any]]) -> KnownFaults:
        shipped = load_expectations(f for f in paths.EXPECTATIONS.iterdir() if f.name == backend.name)
        faults = shipped.get(backend.name, []) + [f for name in _names(backend) for f in users_faults.get(name, [])]
        known = KnownFaults(faults, backend.identity.version, optimizes=backend.identity.optimize != "off")
        if known.for_other_versions:
            self.notices.append(
                f"{known.for_other_versions} expectations of {backend.name} are for other versions "
                f"than {backend.identity.version}, and do not apply"
            )
        return known

    def backends_for(self, case: Case) -> list[Backend]:
        return [backend for backend in self.backends if case.node.operator.graph or not backend.patterns_only]

    def begin(self, plan: Mapping[Case, Sequence[Backend]], *, filtered: bool = False) -> None:
        """`filtered` says that something besides the selection has narrowed the plan."""
        self._filtered = filtered
        threadpool_limits(1, "blas")  # the references' products are small, and idle threads spin on the workers' cores
        self._planned = sum(map(len, plan.values()))
        self._scheduler = Scheduler(plan, self._profile)
        if self._settings.results is not None:
            self._writer = ResultsWriter(self._settings.results, self._provenance())

    def judge(self, case: Case, backend: Backend) -> Verdict:
        verdict = self._scheduler.verdict(case, backend)
        self._blamer.blame(verdict, backend)
        if (known := self._known[backend].match(verdict)) is not None:
            verdict.expectation = known.name
        self._tallies[backend].add(verdict)
        if self._writer is not None:
            self._writer.add(verdict)
        return verdict

    def explain(self, verdict: Verdict, backend: Backend) -> str:
        rerun = ["opconform", "run", "--case", verdict.case.id, "--backend", backend.label]
        rerun += ["--opset", str(self.selection.opset)] if self.selection.opset else []
        rerun += ["--tier", "full", "--op", verdict.case.ops[0]] if self.suite.tier == "full" else []
        rerun += ["--profile", self._settings.profile] if self._settings.profile != "default" else []
        rerun += [word for folder in self.selection.specs for word in ("--specs", str(folder))]
        return verdict.explain(backend.identity.version, shlex.join(rerun))

    @property
    def idle_backends(self) -> list[str]:
        """A run in which nothing ran is not green, and neither is a backend that was asked for and ran nothing."""
        asked = [backend for backend, tally in self._tallies.items() if tally.required or tally.advisory]
        idle = [backend.label for backend in asked if not self._tallies[backend].ran_anything]
        return idle if self._settings.backends or len(idle) == len(asked) else []

    @property
    def is_green(self) -> bool:
        return not self.idle_backends and not any(tally.unexpected for tally in self._tallies.values())

    def summary(self) -> list[str]:
        lines = [f"note: {notice}" for notice in self.selection.notices]
        judged = sum(tally.required.total() + tally.advisory.total() for tally in self._tallies.values())
        whole = self.selection.is_whole_suite and not self._filtered and judged == self._planned
        for backend in self.backends:
            stale = self._known[backend].stale(whole_suite=whole and not backend.patterns_only)
            lines += [f"warning: on {backend.label}, this expectation no longer matches: {each}" for each in stale]
            if deaths := backend.unrepeated_deaths:
                lines.append(
                    f"warning: {len(deaths)} workers of {backend.label} died on a case that a fresh worker then ran, "
                    f"so an earlier case may have damaged them (the first: {deaths[0]})"
                )
        rows = [[f"{b.label} {b.identity.version}", *t.cells(), b.compilations] for b, t in self._tallies.items()]
        lines += [f"note: on {b.label}, {b.identity.lowering}" for b in self.backends if b.identity.lowering]
        lines += table([HEADINGS, *rows])
        lines += [f"nothing ran on {label}, so this run is not green" for label in self.idle_backends]
        if self._writer is not None:
            lines.append(f"results: {self._writer.path}")
        return lines

    def close(self) -> None:
        for resource in (*self.backends, self._blamer, self._writer, self.suite):
            if resource is not None:
                resource.close()

    def _provenance(self) -> dict[str, Any]:
        bounds = hashlib.sha256(self._profile.model_dump_json().encode()).hexdigest()
        return {
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            "suite": {"digest": self.suite.digest(), "tier": self.suite.tier},
            "selection": self.selection.describe() | ({"pytest": True} if self._filtered else {}),
            "planned": self._planned,
            "profile": {"name": self._profile.name, "version": self._profile.version, "digest": f"sha256:{bounds}"},
            "backends": [
                {"name": b.label, "version": b.identity.version, "device": b.identity.device}
                | {key: value for key in ("optimize", "lowering") if (value := getattr(b.identity, key))}
                | ({"patterns_only": True} if b.patterns_only else {})
                for b in self.backends
            ],
            "versions": {
                "python": platform.python_version(),
                **{name: importlib.metadata.version(name) for name in ("opconform", "onnx", "numpy", "scipy")},
            },
            "platform": f"{platform.system()} {platform.machine()}",
        }


def _names(backend: Backend) -> list[str]:
    """What an expectations file may call it: with its options or without, and a file by its name alone."""
    file = [Path(backend.name).name, Path(backend.name).stem] if backend.name.endswith(".py") else []
    return list(dict.fromkeys([backend.label, backend.name, *file]))
