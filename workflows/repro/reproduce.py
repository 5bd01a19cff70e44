"""Shrinking a failing case and writing its folder, with a word to the user at each step. Any concrete case will do."""

from collections.abc import Callable
from pathlib import Path

import onnx

from opconform.cases.values import tensors
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.workflows.repro.shrink.candidate import Candidate
from opconform.workflows.repro.shrink.search import Shrinker
from opconform.workflows.repro.under_test import Failure, ReproBackend
from opconform.workflows.repro.write.attempt import SCRIPT
from opconform.workflows.repro.write.copying import FOLDER
from opconform.workflows.repro.write.folder import REPORT, check_unused, write_folder


def reproduce(
    original: Failure,
    start: Candidate,
    under_test: ReproBackend,
    out: Path,
    seconds: float,
    say: Callable[[str], None],
) -> None:
    """`start` is the failing case in a form that can be shrunk, for which there are `seconds`."""
    check_unused(out)
    say(f"{named(original.case, under_test)}: {_outcome(original.verdict)}")
    shrinker = Shrinker(original, start, under_test.verdict, seconds)
    if original.earlier:
        earlier = ", ".join(each.id for each in original.earlier)
        say(f"it passes alone, and fails after {earlier} on the same prepared model")
    elif not shrinker.shrink() and seconds:
        say(f"note: shrinking stopped after {seconds:g} s; --shrink-seconds gives it longer")
    written = write_folder(out, original, shrinker.smallest, under_test)
    verdict, before, after = written.failure.verdict, _size(original.case), _size(written.failure.case)
    if written.failure is original:
        say(f"kept as it is: {before}")
    else:
        change = f"shrunk from {before} to {after}" if before != after else f"simplified, with its {before}"
        say(f"{change}: {_outcome(verdict)}")
        for detail in verdict.details:
            say(f"  {detail}")
    if written.attempt and not written.attempt.shows_fault:
        last = written.attempt.output.rpartition("\n")[2]
        say(f"warning: run alone, the script did not show this fault, which may depend on the process: {last}")
    if written.route.kind == "suite":
        say(f"note: the script is not standalone: it loads the backend through opconform, as {written.why_not_alone}")
    elif written.route.kind == "runner":
        say("note: the runner is not copied: the script holds its command, and the path of the folder to run that in")
    elif written.route.root is not None:
        say(f"note: {out / FOLDER} holds a copy of the backend's code, for whoever gets the folder to read")
    say(f"written: {out / SCRIPT} and {out / REPORT}")


def named(case: ConcreteCase, under_test: ReproBackend) -> str:
    return f"{case.id} on {under_test.backend.label} {under_test.backend.identity.version}"


def _outcome(verdict: Verdict) -> str:
    first = verdict.message.partition("\n")[0]
    return first if verdict.outcome == "fail" else f"{verdict.outcome} at {verdict.stage}: {first}"


def _size(case: ConcreteCase) -> str:
    """As in `3 nodes and 1 input element`."""
    counts = {"node": len(onnx.ModelProto.FromString(case.model).graph.node)} if case.facts.is_graph else {}
    counts["input element"] = sum(x.size for value in case.solution.inputs.values() for x in tensors(value))
    return " and ".join(f"{count} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items())
