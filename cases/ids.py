"""A case's id. This is the only module that puts one together, or takes one apart."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any, Self
from urllib.parse import quote

DEFINED = ".defined"  # after a value set's name: with the elements that ONNX leaves open replaced
INVALID = "invalid"  # in place of a value set's name: the model or its inputs break one of the operator's rules
PATTERN_PREFIX = "pattern."  # before a pattern's name, where an id has an operator's
AROUND = "around_"  # before an operator's name, in that of the pattern which holds its neighbours
SEARCH_PREFIX = "search."  # before the id of a random graph
USER = "user"  # in the place of a domain, in the ids of a user's own cases for the default one
_LONG_LIST = 8  # items
_FRESH = "fresh@"  # before the seed of a case whose values are drawn anew. No operand's name holds an `@`


class CaseId(str):
    """An id such as `Conv-11/float32/grouped/auto_pad=SAME_UPPER/ordinary`. It is its own text, and knows its parts."""

    __slots__ = ()

    @classmethod
    def of(cls, op: str, version: int, details: Iterable[str], values: str) -> Self:
        """Puts an id together. Empty details are left out."""
        return cls("/".join([f"{op}-{version}", *filter(None, details), values]))

    @property
    def head(self) -> str:
        """The operator with its version: `Conv-11`."""
        return self.partition("/")[0]

    @property
    def op(self) -> str:
        """The operator: `Conv`, `com.example.Op` or `pattern.not_less`."""
        return self.head.rpartition("-")[0] or self.head

    @property
    def version(self) -> int | None:
        """The operator's version, or None in an id that a user has typed without one."""
        _, dash, number = self.head.rpartition("-")
        return int(number) if dash and number.isdecimal() and len(number) < 10 else None

    @property
    def details(self) -> list[str]:
        """What lies between the head and the value set: the types, the scenario and the departures."""
        return self.split("/")[1:-1]

    def detail(self, name: str) -> str:
        """The value of a detail such as `opset=21` or `blank=inputs`. Empty if the id has none of this name."""
        return next((each.partition("=")[2] for each in self.details if each.startswith(f"{name}=")), "")

    @property
    def values(self) -> str:
        """The last part: `ordinary`, or `extremes.defined`."""
        return self.rpartition("/")[2]

    @property
    def value_set(self) -> str:
        """The name of the set that the inputs were drawn from."""
        return self.values.removesuffix(DEFINED)

    @property
    def seed(self) -> str:
        """The seed of a case with fresh values: `7` in `Neg-13/float32/fresh@7/ordinary`. Empty for any other case."""
        return next((each.removeprefix(_FRESH) for each in self.details[-1:] if each.startswith(_FRESH)), "")

    def with_seed(self, seed: str) -> Self:
        """The id of the same model and value set, with values drawn from this seed. With none, the suite's own id."""
        details = self.details[:-1] if self.seed else self.details
        return type(self)("/".join([self.head, *details, *([_FRESH + seed] if seed else []), self.values]))

    def matches(self, pattern: str) -> bool:
        """Whether a pattern matches the whole id, or the id up to a `/`. In the pattern, `*` stands for any text."""
        only_stars = pattern.rstrip("/").replace("[", "[[]").replace("?", "[?]")
        return fnmatchcase(f"{self}/", f"{only_stars}/*")


def qualified(domain: str, op: str) -> str:
    """An operator as ids and claims spell it: `Conv`, or `ai.onnx.ml.Scaler` outside the default domain."""
    return f"{domain}.{op}" if domain else op


def split_op(op: str) -> tuple[str, str]:
    """The domain and the rest of what an id begins with: `Conv`, `pattern.not_less` or a search's own name.

    The default domain is the empty one. It has the patterns, the random graphs, and the ids that start with `user.`.
    """
    if op.startswith(SEARCH_PREFIX):
        return "", op
    domain, _, name = op.rpartition(".")
    if f".{domain}.".endswith(f".{PATTERN_PREFIX}"):
        domain, name = domain.rpartition(".")[0], PATTERN_PREFIX + name
    return "" if domain == USER else domain, name


def is_pattern(op: str) -> bool:
    """Whether ids that begin so are of a pattern, in any domain."""
    return split_op(op)[1].startswith(PATTERN_PREFIX)


def departure(name: str, value: Any) -> str:
    """The part of an id that gives an input another shape (`X:2x3`), or an operand another value (`axes=[0,1]`)."""
    if isinstance(value, tuple):
        return f"{name}:{'x'.join(map(str, value)) or 'scalar'}"
    return f"{name}={_literal(value)}"


def last_element(name: str, value: Any) -> str:
    """The part of an id that gives the last element of an input another value: `indices[-1]=5`."""
    return departure(f"{name}[-1]", value)


def brief_departure(name: str, value: Any, usual: Any) -> str:
    """Like `departure`, but a long list shows only how it differs from the usual one: its length, or its last item."""
    if isinstance(value, list) and len(value) > _LONG_LIST:
        if not isinstance(usual, list) or value in (usual[:-1], usual + usual[-1:]):
            return departure(name, (len(value),))
        if value[:-1] == usual[:-1]:
            return last_element(name, value[-1])
    return departure(name, value)


def _literal(value: Any) -> str:
    if isinstance(value, list):
        return f"[{','.join(map(_literal, value))}]"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return quote(str(value), safe=",")
