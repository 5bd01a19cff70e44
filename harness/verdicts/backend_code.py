"""Digests of the code that a backend loaded, by which two runs are known to be of the same backend."""

import hashlib
import os
import platform
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from opconform.harness.verdicts.hardware import same_hardware
from opconform.harness.verdicts.schema import BackendEntry

_DIGITS = 16
_NAMED = 5  # the most files that a message names


def file_digest(file: Path) -> str:
    """A short digest of a file's content. Empty if the file cannot be read."""
    try:
        if not file.is_file():
            return ""
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()[:_DIGITS]
    except (OSError, ValueError):
        return ""


def code_at_start(files: Iterable[str]) -> dict[str, str]:
    """A digest for each package, lone module and library, under a name that does not depend on where it is installed.

    The name of one that holds machine code begins with the architecture, as in `x86_64/libtvm.so`.
    """
    paths, top_of = [Path(file) for file in files], cache(_top_package)
    with ThreadPoolExecutor(4) as threads:  # a runtime's libraries can take hundreds of megabytes
        digests = list(threads.map(file_digest, paths))
    groups: dict[str, list[tuple[Path, str]]] = {}
    for path, digest in zip(paths, digests, strict=True):
        name = (path.suffix == ".py" and _installed_as(path)) or top_of(path.parent) or path.name
        groups.setdefault(name, []).append((path, digest))
    code = {}
    for name, members in groups.items():
        is_native = any(path.suffix not in (".py", ".pyc") for path, _ in members)
        together = hashlib.sha256("".join(sorted({digest for _, digest in members})).encode())
        code[f"{platform.machine()}/{name}" if is_native else name] = together.hexdigest()[:_DIGITS]
    return dict(sorted(code.items()))


def _installed_as(file: Path) -> str:
    """The name directly under `site-packages` on a file's path, or nothing."""
    return next((name for folder, name in pairwise(file.parts) if folder.endswith("-packages")), "")


def _top_package(folder: Path) -> str:
    """The name of the outermost Python package that holds a folder, or nothing."""
    packages = list(takewhile(lambda each: (each / "__init__.py").is_file(), (folder, *folder.parents)))
    return packages[-1].name if packages else ""


def code_loaded_later(files: Iterable[str]) -> dict[str, str]:
    """A digest for each file, by its path from the working folder or the home folder, where it lies in one."""
    return {_short(Path(file)): digest for file in files if (digest := file_digest(Path(file)))}


def _short(file: Path) -> str:
    if file.is_relative_to(Path.cwd()):
        return str(file.relative_to(Path.cwd()))
    home = os.path.expanduser("~")  # noqa: PTH111 - Path's raises where there is no home
    return str("~" / file.relative_to(home)) if file.is_relative_to(home) else str(file)


def changed_on_disk(loaded: Mapping[str, str]) -> list[str]:
    """The files, among those that `code_loaded_later` gave, whose content has changed since."""
    return [name for name, digest in loaded.items() if file_digest(Path(os.path.expanduser(name))) != digest]  # noqa: PTH111


def changed_code(one: BackendEntry, other: BackendEntry) -> list[str]:
    """The names under which the `code` of two entries in a provenance differs.

    On other hardware a runtime may load other libraries, so only those that both loaded are compared. On the same
    hardware, any that only one loaded is a difference, unless the other has it under another name.
    """
    ours, theirs = one.get("code", {}), other.get("code", {})
    names = {name for name in ours.keys() & theirs.keys() if ours[name] != theirs[name]}
    if same_hardware(one, other):
        unmatched = {*ours.values()} ^ {*theirs.values()}
        names |= {name for code in (ours, theirs) for name, digest in code.items() if digest in unmatched}
    return sorted(names)


def other_code(backend: str, names: list[str]) -> str:
    """Describes changed code, in words that can follow "it has"."""
    return f"other code in the backend {backend}: {some_of(names)}"


def some_of(names: list[str]) -> str:
    """Lists the first few names, and counts the rest."""
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if len(names) > _NAMED else "")
