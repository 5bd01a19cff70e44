"""The fields that each line of a results file must have, and their types. Each check returns its objection, or ""."""

import json
from collections.abc import Mapping
from typing import Any

from opconform.harness.verdicts.verdict import OUTCOMES

FORMAT = 1
_ALWAYS = {"id": str, "ops": list, "opset": int, "backend": str, "level": str, "outcome": str, "stage": str}
_KINDS = {
    **_ALWAYS,
    **dict.fromkeys(("op", "pattern", "message", "digest", "returned", "expectation", "note", "waiver"), str),
    **dict.fromkeys(("types", "error", "traits", "loaded"), dict),
    **dict.fromkeys(("details", "deaths"), list),
    "version": int,
}
_PROVENANCE = {
    **dict.fromkeys(("suite", "selection", "profile", "claim", "versions"), dict),
    "started": str,
    "planned": int,
    "backends": list,
}
_BACKEND = {"processors": list, "driver": str, "route": str, "code": dict}
_NOUNS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def first_line_problem(record: Any) -> str:
    if not isinstance(record, dict):
        return "expected a JSON object"
    if (found := record.get("format")) != FORMAT:
        return f"this file has format {found}, and this opconform reads format {FORMAT}"
    if problem := _wrong_kind(record, _PROVENANCE):
        return problem
    is_named = all(isinstance(each, dict) and type(each.get("name")) is str for each in record.get("backends", ()))
    if not is_named:
        return "each of `backends` has to be an object with a `name`"
    return next(filter(None, map(_backend_problem, record.get("backends", ()))), "")


def _backend_problem(backend: dict[str, Any]) -> str:
    if problem := _wrong_kind(backend, _BACKEND):
        return problem
    if any(type(digest) is not str for digest in backend.get("code", {}).values()):
        return "`code` can hold only text"
    if all(map(_is_processor, backend.get("processors", ()))):
        return ""
    return "each of `processors` has to be an object with a `name` and a list of `features`"


def _is_processor(value: Any) -> bool:
    match value:
        case {"name": str(), "features": list(features)}:
            return all(type(feature) is str for feature in features)
    return False


def verdict_problem(record: Any) -> str:
    if not isinstance(record, dict):
        return "expected a JSON object"
    if not record.keys() >= _ALWAYS.keys():
        return f"the verdict lacks: {', '.join(key for key in _ALWAYS if key not in record)}"
    if problem := _wrong_kind(record, _KINDS):
        return problem
    texts = (*record["ops"], *record.get("details", ()), *record.get("deaths", ()), *record.get("types", {}).values())
    if any(type(text) is not str for text in texts):
        return "`ops`, `details`, `deaths` and `types` can hold only text"
    if record["level"] not in ("required", "advisory"):
        return f"unknown level '{record['level']}'"
    return "" if record["outcome"] in OUTCOMES else f"unknown outcome '{record['outcome']}'"


def _wrong_kind(record: dict[str, Any], kinds: Mapping[str, type]) -> str:
    for key, value in record.items():
        if (kind := kinds.get(key)) is not None and type(value) is not kind:
            return f"`{key}` has to be {_NOUNS[kind]}, not {json.dumps(value):.40}"
    return ""
