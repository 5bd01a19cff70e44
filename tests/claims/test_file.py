"""Reading a claim."""

import re

import pytest

from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.common.errors import UserError


@pytest.fixture
def claim(write):
    return lambda text: load_claim(write("claim.yaml", f"format: 1\n{text}\n"))


def test_the_manuals_claim_loads(write):
    text = re.search(r"```yaml\n(.*?)```", (paths.ROOT / "docs" / "claims.md").read_text(), re.S)[1]
    assert list(load_claim(write("claim.yaml", text)).terms) == ["Relu", "Neg", "IsInf", "Conv", "Cast"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("operators:", "claim.yaml:2: .*the claim is empty"),
        ("operators:\n  Neg:\n  Nag:", "claim.yaml:4: .*'Nag'.*did you mean 'Neg'"),
        ("operators:\n  Neg: {dtypes: uint8}", "claim.yaml:3: .*Neg does not take uint8"),
        ("operators:\n  Neg:\n    dtypes:", "claim.yaml:4: .*`dtypes` has no value"),
        ("operators:\n  Neg: {opsets: 18-10}", "claim.yaml:3: .*runs backwards"),
        ("operators:\n  Neg: {opsets: 7-999}", "claim.yaml:3: .*only the opsets 7 to"),
        ("operators:\n  IsInf: {opsets: 9}", "claim.yaml:3: .*IsInf does not exist at these opsets"),
        ("operators:\n  Conv: {constant: w}", "claim.yaml:3: .*Conv input 'w'"),
        ("operators:\n  Conv: {constant: W, runtime: W}", "claim.yaml:3: .*both constant and fed"),
        ("operators:\n  Conv: {attributes: {group: two}}", "claim.yaml:3: .*group is of the kind `int`"),
        ("operators: [Neg]\nwaivers:\n- {where: {}, reason: All.}", "claim.yaml:4: "),
        ("operators: [Neg]\nexcept_patterns: [not_les]", "claim.yaml:3: .*did you mean 'not_less'"),
    ],
)
def test_a_bad_claim_is_named_with_its_line(claim, text, words):
    with pytest.raises(UserError, match=words):
        claim(text)


def test_a_newer_format_is_refused_by_name(write):
    with pytest.raises(UserError, match=r"claim.yaml:1: .*format 2"):
        load_claim(write("claim.yaml", "format: 2\nunheard_of: 1\n"))
