"""`opconform baseline`: expectations for every unexpected fault of a run, so that only a new fault fails the next."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from opconform.common import paths
from opconform.common.errors import UserError, check_known
from opconform.common.text import counted, printable
from opconform.generator.index import cases_in, load_index
from opconform.harness.verdicts.known_faults import Expectation, ExpectationsFile
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import load_refusals, names_backend
from opconform.harness.verdicts.schema import VerdictRecord, is_contradicted
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.cells import axes_of
from opconform.reporting.grouping.groups import Grouper
from opconform.workflows.triage.baseline_entries import entries_of, entry_text, name_for
from opconform.workflows.triage.exact_selectors import Coordinates, Universe
from opconform.workflows.triage.listing import ranked
from opconform.workflows.triage.proposal import Proposal
from opconform.workflows.triage.yaml_list import YamlList, backend_in_a_file, quoted

_HEAD = """\
# Written by `opconform baseline`. Each entry excuses only the cases that failed, and only as they failed then.
# Once you know an entry's cause, replace its `unexplained` by what the backend `does` and what the `standard` says.
format: 1
"""
_EXCUSING = {"outcome", "stage", "message", "where", "answers"}  # the keys that decide what an entry excuses


class Written(NamedTuple):
    """The lines that `opconform baseline` prints, and whether the run would now be green."""

    lines: list[str]
    is_green: bool


def write_baseline(results: Sequence[Path], out: Path, backend: str | None, refusals: Sequence[Path]) -> Written:
    """Writes the file `out`, or adds to it. If `out` does not end in .yaml or .yml, it is a folder for several."""
    is_folder = out.is_dir() or (out.suffix.lower() not in (".yaml", ".yml") and not out.exists())
    runs = _Runs(backend)
    for reader in [ResultsReader(path, refusals=load_refusals(refusals)) for path in results]:
        runs.read(reader)
    faulty = [each for each in runs.backends.values() if each.faults]
    if len(faulty) > 1 and not is_folder:
        labels = ", ".join(each.label for each in faulty)
        raise UserError(f"a file of expectations is for one backend. Give --out a folder, or one --backend of {labels}")
    names = Counter[str]()
    lines: list[str] = []
    for each in faulty or list(runs.backends.values())[:1]:
        short = backend_in_a_file(each.label)
        is_only = not any(names_backend(short, label) for label in runs.labels - {each.label})
        stem = "".join(c if c.isalnum() and c.isascii() else "-" for c in short.lower())[:60].strip("-")
        names[stem] += 1
        suffix = f"-{names[stem]}" if names[stem] > 1 else ""
        path = out / f"{stem or 'backend'}{suffix}.yaml" if is_folder else out
        lines += each.write(path, short if is_only else each.label, runs)
    return Written([*lines, *runs.obstacles], not runs.obstacles)


class _Runs:
    """The verdicts of some results files by backend, and the obstacles to a green run that no expectation removes."""

    def __init__(self, backend: str | None) -> None:
        self._chosen, self.labels = backend, set[str]()
        self.backends: dict[str, _Backend] = {}
        self.obstacles: list[str] = []
        self.opsets: set[int | None] = set()
        self.had_expectations = True

    def read(self, reader: ResultsReader) -> None:
        reader.refuse_search("give a baseline")
        selection, entries = reader.provenance.get("selection", {}), reader.provenance.get("backends", [])
        if "model" in selection:
            raise UserError(f"{reader.path}: these are the results of a check, and a baseline is of the suite's cases")
        self.opsets.add(opset if isinstance(opset := selection.get("opset"), int) else None)
        if len(self.opsets) > 1:
            raise reader.error("the runs differ in --opset; write a baseline for each")
        self.had_expectations &= "expectations" in reader.provenance
        scoreboard, stubborn = Scoreboard([], by_name=self._chosen is not None), Counter[tuple[str, str]]()
        self.labels.update(entry["name"] for entry in entries)
        for record in reader:
            self.labels.add(label := record["backend"])
            if self._chosen in (None, label):
                scoreboard.add(record)
                if reason := _why_inexcusable(record):
                    stubborn[reason] += 1
                elif record["level"] == "required":
                    self.backends[label] = self.backends.get(label) or _Backend(label)
                    self.backends[label].add(record)
        if self._chosen is not None:
            check_known("backend", self._chosen, self.labels, lambda why: UserError(f"{reader.path}: {why}"))
        self.obstacles += [f"{counted(count, *reason)}, so this run is not green" for reason, count in stubborn.items()]
        self.obstacles += scoreboard.objections()
        if reader.count < (planned := reader.provenance.get("planned", 0)):
            self.obstacles.append(f"{reader.path} has only {reader.count} of its {planned} verdicts; --resume ends it")


def _why_inexcusable(record: VerdictRecord) -> tuple[str, str] | None:
    """Why no expectation can excuse an unexpected verdict, in words for one and for several. None if one can."""
    if not record.get("unexpected"):
        return None
    if is_contradicted(record) or record["level"] != "required":
        files = "files that contradict each other, which nothing excuses"
        return f"case has {files}", f"cases have {files}"
    inside = "inside the claim, where only a waiver excuses one"
    return None if record["outcome"] in FAULTS else (f"refusal lies {inside}", f"refusals lie {inside}")


class _Backend:
    """One backend's required verdicts, from one run or several."""

    def __init__(self, label: str) -> None:
        self.label, self.faults = label, 0
        self._grouper, self._proposal = Grouper(), Proposal()
        self._cases: dict[str, dict[str, Coordinates]] = defaultdict(dict)  # by operator and id
        self._seen: dict[str, dict[object, object]] = defaultdict(dict)  # by id, what became of it in each verdict

    def add(self, record: VerdictRecord) -> None:
        happened = record["outcome"], record["stage"], record.get("signal"), record.get("fingerprint")
        earlier, whole = self._seen[record["id"]], (happened, record.get("unexpected") and record.get("message", ""))
        if whole in earlier:
            return
        earlier[whole] = happened
        axes = axes_of(record)
        if "invalid" not in record:
            self._cases[axes.op][record["id"]] = Coordinates(record.get("version"), axes.types, record.get("scenario"))
        is_wanted = record.get("unexpected", False)
        self._grouper.add(record, is_wanted=is_wanted)
        if is_wanted:
            self.faults += 1
            self._proposal.add(record)

    def write(self, path: Path, name: str, runs: _Runs) -> Iterator[str]:
        """Writes or extends the file, and yields the lines to print. `name` is what a new file calls the backend."""
        file = YamlList(path, ExpectationsFile, "faults")
        if file.document and self.faults and not names_backend(file.document.backend, self.label):
            raise UserError(f"{path} is for the backend {file.document.backend}, and not for {self.label}")
        there = file.document.faults if file.document else []
        names, excused = {each.name for each in there}, [each.model_dump(include=_EXCUSING) for each in there]
        groups, texts, count = ranked(self._grouper.groups()), [], 0
        varying = {case for case, happened in self._seen.items() if len(set(happened.values())) > 1}
        universes = self._universes({op for group in groups for op in group.ops})
        for group in groups:
            for entry, part in entries_of(group, universes, varying, *runs.opsets):
                if not there or Expectation(name="new", **entry).model_dump(include=_EXCUSING) not in excused:
                    names.add(own := name_for(part, names))
                    texts.append(entry_text(own, entry, part))
                    count += len(part.records)
        if there and texts and not runs.had_expectations:
            raise UserError(
                f"{path} has entries, and the run did not use them. To add only what is new, run with --expectations "
                f"{path}, and give those results. To start afresh, give another --out"
            )
        if texts or not file.document:
            file.add(f"{_HEAD}backend: {quoted(printable(name))}\n", texts)
        more = "more " if there else ""
        excusing = counted(len(texts), f"{more}entry excuses", f"{more}entries excuse")
        yield f"{path}: {excusing} {counted(count, 'verdict')} of {self.label}"
        if texts and (refusals := self._proposal.count):
            reading = counted(refusals, "of them reads like a refusal", "of them read like refusals")
            yield f"note: {reading}, which `triage --propose-refusals` would list as such"

    def _universes(self, ops: set[str]) -> dict[str, Universe]:
        """All the cases of each operator, with the suite's that the runs lacked, since no entry may select those."""
        for module, entry in load_index(paths.GENERATED).modules.items():
            if entry.op in ops:
                for case in (case for case in cases_in(paths.GENERATED / module) if case.level == "required"):
                    if not (facts := case.facts).violation:
                        self._cases[facts.op][str(case.id)] = Coordinates(facts.version, facts.types, facts.scenario)
        return {op: Universe(op, dict(sorted(self._cases[op].items()))) for op in ops}
