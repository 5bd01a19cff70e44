"""Python's cycle collector, in the processes that make cases."""

import gc

_ALLOCATIONS = 50_000  # between collections. Cases make many objects and few cycles, and Python's default is 700


def collect_seldom() -> None:
    gc.set_threshold(_ALLOCATIONS)
