"""A runner's process: starting it, exchanging messages with it, and telling how it has died."""

from __future__ import annotations

import contextlib
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from opconform.backends.adapter import Crashed, NotRun
from opconform.backends.builtin._exec.fields import NUMBER, Garbled, Reader, number

_LARGEST_BODY = 2**30  # bytes
_TAG = 4  # bytes
_CHUNK = 1 << 20
_SHOWN = 200  # bytes of what came in place of a reply
_POLL_SECONDS = 0.25
_EXIT_SECONDS = 5.0  # for a runner to exit, once its output has ended
_SHELL_SIGNALS = range(129, 160)  # a shell exits with 128 + N if its program dies of signal N
_LINK_LOST = 255  # ssh's status
_ERROR, _REFUSAL, _NOT_RUN = 1, 2, 3  # the kinds of FAIL

Answer = TypeVar("Answer")


class RunnerError(Exception):
    """The runner's runtime has failed."""


class RunnerRefusal(Exception):
    """The runner's runtime declines the model."""


class Runner:
    """A running program that speaks the runner protocol. It prints to this process's standard error."""

    def __init__(self, command: str, environment: Mapping[str, str]) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, shell=True, stdin=pipe, stdout=pipe, bufsize=0, env=environment)
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._received = bytearray()
        self.pid = self._process.pid

    def ask(self, request: str, body: Sequence[bytes], reply: str, read: Callable[[Reader], Answer]) -> Answer:
        """Sends a request, and returns what `read` takes from the reply, which must have the tag `reply`.

        Raises what a FAIL stands for. Raises Crashed if the runner dies or breaks the protocol, which is the end of it.
        """
        self._send(request.encode(), body)
        try:
            tag, fields = self._receive(reply.encode())
            answer = _failure(fields) if tag == b"FAIL" else read(fields)
            fields.end()
        except Garbled as how:
            self.close()
            raise Crashed(f"the runner's reply to {request} is garbled: {how}") from None
        except EOFError:
            raise self._death(request) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        """Closes the runner's input, at which it has to exit. If it does not, it is killed with the worker."""
        self._requests.close()
        self._replies.close()

    def _send(self, tag: bytes, body: Sequence[bytes]) -> None:
        pieces = [tag, number(size := sum(map(len, body))), *body, tag]
        with contextlib.suppress(OSError):  # it has gone, and the wait for its reply will tell how
            for piece in [b"".join(pieces)] if size < _CHUNK else pieces:
                rest = memoryview(piece)
                while rest:
                    rest = rest[self._requests.write(rest) :]

    def _receive(self, expected: bytes) -> tuple[bytes, Reader]:
        """The next message's tag and body. Each part is checked as it comes, so that garbage is never waited for."""
        received, start = self._received, _TAG + NUMBER.size
        while len(received) < start:
            self._fill(len(received) + 1)
            if not (expected.startswith(received[:_TAG]) or b"FAIL".startswith(received[:_TAG])):
                break
        if (tag := bytes(received[:_TAG])) not in (expected, b"FAIL"):
            raise Garbled(
                f"it begins with {_shown(received)} in place of {expected.decode()}. "
                "Standard output is only for replies: print to standard error"
            )
        if (size := NUMBER.unpack_from(received, _TAG)[0]) > _LARGEST_BODY:
            raise Garbled(f"it announces {size} bytes, and the limit is {_LARGEST_BODY}")
        self._fill(end := start + size + _TAG)
        if received[end - _TAG : end] != tag:
            raise Garbled(
                f"after the {size} bytes that it announces comes {_shown(received[end - _TAG :])} in place of "
                f"{tag.decode()}. Either that size is wrong, or something else has written to standard output"
            )
        self._received = received[end:]
        return tag, Reader(memoryview(received)[start : end - _TAG])

    def _fill(self, size: int) -> None:
        """Reads until `size` bytes have come. Raises EOFError. Only the worker's time limit ends the wait."""
        has_noted = False
        while len(self._received) < size:
            if self._is_readable():
                if not (chunk := self._replies.read(_CHUNK)):
                    raise EOFError
                self._received += chunk
            elif self._process.poll() is not None and not self._is_readable():  # a child of it holds the pipe open
                raise EOFError
            elif self._received and not has_noted:  # this is shown if the case runs out of time
                has_noted = True
                print(f"opconform: the runner's reply stops short after {len(self._received)} bytes", file=sys.stderr)

    def _is_readable(self) -> bool:
        """Waits a moment for output. Windows cannot wait for a pipe, except by reading it."""
        if sys.platform == "win32":
            return True
        import select

        poll = select.poll()
        poll.register(self._replies, select.POLLIN)
        return bool(poll.poll(1000 * _POLL_SECONDS))

    def _death(self, request: str) -> Crashed:
        """The exception that says how the runner died. Call this once its output has ended."""
        self.close()
        when = f", {len(self._received)} bytes into its reply to {request}" if self._received else ""
        try:
            status = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return Crashed(f"the runner closed its standard output{when}")
        signal_number = status - 128 if status in _SHELL_SIGNALS else -status
        if signal_number in set(signal.Signals):
            name = signal.Signals(signal_number).name
            return Crashed(f"the runner died of {name}{when}", name)
        why = ", as ssh does if it loses its link" if status == _LINK_LOST else ""
        return Crashed(f"the runner exited with status {status}{why}{when}")


def _failure(fields: Reader) -> Exception:
    """The exception for a FAIL. Its class has the name that the runner gives, by which refusals can be listed."""
    kind, name, message = fields.number(), fields.text(), fields.text()
    if not re.fullmatch(r"\w{0,80}", name, re.ASCII):
        raise Garbled(f"the class of a FAIL is {name[:_SHOWN]!r}, and may hold up to 80 letters, digits and _")
    if kind == _NOT_RUN:
        return NotRun(message[:2000])
    if kind not in (_ERROR, _REFUSAL):
        raise Garbled(f"{kind} is no kind of FAIL")
    base = RunnerError if kind == _ERROR else RunnerRefusal
    named: type[Exception] = type(name, (base,), {}) if name else base
    return named(message)


def _shown(data: bytearray) -> str:
    return repr(bytes(data[:_SHOWN]))[1:]
