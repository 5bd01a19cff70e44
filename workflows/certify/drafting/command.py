"""`opconform claim`: from results files to the text of a claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.harness.verdicts.reader import ResultsReader
from opconform.workflows.certify.drafting.confirming import Confirmation
from opconform.workflows.certify.drafting.evidence import Evidence, NothingToClaim
from opconform.workflows.certify.drafting.file import ClaimDraft, as_yaml, notes_in
from opconform.workflows.certify.drafting.notes import Explanation
from opconform.workflows.certify.eligibility import check_tier, is_safe_to_start, profile_of
from opconform.workflows.certify.refusal import listed_deaths


class DraftedClaim(NamedTuple):
    """The text of a claim file, with what the command says of it."""

    text: str
    operators: int
    holds: bool  # False only if it was tried on the backend, and no narrowing could make it hold


@dataclass(frozen=True)
class DraftRequest:
    """What `opconform claim` is asked for."""

    results: Sequence[Path]
    backend: str | None = None  # as the results name it
    tier: str = "full"  # of the certificate to come
    profile: str | None = None  # as --profile gives it
    waive: Sequence[str] = ()  # the operators that may have waivers, or `all`
    amend: Path | None = None  # a claim of which to keep every operator that needs no change
    refusals: Sequence[Path] = ()
    invalid_input: bool = False  # claim that too, for each operator that survives it


def draft_claim(request: DraftRequest, settings: Settings | None, say: Callable[[str], None]) -> DraftedClaim:
    """Drafts a claim for one backend of the results, and says what it leaves out.

    Given `settings`, it also tries the draft on that backend.
    """
    check_tier(request.tier)
    amended = load_claim(request.amend) if request.amend else None
    evidence = Evidence.read(request.results, request.backend, request.refusals, amended)
    evidence.waive(request.waive)
    evidence.claims_invalid_input = request.invalid_input
    if amended and not evidence.has_something_to_amend:
        raise UserError(
            f"there is nothing to amend in {request.amend}: no case failed inside it in a run that was made with it. "
            "Give the results of a refused certificate, or --waive"
        )
    try:
        draft, state, holds = _tried(evidence, request, settings, say)
    except NothingToClaim:
        say("\n".join(Explanation(evidence).summary()))
        raise
    explanation = Explanation(evidence)
    notes = (notes_in(request.amend) if request.amend else {}) | explanation.notes()
    if summary := explanation.summary():
        say("\n".join([*summary, "The comments at the end of the claim give each reason, with its cases."]))
    backend = f"{evidence.backend['name']} {evidence.backend.get('version', '')}"
    heading = f"Amended for {backend}. The amendment" if amended else f"Drafted for {backend}. It"
    return DraftedClaim(as_yaml(draft, f"{heading} {state}.", notes), len(draft["operators"]), holds)


def _tried(
    evidence: Evidence, request: DraftRequest, settings: Settings | None, say: Callable[[str], None]
) -> tuple[ClaimDraft, str, bool]:
    """Tries the draft on the backend, if allowed. Returns the draft, how it fared in words, and whether it holds."""
    label, draft, tier = evidence.backend["name"], evidence.draft(), request.tier
    is_board = evidence.backend.get("board")
    if is_board or not (settings and (request.backend or is_safe_to_start(label))):
        if settings:
            export = f"give the board those of: opconform export cases --claim FILE --tier {tier}"
            how = export if is_board else f"add --backend {label}"
            say(f"note: a certificate adds cases to the run's. To try the draft on those too, {how}")
        return draft, "has not been tried on the cases that a certificate adds", True
    settings = replace(settings, backends=[label], profile=request.profile or _profile_for(request.results[0], say))
    say(f"Trying the draft on {label}, at the {tier} tier. --no-confirm skips this.")
    confirmation = Confirmation(evidence, tier, settings, say)
    draft = confirmation.draft()
    if not confirmation.deaths:
        return draft, f"held at the {tier} tier", True
    say(f"No run like this can be certified, since {listed_deaths(confirmation.deaths)}")
    return draft, f"did not hold at the {tier} tier: a worker died with no case to blame", False


def _profile_for(results: Path, say: Callable[[str], None]) -> str:
    """The profile to try a draft under if none is named. Narrow hardware would fail nearly all under the default."""
    run = ResultsReader(results).provenance
    if (profile := profile_of(run)) is not None and profile.narrow:
        say(f"note: the results were judged under the profile {profile.name}, so the draft is too")
        return profile.name
    if profile is None and "profile" in run:
        name = run["profile"]["name"]
        say(f"note: the results' profile, {name}, is not built in. To try the draft under it, add --profile FILE")
    return "default"
