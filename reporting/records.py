"""A results file's lines, checked for the type of each field that a report reads. Other fields pass unseen."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Required

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.common.errors import UserError
from opconform.harness.verdicts.results import numbered_results

_Size = Annotated[float, Field(ge=0)] | None


class _Backend(TypedDict, total=False):
    name: Required[str]
    version: str
    device: str


class _Suite(TypedDict, total=False):
    tier: str
    digest: str


class _Profile(TypedDict, total=False):
    name: str
    version: int | str


class _Provenance(TypedDict, total=False):
    started: str
    suite: _Suite
    selection: dict[str, Any]
    planned: int
    profile: _Profile
    backends: list[_Backend]
    versions: dict[str, Any]


class _Error(TypedDict):
    ulps: _Size
    of_bound: _Size


class _Tensor(TypedDict):
    dtype: str
    shape: list[int]
    start: int
    values: list[str]


class _Verdict(TypedDict, total=False):
    id: str
    ops: list[str]
    opset: int
    backend: str
    level: Literal["required", "advisory"]
    stage: str
    op: str
    family: str
    version: int
    types: dict[str, str]
    error: _Error
    message: str
    details: list[str]
    sample: dict[str, dict[str, _Tensor]]
    signal: str
    stderr: str
    note: str
    expectation: str
    pattern: str
    blame: str
    optimized_ops: list[str]
    digest: str
    returned: str


def checked_records(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """The provenance, then each verdict, with the numbers of their lines."""
    provenance, verdict = TypeAdapter(_Provenance).validator, TypeAdapter(_Verdict).validator
    for position, (number, record) in enumerate(numbered_results(path)):
        try:
            (verdict if position else provenance).validate_python(record, strict=True)
        except ValidationError as error:
            first = error.errors()[0]
            raise UserError(f"{path}:{number}: `{'.'.join(map(str, first['loc']))}`: {first['msg']}") from None
        yield number, record
