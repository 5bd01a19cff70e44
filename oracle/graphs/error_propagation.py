"""The answer to a graph of several nodes, with a bound that is carried from each node to the next.

Each value in the graph is known only to within an error. A node's result gets the node's own bound, and on top of that
the distance that the result moves when its operands are moved by their errors. docs/patterns.md has more.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import onnx

from opconform.cases.graphs import captured_names
from opconform.cases.values import Value, each_tensor, tensors
from opconform.oracle.answer import Answer
from opconform.oracle.graphs.branching import Pick, with_alternatives
from opconform.oracle.graphs.carried import Carried, with_methods_joined
from opconform.oracle.graphs.node_step import NodeStep
from opconform.oracle.graphs.quantized_steps import with_steps_listed
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.narrow_answers import returned_input
from opconform.oracle.narrow_range import inputs_beyond
from opconform.references.context import Unspecified


def propagate(
    nodes: Sequence[onnx.NodeProto],
    scope: GraphScope,
    inputs: Mapping[str, Value],
    outputs: Collection[str],
    inexact: Mapping[str, Carried] | None = None,
) -> Answer:
    """The graph's answer, in which each tensor's error is its whole bound: the class `composed` adds nothing.

    `inexact` are further inputs, which come with errors of their own.
    """
    return with_alternatives(partial(_run_graph, nodes, scope, inputs, outputs, inexact or {}))


def _run_graph(
    nodes: Sequence[onnx.NodeProto],
    scope: GraphScope,
    inputs: Mapping[str, Value],
    outputs: Collection[str],
    inexact: Mapping[str, Carried],
    pick: Pick,
) -> Answer:
    known = {name: each_tensor(partial(Carried.of_input, narrow=scope.narrow), value) for name, value in inputs.items()}
    known |= inexact
    results = {name: returned_input(inputs[name], scope.narrow) for name in outputs if name in inputs}
    read = {name for node in nodes for name in (*node.input, *captured_names(node))}
    unspecified, open_shape, looseness = inputs_beyond(inputs, scope.narrow), False, 0.0
    any_unit_axes = False
    for node in nodes:
        step = NodeStep(scope, node, known)
        open_shape |= step.base.open_shape
        any_unit_axes |= step.base.any_unit_axes
        if step.base.any_unit_axes and not read.isdisjoint(node.output):
            reason = f"the rank of {node.op_type}'s result is open, and another node reads that"
            unspecified.append(Unspecified(np.array(True), reason, shape_too=True))
        for name in step.base.layout:
            chosen = {tensor: step.bounded(tensor) for tensor in tensors(step.base.layout[name])}
            if name in read:
                chosen = {tensor: pick(tensor, with_methods_joined(each)) for tensor, each in chosen.items()}
                passed = {tensor: step.passed_on(tensor, each) for tensor, each in chosen.items()}
                looseness = max([looseness, *map(step.looseness, passed.values())])
                known[name] = each_tensor(passed.__getitem__, step.base.layout[name])
            if name in outputs:
                results[name] = each_tensor(with_steps_listed, each_tensor(chosen.__getitem__, step.base.layout[name]))
        unspecified += step.unspecified
    answer = Answer.of({name: results[name] for name in outputs}, unspecified, open_shape=open_shape)
    return replace(answer, looseness=looseness, any_unit_axes=any_unit_axes)
