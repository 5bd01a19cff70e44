"""A Gather that trusts its indices. One just out of range spoils every later answer, and a far one is its death."""

import os

from honest import backend

spoilt = []


def run(model, inputs):
    data, indices = model.operands(inputs)
    size = data.shape[model.attributes.get("axis", 0)]
    if abs(indices).max(initial=0) > 2**20:
        os.abort()
    if ((indices < -size) | (indices >= size)).any():
        spoilt.append(True)
        return [data]
    return [data] if spoilt else model.evaluate(inputs)


prepare = backend(run)
