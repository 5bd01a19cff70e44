"""`opconform check`: some models against a claim, on some backends, or both."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.flags import WORKER_MIB, WORKER_SECONDS
from opconform.common.text import printable
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.definitions import definitions
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.settings import Settings
from opconform.workflows.check.coverage.certified import Promise, load_promise
from opconform.workflows.check.coverage.inside import Coverage, coverage_of
from opconform.workflows.check.coverage.needs import node_needs
from opconform.workflows.check.coverage.ranking import BackendLacks, ranking_lines
from opconform.workflows.check.findings.presenter import Presenter
from opconform.workflows.check.intake.listing import ListedModel, ModelListing
from opconform.workflows.check.intake.sizes import parse_dims
from opconform.workflows.check.run import check_run

# What a worker gets by default beyond a run's limits, since a runtime may copy and rearrange all the weights.
_COPIES_OF_WEIGHTS = 4
_SECONDS_PER_GIB = 60


@dataclass(frozen=True, kw_only=True)
class CheckRequest:
    """What a user has asked of `check`, beside the settings of a run."""

    models: Sequence[Path]
    inputs: Path | None = None
    dims: Sequence[str] = ()
    claim: Path | None = None
    specs: Sequence[Path] = ()
    out: Path | None = None
    worker_seconds: float | None = None  # None for the default, which grows with the weights
    worker_mib: int | None = None


def check(
    request: CheckRequest, settings: Settings, say: Callable[[str], None], complain: Callable[[str], None]
) -> int:
    """Returns the exit status. `complain` gets the error of each bad file among several, which makes that 2."""
    if not settings.backends:
        if request.claim is None:
            raise UserError("give --backend B to run the model, or --claim FILE to hold it against a claim")
        if settings.results or request.out:
            raise UserError(
                f"{'--out' if request.out else '--results'} needs --backend, since nothing runs without one"
            )
    command = _Check(request, say, complain)
    is_green = command.on_backends(settings) if settings.backends else command.against_claim()
    if bad := command.listing.bad:
        complain(f"{len(bad)} of the {len(command.listing.files)} files could not be checked")
        return 2
    return 0 if is_green else 1


class _Check:
    """One call of the command, with all that it names read and found to be in order."""

    def __init__(self, request: CheckRequest, say: Callable[[str], None], complain: Callable[[str], None]) -> None:
        self._request, self._say = request, say
        self._dims = parse_dims(request.dims)
        for source in find_sources(request.specs, builtin=False):
            read_entry(source)  # later, a mistake in it would only leave a node not judged
        self._table = definitions(request.specs)
        self._promise = None if request.claim is None else load_promise(request.claim)
        self.listing = ModelListing(request.models, self._table, request.inputs, self._dims, complain)

    def against_claim(self) -> bool:
        """Says of each model whether it lies inside, and returns whether all do."""
        assert self._promise is not None
        self._notes(self._promise.notes)
        lacks = []
        for listed in self.listing:
            with self.listing.going_on_past(listed.model.path):
                if self._request.inputs is not None:
                    _ = listed.feeds  # wrong ones are refused, even if the claim has no use for them
                coverage = self._coverage(listed, self._promise)
                self._notes([f"inputs {note}" for note in listed.feeds.notes] if listed.has_feeds else ())
                self._say("\n".join(coverage.lines()))
                lacks.append(set(coverage.outside))
        if self.listing.is_several and lacks:
            self._say("\n".join(ranking_lines(lacks, f"by the {self._promise.noun}")))
        return not any(lacks)

    def on_backends(self, settings: Settings) -> bool:
        """Checks each model on each backend, and returns whether all ran right."""
        request, promise, listing = self._request, self._promise, self.listing
        settings = replace(settings, limits=self._limits())
        lacks, is_green = defaultdict[str, BackendLacks](BackendLacks), True
        with closing(Presenter(request.out, settings, self._table)) as presenter:
            listing.prepare()
            with check_run(settings, self._table, self._selection(), promise.claim if promise else None) as run:
                self._notes([*run.session.notices, *(promise.notes if promise else ())])
                for listed in listing:
                    model, feeds = listed.model, None
                    with listing.going_on_past(model.path):
                        feeds = listed.feeds
                    if feeds is None:
                        continue
                    with presenter.progress() as progress:
                        outcomes = run.check(model, feeds.values, progress)
                    presenter.show(outcomes, feeds.notes, model.path if listing.is_several else None)
                    is_green &= all(each.is_green for each in outcomes)
                    if promise is not None:
                        self._say("\n".join(self._coverage(listed, promise).lines()))
                    if listing.is_several:
                        uses = [need.use for need in node_needs(model, self._table)]
                        for outcome in outcomes:
                            lacks[outcome.backend].add(outcome, uses, model.opsets.get("", 0))
            for backend, found in lacks.items():
                self._say("\n".join(ranking_lines(found.by_model(), f"on {backend}")))
            for line in (*run.session.run_log.profile_lines(), *run.session.run_log.results_lines()):
                self._say(line)
            presenter.finish()
        return is_green

    def _coverage(self, listed: ListedModel, promise: Promise) -> Coverage:
        return coverage_of(listed.model, promise, self._table, lambda: listed.feeds.values)

    def _limits(self) -> WorkerLimits:
        request, gib = self._request, self.listing.most_weight_bytes / 2**30
        return WorkerLimits(
            request.worker_seconds or WORKER_SECONDS + int(_SECONDS_PER_GIB * gib),
            request.worker_mib or WORKER_MIB + int(_COPIES_OF_WEIGHTS * 1024 * gib),
        )

    def _selection(self) -> dict[str, object]:
        """What the results say of the models and their inputs. They hold no folder's name."""
        request = self._request
        selection = {
            "model": [printable(file.name) for file in self.listing.files],
            "inputs": request.inputs and printable(request.inputs.name),
            "dim": [printable(f"{name}={size}") for name, size in self._dims.items()],
        }
        return {key: value for key, value in selection.items() if value}

    def _notes(self, notes: Sequence[str]) -> None:
        for note in notes:
            self._say(printable(f"note: {note}"))
