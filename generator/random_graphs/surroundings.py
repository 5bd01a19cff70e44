"""What a graph's style puts around its nodes, so as to invite an optimiser's rewrites."""

import numpy as np
from onnx import helper

from opconform.cases.dtypes import dtype_name, numpy_dtype
from opconform.cases.inputs.dice import Dice
from opconform.cases.types import TensorType, ValueType
from opconform.cases.values import Value, widened
from opconform.generator.random_graphs.aim import Style
from opconform.generator.random_graphs.draft import Draft
from opconform.generator.random_graphs.operands import computed_operand
from opconform.generator.random_graphs.quantizing import Quantizer
from opconform.generator.random_graphs.values import SETS, SHORT
from opconform.references.context import require
from opconform.references.numbers import Array, is_float, is_integer, round_to

_CAST_TO = {
    "float16": 5,
    "float32": 5,
    "float64": 2,
    "bfloat16": 0.5,
    "int32": 1,
    "int64": 1,
    "uint8": 0.5,
    "bool": 0.5,
}
_CHANNELS_LAST, _CHANNELS_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


class Surroundings:
    """Supplies the operands of a graph's nodes and passes on their results, through whatever its style calls for.

    Each method falls back on the plain value where a wrapper is not valid, as for a dtype that cannot be quantized.
    """

    def __init__(self, draft: Draft, dice: Dice, style: Style) -> None:
        self.draft, self.is_plain = draft, style == "plain"
        self.value_set = SHORT if style == "quantized" and dice.chance(0.25) else dice.weighted(SETS)
        self.wants_powers_of_two = self.value_set == SHORT and dice.chance(0.6)  # in place of a pattern's constants
        self.constant_share = dice.pick([0.2, 0.7, 0.7, 0.9, 1.0])  # of the operands that are not a node's first
        self._quantizer = Quantizer(draft, dice.part("quantizer"), exact=self.value_set == SHORT)
        # How often each wrapper is put at a place that can have it
        self._shares = dict.fromkeys(("quantized", "transposed", "cast", "computed"), 0.25 if style == "mixed" else 0.0)
        if style not in ("plain", "mixed"):
            self._shares["computed"] = 0.04
        if style in self._shares:
            self._shares[style] = dice.pick([0.5, 0.8, 1.0, 1.0])
        self._perm: list[int] = []  # of the latest Transpose
        self._cast_from = ""  # the dtype before the latest Cast

    def _wants(self, dice: Dice, wrapper: str) -> bool:
        return dice.chance(self._shares[wrapper]) and self.draft.has_room

    def data(self, dice: Dice, value: Value, kind: ValueType, *, constant: bool, before: list[str]) -> str:
        """A new operand with about this value. `before` has the node's earlier operands."""
        draft = self.draft
        if isinstance(value, np.ndarray) and isinstance(kind, TensorType):
            if self._wants(dice, "quantized"):
                if len(before) == 2 and value.ndim == 1 and dice.chance(0.85):
                    with draft.attempt():
                        return self._quantizer.dequantized_bias(dice, value, before)
                with draft.attempt():
                    if dice.chance(0.2):
                        return self._quantizer.round_trip(dice, draft.input(value, constant=constant))
                    return self._quantizer.dequantized_input(dice, value, constant=constant)
            if self._wants(dice, "transposed") and (not before or dice.chance(0.6)):
                with draft.attempt():
                    return self._rearranged_input(dice, value, constant=constant)
            if self._wants(dice, "cast"):
                with draft.attempt():
                    return self._cast_input(dice, value, constant=constant)
            if before and self._wants(dice, "computed") and dice.chance(0.4):
                with draft.attempt():
                    return computed_operand(draft, dice, value, None)
        return draft.input(value, kind, constant=constant)

    def literal(self, dice: Dice, value: Array, *, constant: bool, before: list[str]) -> str:
        """A new operand with just this value, such as a list of axes."""
        if constant and self._wants(dice, "computed") and (value.dtype == np.int64 or dice.chance(0.3)):
            with self.draft.attempt():
                return computed_operand(self.draft, dice, value, before[0] if before and before[0] else None)
        self.draft.has_open_shapes |= not constant
        return self.draft.input(value, constant=constant)

    def passed_on(self, dice: Dice, name: str, source: str = "", *, is_last: bool = False) -> str:
        """What the next node reads in place of a result. `source` is the first operand of the node that made it."""
        draft, quantizer = self.draft, self._quantizer
        if self._wants(dice, "quantized") and (name not in quantizer.grids or dice.chance(0.1)):
            with draft.attempt():
                like = quantizer.grids.get(source) if dice.chance(self._share_of_same_grid()) else None
                if is_last and dice.chance(0.55):
                    return quantizer.quantized(dice, name, like)[0]
                name = quantizer.round_trip(dice, name, like)
        if self._wants(dice, "transposed") and (is_last or dice.chance(0.4)):
            with draft.attempt():
                name = draft.op("Transpose", name, perm=self._next_perm(dice, draft.array(name).ndim, back=True))
        if self._wants(dice, "cast") and (is_last or dice.chance(0.6)):
            with draft.attempt():
                own = dtype_name(draft.array(name).dtype)
                name = self.cast(
                    name, self._cast_from if self._cast_from and dice.chance(0.6) else dice.weighted(_CAST_TO)
                )
                self._cast_from = own
                if not is_last and dice.chance(0.5):
                    name = self.cast(name, own)
        return name

    def cast(self, name: str, dtype: str) -> str:
        """Adds a Cast. A Floor precedes one from fractions to integers, since ONNX does not say how that rounds."""
        draft, x = self.draft, self.draft.array(name)
        if is_float(x.dtype) and is_integer(numpy_dtype(dtype)) and np.any(widened(x) % 1):
            name = draft.op("Floor", name)
        return draft.op("Cast", name, to=TensorType(dtype).number)

    def _share_of_same_grid(self) -> float:
        """The chance of reusing the grid. Quantisers keep it across a node that only moves or selects values."""
        return 0.65 if self.draft.scope.accuracy(self.draft.nodes[-1]) in ("copy", "selection") else 0.15

    def _next_perm(self, dice: Dice, rank: int, *, back: bool) -> list[int]:
        """Mostly the latest permutation again, or with `back` its inverse, since those are what optimisers cancel."""
        require(rank > 1, "there are axes to exchange")
        if len(self._perm) == rank and dice.chance(0.75):
            self._perm = np.argsort(self._perm).tolist() if back else self._perm
        elif rank == len(_CHANNELS_FIRST) and dice.chance(0.6):
            self._perm = dice.pick([_CHANNELS_FIRST, _CHANNELS_FIRST, _CHANNELS_LAST])
        else:
            self._perm = dice.pick([[*range(rank - 2), rank - 1, rank - 2], *[dice.shuffled(range(rank))] * 2])
        return self._perm

    def _rearranged_input(self, dice: Dice, x: Array, *, constant: bool) -> str:
        draft = self.draft
        if x.ndim < 2 or dice.chance(0.12):
            require(x.size, "a size of 0 is no copy of the input's")
            flat = draft.input(x.reshape(dice.pick([(-1,), (1, -1), (*x.shape, 1)])), constant=constant)
            return draft.op("Reshape", flat, draft.constant(x.shape))
        perm = self._next_perm(dice, x.ndim, back=False)
        stored = np.ascontiguousarray(x.transpose(np.argsort(perm)))
        if self._wants(dice, "quantized"):
            with draft.attempt():
                return draft.op(
                    "Transpose", self._quantizer.dequantized_input(dice, stored, constant=constant), perm=perm
                )
        is_default = perm == [*reversed(range(x.ndim))] and dice.chance(0.5)
        return draft.op("Transpose", draft.input(stored, constant=constant), perm=None if is_default else perm)

    def _cast_input(self, dice: Dice, x: Array, *, constant: bool) -> str:
        source = self._cast_from if self._cast_from and dice.chance(0.7) else dice.weighted(_CAST_TO)
        wide, dtype = widened(x), numpy_dtype(source)
        require(wide.dtype.kind in "biuf", "it holds real numbers")
        if is_float(dtype):
            stored = np.asarray(round_to(wide.astype(np.float64), dtype))
        else:
            require(np.all(np.abs(wide.astype(np.float64)) < 100), "the values fit any integer")
            stored = np.asarray((np.abs(wide) if dtype.kind == "u" else wide).astype(dtype))
        require((is_float(x.dtype) and is_float(dtype)) or np.array_equal(stored, wide), "no index or count changes")
        self._cast_from = source
        return self.cast(self.draft.input(stored, constant=constant), dtype_name(x.dtype))

    def further_readers(self, dice: Dice) -> list[str]:
        """Gives some inner values another reader, and returns the graph's outputs."""
        draft, unread = self.draft, self.draft.unread()
        inner, exposed = [name for name in draft.made() if name not in unread], list[str]()
        for name in dice.shuffled(inner)[: dice.weighted({0: 6, 1: 3, 2: 1})]:
            with draft.attempt():
                reader = "" if self.is_plain else dice.weighted({"": 5, "Identity": 1, "Neg": 2, "Add": 1, "If": 2})
                if not reader or not draft.has_room:
                    exposed.append(name)
                elif reader == "If":
                    self._read_in_a_subgraph(dice, name)
                else:
                    draft.op(reader, *[name] * (2 if reader == "Add" else 1))
        return dice.shuffled([*draft.unread(), *exposed])

    def _read_in_a_subgraph(self, dice: Dice, name: str) -> None:
        draft, branches = self.draft, {}
        kind = draft.types[name].proto([None] * draft.array(name).ndim)
        for branch in ("then_branch", "else_branch"):
            result = draft.name()
            nodes = [helper.make_node("Identity", [name], [result])]
            branches[branch] = helper.make_graph(nodes, branch, [], [helper.make_value_info(result, kind)])
        draft.op("If", draft.input(np.asarray(dice.chance(0.5)), constant=dice.chance(0.3)), **branches)
