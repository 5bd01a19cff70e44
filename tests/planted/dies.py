"""Goes wrong in a different way for each rank of its input."""

import ctypes
import os
import sys
import time

import numpy as np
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
    hoard = []
    while rank == 5 and len(hoard) < 60:
        hoard.append(np.ones(2**25, dtype=np.uint8))
        time.sleep(0.005)
    if rank == 6:
        sys.exit(3)
    return model.evaluate(inputs)


prepare = backend(run)
