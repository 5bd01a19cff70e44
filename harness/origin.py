"""Where a run's cases came from. The rest of a run knows nothing of specs or of rendered folders."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from opconform.claims.claim import Claim
from opconform.common.digests import package_digest
from opconform.harness.settings import Settings
from opconform.harness.verdicts.schema import SeedEntry


@dataclass(frozen=True)
class Origin:
    """What a run needs to know of its cases as a whole. A Suite gives one, and so can any other source of cases."""

    selection: Mapping[str, object]  # what chose them, as the provenance records it
    tier: str = ""  # empty unless they are the suite's
    claim: Claim | None = None
    seed: SeedEntry | None = None  # of a certificate's fresh cases
    is_whole_suite: bool = False  # so a known fault that none of them shows is out of date
    has_graphs: bool = False  # so the default backends also run with their optimisers on
    # They are pieces of a user's model. A fault that the suite knows of is then named, but the model is still wrong.
    is_users_model: bool = False
    # Of all that can change a verdict. It is called only if results are written, since it reads every installed file.
    digest: Callable[[], str] = lambda: f"sha256:{package_digest()}"
    # The command that runs a case again, given its id, the backend and the run's settings. Empty if there is none.
    rerun: Callable[[str, str, Settings], str] = lambda _id, _backend, _settings: ""
    opening_notes: Sequence[str] = ()
    closing_notes: Callable[[], Sequence[str]] = tuple  # those that are known only once the cases have been made
