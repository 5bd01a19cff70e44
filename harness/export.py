"""Writing cases out in the layout of ONNX's own test data."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from onnx import OptionalProto, SequenceProto, TensorProto, numpy_helper

from opconform.harness.case import Case
from opconform.harness.dtypes import is_optional, is_sequence
from opconform.harness.errors import UserError
from opconform.harness.graph import build_model
from opconform.harness.results import FORMAT
from opconform.harness.scheduler import trial_of
from opconform.harness.trial import Trial, Trials
from opconform.harness.values import Value, tensors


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
    _write(data, "input", [(feed.name, feed.type, feed.value) for feed in trial.fed])
    _write(data, "output", [(name, node.dtype(name), value) for name, value in trial.answer.assemble().items()])
    facts = {
        "format": FORMAT,
        "id": case.id,
        "level": case.level,
        "ops": case.ops,
        "opset": node.opset,
        "accuracy": node.accuracy,
    }
    extras = {"note": trial.note, "checker": node.scenario.checker}
    facts |= {key: value for key, value in extras.items() if value}
    (folder / "case.json").write_text(json.dumps(facts, indent=2) + "\n", encoding="utf-8")


def _write(folder: Path, role: str, values: Iterable[tuple[str, str, Value]]) -> None:
    for position, (name, kind, value) in enumerate(values):
        (folder / f"{role}_{position}.pb").write_bytes(_proto(name, kind, value).SerializeToString())


def _proto(name: str, kind: str, value: Value) -> TensorProto | SequenceProto | OptionalProto:
    if is_optional(kind):
        held = OptionalProto.SEQUENCE if is_sequence(kind) else OptionalProto.TENSOR
        return numpy_helper.from_optional(value, name, held)
    if isinstance(value, np.ndarray):
        return numpy_helper.from_array(value, name)
    return numpy_helper.from_list(tensors(value), name, SequenceProto.TENSOR)
