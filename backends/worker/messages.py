"""The messages between the main process and a backend's processes."""

from typing import NamedTuple

from opconform.backends.worker.wire import Packed


class Round(NamedTuple):
    """The outputs of one way of running a model."""

    label: str
    outputs: Packed
