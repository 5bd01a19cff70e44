"""The user's cache of what is slow to work out from the specs: rendered modules, and the suite's coverage.

The full tier and a claim's cases are rendered for every run, and drafting a claim renders them round after round.
Taking a module from here costs a small share of rendering it. The folder may be unwritable, or be deleted at any time.
"""

import hashlib
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import ml_dtypes
import numpy as np
import onnx
import scipy
from pydantic import BaseModel

from opconform.cases.ids import AROUND
from opconform.cases.pattern_graph import ADDED_BY_EDITS
from opconform.cases.spellings import ADDED_OPS
from opconform.claims.claim import Claim
from opconform.common import paths
from opconform.common.digests import package_digest
from opconform.common.files import replace_file
from opconform.generator.neighbours import NEIGHBOUR_OPS
from opconform.generator.spec.catalogue import find_sources
from opconform.generator.spec.entry import SpecSource

Stored = TypeVar("Stored", bound=BaseModel)

# The operators that a model may hold although its spec does not name them, if the spec has one of these keys.
_IMPLIED_OPS = {*ADDED_BY_EDITS, "SequenceConstruct", "SequenceEmpty", "Optional"}
_IMPLYING_KEYS = {"graph", "built"}
_ADDED_OPS = {*ADDED_OPS.values(), *NEIGHBOUR_OPS}  # those that the models of any operator may hold
# The folders of other versions of the code are removed, but for the newest and for those that a run may be using.
_KEPT_FOLDERS, _KEPT_SECONDS = 4, 3600


class Cache:
    """Values by their keys, in a folder that only this version of the code and of its libraries uses."""

    def __init__(self) -> None:
        root = paths.cache_folder()
        self._folder = root / code_digest() if root else None

    def get(self, key: str, kind: type[Stored]) -> Stored | None:
        if self._folder is not None:
            with suppress(OSError, ValueError):
                return kind.model_validate_json((self._folder / f"{key}.json").read_bytes())
        return None

    def put(self, key: str, value: BaseModel) -> None:
        if self._folder is None:
            return
        with suppress(OSError):
            is_new = not self._folder.exists()
            replace_file(self._folder / f"{key}.json", value.model_dump_json().encode())
            if is_new:
                _prune(self._folder.parent)


def code_digest() -> str:
    """The digest of the code and its libraries. The specs are in each key instead, and expectations play no part."""
    versions = [module.__version__ for module in (onnx, np, scipy, ml_dtypes)]
    parts = [package_digest(without=("specs", "expectations")), *versions]
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def module_keys(sources: list[SpecSource], tier: str, claim: Claim | None) -> dict[SpecSource, str]:
    """The key of each spec's rendered module. A user's spec has none, since its reference may import anything.

    A module depends on the specs of all the operators in its models, and on what the claim says of them. Parsing the
    specs would take seconds, so every operator whose name stands anywhere in the text is taken to be among those.
    """
    texts = {source.builtin_operator or source.file.stem: source.file.read_bytes() for source in find_sources(())}
    keys = {}
    for source in (source for source in sources if not source.is_users):
        text = source.file.read_bytes()
        words = {*re.findall(r"\w+", text.decode(errors="ignore"))}
        if source.builtin_operator:
            words |= _ADDED_OPS
        if words & _IMPLYING_KEYS:
            words |= _IMPLIED_OPS
        if source.domain:
            words.add(source.builtin_operator or "")
        named = sorted(words & texts.keys())
        digest = hashlib.sha256(f"{tier} {source.name}".encode() + text + b"".join(texts[op] for op in named))
        for beside in sorted(source.file.parent.glob("*.py")):  # a vendor's domain has its references there
            digest.update(beside.read_bytes())
        if claim:
            has_pattern = claim.has_pattern(AROUND * bool(source.builtin_operator) + source.file.stem)
            digest.update(repr([[claim.terms.get(op) for op in named], has_pattern]).encode())
        keys[source] = digest.hexdigest()
    return keys


def _prune(root: Path) -> None:
    folders = sorted(root.iterdir(), key=lambda folder: folder.stat().st_mtime)
    for folder in folders[:-_KEPT_FOLDERS]:
        if re.fullmatch(r"[0-9a-f]{16}", folder.name) and time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
