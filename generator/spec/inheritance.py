"""What a scenario inherits from the top of its spec: inputs, dtypes, outputs and the checker."""

import json
from functools import cached_property

import numpy as np

from opconform.cases.declare import Operator, Shape
from opconform.cases.functions import describe, find_function, made_attributes
from opconform.common.errors import UserError, check_known
from opconform.common.yamlio import Place
from opconform.generator.spec import literals
from opconform.generator.spec.entry import SpecEntry
from opconform.generator.spec.language import VALUE_KEYS, Dtypes, InputSpec, Variation, for_version
from opconform.generator.spec.signature import Signature

# Of an input that takes any shape. It is past any vector width with a ragged tail, and has room for every pair of
# values from two listed sets.
BASELINE_SHAPE: Shape = (23, 29)

Inputs = dict[str, tuple[InputSpec, Place]]  # each with the place that gives its shape or its value


class NotInThisVersion(Exception):
    """The scenario needs a name that this version lacks."""


class ScenarioLayers:
    """A scenario laid over the top of its spec, for one operator version. `own` may be the top itself."""

    def __init__(
        self, entry: SpecEntry, signature: Signature, operator: Operator, own: Variation, place: Place
    ) -> None:
        self._entry, self._signature, self._operator, self._own = entry, signature, operator, own
        self.stack: list[tuple[Variation, Place]] = [(entry.spec, entry.place)]
        if own is not entry.spec:
            self.stack.append((own, place))

    def spelled(self, name: str, *, needed: bool) -> str | None:
        """This version's spelling of an operand. If it has no such operand, one that is `needed` raises."""
        spelled = self._signature.operand(name)
        if spelled is None and needed:
            raise NotInThisVersion
        return spelled

    @cached_property
    def inputs(self) -> Inputs:
        """The inputs in the operator's order. Each key that the scenario gives an input replaces the one above."""
        merged: Inputs = {}
        for variation, place in self.stack:
            for key, given in variation.inputs.items():
                spelled = self.spelled(key, needed=variation is not self._entry.spec and given is not None)
                if spelled is None or given is None:
                    merged.pop(spelled or key, None)
                    continue
                update = {name: getattr(given, name) for name in given.model_fields_set}
                earlier, source = merged.get(spelled, (given, place.at("inputs", key)))
                if any(name in update for name in (*VALUE_KEYS, "keys")):
                    update, source = dict.fromkeys((*VALUE_KEYS, "keys")) | update, place.at("inputs", key)
                merged[spelled] = (earlier.model_copy(update=update), source)
                if spelled in self._signature.attributes and merged[spelled][0].value is None:
                    # In this version it is an attribute, and an attribute cannot be drawn.
                    del merged[spelled]
                    if variation is not self._entry.spec:
                        raise NotInThisVersion
        order = [*self._operator.inputs, *self._signature.attributes]
        return {key: merged[key] for key in order if key in merged}

    def shapes(self) -> dict[str, list[Shape]]:
        """The shapes of each drawn input, the baseline first."""
        shapes = {}
        for key, (given, place) in self.inputs.items():
            if given.shape is not None:
                shapes[key] = [literals.shape(given.shape, place.at("shape"))]
            elif isinstance(given.shapes, list):
                shapes[key] = [literals.shape(each, place.at("shapes", i)) for i, each in enumerate(given.shapes)]
            elif given.shapes is not None:
                shapes[key] = [BASELINE_SHAPE]
            elif given.sequence is not None:
                shapes[key] = [literals.shape(given.sequence[0] if given.sequence else [], place.at("sequence", 0))]
            elif given.made_by is not None:
                shapes[key] = [self._made_shape(given.made_by, place.at("made_by"))]
            elif given.keys is not None:
                shapes[key] = [(len(given.keys),)]
        return shapes

    def _made_shape(self, name: str, place: Place) -> Shape:
        make = find_function(self._entry.function(name, place))
        try:
            made = np.shape(make())
        except (Exception, SystemExit) as error:
            raise place.error(f"{name} raised {describe(error)}") from None
        return literals.shape(list(made), place)

    @cached_property
    def _asked(self) -> dict[str | None, Dtypes]:
        """The dtypes that the spec asks for, by type parameter."""
        declared = self._operator.inputs
        asked = {declared.get(key): given.dtypes for key, (given, _) in self.inputs.items() if given.dtypes}
        return asked | {parameter: dtypes for layer, _ in self.stack for parameter, dtypes in layer.types.items()}

    def dtypes(self) -> dict[str, tuple[str, ...]]:
        """The choices of each type parameter, the preferred one first."""
        choices = {parameter: self._signature.types[parameter] for parameter in self._operator.types}
        for parameter, dtypes in self._asked.items():
            allowed = self._signature.types.get(parameter or "", ())
            if isinstance(dtypes, list) and allowed:  # a parameter with one choice can only rule the version out
                if not (kept := tuple(dtype for dtype in allowed if dtype in dtypes)):
                    raise NotInThisVersion
                if parameter in choices:
                    choices[parameter] = kept
        # For indices int64 is preferred, since exporters write that.
        return {p: each[::-1] if each == ("int32", "int64") else each for p, each in choices.items()}

    @cached_property
    def attributes_by(self) -> tuple[str, ...]:
        """The function that makes attributes, with its keywords in JSON. Empty if there is none."""
        stated = [
            (layer.attributes_by, place.at("attributes_by")) for layer, place in self.stack if layer.attributes_by
        ]
        keywords = {key: value for given, _ in stated for key, value in given.items()}
        if not keywords:
            return ()
        place = stated[-1][1]
        if not isinstance(name := keywords.pop("function", None), str):
            raise place.error("give the `function` that makes the attributes, as `module.function`")
        call = self._entry.function(name, place), json.dumps(keywords, sort_keys=True)
        try:
            made = made_attributes(*call)
        except UserError as error:
            raise place.error(str(error)) from None
        known = [key for signature in self._entry.signatures for key in signature.attributes]
        for key in made:
            check_known(f"{self._operator.name} attribute", key, known, place.error)
        if not made.keys() <= self._signature.attributes.keys():
            raise NotInThisVersion
        for key, value in made.items():
            if not literals.is_of_kind(value, kind := self._signature.attributes[key]):
                raise place.error(f"{name} gave {value!r:.40} for {key}, which takes {kind}")
        return call

    def outputs(self) -> list[str]:
        """The outputs of the baseline: those that are listed, and those that a node cannot leave out."""
        known, optional = self._operator.outputs, self._operator.optional
        if self._own is not self._entry.spec and not set(self._own.outputs or ()) <= set(known):
            raise NotInThisVersion
        listed = self._own.outputs or self._entry.spec.outputs or ()
        variadic = {name for name in known for f in self._signature.outputs if f.variadic and f.position_of(name)}
        return [name for name in known if name in listed or not (name in optional or name in variadic)] or [*known][:1]

    def checker(self) -> str:
        stated = [(layer.checker, place) for layer, place in self.stack if "checker" in layer.model_fields_set]
        name = for_version(stated[-1][0] or "", self._signature.version) if stated else None
        return self._entry.function(name, stated[-1][1].at("checker")) if name else ""

    def possible_dtypes(self, name: str) -> set[str]:
        """The dtypes of an input or a tensor attribute that some version allows, and that the spec asks for."""
        found: set[str] = set()
        for signature in self._entry.signatures:
            formal = signature.input(name)
            kind = self._entry.spec.dtype_attributes.get(name) or (formal.type if formal else "")
            allowed, asked = set(signature.types.get(kind, (kind,))), self._asked.get(kind)
            found |= allowed.intersection(asked) if isinstance(asked, list) else allowed
        return found
