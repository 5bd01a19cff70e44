"""When the backend without its optimiser is started."""

import pytest

from opconform.cases.selecting.filters import Selection
from opconform.harness.execution.backend import Backend
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings

FAULT = """
format: 1
backend: rewrites
faults:
  - name: negated-comparison
    outcome: fail
    versions: any
    blame: optimizer
    where: {op: pattern.not_less}
    does: It is false for NaN.
    standard: Not of false is true.
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "options", "early", "in_all", "blame"),
    [
        ("not_less", [""], 1, 1, "optimizer"),
        ("not_less", [":optimize=off", ""], 0, 0, "optimizer"),
        ("not_less", [":optimize=off"], 0, 0, None),
        ("not_greater", [""], 0, 1, "kernel"),
    ],
)
def test_it_starts_early_only_where_a_known_fault_will_need_it(
    planted, write, monkeypatch, pattern, options, early, in_all, blame
):
    started, start = [], Backend.with_option
    monkeypatch.setattr(Backend, "with_option", lambda *given: started.append(given) or start(*given))
    selection = Selection(cases=[f"pattern.{pattern}-17/float32/specials"])
    settings = Settings([f"{planted('rewrites')}{each}" for each in options], expectations=[write("known.yaml", FAULT)])
    with suite_session(selection, settings) as (suite, session):
        (case,) = suite.cases()
        session.schedule({case: session.backends})
        assert len(started) == early
        verdicts = [session.attempt(case, backend) for backend in session.backends]
    assert (len(started), verdicts[-1].blame) == (in_all, blame)
