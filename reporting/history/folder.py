"""The history folder, as its readers see it: each night's figures, and what changed in it."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from opconform.common.errors import UserError
from opconform.reporting.history.changes import Changes
from opconform.reporting.runs import Scope, complaint

FORMAT = 1
INDEX = "index.json"
NightId = Annotated[str, Field(pattern=r"^[0-9]{8}-[0-9a-f]{16}$")]  # it is part of file names


class NightBackend(BaseModel):
    name: str
    """The same from night to night: the label, without `python=`."""
    label: str
    version: str
    outcomes: dict[str, int]
    cells: int
    supported: int
    right: int
    changes: dict[str, int]


class Night(BaseModel):
    id: NightId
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
        """Figures are comparable between nights that have the same, and are not partial."""
        return str(Scope(tier=self.tier, selection=self.selection))

    @property
    def regressions(self) -> int:
        return sum(backend.changes.get("regression", 0) for backend in self.backends)


class Index(BaseModel):
    format: int = FORMAT
    nights: list[Night]
    """Oldest first. The state is that after the last."""


def changes_file(folder: Path, night: Night) -> Path:
    return folder / "changes" / f"{night.id}.json.gz"


def state_file(folder: Path, night: Night) -> Path:
    return folder / f"state-{night.id}.jsonl.gz"


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise UserError(f"{path} is damaged: {complaint(error)}") from None
    except (OSError, EOFError, ValueError, TypeError, zlib.error) as error:
        reason = getattr(error, "strerror", None)
        raise UserError(f"{path}: {reason}" if reason else f"{path} is damaged: {error}") from None


def read_nights(folder: Path) -> list[Night]:
    if not (path := folder / INDEX).exists():
        raise UserError(f"{folder} is no history: it has no {INDEX}. `opconform history DIR RESULTS` starts one")
    with reading(path):
        data = json.loads(path.read_bytes())
        if (found := data.get("format") if isinstance(data, dict) else None) != FORMAT:
            raise UserError(f"{path}: this history has format {found!r}, and this opconform reads format {FORMAT}")
        return Index.model_validate(data).nights


def read_changes(folder: Path, night: Night) -> Changes | None:
    if not night.compared:
        return None
    with reading(path := changes_file(folder, night)):
        return Changes.model_validate(json.loads(gzip.decompress(path.read_bytes())))
