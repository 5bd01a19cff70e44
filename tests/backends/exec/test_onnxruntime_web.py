"""The Node runner in examples/onnxruntime-web: its protocol on a made-up runtime, and then the real one."""

import os
import shlex
import threading

import numpy as np
import psutil
import pytest

from opconform.backends import registry
from opconform.backends.adapter import Crashed
from opconform.backends.worker.wire import pack
from opconform.common import paths

from support.handled_cases import case_of, negations, subtraction, verdicts
from support.report_data import program
from support.runners import model

pytestmark = pytest.mark.slow
EXAMPLE = paths.ROOT / "examples" / "onnxruntime-web"
ECHO = f"""
    import {{ writeSync }} from "node:fs";
    import {{ Failure, Kind, serve }} from "{(EXAMPLE / "protocol.mjs").as_uri()}";
    await serve(() => ({{
      name: "echo", version: "1", device: "",
      compile({{ model }}) {{
        writeSync(1, "a stray line");
        if (model.includes("<refuse>")) throw new Failure(Kind.refusal, "Acme", "no kernel");
        if (model.includes("<abort>")) process.abort();
        while (model.includes("<hang>"));
      }},
      run: (inputs) => [inputs.get("x")],
      free() {{}},
    }}));
"""


@pytest.fixture
def echo(write):
    return registry.create("exec", {"command": shlex.join([program("node"), str(write("echo.mjs", ECHO))])})


def test_the_protocol_carries_every_kind_of_value_and_failure(echo):
    run, strings = echo.compile(echo.load(model())), np.array([["", "a\0b"], ["\ufeffé", "😀"]], dtype=object)
    for value in [np.arange(300_000), np.array(1j), strings, strings[:0], [strings, np.zeros((2, 0))], [], None]:
        assert pack(run([value])) == pack([value])
    with pytest.raises(Exception, match="no kernel") as raised:
        echo.compile(echo.load(model("refuse")))
    assert echo.refusals[0].matches(raised.value)
    with pytest.raises(Crashed, match="SIGABRT"):
        echo.compile(echo.load(model("abort")))


def test_a_hung_runtime_ends_with_its_input(echo):
    """As behind ssh, where nothing can kill it."""
    processes, loaded = psutil.Process(echo.pid).children(recursive=True), echo.load(model("hang"))
    threading.Timer(0.5, echo._runner._requests.close).start()
    with pytest.raises(Crashed, match="exited with status 0"):
        echo.compile(loaded)
    _, left = psutil.wait_procs(processes, timeout=2)
    assert processes
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []


def test_onnxruntime_web_answers():
    if not (EXAMPLE / "node_modules").is_dir():
        (pytest.fail if os.environ.get("OPCONFORM_REQUIRE_TOOLS") else pytest.skip)(f"run `npm ci` in {EXAMPLE}")
    halves, texts = np.array([1.5, -2], np.float16), np.array(["é", ""], dtype=object)
    cases = [
        *negations(1, 2, runs=2),
        subtraction("external"),
        case_of("g (float16[2] x) => (int64[2] n, float16[2] y) { y = Abs(x) n = Cast<to=7>(x) }", {"x": halves}),
        case_of("g (string[2] x) => (string[2] y) { y = Identity(x) }", {"x": texts}),
        case_of("g (complex64[2] x) => (complex64[2] y) { y = Identity(x) }", {"x": halves.astype(np.complex64)}),
        case_of("g (float16[2] x) => (seq(float16[2]) y) { y = SequenceConstruct(x) }", {"x": halves}),
    ]
    found = verdicts(f"exec:command={shlex.join([program('node'), str(EXAMPLE / 'runner.mjs')])}", cases)
    assert [verdict.outcome for verdict in found] == ["pass"] * 5 + ["unsupported"] * 2
