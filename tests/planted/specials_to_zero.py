import numpy as np
from honest import altering_float32

prepare = altering_float32(lambda y: np.where(np.isfinite(y), y, np.float32(0)))
