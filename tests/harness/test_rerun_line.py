"""The `rerun:` line of a verdict has each flag that bears on that verdict."""

import shlex
from contextlib import closing

from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite

CASE = "Neg-13/float32/ordinary"


def test_it_keeps_the_files_and_the_limits_that_are_not_the_default(write):
    refusals, known = write("my refusals.yaml", "refusals: []"), write("known.yaml", "backend: b")
    settings = Settings(refusals=[refusals], expectations=[known], limits=WorkerLimits(2.5, 512))
    with closing(Suite(paths.GENERATED, Selection(cases=[CASE]))) as suite:
        plain, full = (suite.origin.rerun(CASE, "b", each) for each in (Settings(), settings))
    assert plain == f"opconform run --case {CASE} --backend b"
    assert shlex.split(full.removeprefix(plain)) == [
        *("--refusals", str(refusals), "--expectations", str(known)),
        *("--worker-timeout", "2.5", "--worker-memory", "512"),
    ]
