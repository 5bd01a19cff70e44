"""A backend that expands ONNX's function bodies, and runs each of their nodes on our references, in its own type."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import onnx
from onnx import defs, numpy_helper

from opconform.cases.types import TensorType, type_of_proto
from opconform.generator.spec.definitions import definitions
from opconform.oracle.graphs.definitions import Operators
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.model import build_model
from opconform.references import Invalid

_TABLE = definitions()
# Inputs that must be scalars, for which some bodies give a vector of one element. Runtimes take that.
_SCALARS = {"Range": (0, 1, 2), "Pad": (2,)}


class NoExpansion(Exception):
    """ONNX gives this node no body, or one that is no valid graph for its types and shapes."""


class _Sequence(list):
    """A sequence that knows its type, even when it is empty."""

    def __init__(self, tensors, kind):
        super().__init__(tensors)
        self.kind = kind


def _typed(value, kind):
    return _Sequence(value, kind) if isinstance(value, list) else value


def to_nearest(result):
    return result.array


def body_opsets(schema):
    """The opsets for which an operator version has a body. Most have one or none."""
    return sorted({*schema.function_opset_versions, *schema.context_dependent_function_opset_versions})


def expanded(solution, body_opset=None, nested=False, rounding=to_nearest, ran=None):
    """The outputs of a solution's model, with each node that has a body replaced by it.

    `body_opset` picks among an operator's bodies. With `nested`, the nodes of a body are expanded in their turn.
    `rounding` makes an array of a node's exact result. Each schema that is run as a kernel is added to the list `ran`.
    """
    model = build_model(solution)
    values = {feed.name: _typed(feed.value, feed.type) for feed in solution.fed}
    runner = _Runner(model.opset_import[0].version, body_opset, nested, rounding, [] if ran is None else ran)
    with np.errstate(all="ignore"):
        return runner.graph(model.graph, values)


@dataclass
class _Runner:
    opset: int
    body_opset: int | None
    nested: bool
    rounding: Callable
    ran: list
    expands: bool = True

    def graph(self, graph, outer):
        values = outer | {each.name: numpy_helper.to_array(each) for each in graph.initializer}
        self._nodes(graph.node, values)
        return [values[each.name] for each in graph.output]

    def _nodes(self, nodes, values):
        for node in nodes:
            results = self._node(node, [values[name] if name else None for name in node.input], values)
            values |= {name: result for name, result in zip(node.output, results, strict=False) if name}

    def _node(self, node, inputs, scope):
        attributes = {each.name: each for each in node.attribute}
        if node.op_type == "If":
            return self.graph(attributes["then_branch" if inputs[0].item() else "else_branch"].g, scope)
        if node.op_type == "Loop":
            return self._loop(attributes["body"].g, inputs, scope)
        if node.op_type == "Scan":
            return self._scan(attributes, inputs, scope)
        schema = defs.get_schema(node.op_type, self.opset)
        is_inner_range = node.op_type == "Range" and not self.body_opset  # a loop that is slow here, and only counts
        if self.expands and body_opsets(schema) and not is_inner_range:
            try:
                return self._body(schema, node, inputs, scope)
            except NoExpansion:
                if self.body_opset:
                    raise
        self.ran.append(schema)
        return _kernel(node, self.opset, inputs, self.rounding)

    def _body(self, schema, node, inputs, scope):
        """A body for a later opset stands in where the model's own has none, as it does after a version conversion."""
        known = body_opsets(schema)
        opset = self.body_opset or max((each for each in known if each <= self.opset), default=known[0])
        if opset in schema.function_opset_versions:
            serialized = schema.get_function_with_opset_version(opset)
        else:
            types = [_proto_of(x).SerializeToString() for x in inputs]
            serialized = schema.get_context_dependent_function_with_opset_version(
                opset, node.SerializeToString(), types
            )
        body = onnx.FunctionProto.FromString(serialized)
        if not body.node:
            raise NoExpansion("ONNX builds no body for this node")
        given = {name: each.default_value for name, each in schema.attributes.items() if each.default_value.name}
        _bind(body.node, given | {each.name: each for each in node.attribute})
        values = scope | dict.fromkeys(body.input) | dict(zip(body.input, inputs, strict=False))
        inner = next(each.version for each in body.opset_import if not each.domain)
        replace(self, opset=inner, body_opset=None, expands=self.nested)._nodes(body.node, values)
        return [values.get(name) for name in body.output]

    def _step(self, body, inputs, scope):
        return self.graph(body, scope | {each.name: x for each, x in zip(body.input, inputs, strict=True)})

    def _loop(self, body, inputs, scope):
        count, going, *state = inputs
        steps = []
        while (count is None or len(steps) < count) and (going is None or going):
            going, *results = self._step(body, [np.array(len(steps), np.int64), np.array(True), *state], scope)
            state = results[: len(state)]
            steps.append(results[len(state) :])
        has_scan_output = len(body.output) > 1 + len(state)  # only Range's loop has one, of its state's type
        if has_scan_output and not steps:
            return [*state, np.empty(0, state[0].dtype)]
        return [*state, *_stacked(steps)]

    def _scan(self, attributes, inputs, scope):
        assert set(attributes) == {"body", "num_scan_inputs"}, "each scan runs forwards along the first axis"
        body, kept = attributes["body"].g, len(inputs) - attributes["num_scan_inputs"].i
        state, steps = inputs[:kept], []
        for elements in zip(*inputs[kept:], strict=True):
            results = self._step(body, [*state, *map(np.asarray, elements)], scope)
            state = results[:kept]
            steps.append(results[kept:])
        return [*state, *_stacked(steps)]


def _stacked(steps):
    return [np.stack(each) for each in zip(*steps, strict=True)]


def _bind(nodes, given):
    """Gives each attribute that refers to one of the calling node its value, or drops it if there is none."""
    for node in nodes:
        for attribute in list(node.attribute):
            name, source = attribute.name, attribute.ref_attr_name
            if source in given:
                attribute.CopyFrom(given[source])
                attribute.name = name
            elif source:
                node.attribute.remove(attribute)
            else:
                _bind(attribute.g.node, given)


def _type_of(value):
    return value.kind if isinstance(value, list) else TensorType.of(value.dtype)


def _proto_of(value):
    if value is None:
        return onnx.TypeProto()
    return _type_of(value).proto(None if isinstance(value, list) else value.shape)


def _kernel(node, opset, inputs, rounding):
    """One node's exact result, rounded to its type."""
    scalars = _SCALARS.get(node.op_type, ())
    inputs = [x.reshape(()) if position in scalars and x is not None else x for position, x in enumerate(inputs)]
    names = [f"input {position}" if x is not None else "" for position, x in enumerate(inputs)]
    present = {name: x for name, x in zip(names, inputs, strict=True) if name}
    renamed = onnx.NodeProto(op_type=node.op_type, input=names, output=node.output, attribute=node.attribute)
    types = tuple((name, _type_of(x)) for name, x in present.items())
    scope = _scope_of(renamed.SerializeToString(), opset, types)
    try:
        answer = scope.call(renamed, present).answer()
    except Invalid as rule:
        raise NoExpansion(f"its {node.op_type} breaks the rule that {rule}") from None
    results = answer.assemble(lambda name: rounding(answer.outputs[name]))
    return [_typed(results.get(name), scope.types.get(name)) for name in node.output]


@cache
def _scope_of(serialized, opset, types):
    """A scope for one node, with the types of its inputs and those that ONNX infers for its outputs."""
    node = onnx.NodeProto.FromString(serialized)
    schema, protos = defs.get_schema(node.op_type, opset), {name: kind.proto() for name, kind in types}
    try:
        inferred = onnx.shape_inference.infer_node_outputs(schema, node, protos)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        raise NoExpansion(f"its {node.op_type} is invalid: {error}") from None
    outputs = {name: type_of_proto(inferred[name]) for name in node.output if name}
    return GraphScope(Operators(_TABLE, {"": opset}), dict(types) | outputs)
