"""Small encoders of the lossless image formats. Samples are uint8 or uint16, shaped [height, width, channels].

No library compresses anything here, so the bytes are the same on every machine.
"""

import itertools
import struct
import zlib
from collections.abc import Iterator

import numpy as np

from opconform.references.numbers import Array

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Each pass of an interlaced PNG: its first row and column, and its steps down and across.
_ADAM7 = ((0, 0, 8, 8), (0, 4, 8, 8), (4, 0, 8, 4), (0, 2, 4, 4), (2, 0, 4, 2), (0, 1, 2, 2), (1, 0, 2, 1))


def _rows(samples: Array, depth: int) -> Array:
    """The bytes of each row, with the high bits first. A row ends on a whole byte."""
    flat = samples.reshape(len(samples), -1, 1)
    bits = (flat >> np.arange(depth - 1, -1, -1)) & 1
    return np.packbits(bits.reshape(len(samples), -1), axis=1)


def _runs(row: Array) -> Iterator[tuple[int, int]]:
    """The length and the value of each run. Rows are short enough for any format's longest."""
    return ((len(list(run)), value) for value, run in itertools.groupby(row.ravel().tolist()))


def pnm(samples: Array, kind: int, *, maximum: int = 255, separator: str = "\n") -> bytes:
    """P1 to P3 are text, and P4 to P6 binary. In the bitmaps, P1 and P4, a 1 is black."""
    height, width, _ = samples.shape
    is_bitmap = kind in (1, 4)
    header = separator.join([f"P{kind}", f"{width} {height}", *([] if is_bitmap else [str(maximum)])]) + "\n"
    if kind > 3:
        return header.encode() + _rows(samples, 1 if is_bitmap else 8 if maximum < 256 else 16).tobytes()
    numbers = [str(value) for value in samples.flat]
    return (header + "".join(" ".join(numbers[i : i + 12]) + "\n" for i in range(0, len(numbers), 12))).encode()


def bmp(
    samples: Array, *, depth: int = 24, palette: Array | None = None, top_down: bool = False, run_lengths: bool = False
) -> bytes:
    """Rows go from the bottom up, each padded to four bytes. A pixel is blue, green, red, and at depth 32 a spare."""
    height, width, _ = samples.shape
    if palette is None:
        samples = np.pad(samples[..., ::-1], ((0, 0), (0, 0), (0, depth // 8 - 3)))
    rows = _rows(samples if top_down else samples[::-1], min(depth, 8))
    if run_lengths:
        data = b"\0\0".join(bytes(itertools.chain(*_runs(row))) for row in rows) + b"\0\1"
    else:
        data = np.pad(rows, ((0, 0), (0, -rows.shape[1] % 4))).tobytes()
    table = b"" if palette is None else np.pad(palette[:, ::-1], ((0, 0), (0, 1))).tobytes()
    size = (width, -height if top_down else height)
    info = struct.pack("<IiiHHIIiiII", 40, *size, 1, depth, run_lengths, len(data), 2835, 2835, len(table) // 4, 0)
    start = 14 + len(info) + len(table)
    return struct.pack("<2sIII", b"BM", start + len(data), 0, start) + info + table + data


def png_prediction(kind: int, left: int, above: int, corner: int) -> int:
    """What each of PNG's five filters subtracts from a byte."""
    if kind == 4:
        return min((left, above, corner), key=lambda near: abs(left + above - corner - near))
    return (0, left, above, (left + above) // 2)[kind]


def _filtered(samples: Array, depth: int) -> Iterator[int]:
    """The rows take the five filters in turn."""
    back = max(samples.shape[2] * depth // 8, 1)
    rows = np.pad(_rows(samples, depth), ((1, 0), (back, 0))).tolist()
    for number, (above, row) in enumerate(itertools.pairwise(rows)):
        yield (kind := (number + 1) % 5)
        for i in range(back, len(row)):
            yield (row[i] - png_prediction(kind, row[i - back], above[i], above[i - back])) % 256


def _stored_zlib(data: bytes) -> bytes:
    block = struct.pack("<BHH", 1, len(data), len(data) ^ 0xFFFF) + data
    return b"\x78\x01" + block + struct.pack(">I", zlib.adler32(data))


def png(
    samples: Array, *, depth: int = 8, palette: Array | None = None, interlaced: bool = False, chunk_size: int = 8192
) -> bytes:
    height, width, channels = samples.shape
    colour_type = 3 if palette is not None else {1: 0, 2: 4, 3: 2, 4: 6}[channels]
    passes = [samples[y::down, x::across] for y, x, down, across in _ADAM7] if interlaced else [samples]
    data = _stored_zlib(b"".join(bytes(_filtered(each, depth)) for each in passes if each.size))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, interlaced),
        *([] if palette is None else [b"PLTE" + palette.tobytes()]),
        b"tEXtTitle\0pattern",
        *(b"IDAT" + data[i : i + chunk_size] for i in range(0, len(data), chunk_size)),
        b"IEND",
    ]
    return PNG_SIGNATURE + b"".join(struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)


def tiff(
    samples: Array,
    *,
    order: str = "<",
    depth: int = 8,
    palette: Array | None = None,
    white_is_zero: bool = False,
    strip_rows: int = 0,
    tile: int = 0,
    planar: bool = False,
    pack_bits: bool = False,
) -> bytes:
    """In one strip, unless `strip_rows` or the side of a `tile` is given."""
    height, width, channels = samples.shape
    down, across = tile or strip_rows or height, tile or width
    if tile:
        samples = np.pad(samples, ((0, -height % tile), (0, -width % tile), (0, 0)))
    planes = np.split(samples, channels, axis=2) if planar else [samples]
    corners = list(itertools.product(range(0, height, down), range(0, width, across)))
    parts = [_rows(plane[y : y + down, x : x + across], depth) for plane in planes for y, x in corners]
    pieces = [b"".join(_packed_runs(row) if pack_bits else row.tobytes() for row in part) for part in parts]
    sizes = [len(piece) for piece in pieces]
    offsets = list(itertools.accumulate(sizes[:-1], initial=8))
    meaning = 3 if palette is not None else 2 if channels == 3 else 0 if white_is_zero else 1
    fields = {
        256: ("I", [width]),
        257: ("I", [height]),
        258: ("H", [depth] * channels),
        259: ("H", [32773 if pack_bits else 1]),
        262: ("H", [meaning]),
        277: ("H", [channels]),
        282: ("II", [72, 1]),
        283: ("II", [72, 1]),
        284: ("H", [2 if planar else 1]),
        296: ("H", [2]),
    }
    if tile:
        fields |= {322: ("I", [tile]), 323: ("I", [tile]), 324: ("I", offsets), 325: ("I", sizes)}
    else:
        fields |= {273: ("I", offsets), 278: ("I", [down]), 279: ("I", sizes)}
    if palette is not None:
        fields[320] = ("H", (palette.T.ravel().astype(int) * 257).tolist())
    return _tiff_file(b"".join(pieces), fields, order)


def _packed_runs(row: Array) -> bytes:
    return b"".join(struct.pack("bB", 1 - length, value) for length, value in _runs(row))


def _tiff_file(data: bytes, fields: dict[int, tuple[str, list[int]]], order: str) -> bytes:
    """The header, the data, the values that do not fit their entries, and the directory."""
    body, entries = data + bytes(len(data) % 2), []
    for tag, (form, values) in sorted(fields.items()):
        value = struct.pack(f"{order}{len(values)}{form[0]}", *values)
        if len(value) > 4:
            value, body = struct.pack(f"{order}I", 8 + len(body)), body + value
        kind = {"H": 3, "I": 4, "II": 5}[form]
        entries.append(struct.pack(f"{order}HHI4s", tag, kind, len(values) // len(form), value))
    header = struct.pack(f"{order}2sHI", b"II" if order == "<" else b"MM", 42, 8 + len(body))
    return header + body + struct.pack(f"{order}H", len(entries)) + b"".join(entries) + bytes(4)
