"""What a results file tells of a case, as a value on each of some axes, and those axes and values in words."""

import json
import re
import sys
from collections.abc import Callable, Collection
from typing import Any, Literal, NamedTuple, Self
from urllib.parse import unquote

from opconform.cases.ids import CaseId
from opconform.cases.types import GROUPS
from opconform.claims.usage import are_traits
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of, is_graph

_LARGE = 2**16  # elements
_DEPARTURE = re.compile(r"([^=:]+)([=:])(.*)")
_IN_TRAITS = ("runtime", "constant", "without", "symbolic", "spelling")  # departures that the traits also state


class Axis(NamedTuple):
    """One way in which cases differ. `name` is that of a type parameter, an operand or a property."""

    kind: Literal["version", "type", "values", "scenario", "operand", "supply", "optional", "shape", "property"]
    name: str = ""

    @property
    def is_crossed(self) -> bool:
        """Whether the suite repeats its models along this axis, so that one fault usually shows at several values."""
        return self.kind in ("version", "type", "values")


VERSION, VALUES, SCENARIO = Axis("version"), Axis("values"), Axis("scenario")
RANK = Axis("operand", "rank")  # the highest of any tensor
Features = dict[Axis, str]  # a case has no value on an axis that does not apply to it, such as an absent attribute

# Sets of types that often share a fault, by the words for them
TYPE_CLASSES: dict[str, Callable[[str], bool]] = {
    "a 16-bit float": lambda name: name in ("float16", "bfloat16"),
    "a 64-bit integer": lambda name: name in ("int64", "uint64"),
    "a fnuz float": lambda name: name.endswith("fnuz"),
    "a float8 with a negative zero": lambda name: name in ("float8e4m3fn", "float8e5m2"),
    "a float8": GROUPS["float8"].__contains__,
    "a packed type": GROUPS["packed"].__contains__,
    "a narrow type": GROUPS["narrow"].__contains__,
    "complex": GROUPS["complex"].__contains__,
    "unsigned": lambda name: name.startswith("uint"),
    "an integer": lambda name: name.startswith(("int", "uint")),
    "a float": lambda name: name in ("float16", "bfloat16", "float32", "float64"),
    "a sequence": lambda name: name.startswith("seq"),
    "an optional": lambda name: name.startswith("optional"),
    "no tensor": lambda name: name.startswith(("seq", "optional")),
}
BROAD_CLASSES = ("a float8", "a narrow type")


class Sketch(NamedTuple):
    """A case in little memory: its id, and its model's traits. Thousands pass, and few are ever looked at."""

    id: str
    model: str  # as JSON, which the cases of one model share

    @classmethod
    def of(cls, record: VerdictRecord) -> Self:
        op, version, types = axes_of(record)
        traits = record.get("traits", {})
        if is_graph(op):  # its nodes are many, and the same in most of its cases
            traits = traits | {"uses": [{"op": op, "types": {}}]} if traits else traits
        return cls(record["id"], sys.intern(json.dumps([version, types, record.get("scenario"), traits])))

    def features(self) -> Features:
        case = CaseId(self.id)
        version, types, scenario, traits = json.loads(self.model)
        found = {VERSION: str(version), VALUES: case.value_set}
        found |= {Axis("type", parameter): name for parameter, name in types.items()}
        has_traits = are_traits(traits)
        for detail in case.details[1:] if types else case.details:
            if not (parts := _DEPARTURE.fullmatch(detail)):
                scenario = detail if scenario is None else scenario
            elif not (has_traits and parts[1] in _IN_TRAITS):
                found[Axis("operand" if parts[2] == "=" else "shape", parts[1])] = unquote(parts[3])
        if scenario:
            found[SCENARIO] = scenario
        return found | _of_traits(traits) if has_traits else found


def _of_traits(traits: Any) -> Features:
    found = features_of_use(traits["uses"][0])
    properties = {
        "an empty tensor": traits.get("empty"),
        "symbolic dimensions": traits.get("symbolic"),
        "a scalar input": traits.get("least_rank") == 0,
        "a large tensor": traits["size"] > _LARGE,
    }
    found |= {Axis("property", name): "" for name, holds in properties.items() if holds}
    found[RANK] = str(traits["rank"])
    if spelling := traits.get("spelling"):
        found[Axis("operand", "spelling")] = spelling
    return found


def features_of_use(use: Any) -> Features:
    """The features that a node has by itself, but for its types."""
    found = {Axis("operand", name): _text(value) for name, value in use.get("attributes", {}).items()}
    found |= {Axis("supply", name): "constant" for name in use.get("constant", ())}
    found |= {Axis("supply", name): "fed at run time" for name in use.get("runtime", ())}
    return found | {Axis("optional", name): "" for name in use.get("optional", ())}


def _text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{','.join(map(_text, value))}]"
    return f"{value:g}" if isinstance(value, float) else str(value)


def is_negative(value: str) -> bool:
    """Whether an operand's value is a negative number, or a list that holds one."""
    return bool(re.search(r"(^|[\[,])-\d", value))


def in_order(values: Collection[str]) -> list[str]:
    """Sorts texts so that `9` comes before `10`, and `int8` before `int16`."""
    return sorted(values, key=lambda text: [each.zfill(20) for each in re.split(r"(\d+)", text)])
