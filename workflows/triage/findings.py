"""The triage of a search, which has already grouped its verdicts by cause."""

import textwrap
from collections.abc import Callable, Iterator, Sequence

from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.searches import Searches

_MESSAGE_LENGTH = 700


def new_findings(
    reader: ResultsReader, backends: Sequence[str], includes: Callable[[VerdictRecord], bool]
) -> Iterator[str]:
    """The lines that `opconform triage` prints. `includes` chooses the findings, by their examples."""
    searches = Searches()
    searches.read(reader)
    (backend,) = searches.backends
    if absent := [name for name in backends if name != backend.label]:
        raise UserError(f"{reader.path}: {unknown('backend', absent[0], [backend.label])}")
    new = [each for each in backend.findings if each.is_new]
    shown = [each for each in new if includes(each.example)]
    for finding in shown:
        record = finding.example
        message = record.get("message", "")[:_MESSAGE_LENGTH]
        yield f"{finding.name}: {len(finding.ids)} x {record['outcome']} at {record['stage']}: {message}"
        if blame := record.get("blame"):
            yield f"  blame: {blame}"
        yield f"  case: {record['id']}"
        yield from textwrap.indent(record.get("smallest", ""), "    ").splitlines()
    if hidden := len(new) - len(shown):
        yield f"the selection leaves out {hidden} of the new findings"
    yield from backend.lines()
