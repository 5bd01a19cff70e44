"""The exchange with one worker, from its greeting to its death. backends/worker.py is the other side."""

from collections.abc import Mapping, Sequence
from typing import Any

from opconform.backends.adapter import Unavailable
from opconform.harness.errors import UserError, unknown
from opconform.harness.identity import Identity
from opconform.harness.process import Death, Limits, WorkerProcess, death_of
from opconform.harness.replies import Reply, record, reply_of
from opconform.harness.verdict import Stage

Work = tuple[bytes, list[Any]]  # a model, and the inputs of each of its cases
_BRIEF = 0.1  # of the time limit


class Conversation:
    def __init__(
        self, process: WorkerProcess, options: Mapping[str, str], limits: Limits, dtypes: Mapping[int, str]
    ) -> None:
        """Starts a worker. Raises Unavailable, or UserError for a name or an option that does not exist."""
        self._process, self._seconds = process, limits.seconds
        try:
            process.spawn()
            process.send(dict(options), limits.memory_mib, dict(dtypes))
            kind, *rest = process.receive(limits.startup_seconds)
        except Death as death:
            raise Unavailable(f"while it was being imported, {death.message}\n{death.stderr}".strip()) from None
        if kind != "hello":
            process.retire()
            raise UserError(unknown(*rest)) if kind == "unknown" else Unavailable(rest[0])
        self.identity = Identity(**rest[0])
        self._load_seconds = limits.quick_load_seconds if self.identity.is_slow_compiler else limits.seconds
        self.used = False  # whether the worker has done anything that could have left it damaged
        self.in_hand = 0  # models that it has been sent, and has not yet answered
        self.loading_ahead: bytes | None = None  # the model that it is loading before its turn
        self.stage: Stage = "load"
        self.compilations = 0
        self.spared = 0  # cases that would have cost the worker its life, had they not each run in a fork

    def send(self, jobs: Sequence[Work], *, may_look_ahead: bool, guarded: bool) -> None:
        """If `guarded`, the worker runs each case in a fork. Raises Death."""
        self.stage = "load"
        self._process.send(list(jobs), may_look_ahead, guarded)
        while (progress := self._process.receive(self._limit(loading=self.loading_ahead is not None))) != ("ready",):
            self.used = True
            self.loading_ahead = jobs[progress[1]][0] if progress[0] == "loading" else None
        self.in_hand, self.loading_ahead = len(jobs), None

    def collect(self, total: int, replies: list[Reply], *, brief: bool) -> None:
        """Adds to the next model's replies until all are there, or the worker is retired. Raises Death.

        If `brief`, a used worker is given up early, since only a fresh one's hang would count.
        """
        self.in_hand -= 1
        self.stage, left, is_spoilt = "load", None, False
        while len(replies) < total:
            seconds = self._limit(loading=self.stage == "load")
            kind, *rest = self._process.receive(seconds * (_BRIEF if brief and self.used else 1))
            self.used |= kind not in ("loaded", "compiled")
            if kind == "loaded":
                self.stage, is_spoilt = "compile", rest[0]
            elif kind == "compiled":
                self.stage, left = "run", rest[1]
                self.compilations += not rest[0]
            elif kind == "died":
                replies.append(reply_of(death_of(*rest), "run"))
                self.spared += replies[-1].signal != "SIGFPE"  # which it survives anyway
            elif kind == "returned":
                replies.append(Reply(None, "compare", outputs=rest[0], optimized_ops=left))
            else:
                self.spared += kind == "fork_exhausted"
                record(Reply(rest[0], self.stage, rest[1], optimized_ops=left), replies, total)
                if rest[0] == "error" and self.stage in self.identity.fragile:
                    is_spoilt = True
                    break
        if is_spoilt:
            self._process.retire()

    def _limit(self, *, loading: bool) -> float:
        return self._load_seconds if loading else self._seconds
