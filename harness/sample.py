"""What a results file keeps of a case's values: digests of all of them, and a few to look at."""

import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform.backends.wire import unpack
from opconform.harness.compare import number_text
from opconform.harness.dtypes import dtype_name
from opconform.harness.verdict import Verdict

_VALUES, _TENSORS, _CHARACTERS = 6, 8, 60  # at most: of a tensor, of a role, and of a string


def digest_of(packed: tuple[Any, ...]) -> str:
    """Of a value as it goes over the wire. It tells a change from none, and is no defence against a forger."""
    running = 0
    for piece in _pieces(packed):
        running = zlib.crc32(piece, running)
    return f"{running:08x}"


def _pieces(packed: tuple[Any, ...]) -> Iterator[bytes]:
    if packed[0] == "list":
        yield b"["
        for item in packed[1]:
            yield from _pieces(item)
        yield b"]"
    else:
        yield from (part if isinstance(part, bytes) else ascii(part).encode() for part in packed)


def sample(verdict: Verdict) -> dict[str, Any]:
    """Around the first wrong element, in every tensor that has the shape of its output."""
    trial = verdict.trial
    assert trial is not None
    output, position = verdict.first_wrong or ("", 0)
    shape = trial.answer.outputs[output].value.shape if output else None
    roles: dict[str, dict[str, Any]] = {"inputs": trial.inputs, "expected": trial.answer.assemble()}
    if verdict.got is not None and isinstance(got := unpack(verdict.got), list):
        roles["actual"] = dict(zip(trial.answer.layout, got, strict=False))
    return {
        role: {
            name: _shown(x, max(0, position - 1) if x.shape == shape else 0)
            for name, x in list(_tensors(values))[:_TENSORS]
        }
        for role, values in roles.items()
    }


def _tensors(values: dict[str, Any]) -> Iterator[tuple[str, np.ndarray[Any, Any]]]:
    for name, value in values.items():
        if isinstance(value, np.ndarray):
            yield name, value
        elif isinstance(value, list):
            yield from _tensors({f"{name}[{position}]": item for position, item in enumerate(value)})


def _shown(x: np.ndarray[Any, Any], start: int) -> dict[str, Any]:
    values = [number_text(each)[:_CHARACTERS] for each in x.ravel()[start : start + _VALUES]]
    return {"dtype": dtype_name(x.dtype), "shape": x.shape, "start": start, "values": values}
