"""Checking our references against work that nobody here wrote: the test vectors of the installed onnx package."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import numpy_helper

from opconform.backends.worker.wire import pack, unpack
from opconform.cases.attributes import decoded
from opconform.cases.dtypes import dtype_name
from opconform.cases.values import Value, type_name, widened
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.common.yamlio import Document, load, yaml_files
from opconform.generator.spec.bodies import references_for
from opconform.generator.spec.catalogue import SpecEntry, find_sources, read_entry
from opconform.generator.spec.language import for_version
from opconform.generator.spec.operators import operator_of
from opconform.generator.spec.signature import Formal, Signature
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.compare import Misshapen, tensors_of
from opconform.oracle.compare_values import judge
from opconform.oracle.profiles import Accuracy, load_profile
from opconform.oracle.reference_call import ReferenceCall
from opconform.oracle.subgraphs import Scope
from opconform.references.context import Invalid, OutOfReach
from opconform.references.numbers import Array, is_float, parts


class DisputedVectors(Document):
    vectors: dict[str, str]  # each vector's name, with the clause that shows why it and our reference differ


class _Finding(NamedTuple):
    kind: str
    detail: str = ""
    silences: Sequence[str] = ()


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    explained: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    silent: dict[str, list[str]] = field(default_factory=dict)  # vectors that ONNX's text does not decide, with why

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
            kind, detail, silences = _check(vector, entries.get(node.op_type))
            if silences:
                report.silent[vector.name] = list(silences)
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


def _check(vector: Any, entry: SpecEntry | None) -> _Finding:
    opset = next(each.version for each in vector.model.opset_import if each.domain in ("", "ai.onnx"))
    signature = next((s for s in entry.signatures if s.opsets[0] <= opset <= s.opsets[1]), None) if entry else None
    if entry is None or signature is None:
        return _Finding("are of an operator version that no spec covers")
    finding, graph = _Finding("agree"), vector.model.graph
    for inputs, outputs in vector.data_sets:
        declared = (*graph.input, *graph.output)
        named = {each.name: _value(value) for each, value in zip(declared, (*inputs, *outputs), strict=True)}
        named |= {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
        try:
            found = _compare(vector, entry, *_question(vector, entry, signature, opset, named))
        except OutOfReach as why:
            return _Finding("are beyond what our reference computes, and unchecked", str(why))
        except (Invalid, UserError) as error:
            return _Finding("disagree", f"{type(error).__name__}: {error}")
        if found.kind == "disagree":
            return found
        finding = finding if found.kind == "agree" else found
    return finding


def _compare(vector: Any, entry: SpecEntry, asked: ReferenceCall, theirs: dict[str, Value]) -> _Finding:
    """Where several answers are right and the spec has a checker, ONNX is not silent, and the checker decides."""
    answer, checkers = asked.answer(), _checkers(entry, asked)
    difference = _difference(vector, asked, answer, theirs)
    if silences := list(dict.fromkeys(gap.reason for gap in answer.gaps if not (gap.checkable and checkers))):
        kind = f"{'differ' if difference else 'agree'} where ONNX does not decide"
        return _Finding(kind, "; ".join(silences), silences)
    if difference.startswith("values") and any(not asked.objection(each, theirs, answer) for each in checkers):
        return _Finding("are another of several right answers")
    return _Finding("disagree" if difference else "agree", difference)


def _value(given: Any) -> Any:
    """In the form that a backend's outputs have."""
    if isinstance(given, list):
        return [_value(item) for item in given]
    array = numpy_helper.to_array(given) if isinstance(given, onnx.TensorProto) else given
    return unpack(pack(None if array is None else np.asarray(array)))


def _by_formal(formals: Sequence[Formal], actual: Sequence[str], named: dict[str, Any]) -> dict[str, Any]:
    names = [formal.name for formal in formals if not formal.variadic]
    names += [f"{formals[-1].stem}_{position}" for position in range(len(actual) - len(names))]
    return {name: named[value] for name, value in zip(names, actual, strict=False) if value}


def _question(
    vector: Any, entry: SpecEntry, signature: Signature, opset: int, named: dict[str, Value]
) -> tuple[ReferenceCall, dict[str, Value]]:
    """What the vector asks, and its own answer."""
    graph = vector.model.graph
    node, types = graph.node[0], {each.name: type_name(each.type) for each in (*graph.input, *graph.output)}
    types |= {tensor.name: dtype_name(numpy_helper.to_array(tensor).dtype) for tensor in graph.initializer}
    inputs, outputs = _by_formal(signature.inputs, node.input, named), _by_formal(signature.outputs, node.output, named)
    attributes = {proto.name: decoded(proto) for proto in node.attribute}
    references = references_for((proto.g for proto in node.attribute), opset, entry.place)
    outer = {name: value for name, value in named.items() if name not in node.output}
    asked = ReferenceCall(
        operator_of(entry, signature, [*inputs, *outputs]),
        inputs,
        Scope(outer, {name: types[name] for name in outer}, opset, references).bind(attributes),
        _by_formal(signature.outputs, node.output, types),
        _by_formal(signature.inputs, node.input, types),
    )
    return asked, outputs


def _difference(vector: Any, asked: ReferenceCall, answer: Answer, theirs: dict[str, Value]) -> str:
    try:
        arrays = tensors_of(list(theirs.values()), answer)
    except Misshapen as problem:
        return f"the vector has the {problem}"
    accuracy = load_profile("default").classes[asked.operator.accuracy]
    differences = {name: _output_difference(answer.outputs[name], x, accuracy, vector) for name, x in arrays.items()}
    return "; ".join(f"values of {name}: {text}" for name, text in differences.items() if text)


def _checkers(entry: SpecEntry, asked: ReferenceCall) -> list[str]:
    named = (for_version(each.checker or "", asked.operator.version) for _, each, _ in entry.variations())
    return [checker for checker in dict.fromkeys(named) if checker]


def _output_difference(ours: Expected, theirs: Array, accuracy: Accuracy, vector: Any) -> str:
    """Many vectors are printed to a few digits, so each is allowed the tolerance that it states for itself."""
    if theirs.dtype.kind == "c":
        ours, theirs = ours.in_parts(), parts(theirs)
    with np.errstate(all="ignore"):
        close = np.asarray(ours.array == theirs) | judge(ours, theirs, accuracy).ok
    if is_float(theirs.dtype):
        with np.errstate(all="ignore"):
            close |= np.isclose(ours.value, widened(theirs), vector.rtol, vector.atol, equal_nan=True)
    if close.all():
        return ""
    index = tuple(np.argwhere(~close)[0].tolist())
    return f"{np.count_nonzero(~close)} differ; at {list(index)} we have {ours.value[index]}, it has {theirs[index]}"
