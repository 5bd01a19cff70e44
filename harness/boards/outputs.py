"""The files that a board's runner leaves in a case's folder, as a backend's reply. docs/boards.md has the rules."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper

from opconform.backends import packing
from opconform.backends.worker.wire import pack
from opconform.cases.dtypes import DTYPES, numpy_dtype
from opconform.cases.map_protos import from_map_proto, message_for
from opconform.cases.types import ValueType, canonical
from opconform.cases.values import Map, Value
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.verdict import FAULTS
from opconform.references.numbers import Array, DType

ACTUAL, OUTCOME = "actual", "outcome.txt"
_SAID = re.compile(r"(unsupported|error|crash|timeout|not_run)(?: at (load|compile|run))?\s*(?::(.*))?", re.DOTALL)
_OUTPUT_FILE = re.compile(rf"{ACTUAL}_\d+\.(pb|bin|txt)")
_LONGEST_MESSAGE = 2000
_LONGEST_TEXT = 2**20  # bytes
_TIMES_EXPECTED, _SPARE_BYTES = 16, 2**24  # an output's limit, with room for a wrong dtype or shape to show as such


class Unreadable(Exception):
    """A board's file is missing or malformed, so the backend's answer is not known."""


def anything_returned(data: Path) -> bool:
    return (data / OUTCOME).exists() or any(data.glob(f"{ACTUAL}_*"))


def reply_in(data: Path, types: list[ValueType], expected_bytes: int) -> Reply:
    """The reply that a case's data folder holds. `expected_bytes` is the size of all the right outputs together."""
    names = {file.name for file in data.glob(f"{ACTUAL}_*") if _OUTPUT_FILE.fullmatch(file.name)}
    if doubled := [n for n in sorted(names) if not n.endswith(".pb") and f"{Path(n).stem}.pb" in names]:
        return _stale(f"{Path(doubled[0]).stem}.pb", doubled[0])
    limit = _SPARE_BYTES + _TIMES_EXPECTED * expected_bytes
    try:
        outputs = [_output(data / f"{ACTUAL}_{position}", kind, limit) for position, kind in enumerate(types)]
    except Unreadable as problem:
        reply = Reply("error", "compare", str(problem))
    else:
        numbers = {Path(name).stem for name in names if not name.endswith(".txt")}
        reply = Reply.returning(pack(outputs + [None] * (len(numbers) - len(types))))
    if not os.path.lexists(data / OUTCOME):
        return reply
    try:
        said = _said(_text(data / OUTCOME).strip())
    except Unreadable as problem:
        said = Reply("error", "compare", str(problem))
    if names and said.outcome not in FAULTS:
        return _stale(OUTCOME, min(names))
    if names and reply.outcome is None:  # with only some outputs, the runner has simply failed while writing them
        message = f"{said.message}; but every output is there beside {OUTCOME}, so one or the other may be stale"
        return replace(said, message=message, is_contradicted=True)
    return said


def _stale(one: str, other: str) -> Reply:
    """The reply for two files that cannot both be of one run."""
    message = f"both {one} and {other} are there, so one is stale; remove them, and run the case again"
    return Reply("error", "compare", message, is_contradicted=True)


def _said(text: str) -> Reply:
    """The reply that the text of an outcome.txt stands for."""
    if not (found := _SAID.fullmatch(text)):
        raise Unreadable(f"{OUTCOME} says {text[:60]!r}; write unsupported, error, crash, timeout or not_run")
    outcome: Any = found[1]
    stage: Any = found[2] or "run"
    return Reply(outcome, stage, (found[3] or "").strip()[:_LONGEST_MESSAGE] or "the runner gives no reason")


def _bytes(file: Path, limit: int, *, may_be_empty: bool = False) -> bytes:
    if not file.is_file():
        raise Unreadable(f"{file.name} is {'not a file' if file.exists() else 'missing'}")
    try:
        if (size := file.stat().st_size) > limit:
            raise Unreadable(f"{file.name} is far too large: it has {size:,} bytes, and the limit is {limit:,}")
        data = file.read_bytes()
    except OSError as error:
        raise Unreadable(f"{file.name}: {error.strerror}") from None
    if not data and not may_be_empty:
        raise Unreadable(f"{file.name} is empty")
    return data


def _text(file: Path) -> str:
    return _bytes(file, _LONGEST_TEXT).decode("utf-8-sig", errors="backslashreplace")


def _output(stem: Path, kind: ValueType, limit: int) -> Value:
    proto, raw = stem.with_suffix(".pb"), stem.with_suffix(".bin")
    if raw.exists():
        return _raw(raw, stem.with_suffix(".txt"), limit)
    if not proto.exists():
        raise Unreadable(f"no output came back: there is no {proto.name} or {raw.name}")
    message = message_for(kind)
    try:
        return _value(message.FromString(_bytes(proto, limit)), proto.name)
    except DecodeError:
        raise Unreadable(f"{proto.name} is truncated, or is no {message.__name__}") from None


def _value(proto: Any, name: str) -> Value:
    if isinstance(proto, onnx.TensorProto):
        return _tensor(proto, name)
    if isinstance(proto, onnx.MapProto):
        return _map(proto, name)
    if isinstance(proto, onnx.OptionalProto):
        held = [field for field in ("tensor_value", "sequence_value") if proto.HasField(field)]
        if held or proto.HasField("elem_type"):
            return _value(getattr(proto, held[0]), name) if held else None
    elif proto.elem_type == onnx.SequenceProto.TENSOR:
        return [_tensor(each, name) for each in proto.tensor_values]
    elif proto.elem_type == onnx.SequenceProto.MAP:
        return [_map(each, name) for each in proto.map_values]
    raise Unreadable(f"{name} is truncated, or does not say that it holds tensors")


def _map(proto: onnx.MapProto, name: str) -> Map[Array]:
    try:
        return from_map_proto(proto, [_tensor(each, name) for each in proto.values.tensor_values])
    except ValueError as error:
        raise Unreadable(f"{name} is truncated, or holds no map: {error}") from None


def _tensor(proto: onnx.TensorProto, name: str) -> Array:
    if proto.data_location == onnx.TensorProto.EXTERNAL:
        raise Unreadable(f"{name} keeps its values in another file")
    if proto.data_type not in helper.get_all_tensor_dtypes() or any(size < 0 for size in proto.dims):
        raise Unreadable(f"{name} is truncated, or has no valid dtype and shape")
    dtype = helper.tensor_dtype_to_np_dtype(proto.data_type)
    if proto.HasField("raw_data") and dtype.kind != "O":
        return _from_bytes(proto.raw_data, dtype, list(proto.dims), name)
    try:
        return numpy_helper.to_array(proto)
    except (ValueError, TypeError, OverflowError, MemoryError) as error:
        raise Unreadable(f"{name} is truncated, or its values do not fit {list(proto.dims)}: {error}") from None


def _raw(file: Path, description: Path, limit: int) -> Array:
    """Reads bare bytes by the dtype and shape in the runner's `description`. The expected ones would hide a fault."""
    text = _text(description)
    word, *sizes = text.split() or [""]
    dtype = canonical(word)
    if dtype not in DTYPES or dtype == "string" or not all(re.fullmatch("[0-9]{1,18}", size) for size in sizes):
        raise Unreadable(f"{description.name} says {text.strip()[:60]!r}; write a numeric dtype and the sizes")
    data = _bytes(file, limit, may_be_empty=True)
    return _from_bytes(data, numpy_dtype(dtype), [*map(int, sizes)], file.name)


def _from_bytes(data: bytes, dtype: DType, shape: list[int], name: str) -> Array:
    if len(data) != (size := packing.size_in_bytes(dtype, shape)):
        state = "too long" if len(data) > size else "truncated" if data else "empty"
        raise Unreadable(f"{name} is {state}: it has {len(data)} bytes of values, and {dtype}{shape} takes {size}")
    try:
        return packing.from_bytes(data, dtype, shape)
    except ValueError as error:
        raise Unreadable(f"{name} has an impossible shape: {error}") from None
