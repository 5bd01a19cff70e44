"""What several tests of the harness share."""

import pytest

from support.shared_run import SOME, started


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    """A folder with the results and the output of one plain run, and the results of its two shards."""
    folder = tmp_path_factory.mktemp("runs")
    whole = started("run", *SOME, "--results=whole.jsonl", cwd=folder)
    assert whole.returncode == 0, whole.stdout + whole.stderr
    (folder / "whole.txt").write_text(whole.stdout)
    for number in (1, 2):
        assert started("run", *SOME, f"--shard={number}/2", f"--results={number}.jsonl", cwd=folder).returncode == 0
    return folder
