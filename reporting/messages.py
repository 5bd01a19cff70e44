"""Finding the words that matter in what a runtime says, among its context, source locations and C++ signatures."""

import re
from collections.abc import Collection
from functools import lru_cache

from opconform.harness.verdicts.schema import VerdictRecord

# Each of these captures the innermost cause of a message that has several layers.
_INNERMOST = [
    re.compile(expression, re.DOTALL)
    for expression in (
        r"panicked at [^\n]*\n([^\n]+)",  # Rust
        r".*Caused by:(?:.*\n *\d+: |\s+)([^\n]+)",  # Rust and Java
        r"what\(\): +([^\n]+)",  # an uncaught exception of C++
        r"Traceback \(most recent call last\):.*\n([^\n]+)$",
        r" \(from (\w+: .+)\)$",  # as a worker reports a chained exception
    )
]
_LOCATION = re.compile(r"(?<![^\s'\"(\[])[^\s'\"(\[]*?([\w.-]+\.(?:c|cc|cpp|cxx|cu|h|hpp|rs|py|js)):(\d+)[:\d]*")
_NOISE = re.compile(
    r"""in\ function\ '[^']*'
    | (?<![^\s(])(?:(?:virtual|static|const|void|bool)\ )*(?:[^\s`]*::\S+\ )?
      [^\s`]*::[^\s(]+\((?:[^()]|\([^()]*\))*\)(?:\ const)?
    | \[with\ [^\]]*\]
    | \(-\d+:Unspecified\ error\)
    | (?m:^>)""",
    re.VERBOSE,
)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_QUOTED = re.compile(r'"[^"]*"|`[^`\s]*`')
_TYPE = re.compile(r"b?float|u?int|complex|double|bool(ean)?|string|half|long|short|char", re.IGNORECASE)
_WORD = re.compile(r"\w+")


def said_by(record: VerdictRecord) -> str:
    """The runtime's own words: its exception, or what it printed as it died. Empty for a silent death."""
    is_a_death = record["outcome"] in ("crash", "timeout")
    return (record.get("stderr", "") if is_a_death else record.get("message", "")).strip()


def main_line(message: str) -> str:
    """The line that says what went wrong: the innermost cause if the message has several layers, or else its first."""
    first, _, rest = (text := message.strip()).partition("\n")
    return next((found[1] for each in _INNERMOST if rest and (found := each.search(text))), first).partition("\n")[0]


@lru_cache(maxsize=4096)
def gist(message: str) -> str:
    """The innermost cause in a message, in one line, without what leads up to a source location."""
    text = message.strip()
    text = next((found[1] for each in _INNERMOST if (found := each.search(text))), text)
    if (places := list(_LOCATION.finditer(text))) and _WORD.search(rest := text[places[-1].end() :]):
        text = rest
    return " ".join(_NOISE.sub(" ", text).split()).removeprefix("error: ").strip(" :") or " ".join(text.split())


@lru_cache(maxsize=4096)
def source_of(message: str) -> str:
    """The file and line that a message comes from, such as `conv.rs:164`. Empty if it names none."""
    places = _LOCATION.findall(message)
    return ":".join(places[0 if "panicked at" in message else -1]) if places else ""


def wording(message: str, ops: Collection[str]) -> tuple[str, ...]:
    """The words of the gist that stay from case to case. It leaves out the case's operators, `ops`."""
    lowered = {op.lower() for op in ops}
    return tuple(word for word in _steady_words(message) if word.lower() not in lowered)


@lru_cache(maxsize=4096)
def _steady_words(message: str) -> list[str]:
    """Leaves out numbers, types, and what stands in quotes or brackets, unless there is little else."""
    whole = text = _QUOTED.sub(" ", gist(message))
    while (shorter := _BRACKETED.sub(" ", text)) != text:
        text = shorter
    outside, everywhere = (
        [word for word in _WORD.findall(each) if not _TYPE.fullmatch(word) and not any(map(str.isdigit, word))]
        for each in (text, whole)
    )
    return outside if len(outside) > 5 else everywhere
