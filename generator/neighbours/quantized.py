"""DequantizeLinear before a node, and QuantizeLinear after it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from opconform.cases.declare import Shape, Tensor
from opconform.cases.types import TensorType
from opconform.generator.neighbours.graph import Around
from opconform.references.context import require

_USUAL_RANGE = (-4.0, 4.0)
_STEPS = 100  # from zero to the largest value
_ZERO_POINTS = {"uint8": 121, "int8": -7}  # odd, so that it matters whether they are added before the rounding
_LEAST_SHARE, _ZERO_SPREAD = 0.6, 3  # how far the scales and the zero points of one tensor differ
_BLOCK = 2
_OUTPUT_DTYPE_SINCE = 21


@dataclass(frozen=True)
class Quantized:
    """One way to quantize around a node."""

    sides: Literal["qdq", "dq", "q"]
    dtype: Literal["uint8", "int8"]
    granularity: Literal["", "per_axis", "blocked"] = ""
    has_zero_point: bool = True

    @property
    def name(self) -> str:
        """Such as `qdq_int8_per_axis`."""
        words = self.sides, self.dtype, self.granularity, "" if self.has_zero_point else "no_zero_point"
        return "_".join(filter(None, words))

    def __call__(self, around: Around, attempt: int) -> None:
        """Adds the nodes. Each attempt takes other scales, since a result near a tie has no one right answer."""
        floats = [name for name in around.drawn if around.dtype(name) == "float32"]
        data = [name for at, name in enumerate(floats) if at < 2 or not around.is_weight(name)]
        results = [name for name in around.results if around.dtype(name) == "float32"]
        require((data or self.sides == "q") and (results or self.sides == "dq"), "there are floats on each side")
        scales = [self._dequantize(around, name, at + attempt) for at, name in enumerate(data) if self.sides != "q"]
        # As a quantiser does, it keeps the scale across an operator that usually only moves or selects values.
        only_moves = around.model.operator.accuracy in ("copy", "selection")
        is_kept = scales and self.dtype == "uint8" and only_moves and not attempt
        for name in results if self.sides != "dq" else ():
            y = around.results[name]
            require(y.size and np.isfinite(y).all(), "the result is finite")
            scale = scales[0] if is_kept else _scale(float(np.max(np.abs(y))) or 1.0, 3 + attempt)
            operands, attributes = self._grid(around, name, y.shape, scale, zeros_vary=True)
            if not self.has_zero_point and self.dtype != "uint8":
                require(around.opset >= _OUTPUT_DTYPE_SINCE, "without a zero point, the result is uint8")
                attributes["output_dtype"] = TensorType(self.dtype).number
            around.after(name, "QuantizeLinear", *operands, **attributes)

    def _dequantize(self, around: Around, name: str, turn: int) -> float:
        """Adds a DequantizeLinear that makes an operand, with values inside its range. Returns the scale."""
        given = around.drawn[name]
        low, high = given.range or _USUAL_RANGE
        scale = _scale(max(abs(low), abs(high)) or 1.0, turn)
        least = scale * (_LEAST_SHARE if self.granularity else 1)
        zero = _ZERO_POINTS[self.dtype] if self.has_zero_point else 0
        first = zero + math.ceil(low / (least if low > 0 else scale))
        last = zero + math.floor(high / (least if high < 0 else scale))
        first = max(first, 0) if self.dtype == "uint8" else first
        if turn > 1 and first == zero:  # a later attempt keeps clear of a pole at the end of the range
            first += 1
        require(first <= last, "some whole number gives a value in the range")
        source = around.source(name, Tensor(given.shape, (first, last)), self.dtype)
        operands, attributes = self._grid(around, name, given.shape, scale, zeros_vary=given.range is None)
        around.before(name, "DequantizeLinear", source, *operands, **attributes)
        return scale

    def _grid(
        self, around: Around, name: str, shape: Shape, scale: float, *, zeros_vary: bool
    ) -> tuple[list[str], dict[str, int]]:
        """The scale and the zero point for a tensor of this shape, and the attributes that go with them."""
        zero, attributes = _ZERO_POINTS[self.dtype], dict[str, int]()
        given: tuple[object, object] = scale, zero
        if self.granularity and shape:
            axis = 0 if name in around.drawn and around.is_weight(name) else min(1, len(shape) - 1)
            own, attributes = (shape[axis],), {"axis": axis}
            spread = _ZERO_SPREAD if zeros_vary else 0
            if self.granularity == "blocked":
                own = (*shape[:axis], -(-shape[axis] // _BLOCK), *shape[axis + 1 :])  # type: ignore[assignment]
                attributes["block_size"] = _BLOCK
            given = Tensor(own, (round(scale * _LEAST_SHARE, 9), scale)), Tensor(own, (zero - spread, zero + spread))
        operands = [around.input(f"{name}_step", given[0], "float32")]
        if self.has_zero_point:
            operands.append(around.input(f"{name}_zero", given[1], self.dtype))
        return operands, attributes


def _scale(largest: float, turn: int) -> float:
    """A scale of three digits under which the largest value fits. Those of different turns have no simple ratio."""
    return float(f"{largest / _STEPS * (1.013 + 0.0917 * turn):.3g}")
