"""A backend's label: its name and options as a user writes them after `--backend`."""

from __future__ import annotations

import re


class BadLabel(ValueError):
    """The options of a label are not written as `key=value`, once each."""


def parse_backend(label: str) -> tuple[str, dict[str, str]]:
    """The name and the options in `name` or `name:key=value,key=value`. A file's path may hold colons itself."""
    if ".py:" in label:
        stem, _, listed = label.partition(".py:")
        name = f"{stem}.py"
    elif label.endswith(".py") and "=" not in label:
        name, listed = label, ""
    else:
        name, _, listed = label.partition(":")
    options: dict[str, str] = {}
    for option in filter(None, re.split(r"[,:](?=[\w.]+=)", listed)):
        key, equals, value = option.partition("=")
        if not equals or key in options:
            raise BadLabel(f"--backend {label}: write each option once, as key=value")
        options[key] = value
    return name, options
