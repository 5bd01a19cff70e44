"""The exchange with one worker, from its greeting to its death. backends/worker/serve.py is the other side."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from opconform.backends.adapter import Unavailable
from opconform.common.errors import UserError, unknown
from opconform.common.text import printable, printable_lines
from opconform.harness.execution.identity import Identity
from opconform.harness.execution.process import Death, Limits, WorkerProcess, death_of
from opconform.harness.execution.replies import Reply, record, reply_of
from opconform.harness.verdicts.verdict import Stage

_BRIEF = 0.1  # of the time limit
_REMEMBERED = 4096  # of the models that a worker has answered, for a replay after its death


class Work(NamedTuple):
    """A model, and the calls to make of it."""

    model: bytes
    feeds: list[Any]  # the inputs of each call
    cases: tuple[str, ...] = ()  # the id of each call's case, if they have any

    @property
    def name(self) -> str:
        return self.cases[0] if self.cases else "an unnamed case"

    def calls(self, start: int, stop: int | None = None) -> "Work":
        return Work(self.model, self.feeds[start:stop], self.cases[start:stop])

    def followed_by(self, more: "Work") -> "Work":
        return Work(self.model, self.feeds + more.feeds, self.cases + more.cases)


class WorkerConnection:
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
            raise UserError(unknown(*rest)) if kind == "unknown" else Unavailable(printable_lines(rest[0]))
        said: dict[str, Any] = {key: printable(x) if isinstance(x, str) else x for key, x in rest[0].items()}
        self.identity = Identity(**said)
        self._load_seconds = limits.quick_load_seconds if self.identity.is_slow_compiler else limits.seconds
        self.used = False  # whether the worker has done anything that could have left it damaged
        self.in_hand = 0  # models that it has been sent, and has not yet answered
        self.looks_ahead = False  # whether it is working on models before their turn
        self.working_ahead: bytes | None = None  # the one, if it is not all of them together
        self.stage: Stage = "load"
        self.history: deque[Work] = deque(maxlen=_REMEMBERED)  # what it has answered, one entry a prepared model
        self.compilations = 0
        self.forks_lost = 0  # cases that ended a fork which had run nothing else
        self.spared = 0  # those of them that would have cost an unguarded worker its life

    @property
    def is_open(self) -> bool:
        """Whether the worker lives. Only the latest conversation of a process can say."""
        return self._process.alive

    def send(
        self, jobs: Sequence[Work], *, may_look_ahead: bool = False, guarded: bool = False, poisoned: bool = True
    ) -> None:
        """If `guarded`, the worker runs the cases in forks, and outlives their deaths. Raises Death."""
        self.stage = "load"
        self._process.send([(job.model, job.feeds) for job in jobs], may_look_ahead, guarded, poisoned)
        while (progress := self._process.receive(self._limit(loading=self._is_loading_ahead)))[0] != "ready":
            self.used = self.looks_ahead = True
            _, self.stage, position = progress
            self.working_ahead = None if position is None else jobs[position].model
        if not progress[1] and self.history and self.history[-1].model == jobs[0].model:
            self.history.pop()  # those calls ended with a fork or a release, so the next is this model's first
        self.in_hand, self.looks_ahead = len(jobs), False

    def collect(self, work: Work, replies: list[Reply], *, brief: bool = False) -> None:
        """Adds the next model's replies, until all are there or the worker is retired. Raises Death.

        If `brief`, a used worker is given up early, since only a fresh one's hang would count.
        """
        self.in_hand -= 1
        first = in_this_process = len(replies)
        total = first + len(work.feeds)
        self.stage, left, is_spoilt = "load", None, False
        doubted: Death | None = None  # of a fork that had run other cases. The next is trying the same case alone
        try:
            while len(replies) < total:
                kind, *rest = self._receive(brief=brief and self.used)
                self.used |= kind not in ("loaded", "compiled")
                if kind in ("fork_died_later", "fork_exhausted_later"):
                    doubted = doubted or (death_of(*rest) if kind == "fork_died_later" else Death("error", rest[1]))
                elif kind in ("fork_died", "fork_exhausted"):
                    death = death_of(*rest) if kind == "fork_died" else Death("error", rest[1])
                    replies.append(reply_of(death, "run"))
                    self.forks_lost += 1
                    self.spared += death.signal != "SIGFPE"  # which it survives anyway
                    self.history.clear()
                    doubted, in_this_process = None, len(replies)
                elif doubted is not None:
                    self._process.retire()
                    raise doubted
                elif kind == "loaded":
                    self.stage, is_spoilt = "compile", rest[0]
                elif kind == "compiled":
                    self.stage, left = "run", rest[1]
                    self.compilations += not rest[0]
                elif kind == "returned":
                    replies.append(Reply(None, "compare", outputs=rest[0], optimized_ops=left))
                else:
                    record(
                        Reply(rest[0], self.stage, rest[1], optimized_ops=left, exception=rest[1].partition(":")[0]),
                        replies,
                        total,
                    )
                    if rest[0] == "error" and self.stage in self.identity.fragile:
                        is_spoilt = True
                        break
        finally:
            self._remember(work.calls(in_this_process - first, len(replies) - first))
        if is_spoilt:
            self._process.retire()

    def release(self) -> None:
        """Has the worker drop its prepared model, and waits for a sign of life. Raises Death."""
        self._process.send("release")
        self._process.receive(self._seconds)

    def _receive(self, *, brief: bool) -> tuple[Any, ...]:
        seconds = self._limit(loading=self.stage == "load") * (_BRIEF if brief else 1)
        try:
            return self._process.receive(seconds)
        except Death as death:
            if brief and death.outcome == "timeout":
                death.given_up_after = seconds
            raise

    def _remember(self, work: Work) -> None:
        """The worker keeps its latest model prepared, so neighbours with one model are calls of the same."""
        if work.feeds and self.history and self.history[-1].model == work.model:
            self.history[-1] = self.history[-1].followed_by(work)
        elif work.feeds:
            self.history.append(work)

    @property
    def _is_loading_ahead(self) -> bool:
        return self.looks_ahead and self.stage == "load"

    def _limit(self, *, loading: bool) -> float:
        return self._load_seconds if loading else self._seconds
