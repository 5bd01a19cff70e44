"""`verify --rerun`: repeating a sample of a certificate's cases, and running new ones.

It is the only way to find invented verdicts, or a backend that has learnt the certified run by heart.
"""

import itertools
import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import yaml

from opconform.cases.facts import Case
from opconform.cases.selecting.filters import Selection
from opconform.common.errors import UserError
from opconform.common.text import counted
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.hardware import describe_processors
from opconform.harness.verdicts.schema import BackendEntry, SeedEntry
from opconform.workflows.certify.certificate import Certificate
from opconform.workflows.certify.demand import Demand
from opconform.workflows.certify.eligibility import as_certified, route_problem
from opconform.workflows.certify.fresh.drawing import FreshCases, new_seed
from opconform.workflows.certify.fresh.waived import FreshPasses
from opconform.workflows.certify.refusal import deaths_at, listed_deaths

_Case = TypeVar("_Case", bound=Case)
_LEAST_FRESH_VALUES = 4  # for each operator, however small the sample is


def rerun(
    certificate: Certificate, demand: Demand, size: int, settings: Settings, say: Callable[[str], None]
) -> Iterator[str]:
    """Runs about `size` cases again, and fresh ones from a new seed. Yields what went wrong.

    The backend is that of `settings`, or else the certificate's.
    """
    backends = settings.backends or [certificate.backend.name]
    selection = Selection(tier=certificate.suite.tier, claim=demand.claim.file)
    with (
        _profile_of(certificate) as profile,
        suite_session(selection, as_certified(replace(settings, backends=backends, profile=profile))) as (_, session),
    ):
        here = session.backends[0].info.record()
        if here["version"] != certificate.backend.version:
            raise UserError(f"the backend here is version {here['version']}, and not {certificate.backend.version}")
        if problem := route_problem(here):
            raise UserError(problem)
        cases = _sample(demand.all_cases, size, {each.id for each in certificate.worst_errors})
        most = max(size // len(demand.claim.terms), _LEAST_FRESH_VALUES)
        fresh = FreshCases.draw(demand.claim, demand.cases, SeedEntry(number=new_seed(), chosen=False), most).cases
        passes, failing = FreshPasses(), set[str]()
        for position, verdict in enumerate(session.verdicts([*cases, *fresh])):
            is_demanded = verdict.case.level == "required"  # a profile for narrow hardware leaves some out
            is_fault = is_demanded and not verdict.meets_a_claim and not verdict.standing.waiver
            if is_demanded and position >= len(cases):
                passes.add(verdict.case, passed=not verdict.standing.waiver)
                if is_fault and verdict.case.facts.op not in failing:  # one of an operator says enough
                    failing.add(verdict.case.facts.op)
                    yield f"a fresh case inside the claim does not pass here:\n{session.run_log.explain(verdict)}"
            elif is_fault:
                yield f"a case that the package has as passed does not pass here:\n{session.run_log.explain(verdict)}"
            if verdict.standing.deaths:
                yield listed_deaths(deaths_at(verdict.case.id, verdict.standing.deaths))
    if problem := passes.problem(certificate):
        yield problem
    again = counted(len(cases), "case was", "cases were")
    ran = f"{again} run again, and {counted(len(fresh), 'fresh one')} from a new seed, on {here['device']}"
    say("\n".join([ran, *_hardware_notes(certificate, here)]))


@contextmanager
def _profile_of(certificate: Certificate) -> Iterator[str]:
    """The certificate's profile as `--profile` takes it. Its maker's own is written to a temporary file."""
    if certificate.accuracy is None or not certificate.accuracy.is_own:
        yield certificate.profile.name
        return
    with tempfile.TemporaryDirectory(prefix="opconform-") as folder:
        file = Path(folder, "profile.yaml")
        file.write_text(yaml.safe_dump(certificate.accuracy.profile.model_dump(mode="json"), sort_keys=False))
        yield str(file)


def _hardware_notes(certificate: Certificate, here: BackendEntry) -> Iterator[str]:
    """Notes on how the hardware here differs from the certified run's, since a runtime picks its kernels by that."""
    there = certificate.backend.model_dump()
    ours, theirs = here.get("processors", []), there["processors"]
    pairs = {key: (here.get(key, ""), there[key]) for key in ("device", "driver") if here.get(key, "") != there[key]}
    if any(each not in theirs for each in ours):
        pairs["processor"] = describe_processors(ours, beside=theirs), describe_processors(theirs, beside=ours)
    for key, (local, certified) in pairs.items():
        yield f"note: the {key} here is {local or 'not known'}; the certificate's is {certified or 'not recorded'}"


def by_model(cases: Sequence[_Case]) -> list[list[_Case]]:
    """Groups consecutive cases that may be calls of one model: they differ only in the values that they feed it.

    A fault of a model's later call shows only if they run together, and in this order.
    """
    groups = itertools.groupby(cases, key=lambda case: (case.facts.lineage, case.facts.version, case.facts.opset))
    return [list(members) for _, members in groups]


def _sample(cases: Sequence[Case], size: int, worst: set[str]) -> list[Case]:
    """The cases `worst`, and `size` more. They are drawn anew each time, so that nobody can know them beforehand.

    The operators take turns, and a model comes with all its calls. Each operator's first model is one that is called
    more than once, if it has any.
    """
    models = by_model(cases)
    by_operator: dict[str, list[int]] = {}
    for at in random.SystemRandom().sample(range(len(models)), len(models)):
        by_operator.setdefault(models[at][0].facts.op, []).append(at)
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


def _is_called_again(calls: list[Case]) -> bool:
    """Whether the cases are several calls of one model. If a drawn input is an initializer, each has its own."""
    facts = calls[0].facts
    return len(calls) > 1 and facts.data.keys().isdisjoint(facts.constant)
