"""Writing a folder of tests loses nothing that was there."""

import json

import pytest

from opconform.common.errors import UserError
from opconform.generator import output
from opconform.generator.index import INDEX

from support.spec_samples import CONV, ISINF, SPEC


@pytest.mark.slow
def test_a_failure_leaves_the_output_as_it_was(opconform, write, tmp_path):
    def snapshot():
        return {file: file.read_bytes() for file in (tmp_path / "out").rglob("*") if file.is_file()}

    write("specs/s.yaml", ISINF)
    flags = ["generate", "--out=out", "--specs=specs", "--no-builtin"]
    assert opconform(*flags).status == opconform(*flags, "--check").status == 0
    before = snapshot()
    write("specs/s.yaml", ISINF.replace("[0, 1]", "[0]"))
    assert opconform(*flags, "--check").status == 1
    write("specs/t.yaml", "{op: Neg, versions: [13], reference: numpy.sum, accuracy: exact, inputs: {X: {shape: [2]}}}")
    failed = opconform(*flags)
    assert (failed.status, len(failed.stderr.splitlines())) == (2, 1)
    assert snapshot() == before


def test_only_generated_files_are_replaced_or_removed(expanded, write):
    own = write("out/notes.py", "mine")
    expanded(ISINF)
    assert all(name.startswith("user.Conv") for name in expanded(CONV))
    assert own.read_text() == "mine"
    write("out/conftest.py", "mine")
    with pytest.raises(UserError, match="was not generated"):
        expanded(ISINF)


def test_nothing_outside_the_output_folder_is_written_or_removed(rendered, saved, tmp_path):
    kept = [saved("mine", name="kept/test_a.py"), saved("mine", name="out/notes.txt")]
    modules = {name: {"ops": [], "prefix": "A-"} for name in ("../kept/test_a.py", str(kept[0]), "notes.txt")}
    saved(json.dumps({"format": 1, "tier": "standard", "modules": modules}), name=f"out/{INDEX}")
    module, _ = rendered(SPEC)
    module.unlink()
    module.parent.rmdir()
    module.parent.symlink_to(kept[0].parent)
    with pytest.raises(UserError, match="leads out of"):
        rendered(SPEC)
    assert [file.read_text() for file in (*kept[0].parent.iterdir(), kept[1])] == ["mine", "mine"]


@pytest.mark.parametrize(
    ("name", "text"),
    [("conftest.py", '"""Stubs.\n\nGenerated from api.proto.\n"""\n'), ("index.json", '{"modules": ["mine"]}')],
)
def test_generate_refuses_a_file_that_only_looks_generated(write, name, text):
    file = write(f"out/{name}", text)
    with pytest.raises(UserError, match="was not generated"):
        output.check_folder(file.parent)
