"""Dropout. In training the reference gives one typical mask, and the checker takes any."""

import numpy as np

from opconform.references._shared.chance import demand_coins, resolution, typical_uniform
from opconform.references.context import Rejected, node, require, unspecified
from opconform.references.numbers import Array, DType, float_format, round_to, ulp


def _operand_dtypes() -> list[DType]:
    """The dtypes of the data, and of the ratio if there is one."""
    return [node().held(dtype) for dtype in node().input_dtypes[:2] if dtype is not None]


def _share_dropped(ratio: Array | None, training_mode: Array | None) -> float:
    """The share of the elements to drop. It is 0 in inference mode, where "ratio is ignored"."""
    require(ratio is None or (ratio.ndim == 0 and 0 <= ratio < 1), "the ratio is a scalar in [0, 1)")
    if training_mode is None or not training_mode:
        return 0.0
    return 0.5 if ratio is None else float(ratio)


def dropout(
    data: Array, ratio: Array | None = None, training_mode: Array | None = None, *, seed: int | None = None
) -> tuple[Array, Array]:
    """output = scale * data * mask, where scale = 1 / (1 - ratio)."""
    if not (share := _share_dropped(ratio, training_mode)):
        return data, np.ones(data.shape, dtype=bool)
    scaled, mask, dtype = data / (1 - share), typical_uniform(data.shape) >= share, node().output_dtype()
    if dtype.itemsize == 1:
        unspecified(np.abs(scaled) > float_format(dtype).max, "Dropout does not say whether an 8-bit float saturates")
    steps = np.array([share, 1 - share, 1 / (1 - share)])
    unspecified(
        any((round_to(steps, each) != steps).any() for each in _operand_dtypes() if each.itemsize == 1),
        "ONNX does not say whether the scale is computed in an 8-bit float, which cannot hold this one",
    )
    return scaled * mask, mask


def dropout_12(
    data: Array, ratio: Array | None = None, training_mode: Array | None = None, *, seed: int | None = None
) -> tuple[Array, Array]:
    unspecified(
        ratio is None and _share_dropped(ratio, training_mode) > 0,
        "before opset 22, an absent ratio both makes the output 'a simple copy' and defaults to 0.5",
    )
    return dropout(data, ratio, training_mode)


def dropout_in_test_mode(data: Array, *, ratio: float) -> tuple[Array, Array]:
    """Before opset 12 a model cannot ask for training, and "during testing nothing needs to be done"."""
    has_mask = node().output_dtypes[1] is not None
    unspecified(has_mask, "before opset 12, the text does not say what the mask holds in test mode")
    return dropout(data, np.asarray(ratio))


def _working_dtypes() -> list[DType]:
    """The types in which a backend may compute the scale: the data's and the ratio's.

    An 8-bit float counts as float16, since its cases are required only where the scale is exact.
    """
    return [dtype if dtype.itemsize > 1 else np.dtype(np.float16) for dtype in _operand_dtypes()]


def _could_be(output: Array, data: Array, share: float) -> tuple[Array, Array]:
    """Two masks: where the output would be right for a kept element, and where for a dropped one."""
    dtype, scaled = node().held(node().output_dtype()), data / (1 - share)
    form, epsilon = float_format(dtype), max(float_format(each).epsilon for each in _working_dtypes())
    # A rounding of the ratio is magnified in 1 - ratio. Then come a difference, a quotient and a product.
    error = np.abs(scaled) * epsilon * (3 + share / (1 - share))
    bound = np.maximum(error, ulp(scaled, dtype))
    overflows = ~(np.abs(scaled) + error <= form.max)
    flushed = (np.abs(data) < form.tiny) & (output == 0) & (dtype.itemsize > 1)
    kept = np.isfinite(scaled) & (np.abs(output - scaled) < bound)
    kept |= flushed | (overflows & (output == np.copysign(np.inf, data))) | (np.isnan(data) & np.isnan(output))
    # The formula makes NaN of an infinity times 0, while to drop an element is to select 0.
    return kept, (output == 0) | (overflows & np.isnan(output))


def is_random_dropout(
    got: tuple[Array, Array | None],
    _expected: tuple[Array, Array | None],
    data: Array,
    ratio: Array | None = None,
    training_mode: Array | None = None,
) -> None:
    """Checks that the output follows the mask, and that each element is kept with probability 1 - ratio."""
    (output, mask), share = got, _share_dropped(ratio, training_mode)
    kept, dropped = _could_be(output, data, share)
    wrong = ~(kept | dropped if mask is None else np.where(mask, kept, dropped))
    if wrong.any():
        at = tuple(np.argwhere(wrong)[0].tolist())
        scaled = f"{data[at] / (1 - share):.9g}"
        wanted = f"0 or {scaled}" if mask is None else f"{scaled if mask[at] else 0}, as the mask is {mask[at]}"
        raise Rejected(
            f"{np.count_nonzero(wrong)} of {data.size} elements are not scale * data * mask; "
            f"at {list(at)}: data = {data[at]:.9g}, expected {wanted}, got {output[at]:.9g}"
        )
    chance = np.full(data.shape, 1 - share)
    if mask is None:  # it is read from the output, but for the elements that may look the same either way
        shows = np.isfinite(data) & (np.abs(data) >= float_format(node().held(node().output_dtype())).tiny)
        mask, chance = shows & ~dropped, shows * chance
    demand_coins(np.asarray(mask), chance, resolution(*_working_dtypes()), "are kept")
