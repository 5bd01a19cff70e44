"""Calling a prepared model, and seeing what a call does to its inputs and to the outputs of the call before it."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from opconform.backends.adapter import Rounds, Runnable
from opconform.backends.worker.messages import Returned, Round, SideEffect
from opconform.backends.worker.wire import LARGEST_ARRAY, Packed, pack, unpack, with_dicts


class _HeldOutput(NamedTuple):
    """A tensor that a call has returned, and that is kept until after the next."""

    position: int  # of the output that is, or holds, the tensor
    elements: NDArray[Any]  # a flat view of its memory
    contents: object  # what `_contents` gave when it was returned


class Caller:
    """Makes the calls of one row of cases. Each call gets inputs of its own, so it cannot spoil those of the next."""

    def __init__(self, run: Runnable) -> None:
        self._run = run
        self._held: list[_HeldOutput] = []
        self._result: Any = None  # which may own their memory

    def call(self, feeds: Packed, number: int, *, hold: bool) -> Returned:
        """Makes a case's call of this `number`. If `hold`, the next call will say whether it overwrote these outputs.

        Otherwise they are freed before this returns, so that a death there is this case's.
        """
        assert feeds[0] == "list"
        inputs = with_dicts(unpack(feeds))
        # An empty dict has lost its dtype, so what may hold one is packed anew.
        before = [pack(inputs[at]) if fed[0] in ("map", "list") else fed for at, fed in enumerate(feeds[1])]
        try:
            result = self._run(list(inputs))
            outputs = result.outputs if isinstance(result, Rounds) else {"": result}
            rounds = tuple(Round(label, pack(each), number) for label, each in outputs.items())
            overwritten = {each.position for each in self._held if _contents(each.elements) != each.contents}
        finally:
            self._held, self._result = [], None
        if hold:
            self._held, self._result = [held for each in outputs.values() for held in _hold(each)], result
        altered = [position for position, fed in enumerate(before) if pack(inputs[position]) != fed]
        effects = [SideEffect("altered_input", position) for position in altered]
        effects += [SideEffect("overwritten_output", position) for position in sorted(overwritten)]
        return Returned(rounds, tuple(effects))


def _hold(outputs: Any) -> Iterator[_HeldOutput]:
    for position, output in enumerate(outputs if isinstance(outputs, (list, tuple)) else ()):
        for tensor in output if isinstance(output, (list, tuple)) else [output]:
            if hasattr(tensor, "__array__") and (array := np.asarray(tensor)).nbytes <= LARGEST_ARRAY:
                elements = array.ravel(order="K")
                yield _HeldOutput(position, elements, _contents(elements))


def _contents(elements: NDArray[Any]) -> object:
    """What an array now holds, or None if a later call has given its memory back to the system.

    Reading such memory here would end the process. The kernel only fails the write.
    """
    if elements.dtype.hasobject:
        return pack(elements)
    with tempfile.TemporaryFile(buffering=0) as file:
        try:
            file.write(elements.view(np.uint8).data)
        except OSError:
            return None
        file.seek(0)
        return file.read()
