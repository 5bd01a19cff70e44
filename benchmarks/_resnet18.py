"""Builds ResNet-18 as an ONNX model from timm's weights."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper


class ResNet:
    """Collects the nodes. As exporters do, it folds each batch normalisation into the convolution before it."""

    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.initializers: list[onnx.TensorProto] = []

    def node(self, op: str, place: str, *inputs: str, **attributes: Any) -> str:
        name = f"/{place}/{op}"
        self.nodes.append(helper.make_node(op, inputs, [f"{name}_output_0"], name, **attributes))
        return f"{name}_output_0"

    def stored(self, name: str, value: NDArray[Any]) -> str:
        self.initializers.append(numpy_helper.from_array(value, name))
        return name

    def conv(self, x: str, place: str, norm: str, stride: int) -> str:
        gain, shift, mean, variance = (
            self._weights[f"{norm}.{part}"] for part in ("weight", "bias", "running_mean", "running_var")
        )
        scale, filters = gain / np.sqrt(variance + np.float32(1e-5)), self._weights[f"{place}.weight"]
        w = self.stored(f"{place}.weight", filters * scale[:, None, None, None])
        b = self.stored(f"{place}.bias", shift - mean * scale)
        size = filters.shape[-1]
        return self.node("Conv", place, x, w, b, kernel_shape=[size] * 2, pads=[size // 2] * 4, strides=[stride] * 2)

    def block(self, x: str, place: str, stride: int) -> str:
        y = self.node("Relu", f"{place}.act1", self.conv(x, f"{place}.conv1", f"{place}.bn1", stride))
        y = self.conv(y, f"{place}.conv2", f"{place}.bn2", 1)
        if stride > 1:
            x = self.conv(x, f"{place}.downsample.0", f"{place}.downsample.1", stride)
        return self.node("Relu", f"{place}.act2", self.node("Add", place, y, x))

    def model(self) -> onnx.ModelProto:
        x = self.node("Relu", "act1", self.conv("image", "conv1", "bn1", 2))
        x = self.node("MaxPool", "maxpool", x, kernel_shape=[3, 3], pads=[1] * 4, strides=[2, 2])
        for layer in range(1, 5):
            x = self.block(self.block(x, f"layer{layer}.0", 1 if layer == 1 else 2), f"layer{layer}.1", 1)
        x = self.node("Flatten", "pool", self.node("GlobalAveragePool", "pool", x))
        w, b = (self.stored(name, self._weights[name]) for name in ("fc.weight", "fc.bias"))
        logits = self.node("Gemm", "fc", x, w, b, transB=1)
        inputs = [helper.make_tensor_value_info("image", onnx.TensorProto.FLOAT, ["batch", 3, 224, 224])]
        outputs = [helper.make_tensor_value_info(logits, onnx.TensorProto.FLOAT, ["batch", 1000])]
        graph = helper.make_graph(self.nodes, "resnet18", inputs, outputs, self.initializers)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
