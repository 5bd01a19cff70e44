"""A certificate's format, and its printable page."""

import json
from pathlib import Path
from typing import Any, Literal

import jinja2

from opconform.harness import paths
from opconform.harness.claim import Claim, Terms
from opconform.harness.claim_file import DEFAULT
from opconform.harness.errors import UserError
from opconform.harness.yamlfile import Document, Section, validated

CERTIFICATE, PAGE, CLAIM, RESULTS = "certificate.json", "certificate.html", "claim.yaml", "results.jsonl"


class Backend(Section):
    name: str
    version: str
    device: str
    lowering: str = ""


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


class Certificate(Document):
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
    worst_errors: list[WorstError]
    digests: Digests
    claim: dict[str, Any]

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
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.TEMPLATES),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(number="{:,}".format, percent=_percent, limits=_limits, json=json.dumps)
    return environment.get_template("certificate.html.j2").render(c=certificate, claim=claim)


def _percent(share: Share) -> str:
    """Rounded down, so that only all of it is 100%."""
    return f"{1000 * share.claimed // max(share.of, 1) / 10:g}%"


def _limits(terms: Terms) -> list[str]:
    def listed(values: list[Any]) -> str:
        return "its default" if values == [DEFAULT] else ", ".join(map(str, values))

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
