"""What the site says of its columns and its results files."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

from opconform.harness.verdicts.hardware import describe_processors, with_hardware_of
from opconform.reporting.site.columns import Column, Source


def describe_column(column: Column, faults: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    scores = column.scores
    return {
        "label": column.label,
        "name": column.name,
        "version": "" if column.version in column.label.split() else column.version,
        "started": column.started,
        **{key: str(column.backend.get(key, "")) for key in ("device", "optimize", "lowering")},
        "unscored": scores.unscored,
        "limits": ["partial run"] * column.is_partial + ["filtered run"] * column.is_filtered,
        "required": scores.required,
        "patterns": scores.patterns.total(),
        "advisory": scores.advisory.total(),
        "causes": sum(bool(fault["name"]) for fault in faults),
        "unexplained": sum(fault["outcomes"].total() for fault in faults if not fault["name"]),
    }


def describe_source(source: Source) -> dict[str, Any]:
    """It goes by its name alone, since the site may be published."""
    provenance = source.provenance
    profile, opset = provenance.get("profile", {}), provenance.get("selection", {}).get("opset")
    backends = provenance.get("backends", ())
    hardware = reduce(with_hardware_of, backends, dict[str, Any]())
    facts = {
        "Started": provenance.get("started"),
        "Verdicts": f"{source.verdicts:,}" + (f" of {n:,} planned" if (n := provenance.get("planned")) else ""),
        "Tier": source.tier,
        "Filters": source.filters,
        "Shard": source.shard and "{} of {}".format(*source.shard),
        "Profile": profile and f"{profile.get('name', '')}, version {profile.get('version', 'unknown')}",
        "Suite": provenance.get("suite", {}).get("digest"),
        "Backends": ", ".join(f"{b['name']} {b.get('version', '')}".strip() for b in backends),
        "Libraries": ", ".join(f"{name} {version}" for name, version in provenance.get("versions", {}).items()),
        "Processor": describe_processors(hardware.get("processors", ())),
        "Devices": _of_each(backends, "device"),
        "Drivers": _of_each(backends, "driver"),
        "Shortcuts": _of_each(backends, "route"),
        "Judged on": provenance.get("platform"),
    }
    return {
        "name": source.path.name,
        "facts": [[title, str(fact)] for title, fact in facts.items() if fact],
        "caveats": list(source.caveats()),
        "claimed": "claim" in provenance,
        # What `export` needs to find one of its cases, and `repro` to judge it in the same way.
        "selecting": ["--tier", "full"] * (source.tier == "full") + ["--opset", str(opset)] * bool(opset),
        "judging": ["--profile", profile["name"]] if profile.get("name", "default") != "default" else [],
    }


def _of_each(backends: Sequence[Mapping[str, Any]], key: str) -> str:
    return ", ".join(f"{backend[key]} for {backend['name']}" for backend in backends if backend.get(key))


def _is_narrowed(column: Column) -> bool:
    return column.is_filtered and not column.scores.unscored


def exported_provenance(columns: Sequence[Column]) -> dict[str, Any]:
    """For the files that have room for only one. It claims no more than the narrowest column does."""
    narrowed = [column.parts[0].source.provenance for column in columns if _is_narrowed(column)]
    scope = {key: value for first in narrowed[:1] for key, value in first.items() if key in ("suite", "selection")}
    return scope | {"backends": [column.backend for column in columns]}
