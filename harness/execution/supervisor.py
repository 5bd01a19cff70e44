"""Running models' cases in a worker, so that a death or a hang costs only the case that caused it."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from opconform.backends import registry
from opconform.backends.adapter import Unavailable
from opconform.common.errors import UserError
from opconform.harness.execution.deaths import Investigator, Suspect
from opconform.harness.execution.hang_budget import HangBudget
from opconform.harness.execution.identity import Identity
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.process import Death, Limits, WorkerProcess
from opconform.harness.execution.protocol import Work, WorkerConnection
from opconform.harness.execution.replies import Reply, record, reply_of
from opconform.harness.verdicts.verdict import StrayDeath

__all__ = ["Reply", "Worker"]


class _CannotStart(Exception):
    """No worker can be had any more."""


class Worker:
    """Replaces its process whenever that dies. Each death becomes a case's reply, or goes with one as a stray."""

    def __init__(
        self, name: str, options: Mapping[str, str], limits: Limits, patience: HangBudget | None = None
    ) -> None:
        self._interpreter = Interpreter(options.get(registry.PYTHON))
        self._options = {key: value for key, value in options.items() if key != registry.PYTHON}
        self._limits, self._patience = limits, patience or HangBudget(limits)
        self.process = WorkerProcess(registry.address(name, options), self._interpreter, limits)
        self.lock = threading.Lock()  # for whoever calls `run` or `finish`, if there are several threads
        self._talk: WorkerConnection | None = None
        self._investigator = Investigator(self._fresh_conversation)
        self._earlier_compilations = 0
        self._broken = ""
        self._guarded = self._crashed_lately = False
        self._dying = False  # whether the last model ended in a death, so that sending many would be wasted
        # Deaths while it looked ahead: by the model that it was working on, or with None if on all of them together.
        self._died_ahead: dict[bytes | None, Suspect] = {}
        self._strays: list[StrayDeath] = []  # that are to go with the next reply

    @property
    def compilations(self) -> int:
        return self._earlier_compilations + (self._talk.compilations if self._talk else 0)

    @property
    def may_stop(self) -> bool:
        """Whether the caller of `run` may leave the remaining models to others."""
        return not self._died_ahead and not (self._talk and self._talk.is_open and self._talk.in_hand)

    def start(self) -> Identity:
        talk = WorkerConnection(self.process, self._options, self._limits, self._interpreter.element_types())
        self._earlier_compilations, self._talk = self.compilations, talk
        return talk.identity

    def run(self, models: Sequence[Work | tuple[bytes, list[Any]]]) -> Iterator[list[Reply]]:
        """The replies to each model's feeds, as they come. The worker is sent all the models at once."""
        jobs = [Work(*each) for each in models]
        self._guarded &= self._crashed_lately
        self._crashed_lately = False
        risky = self._patience.why_not_try(jobs[0].model) or any(self._patience.may_hang(job.model) for job in jobs)
        if len(jobs) > 1 and not risky and self._are_poisoned_alike(jobs):
            self._send_ahead(jobs)
        for position in range(len(jobs)):
            replies = self._run_first(jobs[position:])
            if replies[0].outcome in ("crash", "timeout") and replies[0].stage != "run":  # that explains it
                self._died_ahead.pop(None, None)
            if position == len(jobs) - 1 and (suspect := self._died_ahead.pop(None, None)):
                finding = f"it was compiling {len(jobs)} models together, from {jobs[0].name} on, and survives each"
                replies[-1] = replace(replies[-1], strays=(*replies[-1].strays, suspect.stray(finding)))
            yield replies

    def finish(self) -> list[StrayDeath]:
        """Has the worker drop its prepared model. Returns its death, if it does not survive that or is dead already."""
        if (suspect := self._release()) is None:
            return []
        try:
            return [self._investigator.after_the_last(suspect)]
        except _CannotStart:
            return [suspect.stray("it had answered its last case")]

    def _release(self) -> Suspect | None:
        if (talk := self._talk) is None or not talk.is_open or not talk.used or talk.in_hand:
            return None
        try:
            talk.release()
        except Death as death:
            return Suspect(death, "run", list(talk.history))
        return None

    def _send_ahead(self, jobs: Sequence[Work]) -> None:
        began = time.monotonic()
        try:
            talk = self._conversation()
            poisoned = self._investigator.poisons(jobs[0].model)
            talk.send(jobs, may_look_ahead=True, guarded=self._guarded, poisoned=poisoned)
        except _CannotStart:
            return
        except Death as death:
            model = talk.working_ahead if talk.looks_ahead else jobs[0].model
            if model is None and death.outcome == "timeout":
                return  # the limit is for one model, and it was we who asked for many at once
            self._died_ahead[model] = Suspect(death, talk.stage, list(talk.history))
            if model is not None:
                self._patience.lose(model, time.monotonic() - began)

    def _run_first(self, jobs: Sequence[Work]) -> list[Reply]:
        work, replies = jobs[0], list[Reply]()
        if (suspect := self._died_ahead.pop(work.model, None)) and (other := self._release()):
            self._strays.append(other.stray("it had answered the case before this one"))
        while (done := len(replies)) < len(work.feeds):
            try:
                if not self.process.alive and (why := self._patience.why_not_try(work.model)):
                    self._patience.untried += len(work.feeds) - done
                    self._give_up(Reply("not_run", "load", why, is_untried=True), suspect, replies, len(work.feeds))
                elif suspect is not None:
                    record(self._retry(work.calls(done, done + 1), suspect), replies, len(work.feeds))
                    suspect = None
                else:
                    suspect = self._attempt(jobs, replies)
            except _CannotStart:
                self._give_up(Reply("error", "load", self._broken), suspect, replies, len(work.feeds))
        if self._strays:
            replies[0] = replace(replies[0], strays=(*self._strays, *replies[0].strays))
            self._strays = []
        return replies

    def _give_up(self, reply: Reply, suspect: Suspect | None, replies: list[Reply], total: int) -> None:
        if suspect is not None and not suspect.death.given_up_after:
            self._strays.append(suspect.stray("the case could not be tried again"))
        record(reply, replies, total)

    def _attempt(self, jobs: Sequence[Work], replies: list[Reply]) -> Suspect | None:
        """Adds to the first model's replies. Returns the worker's death, if that may be due to earlier cases."""
        talk, done, began = self._conversation(), len(replies), time.monotonic()
        work, spared = jobs[0].calls(done), talk.spared
        poisoned = self._investigator.poisons(work.model)
        death = None
        try:
            if not talk.in_hand:
                alone = self._dying or self._died_ahead or not self._are_poisoned_alike(jobs)
                talk.send([work] if alone else [work, *jobs[1:]], guarded=self._guarded, poisoned=poisoned)
            talk.collect(work, replies, brief=self._patience.may_hang(work.model))
        except Death as caught:
            death = caught
        if any(reply.outcome is None for reply in replies[done:]):
            self._patience.restore()
        died_running = death is not None and death.outcome != "timeout" and talk.stage == "run"
        if talk.identity.is_slow_compiler and (died_running or talk.spared > spared):
            # Crashes come in runs, and each would cost all the compilations in hand. A fork of a worker that has run
            # nothing is as good as a fresh one.
            self._guarded = self._crashed_lately = True
        self._dying = death is not None
        if death is None:
            return None
        self._patience.lose(work.model, time.monotonic() - began)
        if talk.used or (death.is_for_memory and poisoned):
            return Suspect(death, talk.stage, list(talk.history))
        record(reply_of(death, talk.stage), replies, len(jobs[0].feeds))
        if death.outcome == "timeout":
            self._patience.note_hang(work.model)
        return None

    def _retry(self, call: Work, suspect: Suspect) -> Reply:
        began = time.monotonic()
        reply, died = self._investigator.retry(call, suspect, guarded=self._guarded)
        self._dying = died and not self.process.alive
        if died:
            self._patience.lose(call.model, time.monotonic() - began)
        elif reply.outcome is None:
            self._patience.restore()
        if reply.outcome == "timeout":
            self._patience.note_hang(call.model)
        if self.process.alive and (reply.strays or reply.after):
            self.process.retire()  # a replay may have brought it to the brink of the same death
        return reply

    def _are_poisoned_alike(self, jobs: Sequence[Work]) -> bool:
        return len({self._investigator.poisons(job.model) for job in jobs}) == 1

    def _fresh_conversation(self) -> WorkerConnection:
        if self.process.alive:
            self.process.retire()
        return self._conversation()

    def _conversation(self) -> WorkerConnection:
        """With a live worker. Raises _CannotStart."""
        if not self.process.alive and not self._broken:
            try:
                self.start()
            except (Unavailable, UserError) as error:
                self._broken = f"the backend could not be started again: {error}"
        if self._broken or self._talk is None:
            raise _CannotStart
        return self._talk
