"""Ways to change the rank or the size of a model's inputs. Each is a proposal, which the reference has to accept."""

import itertools
import math
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from opconform.cases.declare import Shape
from opconform.cases.rows import ModelDef

Changes = dict[str, Any]  # operands as a row gives them: a tuple is a drawn input's shape, and a list is a literal

_MOST_LIST_CHOICES = 8
_SMALL = 4096  # elements. A larger tensor gains only axes of length 1.


def plain_shapes(model: ModelDef) -> dict[str, Shape]:
    """The shapes that may change. A body declares those of its own inputs, so a node that has one has none."""
    if model.scenario.calls:
        return {}
    return {name: given.shape for name, given in model.drawn.items() if given.sequence is None and not given.made_by}


def ranks(model: ModelDef) -> dict[str, int]:
    """The ranks of the drawn inputs, and of the literal ones that have more than one axis."""
    if model.scenario.calls:
        return {}
    nested = {name: np.ndim(_cells(value)) for name, value in model.inputs.items() if isinstance(value, list)}
    return {name: len(shape) for name, shape in plain_shapes(model).items()} | {
        n: r for n, r in nested.items() if r > 1
    }


def halved(model: ModelDef) -> Iterator[Changes]:
    """The shapes with one length halved wherever it stands, so that equal axes stay equal. The longest goes first."""
    shapes = plain_shapes(model)
    for length in sorted({n for shape in shapes.values() for n in shape if n > 1}, reverse=True):
        yield {name: tuple((n + 1) // 2 if n == length else n for n in shape) for name, shape in shapes.items()}


def batched_inputs(model: ModelDef) -> list[list[str]]:
    """The groups of inputs that may share a batch along their first axis: all that match the first, or it alone."""
    batches = {name: shape[0] for name, shape in plain_shapes(model).items() if shape}
    alike = [name for name, length in batches.items() if length == next(iter(batches.values())) > 1]
    if len(alike) > 1:
        return [alike, alike[:1]]
    return [alike] if alike else []


def with_batch(model: ModelDef, names: Collection[str], length: int) -> Changes:
    return {name: (length, *model.drawn[name].shape[1:]) for name in names}


def highest_inputs(model: ModelDef) -> list[list[str]]:
    """The groups of inputs that may change their rank together: those of the highest, then with those just below."""
    found = ranks(model)
    top = max(found.values(), default=0)
    groups = (tuple(name for name, rank in found.items() if rank >= least) for least in (top, max(top - 1, 1)))
    return [list(group) for group in dict.fromkeys(groups) if group]


def reranked(model: ModelDef, names: Collection[str], step: int) -> Iterator[Changes]:
    """Changes that add an axis to these inputs (`step` is 1) or take one away (-1), at the end or at the front.

    A list such as `strides` or `pads` has one or two items for each axis, or for each spatial one, and follows.
    """
    found, shapes = ranks(model), plain_shapes(model)
    top = max(found[name] for name in names)
    if step < 0 and any(found[name] == 0 for name in names):
        return
    operands = {**model.attributes, **model.inputs}
    lists = {name: value for name, value in operands.items() if isinstance(value, list) and name not in found}
    is_small = all(math.prod(shapes[name]) < _SMALL for name in names if name in shapes)
    for at_end, length in itertools.product((True, False), (2, 1) if step > 0 and is_small else (1,)):
        if step < 0 and any(0 in np.shape(_cells(operands[name])) for name in names if name not in shapes):
            continue
        tensors = {
            name: tuple(_stepped(list(shapes[name]), step, length, at_end=at_end))
            if name in shapes
            else _reranked_literal(operands[name], step, at_end=at_end)
            for name in names
        }
        choices = [_followers(value, top, step, at_end=at_end) for value in lists.values()]
        for chosen in itertools.islice(itertools.product(*choices), _MOST_LIST_CHOICES):
            yield tensors | dict(zip(lists, chosen, strict=True))


def _followers(items: list[Any], rank: int, step: int, *, at_end: bool) -> list[list[Any]]:
    """What a list may become when the rank changes. The last choice is that it stays."""
    counts = {rank, rank - 2} if at_end else {rank}
    half, choices = len(items) // 2, []
    if items and all(isinstance(item, int | float) for item in items):
        if len(items) == 2 * half and half in counts:
            choices.append([n for part in (items[:half], items[half:]) for n in _stepped(part, step, 0, at_end=at_end)])
        if len(items) in counts:
            choices.append(_stepped(items, step, 1, at_end=at_end))
    return [*choices, items]


def _stepped(items: list[Any], step: int, new: int, *, at_end: bool) -> list[Any]:
    """The list with the item `new` added (`step` is 1), or with one item removed (-1)."""
    if step > 0:
        return [*items, new] if at_end else [new, *items]
    return items[:-1] if at_end else items[1:]


def _reranked_literal(value: list[Any], step: int, *, at_end: bool) -> Any:
    """A literal that must lose an axis loses its last one of length 1 if it can, so that it keeps all its values."""
    cells = _cells(value)
    if step > 0:
        return np.expand_dims(cells, -1 if at_end else 0).tolist()
    if at_end and 1 in cells.shape:
        return np.squeeze(cells, max(axis for axis, n in enumerate(cells.shape) if n == 1)).tolist()
    return np.take(cells, 0, axis=-1 if at_end else 0).tolist()


def _cells(value: Any) -> np.ndarray[Any, Any]:
    return np.array(value, dtype=object)
