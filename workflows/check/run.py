"""A check from end to end: every node, every fusion and then the whole of each model, in one session."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial

from threadpoolctl import threadpool_limits

from opconform.cases.values import Value
from opconform.claims.claim import Claim
from opconform.harness.origin import Origin
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.workflows.check.bench import ProgressReport, Workbench
from opconform.workflows.check.fusions.stage import FusionCheck
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.nodes import NodeJudge
from opconform.workflows.check.outcome import ModelOutcome
from opconform.workflows.check.stand_in import borrowed_outputs
from opconform.workflows.check.trace import TraceStep
from opconform.workflows.check.whole.stage import WholeCheck


class CheckRun:
    """The checks of any number of models, which share their backends and one results file."""

    def __init__(self, session: Session, table: DefinitionTable) -> None:
        self.session, self.table = session, table
        self.records: list[VerdictRecord] = []
        self._names = Counter[str]()

    def check(
        self, model: UserModel, feeds: Mapping[str, Value], progress: ProgressReport = lambda *_: None
    ) -> list[ModelOutcome]:
        """Checks one model, and gives its outcome on each backend."""
        bench = Workbench(model, self._name_for(model), feeds, self.table, self.session, self.records, progress)
        fusions, wholes = FusionCheck(bench), [WholeCheck(bench, backend) for backend in bench.backends]

        def after_its_node(step: TraceStep) -> None:
            fusions.see(step)
            for whole in wholes:
                whole.see(step)

        nodes = NodeJudge(bench, after_its_node, fusions.run_pieces)
        outputs = bench.tracer.trace(feeds, nodes.see, partial(borrowed_outputs, bench))
        nodes.finish()
        fusions.finish()
        for whole in wholes:
            whole.finish(outputs)
        for backend in bench.backends:
            bench.note_late_deaths(backend)
        return list(bench.outcomes.values())

    def _name_for(self, model: UserModel) -> str:
        """Its file's name, with a number if an earlier model of the run had the same."""
        name = model.path.name
        self._names[name] += 1
        return name if self._names[name] == 1 else f"{name}~{self._names[name]}"


@contextmanager
def check_run(
    settings: Settings, table: DefinitionTable, selection: Mapping[str, object], claim: Claim | None = None
) -> Iterator[CheckRun]:
    """Starts the backends. `selection` is what the results are to say of the models and their inputs.

    The results are written on leaving, when their number is known. An interrupted run marks them as partial.
    """
    origin = Origin(selection, claim=claim, is_users_model=True)
    with closing(Session(origin, settings)) as session, threadpool_limits(1, "blas"):
        run, is_complete = CheckRun(session, table), False
        try:
            yield run
            is_complete = True
        finally:
            if run.records:
                session.run_log.record_all(run.records, len(run.records), is_complete=is_complete)
