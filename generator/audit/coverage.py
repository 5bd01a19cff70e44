"""What the generated cases cover of the standard, counted against ONNX's schemas."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from opconform.cases.ids import CaseId, qualified, split_op
from opconform.cases.operators.claimable import claimable_operators
from opconform.cases.operators.domains import is_among_domains, shown_domain
from opconform.cases.operators.schemas import schemas_of, standard_operators
from opconform.cases.rows import ModelDef, RowCase
from opconform.common import paths
from opconform.common.text import table
from opconform.common.yamlio import Document, load
from opconform.generator.audit.axes import explained_gaps, operators_by_axis
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.language import Spec
from opconform.generator.spec.signature import Signature, from_schema

# The kinds of thing that are counted, with their titles. A cell is one type parameter with one of its types.
KINDS = {
    "operator": "operators",
    "version": "versions",
    "cell": "cells",
    "attribute": "attributes",
    "value": "enumerated values",
    "input": "optional inputs, present and absent",
    "output": "optional outputs, present and absent",
}
CoverageState = Literal["required", "advisory only", "explained", "missing"]
STATES = get_args(CoverageState)
_MOST_NAMED = 40  # of the operators without an axis. One that more lack is for a kind of operator, and not for all


class _Item(NamedTuple):
    """One thing about an operator version that some case should have, such as the cell `T=int8`."""

    kind: str
    name: str = ""


class _NoReference(Document):
    """The file that names the operators of ONNX which have no spec."""

    operators: dict[str, str]  # each with the reason


@dataclass
class Coverage:
    """How much of one domain has cases, and the names of all that has none."""

    counts: Counter[tuple[str, CoverageState]] = field(default_factory=Counter)  # by kind and state
    missing: list[str] = field(default_factory=list)  # from operators that have a spec, with no reason given
    explained: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # by operator and reason
    without_spec: list[str] = field(default_factory=list)
    out_of_scope: dict[str, list[str]] = field(default_factory=dict)  # versions, by why
    without_axis: dict[str, list[str]] = field(default_factory=dict)  # for each axis, the operators that do not take it
    axis_gaps: dict[str, list[str]] = field(default_factory=dict)  # operators and patterns, by why they lack an axis

    def counts_by_title(self) -> dict[str, list[int]]:
        """For each kind, its count in each of the states."""
        return {title: [self.counts[kind, state] for state in STATES] for kind, title in KINDS.items()}

    def axis_counts(self) -> list[list[str | int]]:
        """Each axis, with the number of operators that take it and of those that do not."""
        operators = sum(self.counts["operator", state] for state in STATES if state != "explained")
        return [[axis, operators - len(ops), len(ops)] for axis, ops in self.without_axis.items()]

    def lines(self) -> Iterator[str]:
        rows = [[title, sum(counts), *counts] for title, counts in self.counts_by_title().items()]
        yield from table([["", "in the standard", *STATES], *rows])
        yield ""
        yield from table([["axis", "operators with a required case", "without"], *self.axis_counts()])
        for axis, ops in self.without_axis.items():
            if 0 < len(ops) <= _MOST_NAMED:
                yield f"\nWithout the axis '{axis}':\n  {', '.join(ops)}"
        for sentence, names in self.axis_gaps.items():
            yield f"\n{sentence}:\n  {', '.join(names)}"
        if self.without_spec:
            yield f"\nNo spec: {', '.join(self.without_spec)}"
        for (_, reason), items in self.explained.items():
            yield f"\nNo case, because {reason}:\n  {'; '.join(items)}"
        for what, names in self.out_of_scope.items():
            yield f"\nNot covered, {what} ({len(names)}):\n  {', '.join(names)}"
        if self.missing:
            yield "\nMissing:\n  " + "\n  ".join(self.missing)


def lines_of(by_domain: Mapping[str, Coverage]) -> Iterator[str]:
    """The coverage of each domain in turn. The default domain comes first, and has no heading."""
    for position, (domain, coverage) in enumerate(by_domain.items()):
        if domain:
            yield ("\n" if position else "") + f"== {shown_domain(domain)} ==\n"
        yield from coverage.lines()


def measure_domains(
    cases: Sequence[RowCase], ops: Sequence[str] = (), named: Sequence[str] = ()
) -> dict[str, Coverage]:
    """The coverage of each named domain. By default those of ONNX, and any other that the cases have."""
    domains = {domain for domain, _ in standard_operators()} | {case.model_def.operator.domain for case in cases}
    chosen = (each for each in sorted(domains) if is_among_domains(each, named) and _operators(each, ops))
    return {domain: measure(cases, ops, domain) for domain in chosen}


def _operators(domain: str, asked: Sequence[str]) -> list[str]:
    """Those of a domain, as far as `--op` asks for them. Of a vendor's domain, only the suite's choice is known."""
    named = {op: split_op(op)[1] for op in claimable_operators(domain)}
    return [short for op, short in named.items() if not asked or op in asked or short in asked]


def measure(cases: Iterable[RowCase], ops: Sequence[str] = (), domain: str = "") -> Coverage:
    """The coverage of some operators of one domain, or of all. Only their own cases count, and not a pattern's."""
    models: dict[tuple[str, int], list[ModelDef]] = {}
    for model in dict.fromkeys(case.model_def for case in cases):
        if model.operator.domain == domain and not model.row.broken_rule:
            models.setdefault((model.operator.qualified_name, model.operator.version), []).append(model)
    coverage, counted = Coverage(), []
    excused = load(paths.REFERENCES / "no_reference.yaml", _NoReference).operators
    for name in _operators(domain, ops):
        if (op := qualified(domain, name)) in excused:
            coverage.counts["operator", "explained"] += 1
            coverage.explained[op, excused[op]] = [op]
        else:
            _add_operator(coverage, op, models)
            counted.append(name)
    every = [model for each in models.values() for model in each]
    by_axis, coverage.axis_gaps = operators_by_axis(every), explained_gaps(every)
    coverage.without_axis = {axis: [op for op in counted if op not in having] for axis, having in by_axis.items()}
    return coverage


def _add_operator(coverage: Coverage, op: str, models: dict[tuple[str, int], list[ModelDef]]) -> None:
    entry, own = builtin_entry(op), list[ModelDef]()
    if entry is None:
        coverage.without_spec.append(op)
    domain, short = split_op(op)
    for schema in schemas_of(short, domain) or (entry.signatures if entry else ()):
        name = f"{op}-{schema.version}"
        if schema.in_force:
            of_version = models.get((op, schema.version), [])
            signature = schema if isinstance(schema, Signature) else from_schema(schema)
            _add_version(coverage, op, signature, entry.spec if entry else None, of_version)
            own += of_version
        elif schema.deprecated:
            coverage.counts["version", "explained"] += 1
            reason = "onnx.checker accepts no model of a deprecated version"
            coverage.explained.setdefault(("", reason), []).append(name)
        else:
            coverage.out_of_scope.setdefault("versions retired before opset 7", []).append(name)
    coverage.counts["operator", _state(own)] += 1


def _state(models: list[ModelDef]) -> CoverageState:
    """The state of something that these models have, and no others."""
    if not models:
        return "missing"
    return "required" if any(model.row.values for model in models) else "advisory only"


def _add_version(coverage: Coverage, op: str, signature: Signature, spec: Spec | None, models: list[ModelDef]) -> None:
    having: dict[_Item, list[ModelDef]] = {}
    for model in models:
        for item in _items_of(model, signature):
            having.setdefault(item, []).append(model)
    for item in _items_wanted(signature, spec):
        state, text = _state(having.get(item, [])), f"{op}-{signature.version} {item.kind} {item.name}".strip()
        if state == "missing" and spec is not None:
            # The keys of `no_case` are matched in the way that `--case` matches ids.
            if reasons := [why for pattern, why in spec.no_case.items() if CaseId(text).matches(f"*{pattern}")]:
                state = "explained"
                coverage.explained.setdefault((op, reasons[0]), []).append(text)
            else:
                coverage.missing.append(text)
        coverage.counts[item.kind, state] += 1


def _items_wanted(signature: Signature, spec: Spec | None) -> Iterator[_Item]:
    yield _Item("version")
    for parameter, allowed in signature.allowed_types.items():
        yield from (_Item("cell", f"{parameter}={kind}") for kind in allowed)
    for name, kind in signature.attributes.items():
        yield _Item("attribute", name)
        values = spec.enumerated(name, signature.version) if spec else []
        if values is None and kind in ("string", "strings"):
            yield _Item("value", f"{name}: the spec does not list its `enums`")
        yield from (_Item("value", f"{name}={value}") for value in values or ())
    for kind, formals in (("input", signature.inputs), ("output", signature.outputs)):
        for formal in formals:
            if formal.optional:
                yield from (_Item(kind, f"{formal.name} {state}") for state in ("present", "absent"))


def _items_of(model: ModelDef, signature: Signature) -> Iterator[_Item]:
    yield _Item("version")
    for kind, formals, present in (
        ("input", signature.inputs, model.inputs),
        ("output", signature.outputs, model.outputs),
    ):
        for formal in formals:
            members = [name for name in present if formal.position_of(name) is not None]
            yield _Item(kind, f"{formal.name} {'present' if members else 'absent'}")
            yield from (_Item("cell", f"{formal.type}={model.type_of(name)}") for name in members)
    for name, value in model.attributes.items():
        yield _Item("attribute", name)
        yield from (_Item("value", f"{name}={each}") for each in (value if isinstance(value, list) else [value]))
