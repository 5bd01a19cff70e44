"""Reading the coefficients of a baseline JPEG stream that has one scan."""

import itertools
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from opconform.references.context import OutOfReach
from opconform.references.numbers import Array

_FRAME, _HUFFMAN, _SCAN, _QUANTISERS, _RESTARTS = 0xC0, 0xC4, 0xDA, 0xDB, 0xDD
# The row and column of each coefficient in the stream's order: along each antidiagonal, up and down in turn.
_ZIGZAG = np.array(sorted(np.ndindex(8, 8), key=lambda at: (sum(at), at[1 - sum(at) % 2])))

Codes = dict[str, int]  # the symbol of each string of bits


class Component(NamedTuple):
    """One channel of an image, as blocks of DCT coefficients."""

    blocks: Array  # dequantised coefficients, shaped [rows, columns, 8, 8]
    factors: tuple[int, int]  # how many pixels a sample covers, down and across


class Frame(NamedTuple):
    """An image's size in pixels, and its channels."""

    height: int
    width: int
    components: list[Component]


class _Bits:
    """The Huffman-coded data of a scan, read bit by bit."""

    def __init__(self, data: bytes) -> None:
        self._bits = iter("".join(f"{byte:08b}" for byte in data.replace(b"\xff\0", b"\xff")))

    def symbol(self, codes: Codes) -> int:
        return next(codes[code] for code in itertools.accumulate(self._bits) if code in codes)

    def number(self, size: int) -> int:
        """Reads a signed number of `size` bits. One that starts with a 0 is negative."""
        digits = "".join(itertools.islice(self._bits, size)) or "0"
        return int(digits, 2) - ((1 << size) - 1) * (digits[0] == "0")

    def block(self, dc: Codes, ac: Codes) -> Array:
        """Reads 64 coefficients, of which the first is a difference from that of the component's previous block."""
        values, position = np.zeros(64), 1
        values[0] = self.number(self.symbol(dc))
        while position < 64 and (symbol := self.symbol(ac)):
            zeros, size = divmod(symbol, 16)
            values[position + zeros] = self.number(size)
            position += zeros + 1
        return values


def _segments(encoded: bytes) -> tuple[dict[int, bytes], bytes]:
    """The joined contents of each kind of segment, and the coded data after the scan's header."""
    found, start = dict[int, bytes](), 2
    while _SCAN not in found:
        marker, length = struct.unpack_from(">xBH", encoded, start)
        found[marker] = found.get(marker, b"") + encoded[start + 4 : start + 2 + length]
        start += 2 + length
    return found, encoded[start:]


def _huffman_tables(data: bytes) -> Iterator[tuple[int, Codes]]:
    while data:
        lengths = [length for length, count in enumerate(data[1:17], 1) for _ in range(count)]
        codes, used = Codes(), 0  # the share of all codes that is taken, in units of 2^-16
        for length, symbol in zip(lengths, data[17:], strict=False):
            codes[f"{used:016b}"[:length]] = symbol
            used += 2 ** (16 - length)
        yield data[0], codes
        data = data[17 + len(lengths) :]


def read_frame(encoded: bytes) -> Frame:
    segments, data = _segments(encoded)
    if _FRAME not in segments or segments[_SCAN][0] != segments[_FRAME][5]:
        raise OutOfReach("the reference reads only baseline JPEG with one scan")
    height, width = struct.unpack_from(">xHH", segments[_FRAME])
    quantisers = {table[0]: table[1:] for table in np.frombuffer(segments[_QUANTISERS], np.uint8).reshape(-1, 65)}
    steps = [quantisers[number] for number in segments[_FRAME][8::3]]
    huffman = dict(_huffman_tables(segments[_HUFFMAN]))
    codes = [(huffman[both >> 4], huffman[16 + both % 16]) for both in segments[_SCAN][2:-3:2]]
    # How many blocks of each component, down and across, make one unit of the scan.
    counts = [(both % 16, both >> 4) for both in segments[_FRAME][7::3]] if len(steps) > 1 else [(1, 1)]
    most_down, most_across = map(max, zip(*counts, strict=True))
    rows, columns = -(-height // (8 * most_down)), -(-width // (8 * most_across))
    planes = [np.zeros((rows * down, columns * across, 8, 8)) for down, across in counts]

    interval = int.from_bytes(segments.get(_RESTARTS, b"")) or rows * columns
    for number, piece in enumerate(re.split(rb"\xff[\xd0-\xd7]", data)):
        bits, previous = _Bits(piece), [0.0] * len(planes)
        for unit in range(rows * columns)[number * interval :][:interval]:
            row, column = divmod(unit, columns)
            for c, (down, across) in enumerate(counts):
                for y, x in np.ndindex(down, across):
                    values = bits.block(*codes[c])
                    values[0] = previous[c] = previous[c] + values[0]
                    planes[c][row * down + y, column * across + x, *_ZIGZAG.T] = values * steps[c]
    factors = [(most_down // down, most_across // across) for down, across in counts]
    return Frame(height, width, list(map(Component, planes, factors)))
