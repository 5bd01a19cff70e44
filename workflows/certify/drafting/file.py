"""A drafted claim as a file. It ends in a checksum, so that a later draft never replaces one that was edited."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from opconform.claims.claim import Claim
from opconform.claims.file import ClaimFile
from opconform.common.errors import UserError
from opconform.common.files import check_output, replacing, writing

ClaimDraft = dict[str, Any]  # the data of a claim file

_CHECKSUM = "# Once it is edited, `opconform claim` will not replace it. As drafted: "


def as_claim(draft: ClaimDraft) -> Claim:
    return Claim(ClaimFile.model_validate(draft), Path("draft"))


def as_yaml(draft: ClaimDraft, comment: str) -> str:
    """The file's text, with each clause on a line of its own."""

    def in_line(value: Any) -> str:
        copy = json.loads(json.dumps([value]))  # or shared lists would become aliases
        return yaml.safe_dump(copy, default_flow_style=True, sort_keys=False, width=10**6).strip()[1:-1]

    lines = [f"# {' '.join(comment.split())}"]
    lines += [f"{key}: {in_line(value)}" for key, value in draft.items() if key != "operators"] + ["operators:"]
    for op, clauses in draft["operators"].items():
        listed = "".join(f"\n    - {in_line(clause)}" for clause in clauses)
        lines.append(f"  {op}: {in_line(clauses[0])}" if len(clauses) == 1 else f"  {op}:{listed}")
    text = "\n".join(lines) + "\n"
    return f"{text}{_CHECKSUM}{_checksum(text)}\n"


def check_draft_output(out: Path, results: Sequence[Path]) -> None:
    """Raises UserError unless `out` is a new file in a folder that exists, or an unedited draft."""
    if not out.parent.is_dir():
        raise UserError(f"--out {out}: give a file in a folder that exists")
    check_output(out, "the claim", _is_unedited_draft, inputs=results)


def write_draft(out: Path, text: str) -> None:
    check_draft_output(out, ())  # again, since trying the draft may have taken hours
    with writing("the claim", out), replacing(out) as file:
        file.write(text.encode())


def _is_unedited_draft(file: Path) -> bool:
    text, _, checksum = file.read_text(encoding="utf-8-sig", errors="replace").rpartition(_CHECKSUM)
    return checksum.strip() == _checksum(text)


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
