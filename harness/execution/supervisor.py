"""Running models in one worker after another, so that a death or a hang costs only the case that caused it."""

import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from opconform.backends import registry
from opconform.backends.adapter import Unavailable
from opconform.backends.worker.messages import Identity, Setup, handling_of
from opconform.common.errors import UserError
from opconform.harness.execution.connection import WorkerConnection
from opconform.harness.execution.death import Death
from opconform.harness.execution.hang_budget import HangBudget
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.investigator import Investigator, OpenDeath
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.execution.process import WorkerProcess
from opconform.harness.execution.replies import ModelCalls, Reply, ReplySheet
from opconform.harness.verdicts.verdict import Outcome, StrayDeath

OTHER_RUNTIME = "its version, its device or its build has changed since the run began"
_RELINK_SECONDS = 1.0  # between two attempts to reach a linked backend again


class _CannotRestart(Exception):
    """No worker can be had any more. The message is that of every later case."""


class _DeathAhead(NamedTuple):
    """A death while the worker was looking ahead, which waits for its model's turn to be investigated."""

    model: bytes | None  # None if it was compiling the whole batch together
    open_death: OpenDeath


class Supervisor:
    """Gets every case a reply, and replaces its worker whenever that dies. One thread at a time may use it.

    No death is dropped: each becomes a case's reply, or goes with one as a stray.
    """

    def __init__(
        self,
        name: str,
        options: Mapping[str, str],
        limits: WorkerLimits,
        budget: HangBudget | None = None,
        first: Identity | None = None,
    ) -> None:
        interpreter = Interpreter(options.get(registry.PYTHON))
        self.process = WorkerProcess(registry.address(name, options), interpreter, limits)
        own_options = {key: value for key, value in options.items() if key != registry.PYTHON}
        self._setup = Setup(own_options, limits.seconds, limits.memory_mib, interpreter.element_types())
        self._budget = budget or HangBudget(limits.hang_budget_seconds)
        self._investigator = Investigator(self._fresh_worker)
        self._worker: WorkerConnection | None = None  # the latest, which may be dead
        self._first = first  # what the backend's first worker has said of it
        self._earlier_compilations = 0
        self._cannot_restart = ""  # why not
        # Crashes come in runs, and each would cost a slow compiler all its compilations. So after one, its calls are
        # guarded by forks until a whole batch has passed without another.
        self._guarded = self._crashed_in_batch = False
        self._died_last = False  # whether the last model ended in a death, so that sending many would be wasted
        self._death_ahead: _DeathAhead | None = None
        self._strays: list[StrayDeath] = []  # that are to go with the next model's first reply

    @property
    def compilations(self) -> int:
        return self._earlier_compilations + (self._worker.compilations if self._worker else 0)

    @property
    def may_stop(self) -> bool:
        """Whether the caller of `run` may leave the remaining models to other supervisors."""
        return not self._death_ahead and not (self._worker and self._worker.is_open and self._worker.in_hand)

    @property
    def _is_linked(self) -> bool:
        return self._first is not None and self._first.is_linked

    def start(self) -> Identity:
        """Starts a worker. Raises Unavailable, or UserError for a name or an option that does not exist."""
        worker = WorkerConnection(self.process, replace(self._setup, is_known=self._first is not None))
        self._earlier_compilations, self._worker = self.compilations, worker
        self._first = self._first or worker.identity
        return worker.identity

    def run(self, batch: Sequence[ModelCalls]) -> Iterator[list[Reply]]:
        """Yields the replies to each model's calls, as they come."""
        self._guarded, self._crashed_in_batch = self._crashed_in_batch, False
        for needs_own_worker, stretch in itertools.groupby(batch, key=self._needs_own_worker):
            models = list(stretch)
            yield from map(self._answer_in_own_worker, models) if needs_own_worker else self._run_together(models)

    def _needs_own_worker(self, calls: ModelCalls) -> bool:
        return handling_of(calls.model).invalid and not (self._first and self._first.forks_for_invalid)

    def _answer_in_own_worker(self, calls: ModelCalls) -> list[Reply]:
        """Answers an invalid model in a worker that runs no other, since the model may silently damage memory."""
        self._strays += self.finish()
        if self.process.alive and self._worker and self._worker.used:
            self.process.retire()
        replies = self._answer(calls, ())
        if self.process.alive:
            self.process.retire()
        return replies

    def _run_together(self, batch: Sequence[ModelCalls]) -> Iterator[list[Reply]]:
        is_risky = self._budget.why_not_try(batch[0].model) or any(self._budget.may_hang(each.model) for each in batch)
        if len(batch) > 1 and not is_risky and self._are_poisoned_alike(batch):
            self._send_ahead(batch)
        for position, calls in enumerate(batch, start=1):
            replies = self._answer(calls, batch[position:])
            if replies[0].outcome in ("crash", "timeout") and replies[0].stage != "run":
                self._take_death_ahead(None)  # this model explains it
            if position == len(batch) and (unexplained := self._take_death_ahead(None)):
                finding = f"it was compiling {len(batch)} models together, from {batch[0].name} on, and survives each"
                replies[-1] = replace(replies[-1], strays=(*replies[-1].strays, unexplained.as_stray(finding)))
            yield replies

    def finish(self) -> list[StrayDeath]:
        """Has the worker drop its prepared model. Returns its death, if it does not survive that or is dead already."""
        if (open_death := self._release()) is None:
            return []
        try:
            return [self._investigator.after_the_last(open_death)]
        except _CannotRestart:
            return [open_death.as_stray("it had answered its last case")]

    def _release(self) -> OpenDeath | None:
        """Has a used and idle worker drop its prepared model. Returns its death, if it dies of that."""
        worker = self._worker
        if worker is not None and worker.is_open and worker.used and not worker.in_hand:
            try:
                worker.release()
            except Death as death:
                return OpenDeath(death, "run", list(worker.history))
        return None

    def _send_ahead(self, batch: Sequence[ModelCalls]) -> None:
        """Sends the whole batch, and lets a slow compiler compile all of it before it answers."""
        began, model = time.monotonic(), batch[0].model
        try:
            worker = self._live_worker()
            worker.send(batch, poisoned=self._investigator.poisons(model), guarded=self._guarded, may_look_ahead=True)
        except _CannotRestart:
            return
        except Death as death:
            open_death = OpenDeath(death, worker.stage, list(worker.history))
            position = worker.preparing.position if worker.preparing else 0
            if position is not None:
                self._death_ahead = _DeathAhead(batch[position].model, open_death)
                self._budget.spend(batch[position].model, time.monotonic() - began)
            elif death.outcome != "timeout":  # the time limit is for one model, and it was we who asked for many
                self._death_ahead = _DeathAhead(None, open_death)

    def _take_death_ahead(self, model: bytes | None) -> OpenDeath | None:
        """Returns and forgets the death that came while the worker looked ahead, if it came on this model."""
        if (ahead := self._death_ahead) is None or ahead.model != model:
            return None
        self._death_ahead = None
        return ahead.open_death

    def _answer(self, calls: ModelCalls, later: Sequence[ModelCalls]) -> list[Reply]:
        """The replies to one model's calls, from as many workers as that takes. `later` is the rest of the batch."""
        sheet = ReplySheet(calls)
        open_death = self._take_death_ahead(calls.model)
        if open_death and (another := self._release()):  # the investigation is about to replace this worker
            self._strays.append(another.as_stray("it had answered the case before this one"))
        while sheet.missing:
            try:
                if not self.process.alive and (why := self._budget.why_not_try(calls.model)):
                    self._give_up(sheet, Reply("not_run", "load", why, is_untried=True), open_death)
                elif open_death is not None:
                    sheet.add(self._retry(sheet.unanswered.part(0, 1), open_death))
                    open_death = None
                else:
                    open_death = self._attempt(sheet, later)
            except _CannotRestart as error:
                # A lost link is no fault of the runtime's, and on invalid input an error would pass.
                is_untried = self._is_linked or handling_of(calls.model).invalid
                outcome: Outcome = "not_run" if is_untried else "error"
                self._give_up(sheet, Reply(outcome, "load", str(error), is_untried=is_untried), open_death)
        if self._strays:
            sheet.replies[0] = replace(sheet.replies[0], strays=(*self._strays, *sheet.replies[0].strays))
            self._strays = []
        return sheet.replies

    def _give_up(self, sheet: ReplySheet, reply: Reply, open_death: OpenDeath | None) -> None:
        if open_death is not None and not open_death.death.given_up_after:
            self._strays.append(open_death.as_stray("the case could not be tried again"))
        sheet.add(reply)

    def _attempt(self, sheet: ReplySheet, later: Sequence[ModelCalls]) -> OpenDeath | None:
        """Has one worker fill in as much of the sheet as it can. Returns its death, if that has to be investigated."""
        worker, began, model = self._live_worker(), time.monotonic(), sheet.calls.model
        answered_before, saved_before = len(sheet.replies), worker.saved_by_guard
        poisoned = self._investigator.poisons(model)
        death = None
        try:
            if not worker.in_hand:
                batch = [sheet.unanswered, *later]
                send_alone = self._died_last or self._death_ahead or not self._are_poisoned_alike(batch)
                worker.send(batch[:1] if send_alone else batch, poisoned=poisoned, guarded=self._guarded)
            worker.collect(sheet, brief=self._budget.may_hang(model))
        except Death as caught:
            death = caught
        if any(reply.outcome is None for reply in sheet.replies[answered_before:]):
            self._budget.refill()
        died_in_call = death is not None and death.outcome != "timeout" and worker.stage == "run"
        if worker.identity.is_slow_compiler and (died_in_call or worker.saved_by_guard > saved_before):
            self._guarded = self._crashed_in_batch = True
        self._died_last = death is not None
        if death is None:
            return None
        self._budget.spend(model, time.monotonic() - began)
        if worker.used or (self._is_linked and death.may_be_lost_link) or (death.is_for_memory and poisoned):
            return OpenDeath(death, worker.stage, list(worker.history))
        sheet.add(death.reply(worker.stage))
        if death.outcome == "timeout":
            self._budget.note_hang(model)
        return None

    def _retry(self, call: ModelCalls, open_death: OpenDeath) -> Reply:
        """The reply to the call at which a worker died, as fresh workers give it."""
        began = time.monotonic()
        reply, died = self._investigator.retry(call, open_death, guarded=self._guarded)
        self._died_last = died and not self.process.alive
        if died:
            self._budget.spend(call.model, time.monotonic() - began)
        elif reply.outcome is None:
            self._budget.refill()
        if reply.outcome == "timeout":
            self._budget.note_hang(call.model)
        if self.process.alive and (reply.strays or reply.after):
            self.process.retire()  # a replay may have brought it to the brink of the same death
        return reply

    def _are_poisoned_alike(self, batch: Sequence[ModelCalls]) -> bool:
        """Whether the models can go in one message, which has one setting for the poison."""
        return len({self._investigator.poisons(calls.model) for calls in batch}) == 1

    def _fresh_worker(self) -> WorkerConnection:
        if self.process.alive:
            self.process.retire()
        return self._live_worker()

    def _start_again(self) -> None:
        """Starts another worker. It waits for a link that is down, and checks that it leads to the same runtime."""
        deadline = time.monotonic() + self.process.limits.startup_seconds
        while True:
            try:
                now = self.start()
                break
            except Unavailable:
                if not self._is_linked or self.process.is_interrupted or time.monotonic() > deadline:
                    raise
                time.sleep(_RELINK_SECONDS)
        if (first := self._first) and first.is_linked and linked_runtime(first) != linked_runtime(now):
            self.process.retire()
            raise Unavailable(OTHER_RUNTIME)

    def _live_worker(self) -> WorkerConnection:
        """The present worker, or a new one if that is dead. Raises _CannotRestart."""
        if not self.process.alive and not self._cannot_restart:
            try:
                self._start_again()
            except (Unavailable, UserError) as error:
                self._cannot_restart = f"the backend could not be started again: {error}"
        if self._cannot_restart or self._worker is None:
            raise _CannotRestart(self._cannot_restart)
        return self._worker


def linked_runtime(identity: Identity) -> tuple[str, ...]:
    """What a link leads to, which has to be the same for every worker. Empty if the backend is not linked."""
    return (identity.version, identity.device, identity.build) if identity.is_linked else ()
