"""Finding the generated modules that a selection needs, and rendering those that are not committed."""

import ast
import hashlib
import re
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opconform.cases.filters import Selection
from opconform.cases.rows import RowCase
from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.common.digests import digest_of_files, package_digest
from opconform.common.errors import UserError
from opconform.generator.index import read_index
from opconform.harness.spec_digest import users_digest

NOTHING_SELECTED = "no case matches this selection"
_HELPER = re.compile(r"beside\(__file__, (.*?\.py):\w+(['\"])\)")  # as a user's generated module names one


class Suite:
    def __init__(self, folder: Path, selection: Selection) -> None:
        self._folder, self._selection = folder.resolve(), selection
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._modules: dict[Path, dict[str, Any]] = {}
        self.notices: list[str] = []
        self.folders: list[Path] = []
        self.claim = load_claim(selection.claim) if selection.claim else None
        index = read_index(folder)
        self.tier = "full" if index["tier"] == "full" and selection.tier == "standard" else selection.tier
        self._own = {name: self._folder / name for name in index["modules"]}
        self._digest = ""
        try:
            self._gather(index)
        except BaseException:
            self.close()
            raise

    def _gather(self, index: dict[str, Any]) -> None:
        selection = self._selection
        specs, ops = [f"--specs={folder}" for folder in selection.specs], [f"--op={op}" for op in selection.ops]
        if self.claim is None or selection.beyond_claim:
            if self.tier == "full" and index["tier"] != "full":
                self._add(self._render("full", *specs, *(ops or self._named_by_ids(index))))
            else:
                self._add(self._folder)
                if specs:
                    self._add(self._render("users", *specs, "--no-builtin"))
        selection.check_operators(
            {op for entry in (*index["modules"].values(), *self._modules.values()) for op in entry["ops"]}
        )
        if self.claim is not None and self.tier != "smoke":
            standard = [f"--op={op}" for op in selection.ops if any(paths.SPECS.glob(f"*/{op}.yaml"))]
            folder = self._render("claimed", f"--claim={selection.claim}", *(standard or self._named_by_ids(index)))
            self.folders.append(folder)
            self._modules |= {folder / name: entry for name, entry in read_index(folder)["modules"].items()}

    def _named_by_ids(self, index: dict[str, Any]) -> list[str]:
        """Spares `--case` the rendering of every other operator, and of the patterns that hold its own."""
        heads = [pattern.partition("-")[0] for pattern in self._selection.cases]
        known = {entry["prefix"].removesuffix("-") for entry in index["modules"].values()}
        if not heads or not known.issuperset(heads):
            return []
        return ["--no-holders", *(f"--op={head.removeprefix('pattern.')}" for head in heads)]

    def _add(self, folder: Path) -> None:
        """A module takes the place of an earlier one with the same ids."""
        modules = read_index(folder)["modules"]
        newer = {entry["prefix"] for entry in modules.values()}
        self._modules = {path: entry for path, entry in self._modules.items() if entry["prefix"] not in newer}
        self._modules |= {folder / name: entry for name, entry in modules.items()}
        self.folders.append(folder)

    @property
    def operators(self) -> set[str]:
        """Those that have cases of their own, whether selected or not."""
        return {entry["prefix"].removesuffix("-") for entry in self._modules.values()}

    def wants(self, module: Path) -> bool:
        entry = self._modules.get(module)
        return entry is not None and self._selection.wants_module(entry["ops"], entry["prefix"])

    @property
    def has_patterns(self) -> bool:
        return any("pattern." in entry["prefix"] for module, entry in self._modules.items() if self.wants(module))

    def cases(self) -> Iterator[RowCase]:
        """The selected cases, without pytest."""
        for module in filter(self.wants, self._modules):
            for name, value in runpy.run_path(str(module)).items():
                if name.startswith("test_"):
                    yield from self._selection.apply(cases_of(value) or ())

    def digest(self) -> str:
        """Of all that can change a verdict, users' specs too. It is the same for every tier, filter and claim."""
        if not self._digest:
            modules = digest_of_files(self._own.items())
            helpers = (folder for module in self._own.values() for folder in _folders_of_helpers(module))
            users = sorted({users_digest(each) for each in {*self._selection.specs, *helpers} if each.exists()})
            parts = [package_digest(), modules, *users]
            self._digest = f"sha256:{hashlib.sha256(' '.join(parts).encode()).hexdigest()}"
        return self._digest

    def close(self) -> None:
        if self._scratch is not None:
            self._scratch.cleanup()

    def _render(self, name: str, *options: str) -> Path:
        """Through the command, since the harness does not depend on the generator."""
        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="opconform-")
        out, tier = Path(self._scratch.name).resolve() / name, "full" if self.tier == "full" else "standard"
        command = [sys.executable, "-P", "-m", "opconform.cli", "generate", f"--tier={tier}", f"--out={out}"]
        done = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
        if done.returncode:
            raise UserError(done.stderr.strip().removeprefix("error: "))
        self.notices += [line.removeprefix("note: ") for line in done.stderr.splitlines() if line.startswith("note: ")]
        return out


def _folders_of_helpers(module: Path) -> set[Path]:
    """Where the Python files lie that a module takes its references from, if it was generated from a user's spec."""
    named = _HELPER.findall(module.read_text(encoding="utf-8")) if module.parent.name == "user" else []
    return {(module.parent / ast.literal_eval(path + quote)).resolve().parent for path, quote in named}


def cases_of(test: object) -> list[RowCase] | None:
    """The cases that a generated test function is parametrized with. None for any other object."""
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize" and mark.args[0] == "case" and all(isinstance(c, RowCase) for c in mark.args[1]):
            return list(mark.args[1])
    return None
