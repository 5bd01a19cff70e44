"""A history's folder: reading it, and changing it in such a way that a kill at any moment leaves it whole.

    index.json              each night's provenance, figures and counts of changes
    changes/NIGHT.json.gz   what changed in one night
    state-NIGHT.jsonl.gz    each backend's baseline after the latest night

A new night's files get new names, and replacing the index is the one step that makes them count.
"""

import gzip
import itertools
import json
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from opconform.common.errors import UserError
from opconform.common.files import replacing
from opconform.reporting.history.baseline import Baseline
from opconform.reporting.history.changes import Changes
from opconform.reporting.history.scope import RunScope

FORMAT = 1
INDEX = "index.json"
HistoryState = dict[str, Baseline]  # by the name of the backend's series

_GROUPS = 100  # kept of a backend's changes of one kind, so that a night's size has a limit
_ID, _DRAFT = r"[0-9]{8}-[0-9a-f]{16}", r"\.[0-9a-f]+\.new"
_OURS = re.compile(  # all that a history ever writes, but for its index
    rf"state-{_ID}\.jsonl\.gz|changes/{_ID}\.json\.gz"
    rf"|(\.index\.json|\.state-{_ID}\.jsonl\.gz|changes/\.{_ID}\.json\.gz){_DRAFT}"
)


class NightDomain(BaseModel):
    """One backend's figures on one night, in a domain other than the default one."""

    outcomes: dict[str, int]
    cells: int
    supported: int
    right: int
    rules: int = 0
    robust: int = 0


class NightBackend(BaseModel):
    """One backend's figures on one night. They are the default domain's, but the changes are those of all."""

    name: str
    """The name of its series, which stays the same from night to night: mostly the label without `python=`."""
    label: str
    version: str
    outcomes: dict[str, int]
    cells: int
    supported: int
    right: int
    rules: int = 0
    """How many rules count in its robustness. None did before the suite had invalid input."""
    robust: int = 0
    changes: dict[str, int]
    domains: dict[str, NightDomain] = {}


class Night(BaseModel):
    """One run in a history."""

    id: Annotated[str, Field(pattern=f"^{_ID}$")]
    """The day, and eight hex digits each from the provenance and from the verdicts. It is part of file names."""
    started: str
    tier: str
    selection: dict[str, Any]
    suite: str
    profile: str
    profile_digest: str
    verdicts: int
    planned: int
    partial: bool
    compared: bool
    """False if none of its backends had run before, or if it was added after a later night."""
    backends: list[NightBackend]

    @property
    def scope(self) -> str:
        """The selection in words. Figures can be compared between whole nights that have the same scope."""
        return str(RunScope(tier=self.tier, selection=self.selection))

    @property
    def regressions(self) -> int:
        return sum(backend.changes.get("regression", 0) for backend in self.backends)

    def is_copy_of(self, other: "Night") -> bool:
        """Whether this is the same run as the other, or that run's file cut short."""
        has_same_provenance = self.id[:-8] == other.id[:-8]
        return self.id == other.id or (has_same_provenance and self.partial and self.verdicts < other.verdicts)


class _HistoryIndex(BaseModel):
    """The content of index.json."""

    format: int = FORMAT
    nights: list[Night]
    """The oldest comes first."""


def read_nights(folder: Path) -> list[Night]:
    """A history's nights, the oldest first."""
    if not (path := folder / INDEX).exists():
        raise UserError(f"{folder} is no history: it has no {INDEX}. `opconform history DIR RESULTS` starts one")
    with _reading(path):
        data = json.loads(path.read_bytes())
        if (found := data.get("format") if isinstance(data, dict) else None) != FORMAT:
            raise UserError(f"{path}: this history has format {found!r}, and this opconform reads format {FORMAT}")
        return _HistoryIndex.model_validate(data).nights


def nights_before_update(folder: Path) -> list[Night]:
    """Like `read_nights`, but an empty folder is a history without nights."""
    if (folder / INDEX).exists():
        return read_nights(folder)
    if any(not file.name.startswith(".") for file in folder.iterdir()):
        raise UserError(f"{folder} is no history, and not empty: it has no {INDEX}")
    return []


def read_changes(folder: Path, night: Night) -> Changes | None:
    """What changed in a night. None if it was compared with nothing."""
    if not night.compared:
        return None
    with _reading(path := _changes_file(folder, night)):
        return Changes.model_validate(json.loads(gzip.decompress(path.read_bytes())))


def read_state(folder: Path, latest: Night) -> HistoryState:
    with _reading(path := _state_file(folder, latest)), gzip.open(path, "rt", encoding="ascii") as file:
        state = TypeAdapter(HistoryState).validate_python(json.loads(file.readline()))
        for line in file:
            key, *marks = map(sys.intern, json.loads(line))
            for baseline, packed in zip(state.values(), marks, strict=True):
                if packed:
                    baseline.marks[key] = packed
    return state


def write_night(
    folder: Path, earlier: Sequence[Night], night: Night, changes: Changes, state: HistoryState | None
) -> None:
    """Adds a night to those that the folder has. `state` is None unless it is the latest. Raises OSError."""
    if not (folder / INDEX).exists():
        _write_index(folder, [])  # claims the folder, so that an interruption leaves a history behind
    if night.compared:
        _write_changes(_changes_file(folder, night), changes)
    if state is not None:
        _write_state(_state_file(folder, night), state)
    nights = sorted([*earlier, night], key=lambda each: each.started)
    _write_index(folder, nights)
    remove_leftovers(folder, nights)


def remove_leftovers(folder: Path, nights: Sequence[Night]) -> None:
    """Removes the states of earlier nights, and whatever an interrupted update left. Files of others stay."""
    used = {_state_file(folder, nights[-1]), *(_changes_file(folder, night) for night in nights)}
    for file in {*folder.iterdir(), *folder.glob("changes/*")} - used:
        if _OURS.fullmatch(file.relative_to(folder).as_posix()):
            file.unlink()


def _write_index(folder: Path, nights: list[Night]) -> None:
    with replacing(folder / INDEX, durable=True) as file:
        file.write(json.dumps(_HistoryIndex(nights=nights).model_dump(), separators=(",", ":")).encode() + b"\n")


def _write_changes(path: Path, changes: Changes) -> None:
    """Writes a night's changes, with only the first groups of each kind, which are the largest."""
    data = changes.model_dump()
    for backend in data["backends"]:
        by_kind = itertools.groupby(backend["groups"], key=lambda group: group["kind"])
        backend["groups"] = [group for _, groups in by_kind for group in itertools.islice(groups, _GROUPS)]
    with replacing(path, durable=True) as file:
        file.write(gzip.compress(json.dumps(data).encode(), mtime=0))


def _write_state(path: Path, state: HistoryState) -> None:
    """Writes a line about the backends, and then a line for each case with every backend's mark.

    The marks of one case mostly share their checksums, so they compress well side by side.
    """
    columns = [baseline.marks for baseline in state.values()]
    with replacing(path, durable=True) as raw, gzip.GzipFile("", "wb", 6, raw, mtime=0) as file:
        file.write(json.dumps({name: baseline.model_dump() for name, baseline in state.items()}).encode() + b"\n")
        for key in dict.fromkeys(itertools.chain(*columns)):
            file.write(json.dumps([key, *(marks.get(key, "") for marks in columns)]).encode() + b"\n")


def _changes_file(folder: Path, night: Night) -> Path:
    return folder / "changes" / f"{night.id}.json.gz"


def _state_file(folder: Path, night: Night) -> Path:
    return folder / f"state-{night.id}.jsonl.gz"


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """Turns whatever a damaged or missing file raises into a UserError that names it."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field, words = ".".join(map(str, problem["loc"])), problem["msg"][0].lower() + problem["msg"][1:]
        raise UserError(f"{path} is damaged: {f'{field}: ' if field else ''}{words}") from None
    except (OSError, EOFError, ValueError, TypeError, zlib.error) as error:
        reason = getattr(error, "strerror", None)
        raise UserError(f"{path}: {reason}" if reason else f"{path} is damaged: {error}") from None
