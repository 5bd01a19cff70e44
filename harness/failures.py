"""Which of a run's verdicts are explained to whoever is watching it."""

from collections.abc import Callable

from opconform.harness.verdicts.verdict import Verdict

FAILURES_SHOWN = 50


class Explainer:
    """Puts the first unexpected verdicts into words. `expected_too` adds all the others that are not passes."""

    def __init__(self, in_words: Callable[[Verdict], str], *, expected_too: bool = False) -> None:
        self._in_words, self._expected_too = in_words, expected_too
        self._unexpected = 0

    def explain(self, verdict: Verdict) -> str:
        """The verdict in words. Empty for one that is not to be shown."""
        if verdict.is_unexpected:
            self._unexpected += 1
            return self._in_words(verdict) if self._unexpected <= FAILURES_SHOWN else ""
        if not self._expected_too or verdict.outcome == "pass":
            return ""
        why = f"known fault: {fault}" if (fault := verdict.standing.expectation) else verdict.note
        why += ", which is not yet explained" if verdict.standing.is_unexplained else ""
        return self._in_words(verdict) + (f"\n  note:   {why}" if why else "")


class FailurePrinter:
    """Prints explanations as they come, and in the end says how many failures it has left out."""

    def __init__(self) -> None:
        self.unexpected = 0

    def see(self, explanation: str, *, is_unexpected: bool) -> None:
        """Prints an explanation. Several explainers may send them, so it applies FAILURES_SHOWN again."""
        if is_unexpected:
            self.unexpected += 1
        if explanation and (not is_unexpected or self.unexpected <= FAILURES_SHOWN):
            print(explanation, end="\n\n")

    def finish(self) -> None:
        if self.unexpected > FAILURES_SHOWN:
            print(f"... and {self.unexpected - FAILURES_SHOWN} more; --results FILE records them all")
