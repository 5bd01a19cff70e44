"""The values that a model is fed: those that a user gives, or else drawn ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opconform.cases.values import Value, fingerprint
from opconform.common.errors import UserError
from opconform.common.text import printable
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.oracle.graphs.feeds import fed_types
from opconform.workflows.check.intake.drawing import draw_inputs, may_be_index
from opconform.workflows.check.intake.evaluator import Evaluator
from opconform.workflows.check.intake.given import data_sets, read_inputs
from opconform.workflows.check.intake.model import UserModel, about
from opconform.workflows.check.intake.sizes import Shapes, chosen_sizes, declared_axes, misfit_of, shapes_at
from opconform.workflows.check.intake.trials import Trials

_MOST_NAMED = 8  # inputs or dimensions in one note


@dataclass(frozen=True)
class Feeds:
    """A value for each input of a model, in the model's order."""

    values: dict[str, Value]
    notes: list[str]  # lines that say where the values came from


def make_feeds(
    model: UserModel, table: DefinitionTable, inputs: Path | None = None, dims: Mapping[str, int] | None = None
) -> Feeds:
    """Reads the feeds from `inputs`, or else draws them. Names in `dims` that this model lacks are passed over."""
    with about(model.path):
        for each in model.inputs:
            if each.name not in model.types:
                raise UserError(
                    f"the input '{each.name}' is not a tensor, a sequence, an optional or a map, so it cannot be fed"
                )
        return _drawn(model, table, dims or {}) if inputs is None else _given(model, table, inputs, dims or {})


def shapes_of(values: Mapping[str, Value]) -> Shapes:
    return {name: x.shape for name, x in values.items() if isinstance(x, np.ndarray)}


def _drawn(model: UserModel, table: DefinitionTable, dims: Mapping[str, int]) -> Feeds:
    sizes = chosen_sizes(model, dims)
    shapes, stated = shapes_at(model, sizes), [f"{name}={size}" for name, size in sizes.items()]
    model.inferred(shapes)  # refuses a value that would be too large
    drawn = draw_inputs(model, table, shapes)
    values = {name: each.value for name, each in drawn.items()}
    if sizes and (misfit := _confirmed_misfit(model, table, values)):
        raise UserError(f"it does not take the sizes {_listed(stated)}; give others with --dim. ONNX says: {misfit}")
    described = [f"{name} {list(shapes[name])} {each.words}" for name, each in drawn.items()]
    notes = [f"drawn: {_listed(described, '; ')}"] if drawn else []
    if sizes:
        notes.append(f"at the sizes {_listed(stated)}; --dim NAME=SIZE sets one, and --inputs gives your own values")
    return Feeds(values, [*map(printable, notes)])


def _given(model: UserModel, table: DefinitionTable, path: Path, dims: Mapping[str, int]) -> Feeds:
    first, *others = data_sets(path)
    values = read_inputs(first, model)
    with about(first):
        for name in [name for name in values if name in model.weights]:
            given, stored = values.pop(name), model.weights[name]
            is_alike = isinstance(given, np.ndarray) and (given.dtype, given.shape) == (stored.dtype, stored.shape)
            if not (is_alike and fingerprint(np.asarray(given)) == fingerprint(stored)):
                raise UserError(f"'{name}' is an initializer, and a backend cannot be fed another value for it")
        names = fed_types(model.skeleton.graph, values, model.weights)
        _check_sizes(model, shapes_of(values), dims)
        if misfit := _confirmed_misfit(model, table, values):
            raise UserError(f"the model does not take inputs of these shapes. ONNX says: {misfit}")
        _check_indices(model, table, values)
    notes = [f"from {first.name}"]
    if others:
        notes.append(f"not used: {_listed([each.name for each in others])}; give one of them to --inputs to check it")
    return Feeds({name: values[name] for name in names}, [*map(printable, notes)])


def _confirmed_misfit(model: UserModel, table: DefinitionTable, values: Mapping[str, Value]) -> str:
    """What ONNX's inference says against the feeds' shapes, if the references agree. The inference has faults too."""
    misfit = misfit_of(model, shapes_of(values))
    return misfit if misfit and Evaluator(model, table, values).meets_invalid_node() else ""


def _check_indices(model: UserModel, table: DefinitionTable, values: Mapping[str, Value]) -> None:
    """Refuses an integer input, such as an index out of range, past which nothing of the model could be judged."""
    trials = Trials(Evaluator(model, table, values))
    for name, value in values.items():
        if may_be_index(model.types[name]) and (why := trials.run(name, value, may_be_index=True).objection):
            raise UserError(f"the values of the input '{name}' are not valid for the node {why}")


def _check_sizes(model: UserModel, shapes: Shapes, dims: Mapping[str, int]) -> None:
    """A dimension's name stands for one size in all the inputs."""
    seen = {name: (size, "by --dim") for name, size in dims.items()}
    for each in (each for each in model.inputs if each.name in shapes):
        for axis, size in zip(declared_axes(each), shapes[each.name], strict=False):
            if isinstance(axis, str) and seen.setdefault(axis, (size, f"in '{each.name}'"))[0] != size:
                earlier, where = seen[axis]
                raise UserError(
                    f"the input '{each.name}' has the wrong shape: {axis} is {size} there, but {earlier} {where}"
                )
    model.inferred(shapes)  # refuses a value that would be too large


def _listed(items: list[str], separator: str = ", ") -> str:
    more = f" and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return separator.join(items[:_MOST_NAMED]) + more
