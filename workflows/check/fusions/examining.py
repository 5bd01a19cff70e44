"""Running pieces on one backend, and tracing what goes wrong to the fewest nodes."""

from collections.abc import Callable, Iterator

from opconform.harness import runner
from opconform.harness.runner import Responder, Sent
from opconform.harness.verdicts.verdict import Verdict
from opconform.references.context import Invalid
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.fusions.building import THINNED, CutPiece, Declarations, with_bound
from opconform.workflows.check.fusions.window import Piece, Window, in_order
from opconform.workflows.check.outcome import UnjudgedPiece


class Examiner:
    """Judges the pieces of one window on one backend.

    A piece that returns the trace's values passes. Any other is first shrunk to the fewest nodes that still depart
    from the trace, since a bound is tightest on those, and only a bound can accuse.
    """

    def __init__(self, bench: Workbench, window: Window, declarations: Declarations, backend: Responder) -> None:
        self._bench, self._window, self._declarations, self._backend = bench, window, declarations, backend
        self._seen: set[Piece] = set()
        self._faulty: list[Piece] = []
        self._harmless: list[Piece] = []  # they depart from the trace, but within their bound
        self._symptoms: dict[Piece, object] = {}

    def examine(self, piece: Piece) -> None:
        """A piece that holds a fault which is known already is run in parts that do not."""
        if piece in self._seen:
            return
        self._seen.add(piece)
        failed = self._bench.failed_alone[self._backend.label]
        known = [frozenset([member]) for member in in_order(piece) if member.node in failed] + self._faulty
        cause = next((each for each in known if each <= piece), None) or self._run(piece)
        members = in_order(cause or ())
        for left_out in dict.fromkeys(members[:1] + members[-1:]):
            for part in self._window.parts(piece - {left_out}):
                if len(part) > 1:
                    self.examine(part)

    def forget(self) -> None:
        """Lets go of the pieces that have left the window, and so of their values."""
        kept = set(self._window.members.values())
        self._seen = set(filter(kept.issuperset, self._seen))
        self._faulty = list(filter(kept.issuperset, self._faulty))
        self._harmless = list(filter(kept.issuperset, self._harmless))
        self._symptoms.clear()

    def _run(self, piece: Piece) -> Piece | None:
        """Records a verdict on the piece, or on its faulty nodes. Returns those that may hide what the others do."""
        if problem := self._cut(piece).problem:
            self._leave_unjudged(piece, problem)
            return frozenset([max(in_order(piece), key=lambda member: member.held_bytes)])
        sent, verdict = self._compared(piece)
        if verdict.outcome in ("pass", "not_run"):
            self._record(piece, self._bench.session.assessor.assess(verdict))
            return None
        symptom = _symptom(verdict)
        cause = next((each for each in self._harmless if each <= piece), None)
        if cause is None:
            cause = self._shrunk(piece, lambda part: self._departure(part) == symptom)
            if cause != piece:
                if _accuses(of_cause := self._judged(cause)):
                    return self._accuse(cause, of_cause)
                self._harmless.append(cause)
        verdict = self._judged(piece, sent)
        if not _accuses(verdict):
            self._record(piece, verdict)
            return cause
        symptom, verdicts = _symptom(verdict), {piece: verdict}

        def fails(part: Piece) -> bool:
            if self._departure(part) is None:
                return False
            verdicts[part] = self._judged(part)
            return _accuses(verdicts[part]) and _symptom(verdicts[part]) == symptom

        culprit = self._shrunk(piece, fails)
        return self._accuse(culprit, verdicts[culprit])

    def _cut(self, piece: Piece) -> CutPiece:
        return CutPiece(self._bench, self._window, piece, self._declarations)

    def _compared(self, piece: Piece) -> tuple[Sent, Verdict]:
        """Runs a piece, and compares its results with the trace.

        In the model a runtime may derive sizes that the piece only names. So if it cannot take the piece with named
        sizes, it gets fixed ones. The run of the whole model shows whether it can take the model's own.
        """
        for declarations in (self._declarations, None):
            (sent,) = runner.send([CutPiece(self._bench, self._window, piece, declarations).agreeing], self._backend)
            verdict = sent.verdict(self._bench.session.profile)
            self._bench.outcomes[self._backend.label].deaths += map(str, verdict.strays)
            if verdict.outcome not in ("error", "unsupported") or not sent.case.facts.symbolic:
                break
        return sent, verdict

    def _departure(self, piece: Piece) -> object:
        """How a piece departs from the trace. None if it does not."""
        if piece not in self._symptoms:
            verdict = self._compared(piece)[1]
            self._symptoms[piece] = None if verdict.outcome in ("pass", "not_run") else _symptom(verdict)
        return self._symptoms[piece]

    def _judged(self, piece: Piece, sent: Sent | None = None) -> Verdict:
        """The verdict by the piece's bound. A long sum's bound is wide, so a piece that passes runs again thinned."""
        verdict = self._by_its_bound(sent or self._compared(piece)[0])
        if verdict.outcome != "pass":
            return verdict
        try:
            thinned = self._cut(piece).thinned()
        except Invalid:
            return verdict
        again = thinned and self._by_its_bound(runner.send([thinned], self._backend)[0])
        return again if again and again.outcome == "fail" and _accuses(again) else verdict

    def _by_its_bound(self, sent: Sent) -> Verdict:
        """The thorough bound is never the tighter one, so it is only worked out if the quick one is missed."""
        session = self._bench.session
        if sent.case.id.values != THINNED:
            sent = sent._replace(case=with_bound(sent.case, is_thorough=False))
        if (verdict := sent.verdict(session.profile)).outcome == "pass":
            return session.assessor.assess(verdict)
        return session.receive(sent._replace(case=with_bound(sent.case, is_thorough=True)))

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

    def _accuse(self, piece: Piece, verdict: Verdict) -> Piece:
        self._faulty.append(piece)
        self._record(piece, verdict)
        return piece

    def _record(self, piece: Piece, verdict: Verdict) -> None:
        self._bench.record(verdict, "fusion")
        if verdict.case.level == "advisory":
            self._leave_unjudged(piece, f"ONNX does not decide its result: {verdict.note}")
        elif verdict.outcome in ("not_run", "unsupported"):
            self._leave_unjudged(piece, verdict.message)
        else:
            self._bench.outcomes[self._backend.label].pieces += 1

    def _leave_unjudged(self, piece: Piece, reason: str) -> None:
        names = tuple(member.node.name for member in in_order(piece))
        self._bench.outcomes[self._backend.label].unjudged_pieces.append(UnjudgedPiece(names, reason))


def _symptom(verdict: Verdict) -> object:
    return verdict.outcome, verdict.stage, verdict.comparison.kind


def _accuses(verdict: Verdict) -> bool:
    """A refusal counts, since the backend has taken each of the nodes alone."""
    return verdict.case.level == "required" and verdict.outcome not in ("pass", "not_run")
