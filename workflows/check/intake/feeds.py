"""The values that a model is fed: those that a user gives, or else drawn ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opconform.cases.inputs.prng import Stream
from opconform.cases.values import Value
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.workflows.check.intake.model import UserModel


@dataclass(frozen=True)
class Feeds:
    """A value for each input of a model, in the model's order."""

    values: dict[str, Value]
    notes: list[str]  # lines that say where the values came from
    is_drawn: bool


def make_feeds(
    model: UserModel, table: DefinitionTable, inputs: Path | None = None, dims: Mapping[str, int] | None = None
) -> Feeds:
    values: dict[str, Value] = {}
    for each in model.inputs:
        declared, dtype = each.type.tensor_type.shape.dim, model.types[each.name].numpy
        shape = [d.dim_value or (dims or {}).get(d.dim_param, 16 if at else 1) for at, d in enumerate(declared)]
        stream, count = Stream(each.name), int(np.prod(shape))
        if dtype.kind in "iub":
            drawn = stream.below(2, count) if len(shape) > 1 else np.full(count, 16)
        else:
            drawn = stream.uniform(count) * 2 - 1 if len(shape) > 1 else stream.uniform(count) / 2 + 0.5
        values[each.name] = drawn.astype(dtype).reshape(shape)
    return Feeds(values, [], is_drawn=True)
