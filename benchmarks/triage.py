"""How well `triage` finds causes, measured against the shipped expectations: python benchmarks/triage.py [RESULTS]...

It hides the name of each verdict's known fault, groups the verdicts, and compares the groups with those names. Beside
that stands a grouping by symptom alone. It also hides which errors are refusals, and counts those that `triage` would
propose. RESULTS are runs of built-in backends. Without any, it first runs the default backends at the standard tier.

  exact     causes that are one whole group, with nothing else in it
  splits    further groups into which the causes fall, beyond one each
  merges    further causes that the groups hold, beyond one each
  purity    the share of verdicts that are of the commonest cause in their group
  unity     the share of verdicts that are in the largest group of their cause
"""

import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from opconform.common.text import table
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.grouping.groups import Grouper
from opconform.reporting.symptom import Symptom
from opconform.workflows.triage.proposal import Proposal

HEADINGS = ("backend, grouped by", "verdicts", "causes", "groups", "exact", "splits", "merges", "purity", "unity")


def figures(groups: Sequence[Sequence[str]]) -> list[object]:
    """Each group is given as the causes of its verdicts."""
    held = [Counter(group) for group in groups]
    spread: dict[str, list[Counter[str]]] = defaultdict(list)
    for counts in held:
        for cause in counts:
            spread[cause].append(counts)
    total, pairs = sum(map(len, groups)), sum(map(len, held))
    exact = sum(len(its) == len(its[0]) == 1 for its in spread.values())
    purity = sum(max(counts.values()) for counts in held) / total
    unity = sum(max(counts[cause] for counts in its) for cause, its in spread.items()) / total
    return [
        total,
        len(spread),
        len(held),
        exact,
        pairs - len(spread),
        pairs - len(held),
        f"{purity:.1%}",
        f"{unity:.1%}",
    ]


class Trial:
    """One backend's verdicts, grouped both ways."""

    def __init__(self, name: str) -> None:
        self._name, self._grouper, self._causes = name, Grouper(), dict[str, str]()
        self._by_symptom: dict[object, list[str]] = defaultdict(list)
        self.proposals, self.totals = {"unsupported": Proposal(), "error": Proposal()}, Counter[str]()

    def add(self, record: VerdictRecord) -> None:
        if cause := record.pop("expectation", ""):
            self._causes[record["id"]] = f"{self._name} {cause}"
            ops = () if record["outcome"] == "error" else tuple(record["ops"])  # many operators share an exception
            self._by_symptom[Symptom.of(record), ops].append(self._causes[record["id"]])
        self._grouper.add(record, is_wanted=bool(cause))
        if record["outcome"] in self.proposals and record["level"] == "required":
            self.totals[record["outcome"]] += 1
            self.proposals[record["outcome"]].add(record | {"outcome": "error"})

    def groupings(self) -> dict[str, list[list[str]]]:
        by_cause = [[self._causes[record["id"]] for record in group.records] for group in self._grouper.groups()]
        return {"symptom": list(self._by_symptom.values()), "triage": by_cause}


def measure(files: Iterable[Path]) -> None:
    trials: dict[str, Trial] = {}
    for record in (record for file in files for record in ResultsReader(file)):
        if record["backend"] not in trials:
            trials[record["backend"]] = Trial(record["backend"])
        trials[record["backend"]].add(record)
    rows, together = [], defaultdict[str, list[list[str]]](list)
    for name, trial in trials.items():
        for method, groups in trial.groupings().items():
            rows += [[f"{name}, {method}", *figures(groups)]] if groups else []
            together[method] += groups
    rows += [[f"all, {method}", *figures(groups)] for method, groups in together.items() if groups]
    print("\n".join(table([HEADINGS, *rows])), end="\n\n")
    proposed = [
        [name, *(f"{trial.proposals[outcome].count} of {trial.totals[outcome]}" for outcome in trial.proposals)]
        for name, trial in trials.items()
    ]
    print("\n".join(table([("proposed as refusals", "of the refusals", "of the errors"), *proposed])))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        if not (files := [*map(Path, sys.argv[1:])]):
            files = [Path(scratch, "results.jsonl")]
            subprocess.run([sys.executable, "-m", "opconform.cli", "run", f"--results={files[0]}"], check=False)
        measure(files)


if __name__ == "__main__":
    main()
