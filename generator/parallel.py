"""The pool of processes that renders many specs at once. It may be started from any program, threads and all."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import Any

from threadpoolctl import threadpool_limits

from opconform.common.machine import collect_garbage_seldom, cores

_SPECS_FOR_A_WORKER = 4  # fewer do not repay the second that its imports take


@contextmanager
def parallel_map(specs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """Gives a function like `map`, for this many specs. The workers do their imports while the block reads them."""
    workers = min(cores(), specs // _SPECS_FOR_A_WORKER)
    if workers < 2:
        yield map
        return
    with ExitStack() as cleanup:
        with _unaffected_by_the_caller():
            # A fork would copy locks that the caller's other threads hold.
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
            cleanup.callback(pool.shutdown, cancel_futures=True)
            for _ in range(workers):
                pool.submit(int)  # each starts a worker
        yield pool.map


@contextmanager
def _unaffected_by_the_caller() -> Iterator[None]:
    """Processes that are spawned in the block neither run the caller's script again nor import from its folder.

    The script may be a user's, which calls pytest with no `__main__` guard. The folder may hold a `signal.py`.
    """
    main, safe_path = sys.modules["__main__"], os.environ.get("PYTHONSAFEPATH")
    sys.modules["__main__"], os.environ["PYTHONSAFEPATH"] = ModuleType("__main__"), "1"
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        if safe_path is None:
            del os.environ["PYTHONSAFEPATH"]
        else:
            os.environ["PYTHONSAFEPATH"] = safe_path


def _start_worker() -> None:
    sys.stdout = sys.stderr  # what a user's reference prints stays out of the command's own output
    threadpool_limits(1, "blas")  # idle threads would spin on the other workers' cores
    collect_garbage_seldom()
