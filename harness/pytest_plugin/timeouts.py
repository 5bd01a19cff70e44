"""Working with pytest-timeout. Its limit becomes the worker's own, so that a hang is stopped and gets a verdict.

Its timer is paused while a test waits for its verdict, since the wait includes other cases, and the start of a worker.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import pytest

from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.runner import Responder


class Timeouts:
    """A pytest plugin that hands each test's time limit to a worker, and pauses the test's own timer."""

    def __init__(self, config: pytest.Config, limits: WorkerLimits) -> None:
        """`limits` are those of the suite's own flags, which pytest-timeout can only shorten."""
        plugins = {getattr(plugin, "__name__", ""): plugin for plugin in config.pluginmanager.get_plugins()}
        self._plugin, self._most = plugins.get("pytest_timeout"), limits
        self.limits = self._within(self._plugin.get_env_settings(config).timeout if self._plugin else None)
        self._others: dict[tuple[Responder, WorkerLimits], Backend] = {}
        self._timer: tuple[pytest.Item, Any] | None = None  # the latest that was set, with its settings

    def _within(self, seconds: float | None) -> WorkerLimits:
        return replace(self._most, seconds=seconds) if seconds and 0 < seconds < self._most.seconds else self._most

    def backend_for(self, item: pytest.Item, backend: Responder) -> Responder:
        """A test whose mark gives it another limit runs in a worker that has that limit."""
        if self._plugin is None or (mark := item.get_closest_marker("timeout")) is None:
            return backend
        seconds = mark.args[0] if mark.args else mark.kwargs.get("timeout")
        if seconds is None or (limits := self._within(float(seconds))) == self.limits:
            return backend
        if (backend, limits) not in self._others:
            self._others[backend, limits] = Backend(backend.label, limits, 1, patterns_only=backend.patterns_only)
        return self._others[backend, limits]

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_timeout_set_timer(self, item: pytest.Item, settings: Any) -> None:
        self._timer = item, settings

    @contextmanager
    def paused(self, item: pytest.Item) -> Iterator[None]:
        """Stops the test's timer, if it has one, and starts it afresh after the block."""
        if self._timer is None or self._timer[0] is not item:
            yield
            return
        item.config.hook.pytest_timeout_cancel_timer(item=item)
        try:
            yield
        finally:
            item.config.hook.pytest_timeout_set_timer(item=item, settings=self._timer[1])

    def close(self) -> None:
        for backend in self._others.values():
            backend.close()
