"""The entries of a baseline: expectations that describe only how some cases went wrong, and their text."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from opconform.common.regex import escaped
from opconform.common.text import printable, without_end
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of
from opconform.reporting.grouping.groups import Group
from opconform.reporting.messages import gist, wording
from opconform.workflows.triage.exact_selectors import Universe, merged
from opconform.workflows.triage.expressions import common_expression, general_expression
from opconform.workflows.triage.yaml_list import quoted

Entry = dict[str, Any]  # an expectation as a file has it, but for its name

_WIDTH = 116  # of a line, before the file indents it
_LONGEST_NAME = 48
_PLAIN = re.compile(r"(?!(?:null|true|false|yes|no|on|off|nan|inf|infinity)$)[a-z][\w.-]*", re.ASCII | re.IGNORECASE)
_CALL = re.compile(r" in call \d+ of \d+$")


def entries_of(
    group: Group, universes: Mapping[str, Universe], varying: Collection[str], opset: int | None
) -> Iterator[tuple[Entry, Group]]:
    """Each entry with its part of the group. `varying` has the ids of the cases on which several runs disagree."""
    alike: dict[object, list[VerdictRecord]] = defaultdict(list)
    for record in group.records:
        varies = record["id"] in varying
        kind = record.get("wrong") or _kind_in(record)
        alike[record["outcome"], record["stage"], kind, varies, bool(_answer(record))].append(record)
    for records in alike.values():
        for symptom, members in _symptoms(records, varies=records[0]["id"] in varying):
            ids: dict[str, list[str]] = defaultdict(list)
            for record in members:
                ids[axes_of(record).op].append(record["id"])
            if "invalid" in members[0]:  # they are few, and have little in common that a selector could name
                where: list[Entry] = [{"op": [op], "invalid": True, "id": ids[op]} for op in sorted(ids)]
            else:
                where = merged((each for op in sorted(ids) for each in universes[op].selectors(ids[op])), "op")
            entry: Entry = {"unexplained": True, "outcome": members[0]["outcome"], "versions": "any"}
            entry |= {"stage": members[0]["stage"]} if members[0]["outcome"] != "fail" else {}
            entry |= {key: value for key, value in symptom.items() if key != "answers"}
            entry["where"] = [each | {"opset": [opset]} for each in where] if opset else where
            ops, first = [op for op in group.ops if op in ids], members[0]
            words = gist(first.get("message", "")) if first["outcome"] == "error" else group.symptom
            yield entry | symptom, replace(group, records=list(members), ops=ops, symptom=words)


def _kind_in(record: VerdictRecord) -> str:
    """The words with which the message of a wrong answer starts, such as `wrong shape`."""
    found = record["outcome"] == "fail" and re.match(r"wrong \w+|not a right answer", record.get("message", ""))
    return found[0] if found else ""


def _answer(record: VerdictRecord) -> str:
    """The checksum that pins a wrong answer: its fingerprint, or else the checksum of all the outputs."""
    if record["outcome"] != "fail":
        return ""
    return record.get("fingerprint") or ("" if record.get("family") == "random" else record.get("returned", ""))


def _symptoms(records: Sequence[VerdictRecord], *, varies: bool) -> Iterator[tuple[Entry, Sequence[VerdictRecord]]]:
    """The keys that describe how these went wrong, with the verdicts that each set of keys is for."""
    first, flags = records[0], {"varies": True} if varies else {}
    if first["outcome"] == "error":
        yield from (({"message": expression} | flags, members) for expression, members in _by_expression(records))
    elif first["outcome"] != "fail":
        by_words: dict[str, list[VerdictRecord]] = defaultdict(list)
        for record in records:
            by_words[general_expression(_first_line(record), ())].append(record)
        yield from (({"message": words} | flags, members) for words, members in by_words.items())
    elif not varies and _says_it_all(records):
        yield {"message": f"^{escaped(_first_line(first))}$"}, records
    else:
        answers = {} if varies or not _answer(first) else {"answers": sorted(set(map(_answer, records)))}
        yield {"message": _kind_in(first)} | flags | answers, records


def _first_line(record: VerdictRecord) -> str:
    return _CALL.sub("", record.get("message", "")).partition("\n")[0][:400]


def _says_it_all(records: Sequence[VerdictRecord]) -> bool:
    """Whether the verdicts share one message that describes the whole fault, as for a wrong dtype or shape."""
    messages = {_CALL.sub("", record.get("message", "")) for record in records}
    is_about_form = _kind_in(records[0]) not in ("", "wrong value", "not a right answer")
    return is_about_form and messages == {_first_line(records[0])}


def _by_expression(records: Sequence[VerdictRecord]) -> Iterator[tuple[str, Sequence[VerdictRecord]]]:
    """Regular expressions for the errors, each with its verdicts. They are split until each part is alike enough."""
    if expression := common_expression([record.get("message", "") for record in records]):
        yield expression, records
        return
    for key in (lambda r: wording(r.get("message", ""), r["ops"]), lambda r: gist(r.get("message", "")), _first_line):
        subsets: dict[object, list[VerdictRecord]] = defaultdict(list)
        for record in records:
            subsets[key(record)].append(record)
        if len(subsets) > 1:
            yield from (found for subset in subsets.values() for found in _by_expression(subset))
            return
    yield f"^{general_expression(line, ())}" if (line := _first_line(records[0])) else r"^\s*(\n|$)", records


def name_for(group: Group, taken: Collection[str]) -> str:
    """A name from the group's first operator, its condition and its outcome, which is not among those taken."""
    words = re.findall(r"[a-z0-9]+", f"{group.ops[0].removeprefix('pattern.')} {group.condition}".lower())
    stem = "-".join(filter(None, ["-".join(words)[:_LONGEST_NAME].rstrip("-"), group.outcome]))
    return next(name for n in range(1, len(taken) + 2) if (name := stem if n == 1 else f"{stem}-{n}") not in taken)


def entry_text(name: str, entry: Entry, group: Group) -> str:
    """The entry as an item of a YAML list, under a comment that says what triage makes of it."""
    comment = without_end(printable(f"# {len(group.records)} x {group.name}: {group.symptom}"), _WIDTH)
    lines = [comment, f"- name: {_scalar(name)}"]
    for key, value in entry.items():
        if key == "where":
            lines += ["  where:", *(line for selector in value for line in _wrapped("    - ", _flow(selector)))]
        elif key == "answers":
            lines += _wrapped("  answers: ", f"[{', '.join(f'{each!r}' for each in value)}]", indent=4)
        elif value != "":
            lines.append(f"  {key}: {_scalar(value)}")
    return "\n".join(lines) + "\n"


def _wrapped(start: str, text: str, indent: int = 7) -> list[str]:
    """Breaks a flow collection at its spaces. None of its scalars holds one."""
    unbroken = re.sub(r"(?<=:) ", "\0", text)
    lines = textwrap.wrap(
        unbroken,
        _WIDTH,
        initial_indent=start,
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.replace("\0", " ") for line in lines]


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return _flow(value[0]) if len(value) == 1 else f"[{', '.join(map(_flow, value))}]"
    return _scalar(value)


def _scalar(value: object) -> str:
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else quoted(value)
    return str(value).lower()
