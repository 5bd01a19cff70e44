"""Running one model's cases in a worker, so that a death or a hang costs only the case that caused it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from opconform.backends.adapter import Unavailable
from opconform.harness.errors import UserError, unknown
from opconform.harness.process import Death, Limits, WorkerProcess
from opconform.harness.verdict import Outcome, Stage


class Identity(NamedTuple):
    version: str
    device: str
    parallel: bool
    fragile: bool


@dataclass(frozen=True, slots=True)
class Reply:
    """A backend's response to one case. Without an outcome, its outputs are still to be compared."""

    outcome: Outcome | None
    stage: Stage
    message: str = ""
    outputs: Any = None
    signal: str = ""
    stderr: str = ""


def _record(reply: Reply, replies: list[Reply], total: int) -> None:
    """What goes wrong before the model runs goes wrong for all its cases."""
    replies += [reply] * (1 if reply.stage == "run" else total - len(replies))


class Worker:
    def __init__(self, name: str, options: Mapping[str, str], limits: Limits) -> None:
        self._options, self._limits = dict(options), limits
        self.process = WorkerProcess(name, limits)
        self._fragile = False
        self._used = False  # whether this process has done anything that could have left it damaged
        self._stage: Stage = "load"
        self._broken = ""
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
        identity = Identity(*rest)
        self._used, self._fragile = False, identity.fragile
        return identity

    def run(self, model: bytes, feeds: list[Any]) -> list[Reply]:
        replies: list[Reply] = []
        suspect: Death | None = None
        while len(replies) < len(feeds):
            if not self._ready():
                return replies + [Reply("error", "load", self._broken)] * (len(feeds) - len(replies))
            done, death = len(replies), None
            try:
                self._attempt(model, feeds, replies)
            except Death as caught:
                death = caught
            if suspect is not None and len(replies) > done:
                self.unrepeated_deaths.append(suspect.message)
            suspect = None
            if death is not None and death.outcome == "crash" and self._used:
                suspect = death  # an earlier case may have done the damage, so only a fresh worker's death counts
            elif death is not None:
                reply = Reply(death.outcome, self._stage, death.message, None, death.signal, death.stderr)
                _record(reply, replies, len(feeds))
        return replies

    def _ready(self) -> bool:
        if not self.process.alive and not self._broken:
            try:
                self.start()
            except (Unavailable, UserError) as error:
                self._broken = f"the backend could not be started again: {error}"
        return not self._broken

    def _attempt(self, model: bytes, feeds: list[Any], replies: list[Reply]) -> None:
        """Adds to `replies` until all are there, or the worker is gone."""
        self._stage = "load"
        self.process.send(model, feeds[len(replies) :])
        while len(replies) < len(feeds):
            kind, *rest = self.process.receive(self._limits.seconds)
            if kind == "loaded":
                self._stage = "compile"
                continue
            if kind == "compiled":
                self._stage = "run"
                self.compilations += not rest[0]
                continue
            self._used = True
            if kind == "returned":
                replies.append(Reply(None, "compare", outputs=rest[0]))
                continue
            reply = Reply(rest[0], self._stage, rest[1])
            _record(reply, replies, len(feeds))
            if self._fragile and (reply.outcome, reply.stage) == ("error", "run"):
                self.process.retire()
                return
