"""Running pieces on one backend, and tracing what goes wrong to the fewest nodes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from opconform.harness.runner import Responder, Sent
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.under_profile import NOT_DEMANDED, why_advisory
from opconform.references.context import Invalid
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.fusions.building import THINNED, CutPiece, Declarations, with_bound
from opconform.workflows.check.fusions.window import Piece, Window, in_order
from opconform.workflows.check.outcome import UnjudgedPiece


class _Trial(NamedTuple):
    """A piece, and the values that it is to return."""

    piece: Piece
    outputs: tuple[str, ...]


class Examiner:
    """Judges the pieces of one window on one backend.

    A piece that returns the trace's values passes. Any other is first shrunk to the fewest nodes that still depart
    from the trace, since a bound is tightest on those, and only a bound can accuse.
    """

    def __init__(self, bench: Workbench, window: Window, declarations: Declarations, backend: Responder) -> None:
        self._bench, self._window, self._declarations, self._backend = bench, window, declarations, backend
        self._seen, self._outcome = bench.seen[backend.label], bench.outcomes[backend.label]
        self._examined: set[Piece] = set()
        self._faulty: list[Piece] = []
        self._harmless: list[Piece] = []  # they depart from the trace, but within their bound
        self._symptoms: dict[_Trial, object] = {}

    def examine(self, piece: Piece) -> None:
        """A piece that holds a fault which is known already is run in parts that do not."""
        if piece in self._examined:
            return
        self._examined.add(piece)
        known = [frozenset([member]) for member in in_order(piece) if member.node in self._seen.failed_alone]
        cause = next((each for each in known + self._faulty if each <= piece), None) or self._run(piece)
        members = in_order(cause or ())
        for left_out in dict.fromkeys(members[:1] + members[-1:]):
            for part in self._window.parts(piece - {left_out}):
                if len(part) > 1:
                    self.examine(part)

    def forget(self) -> None:
        """Lets go of the pieces that have left the window, and so of their values."""
        kept = set(self._window.members.values())
        self._examined = set(filter(kept.issuperset, self._examined))
        self._faulty = list(filter(kept.issuperset, self._faulty))
        self._harmless = list(filter(kept.issuperset, self._harmless))
        self._symptoms.clear()

    def _run(self, piece: Piece) -> Piece | None:
        """Records a verdict on the piece, or on its faulty nodes. Returns those that may hide what the others do."""
        trial = self._trial(piece)
        if problem := self._cut(trial, None).problem:
            self._leave_unjudged(piece, problem)
            return frozenset([max(in_order(piece), key=lambda member: member.held_bytes)])
        sent, verdict = self._compared(trial)
        if verdict.outcome in ("pass", "not_run"):
            self._record(piece, self._bench.session.assessor.assess(verdict))
            return None
        symptom = _symptom(verdict)
        cause = next((each for each in self._harmless if each <= piece), None)
        if cause is None:
            cause = self._shrunk(piece, lambda part: self._departure(self._trial(part)) == symptom)
            if cause != piece:
                if _accuses(of_cause := self._judged(self._trial(cause))):
                    return self._accuse(cause, of_cause)
                self._harmless.append(cause)
        if _accuses(verdict := self._judged(trial, sent)):
            return self._accuse(piece, verdict)
        self._record(piece, verdict)
        if len(cause) > 1:
            self._seen.rounded_otherwise.update(member.node for member in cause)
        return cause

    def _accuse(self, piece: Piece, verdict: Verdict) -> Piece:
        """Blames the fewest nodes that go wrong in the same way.

        A node may be there only to read a value that would else be an output, so parts also run without those.
        """
        symptom, verdicts = _symptom(verdict), {piece: verdict}

        def fails(part: Piece) -> bool:
            for trial in dict.fromkeys([self._trial(part), self._trial(part, only_ends=True)]):
                found = self._judged(trial) if self._departure(trial) else None
                if found and _accuses(found) and _symptom(found) == symptom:
                    verdicts.clear()  # they are large
                    verdicts[part] = found
                    return True
            return False

        culprit = self._shrunk(piece, fails)
        self._faulty.append(culprit)
        self._seen.failed_together.update(member.node for member in culprit)
        self._record(culprit, verdicts[culprit])
        return culprit

    def _trial(self, piece: Piece, *, only_ends: bool = False) -> _Trial:
        return _Trial(piece, tuple(self._window.outputs_of(piece, only_ends=only_ends)))

    def _cut(self, trial: _Trial, declarations: Declarations | None) -> CutPiece:
        return CutPiece(self._bench, self._window, *trial, declarations)

    def _compared(self, trial: _Trial) -> tuple[Sent, Verdict]:
        """Runs a piece, and compares its results with the trace.

        In the model a runtime may derive sizes that the piece only names. So if it cannot take the piece with named
        sizes, it gets fixed ones. The run of the whole model shows whether it can take the model's own.
        """
        for declarations in (self._declarations, None):
            sent, verdict = self._bench.probe(self._cut(trial, declarations).agreeing, self._backend)
            if verdict.outcome not in ("error", "unsupported") or not sent.case.facts.symbolic:
                break
        return sent, verdict

    def _departure(self, trial: _Trial) -> object:
        """How a piece departs from the trace. None if it does not."""
        if trial not in self._symptoms:
            verdict = self._compared(trial)[1]
            self._symptoms[trial] = None if verdict.outcome in ("pass", "not_run") else _symptom(verdict)
        return self._symptoms[trial]

    def _judged(self, trial: _Trial, sent: Sent | None = None) -> Verdict:
        """The verdict by the piece's bound. A long sum's bound is wide, so a piece that passes runs again thinned."""
        sent = sent or self._compared(trial)[0]
        if (verdict := self._by_its_bound(sent)).outcome != "pass":
            return verdict
        try:
            thinned = self._cut(trial, self._declarations if sent.case.facts.symbolic else None).thinned()
        except Invalid:
            return verdict
        again = thinned and self._by_its_bound(self._bench.probe(thinned, self._backend)[0])
        if again and again.outcome == "pass" and verdict.note.startswith(NOT_DEMANDED):  # the first bound was too wide
            return again
        return again if again and again.outcome == "fail" and _accuses(again) else verdict

    def _by_its_bound(self, sent: Sent) -> Verdict:
        """The thorough bound is never the tighter one, so it is only worked out if the quick one is missed."""
        session = self._bench.session
        if (verdict := sent.verdict(session.profile)).comparison.kind == "value" and sent.case.id.values != THINNED:
            sent = sent._replace(case=with_bound(sent.case, is_thorough=False))
            verdict = sent.verdict(session.profile)
        if verdict.outcome == "pass":
            return session.assessor.assess(verdict)
        if verdict.outcome == "fail" or verdict.stage == "run":  # else no value has played a part
            sent = sent._replace(case=with_bound(sent.case, is_thorough=True))
        return session.receive(sent)

    def _shrunk(self, piece: Piece, fails: Callable[[Piece], bool]) -> Piece:
        """A part that still fails, and from which no node can be taken."""
        while smaller := next(filter(fails, self._smaller(piece)), None):
            piece = smaller
        return piece

    def _smaller(self, piece: Piece) -> Iterator[Piece]:
        """The boldest first: without its constants and sizes, without either half, and without each node."""
        members = in_order(piece)
        half = len(members) // 2
        cuts = [[each for each in members if each.is_support], members[:half], members[half:]]
        for cut in (*cuts, *([each] for each in reversed(members))):
            if cut:
                yield from self._window.parts(piece.difference(cut))

    def _record(self, piece: Piece, verdict: Verdict) -> None:
        self._bench.record(verdict, "fusion")
        if verdict.case.level == "advisory":
            self._leave_unjudged(piece, why_advisory(verdict.note))
        elif verdict.outcome in ("not_run", "unsupported"):
            self._leave_unjudged(piece, verdict.message)
        else:
            self._outcome.pieces += 1

    def _leave_unjudged(self, piece: Piece, reason: str) -> None:
        names = tuple(member.node.name for member in in_order(piece))
        self._outcome.unjudged_pieces.append(UnjudgedPiece(names, reason))


def _symptom(verdict: Verdict) -> object:
    return verdict.outcome, verdict.stage, verdict.comparison.kind


def _accuses(verdict: Verdict) -> bool:
    """A refusal counts, since the backend has taken each of the nodes alone."""
    return verdict.case.level == "required" and verdict.outcome not in ("pass", "not_run")
