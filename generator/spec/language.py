"""The spec language. docs/specs.md explains it, and specs/schema.json is generated from these classes."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, Union

from pydantic import (
    AfterValidator,
    Field,
    JsonValue,
    NonNegativeInt,
    PositiveInt,
    StrictInt,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    WrapValidator,
    model_validator,
)

from opconform.cases.selecting.selector import TypeNames, ValueSetName
from opconform.common.yamlio import Document, Section, mistake

VALUE_KEYS = ("shape", "shapes", "sequence", "value", "made_by")  # an input has at most one of these

_SWITCHES = ("true", "false", "yes", "no", "on", "off")

T = TypeVar("T")
ByVersion = Union[T, dict[PositiveInt, T]]  # noqa: UP007 - mypy does not read `T | ...` as an alias


def _called(what: str) -> WrapValidator:
    """A validator whose message says what the text should be, where pydantic's would quote a regular expression."""

    def check(text: Any, matches: Callable[[Any], str]) -> str:
        try:
            return matches(text)
        except ValidationError:
            raise ValueError(f"{text!r:.80} is not {what}") from None

    return WrapValidator(check)


def _not_ours(domain: str) -> str:
    if re.match(r"(?i)(user|pattern)(\.|$)|search$|user[_-]pattern", domain):
        raise ValueError(f"the suite's own ids start with '{domain}'; choose another domain")
    return domain


def _distinct(versions: list[int]) -> list[int]:
    if len(set(versions)) < len(versions):
        raise ValueError("a version is listed twice")
    return versions


def _a_reason(text: str) -> str:
    if text.lower() in _SWITCHES:
        raise ValueError(f"`advisory` takes the reason, not '{text}'; leave it out where the cases are required")
    return text


def _a_sentence(text: str) -> str:
    """The text on one line, however the file wraps it."""
    if (line := " ".join(text.split())).lower() in ("", *_SWITCHES):
        raise ValueError(f"give the words themselves here, and not '{line}'")
    return line


# These become Python names and file names, so nothing else may pass.
_NAME = StringConstraints(pattern=r"^[A-Za-z]([A-Za-z0-9_]{0,62}[A-Za-z0-9])?$")
_DOMAIN = StringConstraints(pattern=r"^([A-Za-z][A-Za-z0-9_-]*(\.[A-Za-z0-9_-]+)*)?$", max_length=100)
Name = Annotated[str, _NAME, _called("a name: up to 64 of A-Z, a-z, 0-9 and inner _, with a letter first")]
Domain = Annotated[str, _DOMAIN, _called("a domain such as com.example"), AfterValidator(_not_ours)]
Sentence = Annotated[str, AfterValidator(_a_sentence)]
Version = Annotated[int, Field(gt=0, lt=2**31)]
Sizes = list[NonNegativeInt]
Number = StrictInt | Annotated[float, Field(allow_inf_nan=False)]
Dtypes = Literal["schema"] | Annotated[TypeNames, Field(min_length=1)]
AttributeKind = Literal["int", "float", "string", "ints", "floats", "strings"]


def for_version(value: str | Mapping[int, str], version: int) -> str | None:
    """The value for one version. In a mapping, each value holds from its own version until the next one's."""
    if isinstance(value, str):
        return value
    since = max((key for key in value if key <= version), default=None)
    return None if since is None else value[since]


class InputSpec(Section):
    """How one input gets its shape, its dtypes and its values."""

    dtypes: Dtypes | None = None
    """The dtypes of this input's type parameter."""
    shape: Sizes | None = None
    shapes: ByVersion[Literal["any", "broadcast"]] | Annotated[list[Sizes], Field(min_length=1)] | None = None
    """`any`: every rank, the same for all such inputs. `broadcast`: also smaller than the others. Or a list."""
    sequence: Annotated[list[Sizes], Field(max_length=1000)] | None = None
    """The shapes of a sequence's tensors. With `shape` or `shapes` instead, a sequence holds three alike."""
    keys: Annotated[list[Any], Field(max_length=10_000)] | None = None
    """The keys of a map, in the order in which it holds them. With a `shape` of [n] instead, they are 0 to n - 1."""
    empty: bool | None = None
    """An optional that holds nothing. Its `shape` is only declared."""
    built: bool | None = None
    """A sequence or an optional that the graph builds from tensors, which are fed in its place."""
    value: Any = None
    """A literal, in place of drawn values."""
    made_by: str | None = None
    """`module.function` that returns the value, where a literal would be too long."""
    values: Annotated[list[ValueSetName], Field(min_length=1)] | None = None
    """The value sets that this input follows. In the others it is ordinary."""
    range: tuple[Number, Number] | None = None
    """Where its ordinary values lie."""
    multiple_of: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    """Its ordinary floats are multiples of this, so that arithmetic on them can be exact."""
    edges: list[Number] | None = None
    """Values at which the operator changes its behaviour. Floats bring their two neighbours."""
    optional: bool | None = None
    """Also test this scenario without it."""
    supply: Literal["constant", "runtime"] | None = None
    """By default drawn inputs are fed at run time, and literal ones are initializers."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        sources = [key for key in VALUE_KEYS if getattr(self, key) is not None]
        if len(sources) > 1:
            raise mistake(f"give only one of `{sources[0]}` and `{sources[1]}`", sources[1])
        if self.range and self.range[0] > self.range[1]:
            raise mistake("a range is [low, high]", "range")
        return self


class Variation(Section):
    """What the top of a spec and a scenario have in common."""

    inputs: dict[Name, InputSpec | None] = {}
    """By the schema's names. Variadic ones are numbered: inputs_0, inputs_1. In a scenario, null removes one."""
    attributes: dict[Name, Any] = {}
    """Fixed values. A name may be an attribute in one version and an input in another."""
    attributes_by: dict[Name, JsonValue] = {}
    """A `function` that returns attributes too long to write, and its keywords. A scenario may replace some."""
    vary: dict[Name, Annotated[list[Any], Field(min_length=1)]] = {}
    """Values of attributes or literal inputs, or shapes of drawn inputs."""
    combine: Literal["pairs", "triples", "all", "zip"] = "pairs"
    """How the lists of `vary` meet: each pair or each three values at least once, in every way, or item by item."""
    types: dict[Name, Dtypes] = {}
    """The dtypes of type parameters. A scenario that gives any runs on them all, not only on the preferred ones."""
    outputs: list[Name] | None = None
    """The outputs that are present. By default, those that are not optional."""
    values: Annotated[list[ValueSetName], Field(min_length=1)] | None = None
    """The value sets to run."""
    typed: dict[Name, str] = {}
    """Types of inputs and outputs that follow from another's, such as `element(S)`, or that differ in a variadic."""
    checker: ByVersion[str] | None = None
    """`module.function` that judges the values, where several answers are right. In a scenario, null removes it."""

    @model_validator(mode="after")
    def _zips_evenly(self) -> Self:
        if self.combine == "zip" and len({len(values) for values in self.vary.values()}) > 1:
            raise mistake("with `combine: zip`, the lists of `vary` must have one length", "vary")
        return self

    def applies_to(self, version: int) -> bool:
        """The top of a spec applies to all its versions."""
        return True


class ScenarioSpec(Variation):
    """Shapes and attributes that belong together. It starts from those at the top of the spec."""

    since: PositiveInt | None = None
    """The first operator version that it applies to."""
    until: PositiveInt | None = None
    """The last operator version that it applies to."""
    accuracy: str = ""
    """Another class of bound than the operator's."""
    advisory: Annotated[str, AfterValidator(_a_reason)] = ""
    """Why ONNX decides none of its cases."""
    costly: bool = False
    """The standard tier runs it at one version, and only as it is written. The full tier has the rest."""
    runs: Annotated[int, Field(ge=1, le=100)] = 1
    """How often each of its cases is called, for a fault that shows only at times."""
    breaks: Sentence = ""
    """The rule of the operator that its cases break on purpose. They are then cases of invalid input."""

    def applies_to(self, version: int) -> bool:
        return (self.since or 0) <= version <= (self.until or version)


class AttributeSignature(Section):
    """One attribute of a custom operator."""

    type: AttributeKind
    default: Any = None
    required: bool = False


class SignatureSpec(Section):
    """What onnx.defs would say, for an operator of a domain that it does not know."""

    inputs: dict[Name, str]
    """Each input's type parameter or dtype."""
    outputs: Annotated[dict[Name, str], Field(min_length=1)]
    types: dict[Name, Annotated[TypeNames, Field(min_length=1)]] = {}
    attributes: dict[Name, AttributeSignature] = {}
    optional: list[Name] = []
    """The inputs and outputs that may be left out."""
    same_shape: dict[Name, Name] = {}
    """Outputs that have an input's shape. The reference is checked against this."""


class StandardSpec(Section):
    """The text that an operator is held to, where ONNX does not define it."""

    name: Annotated[str, Field(pattern=r"^\S[^\r\n]*$", max_length=100)]
    """What failures and reports call it, such as `the Acme NPU manual`."""
    link: Annotated[str, Field(pattern=r"^https?://[!-~]+$", max_length=500)] | None = None


class Spec(Variation, Document):
    """How to test one ONNX operator."""

    op: Name
    domain: Domain = ""
    signature: SignatureSpec | None = None
    standard: StandardSpec | None = None
    default_opset: Annotated[int, Field(ge=7)] | None = None
    """For an operator of another domain: the first opset of the default one that its models import. By default 13."""
    versions: Annotated[list[Version], Field(min_length=1, max_length=100), AfterValidator(_distinct)]
    """The versions whose text this spec was written from."""
    reference: ByVersion[str]
    """`module.function`: of the suite's references, of numpy or scipy, or of a Python file beside your spec."""
    accuracy: ByVersion[str]
    """The class of bound, as the profiles name them."""
    dtype_attributes: dict[Name, Name] = {}
    """Attributes that name a type parameter's dtype, as Cast's {to: T2}, or hold a tensor of it or of a dtype."""
    captures: dict[Name, str] = {}
    """Further inputs of the graph, which only a body reads, with their types."""
    any_shape: list[Name] = []
    """Inputs with a `shape` whose rules the reference checks, so that a pattern may give them any other."""
    free: Annotated[str, Field(max_length=4000)] = ""
    """Lines of `name = expression`, by which `opconform search` draws shapes and attributes to fit any first input."""
    cross_dtypes: bool = False
    """Test every combination of the type parameters, not only each one's dtypes."""
    neighbours: bool = False
    """In a spec of your own: also test the operator between the nodes that real models put around it."""
    scenarios: dict[Name, ScenarioSpec] = {}
    """For shapes and attributes that depend on each other. Each starts from the inputs and attributes above."""
    enums: dict[Name, ByVersion[list[StrictInt | str]]] = {}
    """The values that the text lists for an attribute, for `opconform coverage` to look for. [] for free text."""
    no_case: dict[str, str] = {}
    """What `opconform coverage` would call missing, such as `cell T=bool`, with the reason why no valid case exists."""
    must_reject: dict[Sentence, Sentence] = {}
    """Rules on which the text demands an error, each with the clause that does. An answer to such a case is a fault."""

    def enumerated(self, attribute: str, version: int) -> list[int | str] | None:
        """The values under `enums` for an attribute in one version. None if the spec lists none."""
        given = self.enums.get(attribute)
        return given[max((v for v in given if v <= version), default=min(given))] if isinstance(given, dict) else given


class PatternSpec(Variation, Document):
    """How to test a small graph that optimisers rewrite. docs/patterns.md explains it."""

    pattern: Name
    graph: str
    """Its nodes, in ONNX's text syntax. `$U` is a type parameter's dtype, and `$axis` a value that the spec gives."""
    opsets: Annotated[list[Annotated[int, Field(ge=7)]], Field(min_length=1), AfterValidator(_distinct)] = [17]
    variations: bool = True
    """With false, the generator adds no shapes, constants or edits of its own, as suits a fault that a search found."""
    focus: dict[Name, Dtypes] = {}
    """The dtypes of type parameters on which it is varied. On the other ordinary ones it only runs as written."""
    cross_dtypes: bool = False
    """Test every combination of the type parameters, not only each one's dtypes."""
    scenarios: dict[Name, ScenarioSpec] = {}

    @model_validator(mode="after")
    def _is_valid_throughout(self) -> Self:
        if broken := [name for name, scenario in self.scenarios.items() if scenario.breaks]:
            raise mistake(f"{broken[0]} has `breaks`, which only an operator's spec can have", "scenarios")
        return self


def spec_schema() -> str:
    """The JSON Schema of a spec, for editors."""
    return json.dumps(TypeAdapter(Spec | PatternSpec).json_schema(), indent=1) + "\n"
