"""Reading a stream that the suite did not make, such as one of ONNX's test vectors.

These readers take intact streams, and of each lossless format only its plainest kind: RGB, with 8 bits a sample.
"""

import re
import struct
import zlib

import numpy as np

from opconform.references import jpeg
from opconform.references.context import OutOfReach
from opconform.references.image_encoders import PNG_SIGNATURE, png_prediction
from opconform.references.numbers import Array
from opconform.references.pictures import Picture


def read(encoded: bytes) -> Picture:
    if encoded.startswith(b"\xff\xd8"):
        return jpeg.decode(encoded)
    for signature, reader in ((b"BM", _bmp), (PNG_SIGNATURE, _png), (b"P6", _ppm), (b"II*\0", _tiff)):
        if encoded.startswith(signature) and (pixels := reader(encoded)) is not None:
            return Picture(pixels)
    raise OutOfReach("the reference decodes only baseline JPEG, and plain RGB in BMP, PNG, PPM and TIFF")


def _rgb(data: bytes, height: int, width: int, stride: int = 0) -> Array:
    rows = np.frombuffer(data, np.uint8, height * (stride or 3 * width)).reshape(height, -1)
    return rows[:, : 3 * width].reshape(height, width, 3)


def _bmp(encoded: bytes) -> Array | None:
    start, width, height, depth = struct.unpack_from("<10xI4xii2xH", encoded)
    if depth != 24 or height < 0:
        return None
    return _rgb(encoded[start:], height, width, -(-3 * width // 4) * 4)[::-1, :, ::-1]


def _ppm(encoded: bytes) -> Array | None:
    header = re.match(rb"P6\s+(\d+)\s+(\d+)\s+255\s", encoded)
    return _rgb(encoded[header.end() :], int(header[2]), int(header[1])) if header else None


def _png(encoded: bytes) -> Array | None:
    width, height, *kind = struct.unpack_from(">16xIIBB2xB", encoded)
    if kind != [8, 2, 0]:
        return None
    data, start = b"", len(PNG_SIGNATURE)
    while start < len(encoded):
        length, name = struct.unpack_from(">I4s", encoded, start)
        data += encoded[start + 8 : start + 8 + length] if name == b"IDAT" else b""
        start += 12 + length
    rows = [[0] * (3 + 3 * width)]  # with a black pixel on the left, and a black row above
    for method, *differences in np.frombuffer(zlib.decompress(data), np.uint8).reshape(height, -1).tolist():
        above, row = rows[-1], [0, 0, 0]
        for i, difference in enumerate(differences):
            row.append((difference + png_prediction(method, row[i], above[i + 3], above[i])) % 256)
        rows.append(row)
    return np.array(rows, dtype=np.uint8)[1:, 3:].reshape(height, width, 3)


def _tiff(encoded: bytes) -> Array | None:
    (start,) = struct.unpack_from("<4xI", encoded)
    (count,) = struct.unpack_from("<H", encoded, start)
    fields = dict(struct.iter_unpack("<H6xI", encoded[start + 2 : start + 2 + 12 * count]))
    width, height = fields[256], fields[257]
    # Not compressed, RGB, and with every sample in one strip.
    is_plain = (fields[259], fields[262], fields.get(279)) == (1, 2, 3 * width * height)
    return _rgb(encoded[fields[273] :], height, width) if is_plain else None
