"""OpenVINO through its own ONNX front end, asked to keep the precision of the model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import ml_dtypes
import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends import packing
from opconform.backends.adapter import Adapter, Hazard, NotRun, Runnable, Unavailable, read_refusals
from opconform.backends.graphs import fed_inputs, outline
from opconform.backends.threads import thread_count

# By OpenVINO's name for them.
_DTYPES: dict[str, np.dtype[Any]] = {
    "boolean": np.dtype(bool),
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
    **{f"i{bits}": np.dtype(f"int{bits}") for bits in (8, 16, 32, 64)},
    **{f"u{bits}": np.dtype(f"uint{bits}") for bits in (8, 16, 32, 64)},
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "f8e4m3": np.dtype(ml_dtypes.float8_e4m3fn),
    "f8e5m2": np.dtype(ml_dtypes.float8_e5m2),
    "f8e8m0": np.dtype(ml_dtypes.float8_e8m0fnu),
    "f4e2m1": np.dtype(ml_dtypes.float4_e2m1fn),
    "i4": np.dtype(ml_dtypes.int4),
    "u4": np.dtype(ml_dtypes.uint4),
    "u2": np.dtype(ml_dtypes.uint2),
}
_NAMES = {dtype: name for name, dtype in _DTYPES.items()}
_HAZARDOUS = (onnx.TensorProto.STRING, onnx.TensorProto.INT4, onnx.TensorProto.UINT4, onnx.TensorProto.FLOAT4E2M1)


class OpenVinoModel(NamedTuple):
    """A model that the front end has read."""

    model: Any
    inputs: list[str]  # those of the ONNX graph
    may_damage_heap: bool


class OpenVINO(Adapter):
    """Runs on the CPU, or on the device that `device=` names."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "mode": ("accuracy", "performance"),
        "device": (),
        "threads": (),
    }
    install = "install it with `pip install openvino`"
    by_name_only = "it takes longer than the default backends together"
    refusals = read_refusals("openvino")
    preload = ("openvino",)
    blocked_imports = ("openvino_telemetry",)  # through it, merely importing OpenVINO reports to a server
    parallel = True

    def __init__(self, settings: Mapping[str, str]) -> None:
        self.block_imports()  # for a caller outside a worker
        import openvino

        super().__init__(settings)
        self._ov, self._core = openvino, openvino.Core()
        self.version = openvino.__version__.partition("-")[0]
        self._target = settings["device"] or "CPU"
        if self._target != "CPU":
            self._check_device()
            self.variant = f"device={self._target}"
        self.device = f"{self._target} ({self._core.get_property(self._target, 'FULL_DEVICE_NAME')})"
        self._config: dict[str, Any] = {"EXECUTION_MODE_HINT": settings["mode"].upper()}
        if self._target == "CPU":  # pinned, every worker would take the first core
            self._config["ENABLE_CPU_PINNING"] = False
        if threads := thread_count(settings):
            if self._target != "CPU":
                raise Unavailable("threads= is only for the device CPU")
            self._config["INFERENCE_NUM_THREADS"] = threads

    def _check_device(self) -> None:
        """AUTO and HETERO are not among these, so no other device can answer for the one that was named."""
        if self._target not in (devices := self._core.available_devices):
            raise Unavailable(f"OpenVINO finds no device {self._target} here, only {', '.join(devices)}")

    def load(self, model: onnx.ModelProto) -> OpenVinoModel:
        return self._read(model.SerializeToString(), model)

    def load_file(self, path: Path) -> OpenVinoModel:
        return self._read(str(path), onnx.ModelProto.FromString(outline(path.read_bytes())))

    def _read(self, source: bytes | str, model: onnx.ModelProto) -> OpenVinoModel:
        read = self._core.read_model(source)
        return OpenVinoModel(read, [each.name for each in fed_inputs(model)], _may_damage_heap(model.graph))

    def hazards(self, loaded: OpenVinoModel) -> Hazard:
        can_fork = self._target == "CPU"  # a fork cannot use another device
        return super().hazards(loaded) | (Hazard.RUNNING if can_fork and loaded.may_damage_heap else Hazard.NONE)

    def compile(self, loaded: OpenVinoModel) -> Runnable:
        """On one stream of one thread, `infer` swallows the plug-in's exceptions, and a later call then dies.

        So a call is handed to the stream's own thread. A fork lacks that thread and the pool's, so there the model
        gets no stream, and runs on the caller's thread alone.
        """
        positions, is_forked = _positions(loaded), Hazard.RUNNING in self.hazards(loaded)
        config = self._config | ({"NUM_STREAMS": 0, "INFERENCE_NUM_THREADS": 1} if is_forked else {})
        if any(port.element_type == self._ov.Type.string for port in loaded.model.outputs):
            # Freeing folded strings can abort. That is this model's crash, and would otherwise come with the next.
            self._core.compile_model(loaded.model, self._target, config)
        compiled = self._core.compile_model(loaded.model, self._target, config)

        def run(values: list[Any]) -> list[NDArray[Any]]:
            request = compiled.create_infer_request()  # a new one, so that no case sees what another has left
            for port, position in enumerate(positions):
                request.set_input_tensor(port, _to_tensor(self._ov, values[position]))
            if is_forked:
                request.infer(share_outputs=True, decode_strings=False)
            else:
                request.start_async()
                request.wait()
            return [_to_array(tensor) for tensor in request.output_tensors]

        return run


def _positions(imported: OpenVinoModel) -> list[int]:
    """Which of the graph's inputs each parameter is. The front end may drop one that is unused, or rename one."""
    ports = imported.model.inputs
    if len(ports) == len(imported.inputs):
        return list(range(len(ports)))
    names = ([port.node.friendly_name, *sorted(port.get_names())] for port in ports)
    return [imported.inputs.index(next(name for name in each if name in imported.inputs)) for each in names]


def _may_damage_heap(graph: onnx.GraphProto) -> bool:
    """Strings, 4-bit types or a subgraph can damage the heap, and the process then dies on some later model."""
    types = [value.type for value in (*graph.input, *graph.output)]
    tensors = [(each.optional_type.elem_type if each.HasField("optional_type") else each).tensor_type for each in types]
    return any(each.elem_type in _HAZARDOUS for each in tensors) or any(
        attribute.HasField("g") for node in graph.node for attribute in node.attribute
    )


def _to_tensor(ov: Any, value: Any) -> Any:
    """The array as a tensor of the same type, bit for bit, whatever type the compiled model asks for."""
    if not isinstance(value, np.ndarray):
        return value  # a sequence or an empty optional, which the front end has declared as a tensor
    if value.dtype == object:
        tensor = ov.Tensor(ov.Type.string, ov.Shape(value.shape))
        if value.size:
            tensor.bytes_data = [text.encode() for text in value.flat]
        return tensor
    if value.dtype not in _NAMES:
        raise NotRun(f"OpenVINO has no tensor of {value.dtype.name}")
    tensor = ov.Tensor(getattr(ov.Type, _NAMES[value.dtype]), ov.Shape(value.shape))
    if value.size:
        tensor.data.reshape(-1).view(np.uint8)[:] = np.frombuffer(packing.to_bytes(value), np.uint8)
    return tensor


def _to_array(tensor: Any) -> NDArray[Any]:
    """Reads the tensor's bytes, since the binding shows the narrow types as other numpy types."""
    name, shape = tensor.element_type.get_type_name(), tuple(tensor.shape)
    if name == "string":
        return np.array(tensor.bytes_data if tensor.size else [], dtype=object).reshape(shape)
    return packing.from_bytes(tensor.data.tobytes() if tensor.size else b"", _DTYPES[name], shape)
