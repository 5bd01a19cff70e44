"""onnxruntime with a planted fault: one Softmax of all-MiniLM-L6-v2 comes out 0.2% high.

It is a backend for opconform. Run as a script, it is Polygraphy's comparison of that backend with a sound onnxruntime:
`python _high_softmax.py MODEL INPUTS.json [every-layer]`. So both tools hunt the very same fault.
"""

import os
import sys
from types import SimpleNamespace

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import numpy as np
import onnx
import onnxruntime

NODE = "/encoder/layer.3/attention/self/Softmax"


def planted(model: onnx.ModelProto) -> onnx.ModelProto:
    """Multiplies the node's result by 1.002, if the model has that node."""
    for position, node in enumerate(model.graph.node):
        if node.name == NODE:
            result, node.output[0] = node.output[0], "planted_sound"
            model.graph.node.insert(position + 1, onnx.helper.make_node("Mul", [node.output[0], "planted"], [result]))
            model.graph.initializer.append(onnx.numpy_helper.from_array(np.array(1.002, np.float32), "planted"))
            break
    return model


def session_of(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # idle threads spin, which would count as processor time
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])


def prepare(model: onnx.ModelProto, device: str) -> SimpleNamespace:
    session = session_of(planted(model))
    names = [each.name for each in session.get_inputs()]
    return SimpleNamespace(run=lambda inputs: session.run(None, dict(zip(names, inputs, strict=True))))


def compare_with_polygraphy(path: str, inputs: str, every_layer: str = "") -> bool:
    """Whether the two runtimes agree, at Polygraphy's default tolerance."""
    from polygraphy import constants
    from polygraphy.backend.onnx import modify_outputs
    from polygraphy.backend.onnxrt import OnnxrtRunner
    from polygraphy.comparator import Comparator
    from polygraphy.json import load_json

    model = onnx.load(path)
    if every_layer:
        model = modify_outputs(model, outputs=constants.MARK_ALL)
    runners = [OnnxrtRunner(session_of(model), name="sound"), OnnxrtRunner(session_of(planted(model)), name="planted")]
    feeds = [{each.name: feed[each.name] for each in model.graph.input} for feed in load_json(inputs)]
    results = Comparator.run(runners, data_loader=feeds)
    if every_layer:  # `debug reduce` needs the value of each tensor that it makes an input
        from polygraphy.json import save_json

        save_json([{**feeds[0], **dict(results["sound"][0].items())}], "layers.json")
    return bool(Comparator.compare_accuracy(results))


if __name__ == "__main__":
    sys.exit(0 if compare_with_polygraphy(*sys.argv[1:]) else 1)
