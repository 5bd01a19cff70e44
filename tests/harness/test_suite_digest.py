"""The suite's digest covers every file that can change a verdict."""

import shutil
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from opconform.cases.selecting.filters import Selection
from opconform.common import digests, paths
from opconform.generator import cache, output
from opconform.generator.generate import generate
from opconform.harness.suite import Suite
from opconform.harness.suite_digest import suite_digest

SPEC = """
format: 1
op: Neg
versions: [13]
reference: helper.negate
accuracy: exact
inputs: {X: {shape: [3]}}
"""


def test_every_installed_folder_counts_unless_it_is_known_to_come_after_the_verdict():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    named = {*digests.DECIDING, "generated_tests", *digests.AFTER_THE_VERDICT}
    assert {name for name in named if "/" not in name} == {*project["tool"]["setuptools"]["package-dir"].values()}
    files = {file.relative_to(paths.ROOT).as_posix() for file in digests.package_files(paths.ROOT)}
    assert files >= {"oracle/profiles.py", "cases/declare.py", "harness/scheduler.py", "harness/verdicts/matching.py"}
    assert files >= {"references/profiles/default.yaml", "templates/operator.py.j2"}
    assert files >= {"backends/builtin/onnxruntime.py", "backends/builtin/refusals/tvm/general.toml"}


@pytest.mark.parametrize(
    ("name", "in_suite", "in_cache"),
    [
        ("references/new/deeper/table.bin", True, True),
        ("harness/new/module.py", True, True),
        ("templates/included.j2", True, True),
        ("specs/new/Op.yaml", True, False),
        ("harness/__pycache__/module.cpython-311.pyc", False, False),
        ("harness/.module.py.swp", False, False),
        ("templates/report/style.css", False, False),
    ],
)
def test_a_new_file_counts_at_any_depth(tmp_path, write, monkeypatch, name, in_suite, in_cache):
    def digests_of(folder, *names):
        for each in ("harness/old.py", *names):
            write(f"{folder}/{each}", "content")
        monkeypatch.setattr(paths, "ROOT", tmp_path / folder)
        return digests.package_digest(), cache.code_digest()

    before, after = digests_of("before"), digests_of("after", name)
    assert (before[0] != after[0], before[1] != after[1]) == (in_suite, in_cache)


@pytest.mark.parametrize("generated", [False, True], ids=["--specs", "generate --specs"])
def test_a_users_helpers_and_data_count_wherever_they_lie(tmp_path, write, generated):
    write("one/specs/Neg.yaml", SPEC)
    write("one/specs/helper.py", "def negate(X):\n    return -X\n")
    write("one/specs/tables/signs.csv", "-1")
    out = tmp_path / "one/out"
    output.write(out, generate(out, specs=[tmp_path / "one/specs"], builtin=False).files)
    moved = shutil.copytree(tmp_path / "one", tmp_path / "other/place")

    def digest(root):
        if not generated:
            return suite_digest({}, [root / "specs"])
        with closing(Suite(root / "out", Selection())) as suite:
            return suite.digest()

    seen = {digest(tmp_path / "one")}
    write("other/place/specs/r.jsonl", '{"format":1,"started":"now","planned":1}\n')
    assert digest(moved) in seen
    for name in ("helper.py", "tables/signs.csv"):
        with (moved / "specs" / name).open("a") as file:
            file.write("\n")
        seen.add(digest(moved))
    assert len(seen) == 3
