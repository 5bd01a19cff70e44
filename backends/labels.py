"""A backend's label: its name and options as a user writes them after `--backend`."""

from __future__ import annotations

import re

EXEC = "exec"  # the backend whose option `command=` is a shell's command line
_EXEC = re.compile(rf"{EXEC}:((?:[\w.]+=[^,]*[,:])*?)command=(.*?)([,:]optimize=\w+)?", re.DOTALL)


class BadLabel(ValueError):
    """The options of a label are not written as `key=value`, once each."""


def parse_backend(label: str) -> tuple[str, dict[str, str]]:
    """The name and the options in `name` or `name:key=value,key=value`. A file's path may hold colons itself.

    The command of `exec` may hold anything, so it runs to the label's end, or to an `optimize=` that ends the label.
    """
    if with_command := _EXEC.fullmatch(label):
        before, command, after = with_command.groups("")
        return EXEC, _options(label, f"{before}command={after}") | {"command": command}
    if ".py:" in label:
        stem, _, listed = label.partition(".py:")
        name = f"{stem}.py"
    elif label.endswith(".py") and "=" not in label:
        name, listed = label, ""
    else:
        name, _, listed = label.partition(":")
    return name, _options(label, listed)


def _options(label: str, listed: str) -> dict[str, str]:
    options: dict[str, str] = {}
    for option in filter(None, re.split(r"[,:](?=[\w.]+=)", listed)):
        key, equals, value = option.partition("=")
        if not equals or key in options:
            raise BadLabel(f"--backend {label}: write each option once, as key=value")
        options[key] = value
    return options
