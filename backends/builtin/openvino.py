"""OpenVINO through its own ONNX front end, asked to keep the precision of the model."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import Adapter, Runnable, Unavailable, read_refusals
from opconform.backends.builtin._graphs import fed_inputs
from opconform.backends.builtin._openvino_values import to_array, to_tensor

_HAZARDOUS = (onnx.TensorProto.STRING, onnx.TensorProto.INT4, onnx.TensorProto.UINT4, onnx.TensorProto.FLOAT4E2M1)


class Imported(NamedTuple):
    model: Any
    inputs: list[str]  # those of the ONNX graph


class OpenVINO(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"mode": ("accuracy", "performance"), "device": ()}
    install = "install it with `pip install openvino`"
    by_name_only = "it takes longer than the default backends together"
    refusals = read_refusals(Path(__file__).parent / "refusals" / "openvino")
    preload = ("openvino",)
    blocked_imports = ("openvino_telemetry",)  # through it, merely importing OpenVINO reports to a server
    parallel = True

    def __init__(self, settings: Mapping[str, str]) -> None:
        sys.modules.update(dict.fromkeys(self.blocked_imports))  # type: ignore[arg-type]  # a worker does so only for built-ins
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
            self._config |= {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}

    def _check_device(self) -> None:
        """AUTO and HETERO are not among these, so no other device can answer for the one that was named."""
        if self._target not in (devices := self._core.available_devices):
            raise Unavailable(f"OpenVINO finds no device {self._target} here, only {', '.join(devices)}")

    def load(self, model: onnx.ModelProto) -> Imported:
        self.corrupts_memory = self._target == "CPU" and _is_hazardous(model.graph)
        return Imported(self._core.read_model(model.SerializeToString()), [each.name for each in fed_inputs(model)])

    def compile(self, loaded: Imported) -> Runnable:
        positions = _positions(loaded)
        compiled = self._core.compile_model(loaded.model, self._target, self._config)

        def run(values: list[Any]) -> list[NDArray[Any]]:
            request = compiled.create_infer_request()  # a new one, so that no case sees what another has left
            for port, position in enumerate(positions):
                request.set_input_tensor(port, to_tensor(self._ov, values[position]))
            request.infer(share_outputs=True, decode_strings=False)
            return [to_array(tensor) for tensor in request.output_tensors]

        return run


def _positions(imported: Imported) -> list[int]:
    """Which of the graph's inputs each parameter is. The front end may drop one that is unused, or rename one."""
    ports = imported.model.inputs
    if len(ports) == len(imported.inputs):
        return list(range(len(ports)))
    return [imported.inputs.index(port.node.friendly_name) for port in ports]


def _is_hazardous(graph: onnx.GraphProto) -> bool:
    """Strings, 4-bit types or a subgraph can damage the heap, and the process then dies on some later model."""
    types = [value.type for value in (*graph.input, *graph.output)]
    tensors = [(each.optional_type.elem_type if each.HasField("optional_type") else each).tensor_type for each in types]
    return any(each.elem_type in _HAZARDOUS for each in tensors) or any(
        attribute.HasField("g") for node in graph.node for attribute in node.attribute
    )
