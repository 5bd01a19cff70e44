"""Writing a package loses no file of the user's, and survives a kill."""

import itertools
import multiprocessing
import os
import shutil
import sys

import pytest

from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.common.files import finish_replacing
from opconform.workflows.certify.certificate import file_digest, read_certificate
from opconform.workflows.certify.package import FILES, write_package
from opconform.workflows.certify.page import page

from support.certificates import CLAIM, certify


@pytest.mark.parametrize("name", ["claim.yaml", "results.jsonl", "certificate.html", "certificate.json"])
@pytest.mark.parametrize("beside_a_package", [False, True])
def test_certify_replaces_no_file_of_the_users(package, tmp_path, name, beside_a_package):
    if beside_a_package:
        kept = (package / name).read_text() + "# mine\n"
    else:
        kept = (package / name).read_text() if name != "certificate.json" else "{}"
        shutil.rmtree(package)
        package.mkdir()
    (package / name).write_text(kept)
    with pytest.raises(UserError, match="did not write"):
        certify(tmp_path, CLAIM, "no such backend")
    assert (package / name).read_text() == kept


@pytest.mark.slow
@pytest.mark.parametrize("is_swapped", [True, False])
def test_a_kill_leaves_the_old_package_or_the_new(original, tmp_path, is_swapped):
    """The writer is killed before its first call to the system, then before its second, and so on."""
    old = read_certificate(original / "certificate.json")
    new, claim = old.model_copy(update={"started": "later"}), load_claim(original / "claim.yaml")

    def write_until(step, out):
        calls = itertools.count()
        sys.addaudithook(lambda event, _: event.startswith(("os.", "shutil.")) and next(calls) == step and os._exit(9))
        write_package(out, new, claim, original / "results.jsonl")
        os._exit(0)

    seen = set()
    for step in itertools.count():
        out = shutil.copytree(original, tmp_path / str(step))
        (notes := out / ("notes" if is_swapped else "folder/notes")).parent.mkdir(exist_ok=True)
        notes.write_text("mine")
        (writer := multiprocessing.get_context("fork").Process(target=write_until, args=(step, out))).start()
        writer.join()
        if not is_swapped:
            finish_replacing(out, FILES)  # as `certify` and `verify` do first
        found = read_certificate(out / "certificate.json")
        assert (out / "certificate.html").read_text() == page(found, claim)
        assert file_digest(out / "results.jsonl") == found.digests.results
        assert notes.read_text() == "mine"
        seen.add(found.started)
        if writer.exitcode != 9:
            break
    assert (writer.exitcode, found, seen) == (0, new, {old.started, "later"})
