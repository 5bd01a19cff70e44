"""The triage of a search, which has already grouped its verdicts by cause."""

import textwrap
from collections.abc import Iterator, Sequence

from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.reader import ResultsReader
from opconform.reporting.searches import Searches

_MESSAGE_LENGTH = 700


def new_findings(reader: ResultsReader, backends: Sequence[str], ops: Sequence[str]) -> Iterator[str]:
    """The lines that `opconform triage` prints. `ops` keeps the findings whose example has one of those operators."""
    searches = Searches()
    searches.read(reader)
    (backend,) = searches.backends
    if absent := [name for name in backends if name != backend.label]:
        raise UserError(f"{reader.path}: {unknown('backend', absent[0], [backend.label])}")
    new = [each for each in backend.findings if each.is_new]
    shown = [each for each in new if not ops or set(ops) & set(each.example["ops"])]
    for finding in shown:
        record = finding.example
        message = record.get("message", "")[:_MESSAGE_LENGTH]
        yield f"{finding.name}: {len(finding.ids)} x {record['outcome']} at {record['stage']}: {message}"
        if blame := record.get("blame"):
            yield f"  blame: {blame}"
        yield f"  case: {record['id']}"
        yield from textwrap.indent(record.get("smallest", ""), "    ").splitlines()
    if hidden := len(new) - len(shown):
        yield f"--op leaves out {hidden} of the new findings"
    yield from backend.lines()
