"""Checking that each input, output, attribute and type that a spec names exists in some version of its operator.

A name need not exist in every version. Where it does not, it is left out of that version.
"""

from collections.abc import Sequence

from opconform.cases.dtypes import DTYPES
from opconform.cases.types import not_taken
from opconform.common.errors import unknown
from opconform.common.yamlio import Place
from opconform.generator.spec.entry import SpecEntry, accuracy_class
from opconform.generator.spec.free import check_free
from opconform.generator.spec.language import ScenarioSpec, Variation
from opconform.generator.spec.signature import first_name


def check_names(entry: SpecEntry) -> None:
    """Raises UserError for the first unknown name, and suggests the nearest known one."""
    spec, signatures = entry.spec, entry.signatures
    operands = [name for s in signatures for name in s.operand_names]
    inputs = [first_name(formal) for s in signatures for formal in s.inputs]
    outputs = [first_name(formal) for s in signatures for formal in s.outputs]
    attributes = {name for s in signatures for name in s.attributes}
    parameters = [parameter for s in signatures for parameter in s.types]

    def is_input(name: str) -> bool:
        return any(s.input(name) for s in signatures)

    def is_output(name: str) -> bool:
        return any(s.output(name) for s in signatures)

    def require(is_known: bool, what: str, name: str, known: Sequence[str], place: Place) -> None:
        if not is_known:
            raise place.error(unknown(what, name, known))

    if spec.free:
        check_free(spec.free, lambda name: any(s.operand(name) for s in signatures), operands, entry.place.at("free"))
    for _, variation, place in entry.variations(invalid_too=True):
        for name in variation.inputs:
            require(is_input(name), f"{spec.op} input", name, inputs, place.at("inputs", name))
        for key in ("attributes", "vary"):
            for name in getattr(variation, key):
                is_operand = is_input(name) or name in attributes
                require(is_operand, f"{spec.op} attribute", name, operands, place.at(key, name))
        for position, name in enumerate(variation.outputs or ()):
            require(is_output(name), f"{spec.op} output", name, outputs, place.at("outputs", position))
        for name in variation.typed:
            require(is_input(name) or is_output(name), "input or output", name, inputs, place.at("typed", name))
        for name in variation.types:
            require(name in parameters, "type parameter", name, parameters, place.at("types", name))
        if isinstance(variation, ScenarioSpec) and variation.accuracy:
            accuracy_class(variation.accuracy, place.at("accuracy"))
        _check_dtypes(entry, variation, place)
    for position, name in enumerate(spec.any_shape):
        require(is_input(name), f"{spec.op} input", name, inputs, entry.place.at("any_shape", position))
    for key in ("dtype_attributes", "enums"):
        for name in getattr(spec, key):
            require(name in attributes, f"{spec.op} attribute", name, operands, entry.place.at(key, name))
    for name, kind in spec.dtype_attributes.items():
        is_tensor = any(s.attributes.get(name) == "tensor" for s in signatures)
        is_known = kind in parameters or (is_tensor and kind in DTYPES)
        require(is_known, "type parameter", kind, parameters, entry.place.at("dtype_attributes", name))


def _check_dtypes(entry: SpecEntry, variation: Variation, place: Place) -> None:
    for name, given in variation.inputs.items():
        allowed = [d for s in entry.signatures if (f := s.input(name)) for d in s.types.get(f.type, (f.type,))]
        listed = given.dtypes if given and isinstance(given.dtypes, list) else []
        if others := not_taken(listed, allowed):
            raise place.at("inputs", name, "dtypes", listed.index(others[0])).error(
                f"{entry.spec.op} does not take {others[0]} for {name}; it takes {', '.join(dict.fromkeys(allowed))}"
            )
