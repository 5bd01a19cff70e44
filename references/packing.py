"""Pack and Unpack: rows of small codes as a stream of bits, the least significant first."""

import numpy as np

from opconform.references.context import checked_axis, node, require
from opconform.references.numbers import Array


def _grouping(bits: int | None, radix: int | None, group_size: int | None) -> tuple[int, int, int]:
    """Returns the radix, the number of codes in a group, and the number of bits that a group takes."""
    if bits is not None:
        require(radix is None and group_size is None and 1 <= bits <= 8, "bits is 1 to 8, and comes alone")
        return 2**bits, 1, bits
    radix, group_size = radix or 0, group_size or 0
    require(2 <= radix <= 256 and group_size > 0 and radix**group_size < 2**63, "a group's index fits int64")
    return radix, group_size, (radix**group_size - 1).bit_length()


def _digits(numbers: Array, base: int, count: int) -> Array:
    """Expands each number of a row into `count` digits, the least significant first."""
    digits = numbers.astype(np.int64)[..., None] // base ** np.arange(count, dtype=np.int64) % base
    return np.asarray(digits.reshape(*numbers.shape[:-1], numbers.shape[-1] * count))


def _numbers(digits: Array, base: int, count: int) -> Array:
    """Joins every `count` digits of a row into one number. Zeros complete the last."""
    *rows, length = digits.shape
    groups = -(-length // count)
    padded = np.concatenate([digits, np.zeros((*rows, groups * count - length), np.int64)], axis=-1)
    return np.asarray(padded.reshape(*rows, groups, count) @ base ** np.arange(count, dtype=np.int64))


def pack(
    x: Array,
    *,
    axis: int,
    output_type: int,
    bits: int | None = None,
    radix: int | None = None,
    group_size: int | None = None,
) -> Array:
    axis, storage = checked_axis(axis, x.ndim), node().output_dtype()
    require(storage == {2: np.uint8, 12: np.uint32}.get(output_type), "output_type names the type of the words")
    radix, group_size, width = _grouping(bits, radix, group_size)
    require(int(x.max(initial=0)) < radix, "each code is below the radix")
    stream = _digits(_numbers(np.moveaxis(x, axis, -1), radix, group_size), 2, width)
    return np.moveaxis(_numbers(stream, 2, 8 * storage.itemsize), -1, axis).astype(storage)


def unpack(
    x: Array,
    count: Array,
    *,
    axis: int,
    bits: int | None = None,
    radix: int | None = None,
    group_size: int | None = None,
) -> Array:
    axis, word_bits = checked_axis(axis, x.ndim), 8 * x.dtype.itemsize
    radix, group_size, width = _grouping(bits, radix, group_size)
    require(count.ndim == 0 and count >= 0, "count is a scalar, and not negative")
    used = -(-int(count) // group_size) * width
    require(x.shape[axis] == -(-used // word_bits), "a row has exactly the words that its codes need")
    indices = _numbers(_digits(np.moveaxis(x, axis, -1), 2, word_bits)[..., :used], 2, width)
    require(np.all(indices < radix**group_size), "each group's index is below radix ** group_size")
    return np.moveaxis(_digits(indices, radix, group_size)[..., : int(count)], -1, axis).astype(np.uint8)
