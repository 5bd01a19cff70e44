"""The specs that random graphs are made from. Each is read and planned when it is first needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from opconform.cases.declare import Shape, Tensor
from opconform.cases.ids import PATTERN_PREFIX
from opconform.common.errors import UserError, unknown
from opconform.generator.spec.catalogue import builtin_entry, find_sources, read_entry
from opconform.generator.spec.definitions import definitions
from opconform.generator.spec.entry import SpecEntry, SpecSource
from opconform.generator.spec.operators import operator_of
from opconform.generator.spec.plan import ScenarioPlan, plans
from opconform.generator.spec.signature import Signature


@dataclass(frozen=True, eq=False)
class Part:
    """One version of an operator, or a pattern, with the scenarios whose answers ONNX decides."""

    entry: SpecEntry
    signature: Signature
    plans: Sequence[ScenarioPlan]  # the main one first

    @cached_property
    def first_input(self) -> str | None:
        """The first input that the main scenario draws, which is the one that can read another node's result."""
        scenario = self.plans[0].scenario
        drawn = (name for name in scenario.operator.inputs if isinstance(scenario.given.get(name), Tensor))
        return next((name for name in drawn if not scenario.given[name].made_by), None)

    @cached_property
    def shapes(self) -> list[Shape]:
        """The shapes that the scenarios give the first input."""
        name, found = self.first_input or "", list[Shape]()
        for plan in self.plans:
            given = plan.scenario.given.get(name)
            found += [given.shape] if isinstance(given, Tensor) else []
            found += [each for each in plan.vary.get(name, ()) if isinstance(each, tuple)]
            found += [each[name] for each in plan.listed_shapes if name in each]
        return found

    @property
    def takes_any_shape(self) -> bool:
        return self.first_input in self.plans[0].free_shapes

    @cached_property
    def takes_empty(self) -> bool:
        """Whether the suite tests this part on empty tensors, so that its reference is known to handle them."""
        return self.takes_any_shape or any(0 in shape for shape in self.shapes)

    @cached_property
    def loose_attributes(self) -> dict[str, list[Any]]:
        """The attributes that no shape depends on, with the spec's values: enumerated ones, and floats."""
        found = {}
        for name, kind in self.signature.attributes.items():
            listed: list[Any] | None = self.entry.spec.enumerated(name, self.signature.version)
            if kind == "float":
                given = ([plan.scenario.given.get(name), *plan.vary.get(name, ())] for plan in self.plans)
                listed = list(dict.fromkeys(value for values in given for value in values if value is not None))
            if listed and kind in ("int", "float", "string"):
                found[name] = listed
        return found


class Library:
    """The suite's specs and a user's, by the names that ids give them."""

    def __init__(self, user_folders: Sequence[Path] = ()) -> None:
        self.table = definitions(user_folders)
        self._sources: dict[str, SpecSource] = {
            source.builtin_operator or PATTERN_PREFIX + source.file.stem: source for source in find_sources(())
        }
        self._on_request = {name for name, source in self._sources.items() if source.domain}
        self._entries: dict[str, SpecEntry] = {}
        for entry in map(read_entry, find_sources(user_folders, builtin=False)):
            if entry.signatures:
                name = operator_of(entry, entry.signatures[0]).qualified_name
                self._sources[name], self._entries[name] = entry.source, entry
                self._on_request.discard(name)
        self._parts: dict[tuple[str, int], Part | None] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    @property
    def names(self) -> list[str]:
        """The names of the default domain's operators, the patterns, and the user's own specs."""
        return sorted(self._sources.keys() - self._on_request)

    @property
    def other_names(self) -> list[str]:
        """The suite's operators outside the default domain, which a search takes only on request."""
        return sorted(self._on_request)

    def entry(self, name: str) -> SpecEntry:
        if name not in self._sources:
            raise UserError(f"{unknown('operator or pattern', name, self._sources)} (one of your own needs --specs)")
        if name not in self._entries:
            self._entries[name] = builtin_entry(name) or read_entry(self._sources[name])
        return self._entries[name]

    def relatives(self, op: str) -> list[str]:
        """The suite's operators of the same family, such as the other pools."""
        family = self._sources[op].family
        return [name for name, source in self._sources.items() if source.family == family]

    def signature(self, name: str, opset: int) -> Signature | None:
        """The version that a model of this opset gets. For a pattern, it is the nearest version that its spec lists."""
        entry = self.entry(name)
        if entry.graph:
            return min(entry.signatures, key=lambda each: abs(each.version - opset), default=None)
        fitting = [each for each in entry.signatures if each.opsets[0] <= opset <= each.opsets[1]]
        if len(fitting) > 1 and not entry.source.is_users:  # in another domain, so its versions take turns
            return fitting[opset % len(fitting)]
        return fitting[-1] if fitting else None

    def part(self, name: str, opset: int) -> Part | None:
        """The part at this opset. None if it does not exist there, or ONNX decides none of its scenarios."""
        if (signature := self.signature(name, opset)) is None:
            return None
        if (key := (name, signature.version)) not in self._parts:
            decided = [plan for plan in plans(self.entry(name), signature) if not plan.scenario.advisory]
            self._parts[key] = Part(self.entry(name), signature, decided) if decided else None
        return self._parts[key]
