"""Which neighbours each tier gives an operator, and the rows that come of them."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.declare import Row
from opconform.cases.rows import ModelDef
from opconform.cases.values import tensors
from opconform.common.errors import UserError
from opconform.generator.neighbours import plain, sequences
from opconform.generator.neighbours.graph import Around
from opconform.generator.neighbours.quantized import Quantized
from opconform.generator.rows import axes
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.rows.other_shapes import OtherShapes
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowChooser, RowRequest
from opconform.generator.spec.plan import PREFERRED_OPSET, PlannedSpec, ScenarioPlan
from opconform.oracle.rows import RowSolution, RowSolver
from opconform.references.context import Invalid, require

_EARLIER_OPSET = 19  # QuantizeLinear changed at 21, and optimisers treat the two versions differently
_SHAPE = (2, 3, 4, 5)  # for inputs that take any: with channels, and with no two sizes alike
_MOST_ELEMENTS = 2000  # of an input
_ATTEMPTS = 4


class _Kind(NamedTuple):
    """One kind of neighbourhood."""

    build: Callable[[Around, int], None]
    is_earlier: bool = False  # it is tried at the earlier opset
    # Beside the baseline, it is tried on a node for each feature that this regular expression finds: `mode=linear`.
    features: str = ""
    is_exact: bool = False  # the operands reach the node unrounded, as its checker needs them if it has one

    @property
    def name(self) -> str:
        return str(getattr(self.build, "name", None) or self.build.__name__)


_STANDARD = (
    _Kind(Quantized("qdq", "uint8"), is_earlier=True, features="^mode="),
    _Kind(Quantized("dq", "int8", has_zero_point=False), is_earlier=True),
    _Kind(Quantized("q", "uint8", has_zero_point=False)),
    _Kind(Quantized("qdq", "int8"), features="^mode="),
    _Kind(Quantized("qdq", "uint8", "per_axis")),
    _Kind(Quantized("dq", "int8", "blocked")),
    _Kind(plain.transposes, features="^ax[ie]s$", is_exact=True),
    _Kind(plain.in_float16),
    _Kind(plain.through_float16),
    _Kind(plain.reshaped_inputs, is_exact=True),
    _Kind(plain.computed_operands, is_exact=True),
    _Kind(plain.operands_from_shape, is_exact=True),
    _Kind(plain.operands_from_symbolic_shape, is_exact=True),
    _Kind(sequences.split_inputs, is_exact=True),
    _Kind(sequences.joined_results),
    _Kind(sequences.counted_results),
)


def _kinds(tier: str) -> list[_Kind]:
    """The kinds that a tier tries. The full one adds every feature, and every combination of ways to quantize."""
    if tier != "full":
        return list(_STANDARD)
    ways = itertools.product(("qdq", "dq", "q"), ("uint8", "int8"), ("", "per_axis", "blocked"), (True, False))
    crossed = [_Kind(Quantized(*way), is_earlier) for way in ways for is_earlier in (True, False)]  # type: ignore[arg-type]
    others = [_Kind(plain.reversals, is_exact=True), _Kind(plain.through_bfloat16), *crossed]
    own = [kind[:2] for kind in _STANDARD]
    return [*(kind._replace(features=".") for kind in _STANDARD), *(kind for kind in others if kind[:2] not in own)]


def expand_neighbours(
    spec: PlannedSpec, tier: str, admits: Callable[[RowSolution], bool] = lambda _: True
) -> list[ScenarioRows]:
    """The scenarios of an operator's pattern `around_<Op>`. `admits` keeps only the cases inside a claim."""
    found, solver = list[ScenarioRows](), RowSolver()
    with np.errstate(all="ignore"):
        for is_earlier, opset, plans in _opsets(spec):
            nodes = _Nodes(plans, solver)
            for kind in (kind for kind in _kinds(tier) if kind.is_earlier == is_earlier):
                # A node with made attributes is a whole model, through which a bound is too slow to carry many times.
                features = "" if spec.entry.spec.attributes_by else kind.features
                for feature, plan, solution in nodes.chosen(features):
                    name = re.sub(r"\W", "_", f"{kind.name}_{feature}" if feature else kind.name)
                    # The first attempt is the likeliest to be rewritten, so it is made on every node that would do.
                    fitting = nodes.having(feature) or [(plan, solution)]
                    attempts = [*((*node, 0) for node in fitting), *((*fitting[0], at) for at in range(1, _ATTEMPTS))]
                    rows = (_rows(kind, name, Around(its, node, opset), at, solver) for its, node, at in attempts)
                    if (each := next(filter(None, rows), None)) and (kept := _admitted(each, admits, solver)):
                        found.append(replace(each, rows=kept))
    return found


def _opsets(spec: PlannedSpec) -> Iterator[tuple[bool, int, list[ScenarioPlan]]]:
    """The earlier opset and the usual one, or the nearest that the operator has, with the plans in force there."""
    if spec.entry.spec.domain:  # its newest version, beside the opset that its own cases import
        signature, newest = spec.versions[-1]
        yield from ((is_earlier, signature.opsets[0], newest) for is_earlier in (True, False))
        return
    plans = {opset: plans for signature, plans in spec.versions for opset in signature.in_force}
    usual = min(plans, key=lambda opset: abs(opset - PREFERRED_OPSET))
    if usual == PREFERRED_OPSET and _EARLIER_OPSET in plans:
        yield True, _EARLIER_OPSET, plans[_EARLIER_OPSET]
    else:
        yield True, usual, plans[usual]
    yield False, usual, plans[usual]


def _rows(kind: _Kind, name: str, around: Around, attempt: int, solver: RowSolver) -> ScenarioRows | None:
    """The row of a neighbourhood, with its further shapes, if it is valid and ONNX decides its answer."""
    # These rows are only guesses, so a user's spec is not to blame for what goes wrong with one.
    with suppress(Invalid, *((UserError, onnx.parser.ParseError) if around.model.operator.user else ())):
        require(kind.is_exact or not around.model.scenario.checker, "its checker gets the operands as they are")
        kind.build(around, attempt)
        plan = replace(around.plan, scenario=around.scenario(name), values=("ordinary",), is_main=False, vary={})
        dtypes = around.model.row.dtypes[:1] or ("float32",)
        row, screen = Row(dtypes, symbolic="all" if around.is_symbolic else ""), Screen(plan, solver, admits=bool)
        if screen.is_valid(row) and (found := screen.with_cases(RowRequest(row, "one"))) and not found.advisory:
            shapes = OtherShapes(screen, {ModelDef(plan.scenario, found).id})
            others = [*shapes.after(found)] or (shapes.anew(found) if found.symbolic else [])
            return ScenarioRows(plan, [found, *others]) if found.values == ("ordinary",) else None
    return None


def _admitted(each: ScenarioRows, admits: Callable[[RowSolution], bool], solver: RowSolver) -> list[Row]:
    return [row for row in each.rows if admits(solver.get(ModelDef(each.plan.scenario, row), "ordinary"))]


class _Nodes:
    """The nodes of one operator version that can stand in a pattern. Those with a checker are a last resort."""

    def __init__(self, plans: Sequence[ScenarioPlan], solver: RowSolver) -> None:
        usable = [plan for plan in plans if not (plan.is_costly or plan.scenario.advisory)]
        usable = [plan for plan in usable if not plan.scenario.checker] or usable
        self._screens = [Screen(replace(plan, values=("ordinary",)), solver, admits=bool) for plan in usable]
        self._solver, self._found = solver, dict[str, list[tuple[str, ScenarioPlan, RowSolution]]]()

    def chosen(self, features: str) -> list[tuple[str, ScenarioPlan, RowSolution]]:
        """The baseline, whose feature is empty, and a node for each further feature that the expression finds."""
        if features not in self._found:
            found = self._found[features] = []
            seen = {""}
            for screen, row in self._rows():
                own = _features(ModelDef(screen.plan.scenario, row))
                new = [each for each in own if features and re.search(features, each) and each not in seen]
                if (new or not found) and (solution := self._solved(screen, row)):
                    found.append((new[0] if found else "", screen.plan, solution))
                    seen.update(own)
                if found and not features:
                    break
        return self._found[features]

    def having(self, feature: str) -> list[tuple[ScenarioPlan, RowSolution]]:
        """Every node with a feature such as `mode=linear`, the likeliest first. Empty for a feature without `=`."""
        rows = self._rows() if "=" in feature else ()
        having = (each for each in rows if feature in _features(ModelDef(each[0].plan.scenario, each[1])))
        nodes = [(screen.plan, solution) for screen, row in having if (solution := self._solved(screen, row))]
        return sorted(nodes, key=lambda node: _unlikeliness(node[1]))

    def _rows(self) -> Iterator[tuple[Screen, Row]]:
        """The settings of each scenario, on its preferred dtypes."""
        for screen in self._screens:
            plan = screen.plan
            dtypes = Row(tuple(choices[0] for choices in plan.dtypes.values()))
            rows = [axes.merge(axes.start(plan), dtypes, setting) for setting in axes.settings(plan)]
            if plan.is_main and (anchor := RowChooser(plan, screen.is_valid).anchor([dtypes])):
                rows.insert(0, anchor)
            for row in rows:
                if plan.free_shapes:
                    yield screen, axes.merge(row, Row(given=dict.fromkeys(plan.free_shapes, _SHAPE)))
                yield screen, row

    def _solved(self, screen: Screen, row: Row) -> RowSolution | None:
        model = ModelDef(screen.plan.scenario, row)
        is_fed = not any(x.built or x.empty for x in model.drawn.values())
        is_small = all(0 < np.prod(x.shape) <= _MOST_ELEMENTS for x in model.drawn.values())
        if not (is_fed and is_small and screen.is_valid(row)):
            return None
        screened = screen.with_cases(RowRequest(row, "one"))
        return self._solver.get(model, "ordinary") if screened and "ordinary" in screened.values else None


def _unlikeliness(solution: RowSolution) -> tuple[int, ...]:
    """A sort key: lowest for a node that draws its data, computes new values, has few attributes and a big result."""
    result = next((each.array for each in solution.answer.outputs.values()), np.zeros(0))
    given = next((x for value in solution.inputs.values() for x in tensors(value)), np.zeros(0))
    model, only_copies = solution.model_def, bool(np.isin(result, given).all())
    return -len(model.drawn), only_copies, len(model.attributes), -result.size


def _features(model: ModelDef) -> list[str]:
    """The names of a node's operands, and the value of each that is a word."""
    kinds = model.operator.attributes
    words = (f"{name}={value}" for name, value in model.attributes.items() if kinds[name] == "string")
    return [*words, *model.attributes, *model.inputs]
