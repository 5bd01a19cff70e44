"""The adapter and a runner that misbehaves, with no worker between them."""

import os
import shlex
import shutil
import sys

import numpy as np
import pytest

from opconform.backends import NotRun, Unavailable, registry
from opconform.backends.adapter import Crashed
from opconform.backends.labels import parse_backend

from support.runners import HERE, model, scripted


def start(*words, **options):
    return registry.create("exec", {"command": scripted(*words), **options})


def call(adapter, trick=""):
    return adapter.compile(adapter.load(model(trick)))([np.array(7)])


def test_a_runner_says_what_it_is_and_what_it_takes(monkeypatch):
    monkeypatch.setenv("BUILD", "abc")
    plain, able = start(), start("features=15")
    assert (plain.version, plain.device, plain.build, call(plain)) == ("1.0", "toy (CPU)", "abc", [7])
    assert [(each.has_optimize_switch(), each.overrides_initializers, each.fragile) for each in (plain, able)] == [
        (False, False, False),
        (True, True, True),
    ]


def test_a_failure_keeps_its_kind_and_its_class_and_the_runner_goes_on():
    adapter = start()
    for trick, is_refusal in [("LOAD:error", False), ("COMP:refuse", True), ("CALL:error", False)]:
        with pytest.raises(Exception, match=r"^no kernel$") as raised:
            call(adapter, trick)
        assert (raised.typename, adapter.refusals[0].matches(raised.value)) == ("AcmeError", is_refusal)
    with pytest.raises(NotRun):
        call(adapter, "CALL:skip")
    assert call(adapter) == [7]


@pytest.mark.parametrize(
    ("trick", "words", "signal"),
    [
        ("CALL:segv", "the runner died of SIGSEGV", "SIGSEGV"),
        ("CALL:orphan", "the runner died of SIGSEGV", "SIGSEGV"),
        ("COMP:exit", "the runner exited with status 3", ""),
        ("CALL:cut", "exited with status 0, 58 bytes into its reply to CALL", ""),
        ("LOAD:print", r"reply to LOAD is garbled: it begins with 'hi\\n' in place of DONE. Standard output", ""),
        ("CALL:print_inside", "after the 48 bytes that it announces comes .* in place of OUTS", ""),
        ("CALL:huge", "announces 1099511627776 bytes, and the limit is 1073741824", ""),
        ("CALL:other_tag", "begins with 'INFO", ""),
        ("CALL:longer", "4 bytes follow the last field", ""),
        ("CALL:odd_kind", "9 is no kind of FAIL", ""),
        ("CALL:odd_class", "the class of a FAIL", ""),
    ],
)
def test_a_death_or_a_garbled_reply_is_a_crash_that_says_how(trick, words, signal):
    with pytest.raises(Crashed, match=words) as raised:
        call(start(), trick)
    assert raised.value.signal == signal


@pytest.mark.parametrize(
    ("words", "options", "why"),
    [
        (["HELO:error"], {}, "cannot start its runtime: no kernel"),
        (["HELO:newer"], {}, "speaks version 2 of the protocol"),
        (["HELO:nameless"], {}, "gives no name"),
        ([], {"optimize": "off"}, "toy cannot switch its optimiser off"),
        ([], {"command": " "}, "name the program"),
    ],
)
def test_a_runner_that_cannot_serve_is_unavailable(words, options, why):
    with pytest.raises(Unavailable, match=why):
        start(*words, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a process's files")
def test_a_runners_code_is_its_program_and_its_script_but_not_its_log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.utime(shutil.copy(HERE / "scripted_runner.py", "it's mine.py"), (1, 1))
    command = shlex.join([sys.executable, "-S", "it's mine.py", "log.txt"])
    code = registry.create("exec", {"command": f"{command} 2> log.txt"}).code
    assert os.path.realpath(sys.executable) in code
    assert [file for file in code if file.startswith(str(tmp_path))] == [str(tmp_path / "it's mine.py")]


@pytest.mark.parametrize(
    ("label", "is_safe"),
    [
        ("exec:command=touch x", False),
        ("exec", False),
        ("exec:optimize=off,command=true", False),
        ("opconform.backends.builtin.exec:command=true", False),
        ("reference:python=x", False),
        ("onnxruntime:optimize=off", True),
    ],
)
def test_a_command_from_a_file_is_never_started_unasked(label, is_safe):
    assert registry.may_start_unasked(*parse_backend(label)) == is_safe
