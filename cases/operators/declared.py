"""The schema of an operator that ONNX does not define, from the `signature` in its spec."""

from collections.abc import Mapping, Sequence
from typing import Any

from opconform.cases.attributes import stored
from opconform.cases.operators.schemas import Formal, Schema
from opconform.cases.types import TYPES, canonical, expand_types

# The default domain's usual opset beside an operator of another domain. It is the first with bfloat16.
BESIDE_OTHER_DOMAINS = 13
_LAST_OPSET = 2**31


def declared_schemas(signature: Mapping[str, Any], versions: Sequence[int]) -> list[Schema]:
    """One schema for each version, in force until the next. The signature is plain data, and has to be valid."""
    allowed = {name: tuple(expand_types(listed)) for name, listed in signature.get("types", {}).items()}
    attributes, optional = signature.get("attributes", {}), signature.get("optional", ())
    inputs, outputs = (
        tuple(Formal(name, t if t in allowed else canonical(t), name in optional) for name, t in signature[key].items())
        for key in ("inputs", "outputs")
    )
    given = {name: each for name, each in attributes.items() if each.get("default") is not None}
    return [
        Schema(
            version=version,
            in_force=range(version, min((later for later in versions if later > version), default=_LAST_OPSET)),
            inputs=inputs,
            outputs=outputs,
            types={name: tuple(kind for kind in TYPES if kind in listed) for name, listed in allowed.items()},
            attributes={name: each["type"] for name, each in attributes.items()},
            required=tuple(name for name, each in attributes.items() if each.get("required")),
            defaults={name: stored(each["default"], each["type"]) for name, each in given.items()},
            allowed_types=allowed,
        )
        for version in versions
    ]
