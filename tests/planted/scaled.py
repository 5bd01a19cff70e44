import numpy as np
from honest import altering_float32

prepare = altering_float32(lambda y: y * np.float32(1.0009))
