"""Finding out what a used worker's death was due to, by replaying its calls in fresh workers."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from opconform.backends.worker.messages import handling_of
from opconform.harness.execution.connection import WorkerConnection
from opconform.harness.execution.death import Death
from opconform.harness.execution.replies import ModelCalls, Reply, ReplySheet
from opconform.harness.verdicts.verdict import Stage, StrayDeath

_SEARCH_SECONDS = 15.0  # after which no further replay of earlier models is begun for one death
_MOST_SEARCHES = 5  # for each supervisor. More would only repeat themselves, in a run that is not green anyway
_MOST_UNPOISONED = 3  # models, after which the backend is taken to reserve much memory for every one


class OpenDeath(NamedTuple):
    """A death whose cause is not yet known."""

    death: Death
    stage: Stage
    history: Sequence[ModelCalls]  # what the worker had answered before

    def as_stray(self, finding: str) -> StrayDeath:
        """The record of this death if no case is blamed for it. `finding` says what is known of its cause."""
        death = self.death
        return StrayDeath(death.outcome, self.stage, death.message, death.signal, death.stderr, finding)


class ReplayResult(NamedTuple):
    """What became of the last call of a replay."""

    reply: Reply
    died: bool


class Investigator:
    """Replays calls after a death, to find its cause.

    It also remembers the models that pass the memory limit only when poisoned, that is, when fresh memory is filled.
    """

    def __init__(self, fresh_worker: Callable[[], WorkerConnection]) -> None:
        self._fresh_worker = fresh_worker
        self._searches = 0
        self._unpoisoned: set[bytes] = set()
        self._poison_was_the_cause = False  # of the death that is being investigated

    def poisons(self, model: bytes) -> bool:
        """Whether to fill fresh memory for this model. Filling makes resident what a runtime has only reserved."""
        valid = [each for each in self._unpoisoned if not handling_of(each).invalid]
        return model not in self._unpoisoned and len(valid) < _MOST_UNPOISONED

    def retry(self, call: ModelCalls, open_death: OpenDeath, *, guarded: bool) -> ReplayResult:
        """The reply that counts for the one call at which a worker died.

        It is a death if that comes again with the call alone, or after the earlier calls of its model. Otherwise the
        call keeps its own answer, and carries the death as a stray.
        """
        self._poison_was_the_cause, began = False, time.monotonic()
        alone = self._replay([call], guarded=guarded)
        assert alone is not None  # there is no earlier call for it to die on
        given_up_after = open_death.death.given_up_after
        was_only_slow = given_up_after and time.monotonic() - began > given_up_after
        if alone.died or was_only_slow:
            return alone
        earlier_models, calls = list(open_death.history), call
        if earlier_models and earlier_models[-1].model == call.model:
            earlier_calls = earlier_models.pop()
            calls = earlier_calls.followed_by(call)
            if (again := self._replay([calls])) and again.died:
                return ReplayResult(_only_after(again.reply, earlier_calls), died=True)
        if given_up_after or self._poison_was_the_cause:
            return alone

        def dies_after(models: Sequence[ModelCalls]) -> bool:
            result = self._replay([*models, calls])
            return result is not None and result.died

        cause = self._search(earlier_models, dies_after)
        if self._poison_was_the_cause:
            return alone
        stray = open_death.as_stray(f"a fresh worker survives this case{cause}")._replace(is_at_the_case=True)
        return ReplayResult(replace(alone.reply, strays=(stray,)), died=False)

    def after_the_last(self, open_death: OpenDeath) -> StrayDeath:
        """Investigates the death of a worker that had no case left to answer."""
        cause = self._search(open_death.history, self._dies_on_release)
        return open_death.as_stray(f"it had answered its last case{cause}")

    def _search(self, history: Sequence[ModelCalls], dies_after: Callable[[Sequence[ModelCalls]], bool]) -> str:
        """Replays ever more of the latest models until the death comes again, and then narrows them down.

        Returns what it has found as the end of a sentence, or nothing if it has not searched.
        """
        if not history or self._searches >= _MOST_SEARCHES:
            return ""
        self._searches += 1
        deadline = time.monotonic() + _SEARCH_SECONDS
        too_few, enough = 0, 1
        while not dies_after(history[-enough:]):
            if enough == len(history) or time.monotonic() > deadline:
                return f", and a replay of {_models_before(enough)} did not bring the death back"
            too_few, enough = enough, min(4 * enough, len(history))
        while enough - too_few > 1 and time.monotonic() < deadline:
            middle = (too_few + enough) // 2
            too_few, enough = (too_few, middle) if dies_after(history[-middle:]) else (middle, enough)
        first = history[-enough]
        if enough == 1 or (time.monotonic() < deadline and dies_after([first])):
            return f", but the death comes again after the model of {first.name}"
        return f", but the death comes again after {_models_before(enough)}, from {first.name} on"

    def _dies_on_release(self, models: Sequence[ModelCalls]) -> bool:
        """Whether a fresh worker dies on running the models, or on dropping the last of them."""
        worker = self._fresh_worker()
        try:
            _fill(worker, [*map(ReplySheet, models)], poisoned=all(self.poisons(calls.model) for calls in models))
            if worker.is_open:
                worker.release()
        except Death:
            return True
        return False

    def _replay(self, models: Sequence[ModelCalls], *, guarded: bool = False) -> ReplayResult | None:
        """Runs the models in a fresh worker, and again without the poison if that passes the memory limit.

        Returns None if the worker does not get as far as the last call.
        """
        last = models[-1].model
        poisoned = self.poisons(last)
        result, death = self._replay_once(models, guarded=guarded, poisoned=poisoned)
        if poisoned and death is not None and death.is_for_memory:
            result, death = self._replay_once(models, guarded=guarded, poisoned=False)
            if death is None:
                self._unpoisoned.add(last)
                self._poison_was_the_cause = True
        return result

    def _replay_once(
        self, models: Sequence[ModelCalls], *, guarded: bool, poisoned: bool, is_second: bool = False
    ) -> tuple[ReplayResult | None, Death | None]:
        """A crash that may be a lost link has to come twice in a row, since a link may be lost again."""
        worker, sheets = self._fresh_worker(), [*map(ReplySheet, models)]
        try:
            _fill(worker, sheets, guarded=guarded, poisoned=poisoned)
        except Death as death:
            if worker.identity.is_linked and death.outcome == "crash" and death.may_be_lost_link and not is_second:
                return self._replay_once(models, guarded=guarded, poisoned=poisoned, is_second=True)
            was_at_last_call = sum(sheet.missing for sheet in sheets) == 1
            return ReplayResult(death.reply(worker.stage), died=True) if was_at_last_call else None, death
        if sheets[-1].missing:
            return None, None
        return ReplayResult(sheets[-1].replies[-1], died=worker.fork_deaths > 0), None


def _fill(worker: WorkerConnection, sheets: Sequence[ReplySheet], *, poisoned: bool, guarded: bool = False) -> None:
    """Has one worker answer all the sheets, for as long as it lives. Raises Death."""
    worker.send([sheet.calls for sheet in sheets], guarded=guarded, poisoned=poisoned)
    for sheet in sheets:
        if worker.is_open:
            worker.collect(sheet)


def _only_after(reply: Reply, earlier: ModelCalls) -> Reply:
    """The reply for a death that needs the earlier calls of its model."""
    count = "1 earlier call" if len(earlier.feeds) == 1 else f"{len(earlier.feeds)} earlier calls"
    message = f"{reply.message}, but only after {count} of the same prepared model"
    return replace(reply, message=message, after=earlier.cases)


def _models_before(count: int) -> str:
    return "the model before it" if count == 1 else f"the {count} models before it"
