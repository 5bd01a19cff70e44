"""The GGUF formats whose elements are rows of a codebook. A block is 8 groups of 4 lanes of 8 elements."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from opconform.references._formats.gguf_fields import Blocks, fields, rows, times
from opconform.references.numbers import Array


@cache
def _codebook(name: str) -> Array:
    book = json.loads(Path(__file__).with_name("gguf_codebooks.json").read_text(encoding="utf-8"))["codebooks"][name]
    return np.array([[book["levels"][int(digit)] for digit in row] for row in " ".join(book["rows"]).split()])


def _grid(name: str, indices: Array) -> Array:
    return rows(_codebook(name)[indices])


def _signs(lanes: Array) -> Array:
    return np.where(fields(lanes, 1, 8), -1, 1)


def _even_signs(lanes: Array) -> Array:
    """Eight signs from seven stored bits. The eighth makes the number of negative ones even."""
    return _signs(lanes + 128 * (np.bitwise_count(lanes) % 2).astype(np.int64))


def _shifted_grid(indices: Array, downward: Array) -> Array:
    values = _grid("iq1_s", indices)
    return np.asarray(values + np.where(downward, -0.125, 0.125).repeat(values.shape[1] // downward.shape[1], axis=1))


def iq2_xxs(blocks: Blocks) -> Array:
    d, words = blocks.scale(), blocks.integers(16, "<u4")
    indices, extra = fields(words[:, 0::2], 8, 4), words[:, 1::2]
    return times(d, (extra >> 28) + 0.5, 0.25, _grid("iq2_xxs", indices), _even_signs(fields(extra, 7, 4)))


def iq2_xs(blocks: Blocks) -> Array:
    d, words, scales = blocks.scale(), blocks.integers(32, "<u2"), blocks.integers(8)
    return times(d, fields(scales, 4, 2) + 0.5, 0.25, _grid("iq2_xs", words % 512), _even_signs(words // 512))


def iq2_s(blocks: Blocks) -> Array:
    d, (low, signs, high, scales) = blocks.scale(), map(blocks.integers, (32, 32, 8, 8))
    return times(d, fields(scales, 4, 2) + 0.5, 0.25, _grid("iq2_s", low + 256 * fields(high, 2, 4)), _signs(signs))


def iq3_xxs(blocks: Blocks) -> Array:
    d, indices, extra = blocks.scale(), blocks.integers(64), blocks.integers(8, "<u4")
    return times(d, (extra >> 28) + 0.5, 0.5, _grid("iq3_xxs", indices), _even_signs(fields(extra, 7, 4)))


def iq3_s(blocks: Blocks) -> Array:
    d, (low, high, signs, scales) = blocks.scale(), map(blocks.integers, (64, 8, 32, 4))
    return times(d, 2 * fields(scales, 4, 2) + 1, _grid("iq3_s", low + 256 * fields(high, 1, 8)), _signs(signs))


def iq1_s(blocks: Blocks) -> Array:
    d, low, words = blocks.scale(), blocks.integers(32), blocks.integers(8, "<u2")
    return times(d, 2 * (words >> 12 & 7) + 1, _shifted_grid(low + 256 * fields(words, 3, 4), words >> 15))


def iq1_m(blocks: Blocks) -> Array:
    """Decodes IQ1_M, whose float16 scale is spread over the top nibbles of four words."""
    low, high, words = blocks.integers(32), fields(blocks.integers(16), 4, 2), blocks.integers(4, "<u2")
    d = ((words >> 12) @ 16 ** np.arange(4)[:, None]).astype(np.uint16).view(np.float16)
    return times(d, 2 * fields(words, 3, 4) + 1, _shifted_grid(low + 256 * (high % 8), high // 8))
