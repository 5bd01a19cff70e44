"""`opconform claim`: from results files to the text of a claim."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from opconform.harness.settings import Settings
from opconform.workflows.certify.drafting.confirming import Confirmation
from opconform.workflows.certify.drafting.evidence import Evidence
from opconform.workflows.certify.drafting.file import as_yaml
from opconform.workflows.certify.eligibility import check_tier, is_safe_to_start
from opconform.workflows.certify.refusal import listed_deaths


class DraftedClaim(NamedTuple):
    """The text of a claim file, with what the command says of it."""

    text: str
    operators: int
    holds: bool  # False only if it was tried on the backend, and no narrowing could make it hold


def draft_claim(
    results: Sequence[Path], backend: str | None, tier: str, settings: Settings | None, say: Callable[[str], None]
) -> DraftedClaim:
    """Drafts a claim for one backend of the results. Given `settings`, it also tries the draft on that backend."""
    check_tier(tier)
    evidence = Evidence.read(results, backend)
    label, draft = evidence.backend["name"], evidence.draft()
    state, holds = "It has not been tried on the cases that a certificate adds.", True
    if settings and (backend or is_safe_to_start(label)):
        say(f"Trying the draft on {label}, at the {tier} tier. --no-confirm skips this.")
        confirmation = Confirmation(evidence, tier, replace(settings, backends=[label]), say)
        draft, state = confirmation.draft(), f"It held at the {tier} tier."
        if confirmation.deaths:
            say(f"No run like this can be certified, since {listed_deaths(confirmation.deaths)}")
            state, holds = f"It did not hold at the {tier} tier: a worker died with no case to blame.", False
    elif settings:
        say(f"note: a certificate adds cases to the run's. To try the draft on those too, add --backend {label}")
    text = as_yaml(draft, f"Drafted for {label} {evidence.backend.get('version', '')}. {state}")
    return DraftedClaim(text, len(draft["operators"]), holds)
