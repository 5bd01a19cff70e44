"""The first line of a results file, and whether two of them are of one run."""

import hashlib
import importlib.metadata
import platform
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from opconform.harness.profiles import Profile
from opconform.harness.suite import Suite

_WORDS = {
    "suite": "another suite or tier",
    "selection": "another selection",
    "profile": "another profile",
    "claim": "another claim",
    "backends": "other backends, versions or devices",
}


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
            **{name: importlib.metadata.version(name) for name in ("opconform", "onnx", "numpy", "scipy", "ml_dtypes")},
        },
        "platform": f"{platform.system()} {platform.machine()}",
    }


def difference(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """In words, the first way in which two runs differ so that their verdicts do not belong together. Or nothing."""
    for key, words in _WORDS.items():
        if one.get(key) != other.get(key):
            return f"{words}: {_brief(one.get(key))} against {_brief(other.get(key))}"
    return ""


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_brief, value))
    if isinstance(value, dict):
        return " ".join(f"{key}={each!s:.40}" for key, each in value.items()) or "none"
    return "none" if value is None else str(value)
