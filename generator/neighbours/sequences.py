"""The neighbours that make a node's sequences, and those that read them."""

from dataclasses import replace

from opconform.cases.types import SequenceType
from opconform.generator.neighbours.graph import Around
from opconform.references.context import require

_JOININGS = ({"axis": 1, "new_axis": 1}, {"axis": -1}, {"axis": 0}, {"axis": 0, "new_axis": 1})


def split_inputs(around: Around, attempt: int) -> None:
    """Each sequence is made by a SplitToSequence: along a new first axis, or along that on which its tensors differ."""
    for name, given in around.model.drawn.items():
        if not isinstance(kind := around.model.type_of(name), SequenceType):
            continue
        shapes = [member.shape for member in around.values[name]]
        require(len({*map(len, shapes)}) == 1, "its tensors have one rank")
        uneven = {axis: sizes for axis, sizes in enumerate(zip(*shapes, strict=True)) if len({*sizes}) > 1}
        require(len(uneven) < 2, "its tensors differ on at most one axis")
        shape, split, attributes = (len(shapes), *shapes[0]), list[str](), {"keepdims": 0}
        for axis, sizes in uneven.items():
            shape = (*shapes[0][:axis], sum(sizes), *shapes[0][axis + 1 :])
            split, attributes = [around.input(f"{name}_sizes", [*sizes], "int64")], {"axis": axis}
        whole = around.source(name, replace(given, shape=shape, sequence=None), str(kind.tensor))
        around.before(name, "SplitToSequence", whole, *split, **attributes)


def joined_results(around: Around, attempt: int) -> None:
    """Each sequence that the node returns is made one tensor. The attempts look for an axis along which that works."""
    for name in _sequences(around):
        around.after(name, "ConcatFromSequence", **_JOININGS[attempt])


def counted_results(around: Around, attempt: int) -> None:
    """Only the length of each sequence is read, which an optimiser may try to work out without the node."""
    for name in _sequences(around):
        around.after(name, "SequenceLength")


def _sequences(around: Around) -> list[str]:
    return [name for name in around.model.outputs if isinstance(around.model.type_of(name), SequenceType)]
