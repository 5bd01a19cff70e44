"""Sound by the default profile: it reads and writes subnormal float32 as zero, as GPUs do."""

import numpy as np
from honest import backend


def flushed(x):
    return np.where(np.abs(x) < np.finfo(np.float32).tiny, np.copysign(np.float32(0), x), x) if x.dtype == "f" else x


prepare = backend(lambda model, inputs: [flushed(y) for y in model.evaluate([flushed(x) for x in inputs])])
