"""Running models' cases in a worker, so that a death or a hang costs only the case that caused it."""

import time
from collections.abc import Iterator, Mapping, Sequence

from opconform.backends.adapter import Unavailable
from opconform.backends.registry import PYTHON
from opconform.harness.conversation import Conversation, Work
from opconform.harness.errors import UserError
from opconform.harness.identity import Identity
from opconform.harness.interpreter import Interpreter
from opconform.harness.patience import Patience
from opconform.harness.process import Death, Limits, WorkerProcess
from opconform.harness.replies import Reply, record, reply_of

__all__ = ["Reply", "Worker"]


class Worker:
    """Replaces its process whenever that dies, and decides which case is to blame."""

    def __init__(self, name: str, options: Mapping[str, str], limits: Limits, patience: Patience | None = None) -> None:
        self._interpreter = Interpreter(options.get(PYTHON))
        self._options = {key: value for key, value in options.items() if key != PYTHON}
        self._limits, self._patience = limits, patience or Patience(limits)
        self.process = WorkerProcess(name, self._interpreter, limits)
        self._talk: Conversation | None = None
        self._earlier_compilations = 0
        self._broken = ""
        self._guarded = self._crashed_lately = False
        self._dying = False  # whether the last model ended in a death, so that sending many would be wasted
        self._hung_while_loading: dict[bytes, Death] = {}  # ahead of their turn
        self.unrepeated_deaths: list[str] = []

    @property
    def compilations(self) -> int:
        return self._earlier_compilations + (self._talk.compilations if self._talk else 0)

    def start(self) -> Identity:
        talk = Conversation(self.process, self._options, self._limits, self._interpreter.element_types())
        self._earlier_compilations, self._talk = self.compilations, talk
        return talk.identity

    def run(self, jobs: Sequence[Work]) -> Iterator[list[Reply]]:
        """The replies to each model's feeds, as they come. The worker is sent all the models at once.

        After a timeout it has none in hand, so the caller may leave the rest to others.
        """
        self._guarded &= self._crashed_lately
        self._crashed_lately = False
        self._hung_while_loading.clear()
        risky = self._patience.why_not_try(jobs[0][0]) or any(self._patience.may_hang(model) for model, _ in jobs)
        if len(jobs) > 1 and not risky:
            self._send_ahead(jobs)
        for position in range(len(jobs)):
            yield self._run_first(jobs[position:])

    def _send_ahead(self, jobs: Sequence[Work]) -> None:
        if talk := self._conversation():
            began = time.monotonic()
            try:
                talk.send(jobs, may_look_ahead=True, guarded=self._guarded)
            except Death as death:  # no case is to blame yet, and the one that is will meet it again
                if death.outcome == "timeout" and talk.loading_ahead is not None:
                    self._hung_while_loading[talk.loading_ahead] = death
                    self._patience.lose(talk.loading_ahead, time.monotonic() - began)

    def _run_first(self, jobs: Sequence[Work]) -> list[Reply]:
        (model, feeds), replies = jobs[0], list[Reply]()
        if (suspect := self._hung_while_loading.pop(model, None)) and self.process.alive:
            self.process.retire()  # so that it is waited for only once more
        while (done := len(replies)) < len(feeds):
            began = time.monotonic()
            if not self.process.alive and (why := self._patience.why_not_try(model)):
                self._patience.untried += len(feeds) - done
                return replies + [Reply("not_run", "load", why)] * (len(feeds) - done)
            if (talk := self._conversation()) is None:
                return replies + [Reply("error", "load", self._broken)] * (len(feeds) - done)
            alone = suspect or self._dying or self._hung_while_loading
            brief = self._patience.may_hang(model)
            death = self._attempt(talk, [(model, feeds[done:]), *([] if alone else jobs[1:])], replies, brief=brief)
            if suspect is not None and len(replies) > done and replies[done].outcome != suspect.outcome:
                self.unrepeated_deaths.append(suspect.message)
            suspect, self._dying = None, death is not None
            if death is None:
                continue
            self._patience.lose(model, time.monotonic() - began)
            if not talk.used:  # an earlier case may have done the damage, so only a fresh worker's death counts
                record(reply_of(death, talk.stage), replies, len(feeds))
                if death.outcome == "timeout":
                    self._patience.note_hang(model)
            elif not (brief and death.outcome == "timeout"):
                suspect = death
        return replies

    def _attempt(self, talk: Conversation, jobs: Sequence[Work], replies: list[Reply], *, brief: bool) -> Death | None:
        """Adds to the first model's replies."""
        done, spared, death = len(replies), talk.spared, None
        try:
            if not talk.in_hand:
                talk.send(jobs, may_look_ahead=False, guarded=self._guarded)
            talk.collect(done + len(jobs[0][1]), replies, brief=brief)
        except Death as caught:
            death = caught
        if any(reply.outcome is None for reply in replies[done:]):
            self._patience.restore()
        died_running = death is not None and death.outcome != "timeout" and talk.stage == "run"
        if talk.identity.is_slow_compiler and (died_running or talk.spared > spared):
            # Crashes come in runs, and each would cost all the compilations in hand. A fork of a worker that has run
            # nothing is as good as a fresh one.
            self._guarded = self._crashed_lately = True
        return death

    def _conversation(self) -> Conversation | None:
        """With a live worker, if one can be had."""
        if not self.process.alive and not self._broken:
            try:
                self.start()
            except (Unavailable, UserError) as error:
                self._broken = f"the backend could not be started again: {error}"
        return None if self._broken else self._talk
