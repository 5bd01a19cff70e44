"""What the site says about its columns, and about the results files that they came from."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any, Literal

from opconform.common.times import utc_text
from opconform.harness.verdicts.hardware import describe_processors, with_hardware_of
from opconform.harness.verdicts.schema import BackendEntry
from opconform.reporting.columns import Column
from opconform.reporting.results_file import FILTERED, PARTIAL, ResultsFile
from opconform.reporting.run_facts import profile_in_words, run_facts
from opconform.reporting.scores import Scores


def describe_column(column: Column, faults: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """A column's entry in the site's data. `faults` are its rows of the list of faults."""
    scores, backend = column.scores, column.backend
    limits = {PARTIAL: column.is_partial, FILTERED: column.is_filtered, column.unusual_profile: column.unusual_profile}
    return {
        "label": column.title,
        "name": column.label,
        "version": "" if column.version in column.title.split() else column.version,
        "started": utc_text(column.started),
        "facts": [*run_facts(column).items()],
        **{key: backend.get(key, "") for key in ("device", "optimize", "lowering")},
        "isBoard": backend.get("board", False),
        "unscored": scores.unscored,
        "hasOperators": column.has_operators,
        "limits": [limit for limit, applies in limits.items() if applies],
        "counts": {domain: {**each.required, **_counted_apart(each)} for domain, each in scores.by_domain.items()},
        "causes": sum(bool(fault["name"]) for fault in faults),
        "unexplained": sum(fault["tallies"]["all"]["outcomes"].total() for fault in faults if not fault["name"]),
    }


def _counted_apart(scores: Scores) -> dict[str, int]:
    """How many verdicts there are of each kind that is in no cell."""
    kinds = {"patterns": scores.patterns, "advisory": scores.advisory, "invalid": scores.invalid.outcomes}
    return {kind: outcomes.total() for kind, outcomes in kinds.items()}


def describe_file(file: ResultsFile) -> dict[str, Any]:
    """A results file's entry in the site's data. It leaves out the file's folder, since the site may be published."""
    selecting = ["--tier", "full"] if file.tier == "full" else []
    if opset := file.selection.get("opset"):
        selecting += ["--opset", str(opset)]
    return {
        "name": file.path.name,
        "started": utc_text(file.provenance.get("started", "")),
        "facts": [[title, str(fact)] for title, fact in _facts(file).items() if fact],
        "caveats": list(file.caveats()),
        "claimed": "claim" in file.provenance,
        "is_check": "model" in file.selection,  # its cases are pieces of a user's model, which no id can rebuild
        "selecting": selecting,  # the flags that `export` needs to find one of the file's cases
        "judging": judging_flags(file),
    }


def judging_flags(file: ResultsFile) -> list[str]:
    """The flags with which `run` and `repro` judge a case as the file did."""
    return [] if file.profile == "default" else ["--profile", file.profile]


def _facts(file: ResultsFile) -> dict[str, object]:
    """The provenance as the About view lists it."""
    provenance = file.provenance
    backends = provenance.get("backends", [])
    hardware = reduce(with_hardware_of, backends, BackendEntry(name=""))
    return {
        "Started": utc_text(provenance.get("started", "")),
        "Verdicts": f"{file.verdicts:,}" + (f" of {n:,} planned" if (n := provenance.get("planned")) else ""),
        "Tier": file.tier,
        "Filters": file.filters,
        "Shard": file.shards,
        "Profile": profile_in_words(file),
        "Suite": provenance.get("suite", {}).get("digest"),
        "Backends": ", ".join(f"{each['name']} {each.get('version', '')}".strip() for each in backends),
        "Libraries": ", ".join(f"{name} {version}" for name, version in provenance.get("versions", {}).items()),
        "Processor": describe_processors(hardware.get("processors", ())),
        "Devices": _of_each(backends, "device"),
        "Drivers": _of_each(backends, "driver"),
        "Shortcuts": _of_each(backends, "route"),
        "Judged on": provenance.get("platform"),
    }


def _of_each(backends: Sequence[BackendEntry], key: Literal["device", "driver", "route"]) -> str:
    return ", ".join(f"{backend[key]} for {backend['name']}" for backend in backends if backend.get(key))
