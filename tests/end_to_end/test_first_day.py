"""docs/first-day.md works as it is written: tract goes from nothing to green CI and a verified certificate."""

import re
import shlex

import pytest

from opconform.common import paths
from opconform.workflows.certify.certificate import read_certificate

pytestmark = pytest.mark.slow

EXAMPLES = paths.ROOT / "examples"


def without_numbers(text):
    """The number of cases changes with the suite."""
    return re.sub(r"\d+", "N", text)


def test_the_guide_works_as_written(opconform, write, tmp_path):
    pytest.importorskip("tract")
    latest, printed = "", []
    for language, block in re.findall(r"```(\w*)\n(.*?)```", (paths.ROOT / "docs" / "first-day.md").read_text(), re.S):
        if language == "python":
            assert (EXAMPLES / "tract" / "tract_backend.py").read_text().endswith(block.partition("\n")[2])
            write(block.split()[1], block)
        elif not language:
            assert without_numbers(block) in without_numbers(latest + (tmp_path / "claim.yaml").read_text())
        for line in block.splitlines() if language == "sh" else ():
            done = opconform(*shlex.split(line, comments=True)[1:])
            assert done.status == line.endswith("# exits with 1"), f"{line}\n{done.output}"
            printed.append(latest := done.output)
    _, every_group, _, only_bugs, *_, verified = printed
    assert "Bfloat16" in every_group
    assert ("Bfloat16" in only_bugs, "Celu" in only_bugs, "Sigmoid" in only_bugs) == (False, True, True)
    assert "verified: tract_backend.py" in verified
    certificate = read_certificate(tmp_path / "certificate" / "certificate.json")
    assert (certificate.share.operators.claimed, certificate.waivers[0].cases > 0) == (2, True)


@pytest.mark.parametrize(("name", "module"), [("tract", "tract"), ("opencv", "cv2")])
def test_an_example_carries_every_rank_several_values_and_external_data(run, name, module):
    pytest.importorskip(module)
    ids = [
        "Neg-13/float32/X:scalar",
        "Neg-13/float32/X:2x3x4",
        "Neg-13/float32/constant=X/spelling=external_data",
        "Sub-14/int64/ordinary",
        "Sub-14/float32/constant=A/ordinary",
        "Split-13/float32/ordinary",
    ]
    done = run("--backend", EXAMPLES / name / f"{name}_backend.py", *(f"--case={each}" for each in ids))
    assert done.status == 0, done.output
    passed = [verdict["id"] for verdict in done.verdicts if verdict["outcome"] == "pass"]
    assert all(any(case.startswith(each) for case in passed) for each in ids), passed
