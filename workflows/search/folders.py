"""A finding's folder: a reproducer, a bug report and a spec. One that exists is never written again."""

import re
import tempfile
from pathlib import Path

from opconform.common.files import writing
from opconform.generator.random_graphs.library import Library
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.folder import write_folder
from opconform.workflows.search.causes import Cause
from opconform.workflows.search.spec_text import spec_files

KNOWN = "known"  # the folder of the findings that an expectation describes


def folder_of(cause: Cause, out: Path) -> Path:
    return out / KNOWN / cause.name if cause.known_as else out / cause.name


def write_finding(
    folder: Path, original: Failure, smallest: Failure, under_test: ReproBackend, library: Library
) -> None:
    """Writes a finding's folder, whole or not at all. If another searcher has written it meanwhile, that one stays.

    A known fault's script is not run, since starting a runtime can take as long as ten graphs do.
    """
    with writing("the finding", folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder.parent) as scratch:
            draft = Path(scratch, folder.name)
            written = write_folder(draft, original, smallest, under_test, quick=folder.parent.name == KNOWN)
            pattern = f"found_{re.sub(r'[^a-z0-9]+', '_', folder.name.lower())[-56:].strip('_')}"
            for name, text in spec_files(written.failure.case, pattern, library).items():
                (draft / name).write_text(text, encoding="utf-8")
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
