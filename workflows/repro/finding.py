"""From an id to its case, in whichever tier and at whichever opset that lies."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from opconform.cases.filters import Selection
from opconform.cases.rows import ModelDef, RowCase
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.harness.suite import Suite

_SUGGESTED = 3


def find_case(wanted: str, specs: Sequence[Path], claim: Path | None = None) -> tuple[RowCase, list[ModelDef]]:
    """With the other nodes of its operator version."""
    head, seen = wanted.partition("/")[0], list[RowCase]()
    stamp = re.search(r"/opset=(\d+)/", wanted)
    for cases in _places(head, specs, claim):
        seen += cases
        stamped = Selection(opset=int(stamp[1])).apply(cases) if stamp else []
        if case := next((each for each in (*cases, *stamped) if each.id == wanted), None):
            return case, [*dict.fromkeys(each.model_def for each in seen)]
        if below := [each.id for each in (*cases, *stamped) if each.id.startswith(wanted.rstrip("/") + "/")]:
            raise UserError(f"'{wanted}' is only the beginning of an id, such as {', '.join(below[:_SUGGESTED])}")
    if not seen:
        raise UserError(
            f"no case has an id that begins with '{head}'; `opconform list` prints the ids, "
            "and those of your own specs need --specs"
        )
    advice = "" if claim else " (an id of a certificate needs --claim)"
    raise UserError(unknown("case", wanted, [each.id for each in seen]) + advice)


def _places(head: str, specs: Sequence[Path], claim: Path | None) -> Iterator[list[RowCase]]:
    """The cases of one operator version. The committed ones come first, since the others have to be rendered."""
    rendered = [("standard", claim), ("full", claim)] * bool(claim) + [("full", None)]
    for tier, demanding in [("standard", None), *rendered]:
        with closing(Suite(paths.GENERATED, Selection(tier=tier, cases=[head], specs=specs, claim=demanding))) as suite:
            cases = [case for case in suite.cases() if case.id.startswith(f"{head}/")]
        if not cases and not demanding:
            return
        yield cases
