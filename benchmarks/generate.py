"""The steps of `make generate`, in a copy of the checkout: with nothing cached, and then after one spec has changed."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from _timing import OPCONFORM, timed

from opconform.common import paths


def generate(scratch: Path) -> float:
    steps = [
        (*OPCONFORM, "generate", "--out", "generated_tests"),
        (*OPCONFORM, "schema"),
        (sys.executable, "-m", "opconform.reporting.faults", "faults.md"),
    ]
    return sum(timed(*step, cwd=scratch).seconds for step in steps)


def main(scratch: Path) -> None:
    checkout, copy = paths.SPECS.parent, scratch / "opconform"
    shutil.copytree(checkout, copy, ignore=shutil.ignore_patterns(".*", "build", "results", "tests"))
    shutil.copy(checkout / "docs/faults.md", scratch)
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    whole = generate(scratch)
    module = scratch / "generated_tests/arithmetic/test_neg.py"
    before = module.read_text()
    with (copy / "specs/arithmetic/Neg.yaml").open("a") as spec:
        print("values: [ordinary]", file=spec)
    one = generate(scratch)
    if module.read_text() == before:
        sys.exit("the changed spec was not rendered again")
    print(f"the whole catalogue: {whole:.1f} s; after one spec changed: {one:.1f} s, {whole / one:.1f} times as fast")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
