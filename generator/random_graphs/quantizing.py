"""QuantizeLinear and DequantizeLinear around other nodes, with every form of scale and zero point."""

import math
from typing import Any, NamedTuple

import numpy as np

from opconform.cases.dtypes import dtype_name, numpy_dtype
from opconform.cases.inputs.dice import Dice
from opconform.cases.types import TensorType
from opconform.cases.values import widened
from opconform.generator.random_graphs.draft import Draft
from opconform.references.context import require
from opconform.references.estimate import magnitudes
from opconform.references.numbers import Array, DType, integer_range, is_float, round_to

_QUANTIZE, _DEQUANTIZE = "QuantizeLinear", "DequantizeLinear"
_DTYPES = {"uint8": 42, "int8": 40, "uint16": 4, "int16": 4, "int4": 3, "uint4": 3, "float8e4m3fn": 2, "float8e5m2": 1}
_FLOAT_STEPS = 16  # how many of a float8's scales the largest value is made


class Grid(NamedTuple):
    """The parameters of a quantization: what QuantizeLinear and DequantizeLinear take beside the value."""

    dtype: DType
    operands: tuple[str, ...]  # the scale, and the zero point if there is one
    attributes: dict[str, int]  # none if it is per tensor


class Quantizer:
    """Quantizes the values of one graph. As a real quantiser does, it mostly keeps to one dtype."""

    def __init__(self, draft: Draft, dice: Dice, *, exact: bool) -> None:
        """With `exact`, scales are powers of two, so that a result can lie just on a tie and still be decided."""
        self._draft, self._is_exact = draft, exact
        self._dtypes = [dice.weighted(_DTYPES) for _ in range(2)]
        self.grids: dict[str, Grid] = {}  # of each value that a DequantizeLinear has made

    def round_trip(self, dice: Dice, name: str, like: Grid | None = None) -> str:
        """Quantizes a value and dequantizes it again. `like` is a grid that it may share."""
        quantized, grid = self.quantized(dice, name, like)
        if dice.chance(0.05):  # the two nodes do not agree
            grid = self._grid(dice, self._draft.array(name), grid.dtype, is_weight=False)
        return self._dequantized(quantized, grid)

    def quantized(self, dice: Dice, name: str, like: Grid | None = None) -> tuple[str, Grid]:
        x = self._draft.array(name)
        grid = like if like and not like.attributes else self._grid(dice, x, self._dtype(dice), is_weight=False)
        return self._draft.op(_QUANTIZE, name, *grid.operands, **self._quantize_attributes(dice, grid)), grid

    def dequantized_input(self, dice: Dice, x: Array, *, constant: bool) -> str:
        """A value near `x`, which a DequantizeLinear makes from a new input."""
        draft, grid = self._draft, self._grid(dice, x, self._dtype(dice, is_weight=constant), is_weight=constant)
        scale = grid.operands[0]
        zero = grid.operands[1:] or (draft.constant(np.zeros(draft.array(scale).shape), grid.dtype),)
        stored = draft.folded(_QUANTIZE, draft.input(x, constant=True), scale, *zero, **grid.attributes)
        return self._dequantized(draft.input(stored, constant=constant), grid)

    def dequantized_bias(self, dice: Dice, x: Array, factors: list[str]) -> str:
        """A vector as quantisers store a bias: in int32, with the product of the two factors' scales."""
        draft, grids = self._draft, [self.grids.get(name) for name in factors]
        scales = [widened(draft.array(grid.operands[0])) for grid in grids if grid]
        require(len(scales) == 2 and not scales[0].ndim and scales[1].shape in ((), x.shape), "the scales fit a bias")
        scale = round_to(scales[0] * scales[1] * (1 if dice.chance(0.85) else 2), x.dtype)
        with np.errstate(all="ignore"):
            stored = np.rint(widened(x) / widened(scale))
        require(np.all(np.abs(stored) < 2**24), "the bias fits")
        operands = [draft.input(np.asarray(scale), constant=True)]
        if dice.chance(0.5):
            operands.append(draft.constant(np.zeros(scale.shape), np.int32))
        grid = Grid(np.dtype(np.int32), tuple(operands), {"axis": 0} if scale.ndim else {})
        return self._dequantized(draft.constant(stored, np.int32), grid)

    def _dequantized(self, name: str, grid: Grid) -> str:
        result = self._draft.op(_DEQUANTIZE, name, *grid.operands, **grid.attributes)
        self.grids[result] = grid
        return result

    def _dtype(self, dice: Dice, *, is_weight: bool = False) -> DType:
        schema = self._draft.schema(_QUANTIZE)
        name = self._dtypes[is_weight and dice.chance(0.5)] if dice.chance(0.92) else dice.weighted(_DTYPES)
        return numpy_dtype(name if name in schema.types[schema.outputs[0].type] else dice.pick(["uint8", "int8"]))

    def _quantize_attributes(self, dice: Dice, grid: Grid) -> dict[str, Any]:
        """QuantizeLinear's attributes. With no zero point, only `output_dtype` can ask for a type other than uint8."""
        is_needed = len(grid.operands) == 1 and grid.dtype != np.uint8
        if is_needed or (dice.chance(0.15) and "output_dtype" in self._draft.schema(_QUANTIZE).attributes):
            return {**grid.attributes, "output_dtype": TensorType(dtype_name(grid.dtype)).number}
        return grid.attributes

    def _grid(self, dice: Dice, x: Array, dtype: DType, *, is_weight: bool) -> Grid:
        require(is_float(x.dtype), "only floats are quantized")
        shape, attributes = self._granularity(dice, x.shape, is_weight=is_weight)
        low, high = (-_FLOAT_STEPS, _FLOAT_STEPS) if is_float(dtype) else integer_range(dtype)
        # Only the exponent of the largest value counts, so that its last bits, which may differ by machine, do not.
        exponent = math.frexp(float(np.max(magnitudes(widened(x)), initial=0.0)) * 1.37 or 1.0)[1]
        exponent += dice.pick([-1, 0, 0, 1, 2, 3]) - int(math.log2(high - low + 1)) + 1
        if self._is_exact and dice.chance(0.6):
            exponent = dice.between(-2, 1)
        stream, count = dice.stream(), math.prod(shape)
        mantissas = np.ones(count) if self._is_exact else 0.5 + stream.uniform(count) / 2
        scale = np.ldexp(mantissas, exponent + (stream.below(2, count) if shape else 0))
        scale = round_to(scale.reshape(shape) * (-1 if dice.chance(0.01) else 1), x.dtype)
        require(np.all(np.isfinite(scale) & (np.abs(widened(scale)) > 2.0**-14)), "the scale is an ordinary number")
        operands = [np.asarray(scale)]
        if dice.chance(0.8):
            middle = (low + high + 1) // 2
            usual = np.full(count, dice.pick([0, middle, middle, low, high]))
            spread = middle + stream.below((high - low) // 2, count) - (high - low) // 4
            zero = np.zeros(count) if is_float(dtype) else spread if dice.chance(0.5) else usual
            operands.append(zero.reshape(shape).astype(dtype))
        names = tuple(self._draft.input(each, constant=dice.chance(0.97)) for each in operands)
        return Grid(dtype, names, attributes)

    def _granularity(
        self, dice: Dice, shape: tuple[int, ...], *, is_weight: bool
    ) -> tuple[tuple[int, ...], dict[str, int]]:
        """The shape of the scale, and the attributes that go with it: per tensor, per axis or per block."""
        known = self._draft.schema(_DEQUANTIZE).attributes
        if "axis" not in known or len(shape) < 2 or 0 in shape or not dice.chance(0.45 if is_weight else 0.12):
            return (), {}
        axis = dice.pick([0, 1, len(shape) - 1, dice.between(0, len(shape) - 1)])
        spelled = axis - len(shape) if dice.chance(0.25) else axis
        if "block_size" not in known or dice.chance(0.7):
            return (shape[axis],), {"axis": spelled}
        block = dice.pick([2, 2, 4, 16, shape[axis]])
        return (*shape[:axis], -(-shape[axis] // block), *shape[axis + 1 :]), {"axis": spelled, "block_size": block}
