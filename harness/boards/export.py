"""Writing cases out in the layout of ONNX's own test data."""

import contextlib
import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from onnx import MapProto, OptionalProto, SequenceProto, TensorProto, numpy_helper

from opconform.backends.external_data import MODEL_FILE, files_with_external_data
from opconform.cases.facts import Case
from opconform.cases.map_protos import to_map_proto
from opconform.cases.types import ValueType
from opconform.cases.values import Map, Value, tensors
from opconform.common.errors import UserError
from opconform.harness.boards.description import Named, describe, inputs_of, outputs_of
from opconform.harness.boards.manifest import CASE_FILE, Manifest, manifests
from opconform.harness.boards.model_names import ModelNames
from opconform.harness.boards.onnx_runners import TEST_PREFIX, runner_tolerance, tolerance_files
from opconform.harness.boards.outputs import ACTUAL, anything_returned
from opconform.harness.boards.tolerance import NoTolerance
from opconform.harness.runner import handling_for
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Profile, load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import under_profile

DATA = "test_data_set_0"
INVALID_PREFIX = "zz_"  # so that a runner which goes by name has run every valid case before memory can be damaged


def folder_name(case: Case) -> str:
    return folder_name_of(case.id, is_invalid=bool(case.facts.violation))


def folder_name_of(case_id: str, *, is_invalid: bool) -> str:
    """A name that is safe on any file system. Its digest keeps apart ids that differ only in punctuation or case."""
    readable = re.sub(r"[^A-Za-z0-9.=-]+", "_", case_id)[:100]
    prefix = INVALID_PREFIX if is_invalid else ""
    return f"{prefix}{readable}_{hashlib.sha256(case_id.encode()).hexdigest()[:8]}"


def export(cases: Iterable[Case], out: Path, manifest: Manifest, profile: Profile | None = None) -> Counter[str]:
    """Writes a folder for each case. It goes on with an interrupted export, and replaces no other file.

    The tolerance files follow the profile. Returns how many cases have none, for each reason. The layout `onnx` leaves
    those cases out.
    """
    maker, profile = CaseMaker(), profile or load_profile("default")
    try:
        _check_unused(out, manifest)
        return Counter(filter(None, (_export_one(maker.make(case), out, manifest, profile) for case in cases)))
    except OSError as error:
        raise UserError(f"cannot write to {error.filename or out}: {error.strerror}") from None


def _check_unused(out: Path, manifest: Manifest) -> None:
    """Refuses a folder that holds another export, or a board's answers, which could pass for new ones."""
    if any(other != manifest for _, other in manifests(out)):
        raise UserError(f"{out} holds another export; remove it, or give another folder")
    if any(map(anything_returned, out.glob(f"*/{DATA}"))):
        raise UserError(f"{out} holds a board's outputs; give another folder")


def case_files(case: ConcreteCase) -> dict[str, bytes]:
    """The model and its inputs, by their paths in the case's folder."""
    inputs = _files("input", inputs_of(case))
    if handling_for(case.facts).external_data:
        return files_with_external_data(case.model) | inputs
    return {MODEL_FILE: case.model, **inputs}


def write_case(case: ConcreteCase, folder: Path) -> None:
    """Writes the model, its inputs and the expected outputs."""
    _write(case_files(case) | _files("output", outputs_of(case)), folder)


def write_actual(case: ConcreteCase, got: object, folder: Path) -> None:
    """Writes what a backend returned, each output as the kind of value that it is. One of no ONNX type is left out."""
    names, in_model = case.output_names, ModelNames.of(case)
    for position, value in enumerate(got if isinstance(got, list) else ()):
        name = names[position] if position < len(names) else ""
        if _has_onnx_type(value):
            kind = case.solution.output_type(name) if name and value is not None else None
            with contextlib.suppress(TypeError, ValueError, KeyError):
                proto = _proto(in_model(name), kind, value)
                _write({f"{DATA}/{ACTUAL}_{position}.pb": proto.SerializeToString()}, folder)


def _has_onnx_type(value: Value) -> bool:
    """Whether a returned value is None, a tensor, a map, or a list of only tensors or only maps."""
    is_mixed = isinstance(value, list) and len({isinstance(each, Map) for each in value}) > 1
    return not is_mixed and all(isinstance(x, np.ndarray) for x in tensors(value))


def _export_one(case: ConcreteCase, out: Path, manifest: Manifest, profile: Profile) -> str:
    """Exports one case. Returns why other runners cannot judge it, or "" if they can."""
    case = under_profile(case, profile)
    try:
        files, needs_judge = tolerance_files(runner_tolerance(case, profile)), ""
    except NoTolerance as reason:
        files, needs_judge = {}, str(reason)
    if not (needs_judge and manifest.layout == "onnx"):
        folder = out / ((TEST_PREFIX if manifest.layout == "onnx" else "") + folder_name(case))
        description = json.dumps(describe(case, manifest, needs_judge), indent=2).encode() + b"\n"
        files |= case_files(case) | _files("output", outputs_of(case)) | {CASE_FILE: description}
        _write({name: data for name, data in files.items() if _needs_writing(folder / name, data)}, folder)
    return needs_judge


def _needs_writing(file: Path, data: bytes) -> bool:
    """Whether the file is missing, or was cut short by an interrupted export. Refuses one that holds anything else."""
    if not os.path.lexists(file):
        return True
    if file.is_file() and (found := file.stat()).st_size <= len(data) and data.startswith(file.read_bytes()):
        if found.st_size == len(data):
            return False
        if not file.is_symlink() and found.st_nlink == 1:
            return True
    raise UserError(f"{file} is not what this export writes there; move it away, or give another folder")


def _files(role: str, values: Iterable[Named]) -> dict[str, bytes]:
    return {f"{DATA}/{role}_{position}.pb": _proto(*each).SerializeToString() for position, each in enumerate(values)}


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    (folder / DATA).mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _proto(name: str, kind: ValueType | None, value: Value) -> TensorProto | SequenceProto | OptionalProto | MapProto:
    """A value as the message that its file holds. Its own kind decides which, since a backend may return any.

    The declared type says whether an optional goes around it, and what an empty value would hold.
    """
    if value is None:
        empty = OptionalProto.SEQUENCE if kind and kind.is_sequence else OptionalProto.TENSOR
        return OptionalProto(name=name, elem_type=empty)
    if kind and kind.is_optional:
        match _proto("", kind.held, value):
            case TensorProto() as held:
                return OptionalProto(name=name, elem_type=OptionalProto.TENSOR, tensor_value=held)
            case SequenceProto() as held:
                return OptionalProto(name=name, elem_type=OptionalProto.SEQUENCE, sequence_value=held)
            case MapProto() as held:
                return OptionalProto(name=name, elem_type=OptionalProto.MAP, map_value=held)
    if isinstance(value, np.ndarray):
        return numpy_helper.from_array(value, name)
    if isinstance(value, Map):
        return to_map_proto(value, kind, name)
    maps = [to_map_proto(each, kind) for each in value if isinstance(each, Map)]
    if len(maps) == len(value) and (maps or (kind and kind.holds_maps)):
        return SequenceProto(name=name, elem_type=SequenceProto.MAP, map_values=maps)
    return numpy_helper.from_list(tensors(value), name, SequenceProto.TENSOR)
