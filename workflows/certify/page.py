"""A certificate's printable page. `verify` makes it again to compare it, so a released layout never changes."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from opconform.cases.spellings import USUAL
from opconform.claims.claim import Claim, Terms
from opconform.claims.file import DEFAULT
from opconform.common.errors import os_errors
from opconform.common.jinja import environment
from opconform.common.text import counted
from opconform.common.times import utc_text
from opconform.harness.verdicts.hardware import describe_processors
from opconform.workflows.certify import wording
from opconform.workflows.certify.certificate import Certificate, Share


def page(certificate: Certificate, claim: Claim) -> str:
    """The page as HTML, in the layout of the certificate's own format. Only format 1 reads the claim."""
    layout = "certificate-1.html.j2" if certificate.format == 1 else "certificate.html.j2"
    return _templates().get_template(layout).render(c=certificate, claim=claim)


@cache
def _templates() -> jinja2.Environment:
    return environment(
        number="{:,}".format,
        percent=_percent,
        limits=limits_in_words,
        json=json.dumps,
        processors=describe_processors,
        utc=utc_text,
        listed=wording.listed,
        counted=counted,
        claim_in_words=wording.claim_in_words,
        selector_in_words=wording.selector_in_words,
    )


def is_page_of(file: Path, certificate: Certificate, claim: Claim) -> bool:
    """Whether the file holds this certificate's page, whatever its line ends have become."""
    with os_errors(file):
        printed = page(certificate, claim).encode()
        return file.stat().st_size <= 2 * len(printed) and file.read_bytes().splitlines() == printed.splitlines()


def _percent(share: Share) -> str:
    """The share as a percentage, rounded down so that only the whole is 100%."""
    return f"{1000 * share.claimed // max(share.of, 1) / 10:g}%"


def limits_in_words(terms: Terms) -> list[str]:
    """A clause's limits, other than its opsets and types, as the page lists them."""

    def listed(values: list[Any]) -> str:
        return "its default" if values == [DEFAULT] else ", ".join(map(str, values)) or "no value"

    left_out = [each for each in USUAL if each not in terms.spellings]
    extra = [each for each in terms.spellings if each not in USUAL]
    limits = {
        f"version {', '.join(map(str, terms.versions))}": terms.versions,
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
        f"not spelled {', '.join(left_out)}": left_out,
        f"also spelled {', '.join(extra)}": extra,
    }
    return [words for words, holds in limits.items() if holds]
