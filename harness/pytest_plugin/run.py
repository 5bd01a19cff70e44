"""One run of the suite inside a pytest process."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from opconform.cases.facts import Case
from opconform.common.errors import UserError
from opconform.generator.index import INDEX
from opconform.harness.pytest_plugin.attempts import Attempts
from opconform.harness.pytest_plugin.items import CaseCollector
from opconform.harness.pytest_plugin.lookahead import Lookahead
from opconform.harness.pytest_plugin.options import read_options
from opconform.harness.pytest_plugin.timeouts import Timeouts
from opconform.harness.runner import Responder
from opconform.harness.session import suite_session
from opconform.harness.verdicts.scoreboard import Scoreboard

if TYPE_CHECKING:
    from opconform.harness.pytest_plugin.xdist import Sender


class PytestRun:
    """A session, with the plugins that tie it to pytest's collection and to its calls of the tests."""

    def __init__(self, folder: Path, config: pytest.Config) -> None:
        self._config = config
        selection, settings = read_options(config)
        self._timeouts = Timeouts(config, settings.limits)
        config.add_cleanup(self._timeouts.close)
        own = replace(settings, results=None, jobs=settings.jobs or 1) if is_worker(config) else settings
        resources = ExitStack()
        config.add_cleanup(resources.close)
        own = replace(own, limits=self._timeouts.limits)
        suite, self.session = resources.enter_context(suite_session(selection, own, folder))
        self._selection = selection
        self._records = settings.results is not None
        self.collection = CaseCollector(suite, self.session, self._check)
        config.pluginmanager.register(self.collection)
        named = [Path(arg.partition("::")[0]).resolve() for arg in config.args]
        if self.collection.rendered and not any((folder / INDEX).is_relative_to(path) for path in named):
            config.args.append(str(folder / INDEX))
        self._sender: Sender | None = None
        self._lookahead: Lookahead | None = None
        self._attempts: Attempts | None = None

    @property
    def began(self) -> bool:
        return self._attempts is not None

    def begin(self, items: list[pytest.Item]) -> None:
        """`items` are the generated tests that are to run."""
        plugins: list[object] = [self._timeouts]
        if is_worker(self._config):
            from opconform.harness.pytest_plugin.xdist import Sender

            self._sender = Sender(self.session, records=self._records)
            plugins.append(self._sender)
        self._lookahead = Lookahead(items, by_module=self._sender is not None)
        recorded = self._sender.add if self._sender else None
        attempts = Attempts(self.session, items, self._lookahead, self._timeouts, recorded)
        if self._sender and attempts.planned < len(items) and _are_modules_split(items):
            raise UserError("these tests repeat their cases in several rounds, so -n would judge a case twice")
        self.session.run_log.begin(attempts.planned, filtered=not self.collection.is_whole(attempts.planned))
        self.session.schedule({})  # cases are scheduled as their tests come near
        self._attempts = attempts
        for plugin in (*plugins, self._lookahead, attempts):
            self._config.pluginmanager.register(plugin)

    def _check(self, case: Case, backend: Responder) -> None:
        __tracebackhide__ = True
        assert self._attempts is not None
        self._attempts.check(case, backend)

    def finish(self) -> None:
        if self._attempts is not None:
            self._attempts.finish()
        if self._sender is not None:
            self._sender.finish(self._config, self._notes() + [f"note: {note}" for note in self._selection.notices])

    def _notes(self) -> list[str]:
        obstacles = sorted(self._lookahead.obstacles) if self._lookahead else []
        return [f"note: cases were sent one at a time, which is slower, because of {each}" for each in obstacles]

    @property
    def planned(self) -> int:
        return self._attempts.planned if self._attempts else 0

    @property
    def scoreboard(self) -> Scoreboard:
        return self.session.run_log.scoreboard

    def summary(self) -> list[str]:
        return self._notes() + self.session.summary()


def is_worker(config: pytest.Config) -> bool:
    """Whether this process is one of pytest-xdist's workers."""
    return hasattr(config, "workerinput")


def _are_modules_split(items: list[pytest.Item]) -> bool:
    """Whether the tests of some module do not all follow one another."""
    modules = [module for module, _ in groupby(item.parent for item in items)]
    return len(modules) > len(set(modules))
