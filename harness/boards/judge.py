"""Judging what a board made of an export. Each case is made again, so no expected file that came back is trusted."""

from collections.abc import Iterable
from pathlib import Path

from opconform.cases.rows import RowCase
from opconform.common.errors import UserError
from opconform.harness.boards.export import DATA, case_files, folder_name
from opconform.harness.boards.manifest import FACTS, Manifest, read_facts
from opconform.harness.boards.outputs import anything_returned, reply_in
from opconform.harness.execution.replies import Reply
from opconform.harness.runner import judge
from opconform.harness.suite import Suite
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import Profile
from opconform.oracle.row_cases import CaseMaker

_AGAIN = "export and run the cases again, or judge with the opconform that exported them"


class Export:
    def __init__(self, folder: Path, manifest: Manifest, *, of_another_suite: bool = False) -> None:
        """Another version of the suite had other cases. Of its export, those that both versions share are judged."""
        self._folder, self._manifest, self._of_another_suite = folder, manifest, of_another_suite
        self._maker = CaseMaker()
        self._not_exported: set[RowCase] = set()

    def check_selection(self, suite: Suite, cases: list[RowCase]) -> None:
        if suite.claim and suite.claim.digest != self._manifest.claim_digest:
            raise UserError(f"{suite.claim.file} is not the claim that {self._folder} was exported for")
        if len(cases) != self._manifest.cases and not self._of_another_suite:
            counts = f"{self._manifest.cases} cases, and its selection now gives {len(cases)}"
            raise UserError(f"{self._folder} was exported with {counts}; {_AGAIN}")

    def check_files(self, cases: Iterable[RowCase]) -> None:
        """Before any verdict is written. A model or an input need not come back, but one that does is the suite's."""
        is_whole = self._of_another_suite and self._count_cases() >= self._manifest.cases
        for case in cases:
            made, folder = self._maker.make(case), self._folder / folder_name(case)
            facts = read_facts(folder)
            is_changed = facts is not None and facts.get("digest") != made.digest
            if self._of_another_suite and (is_changed or (is_whole and not folder.is_dir())):
                self._not_exported.add(case)
                continue
            files = case_files(made)
            changed = [name for name, data in files.items() if _differs(folder / name, data)]
            if is_changed:
                changed.append(FACTS)
            if changed:
                raise UserError(f"{folder / changed[0]} is not what this suite makes for {case.id}; {_AGAIN}")

    def _count_cases(self) -> int:
        return sum(1 for _ in self._folder.glob(f"*/{FACTS}"))

    def notices(self, cases: list[RowCase]) -> list[str]:
        """What is left unjudged because the suite has changed. Call it after `check_files`."""
        dropped = self._manifest.cases - (len(cases) - len(self._not_exported))
        if not self._of_another_suite or not (self._not_exported or dropped > 0):
            return []
        return [
            f"the export is of another version of the suite. It lacks {len(self._not_exported)} of today's cases, "
            f"which are not_run, and {max(dropped, 0)} of its own have changed or gone; to judge all, {_AGAIN}"
        ]

    def is_untouched(self, cases: Iterable[RowCase]) -> bool:
        return not any(anything_returned(self._folder / folder_name(case) / DATA) for case in cases)

    def verdict(self, case: RowCase, backend: str, profile: Profile) -> Verdict:
        made, folder = self._maker.make(case), self._folder / folder_name(case)
        if case in self._not_exported:
            reply = Reply("not_run", "load", "the export is of another version of the suite, which lacked this case")
        elif read_facts(folder):
            size = sum(each.value.nbytes for each in made.solution.answer.outputs.values())
            reply = reply_in(
                folder / DATA, [made.solution.output_type(name) for name in made.solution.answer.layout], size
            )
        else:  # nothing shows which model and inputs its outputs are of
            lost = f"{FACTS} is missing or damaged" if folder.is_dir() else f"the folder {folder.name} is missing"
            reply = Reply("error", "compare", lost)
        return judge(made, backend, reply, profile)


def _differs(file: Path, data: bytes) -> bool:
    try:
        return file.is_file() and (file.stat().st_size != len(data) or file.read_bytes() != data)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
