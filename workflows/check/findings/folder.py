"""The folder of `check --out`. A new check takes the place of the last one there, and of nothing else.

A hidden list gives the checksum of every file that a check wrote. So a file of the user's, or a report that they have
edited, is told from ours before any work is done.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.files import check_output, head_of, replacing, writing
from opconform.common.locks import locked_folder

INDEX, PAGES, REPRODUCERS = "index.html", "pages", "reproducers"
_LIST = ".opconform-check"
_HEADING = "# The files that `opconform check` wrote here, and may replace\n"
_WHAT = "the findings"
_DRAFT = re.compile(r"\..+\.[0-9a-f]{8}\.new")  # of `replacing`, which only a kill leaves behind


def check_folder(out: Path) -> None:
    """Raises UserError unless all that is in our places in the folder is as an earlier check left it."""
    check_output(out / _LIST, _WHAT, lambda file: head_of(file).startswith(_HEADING))
    with writing(_WHAT, out):
        listed = _listed(out)
        for file in _files(out):
            if file.is_symlink() or not file.is_file() or not (_is_litter(file) or _line(file, out) in listed):
                raise UserError(
                    f"cannot write {_WHAT} to {out}: {file} was changed, or is not from this command; "
                    "move it away, or give another folder"
                )


def publish(draft: Path, out: Path) -> None:
    """Puts the files of the folder `draft` in the place of the last check's. After a kill, the next run still can."""
    with writing(_WHAT, out), locked_folder(out):
        check_folder(out)
        new = {file.relative_to(draft): _line(file, draft) for file in _files(draft) if not _is_litter(file)}
        _write_list(out, _listed(out) | set(new.values()))
        for file in [*_files(out)]:
            file.unlink()
        for folder, _, _ in (each for place in (PAGES, REPRODUCERS) for each in os.walk(out / place, topdown=False)):
            Path(folder).rmdir()
        for name in reversed(new):  # the index last, so that it never links to what is not there
            with (draft / name).open("rb") as source, replacing(out / name) as target:
                shutil.copyfileobj(source, target)
            shutil.copymode(draft / name, out / name)
        _write_list(out, set(new.values()))


def _files(root: Path) -> Iterator[Path]:
    """All but the folders in the places that a check writes to, the index first. No link is followed."""
    waiting = [root / name for name in (REPRODUCERS, PAGES, INDEX)]
    while waiting:
        if (path := waiting.pop()).is_dir() and not path.is_symlink() and path != root / INDEX:
            waiting += sorted(path.iterdir())
        elif os.path.lexists(path):
            yield path


def _is_litter(file: Path) -> bool:
    """Whether it is a draft of ours, or what Python leaves when a reproducer is run."""
    return bool(_DRAFT.fullmatch(file.name)) or (file.parent.name == "__pycache__" and file.suffix == ".pyc")


def _line(file: Path, root: Path) -> str:
    with file.open("rb") as content:
        return f"{hashlib.file_digest(content, 'sha256').hexdigest()}  {file.relative_to(root).as_posix()!a}"


def _listed(out: Path) -> set[str]:
    with suppress(FileNotFoundError):
        return set((out / _LIST).read_text(encoding="ascii", errors="replace").splitlines()[1:])
    return set()


def _write_list(out: Path, lines: set[str]) -> None:
    with replacing(out / _LIST) as file:
        file.write((_HEADING + "".join(f"{line}\n" for line in sorted(lines))).encode())
