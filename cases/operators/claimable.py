"""The operators that a claim can be held to, in every domain. They go by their names as ids spell them.

A claim's opsets are those of the default domain. So here an operator of another domain counts as in force at each of
those that its models may import, and its versions are told apart by their numbers alone.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from opconform.cases.ids import qualified, split_op
from opconform.cases.operators.declared import BESIDE_OTHER_DOMAINS, declared_schemas
from opconform.cases.operators.domains import domain_of_folder, is_onnx_domain
from opconform.cases.operators.schemas import NEWEST_OPSET, Schema, schema_at, standard_operators, versions_of
from opconform.common import paths
from opconform.common.yamlio import read_mapping


@cache
def _specs() -> dict[str, Path]:
    """The files of the suite's specs outside the default domain."""
    files = (file for file in sorted(paths.SPECS.glob("*/*.yaml")) if domain_of_folder(file.parent.name))
    return {qualified(file.parent.name, file.stem): file for file in files}


@cache
def _spec(op: str) -> Mapping[str, Any]:
    return read_mapping(_specs()[op]) if op in _specs() else {}


def claimable_operators(domain: str) -> list[str]:
    """All those of one of ONNX's domains, or the suite's choice from a vendor's."""
    if is_onnx_domain(domain):
        return [qualified(own, op) for own, op in standard_operators() if own == domain]
    return [op for op in _specs() if split_op(op)[0] == domain]


@cache
def claimable_versions(op: str) -> tuple[Schema, ...]:
    """The versions that can be tested, the oldest first. There are none of an operator that only a user's spec has."""
    if "." not in op:
        return tuple(versions_of(op))
    spec = _spec(op)
    schemas = declared_schemas(spec["signature"], spec["versions"]) if "signature" in spec else versions_of(op)
    opsets = range(spec.get("default_opset", BESIDE_OTHER_DOMAINS), NEWEST_OPSET + 1)
    return tuple(replace(schema, in_force=opsets) for schema in schemas if split_op(op)[0])


def claimed_schema(op: str, opset: int, version: int | None) -> Schema | None:
    """That of a node in a model of this opset. Outside the default domain, `version` says which it is."""
    if "." not in op:
        return schema_at(op, opset)
    return next((schema for schema in claimable_versions(op) if schema.version == version), None)


def node_schema(op_type: str, opset: int, domain: str) -> Schema | None:
    """The version in force at an opset of the operator's own domain, which may be a vendor's."""
    if is_onnx_domain(domain):
        return schema_at(op_type, opset, domain)
    return next((each for each in claimable_versions(qualified(domain, op_type))[::-1] if each.version <= opset), None)


def standard_of(domain: str) -> str:
    """What reports call the text that the suite's specs of a vendor's domain are held to. Empty for ONNX's domains."""
    names = (_spec(op).get("standard", {}).get("name", "") for op in claimable_operators(domain))
    return "" if is_onnx_domain(domain) else str(next(names, ""))
