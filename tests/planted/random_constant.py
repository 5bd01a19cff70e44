import numpy as np
from numpy_random import Source, backend


class AlwaysTheMean(Source):
    def uniform(self, shape):
        return np.full(shape, 0.5)

    def normal(self, shape):
        return np.zeros(shape)


prepare = backend(AlwaysTheMean())
