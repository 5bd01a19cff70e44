"""A backend's known faults. A verdict that shows one keeps its outcome, and does not fail the run."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field, model_validator
from pydantic_core import SchemaError, SchemaValidator, core_schema

from opconform.harness import paths
from opconform.harness.case import Case
from opconform.harness.errors import unknown
from opconform.harness.selector import OneOrMore, Selector
from opconform.harness.verdict import Blame, Stage, Verdict
from opconform.harness.yamlfile import Document, Place, Section, load, mistake, yaml_files


@cache
def _searcher(expression: str) -> SchemaValidator:
    """Rust's engine takes linear time, where Python's can take for ever."""
    return SchemaValidator(core_schema.str_schema(pattern=expression, regex_engine="rust-regex"))


def _regular_expression(text: str) -> str:
    try:
        _searcher(text)
    except SchemaError as error:
        raise ValueError(f"not a regular expression: {str(error).splitlines()[-1].partition(': ')[2]}") from None
    return text


def _version_range(text: str) -> str:
    try:
        if text == "any" or SpecifierSet(text):
            return text
    except InvalidSpecifier:
        pass
    advice = f"; write '=={text}' for that one, or '>={text}'" if text[:1].isdigit() else ""
    raise ValueError(f"'{text}' is not a range of versions such as '>=1.2,<2', nor 'any'{advice}")


class Expectation(Section):
    """One cause, with the narrowest selectors that cover it."""

    name: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9.-]*$")]
    outcome: OneOrMore[Literal["fail", "error", "crash", "timeout"]]
    versions: Annotated[str, AfterValidator(_version_range)]
    where: OneOrMore[Selector] = []
    stage: OneOrMore[Stage] | None = None
    message: Annotated[str, Field(max_length=2000), AfterValidator(_regular_expression)] = ""
    blame: Blame | None = None
    does: str = ""
    standard: str = ""
    varies: bool = False
    tier: Literal["standard", "full"] = "standard"

    @model_validator(mode="after")
    def _states_its_cause(self) -> Self:
        if self.outcome == ["error"]:
            if not (self.stage and self.message):
                raise mistake("an expected error needs its `stage` and `message`", "name")
        elif not (self.does.strip() and self.standard.strip()):
            raise mistake("say what the backend `does`, and what the `standard` says", "name")
        elif not self.where or not all(selector.model_fields_set - {"unless"} for selector in self.where):
            raise mistake("say `where` the fault shows: it may not cover every case", "name")
        return self

    def applies_to(self, version: str) -> bool:
        try:
            return self.versions == "any" or SpecifierSet(self.versions).contains(Version(version), prereleases=True)
        except InvalidVersion:
            return False

    def selects(self, case: Case) -> bool:
        return not self.where or any(selector.selects(case) for selector in self.where)

    def is_shown_by(self, verdict: Verdict) -> bool:
        return (
            verdict.outcome in self.outcome
            and (self.stage is None or verdict.stage in self.stage)
            and self.blame in (None, verdict.blame)
            and _searcher(self.message).isinstance_python(verdict.message.encode(errors="replace"))
            and self.selects(verdict.case)
        )


class ExpectationsFile(Document):
    backend: str
    faults: list[Expectation] = []
    shared_with: dict[str, list[str]] = {}  # by built-in backend: those of its faults that this one has too


def load_expectations(locations: Iterable[Path]) -> dict[str, list[Expectation]]:
    """By the backend's name."""
    found: dict[str, dict[str, Expectation]] = {}
    for file in dict.fromkeys(file.resolve() for location in locations for file in yaml_files(location)):
        document = load(file, ExpectationsFile)
        known = found.setdefault(document.backend, {})
        for position, fault in enumerate(document.faults):
            if fault.name in known:
                raise Place(file, ("faults", position, "name")).error(f"'{fault.name}' names two faults")
            known[fault.name] = fault
        for other, names in document.shared_with.items():
            place, theirs = Place(file, ("shared_with", other)), _own_faults(other)
            if not theirs:
                raise place.error(unknown("backend", other, [folder.name for folder in paths.EXPECTATIONS.iterdir()]))
            for position, name in enumerate(names):
                if name not in theirs:
                    raise place.at(position).error(unknown(f"fault of {other}", name, theirs))
                if known.setdefault(name, theirs[name]) != theirs[name]:
                    raise place.at(position).error(f"'{name}' names two faults")
    return {backend: list(faults.values()) for backend, faults in found.items()}


@cache
def _own_faults(backend: str) -> dict[str, Expectation]:
    files = (file for folder in paths.EXPECTATIONS.iterdir() if folder.name == backend for file in yaml_files(folder))
    return {fault.name: fault for file in files for fault in load(file, ExpectationsFile).faults}


class KnownFaults:
    """The expectations of one backend at one version, and what a run has shown of them."""

    def __init__(
        self, faults: Sequence[Expectation], version: str, *, optimizes: bool = True, tier: str = "standard"
    ) -> None:
        self._tier = tier
        faults = [fault for fault in faults if optimizes or fault.blame != "optimizer"]
        self._faults = [fault for fault in faults if fault.applies_to(version)]
        self.for_other_versions = len(faults) - len(self._faults)
        self._by_operator: dict[str, list[Expectation]] = {}
        self._shown: Counter[str] = Counter()
        self._passed: Counter[str] = Counter()

    def match(self, verdict: Verdict) -> Expectation | None:
        if verdict.case.level != "required":
            return None
        candidates = self._candidates(verdict.case.node.operator.qualified_name)
        if verdict.outcome == "pass":
            for fault in candidates:
                if fault.where and not self._shown[fault.name] and fault.selects(verdict.case):
                    self._passed[fault.name] += 1
            return None
        shown = [fault for fault in candidates if fault.is_shown_by(verdict)]
        self._shown.update(fault.name for fault in shown)
        return shown[0] if shown else None

    def foretell_blame(self, case: Case) -> bool:
        faults = self._candidates(case.node.operator.qualified_name)
        return any(fault.blame and fault.where and fault.selects(case) for fault in faults)

    def stale(self, *, whole_suite: bool) -> Iterator[str]:
        """Those that no longer match. A partial run may just have missed the cases that show one."""
        for fault in self._faults:
            if fault.tier == "full" and self._tier != "full":
                continue
            was_due = whole_suite or (self._passed[fault.name] and not fault.message)  # a message narrows it further
            if was_due and not fault.varies and not self._shown[fault.name]:
                yield f"{fault.name} ({self._passed[fault.name]} cases that it selects now pass)"

    def _candidates(self, operator: str) -> list[Expectation]:
        if operator not in self._by_operator:
            self._by_operator[operator] = [
                fault
                for fault in self._faults
                if not fault.where or any(s.op is None or operator in s.op for s in fault.where)
            ]
        return self._by_operator[operator]
