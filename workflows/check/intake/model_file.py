"""Parsing a model's file, and refusing one that is not a valid model or is past the limits."""

import sys
from collections.abc import Iterable
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError

from opconform.cases.graphs import opsets_of, with_inner_nodes
from opconform.cases.operators.schemas import LOWEST_OPSET, NEWEST_OPSET, admitting_onnxruntimes_own
from opconform.common.errors import UserError
from opconform.workflows.check.intake.limits import MOST_NODES, MOST_PROTOBUF_BYTES, check_size
from opconform.workflows.check.intake.stored import (
    LFS_POINTER,
    NOT_FETCHED,
    ExternalData,
    is_external,
    tensors_of_model,
)

FunctionKey = tuple[str, str, str]  # a local function's domain, name and overload

_IR_VERSION_TAG = b"\x08"  # the first byte of a model, as every exporter writes it
_LONGEST_REASON = 400  # characters of ONNX's own words, which may quote a whole node
_DEEPEST_CALLS = 100


def read_bytes(path: Path) -> bytes:
    """The bytes of a file that is to hold one protobuf message."""
    try:
        if not path.is_file():
            raise UserError("it is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > MOST_PROTOBUF_BYTES:
            raise UserError("it is not in ONNX's format, which holds at most 2 GiB in one file")
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"it cannot be read: {error.strerror}") from None
    if data.startswith(LFS_POINTER):
        raise UserError(f"it {NOT_FETCHED}")
    return data


def read_model(path: Path, external: ExternalData) -> onnx.ModelProto:
    """The model as it is stored. All its external data is known to be there."""
    model = _parsed(read_bytes(path))
    _check_opset(model)
    if (count := _node_count(model)) > MOST_NODES:
        raise UserError(f"it has {count:,} nodes, and the limit is {MOST_NODES:,}")
    for tensor in tensors_of_model(model):
        check_size(f"the tensor '{tensor.name}'", tensor.dims)
        if tensor.data_type not in onnx.helper.get_all_tensor_dtypes():
            raise UserError(f"the tensor '{tensor.name}' has the unknown data type {tensor.data_type}")
        if is_external(tensor):
            if tensor.data_type == onnx.TensorProto.STRING:
                raise UserError(f"the tensor '{tensor.name}' holds strings, which cannot be external data")
            external.bytes_of(tensor)
    _run_checker(path)
    return model


def in_short(reason: object) -> str:
    """ONNX's words on one line of bounded length."""
    text = " ".join(str(reason).split())
    return text if len(text) <= _LONGEST_REASON else f"{text[:_LONGEST_REASON]}..."


def rejection(reason: object) -> UserError:
    return UserError(f"ONNX's checker rejects it: {in_short(reason)}")


def functions_of(model: onnx.ModelProto) -> dict[FunctionKey, onnx.FunctionProto]:
    return {(each.domain, each.name, each.overload): each for each in model.functions}


def called_by(node: onnx.NodeProto) -> FunctionKey:
    """The key that a local function has if this node calls it."""
    return node.domain, node.op_type, node.overload


def _run_checker(path: Path) -> None:
    """ONNX's checker takes a model with external data only by a path, and only by one that is valid UTF-8.

    Only Linux has others, and there the open file has a second name.
    """
    try:
        with path.open("rb") as file, admitting_onnxruntimes_own():
            name = str(path) if str(path).isprintable() or sys.platform != "linux" else f"/proc/self/fd/{file.fileno()}"
            onnx.checker.check_model(name, check_external_data_files=False)
    except UnicodeDecodeError as error:  # the checker's message quotes a name that is not text
        raise rejection(error.object.decode(errors="replace")) from None
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError) as error:
        raise rejection(error) from None


def _parsed(data: bytes) -> onnx.ModelProto:
    if not data:
        raise UserError("it is empty, and so not an ONNX model")
    try:
        model: onnx.ModelProto = onnx.ModelProto.FromString(data)
    except DecodeError:
        if data.startswith(_IR_VERSION_TAG):
            raise UserError("it is not a whole ONNX model: the file is truncated or damaged") from None
        raise UserError("it is not an ONNX model") from None
    if not model.HasField("graph"):
        raise UserError("it is not an ONNX model, or is truncated: it holds no graph")
    return model


def _check_opset(model: onnx.ModelProto) -> None:
    opset = opsets_of(model).get("", LOWEST_OPSET)
    if opset < LOWEST_OPSET:
        raise UserError(
            f"it is of opset {opset}, and the lowest is {LOWEST_OPSET}; onnx.version_converter can raise it"
        )
    if opset > NEWEST_OPSET:
        raise UserError(f"it is of opset {opset}, and the installed onnx knows none above {NEWEST_OPSET}")


def _node_count(model: onnx.ModelProto) -> int:
    """How many nodes there will be once the local functions are inlined, which a small file can make vast."""
    functions, counts = functions_of(model), dict[FunctionKey, int]()

    def count(nodes: Iterable[onnx.NodeProto], depth: int) -> int:
        total = 0
        for key in map(called_by, with_inner_nodes(nodes)):
            if key in functions and key not in counts:
                if depth == _DEEPEST_CALLS:
                    raise UserError(f"the local function '{key[1]}' is recursive, or nested over {depth} calls deep")
                counts[key] = count(functions[key].node, depth + 1)
            total += counts.get(key, 1)
        return total

    return count(model.graph.node, 0)
