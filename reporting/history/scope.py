"""Which cases a run set out to judge. A case that a run lacks was removed only if the run would have had it."""

from typing import Any

from pydantic import BaseModel

from opconform.cases.selecting.filters import TIERS

_OPAQUE = {"shard", "pytest", "joined"}  # filters of which nobody can say afterwards what they let through


class RunScope(BaseModel):
    """A tier, and the filters that narrowed it."""

    tier: str = "standard"
    selection: dict[str, Any] = {}

    def holds(self, other: "RunScope") -> bool:
        """Whether this scope surely has every case of the other."""
        if self.selection.keys() & _OPAQUE:
            return False
        same_opset = self.selection.get("opset") == other.selection.get("opset")  # --opset makes cases of its own
        no_narrower = all(other.selection.get(key) == value for key, value in self.selection.items())
        return self._has_tier(other.tier) and same_opset and no_narrower

    def around(self, other: "RunScope") -> "RunScope":
        """A scope that holds both this one and the other, which is for the same opset."""
        shared = {k: v for k, v in self.selection.items() if other.selection.get(k) == v and k not in _OPAQUE}
        return RunScope(tier=self.tier if self._has_tier(other.tier) else other.tier, selection=shared)

    def _has_tier(self, tier: str) -> bool:
        """Each of our tiers includes the smaller ones."""
        return tier in (TIERS[: TIERS.index(self.tier) + 1] if self.tier in TIERS else [self.tier])

    def __str__(self) -> str:
        filters = (f"{k} {' '.join(map(str, v)) if isinstance(v, list) else v}" for k, v in self.selection.items())
        return ", ".join([self.tier, *filters])
