"""Files of expectations, which describe a backend's known faults. docs/expectations.md has the format.

A verdict that shows a known fault keeps its outcome, and does not fail the run.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from opconform.backends.worker.wire import digest_of, unpack
from opconform.cases.facts import Case
from opconform.cases.selecting import vocabulary
from opconform.cases.selecting.selector import OneOrMore, Selector
from opconform.common import paths
from opconform.common.errors import check_known, unknown
from opconform.common.regex import Regex, is_found
from opconform.common.yamlio import Document, Place, Section, load, mistake, yaml_files
from opconform.harness.verdicts.fingerprint import fingerprint
from opconform.harness.verdicts.verdict import Blame, Stage, Verdict
from opconform.oracle import condition_words
from opconform.oracle.profiles import Profile
from opconform.oracle.row_cases import is_selected
from opconform.references.numbers import Array


def _version_range(text: str) -> str:
    try:
        if text == "any" or SpecifierSet(text):
            return text
    except InvalidSpecifier:
        pass
    advice = f"; write '=={text}' for that one, or '>={text}'" if text[:1].isdigit() else ""
    raise ValueError(f"'{text}' is not a range of versions such as '>=1.2,<2', nor 'any'{advice}")


def _is_in_range(version: str, versions: str) -> bool:
    try:
        return versions == "any" or SpecifierSet(versions).contains(Version(version), prereleases=True)
    except InvalidVersion:
        return False


def _feature(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9_]+", name):
        raise ValueError(f"'{name:.60}' is not an instruction set as Linux spells them, such as avx2 or avx512_vnni")
    return name


_VersionRange = Annotated[str, AfterValidator(_version_range)]
_Features = OneOrMore[Annotated[str, AfterValidator(_feature)]]
_Node = Annotated[Selector, BeforeValidator(lambda given: {"op": given} if isinstance(given, str) else given)]


class ProcessorCondition(Section):
    """The processors on which a fault shows, by their instruction sets."""

    has: _Features = []
    lacks: _Features = []

    def fits(self, features: Collection[str]) -> bool:
        """Whether a processor with these features meets the condition. One with no known features never does."""
        return bool(features) and {*self.has} <= {*features} and {*self.lacks}.isdisjoint(features)


class Expectation(Section):
    """One known fault: its cause, the narrowest selectors that cover it, and the symptom that it shows."""

    name: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9.-]*$")]
    outcome: OneOrMore[Literal["fail", "error", "crash", "timeout"]]
    versions: _VersionRange
    libraries: dict[str, _VersionRange] = {}
    processor: ProcessorCondition | None = None
    where: OneOrMore[Selector] = []
    stage: OneOrMore[Stage] | None = None
    message: Regex = ""
    wrong: Annotated[str, AfterValidator(vocabulary.check_wrong)] | None = None
    answers: list[Annotated[str, Field(pattern=r"^[0-9a-f]{8}$")]] = []  # checksums of the only ones that it excuses
    blame: Blame | None = None
    unexplained: bool = False  # it is part of a baseline, and nobody has found its cause yet
    does: str = ""
    standard: str = ""
    varies: bool = False
    tier: Literal["standard", "full"] = "standard"
    found_as: list[Annotated[list[_Node], Field(min_length=1)]] = []  # the smallest graphs that a search ends at
    found_wrong: Annotated[str, AfterValidator(vocabulary.check_wrong)] | None = None  # as `wrong`, for those graphs

    @model_validator(mode="after")
    def _states_its_cause(self) -> Self:
        if self.outcome == ["error"]:
            if not (self.stage and self.message):
                raise mistake("an expected error needs its `stage` and `message`", "name")
        elif not (self.unexplained or (self.does.strip() and self.standard.strip())):
            raise mistake("say what the backend `does`, and what the `standard` says", "name")
        elif not self.where or not all(selector.model_fields_set - {"unless"} for selector in self.where):
            raise mistake("say `where` the fault shows: it may not cover every case", "name")
        return self

    @model_validator(mode="after")
    def _symptom_can_show(self) -> Self:
        if self.found_wrong is not None and not (self.found_as and "fail" in self.outcome):
            raise mistake("`found_wrong` needs `found_as`, and the outcome `fail`", "found_wrong")
        if self.answers and "fail" not in self.outcome:
            raise mistake("`answers` are wrong answers, so they need the outcome `fail`", "answers")
        if self.wrong is None:
            return self
        if "fail" not in self.outcome:
            raise mistake("`wrong` describes a wrong answer, so it needs the outcome `fail`", "wrong")
        operands = [[name for name, _ in selector.operands] for selector in self.where]
        if all(operands) and (problem := vocabulary.unknown_name(self.wrong, [n for names in operands for n in names])):
            raise mistake(problem, "wrong")
        return self

    def applies_to(self, version: str) -> bool:
        return _is_in_range(version, self.versions)

    def applies_with(self, libraries: Mapping[str, str], features: Collection[str]) -> bool:
        """Whether it applies with these versions of the backend's packages, and these instruction sets."""
        installed = {canonicalize_name(name): version for name, version in libraries.items()}
        wanted = {canonicalize_name(name): versions for name, versions in self.libraries.items()}
        return (self.processor is None or self.processor.fits(features)) and all(
            name in installed and _is_in_range(installed[name], versions) for name, versions in wanted.items()
        )

    @property
    def must_fail(self) -> bool:
        """Whether this is a wrong answer that comes in every run. Such a fault may select no case that passes."""
        return "fail" in self.outcome and not self.varies

    def selects(self, case: Case) -> bool:
        return not self.where or is_selected(case, self.where)

    def fits(self, verdict: Verdict) -> bool:
        """Whether the verdict is as this describes, leaving aside the values that came back."""
        return self.has_symptom(verdict) and self.selects(verdict.case)

    def has_symptom(self, verdict: Verdict) -> bool:
        return (
            verdict.outcome in self.outcome
            and (self.stage is None or verdict.stage in self.stage)
            and self.blame in (None, verdict.blame)
            and is_found(self.message, verdict.message_of_any_call)
        )

    def accounts_for(self, verdict: Verdict, profile: Profile) -> Array:
        """Which of a fitting verdict's wrong elements this fault explains. A single truth value stands for them all."""
        if (self.wrong is None and not self.answers) or verdict.outcome != "fail":
            return np.array(True)
        if verdict.concrete is None:  # a resumed run has no values, only whether they were excused at the time
            return np.array(bool(verdict.standing.expectation))
        assert verdict.got is not None
        if self.answers and {fingerprint(verdict), digest_of(verdict.got)}.isdisjoint(self.answers):
            return np.array(False)
        if self.wrong is None:
            return np.array(True)
        if verdict.comparison.first_wrong is None and not self.message:  # a wrong shape or type has to be named
            return np.array(False)
        return condition_words.described(self.wrong, verdict.concrete.solution, unpack(verdict.got), profile)


class ExpectationsFile(Document):
    """One file of a backend's known faults."""

    backend: str
    faults: list[Expectation] = []
    shared_with: dict[str, list[str]] = {}  # by built-in backend: those of its faults that this one has too


def load_expectations(locations: Iterable[Path]) -> dict[str, list[Expectation]]:
    """Reads files and folders of expectations, and groups their entries by the backend's name."""
    found: dict[str, dict[str, Expectation]] = {}
    for file in dict.fromkeys(file.resolve() for location in locations for file in yaml_files(location)):
        document = load(file, ExpectationsFile)
        known = found.setdefault(document.backend, {})
        for position, fault in enumerate(document.faults):
            if fault.name in known:
                raise Place(file, ("faults", position, "name")).error(f"'{fault.name}' names two faults")
            if fault.unexplained and file.is_relative_to(paths.EXPECTATIONS.resolve()):
                raise Place(file, ("faults", position, "unexplained")).error("the suite's own faults need a cause")
            known[fault.name] = fault
        for other, names in document.shared_with.items():
            place, theirs = Place(file, ("shared_with", other)), _own_faults(other)
            if not theirs:
                raise place.error(unknown("backend", other, [folder.name for folder in paths.EXPECTATIONS.iterdir()]))
            for position, name in enumerate(names):
                check_known(f"fault of {other}", name, theirs, place.at(position).error)
                if known.setdefault(name, theirs[name]) != theirs[name]:
                    raise place.at(position).error(f"'{name}' names two faults")
    return {backend: list(faults.values()) for backend, faults in found.items()}


def faults_of(builtin: str, names: Iterable[str], users: Mapping[str, list[Expectation]]) -> list[Expectation]:
    """The faults that the suite ships for `builtin`, and then those in `users` under any of `names`."""
    shipped = load_expectations(_shipped_files(builtin)).get(builtin, [])
    return shipped + [fault for name in dict.fromkeys(names) for fault in users.get(name, [])]


def _shipped_files(backend: str) -> list[Path]:
    return [file for folder in paths.EXPECTATIONS.iterdir() if folder.name == backend for file in yaml_files(folder)]


@cache
def _own_faults(backend: str) -> dict[str, Expectation]:
    """The faults in a built-in backend's own folder, by name."""
    return {fault.name: fault for file in _shipped_files(backend) for fault in load(file, ExpectationsFile).faults}
