from numpy_random import Source, backend


class ATenthNarrower(Source):
    def uniform(self, shape):
        return 0.05 + 0.9 * super().uniform(shape)

    def normal(self, shape):
        return 0.9 * super().normal(shape)

    def dropout_scale(self, ratio):
        return 0.9 * super().dropout_scale(ratio)


prepare = backend(ATenthNarrower())
