"""The runs behind `claim`, `certify` and `verify`."""

import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import typer

from opconform.backends import registry
from opconform.cli.running import with_progress
from opconform.harness import paths
from opconform.harness.case import Case
from opconform.harness.claim import Claim, load_claim
from opconform.harness.errors import UserError, unknown
from opconform.harness.pool import parse_backend
from opconform.harness.results import read_results, verdict_record
from opconform.harness.selection import Selection
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdict import Verdict
from opconform.reporting import examination
from opconform.reporting.certificate import CERTIFICATE, CLAIM, PAGE, Certificate, read_certificate
from opconform.reporting.drafting import Draft, Evidence, as_yaml
from opconform.reporting.package import discrepancies, write_package

REFUSED = "refused.jsonl"
_MOST_ROUNDS = 8  # of narrowing. An operator version that still fails after them is left out.


def check_tier(tier: str) -> None:
    if tier not in ("full", "standard"):
        raise UserError(unknown("tier for a certificate", tier, ("full", "standard")))


def is_safe_to_start(label: str) -> bool:
    """A file may name a backend for us to run only if that starts no code or program that the file chose."""
    name, options = parse_backend(label)
    return name in registry.known_names() and "python" not in options


def _demanded(claim: Path, tier: str) -> tuple[list[Case], str]:
    """With the suite's digest."""
    with closing(Suite(paths.GENERATED, Selection(tier=tier, claim=claim))) as suite:
        return list(suite.cases()), suite.digest()


def _verdicts(session: Session, cases: list[Case]) -> Iterator[Verdict]:
    (backend,) = session.backends
    session.begin({case: [backend] for case in cases})
    return (session.judge(case, backend) for case in with_progress(cases))


def certify(claim_file: Path, out: Path, tier: str, settings: Settings) -> bool:
    """Runs the backend. The results of a refused run are kept beside an earlier certificate, which stays."""
    check_tier(tier)
    if settings.profile not in examination.builtin_profiles():
        raise UserError(unknown("built-in profile", settings.profile, examination.builtin_profiles()))
    claim, results = load_claim(claim_file), out / REFUSED
    selection = Selection(tier=tier, claim=claim_file)
    with closing(Session(paths.GENERATED, selection, replace(settings, results=results, excuses=False))) as session:
        examination.check_each_operator_has_cases(claim, cases := list(session.suite.cases()))
        for _ in _verdicts(session, cases):
            pass
        typer.echo("\n".join(session.warnings() + session.ledger.scoreboard.lines(session.compilations)))
        if certified := _issue(claim, cases, results, None, out):
            results.unlink()
    return certified


def certify_from(claim_file: Path, out: Path, results: Path, backend: str | None) -> bool:
    claim, head = load_claim(claim_file), next(read_results(results))
    if results.suffix == ".gz":
        raise UserError(f"{results}: unpack it first, since a certificate holds its results as plain text")
    if problem := examination.unfit(head, claim):
        raise UserError(f"{results}:1: no certificate, since {problem}")
    cases, digest = _demanded(claim_file, head["suite"]["tier"])
    if head["suite"].get("digest") != digest:
        raise UserError(f"{results}:1: no certificate, since the run was made with another version of the suite")
    examination.check_each_operator_has_cases(claim, cases)
    return _issue(claim, cases, results, backend, out)


def _issue(claim: Claim, cases: list[Case], results: Path, backend: str | None, out: Path) -> bool:
    try:
        certificate = examination.examine(claim, cases, results, backend)
    except examination.Refused as refusal:
        typer.echo("\n".join(f"no certificate: {reason}" for reason in refusal.args))
        typer.echo(f"The verdicts are in {results}. `opconform claim` drafts from them a claim that holds.")
        return False
    write_package(out, certificate, claim, results)
    typer.echo(f"certified: {_headline(certificate)}\n{out / PAGE}")
    return True


def _headline(certificate: Certificate) -> str:
    backend, counts, share = certificate.backend, certificate.counts, certificate.share
    return (
        f"{backend.name} {backend.version} on {backend.device} passed {counts.passed:,} cases of the "
        f"{certificate.suite.tier} tier{f', with {counts.waived:,} WAIVED' if certificate.waivers else ''}: "
        f"{share.operators.claimed} of {share.operators.of} operators, {share.cells.claimed:,} of {share.cells.of:,} "
        f"cells, {share.patterns.claimed} of {share.patterns.of} patterns"
    )


def verify(package: Path, sample: int, settings: Settings) -> bool:
    """Repeats `sample` cases on the backend."""
    file = package / CERTIFICATE if package.is_dir() else package
    certificate, folder = read_certificate(file), file.parent
    claim, label = load_claim(folder / CLAIM), certificate.backend.name
    if sample and not settings.backends and not is_safe_to_start(label):
        raise UserError(f"the certificate's backend is {label}; to run that, name it yourself with --backend")
    cases, digest = _demanded(claim.file, certificate.suite.tier)
    same_suite = digest == certificate.suite.digest
    problems = list(discrepancies(folder, certificate, claim, cases, same_suite=same_suite))
    if not same_suite:
        made_with = ", ".join(f"{name} {certificate.versions.get(name)}" for name in ("opconform", "onnx"))
        typer.echo(f"note: it was made with another version of the suite ({made_with}), whose cases may have differed")
    if sample and not problems:
        settings = replace(settings, backends=settings.backends or [label], profile=certificate.profile.name)
        problems = list(_rerun(certificate, claim, sample, replace(settings, excuses=False)))
    typer.echo("\n".join(f"not verified: {problem}" for problem in problems) or f"verified: {_headline(certificate)}")
    return not problems


def _rerun(certificate: Certificate, claim: Claim, sample: int, settings: Settings) -> Iterator[str]:
    selection = Selection(tier=certificate.suite.tier, claim=claim.file)
    with closing(Session(paths.GENERATED, selection, settings)) as session:
        identity = session.backends[0].identity
        if identity.version != certificate.backend.version:
            raise UserError(f"the backend here is version {identity.version}, and not {certificate.backend.version}")
        cases = _sample(list(session.suite.cases()), sample, {each.id for each in certificate.worst_errors})
        for verdict in _verdicts(session, cases):
            if verdict.outcome != "pass" and not verdict.waiver:
                yield f"a case that the package has as passed does not pass here:\n{session.ledger.explain(verdict)}"
        typer.echo(f"{len(cases):,} cases were run again, on {identity.device}")


def _sample(cases: list[Case], size: int, worst: set[str]) -> list[Case]:
    """Spread evenly over the operators, and drawn anew each time, so that nobody can know it beforehand."""
    shuffled, turns = random.SystemRandom().sample(cases, len(cases)), dict[str, int]()
    order = {}
    for case in shuffled:
        op = case.node.operator.qualified_name
        order[case] = turns[op] = turns.get(op, 0) + 1
    chosen = set(sorted(shuffled, key=order.__getitem__)[:size])
    return [case for case in cases if case in chosen or case.id in worst]


def confirmed(evidence: Evidence, tier: str, settings: Settings, say: Callable[[str], None]) -> Draft:
    """Runs what the draft's certificate would, and narrows it until all of that passes."""
    judged: set[str] = set()
    earlier: Draft = {"operators": {}}
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        file = Path(scratch, CLAIM)
        for rounds in range(1, 1000):
            draft = evidence.draft()
            changed = [op for op, each in draft["operators"].items() if each != earlier["operators"].get(op)]
            if draft == earlier:
                break
            is_whole = not changed or len(changed) == len(draft["operators"]) or draft["opsets"] != earlier["opsets"]
            file.write_text(as_yaml(draft, "A draft."), encoding="utf-8")
            if changed or _frees_patterns(earlier, draft):
                selection = Selection(() if is_whole else changed, tier=tier, claim=file)
                failing = _try(selection, replace(settings, excuses=False), evidence, judged, changed)
                say(
                    f"round {rounds}: {len(judged):,} cases have run; to be narrowed: {', '.join(failing) or 'nothing'}"
                )
                evidence.dropped.update(failing if rounds >= _MOST_ROUNDS else ())
            earlier = draft
    return draft


def _frees_patterns(earlier: Draft, draft: Draft) -> bool:
    return earlier.get("except_patterns") == "all" != draft.get("except_patterns")


def _try(
    selection: Selection, settings: Settings, evidence: Evidence, judged: set[str], ops: Sequence[str]
) -> list[str]:
    """Returns the operator versions and patterns that did not pass."""
    failing = set()
    with closing(Session(paths.GENERATED, selection, settings)) as session:
        if (version := session.backends[0].identity.version) != evidence.backend.get("version"):
            raise UserError(f"the backend here is version {version}, and the results are of another; add --no-confirm")
        evidence.dropped |= set(ops) - session.suite.operators  # such as a Loop without what its bodies need
        for verdict in _verdicts(session, [case for case in session.suite.cases() if case.id not in judged]):
            evidence.add(record := verdict_record(verdict))
            judged.add(record["id"])
            failing |= {record["id"].partition("/")[0]} if verdict.outcome != "pass" else set()
    return sorted(failing)
