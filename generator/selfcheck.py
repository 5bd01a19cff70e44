"""Checking our references against work that nobody here wrote: the test vectors of the installed onnx package."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.generator.catalogue import Entry, find_sources, read_entry
from opconform.generator.plan import operator_of
from opconform.generator.signature import Formal, Signature
from opconform.harness import paths
from opconform.harness.compare import bound_of
from opconform.harness.dtypes import DTYPES
from opconform.harness.errors import UserError, unknown
from opconform.harness.oracle import BadReference, Expected, evaluate, widened
from opconform.harness.profiles import Accuracy, load_profile
from opconform.harness.yamlfile import Document, load, yaml_files
from opconform.references.context import Invalid
from opconform.references.numbers import Array, is_float


class DisputedVectors(Document):
    vectors: dict[str, str]  # each vector's name, with the clause that shows why it and our reference differ


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    explained: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def is_clean(self) -> bool:
        return not self.problems

    def lines(self) -> list[str]:
        return [*self.explained, *self.problems, *(f"{count:5} {kind}" for kind, count in self.counts.most_common())]


def check_vectors(ops: Sequence[str] = ()) -> Report:
    sources = {source.file.stem: source for source in find_sources(())}
    for op in ops:
        if op not in sources:
            raise UserError(unknown("operator", op, sources))
    entries = {op: read_entry(sources[op]) for op in ops or sources}
    disputed = {
        name: clause
        for file in yaml_files(paths.REFERENCES / "disputed_vectors")
        for name, clause in load(file, DisputedVectors).vectors.items()
    }
    report = Report()
    for vector in _single_node_vectors():
        node = vector.model.graph.node[0]
        if not ops or node.op_type in ops:
            kind, detail = _check(vector, entries.get(node.op_type))
            if vector.name in disputed and kind == "disagree":
                kind, detail = "disagree with the standard's text", disputed[vector.name]
            elif vector.name in disputed and kind == "agree":
                report.problems.append(f"{vector.name}: it agrees now, and is still listed as disputed")
            report.counts[kind] += 1
            if detail:
                (report.problems if kind == "disagree" else report.explained).append(f"{vector.name}: {detail}")
    return report


def _single_node_vectors() -> Iterator[Any]:
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        vectors: list[Any] = collect_testcases(None)
    for vector in vectors:
        nodes = vector.model.graph.node
        if len(nodes) == 1 and nodes[0].domain in ("", "ai.onnx") and "_expanded" not in vector.name:
            yield vector


def _check(vector: Any, entry: Entry | None) -> tuple[str, str]:
    """The kind of result, and a detail if there is anything to say."""
    opset = next(each.version for each in vector.model.opset_import if each.domain in ("", "ai.onnx"))
    signature = next((s for s in entry.signatures if s.opsets[0] <= opset <= s.opsets[1]), None) if entry else None
    if entry is None or signature is None:
        return "are of an operator version that no spec covers", ""
    for inputs, outputs in vector.data_sets:
        arrays = [_array(value) for value in (*inputs, *outputs)]
        if any(array is None or array.dtype.name not in DTYPES for array in arrays):
            return "use a type that is not under test", ""
        graph = vector.model.graph
        named = {value.name: array for value, array in zip((*graph.input, *graph.output), arrays, strict=True)}
        named |= {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
        try:
            difference, gaps = _difference(vector, entry, signature, named)
        except (Invalid, BadReference) as error:
            return "disagree", f"{type(error).__name__}: {error}"
        if difference and gaps:
            return "differ where ONNX does not decide", gaps
        if difference:
            return "disagree", difference
    return "agree", ""


def _array(value: Any) -> Array | None:
    if isinstance(value, onnx.TensorProto):
        return numpy_helper.to_array(value)
    return np.asarray(value) if isinstance(value, np.ndarray | np.generic) else None


def _by_formal(formals: Sequence[Formal], actual: Sequence[str], named: dict[str, Any]) -> dict[str, Array]:
    names = [formal.name for formal in formals if not formal.variadic]
    names += [f"{formals[-1].stem}_{position}" for position in range(len(actual) - len(names))]
    return {name: named[value] for name, value in zip(names, actual, strict=False) if value}


def _attribute(proto: onnx.AttributeProto) -> Any:
    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(item) for item in value]
        if isinstance(value, onnx.TensorProto):
            return numpy_helper.to_array(value)
        return value.decode() if isinstance(value, bytes) else value

    return plain(helper.get_attribute_value(proto))


def _difference(vector: Any, entry: Entry, signature: Signature, named: dict[str, Any]) -> tuple[str, str]:
    """How the vector's outputs differ from ours, and what ONNX leaves open in it."""
    node = vector.model.graph.node[0]
    inputs, outputs = _by_formal(signature.inputs, node.input, named), _by_formal(signature.outputs, node.output, named)
    operator = operator_of(entry, signature, [*inputs, *outputs])
    attributes = {proto.name: _attribute(proto) for proto in node.attribute}
    answer = evaluate(operator, inputs, attributes, {name: array.dtype for name, array in outputs.items()})
    accuracy = load_profile("default").classes[operator.accuracy]
    differences = (_output_difference(answer.outputs[n], theirs, accuracy, vector) for n, theirs in outputs.items())
    found = "; ".join(f"{name}: {text}" for name, text in zip(outputs, differences, strict=True) if text)
    return found, "; ".join(dict.fromkeys(gap.reason for gap in answer.gaps))


def _output_difference(ours: Expected, theirs: Array, accuracy: Accuracy, vector: Any) -> str:
    """Many vectors are printed to a few digits, so each is allowed the tolerance that it states for itself."""
    if ours.value.shape != theirs.shape:
        return f"we have the shape {list(ours.value.shape)}, and the vector {list(theirs.shape)}"
    close = ours.array == theirs
    if is_float(theirs.dtype):
        with np.errstate(all="ignore"):
            close |= np.isclose(ours.value, widened(theirs), vector.rtol, vector.atol, equal_nan=True)
            close |= np.abs(ours.value - widened(theirs)) <= bound_of(ours, accuracy)
    if close.all():
        return ""
    index = tuple(np.argwhere(~close)[0].tolist())
    return f"{np.count_nonzero(~close)} differ; at {list(index)} we have {ours.value[index]}, it has {theirs[index]}"
