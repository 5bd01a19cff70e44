import numpy as np
from numpy_random import Source, backend


class ReseededForEachBlock(Source):
    def uniform(self, shape):
        return np.resize(super().uniform(4200), shape)

    def normal(self, shape):
        return np.resize(super().normal(4200), shape)


prepare = backend(ReseededForEachBlock())
