"""Joining the results of a run's shards into the file that the whole run would have written."""

import filecmp
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from opconform.cases.selecting.filters import parse_shard
from opconform.common.errors import UserError
from opconform.common.files import real_path, replacing, writing
from opconform.harness.verdicts.backend_code import other_code
from opconform.harness.verdicts.hardware import mixed_hardware
from opconform.harness.verdicts.provenance import difference, joined
from opconform.harness.verdicts.reader import ResultsReader, is_unfinished
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import Provenance, VerdictRecord
from opconform.harness.verdicts.writer import ResultsWriter, check_results_output, encoded, name_aside

# By platform and path, each file that a backend loaded on first use: the first shard to name it, and its digest.
_Loaded = dict[tuple[str, str], tuple[Path, str]]


class Merged(NamedTuple):
    """The result of a merge: the number of verdicts written, and notes for the user."""

    verdicts: int
    notes: list[str]


class _Shard(NamedTuple):
    """The results file of one shard."""

    file: Path
    provenance: Provenance  # less the shard's number


def merge(files: Sequence[Path], out: Path, *, partial: bool = False, refusals: RefusalTable | None = None) -> Merged:
    """Writes the whole run to `out`, which is untouched if anything is refused. `partial` allows missing verdicts.

    `refusals` take the place of those that the shards ran with, which may then differ.
    """
    check_results_output(out, inputs=files)
    shards, count = _by_number(files, refusals)
    heads = [shard.provenance for shard in shards.values()]
    whole: Provenance = reduce(joined, heads) | {
        "started": min(head.get("started", "") for head in heads),
        "planned": sum(head.get("planned", 0) for head in heads),
    }
    if resumed := sum(head.get("resumed", 0) for head in heads):
        whole["resumed"] = resumed
    if missing := [f"{number}/{count}" for number in range(1, count + 1) if number not in shards]:
        if not partial:
            raise UserError(f"these shards are missing: {', '.join(missing[:20])}")
        whole["selection"] = whole["selection"] | {"shard": f"{','.join(map(str, shards))}/{count}"}
    total, notes = 0, mixed_hardware(whole)
    with writing("the results", out), _unless_a_run_writes(out), replacing(out) as target:
        target.write(encoded(whole))
        loaded: _Loaded = {}
        for shard in shards.values():
            for record in _verdicts(shard, loaded, refusals, partial=partial):
                target.write(encoded(record))
                total += 1
        target.flush()
        if is_unfinished(out) and not filecmp.cmp(out, target.name, shallow=False):
            real_path(out).rename(aside := name_aside(out))
            notes.append(f"the unfinished run that was in {out} is kept as {aside}")
    return Merged(total, notes)


def _unless_a_run_writes(out: Path) -> AbstractContextManager[object]:
    """Holds the lock that a run takes on its file, or raises UserError if a run has it."""
    return closing(ResultsWriter(out)) if out.is_file() else nullcontext()


def _verdicts(
    shard: _Shard, loaded: _Loaded, refusals: RefusalTable | None, *, partial: bool
) -> Iterator[VerdictRecord]:
    """Yields a shard's verdicts, checking each one and adding the code that it names to `loaded`."""
    records, seen = ResultsReader(shard.file, refusals=refusals), set[tuple[str, str]]()
    for record in records:
        if (key := (record["id"], record["backend"])) in seen:
            raise records.error(f"a second verdict of {key[1]} on {key[0]}")
        seen.add(key)
        for name, digest in record.get("loaded", {}).items():
            other, theirs = loaded.setdefault((str(shard.provenance.get("platform")), name), (shard.file, digest))
            if digest != theirs:
                problem = other_code(record["backend"], [name])
                raise records.error(f"it does not belong with {other}, since it has {problem}")
        yield record
    if len(seen) != (planned := shard.provenance.get("planned")) and not partial:
        raise UserError(f"{shard.file} has {len(seen)} of its {planned} verdicts; finish it with --resume")


def _by_number(files: Sequence[Path], refusals: RefusalTable | None) -> tuple[dict[int, _Shard], int]:
    """The shards by their numbers, and how many the run has."""
    shards: dict[int, _Shard] = {}
    total = 0
    for file in files:
        reader = ResultsReader(file, refusals=refusals)
        reader.refuse_search("be merged into a run")
        head = reader.provenance
        try:
            number, count = parse_shard(str(head.get("selection", {}).pop("shard", "")))
        except UserError:
            raise UserError(f"{file}:1: this is not the run of one --shard") from None
        for other, theirs in shards.values():
            problem = f"another number of shards: {count} against {total}" if count != total else ""
            if problem := problem or difference(head, theirs):
                raise UserError(f"{file}:1: it does not belong with {other}, since it has {problem}")
        if number in shards:
            raise UserError(f"{file}:1: shard {number}/{count} is also in {shards[number].file}")
        shards[number], total = _Shard(file, head), count
    return dict(sorted(shards.items())), total
