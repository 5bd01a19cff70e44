"""The axes along which a row departs from its scenario's baseline: dtypes, shapes, constants, opsets and so on.

Each departure is a row that holds nothing else, and `merge` combines them.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from opconform.cases.declare import Row, Scenario, Tensor
from opconform.cases.dtypes import DTYPES
from opconform.cases.operators.schemas import is_standard
from opconform.cases.rows import ModelDef
from opconform.generator.rows import shapes
from opconform.generator.spec.plan import ScenarioPlan

# The constants that compilers special-case.
_SPECIAL_CONSTANTS = (0, 1, 2, 0.5, -1)
_BASELINE = Row()


def merge(*rows: Row) -> Row:
    """One row with the departures of all. Where two depart on the same name, the later wins."""
    merged = _BASELINE
    for row in rows:
        merged = Row(
            dtypes=row.dtypes or merged.dtypes,
            given={name: value for name, value in {**merged.given, **row.given}.items() if name not in row.without},
            without=tuple(sorted({*merged.without, *row.without} - set(row.given))),
            outputs=merged.outputs if row.outputs is None else row.outputs,
            blank=row.blank or merged.blank,
            constant=row.constant or merged.constant,
            runtime=row.runtime or merged.runtime,
            symbolic=row.symbolic or merged.symbolic,
            opset=row.opset or merged.opset,
            domain_opset=row.domain_opset or merged.domain_opset,
            edit=row.edit or merged.edit,
            spelling=row.spelling or merged.spelling,
            runs=max(row.runs, merged.runs),
        )
    return merged


def normalised(plan: ScenarioPlan, row: Row) -> Row | None:
    """The row without what only repeats the baseline, so that one model has one id. None if no such model exists."""
    scenario, operator = plan.scenario, plan.scenario.operator
    given = {name: value for name, value in row.given.items() if not _same(value, scenario.given.get(name))}
    without = tuple(name for name in row.without if name in scenario.given)
    outputs = None if row.outputs == scenario.outputs else row.outputs
    if (len(given), without, outputs) != (len(row.given), row.without, row.outputs):
        row = replace(row, given=given, without=without, outputs=outputs)
    if row.constant or row.runtime:
        row = _with_real_changes_of_supply(scenario, row)
    model = ModelDef(scenario, row)
    if row.blank:
        formal, present = (
            (operator.inputs, model.inputs) if row.blank == "inputs" else (operator.outputs, model.outputs)
        )
        if not formal or [*formal][-1] in present or [*formal][-1] not in operator.optional:
            return None
    if row.symbolic:
        fed = (name for name in model.drawn if not model.is_constant(name) and not model.type_of(name).holds_maps)
        return row if any(size != 1 for name in fed for size in model.drawn[name].shape) else None
    return row


def _with_real_changes_of_supply(scenario: Scenario, row: Row) -> Row:
    plain = ModelDef(scenario, Row(row.dtypes, row.given, row.without))
    fed = [name for name in plain.inputs if not plain.is_constant(name)]
    return replace(
        row,
        constant=tuple(name for name in fed if name in row.constant and str(plain.type_of(name)) in DTYPES),
        runtime=tuple(name for name in plain.inputs if name in row.runtime and name not in fed),
    )


def _same(value: Any, baseline: Any) -> bool:
    return bool(value == baseline.shape if isinstance(baseline, Tensor) else repr(value) == repr(baseline))


def operands_of(model: ModelDef) -> dict[str, Any]:
    """The model's attributes and inputs as a row would give them, with a drawn input as its shape."""
    operands = {**model.attributes, **model.inputs}
    return {name: given.shape if isinstance(given, Tensor) else given for name, given in operands.items()}


def setting(values: Mapping[str, Any]) -> Row:
    """The row that gives operands these values. None leaves one out."""
    given = {name: value for name, value in values.items() if value is not None}
    return Row(given=given, without=tuple(name for name in values if name not in given))


def start(plan: ScenarioPlan) -> Row:
    """What a scenario's rows start from: its runs, and the first value of each needed operand that only `vary` has."""
    needed = {*plan.signature.required, *(formal.name for formal in plan.signature.inputs if not formal.optional)}
    first = {name: values[0] for name, values in plan.vary.items() if name in needed - plan.scenario.given.keys()}
    return replace(setting(first), runs=plan.runs)


def settings(plan: ScenarioPlan) -> list[Row]:
    """The baseline, and each value of `vary` by itself. With `combine: zip`, each tuple of values instead."""
    if plan.combine == "zip" and plan.vary:
        longest = max(map(len, plan.vary.values()))
        return [setting({name: values[i % len(values)] for name, values in plan.vary.items()}) for i in range(longest)]
    return [Row(), *(setting({name: value}) for name, values in plan.vary.items() for value in values)]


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
    """The row in which one type parameter takes `dtype`, with the likeliest dtypes for the others.

    Other parameters for data take the same one if they can. One that the operator converts to takes a different one.
    """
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


def large_rows(plan: ScenarioPlan) -> list[Row]:
    """Real sizes for the inputs that take any shape. If the last one broadcasts, it is a matrix's bias too."""
    free = plan.free_shapes
    if not free:
        return []
    *others, last = free
    bias = {last: shapes.REAL_MATRIX[-1:]} if others and free[last] == "broadcast" else {}
    return [
        Row(given=dict.fromkeys(free, shapes.REAL_IMAGES)),
        Row(given=dict.fromkeys(free, shapes.REAL_MATRIX) | bias),
    ]


def declaration_rows(plan: ScenarioPlan) -> list[Row]:
    """Symbolic dimensions: all of them, and then again on a second shape or, if shapes are fixed, only the batch."""
    again = Row(given=dict.fromkeys(plan.free_shapes, shapes.SECOND_SHAPE), symbolic="all")
    return [Row(symbolic="all"), again if plan.free_shapes else Row(symbolic="batch")]


def all_constant(plan: ScenarioPlan) -> Row:
    return Row(constant=tuple(plan.scenario.operator.inputs))


def all_at_runtime(plan: ScenarioPlan) -> Row:
    return Row(runtime=tuple(plan.scenario.operator.inputs))


def supply_rows(plan: ScenarioPlan) -> list[Row]:
    """Each input as an initializer and fed at run time, and then all of them at once in each way."""
    names = plan.scenario.operator.inputs
    singly = [row for name in names for row in (Row(constant=(name,)), Row(runtime=(name,)))]
    return [*singly, all_constant(plan), all_at_runtime(plan)]


def constant_weights(model: ModelDef) -> Row:
    """Every drawn input but the first as an initializer. A model with only one has that as an initializer."""
    names = tuple(model.drawn)
    return Row(constant=names[1:] or names)


def special_constant_rows(plan: ScenarioPlan, *, full: bool = False) -> list[Row]:
    """A special scalar as each input that broadcasts. The last input gets them all, since most rewrites look there."""
    names = [name for name, kind in plan.free_shapes.items() if kind == "broadcast" and len(plan.free_shapes) > 1]
    return [
        Row(given={name: value})
        for name in names
        for value in (_SPECIAL_CONSTANTS if full or name == names[-1] else _SPECIAL_CONSTANTS[:2])
    ]


def optional_rows(plan: ScenarioPlan) -> Iterator[Row]:
    """Optional inputs left out and optional outputs added, each also with a blank name for what is absent."""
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
    each = [(name,) for name in names]
    return [*each, tuple(names)] if len(names) > 1 else each


def opset_rows(plan: ScenarioPlan) -> list[Row]:
    """Each later opset at which the version is still in force. Only ONNX says how many opsets a domain has."""
    operator = plan.scenario.operator
    if not is_standard(operator.name, operator.domain):
        return []
    return [Row(domain_opset=opset) if operator.domain else Row(opset=opset) for opset in plan.signature.in_force[1:]]
