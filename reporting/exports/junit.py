"""JUnit XML: a test suite for each backend, with the statuses that pytest gives the same verdicts."""

import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Literal, NamedTuple

from opconform.common.files import head_of
from opconform.common.text import xml
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.cells import axes_of
from opconform.reporting.searches import SearchedBackend

_MESSAGE_LENGTH, _SKIP_LENGTH = 2000, 200  # the characters kept of a failure, and of the reason for a skip
_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'


class _TestResult(NamedTuple):
    """How a verdict shows in the XML."""

    status: Literal["passed", "skipped", "failure", "error"]
    body: str  # the XML inside its <testcase>


class JUnit:
    """Collects verdicts, and then writes the XML. It must be closed.

    The counts come first in the file, so each backend's test cases wait in a temporary file until all are counted.
    """

    def __init__(self) -> None:
        self._spools: dict[str, IO[bytes]] = defaultdict(tempfile.TemporaryFile)
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, record: VerdictRecord) -> None:
        backend = record["backend"]
        self._add_test(backend, axes_of(record).op, record["id"], _result(record))
        if deaths := record.get("deaths"):  # they fail a run, whatever became of the case
            words = xml("\n".join(deaths)[:_MESSAGE_LENGTH])
            body = f'<error type="death" message="a worker died with no case to blame">{words}</error>'
            self._add_test(backend, "workers", f"no worker dies at {record['id']}", _TestResult("error", body))

    def add_searches(self, backend: SearchedBackend) -> None:
        """Adds a suite of its own, with a test for each finding, and one that each search ran to its end."""
        suite = f"search of {backend.title}"
        for finding in backend.findings:
            self._add_test(suite, "findings", finding.name, _result(finding.example))
        for search in backend.searches:
            result = _TestResult("passed", "")
            if objections := "; ".join(map(str, search.objections)):
                result = _TestResult("error", f'<error message="{xml(objections[:_MESSAGE_LENGTH])}"/>')
            self._add_test(suite, "searches", f"the search with seed {search.seed} is complete", result)

    def _add_test(self, backend: str, group: str, name: str, result: _TestResult) -> None:
        self._counts[backend][result.status] += 1
        self._spools[backend].write(_case(f"{backend}.{group}", name, result.body))

    def write(self, file: IO[bytes], versions: Mapping[str, str], *, partial: bool) -> None:
        """Writes the XML. A partial run gets one more test, in error, so that it cannot pass for a whole one."""
        unfinished = Counter(error=int(partial))
        total = sum(self._counts.values(), unfinished)
        file.write(f"{_DECLARATION}<testsuites {_heading('opconform', total)}>\n".encode())
        for backend, spool in self._spools.items():
            file.write(f"<testsuite {_heading(backend, self._counts[backend])}>\n".encode())
            if version := versions.get(backend):
                file.write(f'<properties><property name="version" value="{xml(version)}"/></properties>\n'.encode())
            spool.seek(0)
            shutil.copyfileobj(spool, file)
            file.write(b"</testsuite>\n")
        if partial:
            case = _case("opconform", "the run is complete", '<error message="partial run: verdicts are missing"/>')
            file.write(f"<testsuite {_heading('opconform', unfinished)}>\n".encode() + case + b"</testsuite>\n")
        file.write(b"</testsuites>\n")

    def close(self) -> None:
        for spool in self._spools.values():
            spool.close()


def is_junit(file: Path) -> bool:
    """Whether a file is JUnit XML that we wrote, and not another tool's."""
    return head_of(file).startswith(f'{_DECLARATION}<testsuites name="opconform" tests=')


def _heading(name: str, counts: Counter[str]) -> str:
    return (
        f'name="{xml(name)}" tests="{counts.total()}" failures="{counts["failure"]}" errors="{counts["error"]}" '
        f'skipped="{counts["skipped"]}"'
    )


def _case(classname: str, name: str, body: str) -> bytes:
    start = f'<testcase classname="{xml(classname)}" name="{xml(name)}"'
    return (f"{start}>{body}</testcase>\n" if body else f"{start}/>\n").encode()


def _result(record: VerdictRecord) -> _TestResult:
    """Only an unexpected verdict fails. Whatever else did not pass is skipped, with the reason."""
    outcome, message = record["outcome"], record.get("message", "")
    if outcome == "pass":
        return _TestResult("passed", "")
    if record["level"] != "required":
        why = f"advisory, {outcome}: {record.get('note', 'ONNX does not decide this case')}"
    elif record.get("expectation"):
        why = f"known fault, {outcome}: {record['expectation']}" + (
            ", not yet explained" if record.get("unexplained") else ""
        )
    elif record.get("waiver"):
        why = f"waived, {outcome}: {record['waiver']}"
    elif not record.get("unexpected", outcome in FAULTS and "claimed" not in record):
        why = f"{outcome}: {message}" if message else outcome
    else:
        status: Literal["failure", "error"] = "failure" if outcome in ("fail", "unsupported") else "error"
        heading = f"{outcome} at {record['stage']}: {message}".removesuffix(": ")[:_MESSAGE_LENGTH]
        details = "\n".join([*record.get("details", ()), record.get("stderr", "")]).strip()[:_MESSAGE_LENGTH]
        return _TestResult(status, f'<{status} type="{outcome}" message="{xml(heading)}">{xml(details)}</{status}>')
    return _TestResult("skipped", f'<skipped message="{xml(why[:_SKIP_LENGTH])}"/>')
