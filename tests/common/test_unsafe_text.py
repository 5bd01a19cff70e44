"""Terminal escapes and bytes that are not UTF-8, from a backend or a file, reach no terminal as they are."""

import json

import pytest

pytestmark = pytest.mark.slow

NEG = "--case=Neg-13/float32/ordinary"
UNSAFE, SHOWN = "caf\udce9\x1b]0;title\x07\r", r"caf\udce9\x1b]0;title\x07\r"
STRICT = {"PYTHONIOENCODING": "utf-8"}
BACKEND = f"""
    import os
    from opconform.backends import Adapter, Unavailable
    class Loud(Adapter):
        options = dict(how=("raises", "dies", "is_unavailable"))
        version = device = {UNSAFE!a}
        def __init__(self, settings):
            self.settings = settings
            if settings["how"] == "is_unavailable":
                raise Unavailable(self.version)
        def compile(self, loaded):
            if self.settings["how"] == "dies":
                os.write(2, b"caf\\xe9\\x1b[2J")
                os.abort()
            raise RuntimeError(self.version)
    """


def is_safe(text):
    return all(character.isprintable() or character == "\n" for character in text)


@pytest.mark.parametrize("how", ["run", "pytest"])
def test_a_backends_words(run, run_pytest, write, how):
    command, backend = run if how == "run" else run_pytest, f"--backend={write('b.py', BACKEND)}"
    done = command(NEG, backend, f"{backend}:how=dies", env=STRICT)
    assert (done.status, is_safe(done.output)) == (1, True)
    assert f"{SHOWN}: error at compile: RuntimeError: {SHOWN[:-2]}" in done.stdout
    assert r"stderr: caf\xe9\x1b[2J" in done.stdout
    assert done.provenance["backends"][0]["device"] == SHOWN
    refused = command(NEG, f"{backend}:how=is_unavailable", env=STRICT)
    assert f"is unavailable: {SHOWN}" in refused.stderr


def test_a_results_files_words(opconform, write):
    head = {"format": 1, "backends": [{"name": UNSAFE}]}
    verdict = dict.fromkeys(("id", "backend", "stage", "message"), UNSAFE) | {"details": [UNSAFE], "deaths": [UNSAFE]}
    verdict |= {"ops": ["Neg"], "opset": 13, "level": "required", "outcome": "fail", "unexpected": True}
    file = write("r.jsonl", f"{json.dumps(head)}\n{json.dumps(verdict)}\n")
    for encoding in ("utf-8", "ascii"):
        done = opconform("triage", file, env={"PYTHONIOENCODING": encoding})
        assert (done.status, is_safe(done.output), SHOWN in done.stdout) == (0, True, True)
    write("r.jsonl", f"{json.dumps(head)}\n{json.dumps(verdict | {'outcome': UNSAFE})}\n")
    assert f"unknown outcome '{SHOWN}'" in opconform("triage", file, env=STRICT).stderr


def test_a_boards_words(opconform, tmp_path):
    opconform("export", "out", NEG)
    (data,) = (tmp_path / "out").glob("*/test_data_set_0")
    (data / "outcome.txt").write_bytes(b"crash: caf\xe9 \xc3\xa9 \x1b[2J\r\nat 0x80\r\n")
    done = opconform("judge", "out", f"--backend-version={UNSAFE}", env=STRICT)
    assert (done.status, is_safe(done.output)) == (1, True)
    assert f"{SHOWN}: crash at run: caf\\xe9 é \\x1b[2J\nat 0x80" in done.stdout
