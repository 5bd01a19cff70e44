"""The exchange with one worker, from its start to its death. backends/worker/messages.py has the protocol."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from opconform.backends.adapter import Unavailable
from opconform.backends.worker import messages
from opconform.common.errors import UserError, unknown
from opconform.common.text import printable, printable_lines
from opconform.harness.execution.death import Death, death_of
from opconform.harness.execution.process import WorkerProcess
from opconform.harness.execution.replies import ModelCalls, Reply, ReplySheet
from opconform.harness.verdicts.verdict import Stage

_BRIEF_SHARE = 0.1  # of the time limit, for a used worker on a model that is likely to hang
_LONGEST_HISTORY = 4096  # models
_MOST_HISTORY_BYTES = 64 * 2**20  # of those before the latest, for all the workers of a backend together


class WorkerConnection:
    """Sends one worker its models, turns its messages into replies, and keeps track of what it is doing."""

    def __init__(self, process: WorkerProcess, setup: messages.Setup) -> None:
        """Starts a worker. Raises Unavailable, or UserError for a name or an option that does not exist."""
        self._process = process
        self.identity = _greet(process, setup)
        self.used = False  # whether the worker has done anything that could have left it damaged
        self.in_hand = 0  # the number of models that it has been sent, and has not yet answered
        self.stage: Stage = "load"
        self.preparing: messages.Preparing | None = None  # what it is doing, while it looks ahead
        # What it has answered, for a replay after its death. The calls of one prepared model are one entry.
        self.history: deque[ModelCalls] = deque()
        self._history_bytes = 0
        self.compilations = 0
        self.fork_deaths = 0  # the number of cases that have killed a fresh fork
        self.saved_by_guard = 0  # the number of those that would have killed an unguarded worker

    @property
    def is_open(self) -> bool:
        """Whether the worker is alive. Only the latest connection of a WorkerProcess can tell."""
        return self._process.alive

    def send(
        self, batch: Sequence[ModelCalls], *, poisoned: bool, guarded: bool = False, may_look_ahead: bool = False
    ) -> None:
        """Sends a batch, and waits until the worker begins to answer it. Raises Death."""
        models = [(calls.model, calls.feeds) for calls in batch]
        self._process.send(messages.Batch(models, may_look_ahead, guarded, poisoned))
        self.stage, seconds = "load", self._process.limits.seconds
        while isinstance(message := self._process.receive(seconds), messages.Preparing):
            self.used, self.preparing, self.stage = True, message, message.stage
            seconds = self._seconds_for_stage()
        assert isinstance(message, messages.Ready)
        if not message.has_called_model and self.history and self.history[-1].model == batch[0].model:
            # Those calls ended with a fork or a release, so the next is this model's first.
            self._history_bytes -= self.history.pop().size
        self.in_hand, self.preparing = len(batch), None

    def collect(self, sheet: ReplySheet, *, brief: bool = False) -> None:
        """Fills in the replies of the next model that was sent, unless the worker is retired first. Raises Death.

        If `brief`, a used worker is given up early, since only a fresh one's hang would count.
        """
        self.in_hand -= 1
        if self.identity.forks_for_invalid and messages.handling_of(sheet.calls.model).invalid:
            return self._collect_from_own_fork(sheet)
        self.stage, is_spoilt = "load", False
        optimized_ops: tuple[str, ...] | None = None
        first_remembered = len(sheet.replies)
        doubted: Death | None = None  # of a used fork. A fresh one is trying the same case
        repeats: list[messages.Returned] = []  # the earlier calls of a case that is called several times
        try:
            while sheet.missing:
                message = self._receive(brief=brief and self.used)
                self.used |= not isinstance(message, (messages.Loaded, messages.Compiled, messages.Repeating))
                match message:
                    case messages.Died(cause, "used fork"):
                        doubted, repeats = doubted or death_of(cause), []
                    case messages.Died(cause, "fresh fork"):
                        self._blame_for_fork(sheet, _in_call(death_of(cause), len(repeats) + 1))
                        doubted, first_remembered, repeats = None, len(sheet.replies), []
                    case messages.Repeating(returned):
                        repeats.append(returned)
                    case _ if doubted is not None:  # the fresh fork has survived, so earlier calls had a part in it
                        self._process.retire()
                        raise doubted
                    case messages.Returned():
                        sheet.add(_with_calls(Reply(None, "compare", optimized_ops=optimized_ops), [*repeats, message]))
                        repeats = []
                    case messages.Loaded(spoils_worker):
                        self.stage, is_spoilt = "compile", spoils_worker
                    case messages.Compiled(reused, optimized_ops):
                        self.stage = "run"
                        self.compilations += not reused
                    case messages.Raised(outcome, text, exception, spoils_worker):
                        if repeats and outcome != "not_run":  # it has taken these very inputs, so this is no refusal
                            outcome, text = "error", f"in call {len(repeats) + 1}, {text}"
                        reply = Reply(outcome, self.stage, text, exception=exception, optimized_ops=optimized_ops)
                        sheet.add(_with_calls(reply, repeats))
                        repeats = []
                        if spoils_worker:
                            is_spoilt = True
                            break
        except Death as death:
            if death is not doubted:
                _in_call(death, len(repeats) + 1)
            raise
        finally:
            self._remember(sheet.calls.part(first_remembered, len(sheet.replies)))
        if is_spoilt:
            self._process.retire()
        return None

    def _collect_from_own_fork(self, sheet: ReplySheet) -> None:
        """Fills in the one reply of an invalid model. Its fork leaves no trace in the worker, nor in the history."""
        self.stage, reply = "load", None
        while not isinstance(message := self._receive(brief=False), messages.Released):
            match message:
                case messages.Loaded():
                    self.stage = "compile"
                case messages.Compiled(reused):
                    self.stage = "run"
                    self.compilations += not reused
                case messages.Returned():
                    reply = _with_calls(Reply(None, "compare"), [message])
                case messages.Raised(outcome, text, exception):
                    reply = Reply(outcome, self.stage, text, exception=exception)
                case messages.Died(cause):
                    self.fork_deaths += 1
                    reply = death_of(cause).reply(self.stage)
                    break
        assert reply is not None
        sheet.add(reply)

    def release(self) -> None:
        """Has the worker drop its prepared model, and waits for a sign of life. Raises Death."""
        self._process.send(messages.Release())
        self._process.receive(self._process.limits.seconds)

    def _blame_for_fork(self, sheet: ReplySheet, death: Death) -> None:
        sheet.add(death.reply("run"))
        self.fork_deaths += 1
        self.saved_by_guard += death.signal != "SIGFPE"  # a slow compiler survives that without a guard
        self.history.clear()  # the next fork starts without those calls
        self._history_bytes = 0

    def _receive(self, *, brief: bool) -> messages.Message:
        seconds = self._seconds_for_stage() * (_BRIEF_SHARE if brief else 1)
        try:
            return self._process.receive(seconds)
        except Death as death:
            if brief and death.outcome == "timeout":
                death.given_up_after = seconds
            raise

    def _seconds_for_stage(self) -> float:
        limits = self._process.limits
        return limits.quick_load_seconds if self.stage == "load" and self.identity.is_slow_compiler else limits.seconds

    def _remember(self, calls: ModelCalls) -> None:
        """Adds to the history. The worker keeps its latest model prepared, so neighbours with one model are joined."""
        if not calls.feeds:
            return
        if self.history and self.history[-1].model == calls.model:
            self._history_bytes -= self.history[-1].size
            calls = self.history.pop().followed_by(calls)
        most_bytes = _MOST_HISTORY_BYTES // self._process.one_of
        while len(self.history) >= _LONGEST_HISTORY or self._history_bytes > most_bytes:
            self._history_bytes -= self.history.popleft().size
        self.history.append(calls)
        self._history_bytes += calls.size


def _with_calls(reply: Reply, calls: Sequence[messages.Returned]) -> Reply:
    """The reply with what these calls of its case have returned and done."""
    effects = dict.fromkeys(effect for call in calls for effect in call.side_effects)
    return replace(reply, rounds=tuple(each for call in calls for each in call.rounds), side_effects=tuple(effects))


def _in_call(death: Death, number: int) -> Death:
    """Adds to the death's message which call of its case it came in, unless that was the first."""
    if number > 1:
        death.message = f"in call {number}, {death.message}"
    return death


def _greet(process: WorkerProcess, setup: messages.Setup) -> messages.Identity:
    """Starts a worker, and returns what it says of its backend, made safe to print."""
    try:
        process.spawn()
        process.send(setup)
        answer = process.receive(process.limits.startup_seconds)
    except Death as death:
        raise Unavailable(f"while it was being imported, {death.message}\n{death.stderr}".strip()) from None
    if isinstance(answer, messages.Identity):
        texts = {field: printable(value) for field, value in vars(answer).items() if isinstance(value, str)}
        return replace(answer, **texts)  # type: ignore[arg-type]
    printed = process.retire().printed
    if isinstance(answer, messages.NoSuchName):
        raise UserError(unknown(answer.kind, answer.name, answer.known))
    assert isinstance(answer, messages.CannotStart)
    raise Unavailable(printable_lines(f"{answer.reason}\n{printed}".strip() if answer.shows_printed else answer.reason))
