"""Finding the scalars in a file's data that are not of the type that its pydantic model declares for them.

pydantic cannot convert these itself: by the time it sees the number 1.2, the spelling `1.20` is lost.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from opconform.common.yamlio.places import Keys

# Takes a scalar, the types that are declared for it, and the keys that lead to it. Returns the value to use.
Convert = Callable[[Any, set[object], Keys], Any]


@dataclass(eq=False)
class _Declared:
    """The types that one position in a file may have, gathered over all the members of its union."""

    scalars: set[object] = field(default_factory=set)
    models: list[type[BaseModel]] = field(default_factory=list)
    items: list[Any] = field(default_factory=list)  # the annotations of a list's items
    values: list[Any] = field(default_factory=list)  # and of a mapping's values

    def add(self, annotation: Any) -> None:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin in (Annotated, Union, UnionType):
            for member in arguments[:1] if origin is Annotated else arguments:
                self.add(member)
        elif origin is Literal:
            self.scalars.update(map(type, arguments))
        elif origin in (dict, Mapping):
            self.values.append(arguments[1])
        elif origin is not None:
            self.items += [item for item in arguments if item is not ...]
            for item in arguments[:1]:
                self.add(item)  # one item may stand for a list of it
        elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
            self.models.append(annotation)
        else:
            self.scalars.add(annotation)


@cache
def _within(outer: _Declared, key: str | None) -> _Declared:
    """The types one level down. `key` is None for a list's items, and "" for any key of a plain mapping."""
    inner = _Declared()
    fields = [f.annotation for m in outer.models for name, f in m.model_fields.items() if (f.alias or name) == key]
    for annotation in outer.items if key is None else fields + outer.values:
        inner.add(annotation)
    return inner


@cache
def _whole(model: type[BaseModel]) -> _Declared:
    return _Declared(models=[model])


def with_declared_types(data: Any, model: type[BaseModel], convert: Convert) -> Any:
    """A copy of the data, in which each scalar that is not of a declared type has been through `convert`."""

    def walk(value: Any, declared: _Declared, keys: Keys) -> Any:
        if Any in declared.scalars or type(value) in declared.scalars:
            return value
        if isinstance(value, list):
            inner = _within(declared, None)
            return [walk(item, inner, (*keys, i)) for i, item in enumerate(value)] if declared.items else value
        if not isinstance(value, dict):
            return convert(value, declared.scalars, keys)
        if not declared.models and not declared.values:
            return value
        return {
            key: walk(item, _within(declared, key if declared.models else ""), (*keys, key))
            for key, item in value.items()
        }

    return walk(data, _whole(model), ())
