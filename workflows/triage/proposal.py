"""Proposing a file of refusals, from the errors whose words say that the runtime does not support something."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.regex import is_found
from opconform.common.text import printable, without_end
from opconform.harness.verdicts.refusals import RefusalsFile, may_be_a_refusal, names_backend
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of
from opconform.reporting.messages import gist
from opconform.workflows.triage.expressions import general_expression
from opconform.workflows.triage.yaml_list import YamlList, backend_in_a_file, quoted

_DECLINES = re.compile(
    r"""un-?supported | unimplemented | not[ _](yet\ |currently\ )?(supported|implemented) | NotImplemented
    | (not|n't)\ (yet\ |currently\ )?support | only\ (\w+\ )?supports? | supports?\ only
    | only\ [^.\n]{1,60}\ supported | not\ currently\ registered
    | no\ (\w+\ )?(kernel|implementation|support|conversion\ rule)s?\ (for|found|registered)
    | (unknown|unregistered)\ ([\w.]+\ )?[\w.]*(type|op|operator|operation|layer)\b
    | must\ be\ (a\ )?const | (is|are)\ not\ (a\ )?const""",
    re.VERBOSE | re.IGNORECASE,
)
# A runtime that says one of these has met a mistake of its own, whatever else it says.
_SLIPS = re.compile(r"panic|internal ?error|this is a bug|unsupported operand type|between instances of", re.IGNORECASE)
_CLAUSE_END = re.compile(r"\n|(?<=[.;!]) |(?<=\w): | in function ")
_WORDS_AROUND = 5  # kept on each side of those that decline
_HEAD = """\
# Proposed by `opconform triage`, from the wording of the errors alone. Check each entry, and remove those that are not
# deliberate. A refusal names something that the model asks for, such as an operator, a type or a rank.
format: 1
"""


class Proposal:
    """Gathers the errors that read like refusals."""

    def __init__(self) -> None:
        self._found: dict[str, list[VerdictRecord]] = defaultdict(list)  # by an expression for their words

    def add(self, record: VerdictRecord) -> None:
        if may_be_a_refusal(record) and (expression := _expression(record.get("message", ""), tuple(record["ops"]))):
            self._found[expression].append(record)

    @property
    def count(self) -> int:
        return sum(map(len, self._found.values()))

    def write(self, path: Path) -> Iterator[str]:
        """Writes the file, or adds to it what it lacks. Yields the lines that say so."""
        file = YamlList(path, RefusalsFile, "refusals")
        labels = sorted({record["backend"] for records in self._found.values() for record in records})
        name = backend_in_a_file(min(labels, key=len, default=""))
        if not all(names_backend(name, label) for label in labels):
            raise UserError(f"a file of refusals is for one backend; choose one with --backend: {', '.join(labels)}")
        if file.document and not all(names_backend(file.document.backend or each, each) for each in labels):
            raise UserError(f"{path} is for the backend {file.document.backend}, and not for {labels[0]}")
        listed = [refusal.message for refusal in file.document.refusals] if file.document else []
        count = sum(not _is_listed(each, listed) for records in self._found.values() for each in records)
        entries = []
        for expression, records in sorted(self._found.items(), key=lambda each: (-len(each[1]), each[0])):
            if left := [each for each in records if not _is_listed(each, listed)]:
                listed.append(expression)
                entries.append(_entry(expression, left))
        if entries or not file.document:  # an empty list lets a script pass the file on in any case
            file.add(_HEAD + (f"backend: {quoted(printable(name))}\n" if name else ""), entries)
        if not entries:
            yield f"{path}: no {'further ' if file.document else ''}error reads like a refusal"
            return
        yield f"{path}: {len(entries)} {'more ' if file.document else ''}entries make refusals of {count} errors"
        yield "They are proposed from their wording alone. Remove those that are not deliberate."


def _is_listed(record: VerdictRecord, expressions: Sequence[str]) -> bool:
    return any(is_found(expression, record["message"]) for expression in expressions)


@lru_cache(maxsize=4096)
def _expression(message: str, ops: Sequence[str]) -> str:
    """An expression for the clause in which a runtime declines. Empty if there is none."""
    if _SLIPS.search(message):
        return ""
    clauses = [each for each in _CLAUSE_END.split(message) if _DECLINES.search(each)]
    if not clauses:
        return ""
    *_, found = _DECLINES.finditer(clause := clauses[-1])
    lead = "" if found[0].lower().startswith("un") else clause[: found.start()][-200:]  # its subject follows
    before = re.search(rf"(?:[^\s\"#]+ ){{0,{_WORDS_AROUND}}}[^\s\"#]*$", lead)
    after = re.match(rf"\w*(?:\(\w+\)|(?: [^\s\"#]+){{0,{_WORDS_AROUND}}})", clause[found.end() :])
    assert before is not None
    assert after is not None
    words = (before[0] + found[0] + after[0]).strip(" >.:;")
    return general_expression(words, ops)


def _entry(expression: str, records: Sequence[VerdictRecord]) -> str:
    ops = list(dict.fromkeys(axes_of(record).op for record in records))
    where = ops[0] + (f" and {len(ops) - 1} more" if len(ops) > 1 else "")
    comment = printable(f"{len(records)} errors in {where}, such as: {gist(records[0]['message'])}")
    return f"# {without_end(comment, 114)}\n- message: {quoted(expression)}\n"
