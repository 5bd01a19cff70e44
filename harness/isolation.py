"""Running models' cases in a worker, so that a death or a hang costs only the case that caused it."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from opconform.backends.adapter import Unavailable
from opconform.harness.errors import UserError, unknown
from opconform.harness.process import Death, Limits, WorkerProcess, death_of
from opconform.harness.verdict import Outcome, Stage


class Identity(NamedTuple):
    version: str
    device: str
    parallel: bool
    fragile: tuple[Stage, ...]  # at which an error spoils the process
    can_guard: bool
    optimize: str  # "on" or "off", or empty if it has no such switch
    lowering: str
    borrows_kernels: bool


@dataclass(frozen=True, slots=True)
class Reply:
    """A backend's response to one case. Without an outcome, its outputs are still to be compared."""

    outcome: Outcome | None
    stage: Stage
    message: str = ""
    outputs: Any = None
    signal: str = ""
    stderr: str = ""
    optimized_ops: tuple[str, ...] | None = None


def _reply_of(death: Death, stage: Stage) -> Reply:
    return Reply(death.outcome, stage, death.message, None, death.signal, death.stderr)


def _record(reply: Reply, replies: list[Reply], total: int) -> None:
    """What goes wrong before the model runs goes wrong for all its cases."""
    replies += [reply] * (1 if reply.stage == "run" else total - len(replies))


class Worker:
    def __init__(self, name: str, options: Mapping[str, str], limits: Limits) -> None:
        self._options, self._limits = dict(options), limits
        self.process = WorkerProcess(name, limits)
        self._fragile: tuple[Stage, ...] = ()
        self._can_guard = False
        self._crashed_lately = False
        self._used = False  # whether this process has done anything that could have left it damaged
        self._in_hand = 0  # models that it has been sent, and has not yet answered
        self._stage: Stage = "load"
        self._broken = ""
        self._hung_while_loading: dict[bytes, Death] = {}  # ahead of their turn; too dear to wait for again
        self.compilations = 0
        self.unrepeated_deaths: list[str] = []

    def start(self) -> Identity:
        try:
            self.process.spawn()
            self.process.send(self._options)
            kind, *rest = self.process.receive(self._limits.startup_seconds)
        except Death as death:
            raise Unavailable(f"while it was being imported, {death.message}\n{death.stderr}".strip()) from None
        if kind != "hello":
            self.process.retire()
            raise UserError(unknown(*rest)) if kind == "unknown" else Unavailable(rest[0])
        identity = Identity(**rest[0])
        self._used, self._in_hand = False, 0
        self._fragile, self._can_guard = identity.fragile, identity.can_guard
        return identity

    def run(self, jobs: Sequence[tuple[bytes, list[Any]]]) -> Iterator[list[Reply]]:
        """The replies to each model's feeds, as they come. The worker is sent all the models at once."""
        self.process.forks &= self._crashed_lately
        self._crashed_lately = False
        if len(jobs) > 1 and self._ready():
            with contextlib.suppress(Death):  # no case is to blame yet, and the one that is will meet it again
                self._send(jobs, may_look_ahead=True)
        for position in range(len(jobs)):
            yield self._run_first(jobs[position:])

    def _run_first(self, jobs: Sequence[tuple[bytes, list[Any]]]) -> list[Reply]:
        (model, feeds), replies = jobs[0], list[Reply]()
        if hang := self._hung_while_loading.pop(model, None):
            return [_reply_of(hang, "load")] * len(feeds)
        suspect: Death | None = None
        while len(replies) < len(feeds):
            if not self._ready():
                return replies + [Reply("error", "load", self._broken)] * (len(feeds) - len(replies))
            done, death, self._stage = len(replies), None, "load"
            try:
                if not self._in_hand:
                    self._send(
                        [(model, feeds[done:]), *([] if suspect or self._hung_while_loading else jobs[1:])],
                        may_look_ahead=False,
                    )
                self._collect(len(feeds), replies)
            except Death as caught:
                death = caught
            if death is not None and (death.outcome, self._stage) == ("crash", "run") and self._can_guard:
                # Crashes come in runs, and each would cost all the compilations in hand. A fork of a worker that
                # has run nothing is as good as a fresh one.
                self.process.forks = self._crashed_lately = True
            if suspect is not None and len(replies) > done and replies[done].outcome != "crash":
                self.unrepeated_deaths.append(suspect.message)
            suspect = None
            if death is not None and death.outcome == "crash" and self._used:
                suspect = death  # an earlier case may have done the damage, so only a fresh worker's death counts
            elif death is not None:
                _record(_reply_of(death, self._stage), replies, len(feeds))
        return replies

    def _ready(self) -> bool:
        if not self.process.alive and not self._broken:
            try:
                self.start()
            except (Unavailable, UserError) as error:
                self._broken = f"the backend could not be started again: {error}"
        return not self._broken

    def _send(self, jobs: Sequence[tuple[bytes, list[Any]]], *, may_look_ahead: bool) -> None:
        self.process.send(list(jobs), may_look_ahead, self.process.forks)
        progress: tuple[Any, ...] = ("sent",)
        try:
            while (progress := self.process.receive(self._limits.seconds)) != ("ready",):
                self._used = True
        except Death as death:
            if death.outcome == "timeout" and progress[0] == "loading":
                self._hung_while_loading[jobs[progress[1]][0]] = death
            raise
        self._in_hand = len(jobs)

    def _collect(self, total: int, replies: list[Reply]) -> None:
        """Adds to one model's replies until all are there, or the worker is gone."""
        self._in_hand -= 1
        left = None
        while len(replies) < total:
            kind, *rest = self.process.receive(self._limits.seconds)
            if kind == "loaded":
                self._stage = "compile"
                continue
            if kind == "compiled":
                self._stage = "run"
                self.compilations += not rest[0]
                left = rest[1]
                continue
            self._used = True
            if kind == "died":
                self._crashed_lately = True
                replies.append(_reply_of(death_of(*rest), "run"))
                continue
            if kind == "returned":
                replies.append(Reply(None, "compare", outputs=rest[0], optimized_ops=left))
                continue
            reply = Reply(rest[0], self._stage, rest[1], optimized_ops=left)
            _record(reply, replies, total)
            if reply.outcome == "error" and reply.stage in self._fragile:
                self.process.retire()
                return
