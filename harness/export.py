"""Writing cases out in the layout of ONNX's own test data."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from onnx import numpy_helper

from opconform.harness.case import Case
from opconform.harness.errors import UserError
from opconform.harness.graph import build_model
from opconform.harness.results import FORMAT
from opconform.harness.scheduler import trial_of
from opconform.harness.trial import Trial, Trials
from opconform.references.numbers import Array


def folder_name(case: Case) -> str:
    """Safe on any file system. The digest keeps apart ids that differ only in punctuation or letter case."""
    readable = re.sub(r"[^A-Za-z0-9.=-]+", "_", case.id)[:100]
    return f"{readable}_{hashlib.sha256(case.id.encode()).hexdigest()[:8]}"


def export(cases: Iterable[Case], out: Path) -> None:
    trials = Trials()
    try:
        for case in cases:
            _export_one(case, trial_of(case, trials), out / folder_name(case))
    except OSError as error:
        raise UserError(f"cannot write to {error.filename or out}: {error.strerror}") from None


def _export_one(case: Case, trial: Trial, folder: Path) -> None:
    node = case.node
    data = folder / "test_data_set_0"
    data.mkdir(parents=True, exist_ok=True)
    (folder / "model.onnx").write_bytes(build_model(trial).SerializeToString())
    _write(data, "input", {name: array for name, array in trial.inputs.items() if not node.is_constant(name)})
    _write(data, "output", {name: expected.array for name, expected in trial.answer.outputs.items()})
    facts = {
        "format": FORMAT,
        "id": case.id,
        "level": case.level,
        "ops": case.ops,
        "opset": node.opset,
        "accuracy": node.accuracy,
    }
    note = {"note": trial.note} if trial.note else {}
    (folder / "case.json").write_text(json.dumps(facts | note, indent=2) + "\n", encoding="utf-8")


def _write(folder: Path, kind: str, arrays: Mapping[str, Array]) -> None:
    for position, (name, array) in enumerate(arrays.items()):
        (folder / f"{kind}_{position}.pb").write_bytes(numpy_helper.from_array(array, name).SerializeToString())
