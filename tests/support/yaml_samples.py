"""A small file of each kind that users write, and how the product reads it."""

import re

import pytest

from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.oracle.profiles import load_profile

from support.spec_samples import PATTERN, SPEC, plans_of

KNOWN = """\
backend: mine
faults:
  - name: first
    outcome: fail
    versions: any
    where:
      - {op: Elu, dtype: float32, attributes: {alpha: 0.5}}
    does: café
    standard: tea
"""
CLAIM = """\
name: café
opsets: 13-18
operators:
  Elu:
    dtypes: [float32]
    attributes: {alpha: [0.5]}
    max_rank: 4
"""
PROFILE = (paths.PROFILES / "strict.yaml").read_text().replace("name: strict", "name: café")


def planned(file):
    return [(p.scenario.operator.graph, p.scenario.given, p.scenario.advisory, p.dtypes) for p in plans_of(file)]


READERS = {
    SPEC: planned,
    PATTERN: planned,
    KNOWN: lambda file: load_expectations([file]),
    CLAIM: lambda file: (load_claim(file).digest, load_claim(file).terms),
    PROFILE: lambda file: load_profile.__wrapped__(str(file)),
}
NAMES = dict(zip(READERS, ("spec", "pattern", "known", "claim", "profile"), strict=True))
every_kind = pytest.mark.parametrize("text", READERS, ids=NAMES.get)


def short(value):
    return NAMES.get(value) or ascii(value)[1:-1][:24]


def refused(message):
    return pytest.raises(UserError, match=re.escape(f"file.yaml:{message}"))
