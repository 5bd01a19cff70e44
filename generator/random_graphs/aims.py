"""The endless sequence of graphs that a seed stands for. Any one of them can be made without those before it."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from opconform.cases.dtypes import DTYPES
from opconform.cases.graphs import qualified_op, with_inner_nodes
from opconform.cases.ids import PATTERN_PREFIX, split_op
from opconform.cases.inputs.dice import Dice
from opconform.cases.operators.domains import is_among_domains, shown_domain
from opconform.cases.operators.schemas import LOWEST_OPSET, NEWEST_OPSET
from opconform.cases.types import is_among, parse_type
from opconform.claims.claim import ALL, Claim
from opconform.claims.usage import traits_of
from opconform.common.errors import UserError, check_known
from opconform.generator.random_graphs.aim import Aim, Style
from opconform.generator.random_graphs.growing import Sketch, sketch_of
from opconform.generator.random_graphs.library import Library
from opconform.generator.random_graphs.pieces import PIECE_PREFIX
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.solution import GraphSolution

_MOST_AIMS = 400  # that are tried for one graph
_DTYPES = dict.fromkeys(DTYPES, 0.1) | {"float32": 68, "float16": 9, "float64": 5, "bfloat16": 0.5, "bool": 1}
_DTYPES |= {"int32": 4, "int64": 4, "uint8": 2.5, "int8": 2.5}
# Exporters write a few opsets far more than the others, and optimisers list those that they handle.
_OPSETS = dict.fromkeys(range(LOWEST_OPSET, NEWEST_OPSET + 1), 1) | {11: 3, 13: 8, 17: 6, 18: 5, 19: 6, 21: 10, 23: 4}
_STYLES: dict[Style, float] = {"plain": 18, "computed": 8, "quantized": 34, "transposed": 18, "cast": 8, "mixed": 14}
_NEEDED_BY: dict[Style, tuple[str, ...]] = {
    "computed": ("Identity",),
    "quantized": ("QuantizeLinear", "DequantizeLinear"),
    "transposed": ("Transpose",),
    "cast": ("Cast",),
    "mixed": ("QuantizeLinear", "DequantizeLinear", "Transpose", "Cast"),
}
# What the graphs are made of, in turn. `favoured` operators are those that optimisers are known to rewrite.
_TURNS = (
    "operator",
    "favoured",
    "pattern",
    "favoured pair",
    "pattern",
    "pair",
    "favoured",
    "chain",
    "pattern",
    "favoured pair",
)


@dataclass(frozen=True, kw_only=True)
class Scope:
    """What the graphs must keep to. Each has one of `ops`, one of `domains` and one of `dtypes`, if any are given."""

    ops: Sequence[str] = ()
    domains: Sequence[str] = ()
    dtypes: Sequence[str] = ()
    opset: int | None = None
    claim: Claim | None = None
    pieces: Sequence[tuple[str, int]] = ()  # of a user's model, each with its opset. Half the graphs grow around one


class GraphSequence:
    """The graphs of one seed and one scope.

    Operators, pairs of them and patterns take turns in a shuffled order, so none comes again before all have come.
    """

    def __init__(self, seed: int, scope: Scope, library: Library) -> None:
        self._seed, self._scope, self._library = seed, scope, library
        every = [name for name in (*library.names, *library.other_names) if PATTERN_PREFIX not in name]
        for op in scope.ops:
            check_known("operator", op, {*every, *map(self._short_name, every)})
        for domain in scope.domains:
            check_known("domain", shown_domain(domain), {shown_domain(split_op(name)[0]) for name in every})
        names = [*library.names, *filter(self._is_requested, library.other_names)]
        dice = Dice(f"order {seed}")
        self._operators = dice.shuffled(
            [name for name in names if PATTERN_PREFIX not in name and self._is_claimed(name)]
        )
        patterns = [name for name in names if PATTERN_PREFIX in name and self._is_wanted(name)]
        # A longer pattern has more near misses, so it is listed several times.
        self._patterns = dice.shuffled(
            [name for name in patterns for _ in range(min(len(self._ops_of(name)) // 2, 3) or 1)]
        )
        self._is_narrowed = bool(scope.ops) or not is_among_domains("", scope.domains)
        self._asked = list(filter(self._is_asked, self._operators)) if self._is_narrowed else []
        if not self._operators or (self._is_narrowed and not self._asked):
            raise UserError("no spec covers an operator that is both claimed and asked for")

    def case(self, number: int) -> tuple[Aim, ConcreteCase]:
        """The first graph with this number whose whole answer ONNX decides."""
        return next((aim, case) for aim, sketch in self.sketches(number) if (case := sketch.solved()))

    def sketches(
        self, number: int, is_worthwhile: Callable[[Aim], bool] = lambda _: True
    ) -> Iterator[tuple[Aim, Sketch]]:
        """The graph with this number, and those that may stand in for it. Raises UserError when there are no more."""
        for attempt, aim in enumerate(self._aims(number)):
            if (attempt >= _MOST_AIMS // 2 or is_worthwhile(aim)) and (sketch := self.sketch_of(aim)):
                yield aim, sketch
        raise UserError("no random graph fits this selection; ask for more operators, types or opsets")

    def sketch_of(self, aim: Aim) -> Sketch | None:
        """The aim's graph, if it has one inside the scope."""
        sketch = sketch_of(aim, self._library)
        return sketch if sketch and self._admits(sketch.rough) else None

    def _admits(self, case: ConcreteCase) -> bool:
        scope = self._scope
        assert isinstance(case.solution, GraphSolution)
        nodes = with_inner_nodes(case.solution.graph.nodes)
        types = map(str, case.solution.graph.scope.types.values())
        return (
            (not self._is_narrowed or any(map(self._is_asked, map(qualified_op, nodes))))
            and (not scope.dtypes or any(is_among(each, scope.dtypes) for each in types))
            and (scope.claim is None or scope.claim.covers(traits_of(case), case.facts.opset))
        )

    def _short_name(self, name: str) -> str:
        """The operator as `--op` names it."""
        return name.rpartition(".")[2]

    def _is_asked(self, name: str) -> bool:
        """Whether `--op` and `--domain` both let an operator through."""
        ops = self._scope.ops
        is_named = not ops or name in ops or self._short_name(name) in ops
        return is_named and is_among_domains(split_op(name)[0], self._scope.domains)

    def _is_requested(self, name: str) -> bool:
        """Whether the scope names this operator of another domain. A short name means a default-domain one first."""
        scope, short = self._scope, self._short_name(name)
        return (
            split_op(name)[0] in scope.domains
            or name in (*scope.ops, *(scope.claim.terms if scope.claim else ()))
            or (short in scope.ops and short not in map(self._short_name, self._library.names))
        ) and (bool(self._library.entry(name).signatures) and is_among_domains(split_op(name)[0], scope.domains))

    def _is_claimed(self, name: str) -> bool:
        return self._scope.claim is None or name.removeprefix("user.") in self._scope.claim.terms

    def _ops_of(self, pattern: str) -> list[str]:
        return self._library.entry(pattern).names[1:]

    def _is_wanted(self, pattern: str) -> bool:
        claim, ops = self._scope.claim, self._ops_of(pattern)
        is_claimed = claim is None or (claim.has_pattern(self._short_name(pattern)) and all(map(self._is_claimed, ops)))
        return is_claimed and any(map(self._is_asked, ops))

    @cached_property
    def _joinable(self) -> list[str]:
        """The operators that may share a graph. One that only a checker can judge, such as a random one, may not."""
        return [name for name in self._operators if not self._library.entry(name).spec.checker] or self._operators

    @cached_property
    def _favoured(self) -> list[str]:
        """The operators that a pattern holds or whose spec has a `free` section, and a user's own.

        One that many patterns hold, or that has many attributes and inputs, is listed several times.
        """
        held = Counter(op for name in self._library.names if PATTERN_PREFIX in name for op in set(self._ops_of(name)))
        favoured = []
        for name in self._joinable:
            entry = self._library.entry(name)
            if name in held or "." in name or entry.spec.free:
                favoured += [name] * min(1 + held[name] // 5 + len(entry.signatures[-1].operand_names) // 4, 5)
        return Dice(f"favoured {self._seed}").shuffled(favoured) or self._operators

    def _aims(self, number: int) -> Iterator[Aim]:
        for attempt in range(_MOST_AIMS):
            seed = f"{self._seed}.{number}.{attempt}"
            dice = Dice(seed)
            turn, count = _TURNS[number % len(_TURNS)], number // len(_TURNS)
            # The first attempts keep to this number's turn, on other dtypes and opsets.
            count = count * _TURNS.count(turn) + _TURNS[: number % len(_TURNS)].count(turn)
            parts = self._parts(dice, turn, count if attempt < 2 else dice.between(0, 10**6))
            opsets = self._opsets(parts)
            if self._scope.pieces and number % 2 == number // len(_TURNS) % 2:
                piece, opset = dice.pick(self._scope.pieces)
                parts = self._with_neighbours(dice, piece)
                opsets = {each: 100 if each == opset else weight for each, weight in self._opsets(parts).items()}
            if opsets:
                opset = dice.weighted(opsets)
                style = dice.weighted(self._styles(parts, opset))
                if len(parts) == 1 and parts[0] in self._operators and parts[0] not in self._joinable:
                    style = "plain"
                yield Aim(tuple(parts), opset, self._dtype(dice, parts[0], style), style, seed)

    def _parts(self, dice: Dice, turn: str, count: int) -> list[str]:
        claim = self._scope.claim
        if claim is not None and ALL in claim.document.except_patterns:
            turn = "operator"
        pool = {"operator": self._operators, "pair": self._joinable}.get(turn, self._favoured)
        if turn == "pattern" and self._patterns:
            return self._with_neighbours(dice, self._patterns[count % len(self._patterns)])
        if turn.endswith("pair"):
            first, second = divmod(count * _coprime_step(len(pool) ** 2) % len(pool) ** 2, len(pool))
            parts = [pool[first], pool[second]]
        elif turn == "chain":
            parts = [dice.pick(pool if dice.chance(0.8) else self._joinable) for _ in range(dice.between(3, 7))]
        else:
            parts = [pool[count % len(pool)]]
        if self._asked and not any(name in self._asked for name in parts):
            parts[dice.between(0, min(len(parts), 2) - 1)] = dice.pick(self._asked)
        return parts

    def _with_neighbours(self, dice: Dice, part: str) -> list[str]:
        before, after = ([dice.pick(self._favoured)] if dice.chance(share) else [] for share in (0.15, 0.3))
        return [*before, part, *after]

    def _opsets(self, parts: Sequence[str]) -> dict[int, float]:
        """The opsets at which all the parts exist, with how often each is taken."""
        scope, weights = self._scope, dict[int, float](_OPSETS)
        if scope.opset is not None:
            weights = {scope.opset: 1}
        for name in (name for name in parts if not name.startswith(PIECE_PREFIX)):
            entry = self._library.entry(name)
            for each in self._ops_of(name) if entry.graph else [name]:
                spans = [range(s.opsets[0], s.opsets[1] + 1) for s in self._library.entry(each).signatures]
                weights = {opset: weight for opset, weight in weights.items() if any(opset in span for span in spans)}
                if scope.claim is not None and (terms := scope.claim.terms.get(each)):
                    weights = {opset: w for opset, w in weights.items() if any(opset in t.opsets for t in terms)}
            if entry.graph:  # at another opset, some of its nodes may have to be drawn again
                weights = {opset: w * (8 if opset in entry.spec.versions else 1) for opset, w in weights.items()}
        return weights

    def _styles(self, parts: Sequence[str], opset: int) -> dict[Style, float]:
        """How often each style is taken. A Transpose that moves through a node has to renumber its list of axes."""
        weights = {style: weight for style, weight in _STYLES.items() if self._can_have(style, opset)}
        signatures = (self._library.signature(name, opset) for name in parts if name in self._operators)
        if "transposed" in weights and any(each and "axes" in each.operand_names for each in signatures):
            weights["transposed"] *= 3
        return weights

    def _can_have(self, style: Style, opset: int) -> bool:
        claim = self._scope.claim
        if claim is not None and ALL in claim.document.except_patterns:
            return style == "plain"
        return all(self._is_claimed(op) and self._library.signature(op, opset) for op in _NEEDED_BY.get(style, ()))

    def _dtype(self, dice: Dice, first: str, style: Style) -> str:
        weights = dict(_DTYPES)
        if self._scope.dtypes:
            weights = {parse_type(each).tensor.dtype: 1 for each in self._scope.dtypes}
        elif style == "quantized":
            weights = {"float32": 12, "float16": 1}
        if self._scope.claim is not None and (terms := self._scope.claim.terms.get(first)):
            claimed = next(iter(dice.pick(terms).types.values()), DTYPES)
            weights = {dtype: weight for dtype, weight in weights.items() if dtype in claimed} or weights
        return dice.weighted(weights)


def _coprime_step(count: int) -> int:
    """A step near the golden section of `count`, by which every number below it is reached before any comes again."""
    return next(step for step in range(count * 5 // 8 + 1, 2 * count + 2) if math.gcd(step, count) == 1)
