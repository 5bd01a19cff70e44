"""A graph's fault is blamed on the optimiser or a kernel, with a second worker only where the run has none to ask."""

import pytest

from opconform.cases.selecting.filters import Selection
from opconform.harness.execution.backend import Backend
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "options", "twins", "blames"),
    [
        ("not_less", [""], 1, ["optimizer"]),
        ("not_less", [":optimize=off", ""], 0, [None, "optimizer"]),
        ("not_greater", [""], 1, ["kernel"]),
        ("not_greater", [":optimize=off"], 0, ["kernel"]),
    ],
)
def test_a_twin_without_the_optimiser_is_started_only_at_need(planted, monkeypatch, pattern, options, twins, blames):
    started, start = [], Backend.with_option
    monkeypatch.setattr(Backend, "with_option", lambda *given: started.append(given) or start(*given))
    selection = Selection(cases=[f"pattern.{pattern}-17/float32/specials"])
    settings = Settings([f"{planted('rewrites')}{each}" for each in options])
    with suite_session(selection, settings) as (suite, session):
        assert [verdict.blame for verdict in session.verdicts(suite.cases())] == blames
    assert len(started) == twins


@pytest.mark.slow
@pytest.mark.parametrize(("message", "blame"), [("'broken'", "kernel"), ("self.settings['optimize']", None)])
def test_an_error_is_a_kernels_only_if_it_is_the_same_without_the_optimiser(write, message, blame):
    text = f"""
        from opconform.backends import Adapter

        class Broken(Adapter):
            options = {{"optimize": ("on", "off")}}

            def compile(self, loaded):
                raise RuntimeError({message})
    """
    selection = Selection(cases=["pattern.not_less-17/float32/specials"])
    with suite_session(selection, Settings([str(write("broken.py", text))])) as (suite, session):
        assert [(each.outcome, each.blame) for each in session.verdicts(suite.cases())] == [("error", blame)]
