"""BatchNormalization. Until opset 14 the number of outputs gives the mode, and from then on an attribute does."""

import numpy as np

from opconform.references._shared.moments import Moments, computing_in, deviation, inverse_root, moments, rounded
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, constant
from opconform.references.numbers import Array, DType

Outputs = tuple[Estimate, ...]


def _normalised(x: Array, scale: Array, b: Array, statistics: Moments, epsilon: float) -> Estimate:
    return deviation(Estimate.of(x), statistics.mean) * inverse_root(statistics.variance, epsilon) * scale + b


def _aligned(x: Array, parameters: tuple[Array, ...], spatial: int) -> list[Array]:
    """The parameters, shaped to broadcast against X. An X of rank 1 has one channel."""
    require(x.ndim >= 1, "X has a batch axis")
    shape = (x.shape[1:2] if spatial else x.shape[1:]) or (1,)
    require(all(each.shape == shape for each in parameters), "the parameters have an element for each channel")
    return [each.reshape(shape + (1,) * (x.ndim - 1 - len(shape))) for each in parameters]


def _input_dtypes() -> list[DType]:
    """The dtypes of all five inputs. ONNX names no common type for them, so a backend may use the narrowest."""
    return [node().input_dtype(position) for position in range(5)]


def _inference(x: Array, *parameters: Array, epsilon: float, spatial: int = 1) -> Outputs:
    scale, b, mean, var = _aligned(x, parameters, spatial)
    with computing_in(*_input_dtypes()):
        return (_normalised(x, scale, b, Moments(Estimate.of(mean), Estimate.of(var)), epsilon),)


def _training(
    x: Array, *parameters: Array, epsilon: float, momentum: float, spatial: int = 1, reduce_in: DType | None = None
) -> Outputs:
    """Returns Y, the running mean and variance, and the mean and variance of this batch."""
    scale, b, *running = _aligned(x, parameters, spatial)
    axes = (0, *range(2, x.ndim)) if spatial else (0,)
    unspecified(x.size == 0, "the mean of an empty batch is undefined")
    with computing_in(*(_input_dtypes() if reduce_in is None else [reduce_in])):
        current = moments(Estimate.of(x), axes, epsilon)
    with computing_in(*_input_dtypes()):
        current = Moments(*map(rounded, current))
        unspecified(np.any(current.variance.value > node().format.max), "the variance overflows the type of an input")
        kept = constant(momentum)
        taken = Estimate(np.asarray(1 - momentum), kept.error + constant(1 - momentum).error)
        updated = [kept * old + new * taken for old, new in zip(running, current, strict=True)]
        statistics = (each.moved(lambda v: v.reshape(parameters[0].shape)) for each in (*updated, *current))
        return _normalised(x, scale, b, current, epsilon), *statistics


def _extra_outputs() -> list[bool]:
    """Whether the node has each of the outputs after Y."""
    return [dtype is not None for dtype in node().output_dtypes[1:]]


def batch_normalization_7(x: Array, *parameters: Array, epsilon: float, momentum: float, spatial: int = 1) -> Outputs:
    require(all(_extra_outputs()) or not any(_extra_outputs()), "the outputs are Y alone, or all five")
    unspecified(node().blank_outputs, 'the mode goes by the number of outputs, and the text does not say if "" counts')
    if not any(_extra_outputs()):
        return _inference(x, *parameters, epsilon=epsilon, spatial=spatial)
    unspecified(
        True,
        "before opset 14 the text gives no formula for saved_var, nor says whether var is of a sample or a population",
    )
    return _training(x, *parameters, epsilon=epsilon, momentum=momentum, spatial=spatial)


def batch_normalization_14(
    x: Array, *parameters: Array, epsilon: float, momentum: float, training_mode: int, reduce_in: DType | None = None
) -> Outputs:
    if not training_mode:
        require(not any(_extra_outputs()), "when training_mode is false, extra outputs are invalid")
        return _inference(x, *parameters, epsilon=epsilon)
    require(_extra_outputs()[-1], "a node in training mode lists three outputs")
    return _training(x, *parameters, epsilon=epsilon, momentum=momentum, reduce_in=reduce_in)[:3]


def batch_normalization(x: Array, *parameters: Array, epsilon: float, momentum: float, training_mode: int) -> Outputs:
    """Since opset 15, the mean and variance of float16 data are computed in float32."""
    reduce_in = np.dtype(np.float32) if node().input_dtype() == np.float16 else None
    return batch_normalization_14(
        x, *parameters, epsilon=epsilon, momentum=momentum, training_mode=training_mode, reduce_in=reduce_in
    )
