"""An operator version as a generated module declares it: its signature, with the spec's own names and types."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from opconform.cases.declare import Operator
from opconform.cases.operators.schemas import Formal
from opconform.cases.types import words_of
from opconform.generator.spec.catalogue import builtin_entry
from opconform.generator.spec.entry import SpecEntry
from opconform.generator.spec.signature import Signature


def operator_of(entry: SpecEntry, signature: Signature, also: Sequence[str] = ()) -> Operator:
    """Declares one version. `also` names members of a variadic input or output, beyond those that the spec names."""
    spec, choices = entry.spec, signature.types
    variations = [variation for _, variation, _ in entry.variations(invalid_too=True)]
    inputs = dict(_numbered(signature.inputs, [*also, *(name for v in variations for name in (*v.inputs, *v.vary))]))
    outputs = dict(_numbered(signature.outputs, [*also, *(name for v in variations for name in v.outputs or ())]))
    inputs |= {formal.name: formal.type for formal in signature.captures}
    inputs, outputs = ({name: spec.typed.get(name, kind) for name, kind in each.items()} for each in (inputs, outputs))
    used = [name for name in words_of([*inputs.values(), *outputs.values(), *entry.graph_words]) if name in choices]
    if empty := [parameter for parameter in used if not choices[parameter]]:
        raise entry.place.at("op").error(f"the type parameter {empty[0]} takes no dtype that opconform can test")
    # A parameter with only one choice is replaced by that. But one is always kept, so that every id shows a dtype.
    parameters = [parameter for parameter in used if len(choices[parameter]) > 1] or used[:1]
    fixed = {name: each[0] for name, each in choices.items() if each and name not in parameters}

    def resolved(declared: Mapping[str, str]) -> dict[str, str]:
        return {name: re.sub(r"\w+", lambda word: fixed.get(word[0], word[0]), t) for name, t in declared.items()}

    return Operator(
        spec.op,
        signature.version,
        family=entry.source.family,
        opsets=signature.opsets,
        reference=entry.reference(signature.version),
        accuracy=entry.accuracy(signature.version),
        inputs=resolved(inputs),
        outputs=resolved(outputs),
        types=parameters,
        optional=list(signature.optional),
        attributes=signature.attributes,
        defaults=signature.defaults,
        dtype_attributes=resolved({n: p for n, p in spec.dtype_attributes.items() if n in signature.attributes}),
        captures=[formal.name for formal in signature.captures],
        graph=entry.graph,
        domain=spec.domain,
        user=entry.source.is_users,
        standard=spec.standard.name if spec.standard else "",
        standard_link=(spec.standard and spec.standard.link) or "",
    )


@cache
def takes_any_shape(op: str, opset: int, position: int) -> bool:
    """Whether the suite's spec of an operator leaves the shape of one input open.

    Another input's shape may be bound by a rule that neither ONNX's inference nor the reference checks.
    """
    entry = builtin_entry(op)
    if entry is None or (signature := entry.signature_at(opset)) is None:
        return False
    names = list(operator_of(entry, signature).inputs)
    name = names[min(position, len(names) - 1)]
    given = entry.spec.inputs.get(name)
    return name in entry.spec.any_shape or (given is not None and isinstance(given.shapes, str | dict))


def _numbered(formals: tuple[Formal, ...], mentioned: list[str]) -> Iterator[tuple[str, str]]:
    """Each name with its type. A variadic has as many members as it takes to reach the last that is mentioned."""
    for formal in formals:
        if formal.variadic:
            count = 1 + max((formal.position_of(name) or 0 for name in mentioned), default=0)
            yield from ((f"{formal.stem}_{position}", formal.type) for position in range(count))
        else:
            yield formal.name, formal.type
