"""A claim and its waivers in words, for a certificate's page. These words are part of its format, as the layout is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from opconform.common.text import counted
from opconform.workflows.certify.certificate import Certificate

_OPERATORS_NAMED, _SPANS_NAMED = 12, 2

# What each key of a selector demands of a case. `{}` stands for its values.
_DEMANDS = {
    "version": "the operator's version is {}",
    "opset": "the opset is {}",
    "dtype": "one of the types is {}",
    "scenario": "the suite's scenario is {}",
    "values": "the values are from the suite's set {}",
    "rank": "the first input has rank {}",
    "constant": "the input {} is a constant",
    "runtime": "the input {} is fed at run time",
    "present": "the node has {}",
    "holds": "the graph holds {}",
    "edit": "the pattern's edit is {}",
    "spelling": "the model's spelling is {}",
    "breaks": "the input is invalid, by the rule that {}",
    "id": "the id matches {}",
    "when": "some element meets the condition “{}”",
}
_SWITCHES = {  # the words for true, and for false
    "empty": ("an input is empty", "no input is empty"),
    "broadcast": ("the inputs differ in shape", "the inputs have one shape"),
    "symbolic": ("the dimensions are symbolic", "the dimensions are fixed"),
    "invalid": ("the input is invalid", "the input is valid"),
    "blank": ("the node ends in a blank name", "the node ends in no blank name"),
}


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items as a sentence has them: `a, b and c`."""
    words = list(map(str, items))
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def claim_in_words(certificate: Certificate) -> str:
    """The operators, opsets and types that are certified, and the limits that all the clauses share."""
    clauses = [clause for clause in certificate.clauses if clause.op not in certificate.mostly_waived]
    spans = sorted({span for clause in clauses for span in clause.opset_spans})
    if not spans:
        return "No operator is certified."
    ops = list(dict.fromkeys(clause.op for clause in clauses))
    parts = [listed(ops) if len(ops) <= _OPERATORS_NAMED else counted(len(ops), "operator"), _at_opsets(spans)]
    if certificate.types:
        parts.append(f"with tensors of {listed(certificate.types)}")
    shared = [limit for limit in clauses[0].limits if all(limit in clause.limits for clause in clauses)]
    return f"{', '.join(parts)}." + (f" Throughout: {'; '.join(shared)}." if shared else "")


def _at_opsets(spans: Sequence[tuple[int, int]]) -> str:
    lowest, highest = spans[0][0], max(last for _, last in spans)
    if len(spans) > _SPANS_NAMED:
        return f"at various opsets between {lowest} and {highest}"
    named = listed(f"{first} to {last}" if first < last else first for first, last in spans)
    return f"at opset {named}" if lowest == highest else f"at opsets {named}"


def selector_in_words(selector: Mapping[str, Any]) -> str:
    """The cases that a selector names, such as `cases of IsInf in which detect_negative is 0`."""
    words = f"cases of {_either(selector.get('op', 'any operator'))}"
    demands = [_demand(key, value) for key, value in selector.items() if key not in ("op", "unless")]
    if demands:
        words += f" in which {', and '.join(demands)}"
    exceptions = [f"({_exception(each)})" for each in _as_list(selector.get("unless", []))]
    return f"{words}, except {listed(exceptions)}" if exceptions else words


def _exception(selector: object) -> str:
    if not isinstance(selector, Mapping):  # an edited file may hold anything
        return str(selector)
    return selector_in_words(selector).replace("cases of any operator", "those", 1)


def _demand(key: str, value: Any) -> str:
    if key in _SWITCHES:
        return _SWITCHES[key][0 if value else 1]
    if isinstance(value, Mapping):  # of type parameters, or of attributes
        return ", and ".join(f"{name} is {_either(values)}" for name, values in value.items())
    if (key, value) == ("constant", "all"):
        return "every input is a constant"
    if key == "scenario":
        value = [name or "the main one" for name in _as_list(value)]
    return _DEMANDS[key].format(_either(value)) if key in _DEMANDS else f"{key} is {_either(value)}"


def _either(values: object) -> str:
    return listed(map(_value_in_words, _as_list(values)), "or")


def _value_in_words(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value_in_words, value))}]"
    return "absent" if value is None else str(value) or "empty"


def _as_list(values: object) -> list[Any]:
    return values if isinstance(values, list) else [values]
