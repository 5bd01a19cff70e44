"""The shapes that the generator tries for inputs that take any."""

from collections.abc import Iterator, Mapping

from opconform.cases.declare import Shape
from opconform.generator.spec.inheritance import BASELINE_SHAPE

SECOND_SHAPE: Shape = (5, 3)  # for running a symbolic model again
LARGE_SHAPE: Shape = (2, 3, 37, 35)  # past tile widths on two axes
SHAPE_FOR_16_BITS: Shape = (257, 257)  # room for every bit pattern
# Each has over 2^16 elements. Between them: a batch past 8, channels past 64, and rows past 1,024, all with a rest.
REAL_IMAGES: Shape = (9, 67, 11, 13)
REAL_MATRIX: Shape = (67, 1031)

# Every rank, axes of 1, an empty axis, a long one, and a large tensor.
_SHAPES: tuple[Shape, ...] = ((), (1031,), (2, 3, 4), LARGE_SHAPE, (2, 1, 3, 2, 2), (2, 1, 2, 3, 1, 2), (2, 0, 3))
_MORE_SHAPES: tuple[Shape, ...] = ((0,), (1,), (7,), (1, 1), (3, 0), (3, 1031), (1031, 3), (2, 3, 4, 5), (259, 257))

# The smaller input's shape, and the others'. With equal sizes, a misaligned axis gives a wrong answer and no error.
_ONE_SIDED: tuple[tuple[Shape, Shape], ...] = (((), BASELINE_SHAPE), ((3,), (3, 3, 3)))
_PER_CHANNEL: tuple[Shape, Shape] = ((3, 1, 1), (2, 3, 4, 5))
_COLUMN_AND_ROW: tuple[Shape, Shape] = ((5, 1), (1, 19))
_MORE_ONE_SIDED: tuple[tuple[Shape, Shape], ...] = (_PER_CHANNEL, ((1, 3), (0, 3)))
_MUTUAL: tuple[tuple[Shape, Shape], ...] = (
    _COLUMN_AND_ROW,
    ((1, 1, 1), (4,)),
    ((2, 1, 3, 1, 2, 1), (2, 1, 2, 1, 3)),
)


def uniform_shapes(free: Mapping[str, str], *, full: bool) -> Iterator[dict[str, Shape]]:
    """The same shape for all the free inputs."""
    if free:
        for shape in _SHAPES + _MORE_SHAPES if full else _SHAPES:
            yield dict.fromkeys(free, shape)


def broadcast_shapes(free: Mapping[str, str], *, full: bool) -> Iterator[dict[str, Shape]]:
    """A smaller shape for each input that may broadcast, and shapes that broadcast both ways if all may."""
    if len(free) < 2:
        return
    smaller = [name for name in free if free[name] == "broadcast"]
    for name in smaller:
        for small, large in _ONE_SIDED + _MORE_ONE_SIDED if full or name == smaller[-1] else _ONE_SIDED:
            yield dict.fromkeys(free, large) | {name: small}
    if len(smaller) == len(free):
        for pair in _MUTUAL:
            yield {name: pair[position % 2] for position, name in enumerate(free)}


def usual_broadcasts(free: Mapping[str, str]) -> Iterator[dict[str, Shape]]:
    """Just two of those: an operand with one value for each channel, and a column against a row."""
    for given in broadcast_shapes(free, full=False):
        if {*given.values()} in ({*_PER_CHANNEL}, {*_COLUMN_AND_ROW}):
            yield given
