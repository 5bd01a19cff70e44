"""The generator from end to end: folders of specs in, the text of each file out."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from opconform.cases.rows import ModelDef
from opconform.claims.claim import Claim
from opconform.common.errors import UserError, unknown
from opconform.generator import output
from opconform.generator.cache import Cache
from opconform.generator.for_claim.rows import expand_within
from opconform.generator.index import INDEX, read_index
from opconform.generator.parallel import parallel_map
from opconform.generator.render import identifier, render_conftest, render_module
from opconform.generator.rows.expand import expand
from opconform.generator.spec.catalogue import SpecEntry, SpecSource, find_sources, read_entry
from opconform.generator.spec.patterns import outline
from opconform.generator.spec.plan import Planned, planned


@dataclass(frozen=True)
class Module:
    name: str
    ops: list[str]  # its own, then those in its bodies
    prefix: str  # of every id in it
    text: str
    cases: int


class _Rendered(NamedTuple):
    """One spec's, as the cache holds it."""

    module: dict[str, Any] | None
    notices: list[str]


@dataclass(frozen=True)
class Generated:
    files: dict[str, str]
    operators: int
    cases: int
    notices: list[str]


def generate(
    out: Path,
    *,
    tier: str = "standard",
    specs: Sequence[Path] = (),
    ops: Sequence[str] = (),
    holders: bool = True,
    builtin: bool = True,
    claim: Claim | None = None,
    cached: bool = True,
) -> Generated:
    """Writes nothing in `out`. With a claim, it renders the cases that the claim demands in place of the suite's."""
    if tier not in ("standard", "full"):
        raise UserError(unknown("tier to render", tier, ("standard", "full")))
    sources = find_sources(specs, builtin=builtin)
    if ops:
        sources = _asked_for(ops, sources, holders=holders)
    if claim:
        sources = [source for source in sources if source.file.stem in claim.terms or source.family == "patterns"]
    cache = Cache(tier, claim)
    found = {source: _Rendered(*kept) for source in sources if cached and (kept := cache.get(source))}
    with parallel_map(len(sources) - len(found)) as each:
        unrendered = _read([source for source in sources if source not in found])
        unrendered.sort(key=lambda spec: -spec.cases_asked)  # so that no worker is left with a large one at the end
        rendered = each(partial(_module, tier=tier, out=out.resolve(), claim=claim), unrendered)
        for (entry, _), module in zip(unrendered, rendered, strict=True):
            found[entry.source] = _Rendered(asdict(module) if module else None, entry.notices)
            cache.put(entry.source, found[entry.source])
    modules = [Module(**fields) for source in sources if (fields := found[source].module)]
    if len({module.prefix for module in modules}) < len(modules):
        _read(sources)  # which says where
    listed = {module.name: {"ops": module.ops, "prefix": module.prefix} for module in modules}
    if ops and (earlier := read_index(out) if (out / INDEX).exists() else None):  # the other operators stay
        if earlier["tier"] != tier:
            raise UserError(f"{out} holds the {earlier['tier']} tier, so --op cannot add the {tier} tier to it")
        renewed = {module.prefix for module in modules} | {f"{op}-" for op in ops}
        listed |= {name: entry for name, entry in earlier["modules"].items() if entry["prefix"] not in renewed}
    index = {"format": 1, "tier": tier, "modules": dict(sorted(listed.items()))}
    files = {module.name: module.text for module in modules}
    files |= {"conftest.py": render_conftest(), INDEX: json.dumps(index, indent=1) + "\n"}
    notices = [notice for source in sources for notice in found[source].notices]
    return Generated(files, len(modules), sum(module.cases for module in modules), notices)


def render_into(
    out: Path,
    *,
    tier: str = "standard",
    specs: Sequence[Path] = (),
    ops: Sequence[str] = (),
    holders: bool = True,
    builtin: bool = True,
    claim: Claim | None = None,
) -> list[str]:
    """Renders as `generate` does, and writes the files. Returns the notices for the user."""
    generated = generate(out, tier=tier, specs=specs, ops=ops, holders=holders, builtin=builtin, claim=claim)
    output.write(out, generated.files)
    return generated.notices


def _asked_for(ops: Sequence[str], sources: list[SpecSource], *, holders: bool) -> list[SpecSource]:
    """The specs of these operators or patterns. With `holders`, the patterns that hold them too."""
    entries = [read_entry(s) for s in sources if s.is_users or s.file.stem in ops or (holders and _may_hold(s, ops))]
    for op in ops:
        if all(entry.spec.op != op for entry in entries):
            raise UserError(unknown("operator", op, [s.file.stem for s in sources] + [e.spec.op for e in entries]))
    return [entry.source for entry in entries if {*_names(entry)} & {*ops}]


def _read(sources: list[SpecSource]) -> list[Planned]:
    """Every spec is read before any is expanded, so that a typing mistake shows at once."""
    entries = [read_entry(source) for source in sources]
    _check_distinct(entries)
    return [planned(entry) for entry in entries]


def _may_hold(source: SpecSource, ops: Sequence[str]) -> bool:
    """Quicker than reading the pattern."""
    return source.family == "patterns" and any(op.encode() in source.file.read_bytes() for op in ops)


def _names(entry: SpecEntry) -> list[str]:
    """By which --op asks for it."""
    return [entry.spec.op, *(node.op_type for node in outline(entry.graph))]


def _check_distinct(entries: list[SpecEntry]) -> None:
    seen: dict[tuple[bool, str], SpecEntry] = {}
    for entry in entries:
        # As a module's name will be, on a file system that ignores letter case.
        key = "".join(
            c if c.isalnum() else "_"
            for c in f"{'pattern' if entry.graph else entry.spec.domain}.{entry.spec.op}".lower()
        )
        other = seen.setdefault((entry.source.is_users, key), entry)
        if other is not entry:
            raise entry.place.at("op").error(f"{entry.spec.op} already has a spec, at {other.place.at('op')}")


def _module(spec: Planned, tier: str, out: Path, claim: Claim | None) -> Module | None:
    if not spec.versions or not (blocks := expand_within(spec, tier, claim) if claim else expand(spec, tier)):
        return None
    entry, operator = spec.entry, blocks[0].plan.scenario.operator
    name = f"{operator.family}/test_{identifier(operator).lower()}{'_claimed' if claim else ''}.py"
    cases = sum(len(row.values) + len(row.advisory) for block in blocks for row in block.rows)
    text = render_module(entry, blocks, (out / name).parent)
    nodes = (ModelDef(block.plan.scenario, row) for block in blocks for row in block.rows)
    ops = dict.fromkeys([*[operator.name] * (not entry.graph), *sorted({op for node in nodes for op in node.ops})])
    return Module(name, list(ops), f"{operator.qualified_name}-", text, cases)
