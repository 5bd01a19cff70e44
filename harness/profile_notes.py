"""What a run says of its profile as it closes: what a narrow one has left out, and which one would fit the failures."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

from opconform.backends.worker.wire import unpack
from opconform.cases.values import tensors
from opconform.common.text import counted, printable
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import compare
from opconform.oracle.profiles import Profile, load_profile
from opconform.oracle.under_profile import NOT_DEMANDED, proves_nothing, under_profile
from opconform.references.narrow import FULL_WIDTH

# The built-in profiles from the tightest to the widest, each with the arithmetic that it is for.
_CANDIDATES = {"default": "", "tf32": "products in TF32", "fp16": "float16", "bf16": "bfloat16"}
_ALL_KEPT, _KEPT_OF_AN_OPERATOR = 300, 3  # failures of one backend. Past the first number, only the second counts
_LARGE, _LARGE_KEPT = 20_000, 4  # elements from which a case is slow to judge again, and how many such are kept
_MOST_UNEXPLAINED = 0.1  # of the sample, for a profile that is still worth naming
_ENOUGH_TO_GIVE_UP = 5  # failures that a profile does not explain, if they outnumber those that it does
_MOST_NAMED = 12


class Fit(TypedDict):
    """What another profile makes of a sample of one backend's wrong values."""

    passed: int
    undemanded: int
    failed: int  # with those that were not tried, because the profile had turned out not to fit
    example: str  # the id of one that failed


class Account(TypedDict):
    """What one process has counted for the notes, as plain data. Those of several processes add up."""

    undemanded: dict[str, int]  # verdicts, by operator
    demanded: list[str]  # the operators that had a required verdict
    wrong: dict[str, int]  # unexpected wrong values in models with float32, by backend
    fits: dict[str, dict[str, Fit]]  # by backend and profile


class ProfileNotes:
    """Collects a sample of a run's wrong answers, and judges it under the other profiles when `account` is called."""

    def __init__(self, profile: Profile, *, lone_nodes_only: bool = False) -> None:
        self._profile, self._lone_nodes_only = profile, lone_nodes_only
        self._undemanded, self._demanded = Counter[str](), set[str]()
        self._wrong, self._large = Counter[str](), Counter[str]()
        self._kept = defaultdict[str, dict[str, list[Verdict]]](dict)  # by backend and operator

    def see(self, verdict: Verdict) -> None:
        if verdict.case.level == "required":
            self._demanded.add(verdict.case.facts.op)
        elif verdict.note.startswith(NOT_DEMANDED):
            self._undemanded[verdict.case.facts.op] += 1
        if verdict.comparison.kind in ("value", "checker") and verdict.is_unexpected:
            self._keep(verdict)

    def _keep(self, verdict: Verdict) -> None:
        case, backend = verdict.concrete, verdict.backend
        if case is None or not case.solution.has_float32 or (self._lone_nodes_only and case.facts.is_graph):
            return
        self._wrong[backend] += 1
        kept = self._kept[backend].setdefault(case.facts.op, [])
        if self._wrong[backend] > _ALL_KEPT and len(kept) >= _KEPT_OF_AN_OPERATOR:
            return
        size = sum(x.size for value in case.solution.inputs.values() for x in tensors(value))
        is_large = size + sum(each.value.size for each in case.solution.answer.outputs.values()) > _LARGE
        if is_large:
            self._large[backend] += 1
        if not is_large or self._large[backend] <= _LARGE_KEPT:
            kept.append(verdict)

    def account(self) -> Account:
        return {
            "undemanded": dict(self._undemanded),
            "demanded": sorted(self._demanded),
            "wrong": dict(self._wrong),
            "fits": {backend: self._fits(kept.values()) for backend, kept in self._kept.items()},
        }

    def _fits(self, by_operator: Iterable[list[Verdict]]) -> dict[str, Fit]:
        """How each other profile fits the sample. Once one explains it all, the wider ones take its counts untried."""
        sample = [each for turn in itertools.zip_longest(*by_operator) for each in turn if each]
        fits, whole = dict[str, Fit](), None
        for name in _CANDIDATES:
            profile = load_profile(name)
            if profile == self._profile or (profile.narrow is None and self._profile.narrow is not None):
                continue
            fits[name] = whole or _fit(sample, profile)
            whole = fits[name] if not fits[name]["failed"] and fits[name]["passed"] else None
        return fits


def _fit(sample: Sequence[Verdict], profile: Profile) -> Fit:
    fit = Fit(passed=0, undemanded=0, failed=0, example="")
    for verdict in sample:
        if fit["failed"] >= _ENOUGH_TO_GIVE_UP and fit["failed"] > fit["passed"]:
            return {**fit, "failed": len(sample) - fit["passed"] - fit["undemanded"]}
        assert verdict.concrete is not None
        assert verdict.got is not None
        case = replace(verdict.concrete, solution=verdict.concrete.solution.on_hardware(FULL_WIDTH))
        case = under_profile(case, profile)
        if case.level == "advisory":
            fit["undemanded"] += 1
        elif compare(case.solution, unpack(verdict.got), profile.classes[case.solution.accuracy]).kind:
            fit["failed"], fit["example"] = fit["failed"] + 1, fit["example"] or str(case.id)
        else:
            fit["undemanded" if proves_nothing(case, profile) else "passed"] += 1
    return fit


def profile_lines(accounts: Sequence[Account]) -> list[str]:
    """The notes of a run, from the accounts of all its processes."""
    backends = dict.fromkeys(backend for account in accounts for backend in account["fits"])
    lines = [*_left_out(accounts), *(line for backend in backends for line in _advice(backend, accounts))]
    return [printable(f"note: {line}") for line in lines]


def _left_out(accounts: Sequence[Account]) -> Iterator[str]:
    undemanded = sum((Counter(account["undemanded"]) for account in accounts), Counter[str]())
    if not undemanded:
        return
    lost = sorted(undemanded.keys() - {op for account in accounts for op in account["demanded"]})
    names = ", ".join(lost[:_MOST_NAMED]) + (f" and {len(lost) - _MOST_NAMED} more" if len(lost) > _MOST_NAMED else "")
    yield (
        f"the profile has made {counted(undemanded.total(), 'verdict')} advisory, each with its reason as its `note`"
        + (f". It demands no case of this run for {names}" if lost else "")
    )


def _advice(backend: str, accounts: Sequence[Account]) -> Iterator[str]:
    """Names the tightest profile that explains all of the sample, or else one that explains nearly all."""
    parts = [account["fits"][backend] for account in accounts if backend in account["fits"]]
    fits = {name: _sum([part[name] for part in parts]) for name in parts[0]}
    plausible = [name for name, fit in fits.items() if _is_plausible(fit)]
    # A wider profile also hides some true faults, so it is preferred only if it leaves under half as many.
    fewest = min((fits[name]["failed"] for name in plausible), default=0)
    name = next((name for name in plausible if fits[name]["failed"] <= 2 * fewest), "")
    if not _CANDIDATES.get(name):
        return
    fit, wrong = fits[name], sum(account["wrong"].get(backend, 0) for account in accounts)
    sampled = fit["passed"] + fit["undemanded"] + fit["failed"]
    which = ("" if sampled == wrong else f"a sample of {sampled:,} of ") + f"its {wrong:,} wrong float32 answers"
    seems = f"{backend} seems to compute float32 with {_CANDIDATES[name]}"
    counts = f"{fit['passed']:,} pass under it and {fit['undemanded']:,} are not demanded"
    if fit["failed"]:
        rest = f"{fit['failed']:,} still fail, such as {fit['example']}"
        yield f"{seems}, and to have faults besides. The nearest profile is {name}: of {which}, {counts}, but {rest}"
    else:
        yield f"{seems}. --profile {name} would fit: of {which}, {counts}"


def _is_plausible(fit: Fit) -> bool:
    """Whether a profile explains the sample. Making failures advisory is not enough: a fair share has to pass."""
    sampled = fit["passed"] + fit["undemanded"] + fit["failed"]
    return fit["passed"] > 0 and fit["passed"] >= sampled / 4 and fit["failed"] <= _MOST_UNEXPLAINED * sampled


def _sum(fits: Sequence[Fit]) -> Fit:
    return Fit(
        passed=sum(each["passed"] for each in fits),
        undemanded=sum(each["undemanded"] for each in fits),
        failed=sum(each["failed"] for each in fits),
        example=next((each["example"] for each in fits if each["example"]), ""),
    )
