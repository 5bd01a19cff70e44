"""Which cases a run, a listing or an export is about."""

import itertools
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from onnx import defs

from opconform.harness.case import Case
from opconform.harness.declare import Operator
from opconform.harness.dtypes import is_among, parse_types
from opconform.harness.errors import UserError, unknown
from opconform.harness.selector import id_pattern

TIERS = ("smoke", "standard", "full")
LOWEST_OPSET = 7


@dataclass
class Selection:
    ops: Sequence[str] = ()
    dtypes: Sequence[str] = ()
    opset: int | None = None
    tier: str = "standard"
    cases: Sequence[str] = ()  # patterns of ids
    specs: Sequence[Path] = ()  # folders of a user's own
    too_new: set[str] = field(default_factory=set, init=False)  # versions met that the installed onnx lacks

    def __post_init__(self) -> None:
        if self.tier not in TIERS:
            raise UserError(unknown("tier", self.tier, TIERS))
        try:
            self.dtypes = parse_types(list(self.dtypes))
        except ValueError as error:
            raise UserError(str(error)) from None
        if self.opset is not None and not LOWEST_OPSET <= self.opset <= defs.onnx_opset_version():
            raise UserError(f"--opset {self.opset}: choose one from {LOWEST_OPSET} to {defs.onnx_opset_version()}")

    @property
    def is_whole_suite(self) -> bool:
        return self.tier != "smoke" and not (self.ops or self.dtypes or self.opset or self.cases)

    @property
    def notices(self) -> list[str]:
        names = ", ".join(sorted(self.too_new))
        return [f"left out, since the installed onnx lacks them: {names}"] if names else []

    def check_operators(self, covered: Collection[str]) -> None:
        for op in self.ops:
            if op not in covered:
                raise UserError(f"no spec covers {op} yet" if defs.has(op) else unknown("operator", op, covered))

    def wants_module(self, ops: Iterable[str], prefix: str) -> bool:
        """Whether a module can hold any chosen case, given its operators and how its ids begin."""
        beginnings = (pattern.partition("*")[0] for pattern in self.cases)
        return (not self.ops or any(op in self.ops for op in ops)) and (
            not self.cases or any(b.startswith(prefix) or prefix.startswith(b) for b in beginnings)
        )

    def apply(self, cases: Iterable[Case]) -> list[Case]:
        chosen = []
        for node, members in itertools.groupby(cases, key=lambda case: case.node):
            operator = node.operator
            if not _installed(operator):
                self.too_new.add(f"{operator.name}-{operator.version}")
                continue
            if node.opset > defs.onnx_opset_version() or (self.ops and not set(node.ops) & set(self.ops)):
                continue
            if self.dtypes and not any(is_among(dtype, self.dtypes) for dtype in node.row.dtypes):
                continue
            kept = [case for case in members if self.tier != "smoke" or case.in_smoke]
            if self.opset is not None:
                # The rows that only sweep the opsets would now repeat the baseline.
                if node.row.opset or not operator.opsets[0] <= self.opset <= operator.opsets[1]:
                    continue
                stamped = node.at_opset(self.opset)
                kept = [Case(stamped, case.values, case.level) for case in kept]
            chosen += [c for c in kept if not self.cases or any(id_pattern(p).match(c.id) for p in self.cases)]
        return chosen

    def describe(self) -> dict[str, object]:
        given = {"op": self.ops, "dtype": self.dtypes, "opset": self.opset, "case": self.cases}
        return {key: value for key, value in given.items() if value}


@cache
def _installed(operator: Operator) -> bool:
    return bool(operator.domain) or operator.opsets[0] <= defs.onnx_opset_version()
