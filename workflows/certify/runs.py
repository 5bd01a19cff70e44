"""The runs behind `certify` and `verify`."""

import itertools
import random
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from opconform.backends import registry
from opconform.cases.filters import Selection
from opconform.cases.rows import RowCase
from opconform.claims.claim import Claim, load_claim
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.common.progress import with_progress
from opconform.common.text import printable
from opconform.harness.execution.backend import parse_backend
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.hardware import describe_processors
from opconform.harness.verdicts.results import read_results
from opconform.harness.verdicts.verdict import Verdict
from opconform.workflows.certify import examination
from opconform.workflows.certify.certificate import CERTIFICATE, CLAIM, PAGE, Certificate, read_certificate
from opconform.workflows.certify.examination import Demand
from opconform.workflows.certify.package import check_folder, finish_writing, write_package
from opconform.workflows.certify.scope import scenarios_of
from opconform.workflows.certify.verification import verify_package

REFUSED = "refused.jsonl"


def check_tier(tier: str) -> None:
    if tier not in ("full", "standard"):
        raise UserError(unknown("tier for a certificate", tier, ("full", "standard")))


def is_safe_to_start(label: str) -> bool:
    """A file may name a backend for us to run only if that starts no code or program that the file chose."""
    name, options = parse_backend(label)
    return name in registry.known_names() and "python" not in options


def as_certified(settings: Settings) -> Settings:
    """No known fault is excused, and the runtime is reached by its plain route."""
    return replace(settings, excuses=False, plain=True)


def demand_of(claim: Claim, tier: str) -> tuple[Demand, str]:
    """With the suite's digest."""
    with closing(Suite(paths.GENERATED, Selection(tier=tier, claim=claim.file))) as suite:
        return _with_scenarios(claim, list(suite.cases())), suite.digest()


def _with_scenarios(claim: Claim, cases: list[RowCase]) -> Demand:
    ops = sorted({case.model_def.operator.name for case in cases if not case.model_def.operator.graph})
    with closing(Suite(paths.GENERATED, Selection(ops))) as suite:
        return Demand(claim, cases, scenarios_of(suite.cases() if ops else ()))


def verdicts(session: Session, cases: list[RowCase]) -> Iterator[Verdict]:
    (backend,) = session.backends
    session.begin({case: [backend] for case in cases})
    return (session.judge(case, backend) for case in with_progress(cases))


def _say(*lines: str) -> None:
    """They may hold the words of a backend, or of someone else's package."""
    typer.echo(printable("\n".join(lines), keep="\n"))


def certify(claim_file: Path, out: Path, tier: str, settings: Settings) -> bool:
    """Runs the backend. The results of a refused run are kept beside an earlier certificate, which stays."""
    check_tier(tier)
    if settings.profile not in examination.builtin_profiles():
        raise UserError(unknown("built-in profile", settings.profile, examination.builtin_profiles()))
    claim, results = load_claim(claim_file), out / REFUSED
    examination.check_limits_can_be_tested(claim)
    check_folder(out, claim)
    settings = replace(as_certified(settings), results=results)
    with closing(Session(paths.GENERATED, Selection(tier=tier, claim=claim_file), settings)) as session:
        if problem := examination.shortcut(session.backends[0].subject.record()):
            raise UserError(problem)
        examination.check_each_clause_has_cases(claim, cases := list(session.suite.cases()))
        for _ in verdicts(session, cases):
            pass
        _say(*session.run_log.scoreboard.lines(session.compilations))
    if certified := _issue(_with_scenarios(claim, cases), results, None, out):
        results.unlink()
    return certified


def certify_from(claim_file: Path, out: Path, results: Path, backend: str | None) -> bool:
    claim, head = load_claim(claim_file), next(read_results(results))
    if results.suffix == ".gz":
        raise UserError(f"{results}: unpack it first, since a certificate holds its results as plain text")
    subject = examination.subject_in(head, backend, results)
    if problem := examination.unfit(head, claim) or examination.shortcut(subject):
        raise UserError(f"{results}:1: no certificate, since {problem}")
    examination.check_limits_can_be_tested(claim)
    check_folder(out, claim)
    demand, digest = demand_of(claim, head["suite"]["tier"])
    if head["suite"].get("digest") != digest:
        raise UserError(f"{results}:1: no certificate, since the run was made with another version of the suite")
    examination.check_each_clause_has_cases(claim, demand.cases)
    return _issue(demand, results, backend, out)


def _issue(demand: Demand, results: Path, backend: str | None, out: Path) -> bool:
    try:
        certificate = examination.examine(demand, results, backend)
    except examination.Refused as refusal:
        _say(*(f"no certificate: {reason}" for reason in refusal.args))
        _say(f"The verdicts are in {results}. `opconform claim` drafts a narrower claim from them.")
        return False
    write_package(out, certificate, demand.claim, results)
    _say(f"certified: {_headline(certificate)}", str(out / PAGE))
    return True


def _headline(certificate: Certificate) -> str:
    backend, counts, share = certificate.backend, certificate.counts, certificate.share
    waived = f", with {counts.waived + counts.waived_undemanded:,} WAIVED" if certificate.waivers else ""
    gaps = f". Its page lists what is not certified: {', '.join(certificate.gaps)}" if certificate.gaps else ""
    return (
        f"{backend.name} {backend.version} on {backend.device} passed {counts.passed:,} cases of the "
        f"{certificate.suite.tier} tier{waived}: {share.operators.claimed} of {share.operators.of} operators, "
        f"{share.cells.claimed:,} of {share.cells.of:,} cells, {share.patterns.claimed} of {share.patterns.of} patterns"
        f"{gaps}"
    )


def verify(package: Path, sample: int, settings: Settings) -> bool:
    """Repeats `sample` cases on the backend."""
    file = package / CERTIFICATE if package.is_dir() else package
    finish_writing(file.parent)
    certificate, folder = read_certificate(file), file.parent
    claim, label = load_claim(folder / CLAIM), certificate.backend.name
    if sample and not settings.backends and not is_safe_to_start(label):
        raise UserError(f"the certificate's backend is {label}; to run that, name it yourself with --backend")
    demand, digest = demand_of(claim, certificate.suite.tier)
    found = verify_package(folder, certificate, demand, same_suite=digest == certificate.suite.digest)
    lines = [f"checked: {each}" for each in found.checked] + [f"not checked: {each}" for each in found.unchecked]
    if sample and not found.problems:
        settings = replace(settings, backends=settings.backends or [label], profile=certificate.profile.name)
        found.problems += _rerun(certificate, claim, sample, as_certified(settings))
    verified = "verified, but for what was not checked" if found.unchecked else "verified"
    _say(*lines, *([f"not verified: {each}" for each in found.problems] or [f"{verified}: {_headline(certificate)}"]))
    return not found.problems


def _rerun(certificate: Certificate, claim: Claim, sample: int, settings: Settings) -> Iterator[str]:
    selection = Selection(tier=certificate.suite.tier, claim=claim.file)
    with closing(Session(paths.GENERATED, selection, settings)) as session:
        here = session.backends[0].subject.record()
        if here["version"] != certificate.backend.version:
            raise UserError(f"the backend here is version {here['version']}, and not {certificate.backend.version}")
        if problem := examination.shortcut(here):
            raise UserError(problem)
        cases = _sample(list(session.suite.cases()), sample, {each.id for each in certificate.worst_errors})
        for verdict in verdicts(session, cases):
            if verdict.outcome != "pass" and not verdict.waiver:
                yield f"a case that the package has as passed does not pass here:\n{session.run_log.explain(verdict)}"
            if verdict.deaths:
                yield examination.unexplained(examination.deaths_in({"id": verdict.case.id, "deaths": verdict.deaths}))
        _say(f"{len(cases):,} cases were run again, on {here['device']}", *_other_hardware(certificate, here))


def _other_hardware(certificate: Certificate, here: Mapping[str, Any]) -> Iterator[str]:
    """A runtime chooses its kernels by the hardware, so a sample on another says less of the certified run."""
    there = certificate.backend.model_dump()
    ours, theirs = here.get("processors", []), there["processors"]
    pairs = {key: (here.get(key, ""), there[key]) for key in ("device", "driver") if here.get(key, "") != there[key]}
    if any(each not in theirs for each in ours):
        pairs["processor"] = describe_processors(ours, beside=theirs), describe_processors(theirs, beside=ours)
    for key, (local, certified) in pairs.items():
        yield f"note: the {key} here is {local or 'not known'}; the certificate's is {certified or 'not recorded'}"


def by_model(cases: list[RowCase]) -> list[list[RowCase]]:
    """Neighbours that may be calls of one model: a row's value sets, and rows that only feed it other operands.

    A fault of a later call shows only if they run together, and in this order.
    """

    def model(case: RowCase) -> object:
        node = case.model_def
        if not node.row.runtime:
            return node
        fed = {name: value for name, value in node.row.given.items() if name not in node.row.runtime}
        return node.scenario, replace(node.row, given=fed, values=())

    return [list(members) for _, members in itertools.groupby(cases, key=model)]


def _sample(cases: list[RowCase], size: int, worst: set[str]) -> list[RowCase]:
    """Spread evenly over the operators, and drawn anew each time, so that nobody can know it beforehand.

    A model comes with all its calls. Each operator's first is one that is called more than once, if it has any.
    """
    models = by_model(cases)
    by_operator: dict[str, list[int]] = {}
    for at in random.SystemRandom().sample(range(len(models)), len(models)):
        by_operator.setdefault(models[at][0].model_def.operator.qualified_name, []).append(at)
    turns: dict[int, int] = {}
    for positions in by_operator.values():
        first = next((at for at in positions if _is_called_again(models[at])), positions[0])
        turns |= {at: turn for turn, at in enumerate(dict.fromkeys([first, *positions]))}
    chosen, count = {at for at, calls in enumerate(models) if any(case.id in worst for case in calls)}, 0
    for at in sorted(turns, key=turns.__getitem__):
        if count >= size:
            break
        chosen.add(at)
        count += len(models[at])
    return [case for at in sorted(chosen) for case in models[at]]


def _is_called_again(calls: list[RowCase]) -> bool:
    """Where a drawn input is constant, each value set makes a model of its own."""
    node = calls[0].model_def
    return len(calls) > 1 and not any(map(node.is_constant, node.drawn))
