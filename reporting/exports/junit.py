"""JUnit XML: a test suite for each backend, with the statuses that pytest gives the same verdicts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Literal, NamedTuple

from opconform.common.files import head_of
from opconform.common.text import counted, xml
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.cells import axes_of
from opconform.reporting.searches import SearchedBackend

_MESSAGE_LENGTH, _SKIP_LENGTH = 2000, 200  # the characters kept of a failure, and of the reason for a skip
_LIMIT = 25_000_000  # bytes of listed tests. GitLab reads no file of over 30 MB
_UNLISTED = {
    "passed": "the cases that pass",
    "skipped": "the cases that are skipped",
    "failure": "further cases that fail",
    "error": "further cases in error",
}
_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'


class _TestResult(NamedTuple):
    """How a verdict shows in the XML."""

    status: Literal["passed", "skipped", "failure", "error"]
    body: str  # the XML inside its <testcase>


class _Test(NamedTuple):
    """A <testcase>. Its group is its operator, if it is a verdict's."""

    group: str
    status: str
    xml: bytes


class JUnit:
    """Collects verdicts, and then writes the XML, with a test for each verdict as long as they all fit.

    If they do not, each operator gets one test for its passes, and one for its skips. Failures are treated so only
    once they alone fill the file.
    """

    def __init__(self, limit: int = _LIMIT) -> None:
        self._room = limit
        self._is_brief = False
        self._tests: dict[str, list[_Test]] = {}  # by suite
        self._unlisted: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)  # by suite, group and status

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

    def _add_test(self, suite: str, group: str, name: str, result: _TestResult) -> None:
        self._place(suite, _Test(group, result.status, _case(f"{suite}.{group}", name, result.body)))

    def _place(self, suite: str, test: _Test) -> None:
        """Lists a test if there is room for it, and otherwise counts it."""
        if len(test.xml) > self._room and not self._is_brief:
            self._make_brief()
        listed = self._tests.setdefault(suite, [])
        if len(test.xml) > self._room or (self._is_brief and test.status in ("passed", "skipped")):
            self._unlisted[suite][test.group, test.status] += 1
        else:
            listed.append(test)
            self._room -= len(test.xml)

    def _make_brief(self) -> None:
        earlier, self._tests, self._is_brief = self._tests, {}, True
        for suite, tests in earlier.items():
            for test in tests:
                self._room += len(test.xml)
                self._place(suite, test)

    def write(self, file: IO[bytes], versions: Mapping[str, str], *, partial: bool) -> None:
        """Writes the XML. A partial run gets one more test, in error, so that it cannot pass for a whole one."""
        suites = [
            (suite, [*tests, *(_in_place_of(count, suite, *key) for key, count in self._unlisted[suite].items())])
            for suite, tests in self._tests.items()
        ]
        if partial:
            case = _case("opconform", "the run is complete", '<error message="partial run: verdicts are missing"/>')
            suites.append(("opconform", [_Test("", "error", case)]))
        everything = (test for _, tests in suites for test in tests)
        file.write(f"{_DECLARATION}<testsuites {_heading('opconform', everything)}>\n".encode())
        for suite, tests in suites:
            file.write(f"<testsuite {_heading(suite, tests)}>\n".encode())
            if version := versions.get(suite):
                file.write(f'<properties><property name="version" value="{xml(version)}"/></properties>\n'.encode())
            file.writelines(test.xml for test in tests)
            file.write(b"</testsuite>\n")
        file.write(b"</testsuites>\n")


def _in_place_of(count: int, suite: str, group: str, status: str) -> _Test:
    """One test for those that are not listed. Its name stays the same from run to run."""
    words = f"{counted(count, 'case')}, which the report's site lists"
    body = f"<system-out>{words}</system-out>" if status == "passed" else f'<{status} message="{words}"/>'
    return _Test(group, status, _case(f"{suite}.{group}", _UNLISTED[status], body))


def is_junit(file: Path) -> bool:
    """Whether a file is JUnit XML that we wrote, and not another tool's."""
    return head_of(file).startswith(f'{_DECLARATION}<testsuites name="opconform" tests=')


def _heading(name: str, tests: Iterable[_Test]) -> str:
    counts = Counter(test.status for test in tests)
    return (
        f'name="{xml(name)}" tests="{counts.total()}" failures="{counts["failure"]}" errors="{counts["error"]}" '
        f'skipped="{counts["skipped"]}"'
    )


def _case(classname: str, name: str, body: str) -> bytes:
    start = f'<testcase classname="{xml(classname)}" name="{xml(name)}"'
    return (f"{start}>{body}</testcase>\n" if body else f"{start}/>\n").encode()


def _is_unexpected(record: VerdictRecord) -> bool:
    """Whether the verdict fails its run. If another tool's results do not say, any fault without an excuse does."""
    is_excused = record["level"] != "required" or record.get("expectation") or record.get("waiver")
    return record.get("unexpected", record["outcome"] in FAULTS and "claimed" not in record and not is_excused)


def _result(record: VerdictRecord) -> _TestResult:
    """Only an unexpected verdict fails. Whatever else did not pass is skipped, with the reason."""
    outcome, message = record["outcome"], record.get("message", "")
    if _is_unexpected(record):
        status: Literal["failure", "error"] = "failure" if outcome in ("fail", "unsupported") else "error"
        heading = f"{outcome} at {record['stage']}: {message}".removesuffix(": ")[:_MESSAGE_LENGTH]
        details = "\n".join([*record.get("details", ()), record.get("stderr", "")]).strip()[:_MESSAGE_LENGTH]
        return _TestResult(status, f'<{status} type="{outcome}" message="{xml(heading)}">{xml(details)}</{status}>')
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
    else:
        why = f"{outcome}: {message}" if message else outcome
    return _TestResult("skipped", f'<skipped message="{xml(why[:_SKIP_LENGTH])}"/>')
