"""What a random graph is to hold. An aim and its case's id are the same thing in two forms."""

import re
from typing import Literal, NamedTuple, Self, get_args

from opconform.cases.dtypes import DTYPES
from opconform.cases.ids import SEARCH_PREFIX, CaseId
from opconform.cases.operators.schemas import LOWEST_OPSET, NEWEST_OPSET
from opconform.common.errors import UserError

OP = f"{SEARCH_PREFIX}graph"  # stands where other ids have an operator

# What is put around the parts. A `plain` graph holds no other operator than theirs.
Style = Literal["plain", "computed", "quantized", "transposed", "cast", "mixed"]

_MOST_PARTS = 12


class Aim(NamedTuple):
    """The recipe of one random graph: all that it depends on, beside the specs of its parts."""

    parts: tuple[str, ...]  # in order: operators and patterns as ids spell them, and pieces of a user's model
    opset: int
    dtype: str  # of the first input, if its operator takes that
    style: Style
    seed: str  # the search's seed and the graph's number, such as `7.1203.0`
    variation: int = 0  # above 0, it is a near miss of the graph that has 0

    @property
    def id(self) -> CaseId:
        """Such as `search.graph-17/float32/of=Conv,Relu/style=quantized/seed=7.1203.0/random`."""
        details = [self.dtype, f"of={','.join(self.parts)}", f"style={self.style}", f"seed={self.seed}"]
        return CaseId.of(OP, self.opset, [*details, f"variation={self.variation}" if self.variation else ""], "random")

    @classmethod
    def of(cls, text: str) -> Self:
        """Parses a random graph's id. Raises UserError unless the text is a whole id."""
        given = CaseId(text.strip())
        parts, style, variation = given.detail("of").split(","), given.detail("style"), given.detail("variation") or "0"
        if (
            given.details
            and given.details[0] in DTYPES
            and LOWEST_OPSET <= (given.version or 0) <= NEWEST_OPSET
            and style in get_args(Style)
            and re.fullmatch(r"\d{1,9}", variation)
            and len(parts) <= _MOST_PARTS
        ):
            aim = cls(tuple(parts), given.version or 0, given.details[0], style, given.detail("seed"), int(variation))  # type: ignore[arg-type]
            if aim.id == given:
                return aim
        raise UserError(f"'{text:.200}' is not the whole id of a random graph, as `opconform search` prints them")
