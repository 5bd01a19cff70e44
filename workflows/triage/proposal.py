"""Proposing a file of refusals, from the errors whose words say that the runtime does not support something."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.regex import is_found
from opconform.common.text import counted, printable, without_end
from opconform.harness.verdicts.refusals import RefusalsFile, may_be_a_refusal, names_backend
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of
from opconform.reporting.messages import gist
from opconform.workflows.triage.refusal_wording import Form, Wording, expressions_for, wording_of
from opconform.workflows.triage.yaml_list import YamlList, backend_in_a_file, quoted

_HEAD = """\
# Proposed by `opconform triage`, from the wording of the errors alone. Check each entry, and remove those that are not
# deliberate. A refusal names something that the model asks for, such as an operator, a type or a rank.
format: 1
"""


class Proposal:
    """Gathers the errors that read like refusals."""

    def __init__(self) -> None:
        self._found: dict[Form, list[VerdictRecord]] = defaultdict(list)
        self._wordings: dict[Form, set[Wording]] = defaultdict(set)

    def add(self, record: VerdictRecord) -> None:
        if may_be_a_refusal(record) and (wording := wording_of(record.get("message", ""), tuple(record["ops"]))):
            self._found[wording.form].append(record)
            self._wordings[wording.form].add(wording)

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
        for form, records in sorted(self._found.items(), key=lambda each: (-len(each[1]), each[0])):
            for expression in expressions_for(sorted(self._wordings[form])):
                if left := [
                    each for each in records if _is_listed(each, [expression]) and not _is_listed(each, listed)
                ]:
                    listed.append(expression)
                    entries.append(_entry(expression, left))
        if entries or not file.document:  # an empty list lets a script pass the file on in any case
            file.add(_HEAD + (f"backend: {quoted(printable(name))}\n" if name else ""), entries)
        if not entries:
            yield f"{path}: no {'further ' if file.document else ''}error reads like a refusal"
            return
        more = "more " if file.document else ""
        making = counted(len(entries), f"{more}entry makes", f"{more}entries make")
        yield f"{path}: {making} refusals of {counted(count, 'error')}"
        yield "They are proposed from their wording alone. Remove those that are not deliberate."


def _is_listed(record: VerdictRecord, expressions: Sequence[str]) -> bool:
    return any(is_found(expression, record["message"]) for expression in expressions)


def _entry(expression: str, records: Sequence[VerdictRecord]) -> str:
    ops = list(dict.fromkeys(axes_of(record).op for record in records))
    where = ops[0] + (f" and {len(ops) - 1} more" if len(ops) > 1 else "")
    comment = printable(f"{counted(len(records), 'error')} in {where}, such as: {gist(records[0]['message'])}")
    return f"# {without_end(comment, 114)}\n- message: {quoted(expression)}\n"
