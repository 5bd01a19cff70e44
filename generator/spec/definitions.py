"""The oracle's table, built from the specs: the reference, accuracy class and checker of each operator version."""

import statistics
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from opconform.cases.declare import Called
from opconform.cases.ids import qualified
from opconform.cases.operators.domains import is_onnx_domain
from opconform.common.errors import check_known
from opconform.generator.spec.catalogue import builtin_entry, builtin_sources, find_sources, read_entry
from opconform.generator.spec.entry import Calls, SpecEntry
from opconform.generator.spec.language import Variation, for_version
from opconform.generator.spec.signature import Signature
from opconform.oracle.graphs.definitions import Definition, DefinitionTable


def definitions(user_folders: Sequence[Path] = ()) -> DefinitionTable:
    """A table that reads one of the suite's specs only when it is asked about that operator.

    The suite's own spec of one of ONNX's operators wins over the user's. In a vendor's domain the user's wins.
    """

    @cache
    def users_entries() -> list[SpecEntry]:
        return [entry for entry in map(read_entry, find_sources(user_folders, builtin=False)) if not entry.graph]

    def users(domain: str, op: str) -> list[SpecEntry]:
        return [entry for entry in users_entries() if (entry.spec.domain, entry.spec.op) == (domain, op)]

    def suites(domain: str, op: str) -> list[SpecEntry]:
        entry = builtin_entry(qualified(domain, op))
        return [entry] if entry and entry.spec.domain == domain else []

    @cache
    def table(domain: str, op: str, opset: int) -> Definition | None:
        for entries in (suites, users) if is_onnx_domain(domain) else (users, suites):
            for entry in entries(domain, op):
                if signature := entry.signature_at(opset):
                    return _definition(entry, signature)
        return None

    return table


def _definition(entry: SpecEntry, signature: Signature) -> Definition:
    version = signature.version
    checkers = {
        scenario: entry.function(name, place.at("checker"))
        for scenario, variation, place in entry.variations()
        if variation.applies_to(version) and (name := for_version(variation.checker or "", version))
    }
    checker, standard = checkers.get("", ""), entry.spec.standard
    return Definition(
        schema=signature,
        reference=entry.reference(version),
        accuracy=entry.accuracy(version),
        accuracy_where=_accuracy_where(entry, signature),
        checker=checker,
        tie_checker=next((other for other in checkers.values() if other != checker), ""),
        dtype_attributes=tuple(name for name in entry.spec.dtype_attributes if name in signature.attributes),
        link=(standard and standard.link) or "",
        standard=standard.name if standard else "",
    )


def _accuracy_where(entry: SpecEntry, signature: Signature) -> dict[tuple[str, str], str]:
    """The values of a text attribute, such as Resize's mode `linear`, for which scenarios ask for another class.

    Only an attribute that all those scenarios set can be their reason. Each of its values but the default takes the
    class that most scenarios with that value have, and in a tie the one that a scenario asks for.
    """
    usual = entry.accuracy(signature.version)
    scenarios = [each for each in entry.spec.scenarios.values() if each.applies_to(signature.version)]
    asking = [each for each in scenarios if each.accuracy]
    votes: dict[tuple[str, str], list[str]] = {}
    for name in (name for name, kind in signature.attributes.items() if kind == "string"):
        if asking and all(_texts(each, name) for each in asking):
            for scenario in sorted(scenarios, key=lambda each: not each.accuracy):
                for value in _texts(scenario, name) - {signature.defaults.get(name)}:
                    votes.setdefault((name, value), []).append(scenario.accuracy or usual)
    return {setting: chosen for setting in sorted(votes) if (chosen := statistics.mode(votes[setting])) != usual}


def _texts(scenario: Variation, attribute: str) -> set[str]:
    values = (scenario.attributes.get(attribute), *scenario.vary.get(attribute, ()))
    return {value for value in values if isinstance(value, str)}


_BUILTIN = definitions()


def references_for(calls: Calls, opset: int) -> dict[str, Called]:
    """The reference and accuracy classes of each operator that is called, as a generated module holds them."""
    found: dict[str, Called] = {}
    for op in sorted(set(calls.ops)):
        check_known(f"operator in {calls.caller}", op, builtin_sources(), calls.place.error)
        if (definition := _BUILTIN("", op, opset)) is None:
            raise calls.place.error(
                f"{calls.caller} calls {op}, which does not exist at opset {opset}; give the scenario a `since`"
            )
        if definition.checker:
            raise calls.place.error(f"{calls.caller} cannot call {op}, which has several right answers")
        others = ((name, text, accuracy) for (name, text), accuracy in definition.accuracy_where.items())
        found[op] = (definition.reference, definition.accuracy, *others)
    return found
