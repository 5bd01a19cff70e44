"""A drafted claim as a file. It ends in a checksum, so that a later draft never replaces one that was edited."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from opconform.claims.claim import Claim
from opconform.claims.file import ClaimFile
from opconform.common.errors import UserError
from opconform.common.files import check_output, replacing, writing
from opconform.common.text import printable

ClaimDraft = dict[str, Any]  # the data of a claim file
Notes = dict[str, list[str]]  # the lines that are said of each operator or pattern

_NOTES, _FURTHER_LINE = "# What is left out, and why", "#   "
_CHECKSUM = "# Once it is edited, `opconform claim` will not replace it. As drafted: "


def as_claim(draft: ClaimDraft) -> Claim:
    return Claim(ClaimFile.model_validate(draft), Path("draft"))


def as_draft(claim: Claim) -> ClaimDraft:
    """A claim in the form that a draft has."""
    return {"format": 1} | claim.content


def waivers_of(op: str, draft: ClaimDraft) -> list[Any]:
    """The selectors of the waivers that were drafted for an operator. Those of an amended claim are lists."""
    selectors = (waiver["where"] for waiver in draft.get("waivers", ()))
    return [where for where in selectors if isinstance(where, dict) and where["op"] == op]


def as_yaml(draft: ClaimDraft, comment: str, notes: Notes | None = None) -> str:
    """The file's text, with each clause and each waiver on a line of its own. The notes follow as comments."""
    lines = [f"# {printable(' '.join(comment.split()))}"]
    lines += [f"{key}: {_in_line(value)}" for key, value in draft.items() if key not in ("operators", "waivers")]
    lines += ["operators:", *(line for op, each in draft["operators"].items() for line in operator_lines(op, each))]
    if "waivers" in draft:
        lines += waiver_lines(draft["waivers"])
    if said := {name: own for name, own in sorted((notes or {}).items()) if own}:
        lines += ["", _NOTES]
    for name, (first, *rest) in said.items():
        lines += map(printable, ["#", f"# {name}: {first}", *(f"{_FURTHER_LINE}{line}" for line in rest)])
    text = "\n".join(lines) + "\n\n"
    return f"{text}{_CHECKSUM}{_checksum(text)}\n"


def operator_lines(op: str, clauses: Sequence[Mapping[str, Any]]) -> list[str]:
    if len(clauses) == 1:
        return [f"  {op}: {_in_line(clauses[0])}"]
    return [f"  {op}:", *(f"    - {_in_line(clause)}" for clause in clauses)]


def waiver_lines(waivers: Iterable[Mapping[str, Any]]) -> list[str]:
    lines = ["waivers:"]
    for waiver in waivers:
        lines += [f"  - where: {_in_line(waiver['where'])}", f"    reason: {_in_line(waiver['reason'])}"]
    return lines


def _in_line(value: Any) -> str:
    """A value as YAML on one line. Text of several lines is written as JSON, which is YAML too."""
    copy = json.loads(json.dumps([value]))  # or shared lists would become aliases
    text = yaml.safe_dump(copy, default_flow_style=True, sort_keys=False, width=10**6).strip()[1:-1]
    return json.dumps(value) if "\n" in text else text


def notes_in(claim: Path) -> Notes:
    """The notes that `as_yaml` wrote into a claim's file."""
    _, _, text = claim.read_text(encoding="utf-8-sig", errors="replace").partition(_NOTES)
    found = re.findall(rf"^# ([\w.]+): (.*(?:\n{_FURTHER_LINE}.*)*)", text, re.MULTILINE)
    return {name: lines.split(f"\n{_FURTHER_LINE}") for name, lines in found}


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
