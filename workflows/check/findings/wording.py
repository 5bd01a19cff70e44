"""The sentences in which the terminal and the page tell what a check found. They are for a vendor's customer."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from opconform.common.text import counted, printable
from opconform.workflows.check.findings.grouping import Finding, NodeGroup
from opconform.workflows.check.outcome import ModelOutcome, OutputDistance

_NAME, _MESSAGE = 100, 400  # the most characters that are shown
_HAPPENS = {
    "fail": "gives a wrong answer",
    "error": "raises an error",
    "unsupported": "is refused, although the claim includes it",
    "crash": "crashes the backend",
    "timeout": "hangs",
}
_BLAMES = {
    "optimizer": "the backend's optimiser: the fault goes away with it switched off",
    "kernel": "a kernel: the fault stays with the optimiser switched off",
    "node": "this operator's kernel: the node goes wrong on its own",
    "together": "how the backend runs these nodes together: none of them goes wrong on its own",
}


def short(text: object, most: int = _NAME) -> str:
    """Text from a model or a backend as one harmless line. A long one loses its middle."""
    line = str(text)
    line = printable(line if len(line) <= 2 * most else line[:most] + line[-most:])
    return line if len(line) <= most else f"{line[: most // 2]}...{line[3 - most // 2 :]}"


def message(text: str) -> str:
    return short(" ".join(text.split()), _MESSAGE)


def some(names: Iterable[str], most: int = 3) -> str:
    """As in `a, b, c and 9 more`."""
    every = list(names)
    return ", ".join(map(short, every[:most])) + (f" and {len(every) - most:,} more" if len(every) > most else "")


def share(of_bound: float | None) -> str:
    """How much of its bound a node's error takes."""
    if of_bound is None or math.isinf(of_bound):
        return "" if of_bound is None else "beyond any bound"
    if of_bound > 1:
        return (
            f"{of_bound:,.{0 if of_bound >= 10 else 2}f} times the bound" if of_bound < 1e6 else "far beyond the bound"
        )
    return "exact" if not of_bound else "under 0.1%" if of_bound < 0.001 else f"{of_bound:.1%}"


def figure(number: float | None) -> str:
    return "not measured" if number is None else "infinite" if math.isinf(number) else f"{number:.2g}"


def subject(outcome: ModelOutcome) -> str:
    return f"{short(outcome.model)} on {_backend(outcome)}"


def title(finding: Finding) -> str:
    """As in `Softmax gives a wrong answer in 12 places`."""
    fault = finding.example
    ops, happens = [short(op) for op in fault.record["ops"]], _HAPPENS[fault.record["outcome"]]
    if finding.is_whole:
        return f"The whole model {happens}"
    if len(fault.nodes) == 1:
        what = short(fault.record.get("op", "")) if fault.stage != "whole" else ops[0]
    else:
        what = f"{' + '.join(ops)}, run together," if len(ops) <= 6 else f"A piece of {len(fault.nodes):,} nodes"
    return f"{what} {happens}" + (f" in {len(finding.places):,} places" if len(finding.places) > 1 else "")


def evidence(finding: Finding) -> list[str]:
    """What the backend did in the finding's example, and the first wrong elements."""
    record = finding.example.record
    first = message(record.get("message", ""))
    if record["outcome"] != "fail":
        first = f"at {record['stage']}: {first}"
    elif (of_bound := record.get("error", {}).get("of_bound")) and of_bound > 1:
        first += f"; the worst is {share(of_bound)}"
    return [first, *map(message, record.get("details", ()))]


def remarks(finding: Finding) -> Iterator[tuple[str, str]]:
    """What else is known of a finding, each with a label."""
    fault = finding.example
    if fault.stage == "exact sums":
        yield (
            "inputs",
            "made up so that its sums hardly round; on the model's own, rounding could hide a fault this small",
        )
    if blame := fault.record.get("blame"):
        yield "blame", _BLAMES[blame]
    elif not finding.is_whole and fault.record["outcome"] != "unsupported":
        yield "blame", _BLAMES["node" if len(fault.nodes) == 1 and fault.stage != "whole" else "together"]
    if name := fault.record.get("expectation"):
        does = f": {message(finding.known.does)}" if finding.known and finding.known.does else ""
        yield "excused" if finding.is_excused else "known", f"{name}{does}"


def operators_in(group: NodeGroup) -> str:
    return some((op for op, _ in Counter(node.op for node in group.nodes).most_common()), 4)


def tally(outcome: ModelOutcome) -> str:
    """As in `630 right, 6 wrong, 1 not judged`."""
    counts = Counter[str](node.state for node in outcome.nodes)
    words = {"right": "right", "wrong": "wrong", "crashed": "failed to run", "refused": "refused"}
    shown = (words | {"not judged": "not judged"}).items()
    return ", ".join(f"{counts[state]:,} {word}" for state, word in shown if counts[state]) or "none"


def pieces(outcome: ModelOutcome) -> str:
    failed, left = sum(fault.stage == "fusion" for fault in outcome.faults), len(outcome.unjudged_pieces)
    parts = [f"{counted(outcome.pieces, 'piece')} of connected nodes judged"]
    parts.append(f"{counted(failed, 'fault')} among them" if failed else "none at fault" if outcome.pieces else "")
    parts.append(f"{left:,} not judged" if left else "")
    return ", ".join(filter(None, parts))


def whole(outcome: ModelOutcome) -> str:
    """What became of the model as users run it."""
    words = {
        "right": "it runs, with the right shapes and types",
        "wrong": "it goes wrong",
        "refused": "the backend refuses it",
        "crashed": "it fails to run",
        "not judged": "not judged",
    }
    return words[outcome.whole.state] + (f": {message(outcome.whole.reason)}" if outcome.whole.reason else "")


def distance(output: OutputDistance) -> str:
    if output.distance is None:
        return f"{short(output.name)}: its values cannot be compared"
    drift = "" if output.drift is None else f", where rounding alone moves it by {figure(output.drift)}"
    far = ", so it is far off" if output.is_far_off else ""
    return f"{short(output.name)} is {figure(output.distance)} from the right answer{drift}{far}"


def closing_line(outcome: ModelOutcome, findings: Sequence[Finding]) -> str:
    """Whether the model runs right, and what was not judged. It says that it does only if the exit status is 0."""
    gaps = list(_gaps(outcome))
    return " ".join([_answer(outcome, findings, has_gaps=bool(gaps)), *gaps])


def _answer(outcome: ModelOutcome, findings: Sequence[Finding], *, has_gaps: bool) -> str:
    model, backend, state = short(outcome.model), _backend(outcome), outcome.whole.state
    found = counted(sum(not finding.is_excused for finding in findings), "finding")
    open_faults = [fault for fault in outcome.faults if not fault.is_excused]
    if outcome.is_green:
        if findings:
            return f"{model} shows {counted(len(findings), 'fault')} on {backend}, which your --expectations excuse."
        if state == "not judged":
            return f"No fault was found in {model} on {backend}."
        if has_gaps:
            return f"{model} runs right on {backend}, as far as it was judged."
        return f"{model} runs right on {backend} with these inputs: every node was judged."
    if state in ("refused", "crashed"):
        why = "the backend refuses it" if state == "refused" else "the backend fails on it"
        return f"{model} does not run on {backend}: {why}" + (f", with {found}." if open_faults else ".")
    if state == "right" and open_faults and all(fault.record["outcome"] != "fail" for fault in open_faults):
        return f"{model} runs on {backend} as a whole, but parts of it fail to run on their own: {found}."
    if open_faults or state == "wrong":
        return f"{model} does not run right on {backend}: {found if open_faults else 'the whole model goes wrong'}."
    if outcome.deaths:
        return f"{model} does not run right on {backend}: the backend died, with no node to blame."
    return f"Whether {model} runs right on {backend} is not known: nothing could be judged."


def _gaps(outcome: ModelOutcome) -> Iterator[str]:
    """A sentence for each kind of thing that was not judged. A node that the backend refuses alone is not either."""
    if left := sum(node.state in ("not judged", "refused") for node in outcome.nodes):
        yield f"{left:,} of {counted(len(outcome.nodes), 'node')} {_was(left)} not judged."
    if partly := sum(node.state == "right" and bool(node.reason) for node in outcome.nodes):
        yield f"{counted(partly, 'node')} {_was(partly)} judged only in part."
    if count := len(outcome.unjudged_pieces):
        yield f"{counted(count, 'piece')} of connected nodes {_was(count)} not judged."
    if outcome.whole.state == "not judged":
        yield "The whole model was not judged."


def _was(count: int) -> str:
    return "was" if count == 1 else "were"


def _backend(outcome: ModelOutcome) -> str:
    return f"{short(outcome.backend)} {short(outcome.backend_version)}".strip()
