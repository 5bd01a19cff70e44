"""One certified package, which the tests of this folder copy and edit."""

import shutil

import pytest

from opconform.claims.claim import load_claim
from opconform.harness.verdicts.reader import ResultsReader
from opconform.workflows.certify.demand import Demand

from support.certificates import CLAIM, certify


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certified")
    assert certify(folder, CLAIM, "onnxruntime")
    return folder / "package"


@pytest.fixture(scope="session")
def demanded(original):
    seed = ResultsReader(original / "results.jsonl").provenance["seed"]
    return Demand.of(load_claim(original / "claim.yaml"), "standard").with_seed(seed)


@pytest.fixture
def package(original, tmp_path):
    return shutil.copytree(original, tmp_path / "package")
