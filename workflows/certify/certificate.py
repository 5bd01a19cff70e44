"""The format of `certificate.json`, and the digests by which it names its claim, its cases and its results."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from opconform.cases.facts import Case
from opconform.common.errors import UserError, os_errors
from opconform.common.yamlio import Document, Section, mistake, validated
from opconform.harness.verdicts.schema import BackendEntry, ProcessorEntry, Provenance
from opconform.oracle.profiles import Profile

FORMAT = 5
_NOT_IN_FORMAT_1: dict[str, Any] = {
    "backend": {"processors", "driver"},
    "counts": {"waived_undemanded"},
    "digests": {"claim_file"},
    **dict.fromkeys(("mostly_waived", "clauses", "fresh", "accuracy", "types", "domains", "robustness"), True),
}


class CertifiedBackend(Section):
    """The backend, as it described itself."""

    name: str
    version: str
    device: str
    lowering: str = ""
    processors: list[ProcessorEntry] = []  # empty for a board, whose processor is not known
    driver: str = ""


class CertifiedSuite(Section):
    """The version of the suite that made the cases, and their tier."""

    digest: str
    tier: Literal["standard", "full"]


class CertifiedProfile(Section):
    """The accuracy profile that judged the answers."""

    name: str
    version: int
    digest: str


class CertifiedAccuracy(Section):
    """The profile in full, and the cases of the claim that it left out."""

    profile: Profile
    is_own: bool  # it is the maker's, and not built in to the suite
    not_demanded: int = 0  # cases whose values leave its range, or whose answer turns on its rounding
    too_wide: int = 0  # cases that passed a bound which zeros would pass too. They do not count as demanded either
    lost_patterns: list[str] = []  # those of which no other case is left

    @property
    def in_words(self) -> str:
        """The profile as a headline names it."""
        name, narrow = self.profile.name, self.profile.narrow
        parts = [f"float32 in {narrow.values}"] if narrow and narrow.values else []
        parts += [f"float32 products in {narrow.products}"] if narrow and narrow.products else []
        whose = f"its maker's OWN PROFILE “{name}”" if self.is_own else f"the {name} profile"
        return f"{whose} ({', '.join(parts)})" if parts else whose


class CaseCounts(Section):
    """How many cases the claim demands, and what became of them."""

    demanded: int
    passed: int
    waived: int
    of_patterns: int
    wrong_outside: int | None  # None if no case outside the claim was run
    waived_undemanded: int = 0  # inside the claim, in a run that had the suite's own cases too


class FreshCounts(Section):
    """The cases that were drawn from a seed, beyond those that the claim always demands."""

    seed: int
    chosen: bool  # whether the maker of the run gave the seed, and so could know the cases
    values: int  # the claim's own models on other values
    nodes: int  # random lone nodes
    waived: int  # of both kinds. All the others passed
    unvaried: list[str]  # the operators that got no operands which the suite lacks

    @property
    def passed(self) -> int:
        return self.values + self.nodes - self.waived


class InvalidInputCounts(Section):
    """The cases of invalid input that a claim includes. They are in no other count."""

    operators: list[str]  # that have any
    rules: int  # that they break, each version of an operator by itself
    demanded: int
    passed: int  # by an error, a refusal, or an answer that the text allows
    waived: int


class Share(Section):
    """How many things of one kind are certified, of all that there are."""

    claimed: int
    of: int


class Shares(Section):
    """How much of the standard is certified. A cell is an operator version with one type for one type parameter."""

    operators: Share
    cells: Share
    patterns: Share

    def __str__(self) -> str:
        return ", ".join(f"{each.claimed:,} of {each.of:,} {name}" for name, each in self if isinstance(each, Share))


class DomainShares(Shares):
    """How much of a domain other than the default one is certified. In a vendor's, `of` is what the suite covers."""

    standard: str = ""  # the text that its operators are held to, unless that is ONNX's


class WorstError(Section):
    """An operator's passing case that came nearest to its bound."""

    id: str
    ulps: float | None
    of_bound: float


class UsedWaiver(Section):
    """A waiver of the claim, with the cases that needed it."""

    reason: str
    where: list[dict[str, Any]]
    cases: int
    examples: list[str]


class PackageDigests(Section):
    """The digests that tie a certificate to the other files of its package."""

    claim: str
    cases: str  # of the sorted ids that the claim demands
    results: str
    claim_file: str = ""  # of its bytes, which tells whether the package's copy has been edited


class TestedClause(Section):
    """A clause of the claim, cut back to what the passing cases have tested."""

    op: str
    opsets: str
    types: dict[str, list[str]]  # of the parameters that do not have all theirs
    limits: list[str]
    rank: int  # the highest of any tensor
    size: int
    unreached: list[str]  # the limits that were cut back, as the claim writes them
    left_out: list[str]  # the scenarios that have no case inside it

    @property
    def opset_spans(self) -> list[tuple[int, int]]:
        """The first and the last opset of each part of `opsets`, which reads like `7-10, 13`."""
        spans = re.findall(r"(\d{1,9})(?:-(\d{1,9}))?", self.opsets)
        return [(int(first), int(last or first)) for first, last in spans]

    def has_opset(self, opset: int) -> bool:
        return any(first <= opset <= last for first, last in self.opset_spans)


class Certificate(Document):
    """What a run proved of a claim."""

    format: Literal[1, 5] = 5  # type: ignore[assignment]
    started: str
    backend: CertifiedBackend
    suite: CertifiedSuite
    profile: CertifiedProfile
    accuracy: CertifiedAccuracy | None = None  # None in format 1
    versions: dict[str, str]
    platform: str
    counts: CaseCounts
    fresh: FreshCounts | None = None  # None if the run had no fresh cases
    robustness: InvalidInputCounts | None = None  # None unless the claim includes invalid input
    share: Shares  # of the default domain
    domains: dict[str, DomainShares] = {}  # of each other domain that the claim names
    types: list[str] = []  # the dtypes of the cells that count in the share
    waivers: list[UsedWaiver]
    untested: list[str]  # cells that the claim names, and in which it demands no case
    mostly_waived: list[str] = []  # cells, operators and patterns
    clauses: list[TestedClause] = []
    worst_errors: list[WorstError]
    digests: PackageDigests
    claim: dict[str, Any]

    @classmethod
    def _check_format(cls, data: dict[Any, Any]) -> None:
        if data.get("format", FORMAT) not in (1, FORMAT):
            raise mistake(f"this file has format {data['format']!r}, and this opconform reads 1 and {FORMAT}", "format")
        if data.get("format", FORMAT) == FORMAT and data.get("accuracy") is None:
            raise mistake(f"a certificate of format {FORMAT} states its `accuracy`", "format")

    @property
    def gaps(self) -> list[str]:
        """In words, how much of what the claim seems to hold is not certified."""
        counts = {
            "mostly waived part": len(self.mostly_waived),
            "untested cell": len(self.untested),
            "untested limit": sum(len(clause.unreached) for clause in self.clauses),
            "left-out scenario": sum(len(clause.left_out) for clause in self.clauses),
            "left-out pattern": len(self.accuracy.lost_patterns) if self.accuracy else 0,
        }
        return [f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items() if count]

    @property
    def headline(self) -> str:
        """What is certified, in a line for the terminal."""
        backend, counts = self.backend, self.counts
        all_waived = counts.waived + counts.waived_undemanded + (self.fresh.waived if self.fresh else 0)
        all_waived += self.robustness.waived if self.robustness else 0
        invalid = f". It also passed {self.robustness.passed:,} cases of invalid input" if self.robustness else ""
        waived = f", with {all_waived:,} WAIVED" if self.waivers else ""
        fresh = f" and {self.fresh.passed:,} fresh ones" if self.fresh else ""
        gaps = f". Its page lists what is not certified: {', '.join(self.gaps)}" if self.gaps else ""
        profile = f" under {self.accuracy.in_words}" if self.accuracy else ""
        return (
            f"{backend.name} {backend.version} on {backend.device} passed {counts.passed:,} cases of the "
            f"{self.suite.tier} tier{fresh}{profile}{waived}: {'; '.join(self._shares())}{invalid}{gaps}"
            f"{self._known_cases_warning}"
        )

    def _shares(self) -> Iterator[str]:
        """Each domain's figures in words."""
        if self.share.operators.claimed or not self.domains:
            yield str(self.share)
        for domain, own in self.domains.items():
            yield f"in {domain}{f', by {own.standard}' if own.standard else ''}, {own}"

    @property
    def _known_cases_warning(self) -> str:
        """The headline's closing warning, if all the cases could be known before the run."""
        if self.fresh and not self.fresh.chosen:
            return ""
        why = "Its maker CHOSE THE SEED" if self.fresh else "It has NO FRESH CASES"
        return f". {why}, so its cases could have been learnt by heart; `verify --rerun` draws new ones"

    def in_format_1(self) -> "Certificate":
        """The certificate without the fields that format 1 lacks."""
        return Certificate.model_validate(self.model_dump(exclude=_NOT_IN_FORMAT_1) | {"format": 1})


def read_certificate(file: Path) -> Certificate:
    try:
        with os_errors(file):
            data = json.loads(file.read_bytes())
    except (ValueError, RecursionError) as error:
        raise UserError(f"{file}:{getattr(error, 'lineno', 1)}: not JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(data, dict) or "format" not in data:
        raise UserError(f"{file}:1: not a certificate: expected an object with a `format`")
    return validated(data, Certificate, file)


def fields_of_run(run: Provenance, backend: BackendEntry) -> dict[str, Any]:
    """The fields that a certificate copies from the first line of a results file."""
    return {
        **{key: run.get(key) for key in ("started", "suite", "profile", "versions", "platform")},
        "backend": {key: value for key, value in backend.items() if key in CertifiedBackend.model_fields},
    }


def file_digest(file: Path) -> str:
    with os_errors(file), file.open("rb") as opened:
        return f"sha256:{hashlib.file_digest(opened, 'sha256').hexdigest()}"


def ids_digest(cases: Iterable[Case]) -> str:
    return f"sha256:{hashlib.sha256(' '.join(sorted(case.id for case in cases)).encode()).hexdigest()}"
