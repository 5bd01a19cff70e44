"""A backend's name and options, as they are typed."""

import pytest

from opconform.backends.labels import BadLabel, parse_backend


@pytest.mark.parametrize(
    ("label", "parsed"),
    [
        ("reference", ("reference", {})),
        ("onnxruntime:optimize=off", ("onnxruntime", {"optimize": "off"})),
        ("tvm-cuda:arch=sm_90,share=off", ("tvm-cuda", {"arch": "sm_90", "share": "off"})),
        ("a:b/c.py:device=CUDA:1", ("a:b/c.py", {"device": "CUDA:1"})),
        ("onnxruntime:python=env/run.py", ("onnxruntime", {"python": "env/run.py"})),
        ("a:b/c.py", ("a:b/c.py", {})),
    ],
)
def test_options_follow_a_colon(label, parsed):
    assert parse_backend(label) == parsed


@pytest.mark.parametrize("label", ["onnxruntime:off", "mine.py:a=1,a=2", "exec:optimize=on,command=x,optimize=off"])
def test_each_option_is_written_once_with_its_value(label):
    with pytest.raises(BadLabel, match=f"--backend {label}: write each option once"):
        parse_backend(label)


@pytest.mark.parametrize(
    "command",
    [
        "./runner",
        "python3 runner.py",
        """ssh -o Port=22,a=b me@host:x 'A=1 ./run "a, b" c.py:d=e; exit $?'""",
        "run --set threads=2,command=x\n--flags ',optimize=off'",
        r"C:\tools\runner.exe",
    ],
)
def test_a_command_may_hold_anything(command):
    assert parse_backend(f"exec:command={command}") == ("exec", {"command": command})
    for label in (f"exec:command={command},optimize=off", f"exec:optimize=off,command={command}"):
        assert parse_backend(label) == ("exec", {"command": command, "optimize": "off"})
