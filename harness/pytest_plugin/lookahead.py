"""Which of pytest's next cases may go to their backends before their turn.

Sending cases ahead keeps the workers busy. It is done only where nothing of the user's stands between two tests: a
fixture or a hook may skip a test, or prepare a device for it.
"""

from collections.abc import Sequence

import pytest

_OWN_FIXTURES = {"backend", "case", "request"}
_AROUND_A_TEST = ("runtest_protocol", "runtest_setup", "runtest_call", "pyfunc_call", "runtest_teardown")
# Common plugins with such hooks, which neither skip a generated test nor do anything for it.
_BYSTANDERS = {
    *("_pytest", "opconform", "xdist", "_hypothesis_pytestplugin", "anyio", "pytest_asyncio", "pytest_benchmark"),
    *("pytest_cov", "pytest_html", "pytest_rerunfailures", "pytest_timeout"),
}


class Lookahead:
    """Finds the stretches of tests whose cases may be sent together. As a plugin, it learns each fixture's scope."""

    def __init__(self, items: Sequence[pytest.Item], *, by_module: bool) -> None:
        """`items` are the generated tests that no mark skips, in order. A worker of xdist's gets them `by_module`."""
        self._items, self._by_module = items, by_module
        self._positions = {item: position for position, item in enumerate(items)}
        self._sent = range(0)
        self._lasting: set[str] = set()  # fixtures that outlive a test
        self._hooks: dict[object, str] = {}  # by module
        self.obstacles: set[str] = set()  # what has made tests wait for their turn

    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[object]) -> None:
        if fixturedef.scope in ("session", "package", "module"):
            self._lasting.add(fixturedef.argname)
        else:
            self._lasting.discard(fixturedef.argname)

    def starting_at(self, item: pytest.Item) -> Sequence[pytest.Item]:
        """The tests to send while this one is called. There are none if they have been sent, or if it must go alone."""
        if (start := self._positions.get(item)) is None or start in self._sent:
            return []
        if obstacle := self._obstacle(item):
            self.obstacles.add(obstacle)
            return []
        end = start + 1
        while end < len(self._items) and self._may_follow(self._items[end], item):
            end += 1
        self._sent = range(start, end)
        return self._items[start:end]

    def has_sent(self, item: pytest.Item) -> bool:
        return self._positions.get(item, -1) in self._sent

    def _may_follow(self, later: pytest.Item, item: pytest.Item) -> bool:
        """Whether a later test may be sent with this one. Another module's fixtures are not set up yet."""
        if later.parent is not item.parent and (self._by_module or _fixtures(later) or _fixtures(item)):
            return False
        return not self._obstacle(later)

    def _obstacle(self, item: pytest.Item) -> str:
        """In words, what has to run just before the test. Empty if nothing has."""
        assert isinstance(item, pytest.Function)
        varied = item.callspec.params.keys() - _OWN_FIXTURES
        if brief := (_fixtures(item) - self._lasting) | varied:
            return f"the fixture {min(brief)}"
        if item.parent not in self._hooks:
            self._hooks[item.parent] = _users_hook(item)
        return self._hooks[item.parent]


def _fixtures(item: pytest.Item) -> set[str]:
    assert isinstance(item, pytest.Function)
    return {*item.fixturenames} - _OWN_FIXTURES


def _users_hook(item: pytest.Item) -> str:
    """In words, a hook around the test that is not a known bystander's. Empty if there is none."""
    for name in _AROUND_A_TEST:
        for hook in getattr(item.ihook, f"pytest_{name}").get_hookimpls():
            if (module := hook.function.__module__).partition(".")[0] not in _BYSTANDERS:
                return f"the hook pytest_{name} of {module}"
    return ""
