"""What a reader needs beside a backend's figures: its version, and when, on what and by which rules it was run."""

from collections.abc import Iterable, Mapping

from opconform.common.times import utc_text
from opconform.harness.verdicts.hardware import describe_processors
from opconform.reporting.columns import Column
from opconform.reporting.results_file import ResultsFile


def run_facts(column: Column) -> dict[str, str]:
    """The facts in words, by their titles. One that the results do not state is empty."""
    backend, files = column.backend, column.files
    return {
        "Version": column.version,
        "Started": utc_text(column.started),
        "Device": backend.get("device", ""),
        "Driver": backend.get("driver", ""),
        "Processor": describe_processors(backend.get("processors", ())),
        "Its libraries": _with_versions(backend.get("versions", {})),
        "Profile": _each_once(map(profile_in_words, files)),
        "Tier": _each_once(file.tier for file in files),
        "Filters": _each_once(file.filters for file in files) if column.is_filtered else "",
        "Judged with": _each_once(_with_versions(file.provenance.get("versions", {})) for file in files),
    }


def profile_in_words(file: ResultsFile) -> str:
    profile = file.provenance.get("profile")
    return f"{profile.get('name', '')}, version {profile.get('version', 'unknown')}" if profile else ""


def _with_versions(libraries: Mapping[str, object]) -> str:
    return ", ".join(f"{name} {version}" for name, version in libraries.items())


def _each_once(texts: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, texts)))
