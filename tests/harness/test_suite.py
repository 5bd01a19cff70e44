"""Finding and rendering the modules that a selection needs."""

import os
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.generator.index import load_index
from opconform.harness.suite import Suite

from support.shared_run import lines


@pytest.mark.slow
def test_shards_are_even_and_stable_and_keep_a_model_together(cases):
    some = {"cases": ["Reduce*", "Add-*"]}
    shards = {case.id: (n, case.model_def.lineage) for n in (1, 2, 3) for case in cases(**some, shard=f"{n}/3")}
    assert shards.keys() == {case.id for case in cases(**some)}
    sizes = Counter(number for number, _ in shards.values())
    assert max(sizes.values()) < 1.15 * min(sizes.values())
    assert len(set(shards.values())) == len({lineage for _, lineage in shards.values()})
    assert {shards[case.id][0] for case in cases(cases=["Add-14"], shard="2/3")} == {2}


@pytest.mark.slow
def test_two_runs_at_once_do_not_disturb_each_other(tmp_path):
    """Both render the full tier into one empty cache."""
    words = [sys.executable, "-m", "opconform.cli", "run", "--tier=full", "--case=Not-*", "--backend=onnxruntime"]
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    both = [subprocess.Popen([*words, f"--results={name}"], cwd=tmp_path, env=environment) for name in "ab"]
    assert [each.wait() for each in both] == [0, 0]
    assert lines(tmp_path / "a") == lines(tmp_path / "b") != []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "has_patterns"), [({"cases": ["Not-1/bool"]}, False), ({"ops": ["Not"]}, True)], ids=["an id", "--op"]
)
def test_the_full_tier_renders_only_the_modules_that_can_match(asked, has_patterns):
    with closing(Suite(paths.GENERATED, Selection(tier="full", **asked))) as suite:
        rendered = {entry.op for entry in load_index(suite.modules[0].parents[1]).modules.values()}
    own = {"Not", "pattern.around_Not"}  # one spec gives both
    assert own <= rendered
    others = rendered - own
    assert {name.partition(".")[0] for name in others} == ({"pattern"} if has_patterns else set())
