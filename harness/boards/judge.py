"""An export that has come back from a board, in the role of a backend."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from opconform.backends.worker.wire import Packed
from opconform.cases.facts import Case
from opconform.cases.types import ValueType
from opconform.common.errors import UserError, os_errors
from opconform.common.progress import with_progress
from opconform.harness.boards.export import DATA, case_files, folder_name
from opconform.harness.boards.manifest import CASE_FILE, Manifest, read_case_file
from opconform.harness.boards.outputs import anything_returned, reply_in
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.execution.replies import Reply
from opconform.harness.origin import Origin
from opconform.harness.verdicts.verdict import StrayDeath
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.row_cases import CaseMaker

_AGAIN = "export and run the cases again, or judge with the opconform that exported them"


class _Awaited(NamedTuple):
    """Where a case's outputs should be, with their types and their expected size."""

    folder: Path
    output_types: list[ValueType]
    expected_bytes: int


class Board:
    """A Responder whose replies are the files that a board has left in an export.

    Each case is made again, so no expected output that came back is trusted. An export of another version of the suite
    had other cases, and only those that both versions share are judged.
    """

    patterns_only = False
    compilations = 0

    def __init__(self, folder: Path, manifest: Manifest, info: BackendInfo) -> None:
        self.info, self.label = info, info.name
        self._folder, self._manifest = folder, manifest
        self._awaited: dict[str, _Awaited] = {}  # by id, for the cases that the export has
        self._asked: dict[Future[list[Reply]], tuple[str, ...]] = {}

    def check(self, origin: Origin, cases: Sequence[Case]) -> list[str]:
        """Refuses an export that is not of these cases, before any is judged. Returns notes on those left unjudged."""
        manifest = self._manifest
        is_same_suite = manifest.suite == origin.digest()
        if origin.claim and origin.claim.digest != manifest.claim_digest:
            raise UserError(f"{origin.claim.file} is not the claim that {self._folder} was exported for")
        if is_same_suite and len(cases) != manifest.cases:
            counts = f"{manifest.cases} cases, and its selection now gives {len(cases)}"
            raise UserError(f"{self._folder} was exported with {counts}; {_AGAIN}")
        # If no folder of another version's export is lost, then a case without one is newer than that version.
        is_whole = not is_same_suite and len(list(self._folder.glob(f"*/{CASE_FILE}"))) >= manifest.cases
        for case in map(CaseMaker().make, with_progress(list(cases), "checking")):
            folder = self._folder / folder_name(case)
            description = read_case_file(folder)
            has_changed = description is not None and description.get("digest") != case.digest
            if is_same_suite or not (has_changed or (is_whole and not folder.is_dir())):
                _check_files(case, folder, has_changed=has_changed)
                answer = case.solution.answer
                types = [case.solution.output_type(name) for name in case.output_names]
                size = sum(output.value.nbytes for output in answer.outputs.values())
                self._awaited[case.id] = _Awaited(folder, types, size)
        lacking, dropped = len(cases) - len(self._awaited), max(manifest.cases - len(self._awaited), 0)
        if not lacking and not dropped:
            return []
        return [
            f"the export is of another version of the suite. It lacks {lacking} of today's cases, "
            f"which are not_run, and {dropped} of its own have changed or gone; to judge all, {_AGAIN}"
        ]

    def is_untouched(self, cases: Sequence[Case]) -> bool:
        """Whether the board has left nothing at all for these cases."""
        return not any(anything_returned(self._folder / folder_name(case) / DATA) for case in cases)

    def submit(self, lineage: str, model: bytes, feeds: list[Packed], cases: tuple[str, ...]) -> Future[list[Reply]]:
        """Notes the cases, and reads nothing yet, so that only one model's outputs are in memory at a time."""
        replies: Future[list[Reply]] = Future()
        self._asked[replies] = cases
        return replies

    def wait_for(self, replies: Future[list[Reply]]) -> list[Reply]:
        if not replies.done():
            replies.set_result([self._reply(case) for case in self._asked.pop(replies)])
        return replies.result()

    def _reply(self, case_id: str) -> Reply:
        if case_id not in self._awaited:
            return Reply("not_run", "load", "the export is of another version of the suite, which lacked this case")
        folder, output_types, expected_bytes = self._awaited[case_id]
        if not read_case_file(folder):  # nothing shows which model and inputs its outputs are of
            lost = f"{CASE_FILE} is missing or damaged" if folder.is_dir() else f"the folder {folder.name} is missing"
            return Reply("error", "compare", lost)
        return reply_in(folder / DATA, output_types, expected_bytes)

    def finish(self) -> list[StrayDeath]:
        """A board has no worker that could die."""
        return []

    def close(self) -> None:
        """A board holds nothing open."""


def _check_files(case: ConcreteCase, folder: Path, *, has_changed: bool) -> None:
    """Refuses a case whose model or inputs are not the suite's. It is no fault if they have not come back at all."""
    changed = [name for name, data in case_files(case).items() if _differs(folder / name, data)]
    if changed or has_changed:
        file = folder / (changed[0] if changed else CASE_FILE)
        raise UserError(f"{file} is not what this suite makes for {case.id}; {_AGAIN}")


def _differs(file: Path, data: bytes) -> bool:
    with os_errors(file):
        return file.is_file() and (file.stat().st_size != len(data) or file.read_bytes() != data)
