"""Rendered modules, kept in the user's cache folder under a digest of all that went into them."""

import contextlib
import hashlib
import json
import os
import re
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import onnx
import scipy

from opconform.cases.pattern_graph import ADDED_BY_EDITS
from opconform.claims.claim import Claim
from opconform.common import paths
from opconform.common.digests import package_digest
from opconform.common.yamlio import yaml_files
from opconform.generator.spec.catalogue import SpecSource

_ADDED = {*ADDED_BY_EDITS, "SequenceConstruct", "SequenceEmpty", "Optional"}  # to a graph, unnamed by its spec
_KEPT_FOLDERS, _KEPT_SECONDS = 4, 3600  # those of earlier code go, unless another run may be using them


class Cache:
    """Only for the suite's own specs, since a user's reference may import anything. It may be unwritable, or gone."""

    def __init__(self, tier: str, claim: Claim | None) -> None:
        self._tier, self._claim = tier, claim
        home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 - it never raises
        self._folder = Path(home, "opconform", _code_digest())
        self._specs = {file.stem: file.read_bytes() for file in yaml_files(paths.SPECS)}
        self._files: dict[SpecSource, Path] = {}

    def get(self, source: SpecSource) -> Any:
        """None if it is not there."""
        if source.is_users:
            return None
        file = self._files[source] = self._folder / f"{self._key(source)}.json"
        try:
            return json.loads(file.read_bytes())
        except (OSError, ValueError):
            return None

    def put(self, source: SpecSource, value: Any) -> None:
        """Under the key that `get` found, which is that of the spec as it was before it was read."""
        if source not in self._files:
            return
        with contextlib.suppress(OSError):
            if not self._folder.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                self._prune()
            with tempfile.NamedTemporaryFile("w", dir=self._folder, delete=False) as aside:
                json.dump(value, aside)
            Path(aside.name).replace(self._files[source])

    def _key(self, source: SpecSource) -> str:
        """A pattern or a body also depends on the specs of the operators in it."""
        text = source.file.read_bytes()
        words = {*re.findall(r"\w+", text.decode(errors="ignore"))}
        named = sorted((words | (_ADDED if words & {"graph", "built"} else set())) & self._specs.keys())
        digest = hashlib.sha256(f"{self._tier} {source.name}".encode() + text)
        for op in named:
            digest.update(self._specs[op])
        if claim := self._claim:
            terms = [claim.terms.get(op) for op in named]
            digest.update(repr([terms, source.family == "patterns" and claim.has_pattern(source.file.stem)]).encode())
        return digest.hexdigest()

    def _prune(self) -> None:
        folders = sorted(self._folder.parent.iterdir(), key=lambda folder: folder.stat().st_mtime)
        for folder in folders[:-_KEPT_FOLDERS]:
            if re.fullmatch(r"[0-9a-f]{16}", folder.name) and time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


def _code_digest() -> str:
    """Of all but the specs, which have their part in each key, and the expectations, which rendering never reads."""
    versions = [module.__version__ for module in (onnx, np, scipy, ml_dtypes)]
    parts = [package_digest(without=("specs", "expectations")), *versions]
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]
