"""The first line of a results file, and whether two of them are of one run."""

import hashlib
import importlib.metadata
import platform
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from opconform.harness.verdicts.backend_code import changed_code, other_code
from opconform.harness.verdicts.hardware import HARDWARE, named_together, same_hardware, with_hardware_of
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import BackendEntry, ProfileEntry, Provenance, SeedEntry, SuiteEntry
from opconform.oracle.profiles import Profile

# The fields in which the parts of one run have to agree, with the words for a difference
_WORDS = {
    "suite": "another suite or tier, or other --specs",
    "selection": "another selection",
    "profile": "another profile",
    "claim": "another claim",
    "seed": "another seed",
    "backends": "other backends, versions or devices",
    "versions": "other versions of the libraries that make and judge the cases",
    "expectations": "other --expectations",
    "refusals": "other --refusals",
}
LIBRARIES = ("onnx", "numpy", "scipy", "ml_dtypes")  # those that make and judge the cases


def profile_record(profile: Profile) -> ProfileEntry:
    bounds = hashlib.sha256(profile.model_dump_json().encode()).hexdigest()
    return {"name": profile.name, "version": profile.version, "digest": f"sha256:{bounds}"}


def provenance(
    suite: SuiteEntry,
    selection: Mapping[str, object],
    planned: int,
    profile: Profile,
    backends: list[BackendEntry],
    *,
    claim_digest: str = "",
    expectations_digest: str = "",
    refusals: RefusalTable | None = None,
    seed: SeedEntry | None = None,
) -> Provenance:
    """Describes a run that starts now, on this machine."""
    line: Provenance = {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "suite": suite,
        "selection": {key: list(value) if isinstance(value, tuple) else value for key, value in selection.items()},
        "planned": planned,
        "profile": profile_record(profile),
        "backends": backends,
        "versions": {
            "python": platform.python_version(),
            **{name: importlib.metadata.version(name) for name in ("opconform", *LIBRARIES)},
        },
        "platform": f"{platform.system()} {platform.machine()}",
    }
    if claim_digest:
        line["claim"] = {"digest": claim_digest}
    if seed:
        line["seed"] = seed
    if expectations_digest:
        line["expectations"] = {"digest": expectations_digest}
    return refusals.recorded_in(line) if refusals else line


def difference(one: Provenance, other: Provenance) -> str:
    """The first difference that keeps two runs' verdicts from belonging together, in words. Empty if there is none.

    Their hardware may differ: `joined` then names all of it.
    """
    ours, theirs = _comparable(one), _comparable(other)
    for key, words in _WORDS.items():
        if ours.get(key) != theirs.get(key):
            return f"{words}: {_brief(ours.get(key))} against {_brief(theirs.get(key))}"
    for mine, its in zip(one.get("backends", ()), other.get("backends", ()), strict=True):
        if names := changed_code(mine, its):
            return other_code(mine["name"], names)
    return ""


def joined(one: Provenance, other: Provenance) -> Provenance:
    """The first of two provenances that have no `difference`, with the hardware of both."""
    whole = one.copy()
    if "backends" in one:
        whole["backends"] = [_joined_backend(*pair) for pair in zip(one["backends"], other["backends"], strict=True)]
    if platforms := named_together(one.get("platform", ""), other.get("platform", "")):
        whole["platform"] = platforms
    return whole


def _joined_backend(one: BackendEntry, other: BackendEntry) -> BackendEntry:
    both = with_hardware_of(one, other)
    if "code" in one and not same_hardware(one, other):  # there it may have loaded other libraries
        both["code"] = one["code"] | other.get("code", {})
    return both


def _comparable(provenance: Provenance) -> dict[str, Any]:
    """Leaves out what may differ within a run, and the code, which `changed_code` compares."""
    apart = (*HARDWARE, "code")
    backends = [{k: v for k, v in each.items() if k not in apart} for each in provenance.get("backends", ())]
    versions = {name: version for name, version in provenance.get("versions", {}).items() if name in LIBRARIES}
    return {**provenance, "backends": backends, "versions": versions}


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_brief, value))
    if isinstance(value, dict):
        return " ".join(f"{key}={each!s:.40}" for key, each in value.items()) or "none"
    return "none" if value is None else str(value)
