"""Finding the generated modules that a selection needs, and rendering those that are not committed."""

import hashlib
import json
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opconform.harness import paths
from opconform.harness.case import Case
from opconform.harness.errors import UserError
from opconform.harness.selection import Selection

INDEX = "index.json"
NOTHING_SELECTED = "no case matches this selection"
# With the generated modules and the references, these decide what a case's model, inputs and verdict are.
_DEFINING = (
    *(
        "attributes",
        "bodies",
        "case",
        "compare",
        "composition",
        "dtypes",
        "expected",
        "graph",
        "inputs",
        "oracle",
        "rare_values",
    ),
    *("pattern", "stream", "trial", "values", "valuesets"),
)


class Suite:
    def __init__(self, folder: Path, selection: Selection) -> None:
        self._selection = selection
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self.notices: list[str] = []
        self.folders = [folder.resolve()]
        tier = "full" if selection.tier == "full" else "standard"
        if selection.tier == "full" and read_index(folder)["tier"] != "full":
            self.folders = [self._render(tier, *(f"--op={op}" for op in selection.ops))]
        elif selection.specs:
            self.folders.append(self._render(tier, "--no-builtin"))
        self._modules: dict[Path, dict[str, Any]] = {}
        self.tier = selection.tier
        for each in self.folders:
            index = read_index(each)
            self.tier = "full" if index["tier"] == "full" and self.tier == "standard" else self.tier
            newer = {entry["prefix"] for entry in index["modules"].values()}
            self._modules = {path: entry for path, entry in self._modules.items() if entry["prefix"] not in newer}
            self._modules |= {each / name: entry for name, entry in index["modules"].items()}
        selection.check_operators({op for entry in self._modules.values() for op in entry["ops"]})

    def wants(self, module: Path) -> bool:
        entry = self._modules.get(module)
        return entry is not None and self._selection.wants_module(entry["ops"], entry["prefix"])

    @property
    def has_patterns(self) -> bool:
        return any("pattern." in entry["prefix"] for module, entry in self._modules.items() if self.wants(module))

    def cases(self) -> Iterator[Case]:
        """The selected cases, without pytest."""
        for module in filter(self.wants, self._modules):
            for name, value in runpy.run_path(str(module)).items():
                if name.startswith("test_"):
                    yield from self._selection.apply(cases_of(value) or ())

    def digest(self) -> str:
        files = [*self._modules, *sorted(paths.REFERENCES.glob("*.py"))]
        files += [paths.ROOT / "harness" / f"{name}.py" for name in _DEFINING]
        digest = hashlib.sha256()
        for file in files:
            digest.update(hashlib.sha256(file.read_bytes()).digest())
        return f"sha256:{digest.hexdigest()}"

    def close(self) -> None:
        if self._scratch is not None:
            self._scratch.cleanup()

    def _render(self, tier: str, *options: str) -> Path:
        """Through the command, since the harness does not depend on the generator."""
        self._scratch = tempfile.TemporaryDirectory(prefix="opconform-")
        out = Path(self._scratch.name).resolve() / tier
        specs = [f"--specs={folder}" for folder in self._selection.specs]
        command = [sys.executable, "-P", "-m", "opconform.cli", "generate", f"--tier={tier}", f"--out={out}"]
        done = subprocess.run([*command, *specs, *options], capture_output=True, text=True, check=False)
        if done.returncode:
            self.close()
            raise UserError(done.stderr.strip().removeprefix("error: "))
        self.notices += [line.removeprefix("note: ") for line in done.stderr.splitlines() if line.startswith("note: ")]
        return out


def cases_of(test: object) -> list[Case] | None:
    """The cases that a generated test function is parametrized with. None for any other object."""
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize" and mark.args[0] == "case" and all(isinstance(c, Case) for c in mark.args[1]):
            return list(mark.args[1])
    return None


def read_index(folder: Path) -> dict[str, Any]:
    try:
        index: dict[str, Any] = json.loads((folder / INDEX).read_bytes())
    except (OSError, ValueError):
        raise UserError(f"{folder} holds no generated tests; run `make generate` or `opconform generate`") from None
    return index
