"""The data of the view of findings: what searches found on each backend."""

from collections.abc import Sequence
from typing import Any

from opconform.common.text import without_middle
from opconform.reporting.messages import main_line
from opconform.reporting.searches import Finding, SearchedBackend
from opconform.reporting.site.causes import KnownFaultLookup
from opconform.reporting.site.provenance import judging_flags

_MESSAGE_LENGTH = 700


def describe_findings(backends: Sequence[SearchedBackend], known_faults: KnownFaultLookup) -> list[dict[str, Any]]:
    """An entry for each backend, with its searches and its findings."""
    return [
        {
            "title": backend.title,
            "name": backend.label,
            "summary": backend.summary,
            "searches": [str(search) for search in backend.searches],
            "caveats": list(dict.fromkeys(caveat for search in backend.searches for caveat in search.caveats())),
            "findings": [_finding(each, backend.label, known_faults) for each in backend.findings],
        }
        for backend in backends
    ]


def _finding(finding: Finding, label: str, known_faults: KnownFaultLookup) -> dict[str, Any]:
    record = finding.example
    known = None if finding.is_new else known_faults.find(label, record["expectation"])
    return {
        "name": finding.name,
        "is_new": finding.is_new,
        "cases": len(finding.ids),
        "blames": finding.blames,
        **{key: record.get(key, "") for key in ("id", "outcome", "stage", "wrong", "smallest")},
        "message": without_middle(main_line(record.get("message", "")), _MESSAGE_LENGTH),
        "does": known.does if known else "",
        "standard": known.standard if known else "",
        "judging": judging_flags(finding.search),
        "claimed": "claim" in finding.search.provenance,
    }
