"""How many of the rules that the references know have a case of invalid input."""

import ast
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from glob import escape
from typing import NamedTuple

from opconform.cases.rows import RowCase
from opconform.common import paths


class RuleCoverage(NamedTuple):
    """The references' rules, by whether some case breaks them."""

    cases: int  # of invalid input
    operators: int  # that have any
    broken: list[str]
    unbroken: list[str]

    def lines(self) -> Iterator[str]:
        rules = len(self.broken) + len(self.unbroken)
        yield (
            f"\nInvalid input: {self.cases} cases of {self.operators} operators break {len(self.broken)} of the "
            f"{rules} rules that the references know. No case breaks:"
        )
        yield from (f"  {rule}" for rule in self.unbroken)


def measure_rules(cases: Iterable[RowCase]) -> RuleCoverage:
    """Rules with the same words count as one, whichever operators have them."""
    invalid = [case.model_def for case in cases if case.model_def.row.broken_rule]
    met, known = {model.row.broken_rule for model in invalid}, known_rules()
    broken = [rule for rule, pattern in known.items() if any(fnmatchcase(each, pattern) for each in met)]
    operators = {model.operator.qualified_name for model in invalid}
    return RuleCoverage(len(invalid), len(operators), broken, [rule for rule in known if rule not in broken])


def known_rules() -> dict[str, str]:
    """The words of each `require` and `Invalid` in the references' source, with a pattern that matches its message."""
    found = {}
    for file in sorted(paths.REFERENCES.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("require" | "Invalid"), [*_, ast.Constant(str(rule))]):
                    found[rule] = escape(rule)
                case ast.Call(ast.Name("require" | "Invalid"), [*_, ast.JoinedStr(parts)]):
                    texts = [str(part.value) if isinstance(part, ast.Constant) else None for part in parts]
                    found["".join(text or "..." for text in texts)] = "".join(escape(t) if t else "*" for t in texts)
    return found
