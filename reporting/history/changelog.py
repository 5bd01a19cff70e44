"""Putting changes and nights into words, as plain text or as Markdown."""

from collections.abc import Callable, Iterator, Sequence

from opconform.common.text import counted, markdown, markdown_code, printable, table, without_end
from opconform.common.times import utc_text
from opconform.reporting.history.changes import KINDS, BackendChanges, ChangeGroup, Changes
from opconform.reporting.history.folder import Night, NightBackend
from opconform.reporting.scores import Figure
from opconform.reporting.series import series_of

_NIGHT_HEADINGS = ("backend", "started", "cases", "supported", "right", "robust", "regressions", "fixes")


class TextStyle:
    """How the changelog is laid out as plain text. `prose` and `code` make a backend's words safe to show."""

    prose: Callable[[object], str] = staticmethod(printable)
    code: Callable[[object], str] = staticmethod(printable)

    def heading(self, level: int, text: str) -> list[str]:
        return ["", text] if level == 1 else [f"  {text}"]

    def item(self, depth: int, text: str) -> str:
        return "  " * (depth + 1) + text

    def table(self, rows: Sequence[Sequence[object]]) -> list[str]:
        return table([[printable(cell) for cell in row] for row in rows])


class MarkdownStyle(TextStyle):
    """How the changelog is laid out as Markdown."""

    prose, code = staticmethod(markdown), staticmethod(markdown_code)

    def heading(self, level: int, text: str) -> list[str]:
        return ["", f"{'#' * (level + 1)} {text}"] + ([""] if level > 1 else [])

    def item(self, depth: int, text: str) -> str:
        return f"{'  ' * (depth - 1)}- {text}"

    def table(self, rows: Sequence[Sequence[object]]) -> list[str]:
        first, *others = (f"| {' | '.join(map(markdown, row))} |" for row in rows)
        return [first, "|---" * len(rows[0]) + "|", *others]


STYLES = {"text": TextStyle(), "markdown": MarkdownStyle()}


def describe_changes(changes: Changes, style: TextStyle, groups: int | None) -> Iterator[str]:
    """The lines of a changelog. `groups` limits how many groups of one kind are shown for a backend."""
    totals = {kind: sum(each.counts.get(kind, 0) for each in changes.backends) for kind in KINDS}
    by_suite = sum(count for kind, count in totals.items() if KINDS[kind].side == "suite")
    yield (
        f"{counted(totals['regression'], 'regression')} and {counted(totals['fix'], 'fix', 'fixes')} in "
        f"{counted(sum(each.compared for each in changes.backends), 'verdict')} compared"
        + (f"; {counted(by_suite, 'change')} from the suite" if by_suite else "")
    )
    for note in changes.notes:
        yield from ("", f"Note: {style.prose(note)}")
    for backend in changes.backends:
        yield from _backend(backend, style, groups)


def _backend(backend: BackendChanges, style: TextStyle, limit: int | None) -> Iterator[str]:
    old, new = series_of(backend.old_backend), series_of(backend.backend)
    if old == new and backend.old_version == backend.new_version:  # then only the labels may tell them apart
        old, new = backend.old_backend, backend.backend
    old, new = (style.code(f"{n} {v}".strip()) for n, v in ((old, backend.old_version), (new, backend.new_version)))
    counts = [f"{backend.compared:,} compared"]
    if backend.not_compared:
        counts.append(f"{backend.not_compared:,} not compared")
    if not backend.counts:
        counts.append("no change")
    yield from style.heading(1, f"{new if old == new else f'{old} to {new}'}: {', '.join(counts)}")
    for kind, (title, _) in KINDS.items():
        if count := backend.counts.get(kind):
            yield from style.heading(2, f"{title}: {count:,}")
            shown = [group for group in backend.groups if group.kind == kind][:limit]
            for group in shown:
                yield from _group(group, style)
            if rest := count - sum(group.count for group in shown):
                yield style.item(1, f"and {rest:,} more, in other groups")


def _group(group: ChangeGroup, style: TextStyle) -> Iterator[str]:
    if group.before and group.after:
        step = f"still {group.after}" if group.before == group.after else f"{group.before} to {group.after}"
    else:
        step = group.after or f"was {group.before}"
    yield style.item(1, f"{style.code(group.op)}: {style.prose(step)}, {counted(group.count, 'case')}")
    for position, case in enumerate(group.examples):
        yield style.item(
            2, style.code(case) + (f": {style.code(group.message)}" if group.message and not position else "")
        )
    if rest := group.count - len(group.examples):
        yield style.item(2, f"and {rest:,} more")


def describe_nights(nights: Sequence[Night], style: TextStyle) -> list[str]:
    """The lines of a table, with a row for each backend on each night, and under it one for each other domain."""
    rows = [row for night in nights for backend in night.backends for row in _night_rows(night, backend)]
    return style.table([_NIGHT_HEADINGS, *rows])


def _night_rows(night: Night, backend: NightBackend) -> Iterator[list[object]]:
    yield [
        f"{backend.name} {backend.version}".strip(),
        utc_text(night.started),
        without_end(night.scope, 32) + (", partial" if night.partial else ""),
        Figure(backend.supported, backend.cells),
        Figure(backend.right, backend.supported),
        Figure(backend.robust, backend.rules),
        *(f"{backend.changes.get(kind, 0):,}" if night.compared else "n/a" for kind in ("regression", "fix")),
    ]
    for domain, own in backend.domains.items():
        figures = Figure(own.supported, own.cells), Figure(own.right, own.supported), Figure(own.robust, own.rules)
        yield [f"  in {domain}", "", "", *figures, "", ""]
