"""Moving a row that a claim shuts out to the nearest row inside it, so that no limit hides what the row is about."""

import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from opconform.cases.declare import Row
from opconform.cases.ids import qualified
from opconform.cases.operators.claimable import claimed_schema
from opconform.cases.rows import ModelDef
from opconform.cases.uses import GIVEN, PLAIN_KINDS, attribute_value, formal_name
from opconform.claims.claim import Claim, Terms
from opconform.claims.file import DEFAULT
from opconform.claims.usage import Traits, traits_of_row
from opconform.common.errors import UserError
from opconform.generator.for_claim import resizing
from opconform.generator.for_claim.precedents import Precedents
from opconform.generator.rows import axes
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowRequest
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.rows import RowSolution, RowSolver

_MOST_VALUES = 4  # combinations of claimed attribute values that are tried for one row
_MOST_LENDERS = 4  # other scenarios whose operands are tried for one row
_MOST_STEPS = 40  # of changing one row's rank or size
_LEAST_ROOM = 2**13  # elements. Under a lower limit, rows of real sizes are left out: the others reach that far.
_MOST_FAILURES = 3  # to move one row, each in other dtypes. It is then taken to have no place in any.


class RowMover:
    """Moves the rows of one scenario into one clause. `opset` is the first that the clause claims of this version."""

    def __init__(
        self, plan: ScenarioPlan, precedents: Precedents, terms: Terms, opset: int, claim: Claim, solver: RowSolver
    ) -> None:
        self.plan, self.terms, self.precedents = plan, terms, precedents
        self._opset, self._claim, self._solver = opset, claim, solver
        self._operator = operator = plan.scenario.operator
        op = qualified(operator.domain, operator.name)
        self._schema = claimed_schema(op, opset, operator.version)
        self._constant = [n for n in operator.inputs if formal_name(op, n) in terms.constant]
        self._runtime = [n for n in operator.inputs if formal_name(op, n) in terms.runtime]
        self._without = [n for n in operator.optional if formal_name(op, n) in terms.without]
        self.screen = self.screen_of(plan)
        self._unlimited = Screen(plan, solver, admits=lambda _: True)
        self._moves: dict[str, Row | None] = {}
        self._successes: dict[str, list[bool]] = {}  # of each row's moves, whatever its dtypes

    def screen_of(self, plan: ScenarioPlan) -> Screen:
        """A screen that lets only the clause's cases through. `plan` must be of the same scenario."""
        return Screen(plan, self._solver, admits=self._admits)

    def inside(self, row: Row) -> Row | None:
        """The row itself if the clause holds it, or else the nearest valid row that it holds, if there is one.

        Emptiness and symbolic dimensions are never there by chance, so a row that is shut out for those stays out.
        """
        opset = row.opset or self._opset
        if opset not in self.terms.opsets or (row.symbolic and not self.terms.symbolic):
            return None
        if (self.terms.max_size or math.inf) < _LEAST_ROOM and self._is_about_size(row):
            return None
        core = self._supplied(Row(row.dtypes, row.given, row.without, row.outputs))
        if (key := repr(core)) not in self._moves:
            self._moves[key] = self._moved_unless_hopeless(core)
        if (found := self._moves[key]) is None:
            return None
        moved = self._supplied(replace(row, given=found.given, without=found.without, outputs=found.outputs))
        return moved if self.screen.is_valid(moved) else None

    def admits_value(self, name: str, value: Any) -> bool:
        """Whether the clause allows an attribute this value, as a spec writes it. None stands for absent."""
        kind = self._operator.attributes[name]
        if value is not None:
            is_plain = kind in PLAIN_KINDS and name not in self._operator.dtype_attributes
            value = attribute_value(value, kind) if is_plain else GIVEN
        is_default = value == self._operator.defaults.get(name)
        return self.terms.admits_value(name, None if is_default else value, self._schema)

    def claimed_values(self, name: str) -> list[Any]:
        """The values that the clause lists for an attribute, as a spec would write them. None stands for absent."""
        values = self.terms.values_of(name, self._schema) or ()
        if name in self._operator.dtype_attributes:
            return [None] if DEFAULT in values else []
        return [None if value == DEFAULT else _shortest(value) for value in values]

    def model_of(self, row: Row) -> ModelDef:
        return ModelDef(self.plan.scenario, axes.normalised(self.plan, row) or row)

    def traits(self, row: Row) -> Traits:
        """What a claim asks about a valid row, such as its highest rank and its largest size."""
        return traits_of_row(self._solver.get(self.model_of(row), "ordinary"))

    def is_valid(self, row: Row) -> bool:
        """Whether the operator's text allows the row, whatever the claim says."""
        return self._unlimited.is_valid(row)

    def first_required(self, row: Row, changes: Iterable[resizing.Changes]) -> Row | None:
        """The row with the first of these changes that gives a required case, whatever the claim says."""
        candidates = (axes.merge(row, axes.setting(each)) for each in changes)
        return next(filter(self._is_required, candidates), None)

    def _is_about_size(self, row: Row) -> bool:
        """Whether the row is one of those of real sizes, which is told without computing it."""
        sizes = (math.prod(given.shape) for given in ModelDef(self.plan.scenario, row).drawn.values())
        is_large = any(row.given == large.given for large in axes.large_rows(self.plan))
        return is_large or (self.plan.is_costly and max(sizes, default=0) > _LEAST_ROOM)

    def _is_required(self, row: Row) -> bool:
        model = self.model_of(row)
        if not (self._fits_accuracy(model) and self.precedents.allows_ranks(model) and self.is_valid(row)):
            return False
        try:
            screened = self._unlimited.with_cases(RowRequest(model.row, "one"))
        except UserError:  # the scenario's checker does not cope with it
            return False
        return screened is not None and bool(screened.values)

    def _admits(self, solution: RowSolution) -> bool:
        traits, opset = traits_of_row(solution), solution.model_def.opset
        return self.terms.admits(traits["uses"][0], opset, traits) and self._claim.covers(traits, opset)

    def _supplied(self, row: Row) -> Row:
        """The row with the constants and the run-time inputs that the clause demands, and at its first opset."""
        opset = row.opset or self._opset
        return replace(
            row,
            constant=tuple(name for name in (*row.constant, *self._constant) if name not in self._runtime),
            runtime=tuple(name for name in (*row.runtime, *self._runtime) if name not in self._constant),
            opset=None if opset == self._operator.opsets[0] else opset,
        )

    def _moved_unless_hopeless(self, row: Row) -> Row | None:
        """Gives up on a row that has failed to move in several dtypes.

        An operator may have hundreds of combinations of dtypes, and they seldom decide whether a row can move.
        """
        successes = self._successes.setdefault(repr(replace(row, dtypes=())), [])
        if len(successes) >= _MOST_FAILURES and not any(successes):
            return None
        moved = self._moved(row)
        # They do decide it where the claim has to hold other operators too, such as those of a body.
        if moved is not None or (len(self.model_of(row).ops) == 1 and self.is_valid(row)):
            successes.append(moved is not None)
        return moved

    def _moved(self, row: Row) -> Row | None:
        """Changes first the row's attributes and optional operands, then its rank, and then its size."""
        model = self.model_of(row)
        is_new = bool(self._new_values(model))
        moved: Row | None = row
        if self._shut_out(model) or (is_new and not self._is_required(row)):
            if not is_new and not self.is_valid(row):
                return None
            outputs = tuple(name for name in model.outputs if name not in self._without) or model.outputs
            moved = self.first_required(replace(row, outputs=outputs), self._other_operands(model))
        for _ in range(_MOST_STEPS):
            if moved is None or self.screen.is_valid(moved):
                return moved
            moved = self.first_required(moved, self._other_shapes(moved)) if self.is_valid(moved) else None
        return None

    def _shut_out(self, model: ModelDef) -> list[str]:
        """The attributes, inputs and outputs that the clause does not allow as the model has them."""
        given = model.attributes
        attributes = [name for name in self._operator.attributes if not self.admits_value(name, given.get(name))]
        return attributes + [name for name in (*model.inputs, *model.outputs) if name in self._without]

    def _new_values(self, model: ModelDef) -> list[str]:
        """The limited attributes whose values come from the claim, and not from the scenario."""
        given = model.attributes
        limited = (name for name in self._operator.attributes if self.terms.values_of(name, self._schema))
        return [name for name in limited if not self.precedents.has_value(self.plan, name, given.get(name))]

    def _fits_accuracy(self, model: ModelDef) -> bool:
        return all(self.precedents.fits_accuracy(model, name) for name in self._new_values(model))

    def _other_operands(self, model: ModelDef) -> Iterator[resizing.Changes]:
        """The claimed values in place of the model's own, at first alone and then with what they may depend on.

        A value may rule out another attribute, as `auto_pad` does `pads`. Or it may need other shapes, as `group` does.
        """
        shut_out = self._shut_out(model)
        absent = {name: None for name in shut_out if name in model.inputs}
        names = [name for name in shut_out if name in self._operator.attributes]
        combinations = itertools.islice(itertools.product(*map(self.claimed_values, names)), _MOST_VALUES)
        claimed = [absent | dict(zip(names, each, strict=True)) for each in combinations]
        spare = [
            name
            for name in model.attributes
            if name not in (*names, *self._new_values(model), *self.plan.signature.required)
            and self.admits_value(name, None)
        ]
        for dropped in ([], *([name] for name in spare)):
            yield from (dict.fromkeys(dropped) | values for values in claimed)
        kept = {name: model.attributes.get(name) for name in self._new_values(model) if name not in names}
        for borrowed in self._borrowed(model, names, kept):
            for dropped in ([], *([name] for name in spare if name not in borrowed)):
                yield dict.fromkeys(dropped) | borrowed | absent

    def _borrowed(self, model: ModelDef, names: list[str], kept: dict[str, Any]) -> list[resizing.Changes]:
        """Changes taken from the spec's models inside the clause: of `names`, and of what this model only inherits.

        What the model has in another way than the spec's baseline is what it is about, and stays.
        """
        own, usual = axes.operands_of(model), axes.operands_of(self.precedents.models[0])
        found: dict[str, resizing.Changes] = {}
        for lender in self._lenders:
            theirs = axes.operands_of(lender)
            if all(theirs.get(name) == value for name, value in kept.items()):
                changes = {
                    name: theirs.get(name)
                    for name in dict.fromkeys([*own, *theirs])
                    if own.get(name) != theirs.get(name)
                    and (name in names or own.get(name) == usual.get(name))
                    and (name in model.drawn or name not in lender.drawn)  # a new input would lack its range
                    and name not in self._without
                    and self._operator.attributes.get(name) != "graph"
                }
                found[repr(changes)] = changes
        return sorted(found.values(), key=len)[:_MOST_LENDERS]

    @cached_property
    def _lenders(self) -> list[ModelDef]:
        """The spec's own models whose attributes the clause allows, and that have no body."""
        inside = (model for model in self.precedents.models if not {*self._shut_out(model)} - {*self._without})
        return [model for model in inside if not model.scenario.calls]

    def _other_shapes(self, row: Row) -> Iterator[resizing.Changes]:
        """A step towards the clause's limits on rank and size. There is none if something else shuts the row out."""
        model, traits, terms = self.model_of(row), self.traits(row), self.terms
        if traits.get("empty") and not terms.empty:
            return
        if terms.max_rank is not None and traits["rank"] > terms.max_rank:
            for names in resizing.highest_inputs(model):
                yield from resizing.reranked(model, names, -1)
        elif low := [name for name, shape in resizing.plain_shapes(model).items() if len(shape) < terms.min_rank]:
            for names in (low, list(resizing.plain_shapes(model))):
                yield from resizing.reranked(model, names, 1)
        elif traits["size"] > (terms.max_size or math.inf):
            yield from resizing.halved(model)


def _shortest(value: Any) -> Any:
    """A float as a person would write it: 0.1, and not all the digits of the float32 that is nearest to that."""
    if isinstance(value, list):
        return [_shortest(item) for item in value]
    return float(str(np.float32(value))) if isinstance(value, float) else value
