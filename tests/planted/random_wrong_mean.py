from numpy_random import Source, backend


class Leaning(Source):
    def uniform(self, shape):
        return super().uniform(shape) ** 0.75  # still within (0, 1), with a mean of 0.57

    def normal(self, shape):
        return super().normal(shape) + 0.2


prepare = backend(Leaning())
