"""Adding a run to a history. Its files get new names, and replacing the index is the one step that makes them count."""

import fcntl
import gzip
import hashlib
import itertools
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter

from opconform.common.errors import UserError
from opconform.reporting.files import replacing
from opconform.reporting.history.baseline import Baseline, Mark, key_of
from opconform.reporting.history.changes import Changes, Comparison, conclude
from opconform.reporting.history.folder import (
    INDEX,
    Index,
    Night,
    NightBackend,
    changes_file,
    read_nights,
    reading,
    state_file,
)
from opconform.reporting.runs import Run, counterpart, series_of
from opconform.reporting.scores import Scores

State = dict[str, Baseline]
_EXAMPLES, _GROUPS = 3, 100  # kept of a group, and of a backend's changes of one kind
_ID, _DRAFT = r"[0-9]{8}-[0-9a-f]{16}", r"\.[0-9a-f]+\.new"
_OURS = re.compile(  # all that a history ever writes, but for its index
    rf"state-{_ID}\.jsonl\.gz|changes/{_ID}\.json\.gz"
    rf"|(\.index\.json|\.state-{_ID}\.jsonl\.gz|changes/\.{_ID}\.json\.gz){_DRAFT}"
)


def start_of(run: Run) -> datetime:
    try:
        started = datetime.fromisoformat(run.provenance.started)
        return started.astimezone(UTC) if started.tzinfo else started.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise UserError(f"{run.name}:1: a history needs the time under `started`") from None


def record(folder: Path, run: Run) -> tuple[Night, bool]:
    """The run's night, and whether it is new."""
    started = start_of(run).isoformat(timespec="seconds")
    with _locked(folder) as descriptor:
        nights = _nights_in(folder)
        is_latest = not nights or nights[-1].started <= started
        state = _read_state(state_file(folder, nights[-1])) if nights and is_latest else {}
        night, changes = _survey(run, started, state)
        for other in nights:  # an id is the day, a checksum of the provenance, and one of the verdicts
            cut_short = night.partial and other.id[:-8] == night.id[:-8] and other.verdicts > night.verdicts
            if other.id == night.id or cut_short:
                _sweep(folder, nights)
                return other, False
        if not (folder / INDEX).exists():
            _write_index(folder, [])  # claims the folder, so that an interruption leaves a history behind
        if night.compared:
            with replacing(changes_file(folder, night)) as file:
                file.write(gzip.compress(json.dumps(_capped(changes).model_dump()).encode(), mtime=0))
        if is_latest:
            _write_state(state_file(folder, night), state)
        nights = sorted([*nights, night], key=lambda each: each.started)
        os.fsync(descriptor)
        _write_index(folder, nights)
        os.fsync(descriptor)
        _sweep(folder, nights)
    return night, True


def _survey(run: Run, started: str, state: State) -> tuple[Night, Changes]:
    """Reads the run, and brings the state up to date with it."""
    opset = run.provenance.selection.get("opset")
    suffix = f" at opset {opset}" if opset else ""  # such a run has cases of its own, so it is a series of its own
    known = {
        name.removesuffix(suffix): each for name, each in state.items() if each.extent.selection.get("opset") == opset
    }
    names: dict[str, str] = {}
    scores: dict[str, Scores] = {}
    fresh: dict[str, Baseline] = {}
    comparisons: dict[str, Comparison] = {}

    def start(label: str) -> None:
        labels = [*run.labels, *names]
        name = counterpart(label, labels, known)
        if name is None or name in names.values():
            alone = all(other == label or series_of(other) != series_of(label) for other in labels)
            name = series_of(label) if alone else label
        names[label], scores[label], fresh[label] = name, Scores(), Baseline.of(run, label)
        state[name + suffix] = fresh[label]
        if name in known:
            comparisons[label] = Comparison(known[name], fresh[label], run, _EXAMPLES)

    for label in run.labels:
        start(label)
    content = 0  # a sum, so that the order of the verdicts does not matter
    for verdict in run.verdicts():
        if (label := verdict["backend"]) not in names:
            start(label)
        scores[label].add(verdict)
        if label in comparisons:
            comparisons[label].add(verdict)
        else:
            fresh[label].add(run, verdict)
        content += int.from_bytes(_checksum(f"{label} {key_of(verdict)} {Mark.pack(verdict)}"))
    for label in (only_new := [label for label in names if label not in comparisons]):
        fresh[label].whole = None if run.is_partial else fresh[label].extent
    only_old = [name for name in known if name not in names.values()]
    changes = conclude(run, list(comparisons.values()), only_old=only_old, only_new=only_new)
    counts = {each.backend: each.counts for each in changes.backends}
    about = run.provenance
    night = Night(
        id=f"{started[:10].replace('-', '')}-{_checksum(about.model_dump()).hex()}{_checksum(content).hex()}",
        started=started,
        tier=about.suite.tier,
        selection=about.scope.selection,
        suite=about.suite.digest,
        profile=about.profile.name,
        profile_digest=about.profile.digest,
        verdicts=run.count,
        planned=about.planned,
        partial=run.is_partial,
        compared=bool(comparisons),
        backends=[
            NightBackend(
                name=names[label] + suffix,
                label=label,
                version=about.version_of(label),
                outcomes=each.required + each.patterns,
                cells=each.support.whole,
                supported=each.support.part,
                right=each.correctness.part,
                changes=counts.get(label, {}),
            )
            for label, each in scores.items()
        ],
    )
    return night, changes


def _checksum(value: object) -> bytes:
    return hashlib.blake2s(ascii(value).encode(), digest_size=4).digest()


def _capped(changes: Changes) -> Changes:
    for backend in changes.backends:
        by_kind = itertools.groupby(backend.groups, key=lambda group: group.kind)
        backend.groups = [group for _, groups in by_kind for group in itertools.islice(groups, _GROUPS)]
    return changes


@contextmanager
def _locked(folder: Path) -> Iterator[int]:
    """The kernel gives the lock back when its holder dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield descriptor
        finally:
            os.close(descriptor)
    except OSError as error:
        raise UserError(f"cannot keep a history in {folder}: {error.strerror}") from None


def _nights_in(folder: Path) -> list[Night]:
    if (folder / INDEX).exists():
        return read_nights(folder)
    if any(not file.name.startswith(".") for file in folder.iterdir()):
        raise UserError(f"{folder} is no history, and not empty: it has no {INDEX}")
    return []


def _write_index(folder: Path, nights: list[Night]) -> None:
    with replacing(folder / INDEX) as file:
        file.write(json.dumps(Index(nights=nights).model_dump(), separators=(",", ":")).encode() + b"\n")


def _write_state(path: Path, state: State) -> None:
    """A line about the backends, then one for each case. Side by side, their equal checksums compress to nothing."""
    columns = [baseline.marks for baseline in state.values()]
    keys = iter(dict.fromkeys(itertools.chain(*columns)))
    with replacing(path) as raw, gzip.GzipFile("", "wb", 6, raw, mtime=0) as file:
        file.write(json.dumps({name: baseline.model_dump() for name, baseline in state.items()}).encode() + b"\n")
        while batch := list(itertools.islice(keys, 10_000)):
            lines = (json.dumps([key, *(marks.get(key, "") for marks in columns)]) + "\n" for key in batch)
            file.write("".join(lines).encode())


def _read_state(path: Path) -> State:
    with reading(path), gzip.open(path, "rt", encoding="ascii") as file:
        state = TypeAdapter(State).validate_python(json.loads(file.readline()))
        for line in file:
            key, *marks = map(sys.intern, json.loads(line))
            for baseline, packed in zip(state.values(), marks, strict=True):
                if packed:
                    baseline.marks[key] = packed
    return state


def _sweep(folder: Path, nights: list[Night]) -> None:
    """The state before this one, and whatever an interrupted update left."""
    used = {state_file(folder, nights[-1]), *(changes_file(folder, night) for night in nights)}
    for file in {*folder.iterdir(), *folder.glob("changes/*")} - used:
        if _OURS.fullmatch(file.relative_to(folder).as_posix()):
            file.unlink()
