"""The counts that a run closes with."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from opconform.common.text import printable, table
from opconform.harness.execution.hang_budget import is_untried
from opconform.harness.verdicts.verdict import OUTCOMES

_HEADINGS = ("backend", *OUTCOMES, "unexpected", "advisory", "differing", "compilations")
_DEATHS_SHOWN = 5  # for each backend


class _Tally:
    """One backend's. Advisory cases are kept apart: they never count for it or against it."""

    def __init__(self) -> None:
        self.required: Counter[str] = Counter()
        self.advisory: Counter[str] = Counter()
        self.unexpected = 0

    @property
    def ran_anything(self) -> bool:
        counts = self.required or self.advisory
        return any(outcome not in ("unsupported", "not_run") for outcome in counts)

    def cells(self) -> list[object]:
        differing = self.advisory.total() - sum(self.advisory[o] for o in ("pass", "unsupported", "not_run"))
        return [*(self.required[outcome] for outcome in OUTCOMES), self.unexpected, self.advisory.total(), differing]


class Scoreboard:
    def __init__(self, backends: Sequence[Mapping[str, Any]], *, by_name: bool) -> None:
        """`backends` are as the provenance has them. `by_name` says that the user asked for each."""
        self._backends, self._by_name = backends, by_name
        self._tallies = defaultdict(_Tally, {backend["name"]: _Tally() for backend in backends})
        self._untried: Counter[str] = Counter()
        self._deaths: dict[str, list[str]] = {}  # that no case is blamed for, by backend
        self.total = 0

    def add(
        self,
        backend: str,
        level: str,
        outcome: str,
        unexpected: bool,
        message: str,
        case: str = "",
        deaths: Sequence[str] = (),
    ) -> None:
        """`case` is the id of the case, and `deaths` are those that its verdict records."""
        for death in deaths:
            self._deaths.setdefault(backend, []).append(f"at {case}: {death}")
        tally = self._tallies[backend]
        (tally.required if level == "required" else tally.advisory)[outcome] += 1
        tally.unexpected += unexpected
        self.total += 1
        self._untried[backend] += is_untried(outcome, message)

    @property
    def idle(self) -> list[str]:
        """The backends that were given cases, and ran none."""
        return [
            label for label, each in self._tallies.items() if (each.required or each.advisory) and not each.ran_anything
        ]

    @property
    def is_idle(self) -> bool:
        """A run in which nothing ran is not green, and neither is a backend that was asked for and ran nothing."""
        return bool(self.idle) and (self._by_name or not any(each.ran_anything for each in self._tallies.values()))

    @property
    def is_conclusive(self) -> bool:
        """Whether only an unexpected verdict could keep the run from being green."""
        return not self.objections()

    @property
    def is_green(self) -> bool:
        return self.is_conclusive and not any(tally.unexpected for tally in self._tallies.values())

    def lines(self, compilations: Mapping[str, int]) -> list[str]:
        rows = [
            [
                printable(f"{b['name']} {b['version']}"),
                *self._tallies[b["name"]].cells(),
                compilations.get(b["name"], 0),
            ]
            for b in self._backends
        ]
        return [
            *(f"note: on {b['name']}, {b['lowering']}" for b in self._backends if b.get("lowering")),
            *table([_HEADINGS, *rows]),
            *self.objections(),
        ]

    def objections(self) -> list[str]:
        """What keeps the run from being green, besides its unexpected verdicts."""
        return [
            *(line for label, deaths in self._deaths.items() for line in _death_lines(label, deaths)),
            *(
                f"{n} cases were not tried on {label}, so this run is not green"
                for label, n in (+self._untried).items()
            ),
            *(f"nothing ran on {label}, so this run is not green" for label in self.idle if self.is_idle),
        ]


def _death_lines(backend: str, deaths: Sequence[str]) -> list[str]:
    count = "a worker" if len(deaths) == 1 else f"{len(deaths)} workers"
    lines = [f"{count} of {backend} died with no case to blame, so this run is not green"]
    lines += [f"  {printable(death)}" for death in deaths[:_DEATHS_SHOWN]]
    if len(deaths) > _DEATHS_SHOWN:
        lines.append(f"  ... and {len(deaths) - _DEATHS_SHOWN} more; a results file has each under `deaths`")
    return lines
