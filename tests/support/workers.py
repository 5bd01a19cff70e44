"""Running made-up models in a supervised worker. A model is only a name, and a case's input is one number."""

from contextlib import closing, contextmanager

import numpy as np
import onnx

from opconform.backends.worker.wire import pack, unpack
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.execution.replies import ModelCalls
from opconform.harness.execution.supervisor import Supervisor


def calls(name, numbers=(0,), op="Neg"):
    """A model whose producer is `name`, with a case for each number. calls("a", [1, 2]) has the cases a1 and a2."""
    model = onnx.ModelProto(producer_name=name, graph=onnx.GraphProto(node=[onnx.NodeProto(op_type=op)]))
    feeds = [pack([np.array(int(n))]) for n in numbers]
    return ModelCalls(model.SerializeToString(), feeds, tuple(f"{name}{n}" for n in numbers))


@contextmanager
def supervised(backend, options=None, **limits):
    supervisor = Supervisor(str(backend), options or {}, WorkerLimits(**limits))
    with closing(supervisor.process):
        yield supervisor


def replies_from(supervisor, *batch):
    return [reply for replies in supervisor.run(batch) for reply in replies]


def output(reply):
    """The first output of a reply."""
    (only,) = reply.rounds
    return unpack(only.outputs)[0]


def answers(replies):
    """The number that came back for each case, or else its outcome."""
    return [reply.outcome or int(output(reply)) for reply in replies]
