"""Drawing one node from its operator's spec."""

import copy
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import helper

from opconform.cases.attributes import encoded
from opconform.cases.declare import Row, Shape, Tensor
from opconform.cases.graphs import bodies_of, given_names
from opconform.cases.inputs.dice import Dice
from opconform.cases.inputs.literals import literal_array
from opconform.cases.rows import ModelDef, attribute_values
from opconform.cases.types import TensorType
from opconform.cases.values import tensors
from opconform.generator.random_graphs.library import Part
from opconform.generator.random_graphs.surroundings import Surroundings
from opconform.generator.random_graphs.values import as_powers_of_two, drawn_value, is_tame, rewritten_constant
from opconform.generator.spec.free import OUTPUTS, draw_free
from opconform.generator.spec.plan import ScenarioPlan
from opconform.references.context import Invalid, require

_RANKS = {0: 1, 1: 3, 2: 6, 3: 6, 4: 8, 5: 1}
_MOST_OF_A_LITERAL = 2000


def add_node(around: Surroundings, dice: Dice, part: Part, source: str | None, start: tuple[str, Shape | None]) -> None:
    """Adds a node whose first input is `source`. Raises Invalid if what was drawn does not fit that.

    With no source it gets a new input, for which `start` has the dtype that is wanted, and perhaps a shape.
    """
    draft = around.draft
    value = None if source is None else draft.values[source]
    shape = value.shape if isinstance(value, np.ndarray) else start[1] if source is None else None
    plan, row = _shapes_and_attributes(dice, part, shape, is_bound=isinstance(value, np.ndarray))
    wanted = start[0] if source is None else draft.types[source].tensor.dtype
    model_def = ModelDef(plan.scenario, replace(row, dtypes=chosen_dtypes(dice, plan, part.first_input, wanted)))
    names = {} if source is None else {_reader_of(around, dice, part, plan, model_def, source): source}
    for name in model_def.inputs:
        if name not in names:
            names[name] = new_operand(around, dice, plan, model_def, name, [*names.values()])
    if domain := model_def.operator.domain:
        version = draft.opsets.setdefault(domain, part.signature.version)
        require(version in part.signature.in_force, "a model imports one version of a domain")
    node = _node(around, model_def, names)
    if plan.scenario.accuracy:
        require(draft.scope.accuracy(node) == plan.scenario.accuracy, "a graph's bound is the scenario's")
    draft.add(node)
    draft.scenario = plan.scenario.name


def first_shape(dice: Dice, part: Part) -> Shape:
    """A shape for the part's first input. As the spec allows, it is any shape, or has a scenario's rank or shape."""
    if not part.shapes:
        return dice.shape(dice.weighted(_RANKS))
    example = dice.pick([part.shapes[0], dice.pick(part.shapes)])
    if not part.takes_any_shape and not part.entry.spec.free:
        return example
    shape = dice.shape(dice.weighted(_RANKS) if part.takes_any_shape or dice.chance(0.3) else len(example))
    if shape and part.takes_empty and dice.chance(0.02):
        return tuple(dice.shuffled([0, *shape[1:]]))
    return shape


def _shapes_and_attributes(dice: Dice, part: Part, shape: Shape | None, *, is_bound: bool) -> tuple[ScenarioPlan, Row]:
    """Draws a row, mostly from the spec's `free` section if it has one, and otherwise from a scenario."""
    if part.entry.spec.free and (is_bound or dice.chance(0.85)):
        return part.plans[0], _free_row(dice, part, first_shape(dice, part) if shape is None else shape)
    plan = dice.pick([part.plans[0], dice.pick(part.plans)] if part.takes_any_shape else part.plans)
    if is_bound and not part.takes_any_shape:
        fitting = [
            each for each in part.plans if getattr(each.scenario.given.get(part.first_input or ""), "shape", 0) == shape
        ]
        plan = dice.pick(fitting or part.plans)
    row = scenario_row(dice, plan)
    if not part.takes_any_shape:
        return plan, row
    # The scenario's attributes go with any shape, as far as the reference accepts them.
    free, shape = part.plans[0].free_shapes, first_shape(dice, part) if shape is None else shape
    given = dict(row.given)
    if is_bound or plan is part.plans[0] or dice.chance(0.5):
        usual = [*free.values()][-1]  # for the further members of a variadic
        for name in ModelDef(plan.scenario, row).drawn:
            is_one_way = free[part.first_input or ""] == "any"
            if name == part.first_input or (free.get(name, usual) == "any" and _is_like_first(part, name)):
                given[name] = shape
            elif _is_like_first(part, name):
                given[name] = dice.within(shape) if is_one_way else dice.beside(shape)
    return plan, replace(row, given=given)


def _is_like_first(part: Part, name: str) -> bool:
    """Whether the main scenario leaves this input's shape open, or that of another member of its variadic."""
    return any(part.signature.input(name) is part.signature.input(other) for other in part.plans[0].free_shapes)


def scenario_row(dice: Dice, plan: ScenarioPlan) -> Row:
    """One of the departures that a scenario lists, or any combination of them."""
    given: dict[str, Any] = dict(dice.pick([{}, *plan.listed_shapes]))
    if plan.combine != "zip":
        needed = (name for name in plan.vary if name not in plan.scenario.given or dice.chance(0.7))
        given |= {name: dice.pick(plan.vary[name]) for name in needed if dice.chance(0.8)}
    elif plan.vary:
        position = dice.between(0, max(map(len, plan.vary.values())) - 1)  # a list from the spec's top may be shorter
        given |= {name: values[position % len(values)] for name, values in plan.vary.items()}
    absent = [name for name, value in given.items() if value is None]
    absent += [name for name in plan.optional if dice.chance(0.3)]
    return Row(given={name: value for name, value in given.items() if value is not None}, without=tuple(absent))


def _free_row(dice: Dice, part: Part, shape: Shape) -> Row:
    """Draws a row from the `free` section. What that leaves unset is absent, but for some loose attributes."""
    entry, signature, scenario = part.entry, part.signature, part.plans[0].scenario
    drawn = draw_free(entry.spec.free, dice, shape, signature.version, entry.place.at("free"))
    given = {name: dice.pick(values) for name, values in part.loose_attributes.items() if dice.chance(0.45)}
    given |= {part.first_input: shape} if part.first_input else {}
    for name, value in drawn.items():
        if spelled := signature.operand(name):
            is_one = signature.attributes.get(spelled) in ("int", "float") and isinstance(value, list)
            given[spelled] = value[0] if is_one else value  # TopK's attribute k became a list of one number
    given = {name: value for name, value in given.items() if value is not None}
    absent = [name for name in scenario.given if name not in given and name not in scenario.operator.dtype_attributes]
    outputs = _outputs(drawn[OUTPUTS], tuple(scenario.operator.outputs)) if OUTPUTS in drawn else None
    return Row(given=given, without=tuple(absent), outputs=outputs)


def _outputs(drawn: int | list[str], known: tuple[str, ...]) -> tuple[str, ...]:
    """The outputs' names. A `free` section gives either those or their number."""
    if isinstance(drawn, int):
        require(drawn <= len(known), "the spec names that many outputs")
        return known[:drawn]
    require({*drawn} <= {*known}, "this version has those outputs")
    return tuple(drawn)


def chosen_dtypes(dice: Dice, plan: ScenarioPlan, first_input: str | None, wanted: str) -> tuple[str, ...]:
    """A type for each parameter: `wanted` for the first input's if it is allowed, and mostly for the others too."""
    operator, chosen = plan.scenario.operator, []
    own = operator.inputs.get(first_input or "") or next(iter(operator.types), "")
    for parameter in operator.types:
        choices = plan.dtypes[parameter]
        if wanted in choices and (parameter == own or dice.chance(0.55)):
            chosen.append(wanted)
        elif fitting := [each for each in choices if f"({wanted})" in each and wanted not in choices]:
            chosen.append(dice.pick(fitting))
        else:
            chosen.append(dice.pick(choices[: dice.pick([1, 2, 6, 13, len(choices)])]))
    return tuple(chosen)


def _reader_of(
    around: Surroundings, dice: Dice, part: Part, plan: ScenarioPlan, model_def: ModelDef, source: str
) -> str:
    """The input that reads the source: the first, or any other that was drawn with the same shape and type."""
    draft, first = around.draft, part.first_input
    require(first in model_def.drawn, "the node has an input to read the value")
    value = draft.values[source]
    require(part.takes_empty or all(x.size for x in tensors(value)), "the operator is tested on empty tensors")
    require(is_tame(value) or {"specials", "sparse_nan"} & {*plan.values}, "the operator is tested on such values")
    fitting = [
        name
        for name, given in model_def.drawn.items()
        if model_def.type_of(name) == draft.types[source]
        and (name == first or (_is_like_first(part, name) and given.values is None))
        and (not isinstance(value, np.ndarray) or given.shape == value.shape)
    ]
    if not fitting:
        raise Invalid("an input has the value's type and shape")
    if part.plans[0].free_shapes.get(first or "") == "broadcast" and first in fitting and dice.chance(0.35):
        return dice.pick(fitting)
    return fitting[0]


def new_operand(
    around: Surroundings, dice: Dice, plan: ScenarioPlan, model_def: ModelDef, name: str, before: list[str]
) -> str:
    """Adds the value for one input of a row. `before` names the earlier operands of its node or pattern."""
    draft, given, kind = around.draft, model_def.inputs[name], model_def.type_of(name)
    if not isinstance(given, Tensor):
        require(isinstance(kind, TensorType) and np.size(given) <= _MOST_OF_A_LITERAL, "a literal is a small tensor")
        is_constant = model_def.is_constant(name) or dice.chance(0.5)
        literal = literal_array(given, kind.numpy)
        if model_def.graph and around.wants_powers_of_two:
            literal = as_powers_of_two(literal)
        return around.literal(dice, literal, constant=is_constant, before=before)
    is_constant = model_def.is_constant(name) or dice.chance(around.constant_share if before else 0.04)
    is_open = before and given.range is None and given.values is None and isinstance(kind, TensorType)
    if is_open and dice.chance(0.2):  # a value that the graph has already, which makes a diamond or a twin
        alike = [each for each in (*before, *draft.made()) if each and draft.types[each] == kind]
        if alike := [each for each in alike if draft.array(each).shape == given.shape and is_tame(draft.values[each])]:
            return dice.pick(alike)
    if is_open and is_constant and dice.chance(0.2):
        with draft.attempt():
            return draft.input(rewritten_constant(dice, kind.numpy, given.shape), constant=True)
    value = drawn_value(dice, kind, given, around.value_set, plan.values)
    must_stay = given.made_by or (given.range and before and dice.chance(0.7))  # a wrapper may move it out of its range
    if must_stay and isinstance(value, np.ndarray) and isinstance(kind, TensorType):
        return around.literal(dice, value, constant=is_constant, before=before)
    return around.data(dice, value, kind, constant=is_constant, before=before)


def _node(around: Surroundings, model_def: ModelDef, names: dict[str, str]) -> onnx.NodeProto:
    draft, operator = around.draft, model_def.operator
    inputs = [names.get(name, "") for name in operator.inputs if name not in operator.captures]
    outputs = [draft.name() if name in model_def.outputs else "" for name in operator.outputs]
    for listed in (inputs, outputs):
        while listed and not listed[-1]:
            listed.pop()
    node = helper.make_node(operator.name, inputs, outputs, domain=operator.domain or None)
    for name, value in sorted(attribute_values(model_def).items()):
        if isinstance(value, onnx.GraphProto):
            value = copy.deepcopy(value)
            rename_in(value, names, f"{draft.name('b')}_")
        node.attribute.append(encoded(name, value, operator.attributes[name]))
    return node


def rename_in(body: onnx.GraphProto, outer: dict[str, str], prefix: str) -> None:
    """Prefixes the names of a body's own values, and renames those that it captures as `outer` says."""
    own = [*given_names(body), *(name for node in body.node for name in node.output if name)]
    names = outer | {name: prefix + name for name in own}
    for each in (*body.input, *body.output, *body.value_info, *body.initializer):
        each.name = names.get(each.name, each.name)
    for node in body.node:
        for listed in (node.input, node.output):
            listed[:] = [names.get(name, name) for name in listed]
        for at, inner in enumerate(bodies_of(node)):
            rename_in(inner, names, f"{prefix}{at}_")
