"""The verdict on a case of invalid input. No answer to it is right, so all that counts is how the backend ends."""

from dataclasses import replace

from opconform.cases.facts import Violation
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.verdict import CaseDeath, PortabilityNote, Verdict
from opconform.oracle.compare import Comparison
from opconform.oracle.concrete import ConcreteCase

_ANSWERED = "it answered, and the text demands an error"


def judge_invalid(case: ConcreteCase, violation: Violation, backend: str, reply: Reply) -> Verdict:
    """The verdict on invalid input. A clean error passes, and so does an answer unless the text demands an error.

    An answer that passes gets a portability note. A refusal, a crash and a hang keep their outcomes.
    """
    verdict = Verdict(
        case,
        backend,
        reply.outcome or "pass",
        reply.stage,
        reply.message,
        exception=reply.exception,
        death=CaseDeath(reply.signal, reply.stderr),
        is_untried=reply.is_untried,
        is_contradicted=reply.is_contradicted,
        strays=reply.strays,
    )
    if reply.outcome == "error":
        is_backends_own = reply.stage != "compare" and not reply.is_contradicted  # and not about a board's files
        return replace(verdict, outcome="pass") if is_backends_own else verdict
    if reply.outcome is not None:
        return verdict
    verdict = replace(verdict, got=reply.rounds[0].outputs)
    if violation.clause:
        return replace(verdict, outcome="fail", message=_ANSWERED, comparison=Comparison("answered", _ANSWERED))
    note = PortabilityNote("answered_invalid_input", f"it answered, although the rule is that {violation.rule}")
    return replace(verdict, portability=(note,))
