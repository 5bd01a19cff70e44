"""Walking data beside the annotations of the pydantic model that it is meant for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

Keys = tuple[str | int, ...]
Mend = Callable[
    [Any, set[object], Keys], Any
]  # takes a scalar, the types declared for it, and the keys that lead to it


@dataclass(eq=False)
class _Declared:
    """What one position admits, over all the members of its union."""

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
    """`key` is None for a list's items, and empty for any key that is no model's field."""
    inner = _Declared()
    fields = [f.annotation for m in outer.models for name, f in m.model_fields.items() if (f.alias or name) == key]
    for annotation in outer.items if key is None else fields + outer.values:
        inner.add(annotation)
    return inner


@cache
def _whole(model: type[BaseModel]) -> _Declared:
    return _Declared(models=[model])


def mended(data: Any, model: type[BaseModel], mend: Mend) -> Any:
    """A copy, in which each scalar that is not of a declared type has been through `mend`."""

    def walk(value: Any, declared: _Declared, keys: Keys) -> Any:
        if Any in declared.scalars or type(value) in declared.scalars:
            return value
        if isinstance(value, list):
            inner = _within(declared, None)
            return [walk(item, inner, (*keys, i)) for i, item in enumerate(value)] if declared.items else value
        if not isinstance(value, dict):
            return mend(value, declared.scalars, keys)
        if not declared.models and not declared.values:
            return value
        return {
            key: walk(item, _within(declared, key if declared.models else ""), (*keys, key))
            for key, item in value.items()
        }

    return walk(data, _whole(model), ())
