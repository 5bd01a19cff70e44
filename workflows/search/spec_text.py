"""A finding as a spec, so that `--specs` makes a rendered test of it."""

import math
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import yaml

from opconform.cases.attributes import decoded
from opconform.cases.graphs import qualified_op
from opconform.cases.pattern_graph import text_of_nodes
from opconform.cases.values import Map, Value, tensors, widened
from opconform.generator.random_graphs.library import Library
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.formal_names import with_formal_names
from opconform.oracle.graphs.solution import GraphSolution
from opconform.references.numbers import Array

_FROM_THE_SPEC = {"op", "domain", "default_opset", "standard", "signature", "accuracy", "dtype_attributes", "checker"}


def spec_files(case: ConcreteCase, name: str, library: Library) -> dict[str, str]:
    """The text of each file of the graph's spec: a pattern, or else a scenario. Empty if neither can hold it."""
    solution = case.solution
    assert isinstance(solution, GraphSolution)
    nodes = solution.graph.nodes
    if not any(node.domain or solution.graph.definition(node).checker for node in nodes) and not solution.checker:
        return {"pattern.yaml": _pattern(case, solution, name)}
    return _scenario(case, solution, library) if len(nodes) == 1 else {}


def _pattern(case: ConcreteCase, solution: GraphSolution, name: str) -> str:
    graph = solution.graph
    inputs = {each: _input(case, each, value) for each, value in solution.inputs.items()}
    head = {"format": 1, "pattern": name, "opsets": [case.facts.opset], "variations": case.facts.symbolic}
    nodes = "".join(f"  {text_of_nodes([node])}\n" for node in graph.nodes)
    rest = {
        "inputs": inputs,
        "typed": {each: str(graph.scope.types[each]) for each in inputs},
        "outputs": list(graph.outputs),
        "values": ["ordinary"],
    }
    return f"{_dumped(head)}graph: |\n{nodes}{_dumped(rest)}"


def _scenario(case: ConcreteCase, solution: GraphSolution, library: Library) -> dict[str, str]:
    """A spec of the operator with just this node. A user's own reference is copied beside it."""
    (node,) = solution.graph.nodes
    entry, version = library.entry(qualified_op(node)), solution.graph.definition(node).schema.version
    spec = entry.spec.model_dump(mode="json", include=_FROM_THE_SPEC, exclude_defaults=True)
    files, named = dict[str, str](), with_formal_names(case, solution)
    assert isinstance(named.solution, GraphSolution)
    definition = solution.graph.definition(node)
    for key, function in (("reference", definition.reference), ("checker", solution.checker)):
        file, _, own = function.rpartition(":")
        if file:
            needed = [Path(file)] if entry.source.is_users else Path(file).parent.glob("*.py")
            files |= {each.name: each.read_text(encoding="utf-8") for each in needed}
        spec |= {key: f"{Path(file).stem}.{own}" if file else function} if function else {}
    types = named.solution.graph.scope.types
    formals = definition.schema.named_outputs(named.solution.graph.nodes[0])
    formals += definition.schema.named_inputs(named.solution.graph.nodes[0])
    spec |= {
        "versions": [version],
        "types": {formal.type: [str(types[own])] for formal, own in formals if formal.type in definition.schema.types},
        "inputs": {each: _input(named, each, value) for each, value in named.solution.inputs.items()},
        "attributes": {each.name: _attribute(each, definition.dtype_attributes) for each in node.attribute},
        "outputs": list(named.solution.graph.outputs),
        "values": ["ordinary"],
    }
    return {"scenario.yaml": _dumped({"format": 1, **spec}), **files}


def _attribute(attribute: onnx.AttributeProto, dtype_attributes: Collection[str]) -> Any:
    if isinstance(value := decoded(attribute), np.ndarray):
        return _literal(value)
    return "auto" if attribute.name in dtype_attributes else value


def _input(case: ConcreteCase, name: str, value: Value) -> dict[str, Any]:
    """An input as a spec writes it: a literal, or a drawn input if it is empty, symbolic or no tensor."""
    is_constant = name in case.facts.constant
    members = tensors(value)
    if isinstance(value, Map):
        return {"keys": list(value.keys)}
    if not isinstance(value, np.ndarray):
        shapes = [list(x.shape) for x in members]
        return {"shape": [1], "empty": True} if value is None else {"sequence": shapes}
    supply = {"supply": "constant" if is_constant else "runtime"}
    wide = widened(value)
    if not value.size:
        return {"shape": list(value.shape), **supply}
    if case.facts.symbolic and not is_constant and wide.dtype.kind == "f" and np.isfinite(wide).all():
        return {"shape": list(value.shape), "range": [float(wide.min()), float(wide.max())], **supply}
    return {"value": _literal(value), **supply}


def _literal(value: Array) -> Any:
    cells = np.empty(value.size, object)
    cells[:] = [_cell(each) for each in (value if value.dtype == np.float32 else widened(value)).flat]
    return cells.reshape(value.shape).tolist()


def _cell(x: Any) -> Any:
    """One element as a spec spells it. A float32 gets the fewest digits that tell it from its neighbours."""
    if isinstance(x, np.complexfloating):
        return f"{x.real!s}{x.imag:+}j"
    if isinstance(x, np.floating):
        return float(str(x)) if math.isfinite(x) else str(x)
    return x if isinstance(x, str) else int(x)


def _dumped(data: dict[str, Any]) -> str:
    return "".join(
        yaml.safe_dump(
            {key: value},
            default_flow_style=None if isinstance(value, dict | list) else False,
            sort_keys=False,
            width=116,
        )
        for key, value in data.items()
    )
