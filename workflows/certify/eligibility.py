"""Which runs can bear a certificate, whatever their verdicts: whole ones, under built-in bounds, with no shortcut."""

from collections.abc import Sequence
from dataclasses import replace

from opconform.backends import registry
from opconform.backends.labels import BadLabel, parse_backend
from opconform.claims.claim import Claim
from opconform.common import paths
from opconform.common.errors import check_known, unknown
from opconform.harness.settings import Settings
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import BackendEntry, ProfileEntry, Provenance
from opconform.oracle.profiles import load_profile

_TIERS = ("full", "standard")


def check_tier(tier: str) -> None:
    check_known("tier for a certificate", tier, _TIERS)


def builtin_profiles() -> list[str]:
    return sorted(file.stem for file in paths.PROFILES.glob("*.yaml"))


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


def run_problem(run: Provenance, claim: Claim, earlier_profiles: Sequence[ProfileEntry] = ()) -> str:
    """Why the run cannot certify the claim. Empty if it can. `earlier_profiles` were built in to an earlier release."""
    profiles = [*earlier_profiles, *(profile_record(load_profile(name)) for name in builtin_profiles())]
    if run.get("selection"):
        return f"the run was filtered, by {', '.join(run['selection'])}"
    if run.get("resumed"):
        return f"the run was resumed, so {run['resumed']} of its verdicts were kept from an earlier one"
    if run.get("suite", {}).get("tier") not in _TIERS:
        return "the run was not of the standard or the full tier"
    if run.get("profile") not in profiles:
        return f"the run's bounds are not those of a built-in profile ({', '.join(builtin_profiles())})"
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
