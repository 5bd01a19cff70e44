"""Taking a node's outputs from a backend where the references cannot compute them, so that a trace can go on."""

import numpy as np
import onnx

from opconform.backends.worker.wire import pack, unpack
from opconform.cases.types import SequenceType, TensorType, ValueType
from opconform.cases.values import Map, Value, tensors
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import declared, too_large
from opconform.workflows.check.trace import TraceStep


def borrowed_outputs(bench: Workbench, step: TraceStep) -> dict[str, tuple[Value, ValueType]]:
    """What the first backend that can run the node returns, with the types. Empty if none can."""
    fed = {name: x for name, x in step.reads.items() if x.supply == "data"}
    stored = {name: x.value for name, x in step.reads.items() if name not in fed}
    if too_large([x.value for x in fed.values()], stored.values()):
        return {}
    names = [name for name in step.node.proto.output if name]
    inputs = [declared(name, x.type, x.value) for name, x in fed.items()]
    outputs = [
        declared(name, step.stated[name], None) if name in step.stated else onnx.ValueInfoProto(name=name)
        for name in names
    ]
    model = bench.cutter.model([step.node.proto], inputs, outputs, stored).SerializeToString()
    for backend in bench.backends:
        feeds, name = [pack([x.value for x in fed.values()])], f"the node {step.node.label}"
        (reply,) = backend.wait_for(backend.submit(name, model, feeds, (name,)))
        bench.outcomes[backend.label].deaths += map(str, reply.strays)
        values = unpack(reply.rounds[0].outputs) if reply.rounds else None
        if isinstance(values, list) and len(values) == len(names):
            typed = {name: (x, kind) for name, x in zip(names, values, strict=True) if (kind := _type_of(x))}
            if len(typed) == len(names):
                return typed
    return {}


def _type_of(value: Value) -> ValueType | None:
    """None for what is no tensor and no sequence of them, such as a map."""
    if any(isinstance(each, Map) for each in (value if isinstance(value, list) else [value])):
        return None
    if not (members := tensors(value)) or not all(isinstance(x, np.ndarray) for x in members):
        return None
    kind = TensorType.of(members[0].dtype)
    return SequenceType(kind) if isinstance(value, list) else kind
