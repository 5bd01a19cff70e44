"""Which cases a run, a listing or an export is about."""

import hashlib
import itertools
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from opconform.cases.declare import Operator
from opconform.cases.ids import AROUND, CaseId, qualified, split_op
from opconform.cases.operators.domains import is_among_domains, is_onnx_domain, shown_domain
from opconform.cases.operators.schemas import LOWEST_OPSET, NEWEST_OPSET, is_standard, schema_at
from opconform.cases.rows import RowCase
from opconform.cases.types import expand_types, is_among
from opconform.common.errors import UserError, check_known, unknown

TIERS = ("smoke", "standard", "full")


@dataclass
class Selection:
    """The flags that choose cases: --op, --domain, --dtype, --opset, --tier, --case, --specs, --claim and --shard."""

    ops: Sequence[str] = ()
    dtypes: Sequence[str] = ()
    opset: int | None = None
    tier: str = "standard"
    cases: Sequence[str] = ()  # patterns of ids
    specs: Sequence[Path] = ()  # folders of a user's own
    claim: Path | None = None  # the cases that it demands take the place of the suite's
    beyond_claim: bool = False  # or are added to them
    shard: str | None = None  # I/N
    domains: Sequence[str] = ()
    too_new: set[str] = field(default_factory=set, init=False)  # versions met that the installed onnx lacks

    def __post_init__(self) -> None:
        check_known("tier", self.tier, TIERS)
        self.domains = [*dict.fromkeys(map(shown_domain, self.domains))]
        try:
            self.dtypes = expand_types(self.dtypes)
        except ValueError as error:
            raise UserError(str(error)) from None
        if self.opset is not None and not LOWEST_OPSET <= self.opset <= NEWEST_OPSET:
            raise UserError(f"--opset {self.opset}: choose one from {LOWEST_OPSET} to {NEWEST_OPSET}")
        self._shard = None if self.shard is None else parse_shard(self.shard)
        self._seen: set[str] = set()
        self._fresh = [(each.with_seed(""), each.seed) for each in map(CaseId, dict.fromkeys(self.cases)) if each.seed]

    @property
    def is_whole_suite(self) -> bool:
        return self.tier != "smoke" and not self.describe() and (self.claim is None or self.beyond_claim)

    @property
    def notices(self) -> list[str]:
        names = ", ".join(sorted(self.too_new))
        return [f"left out, since the installed onnx lacks them: {names}"] if names else []

    def check_operators(self, covered: Collection[str]) -> None:
        for op in self.ops:
            if op not in covered:
                raise UserError(f"no spec covers {op} yet" if is_standard(op) else unknown("operator", op, covered))

    def check_domains(self, covered: Collection[str]) -> None:
        for domain in self.domains:
            check_known("domain", domain, sorted(map(shown_domain, covered)))

    def wants_module(self, ops: Iterable[str], prefix: str) -> bool:
        """Whether a module can hold any chosen case, given the names of its operators and how its ids begin."""
        beginnings = (pattern.partition("*")[0] for pattern in self.cases)
        return (
            is_among_domains(split_op(prefix)[0], self.domains)
            and (not self.ops or any(op in self.ops for op in ops))
            and (not self.cases or any(b.startswith(prefix) or prefix.startswith(b) for b in beginnings))
        )

    def apply(self, cases: Iterable[RowCase]) -> list[RowCase]:
        """The chosen ones among a scenario's cases. With --opset, their models import that opset."""
        chosen = []
        for model_def, members in itertools.groupby(cases, key=lambda case: case.model_def):
            operator = model_def.operator
            if not _installed(operator):
                self.too_new.add(f"{operator.name}-{operator.version}")
                continue
            if model_def.opset > NEWEST_OPSET or not is_among_domains(operator.domain, self.domains):
                continue
            own = qualified(operator.domain, operator.name.removeprefix(AROUND))
            if self.ops and set(model_def.ops).isdisjoint(self.ops) and not (operator.domain and own in self.ops):
                continue
            if self.dtypes and not any(is_among(dtype, self.dtypes) for dtype in model_def.row.dtypes):
                continue
            # An operator's versions stay together, since they often share a compilation.
            if self._shard and _place_of(model_def.model_lineage) % self._shard[1] != self._shard[0] - 1:
                continue
            kept = [case for case in members if self.tier != "smoke" or case.in_smoke]
            if self.opset is not None:
                # The rows that only sweep the opsets would now repeat the baseline.
                if model_def.row.opset or not operator.opsets[0] <= self.opset <= operator.opsets[1]:
                    continue
                stamped = model_def.at_opset(self.opset)
                kept = [RowCase(stamped, case.values, case.level) for case in kept]
            chosen += [c for c in kept if not self.cases or any(map(c.id.matches, self.cases))]
            chosen += [
                replace(c, seed=seed)
                for own, seed in self._fresh
                for c in kept
                if c.id == own and not c.facts.violation
            ]
        if self.claim and self.beyond_claim:  # most of what it demands is in the suite already
            chosen = [case for case in chosen if case.id not in self._seen]
            self._seen.update(case.id for case in chosen)
        return chosen

    def describe(self) -> dict[str, object]:
        """The flags that narrow the tier, as a results file records them."""
        given: dict[str, object] = {"op": self.ops, "dtype": self.dtypes, "opset": self.opset, "case": self.cases}
        given |= {"domain": self.domains, "shard": self._shard and "/".join(map(str, self._shard))}
        return {key: value for key, value in given.items() if value}


def parse_shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise UserError(f"--shard {text}: write I/N with I from 1 to N, such as 1/4")
    return int(found[1]), int(found[2])


def _place_of(lineage: str) -> int:
    """A hash that is the same in every process, so that shards agree on who has a model."""
    return int.from_bytes(hashlib.blake2b(lineage.encode(), digest_size=8).digest())


def _installed(operator: Operator) -> bool:
    """Whether the installed onnx is new enough for an operator version."""
    if operator.domain and is_onnx_domain(operator.domain):
        schema = schema_at(operator.name.removeprefix(AROUND), operator.version, operator.domain)
        if not operator.user and (schema is None or schema.version != operator.version):
            return False
    return operator.opsets[0] <= NEWEST_OPSET
