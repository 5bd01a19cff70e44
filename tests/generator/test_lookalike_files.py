"""A file of the user's is not taken for a generated one."""

import pytest

from opconform.common.errors import UserError
from opconform.generator import output


@pytest.mark.parametrize(
    ("name", "text"),
    [("conftest.py", '"""Stubs.\n\nGenerated from api.proto.\n"""\n'), ("index.json", '{"modules": ["mine"]}')],
)
def test_generate_refuses_a_file_that_only_looks_generated(write, name, text):
    file = write(f"out/{name}", text)
    with pytest.raises(UserError, match="was not generated"):
        output.check_folder(file.parent)
