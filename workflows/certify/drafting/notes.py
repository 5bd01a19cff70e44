"""Saying why a draft holds no more: in full for the claim's comments, and on one screen for the terminal."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from opconform.cases.ids import PATTERN_PREFIX
from opconform.cases.operators.claimable import claimable_versions
from opconform.cases.operators.schemas import Schema
from opconform.common.text import without_end, without_middle
from opconform.reporting.messages import wording
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import Notes, operator_lines, waiver_lines
from opconform.workflows.certify.drafting.judged import Judged
from opconform.workflows.certify.drafting.omissions import BLOCKED, NEVER_PASSED, Omission, causes_of_limits, omissions
from opconform.workflows.certify.drafting.operator import OperatorDraft

_WIDTH = 120
_MOST_ON_SCREEN = 5  # operators, of three lines each
_MOST_BLOCKING = 12  # ids in the file, of one symptom
_MOST_OTHER_SYMPTOMS = 3  # of cases that block nothing which has passed


class _Account(NamedTuple):
    """What the notes and the summary need to know of one operator."""

    op: str
    schemas: list[Schema]  # its versions at the claimed opsets
    draft: OperatorDraft
    omissions: list[Omission]
    proposal: OperatorDraft | None
    passed: int  # of its cases in the results
    cases: int

    @property
    def blocked(self) -> Omission | None:
        return next((each for each in self.omissions if each.why == BLOCKED), None)

    @property
    def lost(self) -> int:
        """How many passing cases lie outside."""
        return sum(case.passed for case in self.draft.cases) - self.draft.kept


class Explanation:
    """Why the latest draft of some evidence leaves out what it does, and which waivers would keep more."""

    def __init__(self, evidence: Evidence) -> None:
        self._broken, self._accounts, scope = evidence.broken, list[_Account](), evidence.scope
        amended = evidence.amended
        is_asked = evidence.claims_invalid_input or (amended is not None and amended.has_invalid_input)
        claimed = [op for op, draft in evidence.drafts.items() if draft.clauses and is_asked]
        self._frail = {op: evidence.frail[op] for op in claimed if op in evidence.frail}
        unasked = set() if amended else evidence.unasked
        for op, draft in evidence.drafts.items():
            if op in unasked and not draft.clauses:  # nobody expects it in the claim
                continue
            own = evidence.operators[op]
            schemas = [each for each in claimable_versions(op) if {*each.in_force} & {*scope.opsets}]
            left_out, proposal = omissions(draft, schemas, own.dropped), own.proposal(scope, draft)
            counts = own.in_results[True], own.in_results.total()
            self._accounts.append(_Account(op, schemas, draft, left_out, proposal, *counts))

    def notes(self) -> Notes:
        """The lines on each operator and pattern. An operator that is claimed whole has none."""
        notes = {each.op: list(_lines_on(each)) for each in self._accounts}
        for op, words in self._frail.items():
            notes[op] += ["invalid input is left out:", f"  {without_middle(words, _WIDTH)}"]
        for name, faults in self._broken.items():
            notes[PATTERN_PREFIX + name] = ["left out.", *_symptoms(faults, 1, _MOST_OTHER_SYMPTOMS, "")]
        return notes

    def summary(self) -> list[str]:
        """About twenty lines, which begin with the operators that lose most."""
        blocked = sorted((each for each in self._accounts if each.blocked), key=lambda each: (-each.lost, each.op))
        lines = [f"{_count(blocked, 'operator')} passed cases that a fault keeps out of the claim:"] if blocked else []
        for account in blocked[:_MOST_ON_SCREEN]:
            lines += _screen_lines(account)
        lines += _listing("  and", [each.op for each in blocked[_MOST_ON_SCREEN:]])
        absent = [each for each in self._accounts if not each.draft.clauses and not each.blocked]
        never = [each.op for each in absent if not each.passed]
        lines += _listing(f"{_count(never, 'operator')} passed no case:", never)
        lines += _listing("Left out for other reasons:", [each.op for each in absent if each.passed])
        omitted = (o for each in self._accounts if each.draft.clauses for o in each.omissions if o.why == NEVER_PASSED)
        types = Counter(dtype for omission in omitted for dtype in dict.fromkeys(t for _, t in omission.types if t))
        counted = [f"{dtype} ({count})" for dtype, count in types.most_common()]
        lines += _listing("Types that passed no case of so many claimed operators:", counted)
        lines += _listing(f"{_count([*self._broken], 'pattern')} failed inside the claim:", [*self._broken])
        lines += _listing("Invalid input is left out for:", [*self._frail])
        waived = [each.op for each in self._accounts if each.draft.clauses and each.draft.waivers]
        lines += _listing("Give the true reasons in the waivers of:", waived)
        lines += _listing(
            "No narrow waiver describes the faults of:", [each.op for each in blocked if not each.proposal]
        )
        if proposed := [each.op for each in (*blocked, *self._accounts) if each.proposal]:
            lines += _listing("Waivers would keep more of:", [*dict.fromkeys(proposed)])
            lines.append(f"  To accept them, run this again with --waive {proposed[0]}, or with --waive all.")
        return lines


def _screen_lines(account: _Account) -> list[str]:
    assert account.blocked is not None
    lost = ", ".join(dict.fromkeys(dtype for _, dtype in account.blocked.types if dtype)) or "some versions"
    what = f"loses {without_end(lost, 40)}" if account.draft.clauses else "is left out"
    passed = f"{account.passed:,} of its {account.cases:,} cases passed"
    lines = [f"  {account.op} {what}, although {passed}. Blocked by {_count(account.blocked.faults, 'case')}:"]
    for first, *others in _by_symptom(account.blocked.faults)[:1]:
        lines.append(f"    {first.id}{f' and {len(others):,} like it' if others else ''}")
        lines.append(f"      {without_middle(first.words, _WIDTH - 12)}")
    return lines


def _listing(heading: str, names: Sequence[str]) -> list[str]:
    """One line with as many of the names as fit, or no line if there are none."""
    return [textwrap.fill(f"{heading} {', '.join(names)}", _WIDTH, max_lines=1, placeholder=" ...")] if names else []


def _count(things: Sequence[object], noun: str) -> str:
    return f"{len(things):,} {noun}{'' if len(things) == 1 else 's'}"


def _lines_on(account: _Account) -> Iterator[str]:
    op, draft, limits = account.op, account.draft, causes_of_limits(account.draft)
    if draft.clauses and not (account.omissions or limits):
        return
    state = "claimed in part" if draft.clauses else "left out"
    yield f"{state}. In the results, {account.passed:,} of its {account.cases:,} cases passed."
    for omission in account.omissions:
        text = f"{_types_in_words(omission, account.schemas)}: {omission.why}"
        yield from textwrap.wrap(text, _WIDTH - 4, subsequent_indent="    ", break_on_hyphens=False)
        if omission.why == BLOCKED:
            yield from _symptoms(omission.faults, _MOST_BLOCKING, len(omission.faults), "  ")
        else:
            yield from _symptoms(omission.faults, 1, _MOST_OTHER_SYMPTOMS, "  ")
    for key, faults in limits.items():
        yield f"the limit `{key}` leaves out"
        yield from _symptoms(faults, 1, _MOST_OTHER_SYMPTOMS, "  ")
    if account.proposal:
        yield f"`--waive {op}` tries this on the backend, and puts it in the claim:"
        yield from operator_lines(op, account.proposal.clauses)
        yield from waiver_lines(waiver.written(op) for waiver in account.proposal.waivers)
    elif account.blocked:
        yield "no narrow waiver describes those faults"


def _types_in_words(omission: Omission, schemas: Sequence[Schema]) -> str:
    """Such as `T int8, uint8 at versions 13, 14; T bfloat16`. It names the versions unless all have lost the type."""
    groups = defaultdict[tuple[str, tuple[int, ...]], list[str]](list)
    for (parameter, dtype), versions in omission.types.items():
        having = [each.version for each in schemas if not dtype or dtype in each.types.get(parameter, ())]
        groups[parameter, () if versions == having else tuple(versions)].append(dtype)
    parts = []
    for (parameter, some), dtypes in groups.items():
        at = f" at version{'s' if len(some) > 1 else ''} {', '.join(map(str, some))}" if some else ""
        parts.append(f"{parameter} {', '.join(dtypes)}{at}" if parameter else f"every type{at}")
    return "; ".join(parts)


def _by_symptom(faults: Iterable[Judged]) -> list[list[Judged]]:
    """Groups the faults whose messages differ only in numbers and types, with the most common first."""
    groups = defaultdict[object, list[Judged]](list)
    for fault in faults:
        groups[fault.outcome, wording(fault.words.partition(": ")[2], ())].append(fault)
    return sorted(groups.values(), key=lambda group: (group[0].is_drawn, -len(group)))


def _symptoms(faults: Sequence[Judged], most_ids: int, most_symptoms: int, indent: str) -> Iterator[str]:
    groups = _by_symptom(faults)
    for group in groups[:most_symptoms]:
        yield f"{indent}{group[0].words} ({_count(group, 'case')})"
        yield from (f"{indent}  {fault.id}" for fault in group[:most_ids])
    if rest := [fault for group in groups[most_symptoms:] for fault in group]:
        yield f"{indent}and {_count(rest, 'other case')}"
