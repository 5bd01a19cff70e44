"""The generated tests as pytest's ordinary test functions: one item for each selected case on each backend."""

import importlib.util
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from opconform.cases.facts import Case
from opconform.generator.index import INDEX, cases_of
from opconform.harness.runner import Responder
from opconform.harness.session import Session
from opconform.harness.suite import Suite

Pair = tuple[Case, Responder]  # what has one verdict in a run


class BackendUnderTest:
    """The `backend` argument of a generated test."""

    def __init__(self, backend: Responder, check: Callable[[Case, Responder], None]) -> None:
        self.backend, self.label, self._check = backend, backend.label, check

    def check(self, case: Case) -> None:
        """Runs the case, and ends the test as its verdict says."""
        __tracebackhide__ = True
        self._check(case, self.backend)

    def __repr__(self) -> str:
        return self.label


def pair_of(item: pytest.Item) -> Pair | None:
    """The case and the backend of a generated test. None for any other test."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    under_test = given.get("backend")
    return (given["case"], under_test.backend) if isinstance(under_test, BackendUnderTest) else None


class CaseCollector:
    """A pytest plugin that parametrizes each generated test with its selected cases and their backends."""

    def __init__(self, suite: Suite, session: Session, check: Callable[[Case, Responder], None]) -> None:
        self._suite, self._folder, self._session = suite, suite.folder, session
        self._under_test = {backend: BackendUnderTest(backend, check) for backend in session.backends}
        self._chosen: dict[object, Sequence[Case]] = {}  # by test function
        self._offered = 0
        self._uncollected = set(suite.modules)
        self.modules, self.rendered = len(self._uncollected), suite.rendered

    def is_whole(self, planned: int) -> bool:
        """Whether so many verdicts are all that the suite's own flags select."""
        return not self._uncollected and planned == self._offered

    def is_unwanted(self, path: Path) -> bool:
        """Whether it is a generated module that holds no selected case, and so need not be imported."""
        return path.is_relative_to(self._folder) and path.match("test_*.py") and not self._suite.wants(path)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path.name == INDEX and file_path.parent.resolve() == self._folder and self.rendered:
            return TemporaryModules.from_parent(parent, path=file_path, files=self.rendered)
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: Any) -> list[Any] | None:
        """Takes the cases off the test's own mark, so that pytest makes no item of one that is not selected."""
        if not name.startswith("test_") or not callable(obj):
            return None
        if (cases := cases_of(obj)) is not None:
            file = collector.file if isinstance(collector, TemporaryModule) else collector.path.resolve()
            self._uncollected.discard(file)
            obj.pytestmark = [mark for mark in obj.pytestmark if (mark.name, *mark.args[:1]) != ("parametrize", "case")]
            chosen = self._chosen[obj] = self._suite.selection.apply(cases) if self._suite.wants(file) else []
            self._offered += sum(len(self._session.backends_for(case)) for case in chosen)
        return [] if obj in self._chosen and not self._pairs(obj) else None

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if pairs := self._pairs(metafunc.function):
            metafunc.parametrize(("case", "backend"), pairs, ids=[f"{case}-{each.label}" for case, each in pairs])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        """Hands a test its two parameters. Setting each up as a fixture would cost as much as a comparison."""
        if isinstance(item, pytest.Function) and pair_of(item):
            item.funcargs.update({name: item.callspec.params[name] for name in ("case", "backend")})

    def _pairs(self, test: object) -> list[tuple[Case, BackendUnderTest]]:
        """A test's parameters. A case's backends are neighbours, so that they share its expected values."""
        cases = self._chosen.get(test, ())
        return [(case, self._under_test[backend]) for case in cases for backend in self._session.backends_for(case)]


class TemporaryModules(pytest.File):
    """The folder's index stands for the modules in a temporary folder.

    So they have the user's conftest files, and ids that `--lf` finds again.
    """

    def __init__(self, *, files: dict[str, Path], **more: Any) -> None:
        super().__init__(**more)
        self._files = files

    def collect(self) -> Iterator[pytest.Collector]:
        for name, file in self._files.items():
            nodeid = f"{self.nodeid}::{name}"
            yield TemporaryModule.from_parent(self, path=self.path, name=name, nodeid=nodeid, file=file)


class TemporaryModule(pytest.Module):
    """A module in a temporary folder, which pytest takes to lie at the index's path."""

    def __init__(self, *, file: Path, **more: Any) -> None:
        super().__init__(**more)
        self.file = file

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        spec = importlib.util.spec_from_file_location(self.file.stem, self.file)
        assert spec is not None
        assert spec.loader is not None
        self.obj = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.obj)
        return super().collect()
