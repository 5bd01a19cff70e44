"""What the generated cases cover of the standard, counted against onnx.defs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from onnx import defs

from opconform.cases.dtypes import canonical
from opconform.cases.ids import CaseId
from opconform.cases.rows import ModelDef, RowCase
from opconform.common.text import table
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.language import Spec
from opconform.generator.spec.signature import Signature, from_schema, opsets_in_force, standard_schemas

KINDS = {
    "operator": "operators",
    "version": "versions",
    "cell": "cells",
    "attribute": "attributes",
    "value": "enumerated values",
    "input": "optional inputs, present and absent",
    "output": "optional outputs, present and absent",
}


class Item(NamedTuple):
    kind: str
    name: str = ""


@dataclass
class Coverage:
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)  # by kind and state
    missing: list[str] = field(default_factory=list)  # from operators that have a spec, with no reason given
    explained: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # by operator and reason
    without_spec: list[str] = field(default_factory=list)
    out_of_scope: dict[str, list[str]] = field(default_factory=dict)  # by domain, or as retired

    def lines(self) -> Iterator[str]:
        states = ("required", "advisory only", "explained", "missing")
        rows = [[KINDS[k], sum(n := [self.counts[k, state] for state in states]), *n] for k in KINDS]
        yield from table([["", "in the standard", *states], *rows])
        if self.without_spec:
            yield f"\nNo spec: {', '.join(self.without_spec)}"
        for (_, reason), items in self.explained.items():
            yield f"\nNo case, because {reason}:\n  {'; '.join(items)}"
        for what, names in self.out_of_scope.items():
            yield f"\nNot covered, {what} ({len(names)}):\n  {', '.join(names)}"
        if self.missing:
            yield "\nMissing:\n  " + "\n  ".join(self.missing)


def measure(cases: Iterable[RowCase], ops: Sequence[str] = ()) -> Coverage:
    sources = [source for source in find_sources(()) if not ops or source.file.stem in ops]
    specs = {entry.spec.op: entry.spec for entry in map(read_entry, sources)}
    nodes: dict[tuple[str, int], dict[ModelDef, bool]] = {}  # each with whether it has a required case
    for case in cases:
        operator = case.model_def.operator
        if operator.qualified_name == operator.name:
            nodes.setdefault((operator.name, operator.version), {})[case.model_def] = bool(case.model_def.row.values)
    coverage = Coverage()
    for (domain, op), schemas in sorted(standard_schemas().items()):
        if ops and op not in ops:
            continue
        if domain:
            coverage.out_of_scope.setdefault(f"operators of the domain {domain}", []).append(op)
            continue
        in_force = {v: opsets for v in schemas if (opsets := opsets_in_force(domain, op, v))}
        levels = [required for version in in_force for required in nodes.get((op, version), {}).values()]
        coverage.counts["operator", _state(any(levels) if levels else None)] += 1
        coverage.without_spec += [] if op in specs else [op]
        for version in schemas:
            if version in in_force:
                signature = from_schema(schemas[version], in_force[version])
                _add_version(coverage, schemas[version], signature, specs.get(op), nodes.get((op, version), {}))
            elif schemas[version].deprecated:
                coverage.counts["version", "explained"] += 1
                reason = "onnx.checker accepts no model of a deprecated version"
                coverage.explained.setdefault(("", reason), []).append(f"{op}-{version}")
            else:
                coverage.out_of_scope.setdefault("versions retired before opset 7", []).append(f"{op}-{version}")
    return coverage


def _state(required: bool | None) -> str:
    return "missing" if required is None else "required" if required else "advisory only"


def _add_version(
    coverage: Coverage, schema: defs.OpSchema, signature: Signature, spec: Spec | None, nodes: dict[ModelDef, bool]
) -> None:
    seen: dict[Item, bool] = {}
    for node, required in nodes.items():
        for item in _items_of(node, signature):
            seen[item] = seen.get(item, False) or required
    for item in _items_wanted(schema, signature, spec):
        state, text = _state(seen.get(item)), f"{schema.name}-{signature.version} {item.kind} {item.name}".strip()
        if state == "missing" and spec is not None:
            reasons = [why for pattern, why in spec.no_case.items() if CaseId(text).matches(f"*{pattern}")]
            if reasons:
                state = "explained"
                coverage.explained.setdefault((schema.name, reasons[0]), []).append(text)
            else:
                coverage.missing.append(text)
        coverage.counts[item.kind, state] += 1


def _items_wanted(schema: defs.OpSchema, signature: Signature, spec: Spec | None) -> Iterator[Item]:
    yield Item("version")
    for constraint in schema.type_constraints:
        for allowed in constraint.allowed_type_strs:
            yield Item("cell", f"{constraint.type_param_str}={canonical(allowed)}")
    for name, kind in signature.attributes.items():
        yield Item("attribute", name)
        values = spec.enumerated(name, signature.version) if spec else []
        if values is None and kind in ("string", "strings"):
            yield Item("value", f"{name}: the spec does not list its `enums`")
        yield from (Item("value", f"{name}={value}") for value in values or ())
    for kind, formals in (("input", signature.inputs), ("output", signature.outputs)):
        for formal in formals:
            if formal.optional:
                yield from (Item(kind, f"{formal.name} {state}") for state in ("present", "absent"))


def _items_of(node: ModelDef, signature: Signature) -> Iterator[Item]:
    yield Item("version")
    for kind, formals, present in (
        ("input", signature.inputs, node.inputs),
        ("output", signature.outputs, node.outputs),
    ):
        for formal in formals:
            members = [name for name in present if formal.position_of(name) is not None]
            yield Item(kind, f"{formal.name} {'present' if members else 'absent'}")
            yield from (Item("cell", f"{formal.type}={node.dtype(name)}") for name in members)
    for name, value in node.attributes.items():
        yield Item("attribute", name)
        yield from (Item("value", f"{name}={each}") for each in (value if isinstance(value, list) else [value]))
