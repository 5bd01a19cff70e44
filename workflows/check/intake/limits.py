"""How large a model and its tensors may be. docs/checking.md states these figures."""

import math
from collections.abc import Sequence

from opconform.common.errors import UserError

MOST_NODES = 500_000  # with those of subgraphs, and of a local function once for each call
MOST_ELEMENTS = 2**32  # of any tensor
MOST_MADE_ELEMENTS = 2**28  # of a tensor that no file holds in full: a drawn input, or a sparse weight
MOST_PROTOBUF_BYTES = 2**31 - 1  # protobuf's own limit on one message


def check_size(what: str, shape: Sequence[int], most: int = MOST_ELEMENTS) -> None:
    """Refuses a tensor that has a negative size, or more elements than `most`."""
    if any(size < 0 for size in shape):
        raise UserError(f"{what} has the shape {list(shape)}, with a negative size")
    if (count := math.prod(shape)) > most:
        raise UserError(f"{what} has the shape {list(shape)}: {count:,} elements, and the limit is {most:,}")
