"""Which runs can earn a certificate, whatever their verdicts: whole ones, under known bounds, with no shortcut."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from opconform.backends import registry
from opconform.backends.labels import BadLabel, parse_backend
from opconform.cases.dtypes import numpy_dtype
from opconform.claims.claim import Claim
from opconform.common.errors import UserError, check_known, unknown
from opconform.harness.settings import Settings
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import BackendEntry, ProfileEntry, Provenance
from opconform.oracle.profiles import Profile, builtin_profiles, load_profile
from opconform.references.numbers import float_format

_TIERS = ("full", "standard")
_COARSEST = {"half": "bfloat16", "single": "float32", "double": "float64"}  # the type that each pair of a class is for
_LOOSEST = 0.25  # the share of a value by which one rounding may be off, under any profile that can be certified


def check_tier(tier: str) -> None:
    check_known("tier for a certificate", tier, _TIERS)


def own_profile(name: str) -> Profile | None:
    """The profile in a file of the user's. None for a built-in one. Raises UserError if it cannot be certified."""
    if name in builtin_profiles():
        return None
    if problem := profile_problem(profile := load_profile(name)):
        raise UserError(f"{name}: {problem}")
    return profile


def profile_problem(profile: Profile) -> str:
    """Why a profile cannot be certified: it would test nothing of some operators. Empty if it can be."""
    if profile.classes.keys() != load_profile("default").classes.keys():
        return "the profile does not have the suite's classes of operators"
    for (kind, accuracy), (width, dtype) in itertools.product(profile.classes.items(), _COARSEST.items()):
        if sum(getattr(accuracy, width)) * float_format(numpy_dtype(dtype)).epsilon > _LOOSEST:
            wrong = f"a {dtype} answer that is over {_LOOSEST:.0%} off"
            return f"`{width}` of the class {kind} would pass {wrong}, so the profile cannot be certified"
    return ""


def profile_of(run: Provenance, own: Profile | None = None) -> Profile | None:
    """The profile that judged a run, if that is a built-in one or `own`."""
    known = [*map(load_profile, builtin_profiles()), *filter(None, [own])]
    return next((each for each in known if profile_record(each) == run.get("profile")), None)


def as_certified(settings: Settings) -> Settings:
    """The settings of a certificate's run: no known fault is excused, and the runtime is reached as users reach it."""
    return replace(settings, excuses=False, plain=True)


def is_safe_to_start(label: str) -> bool:
    """Whether a backend that a file names may be started unasked. It must run no code that the file's author chose."""
    try:
        name, options = parse_backend(label)
    except BadLabel:
        return False
    return registry.may_start_unasked(name, options)


def chosen_backend(results: ResultsReader, name: str | None) -> BackendEntry:
    """The run's backend of this name. With no name, its only one."""
    backends = {each["name"]: each for each in results.provenance.get("backends", ())}
    if name is None and len(backends) == 1:
        return next(iter(backends.values()))
    if name is None or name not in backends:
        raise results.error(unknown("backend", name, backends) if name else "choose a --backend")
    return backends[name]


def run_problem(
    run: Provenance, claim: Claim, earlier_profiles: Sequence[ProfileEntry] = (), own: Profile | None = None
) -> str:
    """Why the run cannot certify the claim. Empty if it can. `earlier_profiles` were built in to an earlier release."""
    if run.get("selection"):
        return f"the run was filtered, by {', '.join(run['selection'])}"
    if run.get("resumed"):
        return f"the run was resumed, so {run['resumed']} of its verdicts were kept from an earlier one"
    if run.get("suite", {}).get("tier") not in _TIERS:
        return "the run was not of the standard or the full tier"
    if run.get("profile") not in earlier_profiles and profile_of(run, own) is None:
        other = f"nor those of the profile {own.name}" if own else "and no file was given with --profile"
        return f"the run's bounds are not those of a built-in profile ({', '.join(builtin_profiles())}), {other}"
    if run.get("claim", {}).get("digest") != claim.digest:
        return f"the run was made with {'another' if 'claim' in run else 'no'} claim, and not with {claim.file}"
    return ""


def route_problem(backend: BackendEntry) -> str:
    """Why the backend's verdicts may not be those that its runtime's users would get. Empty if they are."""
    if not backend.get("route"):
        return ""
    return (
        f"{backend['name']} took a shortcut ({backend['route']}), and a certificate needs the runtime's plain route. "
        "Run it again with the shortcut off: for TVM, with --backend tvm-llvm:share=off"
    )
