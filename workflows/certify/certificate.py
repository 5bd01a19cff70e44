"""A certificate's format, and its printable page."""

import json
from pathlib import Path
from typing import Any, Literal

import jinja2

from opconform.claims.claim import Claim, Terms
from opconform.claims.file import DEFAULT
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.yamlio.reader import Document, Section, mistake, validated
from opconform.harness.verdicts.hardware import describe_processors

CERTIFICATE, PAGE, CLAIM, RESULTS = "certificate.json", "certificate.html", "claim.yaml", "results.jsonl"

FORMAT = 2
_SINCE_FORMAT_2: dict[str, Any] = {
    "backend": {"processors", "driver"},
    "counts": {"waived_undemanded"},
    "digests": {"claim_file"},
    "mostly_waived": True,
    "clauses": True,
}


class Processor(Section):
    name: str
    features: list[str]


class Backend(Section):
    name: str
    version: str
    device: str
    lowering: str = ""
    processors: list[Processor] = []  # none are known of a board
    driver: str = ""


class Suite(Section):
    digest: str
    tier: Literal["standard", "full"]


class Profile(Section):
    name: str
    version: int
    digest: str


class Counts(Section):
    demanded: int
    passed: int
    waived: int
    of_patterns: int
    wrong_outside: int | None  # None if no case outside the claim was run
    waived_undemanded: int = 0  # inside the claim, in a run that had the suite's own cases too


class Share(Section):
    claimed: int
    of: int


class Shares(Section):
    operators: Share
    cells: Share
    patterns: Share


class WorstError(Section):
    id: str
    ulps: float | None
    of_bound: float


class Waived(Section):
    reason: str
    where: list[dict[str, Any]]
    cases: int
    examples: list[str]


class Digests(Section):
    claim: str
    cases: str  # of the sorted ids that the claim demands
    results: str
    claim_file: str = ""  # of its bytes, which tells whether the package's copy has been edited


class TestedClause(Section):
    """A clause of the claim, cut back to what the cases that passed bear out."""

    op: str
    opsets: str
    types: dict[str, list[str]]  # of the parameters that do not have all theirs
    limits: list[str]
    rank: int  # the highest of any tensor
    size: int
    unreached: list[str]  # what was cut
    left_out: list[str]  # the scenarios that have no case inside it


class Certificate(Document):
    """What a run proved of a claim."""

    format: Literal[1, 2] = 2  # type: ignore[assignment]
    started: str
    backend: Backend
    suite: Suite
    profile: Profile
    versions: dict[str, str]
    platform: str
    counts: Counts
    share: Shares
    waivers: list[Waived]
    untested: list[str]  # cells that the claim names, and in which it demands no case
    mostly_waived: list[str] = []  # cells, operators and patterns
    clauses: list[TestedClause] = []
    worst_errors: list[WorstError]
    digests: Digests
    claim: dict[str, Any]

    @classmethod
    def _check_format(cls, data: dict[Any, Any]) -> None:
        if data.get("format", FORMAT) not in (1, FORMAT):
            raise mistake(f"this file has format {data['format']!r}, and this opconform reads 1 and {FORMAT}", "format")

    @property
    def gaps(self) -> list[str]:
        """In words, how much of what the claim seems to hold is not certified."""
        counts = {
            "mostly waived part": len(self.mostly_waived),
            "untested cell": len(self.untested),
            "untested limit": sum(len(clause.unreached) for clause in self.clauses),
            "left-out scenario": sum(len(clause.left_out) for clause in self.clauses),
        }
        return [f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items() if count]

    def in_format_1(self) -> "Certificate":
        return Certificate.model_validate(self.model_dump(exclude=_SINCE_FORMAT_2) | {"format": 1})

    def as_json(self) -> str:
        return self.model_dump_json(indent=1) + "\n"


def read_certificate(file: Path) -> Certificate:
    try:
        data = json.loads(file.read_bytes())
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{file}:{getattr(error, 'lineno', 1)}: not JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(data, dict) or "format" not in data:
        raise UserError(f"{file}:1: not a certificate: expected an object with a `format`")
    return validated(data, Certificate, file)


def page(certificate: Certificate, claim: Claim) -> str:
    """In the layout of the certificate's own format. Only format 1 reads the claim."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.TEMPLATES),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(number="{:,}".format, percent=_percent, limits=limits_in_words, json=json.dumps)
    environment.filters.update(processors=lambda listed: describe_processors([each.model_dump() for each in listed]))
    layout = "certificate-1.html.j2" if certificate.format == 1 else "certificate.html.j2"
    return environment.get_template(layout).render(c=certificate, claim=claim)


def _percent(share: Share) -> str:
    """Rounded down, so that only all of it is 100%."""
    return f"{1000 * share.claimed // max(share.of, 1) / 10:g}%"


def limits_in_words(terms: Terms) -> list[str]:
    def listed(values: list[Any]) -> str:
        return "its default" if values == [DEFAULT] else ", ".join(map(str, values)) or "no value"

    limits = {
        "default attributes only": terms.only_defaults,
        **{f"{name}: {listed(values)}": True for name, values in terms.attributes.items()},
        f"constant {', '.join(terms.constant)}": terms.constant,
        f"{', '.join(terms.runtime)} fed at run time": terms.runtime,
        f"without {', '.join(terms.without)}": terms.without,
        f"rank from {terms.min_rank}": terms.min_rank,
        f"rank up to {terms.max_rank}": terms.max_rank is not None,
        f"up to {terms.max_size or 0:,} elements": terms.max_size,
        "fixed dimensions only": not terms.symbolic,
        "no empty tensors": not terms.empty,
    }
    return [words for words, holds in limits.items() if holds]
