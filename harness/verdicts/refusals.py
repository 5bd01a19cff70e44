"""Files of refusals, which say which of a backend's errors are deliberate. docs/refusals.md has the format.

An error that a file turns into a refusal keeps a note of what it was. So results can be read again under another file,
and then say what a run with that file would have said.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from opconform.backends.labels import BadLabel, parse_backend
from opconform.cases.ids import SEARCH_PREFIX
from opconform.cases.selecting.selector import OneOrMore
from opconform.common.regex import Regex, is_found
from opconform.common.text import printable
from opconform.common.yamlio import Document, Section, load, yaml_files
from opconform.harness.verdicts.schema import Provenance, RefusalEntry, VerdictRecord, is_contradicted
from opconform.harness.verdicts.verdict import Verdict

_BACKENDS_STAGES = ("load", "compile", "run")  # an error at `compare` is in the suite's words, not the backend's
_MEANINGLESS = ("", "Error: 0", "RuntimeError: qzx")  # an expression that matches one of these matches any error
# What Python says of a mistake in a program. No runtime declines a model in these words.
_STOCK_ERRORS = (
    "TypeError: 'tuple' object does not support item assignment",
    "TypeError: 'tuple' object doesn't support item deletion",
    "TypeError: 'NoneType' object does not support the context manager protocol",
    "TypeError: 'NoneType' object is not subscriptable",
    "TypeError: 'NoneType' object is not iterable",
    "TypeError: 'NoneType' object is not callable",
    "TypeError: unsupported operand type(s) for +: 'int' and 'NoneType'",
    "TypeError: unsupported format string passed to NoneType.__format__",
    "TypeError: '<' not supported between instances of 'NoneType' and 'int'",
    "TypeError: list indices must be integers or slices, not str",
    "TypeError: f() missing 1 required positional argument: 'x'",
    "TypeError: f() got an unexpected keyword argument 'x'",
    "AttributeError: 'NoneType' object has no attribute 'x'",
    "NameError: name 'x' is not defined",
    "UnboundLocalError: cannot access local variable 'x' where it is not associated with a value",
    "IndexError: list index out of range",
    "KeyError: 0",
    "ValueError: not enough values to unpack (expected 2, got 1)",
    "ValueError: too many values to unpack (expected 2)",
    "ValueError: invalid literal for int() with base 10: 'x'",
    "ZeroDivisionError: division by zero",
    "RecursionError: maximum recursion depth exceeded",
    "ModuleNotFoundError: No module named 'x'",
    "AssertionError",
)
_OF_AN_ERROR = ("expectation", "varies", "unexplained", "finding", "smallest")  # fields that a refusal does not have


def why_too_broad(expression: str) -> str:
    """The errors that an expression matches although they are no refusals, in words. Empty if none is known."""
    if any(is_found(expression, text) for text in _MEANINGLESS):
        return "any error"
    return next((f"a bug such as `{text}`" for text in _STOCK_ERRORS if is_found(expression, text)), "")


def _says_something(expression: str) -> str:
    if odd := [each for each in expression if not each.isprintable() and each not in "\n\t"]:
        raise ValueError(f"no verdict's message holds {odd[0]!a}, so this would match nothing; type it anew")
    if errors := why_too_broad(expression):
        raise ValueError(f"this would make a refusal of {errors}; give the words with which the runtime declines")
    return expression


def _backend_label(label: str) -> str:
    if not parse_backend(label)[0].strip():  # which raises a ValueError for bad options
        raise ValueError("give the backend's name, or leave the key out")
    return label


class Refusal(Section):
    """One way in which a runtime deliberately declines a model."""

    message: Annotated[Regex, AfterValidator(_says_something)]
    stage: OneOrMore[Literal["load", "compile", "run"]] = []


class RefusalsFile(Document):
    """One file of refusals. Without `backend`, it is for every backend."""

    backend: Annotated[str, AfterValidator(_backend_label)] = ""
    refusals: list[Refusal]


def names_backend(given: str, label: str) -> bool:
    """Whether a file's `backend` means this one. It may leave out options, and a .py file's folder and suffix."""
    try:
        (name, options), (its_name, its_options) = parse_backend(given), parse_backend(label)
    except BadLabel:  # a board may have any name
        return given == label
    names = (its_name, Path(its_name).name, Path(its_name).stem) if its_name.endswith(".py") else (its_name,)
    return name in names and options.items() <= its_options.items()


def unused_notice(what: str, backend: str, labels: Sequence[str]) -> str:
    """Says that some refusals or expectations are for a backend that is not among a run's."""
    return printable(f"{what} unused: they are for the backend '{backend}', and this run has only {', '.join(labels)}")


class RefusalTable:
    """The refusals of all the files that a command was given."""

    def __init__(self, entries: Iterable[RefusalEntry] = ()) -> None:
        self.entries = list(entries)  # as the first line of a results file has them
        self._by_backend: dict[str, list[RefusalEntry]] = {}

    def notices(self, labels: Sequence[str]) -> list[str]:
        """A line for each backend that a file is for, and that is not among these."""
        named = dict.fromkeys(entry["backend"] for entry in self.entries if "backend" in entry)
        unused = [name for name in named if not any(names_backend(name, label) for label in labels)]
        return [unused_notice("refusals", name, labels) for name in unused]

    def recorded_in(self, provenance: Provenance) -> Provenance:
        """The provenance of the same run, had it been made with these refusals."""
        changed = provenance.copy()
        changed.pop("refusals", None)
        return changed | {"refusals": self.entries} if self.entries else changed

    def applied(self, verdict: Verdict) -> Verdict:
        """The verdict as a refusal, if it is an error that is listed."""
        if verdict.outcome != "error" or verdict.is_contradicted or verdict.death.signal or verdict.death.after:
            return verdict
        expression = self._matching(verdict.backend, verdict.stage, verdict.message)
        return replace(verdict, outcome="unsupported", refusal={"message": expression}) if expression else verdict

    def applied_to_record(self, record: VerdictRecord) -> VerdictRecord:
        """The line that a run with these refusals, and no others, would have written."""
        record = without_refusal(record)
        if not may_be_a_refusal(record):
            return record
        expression = self._matching(record["backend"], record["stage"], record.get("message", ""))
        return _as_refusal(record, expression) if expression else record

    def _matching(self, label: str, stage: str, message: str) -> str:
        """The expression of the first entry that fits an error. Empty if none does."""
        if label not in self._by_backend:
            self._by_backend[label] = [e for e in self.entries if names_backend(e.get("backend", label), label)]
        fitting = (entry for entry in self._by_backend[label] if stage in entry.get("stage", _BACKENDS_STAGES))
        return next((entry["message"] for entry in fitting if is_found(entry["message"], message)), "")


def may_be_a_refusal(record: VerdictRecord) -> bool:
    """Whether a verdict is an error that the backend reported, and not a worker's death or a board's bad files."""
    is_a_death = "signal" in record or "details" in record
    is_reported = record["outcome"] == "error" and record["stage"] in _BACKENDS_STAGES
    return is_reported and not is_a_death and not is_contradicted(record)


def without_refusal(record: VerdictRecord) -> VerdictRecord:
    """The line that a run with no file of refusals would have written."""
    return _as_error(record) if record["outcome"] == "unsupported" and "refusal" in record else record


def load_refusals(locations: Sequence[Path]) -> RefusalTable | None:
    """Reads files and folders of refusals. None if there are no locations, so that results keep the ones they had."""
    entries: list[RefusalEntry] = []
    for file in dict.fromkeys(file.resolve() for location in locations for file in yaml_files(location)):
        document = load(file, RefusalsFile)
        for refusal in document.refusals:
            entries.append(entry := RefusalEntry(message=refusal.message))
            if refusal.stage:
                entry["stage"] = [*refusal.stage]
            if document.backend:
                entry["backend"] = document.backend
    return RefusalTable(entries) if locations else None


def _as_refusal(record: VerdictRecord, expression: str) -> VerdictRecord:
    changed: Any = {key: value for key, value in record.items() if key not in (*_OF_AN_ERROR, "unexpected")}
    kept = {key: value for key, value in record.items() if key in _OF_AN_ERROR}
    changed |= {"outcome": "unsupported", "refusal": {"message": expression, **kept}}
    if record.get("claimed") and record["level"] == "required" and not record.get("waiver"):
        changed["unexpected"] = True
    return _with_finding(changed, kept.get("finding"))


def _as_error(record: VerdictRecord) -> VerdictRecord:
    changed: Any = {key: value for key, value in record.items() if key not in ("refusal", "unexpected")}
    changed |= {"outcome": "error"} | {key: value for key, value in record["refusal"].items() if key in _OF_AN_ERROR}
    is_excused = record.get("waiver") or changed.get("expectation") or record.get("claimed") is False
    if record["level"] == "required" and not is_excused:
        changed["unexpected"] = True
    return _with_finding(changed, None)


def _with_finding(record: VerdictRecord, earlier: object) -> VerdictRecord:
    """Gives a finding's name to a search's verdict that has become unexpected, since only findings are counted."""
    if record.get("unexpected") and record["id"].startswith(SEARCH_PREFIX):
        record.setdefault("finding", str(earlier or f"{record['outcome']}-at-{record['stage']}"))
    return record
