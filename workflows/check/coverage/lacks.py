"""What stands between a model and a backend, in pieces that a vendor could build one at a time."""

from typing import NamedTuple

_WORDS = {
    "operator": "the operator {op}",
    "opsets": "{op} at opset {value}",
    "versions": "{op} at its version {value}",
    "types": "{op} with the type {name} = {value}",
    "attributes": "{op} with the attribute {name} = {value}",
    "constant": "{op} with {name} not constant",
    "runtime": "{op} with {name} constant",
    "without": "{op} with the optional {name}",
    "min_rank": "{op} with data of a rank below {value}",
    "max_rank": "{op} with a tensor of a rank above {value}",
    "max_size": "{op} with a tensor of a size above {value} elements",
    "symbolic": "{op} with symbolic dimensions",
    "empty": "{op} with an empty tensor",
    "pattern": "the pattern {name}",
    "unknown": "{op} with {name} that cannot be found out, where there is a limit",
    "refused": "{op} as it is used here, though it runs elsewhere",
    "fault": "a fault in {op}",
    "whole": "a model that does not run right as a whole, although its nodes do",
}


class Lack(NamedTuple):
    """One thing that a model needs, and that a claim or a backend does not offer."""

    kind: str  # a claim's key, or another key of `_WORDS`
    op: str = ""  # empty where the limit is one for all operators
    name: str = ""
    value: str = ""

    def __str__(self) -> str:
        return _WORDS[self.kind].format(op=self.op or "any operator", name=self.name, value=f"{self.value:.60}")
