"""Fresh values for the models that a claim demands."""

import itertools
import math
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from opconform.cases.inputs.dice import Dice
from opconform.cases.inputs.draw import draw
from opconform.cases.rows import RowCase
from opconform.cases.values import Value, fingerprint, tensors
from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of_row
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolver
from opconform.references.context import Invalid

_ONE_IN = 16  # of an operator's cases is drawn again, whatever it tests
_LEAST = 4  # of such cases, for each operator and pattern
_ENOUGH_ELEMENTS = 32  # in a case, so that no table could hold all its inputs
_MOST_MISSES = 50  # draws for one operator that give no case, beyond those that give one


def fresh_values(claim: Claim, cases: Sequence[RowCase], seed: str, most: int | None = None) -> list[RowCase]:
    """Some of the cases with other values: one for each version and type of each operator, and a random share of all.

    With `most`, no operator or pattern gets more than that.
    """
    by_operator: dict[str, list[RowCase]] = {}
    for case in cases:
        if not case.facts.violation and any(not given.made_by for given in case.model_def.drawn.values()):
            by_operator.setdefault(case.facts.op, []).append(case)
    found, solver = list[RowCase](), RowSolver()
    for op, own in by_operator.items():
        shuffled = Dice(f"{seed} {op}").shuffled(own)
        redraw = _Redrawer(claim, seed, solver)
        share = itertools.islice(filter(None, map(redraw, shuffled)), max(len(own) // _ONE_IN, _LEAST))
        in_turn = itertools.chain.from_iterable(itertools.zip_longest(_of_each_type(shuffled, redraw), share))
        found += itertools.islice(filter(None, in_turn), most)
    return found


def redrawn(claim: Claim, cases: Iterable[RowCase], seed: str) -> list[RowCase]:
    """Each case with other values, where those are new, decided by ONNX and inside the claim."""
    solver = RowSolver()
    return [new for case in cases if (new := _Redrawer(claim, seed, solver)(case))]


def _of_each_type(cases: Sequence[RowCase], redraw: "_Redrawer") -> Iterator[RowCase]:
    """A fresh case for each type of each version. It prefers ordinary values, since most sets are only reshuffled."""
    covered: set[tuple[int, str, str]] = set()
    for case in sorted(cases, key=lambda case: (_is_small(case), case.id.value_set != "ordinary")):
        cells = {(case.facts.version, *each) for each in case.facts.types.items() or [("", "")]}
        if not cells <= covered and (new := redraw(case)):
            covered |= cells
            yield new


def _is_small(case: RowCase) -> bool:
    return sum(map(math.prod, case.facts.data.values())) < _ENOUGH_ELEMENTS


class _Redrawer:
    """Gives each case a seed's values, once. It returns None unless they are new, and the claim demands them."""

    def __init__(self, claim: Claim, seed: str, solver: RowSolver) -> None:
        self._claim, self._seed, self._solver = claim, seed, solver
        self._asked: set[RowCase] = set()
        self._misses_left = _MOST_MISSES

    def __call__(self, case: RowCase) -> RowCase | None:
        if case in self._asked or self._misses_left <= 0:
            return None
        self._asked.add(case)
        is_fair = self._is_fair(case)
        self._misses_left += 1 if is_fair else -1
        return replace(case, seed=self._seed) if is_fair else None

    def _is_fair(self, case: RowCase) -> bool:
        try:
            solution = self._solver.get(case.model_def, case.values, self._seed)
        except (Invalid, BadReference):
            return False
        if solution.answer.unspecified:
            return False
        if _is_small(case) and _contents(solution.inputs) == _contents(draw(case.model_def, case.id.value_set).arrays):
            return False
        # The values may decide an output's size.
        return self._claim.covers(traits_of_row(solution), case.facts.opset, case.facts.pattern)


def _contents(inputs: Mapping[str, Value]) -> list[Hashable]:
    return [fingerprint(x) for value in inputs.values() for x in tensors(value)]
