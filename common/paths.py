"""The folders of the package's data, which are siblings in a checkout and in a wheel alike, and the user's cache."""

import os
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
SPECS = ROOT / "specs"
TEMPLATES = ROOT / "templates"
GENERATED = ROOT / "generated_tests"
EXPECTATIONS = ROOT / "expectations"
REFERENCES = ROOT / "references"
PROFILES = REFERENCES / "profiles"


def cache_folder() -> Path | None:
    """The user's cache folder for opconform, which may not exist or be writable. None for a user who has no home."""
    try:
        return platformdirs.user_cache_path("opconform")
    except RuntimeError:
        return None


def shown(path: Path) -> str:
    """A path for a message: relative if it lies under the working directory, and otherwise as it was given."""
    relative = path_from(Path(), path)
    return str(path) if relative.startswith("..") or Path(relative).is_absolute() else str(Path(relative))


def path_from(folder: Path, path: Path | str) -> str:
    """The way from a folder to a path, with `/` on every system. It is absolute if Windows has them on two drives."""
    try:
        return os.path.relpath(path, folder).replace(os.sep, "/")
    except ValueError:
        return Path(path).absolute().as_posix()
