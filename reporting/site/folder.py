"""The site's folder, which holds a whole site at every moment of a rebuild.

An asset is named after its content, so a new one never replaces one that the old page needs. The page is replaced last,
in one step, and only then do the assets go that it no longer names.
"""

import hashlib
import json
import re
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.files import check_output, head_of, replace_file

INDEX = "index.html"
_ASSETS = "assets"
_OURS = re.compile(r"\.?opconform-[0-9a-f]{16}\.(js|css|svg)((\.[0-9a-f]+)?\.new)?")
_SIGNATURE = '<meta name="generator" content="opconform">'


class SiteFolder:
    """Takes a site's assets one by one, and then its page."""

    def __init__(self, path: Path) -> None:
        """Raises UserError if someone else's file is in the way. It writes nothing."""
        self.path = path
        self._written: set[str] = set()
        if path.exists() and not path.is_dir():
            raise UserError(f"--out {path}: this is a file, not a folder")
        check_output(path / INDEX, "the report", lambda page: _SIGNATURE in head_of(page))
        if (path / _ASSETS).exists() and not (path / _ASSETS).is_dir():
            raise UserError(f"cannot write the report to {path}: {path / _ASSETS} is not a folder")

    def add_asset(self, text: str, suffix: str) -> str:
        """Writes a file, and returns its address relative to the page."""
        content = text.encode()
        name = f"opconform-{hashlib.sha256(content).hexdigest()[:16]}.{suffix}"
        if name not in self._written:
            self._written.add(name)
            replace_file(self.path / _ASSETS / name, content)
        return f"{_ASSETS}/{name}"

    def add_data(self, value: object) -> str:
        """Writes a value for the page to load. It is a script, since a page opened from disk may not fetch JSON."""
        text = json.dumps(value, separators=(",", ":"), allow_nan=False)
        literal = text.replace("\\", "\\\\").replace("'", "\\'").replace("<", "\\x3c")
        return self.add_asset(f"receive(JSON.parse('{literal}'));\n", "js")

    def publish(self, page: str) -> Path:
        """Writes the page, removes the assets of earlier builds, and returns the page's path."""
        replace_file(self.path / INDEX, page.encode(errors="backslashreplace"))
        for file in (self.path / _ASSETS).iterdir():
            if _OURS.fullmatch(file.name) and file.name not in self._written:
                file.unlink()
        return self.path / INDEX
