"""What a backend is asked to run, and what it replies."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple

from opconform.backends.worker.messages import Round, SideEffect
from opconform.backends.worker.wire import Packed, size_of
from opconform.harness.verdicts.verdict import Outcome, Stage, StrayDeath


class ModelCalls(NamedTuple):
    """A model, and the calls to make of it. Each call is one case."""

    model: bytes
    feeds: list[Packed]  # the inputs of each call
    cases: tuple[str, ...] = ()  # the id of each call's case, if they have any

    @property
    def name(self) -> str:
        return self.cases[0] if self.cases else "an unnamed case"

    @property
    def size(self) -> int:
        """About how many bytes the model and the feeds take."""
        return len(self.model) + sum(map(size_of, self.feeds))

    def part(self, start: int, stop: int | None = None) -> "ModelCalls":
        return ModelCalls(self.model, self.feeds[start:stop], self.cases[start:stop])

    def followed_by(self, more: "ModelCalls") -> "ModelCalls":
        return ModelCalls(self.model, self.feeds + more.feeds, self.cases + more.cases)


@dataclass(frozen=True, slots=True)
class Reply:
    """A backend's response to one case: either outputs that are still to be compared, or an outcome."""

    outcome: Outcome | None  # None if there are outputs
    stage: Stage
    message: str = ""
    _: KW_ONLY
    rounds: tuple[Round, ...] = ()  # the outputs. With an outcome, those of the case's calls before it
    side_effects: tuple[SideEffect, ...] = ()
    exception: str = ""  # the name of the class of what the backend raised
    signal: str = ""
    stderr: str = ""
    optimized_ops: tuple[str, ...] | None = None
    after: tuple[str, ...] = ()  # the cases whose calls have to come first for this death to happen
    strays: tuple[StrayDeath, ...] = ()
    is_contradicted: bool = False  # a board left two answers
    is_untried: bool = False  # the run had given up on a backend that only hangs or dies

    @classmethod
    def returning(cls, outputs: Packed) -> "Reply":
        """The reply of a backend that has returned these outputs."""
        return cls(None, "compare", rounds=(Round("", outputs),))


class ReplySheet:
    """The replies to one model's calls, filled in as they come. It may take several workers to fill it."""

    def __init__(self, calls: ModelCalls) -> None:
        self.calls = calls
        self.replies: list[Reply] = []

    @property
    def missing(self) -> int:
        return len(self.calls.feeds) - len(self.replies)

    @property
    def unanswered(self) -> ModelCalls:
        return self.calls.part(len(self.replies))

    def add(self, reply: Reply) -> None:
        """Adds the next call's reply. A failure to load or compile is the reply to all the remaining calls too."""
        self.replies.append(reply)
        if reply.stage in ("load", "compile"):
            self.replies += [replace(reply, strays=())] * self.missing
