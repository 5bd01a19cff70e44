"""Rendering the rows of one spec as a pytest module. Everything that a spec says reaches the module as a literal."""

import dataclasses
import json
import keyword
import math
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.runtime import Context

from opconform.cases.declare import ROW_KEYWORDS, SCENARIO_KEYWORDS, Operator, Row, Scenario, Tensor
from opconform.cases.functions import made_attributes
from opconform.common.jinja import environment
from opconform.common.paths import path_from
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.spec.entry import SpecEntry

# An operand with one of these names is written with a trailing underscore.
_RESERVED = {*ROW_KEYWORDS, *SCENARIO_KEYWORDS, "name", "self", *keyword.kwlist}


def literal(value: Any) -> str:
    """Python source that evaluates to the value in a generated module."""
    if isinstance(value, str):
        return json.dumps(value) if value.isascii() else ascii(value)
    if value is None:
        return "None"
    if isinstance(value, _Beside):
        return f"beside(__file__, {literal(value.path)})"
    if isinstance(value, _Source):
        return value.text
    if isinstance(value, Tensor):
        arguments = [literal(value.shape), *_keywords(_departures(value, Tensor(value.shape)))]
        return f"tensor({', '.join(arguments)})" if len(arguments) > 1 else arguments[0]
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{literal(key)}: {literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if not isinstance(value, int | float):
        raise TypeError(f"{value!r} has no literal")
    return repr(value)


@dataclasses.dataclass(frozen=True)
class _Beside:
    """A user's `file.py:function`, by its path from the module."""

    path: str


@dataclasses.dataclass(frozen=True)
class _Source:
    """Python source that has been rendered already."""

    text: str


def _located(function: str, folder: Path) -> str | _Beside:
    return _Beside(path_from(folder, function)) if ".py:" in function else function


def _keywords(values: Mapping[str, Any]) -> list[str]:
    if not all(name.isidentifier() for name in values):
        raise ValueError(f"{[*values]} are not all names")
    return [f"{name}={literal(value)}" for name, value in values.items()]


def _given(values: Mapping[str, Any]) -> list[str]:
    return _keywords({f"{n}_" if n in _RESERVED else n: value for n, value in values.items()})


def _departures(value: Any, usual: Any) -> dict[str, Any]:
    """The fields in which a dataclass differs from the usual one. A tuple becomes a list, unless it is a range."""
    own = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    changed = {name: each for name, each in own.items() if each != getattr(usual, name)}
    return {name: list(each) if isinstance(each, tuple) and name != "range" else each for name, each in changed.items()}


def _row_arguments(row: Row) -> str:
    departures = _departures(row, Row(row.dtypes, row.given))
    return ", ".join([*map(literal, row.dtypes), *_given(row.given), *_keywords(departures)])


@jinja2.pass_context
def _scenario_arguments(context: Context, scenario: Scenario) -> str:
    folder, given = context["folder"], dict(scenario.given)
    for key, value in given.items():
        if isinstance(value, Tensor):
            made_by: Any = _located(value.made_by, folder)
            given[key] = dataclasses.replace(value, made_by=made_by)
    usual = dataclasses.replace(scenario.operator.scenario(scenario.name), given=scenario.given)
    departures = _departures(scenario, usual)
    if scenario.attributes_by:
        function, keywords = scenario.attributes_by
        departures["attributes_by"] = [_located(function, folder), _Source(ascii(keywords))]
        made = made_attributes(function, keywords)
        given = {
            key: value
            for key, value in (dict.fromkeys(made) | given).items()
            if key not in made or repr(value) != repr(made[key])
        }
    if scenario.checker:
        departures["checker"] = _located(scenario.checker, folder)
    if scenario.calls:
        departures["calls"] = {op: (_located(first, folder), *rest) for op, (first, *rest) in scenario.calls.items()}
    if custom := scenario.custom_operator:
        arguments = [literal(custom.name), literal(custom.version), *_operator_arguments(context, custom)]
        departures["custom_operator"] = _Source(f"Operator({', '.join(arguments)})")
    name = [literal(scenario.name)] if scenario.name else []
    return ", ".join([*name, *_given(given), *_keywords(departures)])


@jinja2.pass_context
def _operator_arguments(context: Context, operator: Operator) -> list[str]:
    """The keyword arguments of `Operator` that differ from their defaults, all of which are empty."""
    names = [field.name for field in dataclasses.fields(operator) if field.name not in ("name", "version")]
    fields = {name: getattr(operator, name) for name in names}
    fields["reference"] = _located(operator.reference, context["folder"])
    return _keywords({name: value for name, value in fields.items() if value or name == "inputs"})


def identifier(operator: Operator) -> str:
    """The operator's name as it can stand in the name of a file, a constant or a test."""
    return re.sub(r"\W", "_", operator.qualified_name)


@cache
def _environment() -> jinja2.Environment:
    return environment(
        literal=literal,
        identifier=identifier,
        row_arguments=_row_arguments,
        scenario_arguments=_scenario_arguments,
        operator_arguments=_operator_arguments,
    )


def render_module(entry: SpecEntry, scenarios: list[ScenarioRows], folder: Path) -> str:
    """The text of a spec's module. `folder` is where it will lie, since it finds a user's functions from there."""
    versions: dict[Operator, list[ScenarioRows]] = {}
    for each in scenarios:
        versions.setdefault(each.plan.scenario.operator, []).append(each)
    given = [value for each in scenarios for value in each.plan.scenario.given.values()]
    functions = [operator.reference for operator in versions] + [each.plan.scenario.checker for each in scenarios]
    functions += [called[0] for each in scenarios for called in each.plan.scenario.calls.values()]
    functions += [custom.reference for each in scenarios if (custom := each.plan.scenario.custom_operator)]
    functions += [function for each in scenarios for function in each.plan.scenario.attributes_by[:1]]
    functions += [value.made_by for value in given if isinstance(value, Tensor)]
    imports = {
        "Operator": True,
        "beside": any(".py:" in name for name in functions),
        "model": True,
        "tensor": any(isinstance(value, Tensor) and value != Tensor(value.shape) for value in given),
    }
    return (
        _environment()
        .get_template("operator.py.j2")
        .render(
            first=next(iter(versions)),
            source=re.sub(r"[^\w ./-]", "?", entry.source.name),
            imports=[name for name in imports if imports[name]],
            versions=versions,
            folder=folder,
        )
    )


def render_conftest() -> str:
    return _environment().get_template("conftest.py.j2").render()
