"""Reading what `--claim` names: a claim file, or a certificate, which stands for the part of its claim that passed."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from opconform.cases.ids import PATTERN_PREFIX, split_op
from opconform.claims.claim import HIGHEST_RANK, Claim, Terms, load_claim
from opconform.claims.file import ClaimFile, Waiver
from opconform.common.errors import UserError
from opconform.common.yamlio import validated
from opconform.workflows.certify.certificate import Certificate, TestedClause, read_certificate
from opconform.workflows.certify.extent import Cell, as_written, schemas_within
from opconform.workflows.certify.package import CERTIFICATE
from opconform.workflows.certify.page import limits_in_words


class Promise(NamedTuple):
    """What a vendor stands behind."""

    claim: Claim
    noun: str  # "claim" or "certificate"
    waivers: list[Waiver]  # of a certificate, only those under which a case has failed
    notes: list[str]


def load_promise(path: Path) -> Promise:
    """`path` is a claim file, a certificate's folder, or its JSON file."""
    if (file := _certificate_file(path)) is None:
        claim = load_claim(path)
        return Promise(claim, "claim", claim.document.waivers, [])
    certificate = read_certificate(file)
    claim = CertifiedClaim(certificate, file)
    backend, has_undemanded = certificate.backend, certificate.counts.waived_undemanded > 0
    failed = {each.reason for each in certificate.waivers if each.cases or has_undemanded}
    notes = [f"the certificate is of {backend.name} {backend.version}; `opconform verify` checks that it is genuine"]
    if certificate.format == 1:
        notes.append("a certificate of format 1 states its limits on opsets, attributes, rank and size untested")
    return Promise(claim, "certificate", [each for each in claim.document.waivers if each.reason in failed], notes)


def _certificate_file(path: Path) -> Path | None:
    """JSON is YAML too, so a .json file without a certificate's digests is a claim."""
    if path.is_dir():
        if not (path / CERTIFICATE).exists():
            raise UserError(f"{path} holds no {CERTIFICATE}; --claim takes a claim file or a certificate")
        return path / CERTIFICATE
    try:
        is_certificate = path.name == CERTIFICATE or (path.suffix == ".json" and b'"digests"' in path.read_bytes())
    except OSError:
        return None  # the claim's reader says why
    return path if is_certificate else None


class CertifiedClaim(Claim):
    """A certificate's claim, without what was untested, was mostly waived, or was not reached by a case that passed."""

    def __init__(self, certificate: Certificate, file: Path) -> None:
        super().__init__(validated(certificate.claim, ClaimFile, file), file)
        self._uncertified = {*certificate.untested, *certificate.mostly_waived}
        tested = {op: [each for each in certificate.clauses if each.op == op] for op in self.terms}
        is_complete = certificate.format == 1 or all(len(tested[op]) == len(self.terms[op]) for op in self.terms)
        if self.digest != certificate.digests.claim or not is_complete:
            raise UserError(f"{file}: its claim is not the one that was certified")
        for op, clauses in list(self.terms.items()):
            pairs = itertools.zip_longest(clauses, tested[op])
            self.terms[op] = [part for terms, clause in pairs for part in self._parts(op, terms, clause)]
            if op in self._uncertified or not self.terms[op]:
                del self.terms[op]

    def has_pattern(self, name: str) -> bool:
        return super().has_pattern(name) and all(split_op(op)[1] != PATTERN_PREFIX + name for op in self._uncertified)

    def _parts(self, op: str, terms: Terms, clause: TestedClause | None) -> Iterator[Terms]:
        """A clause as several, each of one opset, since every version has its own certified types."""
        tested = terms if clause is None else _as_reached(terms, clause)
        for schema in schemas_within(op, terms):
            claimed = {
                name: [t for t in each if t in terms.types.get(name, each)] for name, each in schema.types.items()
            }
            types = {
                name: tuple(t for t in each if str(Cell(op, schema.version, name, t)) not in self._uncertified)
                for name, each in claimed.items()
            }
            if clause is not None and as_written("versions", schema.version) in clause.unreached:
                continue
            versions = (schema.version,) if "." in op else ()
            for opset in schema.in_force:
                if opset in terms.opsets and (clause is None or clause.has_opset(opset)):
                    yield replace(tested, opsets=range(opset, opset + 1), types=types, versions=versions)


def _as_reached(terms: Terms, clause: TestedClause) -> Terms:
    def is_reached(key: str, value: object) -> bool:
        return as_written(key, value) not in clause.unreached

    def is_listed(min_rank: int) -> bool:
        return set(limits_in_words(Terms(terms.opsets, min_rank=min_rank))) <= set(clause.limits)

    return replace(
        terms,
        attributes={name: [v for v in values if is_reached(name, v)] for name, values in terms.attributes.items()},
        min_rank=next(filter(is_listed, range(terms.min_rank, HIGHEST_RANK + 1)), terms.min_rank),
        max_rank=terms.max_rank if is_reached("max_rank", terms.max_rank) else clause.rank,
        max_size=terms.max_size if is_reached("max_size", terms.max_size) else max(clause.size, 1),
    )
