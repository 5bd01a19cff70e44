"""Finding the rules that can be broken by one change to a valid row of one operator version."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opconform.cases.declare import Row, Tensor
from opconform.cases.rows import ModelDef
from opconform.generator.invalid.changes import Change, Changer
from opconform.generator.invalid.rules import Reaction, reaction_to
from opconform.generator.rows.axes import normalised, operands_of
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.spec.language import Spec
from opconform.generator.spec.plan import ScenarioPlan
from opconform.references.numbers import is_integer

BROADCAST = "the shapes broadcast"


class Finding(NamedTuple):
    """A change that breaks a rule."""

    rule: str
    change: Change
    valid: ModelDef  # the model before the change
    plan: ScenarioPlan
    is_stated_by_the_spec: bool = False  # and not by a `require` of the reference


def findings(spec: Spec, scenarios: Sequence[ScenarioRows], may_start: Callable[[ModelDef], bool]) -> Iterator[Finding]:
    """The changes that break a rule. It tries every operand of the first valid row, and what is new in later rows."""
    seen: set[tuple[str, object]] = set()
    first: _Search | None = None
    for plan, model in _valid_models(scenarios):
        new = [feature for feature in _features(model) if feature not in seen]
        if not (new or first is None) or not may_start(model) or not (reaction := reaction_to(model)).is_answered:
            continue
        seen.update(new)
        search = _Search(spec, plan, model, reaction)
        if first is None:
            first = search
            yield from search.of_operands([*model.inputs, *model.operator.attributes])
        else:
            yield from search.of_operands(list(dict.fromkeys(name for name, _ in new)))
            yield from search.with_operands_of(first.model)
        yield from search.without_operands()


def _valid_models(scenarios: Sequence[ScenarioRows]) -> Iterator[tuple[ScenarioPlan, ModelDef]]:
    """The plain rows with a required case, on each scenario's preferred types."""
    for each in (each for each in scenarios if not each.plan.is_costly):
        rows = [row for row in each.rows if row.values and not (row.spelling or row.blank or row.symbolic)]
        for row in (row for row in rows if row.dtypes == rows[0].dtypes):
            model = ModelDef(each.plan.scenario, replace(row, values=(), advisory=(), smoke=False, runs=1))
            if not any(0 in given.shape for given in model.drawn.values()):
                yield each.plan, model


def _features(model: ModelDef) -> Iterator[tuple[str, object]]:
    """What may lead a reference to other rules: each operand, whether it has several values, and each word."""
    for name, value in operands_of(model).items():
        is_word = isinstance(value, str) and model.operator.attributes.get(name) == "string" and value.isidentifier()
        yield name, value if is_word else isinstance(value, list | tuple) and len(value) > 1
        if isinstance(value, tuple | list) and name in model.inputs:
            yield name, "not a scalar" if value != () else "a scalar"


class _Search:
    """The search around one valid row."""

    def __init__(self, spec: Spec, plan: ScenarioPlan, model: ModelDef, reaction: Reaction) -> None:
        self._spec, self._plan, self.model = spec, plan, model
        self._checks_rules = reaction.checks_rules
        self._reactions: dict[str, Reaction] = {}
        self._changer = Changer(model, lambda row: self._reaction(row).rule)

    def of_operands(self, names: Sequence[str]) -> Iterator[Finding]:
        """Changes each named operand. Data comes last, so that a rule on an index is broken by the index itself."""
        for name in sorted(names, key=self._is_data):
            if self._checks_rules or self._has_listed_words(name) or self._broadcasts(name):
                yield from self._found(self._changer.of(name))

    def without_operands(self) -> Iterator[Finding]:
        """Leaves out each operand that the schema lets a node leave out, since the text may need it all the same."""
        operator, required = self.model.operator, self._plan.signature.required
        inputs = [name for name in self.model.inputs if name in operator.optional]
        attributes = [name for name in self.model.attributes if name not in (*required, *operator.dtype_attributes)]
        return self._found(map(self._changer.leaving_out, [*inputs, *attributes] if self._checks_rules else ()))

    def with_operands_of(self, other: ModelDef) -> Iterator[Finding]:
        """Adds each literal that only the other model has, since the two may exclude each other."""
        own, theirs = operands_of(self.model), {**other.attributes, **other.inputs}
        names = [name for name in theirs if name not in own and name not in other.operator.dtype_attributes]
        literals = [name for name in names if not isinstance(theirs[name], Tensor) and self._checks_rules]
        return self._found(self._changer.setting(name, "present", theirs[name]) for name in literals)

    def _found(self, changes: Iterator[Change]) -> Iterator[Finding]:
        for change in changes:
            if rule := self._reaction(change.row).rule:
                yield Finding(rule, change, self.model, self._plan)
            elif rule := self._rule_of_the_spec(change):
                yield Finding(rule, change, self.model, self._plan, is_stated_by_the_spec=True)

    def _rule_of_the_spec(self, change: Change) -> str:
        """The broken rule, if the spec states it by `enums` or `shapes: broadcast`. Those two need no `require`."""
        if change.kind == "word" and self._has_listed_words(change.operand):
            return f"{change.operand} is one of the values that the text lists"
        if change.kind == "size" and self._broadcasts(change.operand) and self._reaction(change.row).has_raised:
            return BROADCAST if 0 not in change.row.given[change.operand] else ""
        return ""

    def _is_data(self, name: str) -> bool:
        given = self.model.drawn.get(name)
        return given is not None and not (given.range and is_integer(self.model.type_of(name).numpy))

    def _has_listed_words(self, name: str) -> bool:
        is_text = self.model.operator.attributes.get(name) in ("string", "strings")
        return is_text and bool(self._spec.enumerated(name, self.model.operator.version))

    def _broadcasts(self, name: str) -> bool:
        return self._plan.free_shapes.get(name) == "broadcast" and name in self.model.drawn

    def _reaction(self, row: Row) -> Reaction:
        if (clean := normalised(self._plan, row)) is None:
            return Reaction()
        model = ModelDef(self._plan.scenario, clean)
        if model.label not in self._reactions:
            self._reactions[model.label] = reaction_to(model)
        return self._reactions[model.label]
