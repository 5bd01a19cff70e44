"""Drafts with less in their model: fewer attributes, operands and results, and a plainer declaration."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from opconform.cases.rows import ModelDef
from opconform.workflows.repro.shrink.cuttable_axes import is_free
from opconform.workflows.repro.shrink.draft import Draft, answer_or_none, same_answer


def plainer(draft: Draft, relatives: Sequence[ModelDef]) -> Iterator[Draft]:
    """`relatives` are the suite's nodes of this operator version. They show what may be left out."""
    node, row, operator = draft.model_def, draft.model_def.row, draft.model_def.operator

    def changed(**departures: Any) -> Draft:
        return draft.with_node(replace(node, row=replace(row, **departures)))

    if row.symbolic:
        yield changed(symbolic="")
    if row.blank:
        yield changed(blank="")
    yield from (changed(constant=_less(row.constant, name)) for name in row.constant)
    yield from (changed(runtime=_less(row.runtime, name)) for name in row.runtime)
    if operator.graph:
        return
    for name in (name for name in node.outputs if name in operator.optional):
        if any(other.outputs == _less(node.outputs, name) for other in relatives):
            yield changed(outputs=_less(node.outputs, name))
    for name in reversed([*node.inputs]):
        if any(tuple(other.inputs) == _less(tuple(node.inputs), name) for other in relatives):
            yield changed(without=(*row.without, name))
    for name in node.attributes:
        if name not in operator.dtype_attributes and operator.attributes[name] != "graph":
            candidate = changed(without=(*row.without, name))
            if _may_lack(name, draft, candidate, relatives):
                yield candidate


def _less(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)


def _may_lack(attribute: str, draft: Draft, candidate: Draft, relatives: Sequence[ModelDef]) -> bool:
    """An attribute may be all that makes the shapes fit, or that makes the scenario's class of bound the right one."""
    node, operands = draft.model_def, _operands(candidate.model_def)
    if all(attribute in other.attributes for other in relatives):
        return False
    if not node.scenario.accuracy and (node.operator.attributes[attribute] == "float" or is_free(draft)):
        return True
    if any(other.scenario is node.scenario and _operands(other) == operands for other in relatives):
        return True
    return same_answer(answer_or_none(node, draft.probe), answer_or_none(candidate.model_def, candidate.probe))


def _operands(node: ModelDef) -> str:
    return f"{sorted(node.attributes.items())} {node.inputs}"
