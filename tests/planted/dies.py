"""Goes wrong in a different way for several ranks of its input."""

import ctypes
import os
import sys
import time

from honest import backend


def run(model, inputs):
    x = model.operands(inputs)[0]
    rank = x.ndim
    print(f"last words at rank {rank}", file=sys.stderr)
    if rank == 1:
        ctypes.string_at(0)
    if rank == 3:
        os.abort()
    if x.shape == (2, 3, 37, 35):  # one shape, as each hang has to be waited for
        time.sleep(600)
    if rank == 6:
        sys.exit(3)
    return model.evaluate(inputs)


prepare = backend(run)
