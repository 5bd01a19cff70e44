"""The table that a run closes with, and whether the run is green."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opconform.cases.operators.domains import shown_domain
from opconform.common.text import counted, printable, table
from opconform.harness.verdicts.robustness import Robustness
from opconform.harness.verdicts.schema import BackendEntry, VerdictRecord, is_untried
from opconform.harness.verdicts.verdict import FAULTS, OUTCOMES

_HEADINGS = ("backend", *OUTCOMES, "unexpected", "advisory", "differing", "compilations")
_DEATHS_SHOWN = 5  # for each backend


@dataclass
class _BackendTally:
    """One backend's counts. Advisory cases are kept apart, since they never count for it or against it."""

    required: Counter[str] = field(default_factory=Counter)  # by outcome
    advisory: Counter[str] = field(default_factory=Counter)
    invalid: Robustness = field(default_factory=Robustness)  # cases of invalid input are in neither
    unexpected: int = 0
    untried: int = 0
    unexplained: Counter[str] = field(default_factory=Counter)  # faults, by the entry of a baseline that excuses them
    listed_refusals: Counter[str] = field(default_factory=Counter)  # errors that a file has made refusals, by level
    deaths: list[str] = field(default_factory=list)  # that no case is blamed for
    noted: Counter[str] = field(default_factory=Counter)  # the cases that have a portability note, by its kind
    first_noted: str = ""  # the id of one

    @property
    def ran_anything(self) -> bool:
        """Whether any case was neither refused nor left unrun, among the `telling` ones."""
        return any(outcome not in ("unsupported", "not_run") for outcome in self.telling)

    @property
    def telling(self) -> Counter[str]:
        """The outcomes that show whether the backend ran anything: required, else advisory, else invalid input."""
        return self.required or self.advisory or self.invalid.outcomes

    def cells(self) -> list[int]:
        differing = sum(self.advisory[outcome] for outcome in FAULTS)
        return [*(self.required[outcome] for outcome in OUTCOMES), self.unexpected, self.advisory.total(), differing]


class Scoreboard:
    """Counts the verdicts of a run, as it goes or from its results file."""

    def __init__(self, backends: Sequence[BackendEntry], *, by_name: bool) -> None:
        """`by_name` says that the user asked for each of the backends, so that each has to run something."""
        self._backends, self._by_name = backends, by_name
        self._tallies = defaultdict(_BackendTally, {backend["name"]: _BackendTally() for backend in backends})
        self._domains = defaultdict[str, dict[str, _BackendTally]](lambda: defaultdict(_BackendTally))  # by backend
        self.total = 0

    def add(self, record: VerdictRecord) -> None:
        tally = self._tallies[record["backend"]]
        for each in (tally, self._domains[record["backend"]][record.get("domain", "")]):
            if "invalid" not in record:
                (each.required if record["level"] == "required" else each.advisory)[record["outcome"]] += 1
            each.invalid.add(record)
            if record.get("unexpected"):
                each.unexpected += 1
        if is_untried(record):
            tally.untried += 1
        if record.get("unexplained"):
            tally.unexplained[record.get("expectation", "")] += 1
        if "refusal" in record:
            tally.listed_refusals[record["level"]] += 1
        tally.deaths += (f"at {record['id']}: {death}" for death in record.get("deaths", ()))
        if notes := record.get("portability"):
            tally.noted.update({note["kind"] for note in notes})
            tally.first_noted = tally.first_noted or record["id"]
        self.total += 1

    @property
    def idle(self) -> list[str]:
        """The backends that were given cases, and ran none."""
        return [label for label, each in self._tallies.items() if each.telling and not each.ran_anything]

    @property
    def is_idle(self) -> bool:
        """Whether nothing ran at all, or nothing on a backend that was asked for by name. Such a run is not green."""
        return bool(self.idle) and (self._by_name or not any(each.ran_anything for each in self._tallies.values()))

    @property
    def is_conclusive(self) -> bool:
        """Whether only an unexpected verdict could keep the run from being green."""
        return not self.objections()

    @property
    def is_green(self) -> bool:
        return self.is_conclusive and not any(tally.unexpected for tally in self._tallies.values())

    def lines(self, compilations: Mapping[str, int]) -> list[str]:
        """The table, with the notes before it and the objections after it."""
        notes = [f"note: on {each['name']}, {each['lowering']}" for each in self._backends if each.get("lowering")]
        notes += [_portability_line(label, tally) for label, tally in self._tallies.items() if tally.noted]
        notes += [
            _refusals_line(label, tally.listed_refusals)
            for label, tally in self._tallies.items()
            if tally.listed_refusals
        ]
        notes += [
            printable(
                f"note: on {label}, {counted(its.total(), 'fault is', 'faults are')} excused by "
                f"{counted(len(its), 'entry that is', 'entries that are')} not yet explained"
            )
            for label, tally in self._tallies.items()
            if (its := tally.unexplained)
        ]
        rows = [row for each in self._backends for row in self._rows(each, compilations.get(each["name"], 0))]
        return [*notes, *self._robustness_lines(), *table([_HEADINGS, *rows]), *self.objections()]

    def _robustness_lines(self) -> list[str]:
        """The table of the cases of invalid input, with a row for each backend and domain that has any."""
        rows: list[list[object]] = []
        for name, domains in self._domains.items():
            for domain, tally in sorted(domains.items()):
                if outcomes := tally.invalid.outcomes:
                    robust, rules = tally.invalid.rules
                    title = printable(f"  on {name}" + (f", in {domain}" if domain else ""))
                    figure = f"{robust} of {counted(rules, 'rule')}" if rules else "n/a"
                    rows.append([title, *(outcomes[each] for each in OUTCOMES), figure])
        return [*table([("invalid input", *OUTCOMES, "robustness"), *rows]), ""] if rows else []

    def _rows(self, backend: BackendEntry, compilations: int) -> list[list[object]]:
        """A backend's counts. If they are of several domains, each one's follow."""
        name, domains = backend["name"], self._domains[backend["name"]]
        rows: list[list[object]] = [
            [printable(f"{name} {backend['version']}"), *self._tallies[name].cells(), compilations]
        ]
        for domain in sorted(domains) if len(domains) > 1 else ():
            rows.append([printable(f"  {shown_domain(domain)}"), *domains[domain].cells(), ""])
        return rows

    def objections(self) -> list[str]:
        """What keeps the run from being green, besides its unexpected verdicts."""
        lines = [line for label, tally in self._tallies.items() for line in _death_lines(label, tally.deaths)]
        for label, tally in self._tallies.items():
            if tally.untried:
                lines.append(
                    f"{counted(tally.untried, 'case was', 'cases were')} not tried on {label}, so this run is not green"
                )
        if self.is_idle:
            lines += [f"nothing ran on {label}, so this run is not green" for label in self.idle]
        return lines


def _refusals_line(backend: str, by_level: Counter[str]) -> str:
    """Advisory cases are counted apart, as in the table and by `triage`."""
    required, advisory = by_level["required"], by_level["advisory"]
    more = f", and of {advisory:,} more among the advisory cases" if advisory else ""
    return printable(f"note: on {backend}, --refusals makes refusals of {counted(required, 'error')}{more}")


def _portability_line(backend: str, tally: _BackendTally) -> str:
    counts = ", ".join(f"{kind} in {n} case{'' if n == 1 else 's'}" for kind, n in sorted(tally.noted.items()))
    return printable(f"note: {backend} has portability notes, which are no faults: {counts}; first {tally.first_noted}")


def _death_lines(backend: str, deaths: Sequence[str]) -> list[str]:
    if not deaths:
        return []
    count = "a worker" if len(deaths) == 1 else f"{len(deaths)} workers"
    lines = [f"{count} of {backend} died with no case to blame, so this run is not green"]
    lines += [f"  {printable(death)}" for death in deaths[:_DEATHS_SHOWN]]
    if len(deaths) > _DEATHS_SHOWN:
        lines.append(f"  ... and {len(deaths) - _DEATHS_SHOWN} more; a results file has each under `deaths`")
    return lines
