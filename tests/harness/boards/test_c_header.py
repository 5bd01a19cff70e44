"""opconform.h, built with the sanitizers, against the suite's own side of the protocol."""

import random
import socket
import subprocess
from pathlib import Path

import numpy as np
import pytest
from onnx import TensorProto, helper

from opconform.backends.builtin._exec.fields import Reader, listed, number, sized, text, value
from opconform.common import paths

from support.report_data import program

pytestmark = pytest.mark.slow

HEADER = paths.TEMPLATES / "runners" / "opconform.h"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror", f"-I{HEADER.parent}"]
FLOATS = helper.make_sequence_type_proto(helper.make_tensor_type_proto(TensorProto.FLOAT, None))
ERROR, UNSUPPORTED, NOT_RUN = 1, 2, 3
DONE = ("DONE", b"")


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    built, source = tmp_path_factory.mktemp("c") / "echo", Path(__file__).parents[2] / "planted" / "echo_runner.c"
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    subprocess.run([program("cc"), "-std=c99", *STRICT, *sanitizers, source, "-pthread", "-o", built], check=True)
    return built


def message(tag, *fields):
    return tag.encode() + sized(b"".join(fields)) + tag.encode()


HELLO, COMPILE = message("HELO", number(1), number(1)), message("COMP")


def load(model="", outputs=1, files=()):
    return message("LOAD", text(model), listed([text("y")] * outputs), listed([text(a) + text(b) for a, b in files]))


def call(*inputs):
    return message("CALL", listed([text("x") + value(each, FLOATS) for each in inputs]))


def talk(echo, *requests, memory=None, status=0):
    """The tag and the body of each reply, and what the runner printed."""
    words = [echo, *([str(memory)] if memory else [])]
    done = subprocess.run(words, input=b"".join(requests), capture_output=True, timeout=60)
    printed = done.stderr.decode(errors="replace")
    assert "Sanitizer" not in printed
    assert "runtime error" not in printed
    assert done.returncode in (status if isinstance(status, tuple) else [status])
    replies, rest = [], done.stdout
    while rest:
        tag, body = rest[:4], bytes(Reader(rest[4:]).sized())
        assert rest[12 + len(body) :].startswith(tag)
        replies.append((tag.decode(), body))
        rest = rest[16 + len(body) :]
    return replies, printed


def outputs(*values):
    return "OUTS", listed([value(each, FLOATS) for each in values])


def failure(kind, words, name=""):
    return "FAIL", number(kind) + text(name) + text(words)


def samples():
    """Every type of ONNX in sizes that fill no whole number of bytes, and every kind of value."""
    for code in sorted(helper.get_all_tensor_dtypes()):
        dtype = helper.tensor_dtype_to_np_dtype(code)
        for shape in ((), (3, 5), (2, 0, 3)):
            numbers = (np.arange(np.prod(shape, dtype=int)) % 2 + 1).reshape(shape)
            strings = np.array(["é\0z", ""], dtype=object)
            yield np.asarray(strings[numbers - 1], dtype) if code == TensorProto.STRING else numbers.astype(dtype)
    yield from (None, [], [np.ones(3, np.float32), np.zeros((), np.float32)], np.arange(50_000))


@pytest.mark.parametrize("memory", [None, 2**21])
def test_every_value_comes_back_as_it_went(echo, memory):
    values = list(samples())
    requests = [HELLO, load(outputs=len(values)), COMPILE, *[call(*values)] * 5, message("FREE")]
    (info, *replies), _ = talk(echo, *requests, memory=memory)
    assert info == ("INFO", number(1) + number(0) + text("echo") + text("1.0") + text("") + text(""))
    assert replies == [DONE, DONE, *[outputs(*values)] * 5, DONE]


def test_a_map_comes_back_as_it_went(echo):
    declared = helper.make_map_type_proto(TensorProto.STRING, helper.make_tensor_type_proto(TensorProto.FLOAT, None))
    held = value({"é": np.float32(0.5), "": np.float32(2)}, declared)
    replies, _ = talk(echo, HELLO, load(), COMPILE, message("CALL", listed([text("x") + held])))
    assert replies[-1] == ("OUTS", listed([held]))


def test_failures_have_their_kinds_and_the_runner_goes_on(echo):
    x, long = np.ones(2, np.float32), "decline" + "x" * 9000
    requests = [load(long), load("silent"), COMPILE, load("negative"), COMPILE, call(x), load(), COMPILE, call(x)]
    assert talk(echo, HELLO, *requests)[0][1:] == [
        failure(UNSUPPORTED, long[:4095], "acme__NoKernel"),
        *(DONE, failure(ERROR, "the runner gives no reason")),
        *(DONE, DONE, failure(ERROR, "an output has an impossible shape")),
        *(DONE, DONE, outputs(x)),
    ]


def test_what_does_not_fit_the_memory_is_not_run(echo):
    small, half, large = (np.ones(size, np.uint8) for size in (100, 700, 5000))
    too_much = failure(NOT_RUN, "the runner has too little memory for this case")
    requests = [load("x" * 5000), load(), COMPILE, call(large), call(half), call([small] * 50), call(small)]
    assert talk(echo, HELLO, *requests, memory=1024)[0][1:] == [too_much, DONE, DONE, *[too_much] * 3, outputs(small)]


def test_what_a_later_suite_may_send_is_no_fault_of_the_runtime(echo):
    longer_hello = message("HELO", number(2), number(1), text("more"))
    new_kind = message("CALL", listed([text("x") + number(4) + number(7)]))
    new_type = message("CALL", listed([text("x") + number(1) + number(99) + listed([]) + sized(b"?")]))
    replies, _ = talk(echo, longer_hello, load(), COMPILE, new_kind, new_type, HELLO)
    assert [(tag, body[:1]) for tag, body in replies[3:]] == [("FAIL", b"\3"), ("FAIL", b"\3"), ("INFO", b"\1")]


def test_files_arrive_and_what_the_runtime_prints_goes_to_standard_error(echo):
    replies, printed = talk(echo, HELLO, load(files=[("a/b", "weights"), ("c", "")]))
    assert (replies[1:], printed) == ([DONE], "chatter\na/b holds weights\nc holds \n")


@pytest.mark.parametrize(
    "requests",
    [
        [b"hello\n"],
        [message("WHAT")],
        [COMPILE],
        [load("decline"), COMPILE],
        [load(), call(None)],
        [load()[:-1]],
        [load()[:-4] + b"DONE"],
        [message("FREE", b"?")],
        [message("LOAD", number(2**64 - 1))],
        [load(), COMPILE, message("CALL", listed([text("x") + number(1) * 2 + listed([number(9)]) + sized(b"1234")]))],
    ],
)
def test_a_request_that_breaks_the_protocol_ends_the_runner(echo, requests):
    replies, printed = talk(echo, HELLO, *requests, status=1)
    assert len(replies) == len(requests)
    assert "cut short or garbled" in printed


def test_damaged_requests_trip_no_sanitizer(echo):
    values = [np.array(["a", "bc"], dtype=object), [np.ones((2, 1), np.float32)], None]
    whole, chance = HELLO + load(outputs=3, files=[("a", "b")]) + COMPILE + call(*values), random.Random(0)
    lengths = set()
    for _ in range(60):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] = chance.choice([0, 1, 2, 8, 127, 255])
        lengths.add(len(talk(echo, damaged, memory=chance.choice([None, 600]), status=(0, 1))[0]))
    assert {1, 3, 4} <= lengths


@pytest.mark.parametrize("link", ["pipe", "socket"])
def test_a_hung_runner_exits_when_the_suite_hangs_up(echo, link):
    requests, (ours, theirs) = HELLO + load("hang") + COMPILE + call(None), socket.socketpair()
    source = theirs if link == "socket" else subprocess.PIPE
    with ours, theirs, subprocess.Popen([echo], stdin=source, stdout=subprocess.PIPE) as process:
        try:
            ours.sendall(requests)
            ours.shutdown(socket.SHUT_WR)
            replies, _ = process.communicate(requests if link == "pipe" else None, timeout=60)
        finally:
            process.kill()
    assert (process.returncode, replies.count(message("DONE"))) == (1, 2)


@pytest.mark.parametrize("language", [["-xc", "-std=c99"], ["-xc++", "-std=c++11"]])
def test_it_builds_as_c_and_as_c_plus_plus_and_bare_it_needs_no_library(tmp_path, language):
    source, built = tmp_path / "bare.c", tmp_path / "bare.o"
    source.write_text('#include "opconform.h"\nint serve(oc_runner *r) { return oc_serve(r); }\n')
    compiler = [program("c++" if "-xc++" in language else "cc"), *language, *STRICT, source]
    subprocess.run([*compiler, "-fsyntax-only"], check=True)
    bare = ["-DOC_BARE", "-ffreestanding", "-fno-stack-protector", "-Os", "-c", "-o", built]
    subprocess.run([*compiler, *bare], check=True)
    assert subprocess.check_output([program("nm"), "--undefined-only", built]) == b""


def test_the_command_prints_it(opconform):
    assert opconform("c-header").stdout == HEADER.read_text()


ACME = """
#include "opconform.h"
typedef oc_value acme_tensor;  /* a runtime whose output is its last input */
static acme_tensor last;
#define acme_open(model, size) &last
#define acme_close(session) (void)(session)
#define acme_last_error() ""
#define acme_set_input(s, n, t, r, dims, x) last = (acme_tensor){.type = t, .rank = r, .shape = dims, .data = x}
#define acme_run(session) 0
#define acme_output(session, name) &last
"""


def test_the_manuals_runner_is_judged(run, write, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "c-runner.md").read_text()
    source = write("runner.c", ACME + manual.partition("```c\n")[2].partition("```")[0])
    subprocess.run([program("cc"), *STRICT, source, "-pthread", "-o", tmp_path / "runner"], check=True)
    expected = {"Identity-25/float32/specials": "pass", "Neg-13/float32/ordinary": "fail"}
    done = run("--backend=exec:command=./runner", *(f"--case={each}" for each in expected))
    assert {each["id"]: each["outcome"] for each in done.verdicts} == expected
