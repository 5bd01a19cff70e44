"""Building a report: from results files to the site's folder."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any

from opconform.cases.operators.domains import is_onnx_domain
from opconform.common.errors import UserError
from opconform.common.text import printable
from opconform.harness.verdicts.refusals import load_refusals
from opconform.reporting.cells import is_graph
from opconform.reporting.columns import Column, read_columns
from opconform.reporting.exports.junit import JUnit
from opconform.reporting.exports.write import check_exports, exported_columns, write_exports
from opconform.reporting.history.folder import read_nights
from opconform.reporting.scores import Scores
from opconform.reporting.searches import SearchedBackend, Searches
from opconform.reporting.site.causes import Causes, KnownFaultLookup, LikelyCauses
from opconform.reporting.site.findings import describe_findings
from opconform.reporting.site.folder import SiteFolder
from opconform.reporting.site.front_page import front_page
from opconform.reporting.site.operator_page import MASK_LEGEND, OperatorPage
from opconform.reporting.site.provenance import describe_column, describe_file
from opconform.reporting.site.spool import Spool
from opconform.reporting.site.timeline import describe_timeline


@dataclass
class Site:
    """A report that has been written."""

    index: Path
    columns: list[Column]
    searched: list[SearchedBackend]

    def lines(self) -> Iterator[str]:
        """What the command prints: each backend's figures, findings and caveats, and the path of the page."""
        for column in self.columns:
            yield printable(f"{column.title}: {_figures(column.scores)}")
            for domain, scores in sorted(column.scores.domains.items()):
                yield printable(f"  in {domain}: {_figures(scores)}")
            yield from (printable(f"  {caveat}") for caveat in column.caveats)
        for backend in self.searched:
            yield from backend.lines()
        yield f"report: {printable(self.index)}"


def _figures(scores: Scores) -> str:
    figures = scores.unscored or f"supports {scores.support}, and of those {scores.correctness} are right"
    return figures + (f"; robust on {scores.robustness} rules of invalid input" if scores.robustness.whole else "")


def build_site(
    results: Sequence[Path],
    out: Path,
    *,
    coverage: Callable[[], Mapping[str, Any]],
    history: Path | None = None,
    expectations: Sequence[Path] = (),
    refusals: Sequence[Path] = (),
) -> Site:
    """Writes the site and the files for other tools to `out`. Nothing is written until all results have been read.

    `coverage` measures the suite. That takes seconds, so it is called last, and bad input is reported before it.
    """
    try:
        folder, known_faults = SiteFolder(out), KnownFaultLookup(expectations)
        table = load_refusals(refusals)
        check_exports(out)
        nights = read_nights(history) if history else []
        with tempfile.TemporaryFile() as scratch:
            spool, searches, junit = Spool(scratch), Searches(), JUnit()
            columns, searched = read_columns(results, spool.add, searches, table), searches.backends
            check_exports(out, exported_columns(columns))
            timeline = describe_timeline(columns, history, nights, folder)
            data = _write_operators(spool, columns, known_faults, folder, junit)
            for backend in searched:
                junit.add_searches(backend)
            data["badges"] = write_exports(out, exported_columns(columns), junit)
        data["files"] |= {"changes": folder.add_data(timeline), "coverage": folder.add_data(coverage())}
        data["files"]["findings"] = folder.add_data(describe_findings(searched, known_faults))
        data["sources"] += [describe_file(search) for backend in searched for search in backend.searches]
        return Site(folder.publish(front_page(columns, searched, timeline, data, folder)), columns, searched)
    except OSError as error:
        raise UserError(f"cannot write the report: {error.filename or out}: {error.strerror}") from None


def _domains(operators: Sequence[Mapping[str, Any]]) -> list[dict[str, str]]:
    """Each domain of these operators, the default one first, with the text that it is held to unless that is ONNX's."""
    standards = {op["domain"]: op["standard"] for op in sorted(operators, key=itemgetter("standard"))}
    names = sorted(standards, key=lambda name: (not is_onnx_domain(name), name))
    return [{"name": name, "standard": "" if is_onnx_domain(name) else standards[name]} for name in names]


def _write_operators(
    spool: Spool, columns: list[Column], known_faults: KnownFaultLookup, folder: SiteFolder, junit: JUnit
) -> dict[str, Any]:
    """Writes each operator's data and that of the views across operators, and gives the verdicts to `junit`.

    Returns the data that the first page loads, which the scripts call `site`.
    """
    files = list(dict.fromkeys(file for column in columns for file in column.files))
    column_of = {part: number for number, column in enumerate(columns) for part in column.parts}
    exported = {part for column in exported_columns(columns) for part in column.parts}
    groups = LikelyCauses(
        (column_of[part], record) for op in spool.with_unexplained for part, record in spool.verdicts(op)
    )
    causes = Causes(groups, known_faults)
    operators, patterns, accuracy, advisory = [], [], [], []
    for op in spool.operators():
        page = OperatorPage(op, len(columns), folder, causes)
        for part, record in spool.verdicts(op):
            page.add(column_of[part], files.index(part.file), record)
            if part in exported:
                junit.add(record)
        if is_graph(op):
            patterns.append(page.write())
        else:
            operators.append(page.write())
            accuracy += page.accuracy.rows()
        advisory += page.advisory.rows()
    faults = causes.faults()
    loaded_later = {"accuracy": accuracy, "advisory": advisory, "faults": faults}
    return {
        "operators": operators,
        "patterns": patterns,
        "domains": _domains([*operators, *patterns]),
        "columns": [
            describe_column(column, [fault for fault in faults if fault["column"] == number])
            for number, column in enumerate(columns)
        ],
        "sources": [describe_file(file) for file in files],
        **MASK_LEGEND,
        "files": {name: folder.add_data(rows) for name, rows in loaded_later.items()},
    }
