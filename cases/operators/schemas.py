"""What the installed onnx says of each operator. No other module reads `onnx.defs`.

An operator's schemas are read when it is first asked about, since a command often needs only a few.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from onnx import NodeProto, defs

from opconform.cases.attributes import decoded
from opconform.cases.ids import split_op
from opconform.cases.types import TYPES, canonical

LOWEST_OPSET = 7  # of the default domain, that the suite tests
NEWEST_OPSET = defs.onnx_opset_version()
# onnxruntime's optimiser writes these into the default domain. ONNX has the second only from opset 17.
_ONNXRUNTIMES_OWN = ("SimplifiedLayerNormalization", "LayerNormalization")


@dataclass(frozen=True)
class Formal:
    """An input or an output, as an operator declares it."""

    name: str
    type: str  # a type parameter, or the spelling of a type
    optional: bool = False
    variadic: bool = False
    needed: bool = True  # False for a variadic that may have no member

    @property
    def stem(self) -> str:
        """The name that a variadic's members share, before their numbers."""
        return self.name.removesuffix("_0")

    def position_of(self, name: str) -> int | None:
        """Which member a spec's name is, counted from 0. None if the name is of another input or output."""
        if not self.variadic:
            return 0 if name == self.name else None
        match = re.fullmatch(rf"{re.escape(self.stem)}_(0|[1-9]\d{{0,2}})", name)
        return int(match[1]) if match else None


@dataclass(frozen=True, kw_only=True)
class Schema:
    """The signature of one version of an operator."""

    version: int
    # The opsets of its domain at which it can be tested. There are none for a version that was retired before the
    # lowest opset, or that only marks its operator as deprecated.
    in_force: range
    inputs: tuple[Formal, ...]
    outputs: tuple[Formal, ...]
    types: Mapping[str, tuple[str, ...]]  # what each parameter takes of the types under test, in order of preference
    attributes: Mapping[str, str]  # the kind of each: int, floats, graph, ...
    required: tuple[str, ...] = ()  # of the attributes
    defaults: Mapping[str, Any] = field(default_factory=dict)
    allowed_types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # under test or not, in ONNX's order
    deprecated: bool = False

    @property
    def input_names(self) -> tuple[str, ...]:
        return tuple(formal.name for formal in self.inputs)

    @property
    def optional(self) -> dict[str, str]:
        """The optional inputs and outputs, with their types."""
        return {formal.name: formal.type for formal in (*self.inputs, *self.outputs) if formal.optional}

    def named_inputs(self, node: NodeProto) -> list[tuple[Formal, str]]:
        """Each input that a node has, with the name of the value that it reads."""
        return _paired(self.inputs, node.input)

    def named_outputs(self, node: NodeProto) -> list[tuple[Formal, str]]:
        """Each output that a node has, with the name of the value that it writes."""
        return _paired(self.outputs, node.output)


def _paired(formals: Sequence[Formal], names: Sequence[str]) -> list[tuple[Formal, str]]:
    """Only the last formal can be variadic, so it takes all the names that are left."""
    return [(formals[min(at, len(formals) - 1)], name) for at, name in enumerate(names) if name and formals]


def is_standard(op: str, domain: str = "") -> bool:
    """Whether the installed onnx defines the operator."""
    return op.isidentifier() and defs.has(op, domain)


@cache
def standard_operators() -> list[tuple[str, str]]:
    """The domain and name of every operator that the installed onnx defines, sorted."""
    return sorted((schema.domain, schema.name) for schema in defs.get_all_schemas())


@cache
def schemas_of(op: str, domain: str = "") -> tuple[Schema, ...]:
    """Every version of an operator, the oldest first. There are none if the installed onnx lacks it."""
    if not is_standard(op, domain):
        return ()
    found, last = list[Schema](), newest_opset(domain)
    while last > 0 and defs.has(op, last, domain):
        schema = defs.get_schema(op, last, domain)
        found.insert(0, _read(schema, last))
        last = schema.since_version - 1
    return tuple(found)


def versions_of(op: str) -> list[Schema]:
    """The versions that can be tested of an operator, which is named as ids spell it."""
    domain, name = split_op(op)
    return [schema for schema in schemas_of(name, domain) if schema.in_force]


@cache
def schema_at(op: str, opset: int, domain: str = "") -> Schema | None:
    """The version that is in force at an opset of the operator's domain, if any is."""
    return next((schema for schema in schemas_of(op, domain) if opset in schema.in_force), None)


def newest_opset(domain: str) -> int:
    """The last opset that the installed onnx has of one of its domains."""
    return int(defs.C.schema_version_map()[domain][1])


def text_link(op: str, version: int, domain: str = "") -> str:
    """The address of the text of one of ONNX's operators."""
    heading = "-".join(filter(None, [op.lower(), str(version), *domain.split(".")]))
    return f"https://onnx.ai/onnx/operators/onnx_{domain.replace('.', '')}_{op}.html#{heading}"


@cache
def text_of(op: str, version: int, domain: str = "") -> str | None:
    """All that one version says of itself and its operands, on one line. None if the installed onnx lacks it."""
    if not is_standard(op, domain):
        return None
    schema = defs.get_schema(op, version, domain)
    parts = [each.description for each in (*schema.inputs, *schema.outputs)]
    parts += [each.description for each in schema.attributes.values()]
    return " ".join(" ".join([schema.doc or "", *parts]).split())


@contextmanager
def admitting_onnxruntimes_own() -> Iterator[None]:
    """In the block, ONNX's checker takes the operators that onnxruntime adds to the default domain."""
    formal, kinds = defs.OpSchema.FormalParameter, defs.OpSchema.AttrType
    several = [formal("values", "T", param_option=defs.OpSchema.FormalParameterOption.Variadic)]
    settings = {"axis": kinds.INT, "epsilon": kinds.FLOAT, "stash_type": kinds.INT}
    attributes = [defs.OpSchema.Attribute(name, kind, required=False) for name, kind in settings.items()]
    types = [("T", ["tensor(float)"], "")]  # which only a full check looks at
    with ExitStack() as registered:
        for op in _ONNXRUNTIMES_OWN:
            defs.register_schema(
                defs.OpSchema(op, "", 1, inputs=several, outputs=several, type_constraints=types, attributes=attributes)
            )
            registered.callback(defs.deregister_schema, op, 1, "")
        yield


def _read(schema: defs.OpSchema, last_opset: int) -> Schema:
    allowed = {each.type_param_str: tuple(map(canonical, each.allowed_type_strs)) for each in schema.type_constraints}
    attributes = dict(sorted(schema.attributes.items()))
    first_opset = schema.since_version if schema.domain else max(schema.since_version, LOWEST_OPSET)

    def formal(given: defs.OpSchema.FormalParameter) -> Formal:
        options = defs.OpSchema.FormalParameterOption
        optional, variadic = given.option == options.Optional, given.option == options.Variadic
        declared = given.type_str if given.type_str in allowed else canonical(given.type_str)
        return Formal(given.name, declared, optional, variadic, needed=not variadic or given.min_arity > 0)

    return Schema(
        version=schema.since_version,
        in_force=range(0) if schema.deprecated else range(first_opset, last_opset + 1),
        inputs=tuple(map(formal, schema.inputs)),
        outputs=tuple(map(formal, schema.outputs)),
        types={name: tuple(filter(set(types).__contains__, TYPES)) for name, types in allowed.items()},
        attributes={name: str(each.type).rpartition(".")[2].lower() for name, each in attributes.items()},
        required=tuple(name for name, each in attributes.items() if each.required),
        defaults={name: decoded(each.default_value) for name, each in attributes.items() if each.default_value.name},
        allowed_types=allowed,
        deprecated=schema.deprecated,
    )
