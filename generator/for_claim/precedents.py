"""What the scenarios of one operator version do as they are written. A row that is moved into a claim keeps to that."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from opconform.cases.declare import Row
from opconform.cases.dtypes import COMPLEX, FLOAT8, FLOATS, INTEGERS, PACKED
from opconform.cases.rows import ModelDef
from opconform.cases.types import OPTIONALS, SEQUENCES
from opconform.generator.for_claim import resizing
from opconform.generator.rows import axes
from opconform.generator.spec.plan import ScenarioPlan

_KINDS = (FLOATS, INTEGERS, FLOAT8, PACKED, COMPLEX, SEQUENCES, OPTIONALS)
_RANKS_OF_ANY = 3  # an input that a spec gives so many ranks is taken to have no highest


class Precedents:
    """The dtypes, attribute values and ranks that the spec of one version uses.

    The spec's own rows are known to be valid and fairly judged. For a row far from them, only the reference vouches.
    """

    def __init__(self, plans: Sequence[ScenarioPlan]) -> None:
        self._plans = [plan for plan in plans if not (plan.scenario.advisory or plan.is_costly)] or list(plans)

    @cached_property
    def models(self) -> list[ModelDef]:
        """Each scenario's baseline, and each value of its `vary`, in its preferred dtypes."""
        found = []
        for plan in self._plans:
            base = axes.merge(Row(tuple(choices[0] for choices in plan.dtypes.values())), axes.start(plan))
            rows = [*axes.settings(plan), *(Row(given=shapes) for shapes in plan.listed_shapes)]
            found += [ModelDef(plan.scenario, axes.merge(base, row)) for row in rows]
        return found

    def dtypes_like(self, parameter: str, own: Sequence[str]) -> list[str]:
        """The dtypes that may replace a scenario's own: those of their kind, or any if the preferred one is its own."""
        every = list(dict.fromkeys(dtype for plan in self._plans for dtype in plan.dtypes[parameter]))
        alike = [dtype for dtype in every if any(dtype in kind and {*own} & {*kind} for kind in _KINDS)]
        return list(dict.fromkeys(alike + (every if every[0] in own else [])))

    def has_value(self, plan: ScenarioPlan, name: str, value: Any) -> bool:
        """Whether this scenario itself gives an attribute this value. None stands for absent."""
        return any(model.scenario is plan.scenario for model in self._with_value(name, value))

    def fits_accuracy(self, model: ModelDef, name: str) -> bool:
        """Whether the model's class of bound suits its value of an attribute. `copy` would not suit `linear`."""
        written = self._with_value(name, model.attributes.get(name))
        floats = [each for each in written if each.row.dtypes[:1] and each.row.dtypes[0] in FLOATS] or written
        return not written or any(each.accuracy == model.accuracy for each in floats)

    def _with_value(self, name: str, value: Any) -> list[ModelDef]:
        return self._by_value.get((name, repr(self._or_default(name, value))), [])

    def _or_default(self, name: str, value: Any) -> Any:
        return self._plans[0].scenario.operator.defaults.get(name) if value is None else value

    @cached_property
    def _by_value(self) -> dict[tuple[str, str], list[ModelDef]]:
        """The models by each attribute and its value. Searching them instead makes a claim's rows take 60% longer."""
        found: dict[tuple[str, str], list[ModelDef]] = {}
        for model in self.models:
            given = model.attributes
            for name in model.operator.attributes:
                found.setdefault((name, repr(self._or_default(name, given.get(name)))), []).append(model)
        return found

    def allows_ranks(self, model: ModelDef) -> bool:
        """Whether the spec uses the model's ranks. Neither the reference nor onnx.checker knows every rule on rank."""
        free = {name for plan in self._plans for name in plan.free_shapes}
        for name, rank in resizing.ranks(model).items():
            known = self._ranks.get(name, set())
            if not (name in free or rank in known or (len(known) >= _RANKS_OF_ANY and rank > max(known))):
                return False
        return True

    @cached_property
    def _ranks(self) -> dict[str, set[int]]:
        found: dict[str, set[int]] = {}
        for model in self.models:
            for name, rank in resizing.ranks(model).items():
                found.setdefault(name, set()).add(rank)
        return found
