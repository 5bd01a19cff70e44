"""A model that a worker has saved with external data, for an adapter to open by its path."""

from __future__ import annotations

import os
import shutil
import tempfile
import weakref
from pathlib import Path

from opconform.backends.external_data import MODEL_FILE, files_with_external_data


class SavedModel:
    """A model's files on disk. They last as long as this object, since a runtime may read them at any call.

    They lie in `scratch`, the worker's folder, which is removed even if the worker is killed.
    """

    def __init__(self, data: bytes, scratch: Path) -> None:
        scratch.mkdir(0o700, exist_ok=True)
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        for name, contents in files_with_external_data(data).items():
            (self._folder / name).write_bytes(contents)
        self.path = self._folder / MODEL_FILE

    def without_folder(self, text: str) -> str:
        """A runtime's message without the folder's name, which differs in every run."""
        return text.replace(f"{self._folder}{os.sep}", "").replace(str(self._folder), ".")
