"""A run's cases, cut into parts that are small to hold and can go to another process."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase

# In cases. An operator's versions share their answers, so a part ends with an operator unless that is large.
_LEAST, _MOST = 200, 2000


class Planned(NamedTuple):
    """A case, with the labels of the backends that are to run it."""

    case: Case
    backends: tuple[str, ...]


class Part(NamedTuple):
    """Some consecutive cases of a run. They are kept pickled, which takes a tenth of the memory."""

    content: bytes | list[Planned]  # pickled, unless some cases are concrete already
    verdicts: Counter[str]  # how many it is to give, by backend

    @classmethod
    def of(cls, planned: list[Planned]) -> Self:
        are_rows = all(isinstance(each.case, RowCase) for each in planned)
        verdicts = Counter(label for each in planned for label in each.backends)
        return cls(pickle.dumps(planned) if are_rows else planned, verdicts)

    @property
    def is_portable(self) -> bool:
        """Whether the part can go to another process."""
        return isinstance(self.content, bytes)

    def opened(self) -> list[Planned]:
        planned: list[Planned] = pickle.loads(self.content) if isinstance(self.content, bytes) else self.content
        return planned


def parts_of(planned: Iterable[Planned], *, whole_operators: bool = False) -> Iterator[Part]:
    """Cuts the cases into parts as they come. `whole_operators` is for a backend that reuses its compilations."""
    gathered: list[Planned] = []
    for each in planned:
        is_large = len(gathered) >= _MOST and not whole_operators
        if len(gathered) >= _LEAST and _may_cut(gathered[-1].case, each.case, is_large=is_large):
            yield Part.of(gathered)
            gathered = []
        gathered.append(each)
    if gathered:
        yield Part.of(gathered)


def _may_cut(before: Case, after: Case, *, is_large: bool) -> bool:
    """Whether a part may end between two cases. A scenario is never cut: its rows may be calls of one model."""
    if not isinstance(before, RowCase) or not isinstance(after, RowCase):
        return True
    if is_large:
        return before.model_def.scenario is not after.model_def.scenario
    return before.model_def.operator.name != after.model_def.operator.name
