import pytest

from opconform.generator.random_graphs.library import Library


@pytest.fixture(scope="session")
def library():
    return Library()
