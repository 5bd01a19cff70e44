"""An operator version as a generated module declares it: its signature, with the spec's own names and types."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from opconform.cases.declare import Operator
from opconform.cases.pattern_graph import PLACEHOLDER
from opconform.generator.spec.catalogue import SpecEntry
from opconform.generator.spec.signature import Formal, Signature


def operator_of(entry: SpecEntry, signature: Signature, also: Sequence[str] = ()) -> Operator:
    """`also` names members of a variadic input or output, beyond those that the spec does."""
    spec, choices = entry.spec, signature.types
    variations = [variation for _, variation, _ in entry.variations()]
    inputs = dict(_numbered(signature.inputs, [*also, *(name for v in variations for name in (*v.inputs, *v.vary))]))
    outputs = dict(_numbered(signature.outputs, [*also, *(name for v in variations for name in v.outputs or ())]))
    inputs |= {formal.name: formal.type for formal in signature.captures}
    inputs, outputs = ({name: spec.typed.get(name, kind) for name, kind in each.items()} for each in (inputs, outputs))
    # A parameter with one choice is no axis. Yet every case shows at least one dtype.
    used = [
        name
        for name in words_of([*inputs.values(), *outputs.values(), *PLACEHOLDER.findall(entry.graph)])
        if name in choices
    ]
    if empty := [parameter for parameter in used if not choices[parameter]]:
        raise entry.place.at("op").error(f"the type parameter {empty[0]} takes no dtype that opconform can test")
    parameters = [parameter for parameter in used if len(choices[parameter]) > 1] or used[:1]
    fixed = {name: each[0] for name, each in choices.items() if each and name not in parameters}

    def resolved(declared: Mapping[str, str]) -> dict[str, str]:
        return {name: re.sub(r"\w+", lambda word: fixed.get(word[0], word[0]), t) for name, t in declared.items()}

    return Operator(
        spec.op,
        signature.version,
        family=entry.source.family,
        opsets=signature.opsets,
        reference=entry.reference(signature.version)[0],
        accuracy=entry.accuracy(signature.version),
        inputs=resolved(inputs),
        outputs=resolved(outputs),
        types=parameters,
        optional=[formal.name for formal in (*signature.inputs, *signature.outputs) if formal.optional],
        attributes=signature.attributes,
        defaults=signature.defaults,
        dtype_attributes=resolved({n: p for n, p in spec.dtype_attributes.items() if n in signature.attributes}),
        captures=[formal.name for formal in signature.captures],
        graph=entry.graph,
        domain=spec.domain,
        user=entry.source.is_users,
    )


def words_of(expressions: Iterable[str]) -> list[str]:
    """The names in some type expressions, among them their type parameters."""
    return list(dict.fromkeys(word for expression in expressions for word in re.findall(r"\w+", expression)))


def _numbered(formals: tuple[Formal, ...], mentioned: list[str]) -> Iterator[tuple[str, str]]:
    for formal in formals:
        if formal.variadic:
            count = 1 + max((formal.position_of(name) or 0 for name in mentioned), default=0)
            yield from ((f"{formal.stem}_{position}", formal.type) for position in range(count))
        else:
            yield formal.name, formal.type
