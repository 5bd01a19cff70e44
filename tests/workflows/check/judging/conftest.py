"""Checks of small models, on a backend with planted faults and on onnxruntime as it is."""

import pytest

from opconform.generator.spec.definitions import definitions
from opconform.harness.settings import Settings
from opconform.workflows.check.run import check_run

from support.user_models import MARKED, user_model


@pytest.fixture(scope="module")
def backend():
    return MARKED


@pytest.fixture(scope="module")
def run(backend):
    with check_run(Settings([backend]), definitions(), {}) as opened:
        yield opened


@pytest.fixture
def check(run, tmp_path):
    def checked(text, feeds, weights=None, opset=17):
        run.records.clear()
        (outcome,) = run.check(user_model(tmp_path, text, weights, opset), feeds)
        return outcome

    return checked
