import numpy as np
from honest import backend


def run(model, inputs):
    if model.ops != ["Equal"] or model.dtype != "int32":
        return model.evaluate(inputs)
    a, b = model.operands(inputs)
    return [np.asarray(a.astype(np.float32) == b.astype(np.float32))]


prepare = backend(run)
