"""The time limits that follow from `--worker-timeout`."""

import pytest

from opconform.harness.execution.limits import WorkerLimits


@pytest.mark.parametrize(("seconds", "for_loading"), [(1, 1), (5, 5), (12, 5), (30, 5), (120, 20)])
def test_the_limit_for_loading_follows_the_limit_for_a_stage(seconds, for_loading):
    assert WorkerLimits(seconds).quick_load_seconds == for_loading


@pytest.mark.parametrize(("seconds", "startup", "hang_budget"), [(1, 20, 300), (30, 120, 300), (60, 240, 600)])
def test_the_longer_limits_follow_it_too_but_have_a_floor(seconds, startup, hang_budget):
    limits = WorkerLimits(seconds)
    assert (limits.startup_seconds, limits.hang_budget_seconds) == (startup, hang_budget)
