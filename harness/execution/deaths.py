"""Finding out what a worker's death was due to, by running its calls again in fresh workers."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from opconform.harness.execution.process import Death
from opconform.harness.execution.protocol import Work, WorkerConnection
from opconform.harness.execution.replies import Reply, reply_of
from opconform.harness.verdicts.verdict import Stage, StrayDeath

_SEARCH_SECONDS = 15.0  # after which no further replay of earlier models is begun for one death
_MOST_SEARCHES = 5  # for each worker. Further ones would only repeat themselves, in a run that is not green anyway
_MOST_UNPOISONED = 3  # models, after which the backend is taken to reserve much memory for every one


class Suspect(NamedTuple):
    """A death that is not yet blamed on any case."""

    death: Death
    stage: Stage
    history: Sequence[Work] = ()  # what the worker had answered before

    def stray(self, finding: str) -> StrayDeath:
        death = self.death
        return StrayDeath(death.outcome, self.stage, death.message, death.signal, death.stderr, finding)


class _Ending(NamedTuple):
    """What became of the last call of a replay."""

    reply: Reply
    died: bool


class Investigator:
    def __init__(self, fresh_worker: Callable[[], WorkerConnection]) -> None:
        self._fresh_worker = fresh_worker
        self._searches = 0
        self._unpoisoned: set[bytes] = set()
        self._poison_was_the_cause = False

    def poisons(self, model: bytes) -> bool:
        """Poison makes memory resident that a runtime has only reserved. No model is killed for that."""
        return model not in self._unpoisoned and len(self._unpoisoned) < _MOST_UNPOISONED

    def retry(self, call: Work, suspect: Suspect, *, guarded: bool) -> _Ending:
        """The reply that counts for the call at which a worker died.

        It is a death if that comes again with the call alone, or after the earlier calls of its model. Otherwise the
        call keeps its own answer, and carries the death as one that no case is blamed for.
        """
        self._poison_was_the_cause, began = False, time.monotonic()
        alone = self._replay([call], guarded=guarded)
        assert alone is not None  # there is no earlier call for it to die on
        given_up_after = suspect.death.given_up_after
        if alone.died or (given_up_after and time.monotonic() - began > given_up_after):
            return alone
        earlier = list(suspect.history)
        own = earlier.pop() if earlier and earlier[-1].model == call.model else None
        calls = own.followed_by(call) if own else call
        if own and (again := self._replay([calls])) and again.died:
            count = f"{len(own.feeds)} earlier call{'s' * (len(own.feeds) > 1)}"
            message = f"{again.reply.message}, but only after {count} of the same prepared model"
            return _Ending(replace(again.reply, message=message, after=own.cases), True)
        if given_up_after or self._poison_was_the_cause:
            return alone
        cause = self._search(earlier, lambda models: bool((end := self._replay([*models, calls])) and end.died))
        if self._poison_was_the_cause:
            return alone
        stray = suspect.stray(f"a fresh worker survives this case{cause}")
        return _Ending(replace(alone.reply, strays=(stray._replace(is_at_the_case=True),)), False)

    def after_the_last(self, suspect: Suspect) -> StrayDeath:
        """For a worker that died when it had no case left to answer."""
        cause = self._search(suspect.history, self._dies_at_the_end)
        return suspect.stray(f"it had answered its last case{cause}")

    def _search(self, history: Sequence[Work], dies_after: Callable[[Sequence[Work]], bool]) -> str:
        """Replays ever more of the latest models, and then narrows them down. Returns the end of a sentence."""
        if not history or self._searches >= _MOST_SEARCHES:
            return ""
        self._searches += 1
        deadline = time.monotonic() + _SEARCH_SECONDS
        too_few, enough = 0, 1
        while not dies_after(history[-enough:]):
            if enough == len(history) or time.monotonic() > deadline:
                return f", and a replay of {_models(enough)} did not bring the death back"
            too_few, enough = enough, min(4 * enough, len(history))
        while enough - too_few > 1 and time.monotonic() < deadline:
            middle = (too_few + enough) // 2
            too_few, enough = (too_few, middle) if dies_after(history[-middle:]) else (middle, enough)
        first = history[-enough]
        if enough == 1 or (time.monotonic() < deadline and dies_after([first])):
            return f", but the death comes again after the model of {first.name}"
        return f", but the death comes again after {_models(enough)}, from {first.name} on"

    def _dies_at_the_end(self, models: Sequence[Work]) -> bool:
        talk = self._fresh_worker()
        try:
            talk.send(models, poisoned=all(self.poisons(work.model) for work in models))
            for work in models:
                talk.collect(work, [])
                if not talk.is_open:
                    return False
            talk.release()
        except Death:
            return True
        return False

    def _replay(self, models: Sequence[Work], *, guarded: bool = False) -> _Ending | None:
        """Runs the models in a fresh worker. None if that does not get as far as the last call."""
        last = models[-1].model
        poisoned = self.poisons(last)
        ending, death = self._replay_once(models, guarded=guarded, poisoned=poisoned)
        if poisoned and death is not None and death.is_for_memory:
            ending, death = self._replay_once(models, guarded=guarded, poisoned=False)
            if death is None:
                self._unpoisoned.add(last)
                self._poison_was_the_cause = True
        return ending

    def _replay_once(
        self, models: Sequence[Work], *, guarded: bool, poisoned: bool
    ) -> tuple[_Ending | None, Death | None]:
        talk, replies = self._fresh_worker(), list[Reply]()
        calls = sum(len(work.feeds) for work in models)
        try:
            talk.send(models, guarded=guarded, poisoned=poisoned)
            for work in models:
                if talk.is_open:
                    talk.collect(work, replies)
        except Death as death:
            return _Ending(reply_of(death, talk.stage), True) if len(replies) == calls - 1 else None, death
        return _Ending(replies[-1], talk.forks_lost > 0) if len(replies) == calls else None, None


def _models(count: int) -> str:
    return "the model before it" if count == 1 else f"the {count} models before it"
