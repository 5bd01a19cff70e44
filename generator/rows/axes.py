"""The axes along which a case departs from its scenario's baseline. A departure is a row that holds only that."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from opconform.cases.declare import Row, Scenario, Tensor
from opconform.cases.dtypes import DTYPES
from opconform.cases.rows import ModelDef
from opconform.generator.rows import shapes
from opconform.generator.spec.plan import ScenarioPlan

# The constants that compilers special-case.
_SPECIAL_CONSTANTS = (0, 1, 2, 0.5, -1)
_BASELINE = Row()


def merge(*rows: Row) -> Row:
    """A later row's departure wins over an earlier one's on the same name."""
    merged = _BASELINE
    for row in rows:
        merged = Row(
            row.dtypes or merged.dtypes,
            {name: value for name, value in {**merged.given, **row.given}.items() if name not in row.without},
            tuple(sorted({*merged.without, *row.without} - set(row.given))),
            merged.outputs if row.outputs is None else row.outputs,
            row.blank or merged.blank,
            row.constant or merged.constant,
            row.runtime or merged.runtime,
            row.symbolic or merged.symbolic,
            row.opset or merged.opset,
            row.edit or merged.edit,
        )
    return merged


def normalised(plan: ScenarioPlan, row: Row) -> Row | None:
    """Without what does not depart from the baseline, so that one model has one id. None if no such model exists."""
    scenario, operator = plan.scenario, plan.scenario.operator
    given = {name: value for name, value in row.given.items() if not _same(value, scenario.given.get(name))}
    without = tuple(name for name in row.without if name in scenario.given)
    outputs = None if row.outputs == scenario.outputs else row.outputs
    if (len(given), without, outputs) != (len(row.given), row.without, row.outputs):
        row = replace(row, given=given, without=without, outputs=outputs)
    if row.constant or row.runtime:
        row = _with_real_changes_of_supply(scenario, row)
    node = ModelDef(scenario, row)
    if row.blank:
        formal, present = (operator.inputs, node.inputs) if row.blank == "inputs" else (operator.outputs, node.outputs)
        if not formal or [*formal][-1] in present or [*formal][-1] not in operator.optional:
            return None
    if row.symbolic:
        fed = (given for name, given in node.drawn.items() if not node.is_constant(name))
        return row if any(size != 1 for given in fed for size in given.shape) else None
    return row


def _with_real_changes_of_supply(scenario: Scenario, row: Row) -> Row:
    plain = ModelDef(scenario, Row(row.dtypes, row.given, row.without))
    fed = [name for name in plain.inputs if not plain.is_constant(name)]
    return replace(
        row,
        constant=tuple(name for name in fed if name in row.constant and plain.dtype(name) in DTYPES),
        runtime=tuple(name for name in plain.inputs if name in row.runtime and name not in fed),
    )


def _same(value: Any, baseline: Any) -> bool:
    return bool(value == baseline.shape if isinstance(baseline, Tensor) else repr(value) == repr(baseline))


def setting(values: Mapping[str, Any]) -> Row:
    """None stands for absent."""
    given = {name: value for name, value in values.items() if value is not None}
    return Row(given=given, without=tuple(name for name in values if name not in given))


def start(plan: ScenarioPlan) -> Row:
    """What a node cannot do without, and only `vary` gives, starts at its first value."""
    needed = {*plan.signature.required, *(formal.name for formal in plan.signature.inputs if not formal.optional)}
    return setting({n: values[0] for n, values in plan.vary.items() if n in needed and n not in plan.scenario.given})


def settings(plan: ScenarioPlan) -> list[Row]:
    """Each value of `vary` by itself, or with `combine: zip` each tuple."""
    if plan.combine == "zip":
        longest = max(map(len, plan.vary.values()), default=0)
        return [setting({name: values[i % len(values)] for name, values in plan.vary.items()}) for i in range(longest)]
    return [setting({name: value}) for name, values in plan.vary.items() for value in values]


def dtype_rows(plan: ScenarioPlan, is_possible: Callable[[Row], bool]) -> Iterator[Row]:
    """Each dtype of each parameter, with whichever others it can have. With `cross_dtypes`, every combination."""
    choices = plan.dtypes
    for position, parameter in enumerate(choices):
        for dtype in choices[parameter]:
            others = (Row(each) for each in itertools.product(*choices.values()) if each[position] == dtype)
            candidates = itertools.chain([dtypes_with(plan, parameter, dtype)], others)
            yield from itertools.islice(filter(is_possible, candidates), 1)
    yield from map(Row, itertools.product(*choices.values()) if plan.cross_dtypes or not choices else ())


def dtypes_with(plan: ScenarioPlan, parameter: str, dtype: str) -> Row:
    """Other parameters for data follow `dtype` if they can. One that an attribute converts to takes another."""
    converted = plan.scenario.operator.dtype_attributes.values()
    first = next(iter(plan.dtypes))

    def partner(other: str, choices: tuple[str, ...]) -> str:
        if other in converted:
            return next((choice for choice in choices if choice != dtype), dtype)
        return dtype if parameter == first and dtype in choices and "float32" in choices else choices[0]

    return Row(tuple(dtype if p == parameter else partner(p, choices) for p, choices in plan.dtypes.items()))


def shape_rows(plan: ScenarioPlan, *, full: bool = False) -> list[Row]:
    free = plan.free_shapes
    found = (*plan.listed_shapes, *shapes.uniform_shapes(free, full=full), *shapes.broadcast_shapes(free, full=full))
    return [Row(given=given) for given in found]


def declaration_rows(plan: ScenarioPlan) -> list[Row]:
    """Where shapes are free, the symbolic model runs on a second one. Elsewhere the batch alone is tried too."""
    again = Row(given=dict.fromkeys(plan.free_shapes, shapes.SECOND_SHAPE), symbolic="all")
    return [Row(symbolic="all"), again if plan.free_shapes else Row(symbolic="batch")]


def all_constant(plan: ScenarioPlan) -> Row:
    return Row(constant=tuple(plan.scenario.operator.inputs))


def all_at_runtime(plan: ScenarioPlan) -> Row:
    return Row(runtime=tuple(plan.scenario.operator.inputs))


def supply_rows(plan: ScenarioPlan) -> list[Row]:
    names = plan.scenario.operator.inputs
    singly = [row for name in names for row in (Row(constant=(name,)), Row(runtime=(name,)))]
    return [*singly, all_constant(plan), all_at_runtime(plan)]


def special_constant_rows(plan: ScenarioPlan, *, full: bool = False) -> list[Row]:
    """As a scalar initializer, on either side of an operator that broadcasts. Most rewrites look at the last."""
    names = [name for name, kind in plan.free_shapes.items() if kind == "broadcast" and len(plan.free_shapes) > 1]
    return [
        Row(given={name: value})
        for name in names
        for value in (_SPECIAL_CONSTANTS if full or name == names[-1] else _SPECIAL_CONSTANTS[:2])
    ]


def optional_rows(plan: ScenarioPlan) -> Iterator[Row]:
    scenario, operator = plan.scenario, plan.scenario.operator
    present = [name for name in operator.inputs if name in scenario.given]
    droppable = [name for name in present if name in plan.optional or (plan.is_main and name in operator.optional)]
    for names in _each_and_all(droppable):
        yield Row(without=names)
        yield Row(without=names, blank="inputs")
    if not plan.is_main:
        return
    yield Row(blank="inputs")
    yield Row(blank="outputs")
    optional = [name for name in operator.outputs if name in operator.optional]
    always = [name for name in scenario.outputs if name not in optional]
    for names in ((), *_each_and_all(optional)):
        if outputs := tuple(name for name in operator.outputs if name in always or name in names):
            yield Row(outputs=outputs)
            yield Row(outputs=outputs, blank="outputs")


def _each_and_all(names: list[str]) -> Iterable[tuple[str, ...]]:
    return dict.fromkeys([*((name,) for name in names), *([tuple(names)] if names else [])])


def opset_rows(plan: ScenarioPlan) -> list[Row]:
    first, last = plan.scenario.operator.opsets
    return [] if plan.scenario.operator.domain else [Row(opset=opset) for opset in range(first + 1, last + 1)]
