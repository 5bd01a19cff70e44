"""Adding entries to the list in a user's YAML file, without touching a byte of what is there."""

import re
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Generic, TypeVar

from opconform.common.errors import UserError
from opconform.common.files import check_output, replace_file, writing
from opconform.common.yamlio import Document, load

D = TypeVar("D", bound=Document)


def quoted(text: str) -> str:
    """Printable text of one line as a YAML scalar, in which a backslash stands for itself."""
    return "'" + text.replace("'", "''") + "'"


def backend_in_a_file(label: str) -> str:
    """A backend as a new file calls it. A .py file without options goes by its name alone, so its folder may move."""
    return Path(label).name if label.endswith(".py") and "=" not in label else label


class YamlList(Generic[D]):
    """A YAML file whose last key is a list, to which entries can be added. It need not exist yet."""

    def __init__(self, path: Path, kind: type[D], key: str) -> None:
        """Raises UserError if there is another kind of file at `path`, or if none can be written there."""
        self.path, self._kind, self._key = path, kind, key
        check_output(path, f"the {key}", lambda _: True)
        self.document = load(path, kind) if path.is_file() and path.stat().st_size else None

    def add(self, head: str, entries: Sequence[str]) -> None:
        """Appends the entries, each an unindented list item. `head` is what a new file has before the list's key."""
        with writing(f"the {self._key}", self.path):
            before = self.path.read_bytes() if self.document else f"{head}{self._key}:\n".encode()
            if not entries:
                before += b"  []\n"
            elif self.document and not getattr(self.document, self._key):  # the list is written as `[]`
                before = re.sub(rf"(?m)^({self._key}:)\s*\[\s*\]".encode(), rb"\1", before)
            item = re.search(rf"(?ms)^{self._key}:.*?^( *)- ".encode(), before)
            text = textwrap.indent("\n".join(entries), item[1].decode() if item else "  ")
            text = f"\n{text}" if self.document else text
            content = before + (text.replace("\n", "\r\n") if b"\r\n" in before else text).encode()
            self._check(content, len(entries))
            replace_file(self.path, content)

    def _check(self, content: bytes, added: int) -> None:
        """Raises UserError unless the content reads as the file did, with so many more entries."""
        advice = f"its `{self._key}` have to come last, each after a dash. Give a new file, and pass both to a run"
        with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
            (draft := Path(scratch, "draft.yaml")).write_bytes(content)
            try:
                after = load(draft, self._kind)
            except UserError as error:
                why = advice if self.document else str(error).partition(": ")[2]
                raise UserError(f"cannot add to {self.path}: {why}") from None
        kept = after.model_copy(update={self._key: getattr(after, self._key)[: -added or None]})
        if self.document and kept.model_dump() != self.document.model_dump():
            raise UserError(f"cannot add to {self.path}: {advice}")
