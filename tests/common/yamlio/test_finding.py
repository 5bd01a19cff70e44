"""Which files are read, under a folder and behind links."""

import os

import pytest

from opconform.common.yamlio import yaml_files
from opconform.generator.spec.catalogue import find_sources
from opconform.harness.verdicts.known_faults import load_expectations

from support.yaml_samples import KNOWN, READERS, refused


def test_a_folder_is_read_through_its_links_and_once(saved, tmp_path):
    own, linked = saved(KNOWN, name="in/a.yaml"), saved(KNOWN, name="elsewhere/b.yml")
    saved("an editor's lock", name="in/.#a.yaml")
    (own.parent / "loop").symlink_to(own.parent)
    (own.parent / "more").symlink_to(linked.parent)
    assert yaml_files(own.parent) == [own, tmp_path / "in/more/b.yml"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (os.mkfifo, " a pipe or a device, not a file"),
        (lambda path: path.symlink_to(os.devnull), " a pipe or a device, not a file"),
        (lambda path: path.symlink_to(path), " Too many levels of symbolic links"),
        (lambda path: path.symlink_to("gone"), " no such file or folder"),
    ],
)
def test_what_only_has_the_name_of_a_file_is_refused(tmp_path, make, message):
    make(file := tmp_path / "file.yaml")
    for read in (lambda _: find_sources([tmp_path]), lambda _: load_expectations([tmp_path]), *READERS.values()):
        with refused(message):
            read(file)
