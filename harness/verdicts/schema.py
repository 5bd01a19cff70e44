"""The fields of a results file, and their types. docs/results.md says what each one means.

A line stays the plain dictionary that JSON gives, so a field that is not named here passes through. A field may be
added within format 1 only as an optional one, since files that were written without it must still open.
"""

import json
from functools import cache
from typing import Annotated, Any, NotRequired, Required

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.cases.facts import Level
from opconform.harness.verdicts.verdict import FAULTS, Outcome, RefusalNote

FORMAT = 1


class ProcessorEntry(TypedDict):
    """A processor, with the instruction sets that bear on arithmetic."""

    name: str
    features: list[str]


class BackendEntry(TypedDict, total=False):
    """One backend of a run."""

    name: Required[str]  # as it was asked for, with its options
    version: str
    device: str
    driver: str
    route: str
    optimize: str
    lowering: str
    patterns_only: bool
    board: bool  # its outputs came back in an export, so no command can start it
    versions: dict[str, str]
    processors: list[ProcessorEntry]
    code: dict[str, str]


class SuiteEntry(TypedDict, total=False):
    """The suite that a run's cases came from."""

    digest: str
    tier: str


class ProfileEntry(TypedDict, total=False):
    """The accuracy profile that a run was judged by."""

    name: str
    version: int | str
    digest: str


class DigestEntry(TypedDict, total=False):
    """An input of a run that is recorded only by its digest."""

    digest: str


class SeedEntry(TypedDict):
    """The seed from which a certificate's run drew its fresh cases."""

    number: int
    chosen: bool  # by the user, who could then know the cases beforehand


class RefusalEntry(TypedDict):
    """One entry of a file of refusals."""

    message: str
    stage: NotRequired[list[str]]
    backend: NotRequired[str]


class Provenance(TypedDict, total=False):
    """The first line of a results file: what was run, on what, and how it was judged. Only `format` is always there."""

    format: int
    started: str
    suite: SuiteEntry
    selection: dict[str, Any]
    planned: int
    profile: ProfileEntry
    claim: DigestEntry
    seed: SeedEntry
    backends: list[BackendEntry]
    versions: dict[str, Any]
    platform: str
    expectations: DigestEntry
    refusals: list[RefusalEntry]
    resumed: int


class ErrorEntry(TypedDict):
    """The worst error among a case's float outputs. None stands for infinity, which JSON lacks."""

    ulps: Annotated[float, Field(ge=0)] | None
    of_bound: Annotated[float, Field(ge=0)] | None


class TensorSample(TypedDict):
    """A few elements of one tensor as text, from the flat position `start`."""

    dtype: str
    shape: list[int]
    start: int
    values: list[str]
    wrong: NotRequired[list[int]]  # in an actual output, the places among `values` of those that are wrong


class PortabilityEntry(TypedDict):
    """A portability note. A reader has to expect kinds that it does not know."""

    kind: str
    message: str


class ViolationEntry(TypedDict):
    """The rule that a case of invalid input breaks, and the clause that demands an error for that, if one does."""

    rule: str
    clause: NotRequired[str]


class VerdictRecord(TypedDict):
    """Any later line of a results file: what became of one case on one backend."""

    id: str
    ops: list[str]
    opset: int
    backend: str
    level: Level
    outcome: Outcome
    stage: str

    # The case
    op: NotRequired[str]
    family: NotRequired[str]
    version: NotRequired[int]
    types: NotRequired[dict[str, str]]
    scenario: NotRequired[str]
    values: NotRequired[str]
    pattern: NotRequired[str]
    domain: NotRequired[str]
    standard: NotRequired[str]  # the text that the operator is held to, unless that is ONNX's
    link: NotRequired[str]  # to that text
    nodes: NotRequired[list[str]]  # for a piece of a user's model, the names of its nodes there
    note: NotRequired[str]
    invalid: NotRequired[ViolationEntry]  # such a case counts in robustness, and in no other figure
    digest: NotRequired[str]
    traits: NotRequired[dict[str, Any]]  # most of a line. Only drafting a claim reads them, and it checks them itself

    # What happened
    message: NotRequired[str]
    wrong: NotRequired[str]  # for a `fail`, the kind of mismatch: see oracle.compare.Mismatch
    details: NotRequired[list[str]]
    error: NotRequired[ErrorEntry]
    returned: NotRequired[str]
    fingerprint: NotRequired[str]
    sample: NotRequired[dict[str, dict[str, TensorSample]]]
    signal: NotRequired[str]
    stderr: NotRequired[str]
    deaths: NotRequired[list[str]]
    untried: NotRequired[bool]
    contradicted: NotRequired[bool]
    refusal: NotRequired[RefusalNote]
    portability: NotRequired[list[PortabilityEntry]]
    blame: NotRequired[str]
    optimized_ops: NotRequired[list[str]]
    loaded: NotRequired[dict[str, str]]

    # What it means for the run
    expectation: NotRequired[str]
    varies: NotRequired[bool]
    unexplained: NotRequired[bool]
    claimed: NotRequired[bool]
    waiver: NotRequired[str]
    unexpected: NotRequired[bool]
    finding: NotRequired[str]  # in a search, the name of the cause that it is put down to
    smallest: NotRequired[str]  # on a finding's first verdict, the shrunk model in ONNX's text syntax


def is_untried(record: VerdictRecord) -> bool:
    """Whether the run gave up on the backend before this case. Files without `untried` say so only in the message."""
    return record["outcome"] == "not_run" and record.get("untried", record.get("message", "").startswith("not tried:"))


def is_unexplained_fault(record: VerdictRecord) -> bool:
    """Whether a required case went wrong, and no expectation states the cause."""
    is_fault = record["outcome"] in FAULTS and record["level"] == "required"
    return is_fault and (not record.get("expectation") or record.get("unexplained", False))


def is_contradicted(record: VerdictRecord) -> bool:
    """Whether a board left two answers. Files without `contradicted` say so only in the message."""
    return record.get("contradicted", record.get("message", "").endswith("one or the other may be stale"))


def provenance_problem(value: Any) -> str:
    """In words, why a parsed line is not a Provenance. Empty if it is one."""
    if isinstance(value, dict) and value.get("format") != FORMAT:
        return f"this file has format {value.get('format')}, and this opconform reads format {FORMAT}"
    return _problem(Provenance, value)


def verdict_problem(value: Any) -> str:
    """In words, why a parsed line is not a VerdictRecord. Empty if it is one."""
    return _problem(VerdictRecord, value)


_adapter = cache(TypeAdapter)
_NOUNS = {
    "string_type": "text",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "an object",
}


def _problem(schema: type, value: Any) -> str:
    try:
        _adapter(schema).validator.validate_python(value, strict=True)
    except ValidationError as error:
        return _in_words(error)
    return ""


def _in_words(error: ValidationError) -> str:
    problems = error.errors()
    if missing := [str(each["loc"][0]) for each in problems if each["type"] == "missing" and len(each["loc"]) == 1]:
        return f"the verdict lacks: {', '.join(missing)}"
    first = problems[0]
    field, found = ".".join(map(str, first["loc"])), first["input"]
    if not field:
        return "expected a JSON object"
    if field in ("level", "outcome"):
        return f"unknown {field} '{found}'"
    if noun := _NOUNS.get(first["type"]):
        return f"`{field}` has to be {noun}, not {json.dumps(found):.40}"
    return f"`{field}` is missing" if first["type"] == "missing" else f"`{field}`: {first['msg']}"
