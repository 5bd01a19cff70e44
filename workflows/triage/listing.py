"""Groups of faults as text: a line for each in a summary, or one group in full."""

import math
import shlex
import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from opconform.cases.ids import CaseId
from opconform.common.text import counted, printable, without_end, without_middle
from opconform.harness.boards.export import folder_name_of
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of
from opconform.reporting.grouping.groups import Group
from opconform.reporting.messages import gist, said_by, source_of

SCREEN = 24  # lines
# The kinds of fault, from the worst: a wrong answer goes unnoticed, and a crash takes the program with it.
_SECTIONS = {
    "wrong answers": ("fail",),
    "crashes and hangs": ("crash", "timeout"),
    "errors": ("error",),
    "refusals inside the claim": ("unsupported",),
    "others": ("pass", "not_run"),  # only results of another tool mark these as unexpected
}
_SECTION_OF = {outcome: title for title, outcomes in _SECTIONS.items() for outcome in outcomes}
_EXAMPLES = 3  # cases shown of a group
_VALUES = 16  # shown of an axis
_MESSAGE_LENGTH = 700
_LEAST_SYMPTOM = 36  # characters of a summary's line that a long name has to leave


def ranked(groups: Iterable[Group]) -> list[Group]:
    """The worst kind first, and the largest groups first within each kind."""
    return sorted(groups, key=lambda each: ([*_SECTIONS].index(_SECTION_OF[each.outcome]), -len(each.records)))


def summary(groups: Sequence[Group], top: int | None, room: int, width: int) -> Iterator[str]:
    """The first groups of each kind: `top` in all, or else as many as fit in `room` lines."""
    sections: dict[str, list[tuple[int, Group]]] = {}
    for number, group in enumerate(groups, start=1):
        sections.setdefault(_SECTION_OF[group.outcome], []).append((number, group))
    in_turns = sorted((place, number) for each in sections.values() for place, (number, _) in enumerate(each))
    shown = {number for _, number in in_turns[: top or max(room - len(sections) - 1, len(sections))]}
    names_backends = len({group.records[0]["backend"] for group in groups}) > 1
    digits = len(str(len(groups))), len(str(max((len(group.records) for group in groups), default=0)))
    for title, members in sections.items():
        listed = [(number, group) for number, group in members if number in shown]
        more = f"; the largest {len(listed)}" if 0 < len(listed) < len(members) else ""
        yield f"{title}: {sum(len(group.records) for _, group in members):,} in {counted(len(members), 'group')}{more}"
        for number, group in listed:
            backend = f"{group.records[0]['backend']}: " if names_backends else ""
            start = printable(f"  {number:{digits[0]}}. {len(group.records):{digits[1]}} x {backend}{group.name}")
            start = without_end(start, max(width - min(len(group.symptom) + 2, _LEAST_SYMPTOM), _LEAST_SYMPTOM))
            yield without_end(f"{start}: {printable(group.symptom)}", max(width, 2 * _LEAST_SYMPTOM))
    yield "--group N shows one in full, and --all shows them all. --top N makes this list longer."


def in_full(number: int, group: Group, boards: Collection[str]) -> Iterator[str]:
    """A group's name and message, the values that its cases have on each axis, and some of the cases.

    `boards` are the backends that no command can start.
    """
    first, records = group.records[0], group.records
    yield printable(f"{number}. {group.name}: {without_end(group.symptom, 200)}")
    message = without_middle(first.get("message", ""), _MESSAGE_LENGTH)
    heading = f"{first['backend']}: {len(records)} x {first['outcome']} at {first['stage']}: {message}"
    yield from textwrap.indent(heading, "  ").splitlines()
    if first["outcome"] != "error" and first.get("stderr") and (said := said_by(first)):
        yield printable(f"  stderr: {source_of(said)} {without_end(gist(said), _MESSAGE_LENGTH)}")
    if blames := dict.fromkeys(record["blame"] for record in records if "blame" in record):
        yield f"  blame: {' '.join(blames)}"
    if group.passing:
        meeting = f" that {'meets' if group.passing == 1 else 'meet'} the condition" if group.condition else ""
        yield f"  passing: {counted(group.passing, 'other case')}{meeting}"
    places = [_place(record) for record in records]
    for axis in places[0]:
        values = [value for value, _ in Counter(place[axis] for place in places).most_common()]
        more = f" and {len(values) - _VALUES} more" if len(values) > _VALUES else ""
        yield f"  {axis}: {' '.join(values[:_VALUES])}{more}"
    for record in records[:: math.ceil(len(records) / _EXAMPLES)]:
        yield "    " + "  ".join([record["id"], *record.get("details", [])[:1]])
    if first["backend"] in boards:
        yield f"  see: the export's folder {folder_name_of(first['id'], is_invalid='invalid' in first)}"
    elif "nodes" not in first:  # a piece of a user's model has no id to make it from
        yield f"  see: {shlex.join(['opconform', 'repro', first['id'], '--backend', first['backend']])}"


def _place(record: VerdictRecord) -> dict[str, str]:
    """Where a case lies on each axis."""
    case, types = CaseId(record["id"]), axes_of(record).types
    row = case.details[1:] if types else case.details  # an id starts its details with the types, if it has any
    return {
        "versions": case.head,
        "dtypes": ",".join(types.values()),
        "rows": "/".join(row) or "(baseline)",
        "values": case.values,
    }
