"""`opconform verify --rerun`: what only a second run on the backend can find."""

import html

import pytest

from opconform.common import machine
from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.workflows.certify.certificate import read_certificate
from opconform.workflows.certify.verification import verify

from support.certificates import PLANTED, edit_certificate, edit_results

pytestmark = pytest.mark.slow


def test_only_a_rerun_finds_invented_verdicts(package, write, capsys):
    assert verify(package, 0, Settings(), print)
    version = read_certificate(package / "certificate.json").backend.version
    source = f"import sys; sys.path.append({str(PLANTED)!r}); from scaled import prepare; __version__ = {version!r}"
    assert not verify(package, 50, Settings([str(write("real.py", source))]), print)
    assert "does not pass here" in capsys.readouterr().out


def test_a_package_cannot_choose_the_code_that_is_run(package):
    edit_certificate(package, lambda c: c["backend"].update(name="theirs.py"))
    with pytest.raises(UserError, match="name it yourself with --backend"):
        verify(package, 10, Settings(), print)


def test_a_rerun_says_when_the_hardware_differs(package, capsys):
    assert machine.processor() in html.unescape((package / "certificate.html").read_text())
    other = {"processors": [{"name": "Acme 9", "features": ["avx9"]}], "driver": "1.2"}
    edit_results(package, lambda head, _: head["backends"][0].update(other))
    edit_certificate(package, lambda c: c["backend"].update(other))
    printed = (package / "certificate.html").read_text()
    assert ("Acme 9 with avx9" in printed, "driver: 1.2" in printed) == (True, True)
    assert verify(package, 1, Settings(), print)
    notes = [line.partition("; the certificate's is ")[2] for line in capsys.readouterr().out.splitlines()]
    assert {"Acme 9 with avx9", "1.2"} <= {*notes}


def test_the_smallest_sample_shows_a_fault_of_the_second_call(package, write, capsys):
    edit_results(package, lambda _, verdicts: [verdict.pop("error", None) for verdict in verdicts])
    edit_certificate(package, lambda c: c.update(worst_errors=[]))
    source = f"""
        import sys
        sys.path.append({str(PLANTED)!r})
        from honest import backend
        __version__ = {read_certificate(package / "certificate.json").backend.version!r}

        def run(model, inputs):
            model.calls = getattr(model, "calls", 0) + 1
            return model.evaluate(inputs) if model.calls == 1 else []

        prepare = backend(run)
        """
    assert not verify(package, 30, Settings([str(write("once.py", source))]), print)
    assert "wrong number of outputs" in capsys.readouterr().out


def test_a_death_in_a_rerun_is_not_verified(package, write, tmp_path, capsys):
    source = f"""
        import os, pathlib, sys
        sys.path.append({str(PLANTED)!r})
        from honest import backend
        __version__ = {read_certificate(package / "certificate.json").backend.version!r}

        models = set()

        def run(model, inputs):
            models.add(model)
            if len(models) == 2 and not (mark := pathlib.Path({str(tmp_path / "died")!r})).exists():
                mark.touch()
                os.abort()
            return model.evaluate(inputs)

        prepare = backend(run)
        """
    assert not verify(package, 30, Settings([str(write("once.py", source))], jobs=1), print)
    assert "died with no case to blame" in capsys.readouterr().out
