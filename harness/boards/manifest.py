"""What every `case.json` says of the export that it is part of, so that its cases can be made again."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from opconform.cases.selecting.filters import Selection
from opconform.common.errors import UserError
from opconform.common.yamlio import Section
from opconform.harness.origin import Origin

CASE_FILE = "case.json"
FORMAT = 1
_LARGEST_CASE_FILE = 2**22  # bytes, more than a command line can give its selectors


class Manifest(Section):
    """The suite and the selection that an export was made from."""

    suite: str  # its digest
    tier: str
    cases: int
    op: tuple[str, ...] = ()
    domain: tuple[str, ...] = ()
    dtype: tuple[str, ...] = ()
    opset: int | None = None
    case: tuple[str, ...] = ()
    shard: str | None = None
    specs: bool = False  # not their paths: specs run Python, so only the user names them
    claim: str | None = None  # its path, as it was given
    claim_digest: str | None = None
    layout: Literal["board", "onnx"] = "board"  # for `opconform judge`, or for runners that judge by themselves
    profile: str = "default"  # that of the tolerance files. `judge` takes its own

    @classmethod
    def of(cls, origin: Origin, selection: Selection, cases: int) -> "Manifest":
        claim = {"claim": str(selection.claim), "claim_digest": origin.claim.digest} if origin.claim else {}
        own = {"suite": origin.digest(), "tier": selection.tier, "cases": cases, "specs": bool(selection.specs)}
        return cls.model_validate(own | selection.describe() | claim)

    def selection(self, specs: list[Path], claim: Path | None) -> Selection:
        """The export's selection again, given the --specs and --claim of the user who judges it."""
        if self.specs != bool(specs):
            raise UserError(f"the export was made {'with --specs; give the same' if self.specs else 'without --specs'}")
        if claim and not self.claim:
            raise UserError("the export was made without --claim")
        if self.claim and not claim and not (claim := Path(self.claim)).is_file():
            raise UserError(f"the export was made for the claim {self.claim}, which is not there; give it with --claim")
        return Selection(
            self.op, self.dtype, self.opset, self.tier, self.case, specs, claim, shard=self.shard, domains=self.domain
        )


def read_case_file(folder: Path) -> dict[str, Any] | None:
    """The `case.json` in a case's folder. None if it is missing or damaged."""
    file = folder / CASE_FILE
    try:
        if file.is_file() and (size := file.stat().st_size) > _LARGEST_CASE_FILE:
            raise UserError(f"{file} is far too large: it has {size:,} bytes, and the limit is {_LARGEST_CASE_FILE:,}")
        content = json.loads(file.read_bytes()) if file.is_file() else None
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(content, dict) or "format" not in content:
        return None
    if content["format"] != FORMAT:
        found = content["format"]
        raise UserError(f"{file}: this file has format {found!r}, and this opconform reads format {FORMAT}")
    return content


def manifests(export: Path) -> Iterator[tuple[Path, Manifest]]:
    """Each different manifest in an export's folder, with the first file that has it."""
    seen: list[object] = [None]
    for file in sorted(export.glob(f"*/{CASE_FILE}")):
        if (record := (read_case_file(file.parent) or {}).get("export")) not in seen:
            seen.append(record)
            try:
                yield file, Manifest.model_validate(record)
            except ValidationError as error:
                problem = error.errors()[0]
                raise UserError(
                    f"{file}: {'.'.join(map(str, ('export', *problem['loc'])))}: {problem['msg']}"
                ) from None


def manifest_of(export: Path) -> Manifest:
    """The one manifest that all the cases in a folder have. Raises UserError if there is none, or more."""
    if not export.is_dir():
        raise UserError(f"{export}: no such folder")
    match list(manifests(export)):
        case [(_, manifest)] if manifest.layout == "onnx":
            raise UserError(f"{export} lacks some cases, since it was made with --layout onnx; export without that")
        case [(_, manifest)]:
            return manifest
        case [(one, _), (other, _), *_]:
            raise UserError(f"{one} and {other} are of different exports; judge each from a folder of its own")
    raise UserError(f"{export} holds no case that `opconform export` wrote")
