"""The first line of a results file, and whether two of them are of one run."""

import hashlib
import importlib.metadata
import platform
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from opconform.harness.suite import Suite
from opconform.harness.verdicts.backend_code import changed_code, other_code
from opconform.harness.verdicts.hardware import HARDWARE, named_together, same_hardware, with_hardware_of
from opconform.oracle.profiles import Profile

_WORDS = {
    "suite": "another suite or tier, or other --specs",
    "selection": "another selection",
    "profile": "another profile",
    "claim": "another claim",
    "backends": "other backends, versions or devices",
    "versions": "other versions of the libraries that make and judge the cases",
    "expectations": "other --expectations",
}
_LIBRARIES = ("onnx", "numpy", "scipy", "ml_dtypes")


def profile_record(profile: Profile) -> dict[str, Any]:
    bounds = hashlib.sha256(profile.model_dump_json().encode()).hexdigest()
    return {"name": profile.name, "version": profile.version, "digest": f"sha256:{bounds}"}


def provenance(
    suite: Suite, selection: Mapping[str, object], planned: int, profile: Profile, backends: list[dict[str, Any]]
) -> dict[str, Any]:
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "suite": {"digest": suite.digest(), "tier": suite.tier},
        "selection": {key: list(value) if isinstance(value, tuple) else value for key, value in selection.items()},
        "planned": planned,
        "profile": profile_record(profile),
        **({"claim": {"digest": suite.claim.digest}} if suite.claim else {}),
        "backends": backends,
        "versions": {
            "python": platform.python_version(),
            **{name: importlib.metadata.version(name) for name in ("opconform", *_LIBRARIES)},
        },
        "platform": f"{platform.system()} {platform.machine()}",
    }


def difference(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """In words, the first way in which two runs differ so that their verdicts do not belong together. Or nothing.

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


def joined(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """The first of two provenances that have no `difference`, with the hardware of both."""
    whole = dict(one)
    if "backends" in one:
        pairs = zip(one["backends"], other["backends"], strict=True)
        whole["backends"] = [with_hardware_of(mine, its) | _code_of_both(mine, its) for mine, its in pairs]
    if platforms := named_together(str(one.get("platform", "")), str(other.get("platform", ""))):
        whole["platform"] = platforms
    return whole


def _code_of_both(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """On other hardware, a backend may have loaded other libraries."""
    if "code" not in one or same_hardware(one, other):
        return {}
    return {"code": one["code"] | other.get("code", {})}


def _comparable(provenance: Mapping[str, Any]) -> dict[str, Any]:
    apart = (*HARDWARE, "code")
    backends = [{k: v for k, v in each.items() if k not in apart} for each in provenance.get("backends", ())]
    versions = {name: version for name, version in provenance.get("versions", {}).items() if name in _LIBRARIES}
    return {**provenance, "backends": backends, "versions": versions}


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_brief, value))
    if isinstance(value, dict):
        return " ".join(f"{key}={each!s:.40}" for key, each in value.items()) or "none"
    return "none" if value is None else str(value)
