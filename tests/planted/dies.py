"""Goes wrong in a different way for several ranks of its input."""

import ctypes
import os
import sys
import time

from honest import backend


def run(model, inputs):
    rank = model.operands(inputs)[0].ndim
    print(f"last words at rank {rank}", file=sys.stderr)
    if rank == 1:
        ctypes.string_at(0)
    if rank == 3:
        os.abort()
    if rank == 4:
        time.sleep(600)
    if rank == 6:
        sys.exit(3)
    return model.evaluate(inputs)


prepare = backend(run)
