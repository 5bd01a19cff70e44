"""The random operators and Dropout in numpy, written from the text. A subclass of `Source` plants a fault."""

import honest
import numpy as np
import onnx

__version__ = "1.0"


class Source:
    def __init__(self):
        self.generator = np.random.default_rng(2024)

    def uniform(self, shape):
        return self.generator.random(shape)

    def normal(self, shape):
        return self.generator.standard_normal(shape)

    def dropout_scale(self, ratio):
        return 1 / (1 - ratio)


def dropout(source, data, ratio=None, training_mode=None):
    ratio = 0.0 if not training_mode else 0.5 if ratio is None else float(ratio)
    mask = np.asarray(source.uniform(data.shape) >= ratio) | (ratio == 0)
    return [np.where(mask, data.astype(float) * source.dropout_scale(ratio), 0) if ratio else data, mask]


def multinomial(source, logits, count):
    wide = logits.astype(float)
    running = np.cumsum(np.exp(wide - wide.max(axis=1, keepdims=True)), axis=1)
    draws = source.uniform((len(logits), count)) * running[:, -1:]
    return np.count_nonzero(running[:, None] <= draws[..., None], axis=2)


def compute(source, op, operands, given):
    if op == "Dropout":
        return dropout(source, *operands)
    if op == "Multinomial":
        return [multinomial(source, *operands, given.get("sample_size", 1))]
    shape = operands[0].shape if operands else tuple(given["shape"])
    if op == "Bernoulli":
        return [source.uniform(shape) < operands[0].astype(float)]
    if op.startswith("RandomNormal"):
        return [given.get("mean", 0) + given.get("scale", 1) * source.normal(shape)]
    low, high = given.get("low", 0), given.get("high", 1)
    return [low + (high - low) * source.uniform(shape)]


def backend(source):
    def run(model, inputs):
        if len(model.ops) > 1:  # no pattern draws anything
            return model.evaluate(inputs)
        outputs = model.plain.graph.output
        dtypes = [onnx.helper.tensor_dtype_to_np_dtype(each.type.tensor_type.elem_type) for each in outputs]
        with np.errstate(all="ignore"):
            results = compute(source, model.op, model.operands(inputs), model.attributes)
            return [np.asarray(y).astype(dtype) for y, dtype in zip(results, dtypes, strict=False)]

    return honest.backend(run)


prepare = backend(Source())
