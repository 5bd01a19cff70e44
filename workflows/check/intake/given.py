"""Reading the inputs that a user gives: an .npz file, or a folder in ONNX's test-data layout."""

import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from numpy.lib import format as npy

from opconform.cases.attributes import array_of
from opconform.cases.map_protos import from_map_proto, message_for
from opconform.cases.types import ValueType
from opconform.cases.values import Map, Value
from opconform.common.errors import UserError, unknown
from opconform.references.numbers import Array
from opconform.workflows.check.intake.limits import check_size
from opconform.workflows.check.intake.model import UserModel, about
from opconform.workflows.check.intake.model_file import read_bytes

_INPUT_FILE = re.compile(r"input_([0-9]{1,9})\.pb")
_WHAT_IS_TAKEN = "give an .npz file, or a folder with input_0.pb, input_1.pb and so on"


def data_sets(path: Path) -> list[Path]:
    """The folders `test_data_set_N` that a path holds, in order, or else the path itself."""
    return sorted(path.glob("test_data_set_*/"), key=lambda each: (len(each.name), each.name)) or [path]


def read_inputs(path: Path, model: UserModel) -> dict[str, Value]:
    """The values by their names. Whether they fit the model is for the caller to check."""
    if path.is_dir():
        return _from_folder(path, model)
    with about(path):
        if not path.is_file():
            raise UserError("it is not a file" if path.exists() else "there is no such file or folder")
        try:
            with zipfile.ZipFile(path) as archive:
                names = {member.removesuffix(".npy"): member for member in archive.namelist()}
                return {name: _member(archive, member, model.types.get(name)) for name, member in names.items()}
        except OSError as error:
            raise UserError(f"it cannot be read: {error.strerror}") from None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise UserError(f"it is not a whole .npz file; {_WHAT_IS_TAKEN}") from None


def _member(archive: zipfile.ZipFile, member: str, kind: ValueType | None) -> Array:
    """One array of an .npz file. Its header is read first, so that nothing is unpickled and nothing vast is made."""
    what = f"the array '{member.removesuffix('.npy')}'"
    try:
        with archive.open(member) as file:
            read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
            shape, _, dtype = read_header(file)
            if dtype.hasobject:
                raise UserError(f"{what} holds pickled objects, which are not read; save it with a plain dtype")
            check_size(what, shape)
            if np.prod(shape, dtype=object) * dtype.itemsize > archive.getinfo(member).file_size:
                raise UserError(f"{what} is truncated")
            file.seek(0)
            array: Array = npy.read_array(file, allow_pickle=False)
        if array.dtype.kind in "SU":
            return (np.char.decode(array, "utf-8") if array.dtype.kind == "S" else array).astype(object)
    except ValueError as error:
        raise UserError(f"{what} cannot be read: {error}") from None
    if array.dtype.kind == "V" and kind and kind.numpy.isbuiltin != 1 and kind.numpy.itemsize == array.itemsize:
        array = array.view(kind.numpy)  # numpy saves bfloat16 and the like as bare bytes
    return array.astype(array.dtype if array.dtype.isnative else array.dtype.newbyteorder("="), order="C", copy=False)


def _from_folder(folder: Path, model: UserModel) -> dict[str, Value]:
    """A file goes by the name that its value has, and one without a name by its number."""
    files = {int(found[1]): file for file in folder.glob("input_*") if (found := _INPUT_FILE.fullmatch(file.name))}
    if not files and model.inputs:
        raise UserError(f"{folder} holds no input_0.pb; {_WHAT_IS_TAKEN}")
    names, values = [each.name for each in model.inputs], dict[str, Value]()
    for number, file in sorted(files.items()):
        with about(file):
            by_number = names[number] if number < len(names) else ""
            name, value = _from_proto(read_bytes(file), model.types.get(by_number))
            if not (name := name or by_number):
                raise UserError(f"its value has no name, and the model has only {len(names)} inputs to feed")
            if name not in names and name not in model.weights:
                raise UserError(unknown("input", name, names))
            if name in values:
                raise UserError(f"it is a second value for the input '{name}'")
            values[name] = value
    return values


def _from_proto(data: bytes, kind: ValueType | None) -> tuple[str, Value]:
    message = message_for(kind) if kind else onnx.TensorProto
    try:
        proto = message.FromString(data)
        return proto.name, _value(proto, kind)
    except (DecodeError, ValueError, TypeError, KeyError):
        raise UserError(f"it is truncated, or is not a {message.__name__}") from None


def _value(proto: Any, kind: ValueType | None) -> Value:
    if isinstance(proto, onnx.TensorProto):
        check_size("its tensor", proto.dims)
        return array_of(proto)
    if isinstance(proto, onnx.MapProto):
        return _map(proto, kind)
    if isinstance(proto, onnx.SequenceProto):
        return [_map(each, kind) for each in proto.map_values] or [array_of(each) for each in proto.tensor_values]
    held = [field for field in ("tensor_value", "sequence_value") if proto.HasField(field)]
    return _value(getattr(proto, held[0]), kind) if held else None


def _map(proto: onnx.MapProto, kind: ValueType | None) -> Map[Array]:
    """An empty map has no value to show its dtype, and so takes the declared one."""
    held = from_map_proto(proto, [array_of(each) for each in proto.values.tensor_values])
    return Map((), np.zeros(0, kind.numpy)) if kind and not held.keys else held
