import numpy as np
from honest import altering_float32

prepare = altering_float32(lambda y: np.asarray((y.view(np.uint32) + 0x1000) & 0xFFFFE000).view(np.float32))
