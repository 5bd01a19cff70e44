"""The generator from end to end: folders of specs in, the text of each file out."""

import io
import re
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from opconform.cases.ids import AROUND, PATTERN_PREFIX, qualified, split_op
from opconform.cases.operators.domains import is_among_domains, is_onnx_domain, shown_domain, suite_domains
from opconform.cases.rows import ModelDef
from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of_row
from opconform.common.errors import UserError, check_known, unknown
from opconform.common.progress import with_progress
from opconform.generator import output
from opconform.generator.cache import Cache, module_keys
from opconform.generator.for_claim.rows import expand_within
from opconform.generator.index import INDEX, Index, IndexedModule, load_index
from opconform.generator.invalid.expand import with_invalid_input
from opconform.generator.neighbours.expand import expand_neighbours
from opconform.generator.parallel import parallel_map
from opconform.generator.patterns.expand import expand_pattern
from opconform.generator.patterns.reading import PatternEntry
from opconform.generator.render import identifier, render_conftest, render_module
from opconform.generator.rows.expand import ScenarioRows, expand
from opconform.generator.rows.second_shapes import with_second_shapes
from opconform.generator.rows.spellings import with_spellings
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.entry import SpecEntry, SpecSource
from opconform.generator.spec.plan import PlannedSpec, planned
from opconform.oracle.rows import RowSolution

_RENDERED_TIERS = ("standard", "full")  # the smoke tier is a part of either


class RenderedModule(BaseModel):
    """The pytest module of one spec."""

    name: str  # its path from the folder of generated tests
    text: str
    listing: IndexedModule
    cases: int


class RenderedSpec(BaseModel):
    """All that comes of rendering one spec. An operator has a module of its own, and one of its neighbours."""

    modules: list[RenderedModule]
    notices: list[str]


@dataclass(frozen=True)
class Generated:
    """A whole folder of generated tests, not yet written."""

    files: dict[str, str]  # each one's text, by its path from the folder
    operators: int
    cases: int
    notices: list[str]  # for the user


def generate(
    out: Path,
    *,
    tier: str = "standard",
    specs: Sequence[Path] = (),
    ops: Sequence[str] = (),
    domains: Sequence[str] = (),
    holders: bool = True,
    builtin: bool = True,
    vendors: bool = True,
    claim: Claim | None = None,
    cached: bool = True,
) -> Generated:
    """Renders the files for the folder `out`, and writes none of them.

    `specs` are the user's folders, which come after the suite's own unless `builtin` is false. `ops` chooses operators
    and patterns by name, and with `holders` also the patterns that hold those operators. `domains` chooses by domain.
    Without `vendors`, the suite's specs of a vendor's domain are left out. With a claim, the cases that it demands take
    the place of the suite's. Without `cached`, nothing is taken from the cache.
    """
    check_known("tier to render", tier, _RENDERED_TIERS)
    sources = find_sources(specs, builtin=builtin)
    if ops:
        sources = _asked_for(ops, sources, holders=holders)
    sources = [source for source in sources if vendors or is_onnx_domain(source.domain)]
    if domains:
        sources = _of_domains(domains, sources)
    if claim:
        sources = [source for source in sources if source.builtin_operator in (None, *claim.terms)]
    # In another domain a user's spec has the same ids as the suite's, and takes its place.
    replaced = {entry.qualified_name for s in sources if s.is_users and (entry := read_entry(s)).spec.domain}
    sources = [source for source in sources if source.builtin_operator not in replaced]
    rendered = _render_all(sources, tier, out.resolve(), claim, cached=cached)
    modules = [module for each in rendered for module in each.modules]
    if len({module.listing.prefix for module in modules}) < len(modules):
        _check_distinct([read_entry(source) for source in sources])  # one of the two came from the cache, unread
    listed = {module.name: module.listing for module in modules}
    if clashing := [module.listing.op for module in modules if listed[module.name] is not module.listing]:
        raise UserError(f"{clashing[0]} names both a pattern and an operator's neighbours; rename the pattern")
    if (ops or domains) and (out / INDEX).exists():
        own = [source.builtin_operator for source in sources if source.builtin_operator]
        around = (qualified(domain, PATTERN_PREFIX + AROUND + op) for domain, op in map(split_op, own))
        listed |= _modules_that_stay(out, tier, {*own, *around, *(module.listing.op for module in modules)})
    files = {module.name: module.text for module in modules}
    files |= {"conftest.py": render_conftest(), INDEX: Index(tier=tier, modules=dict(sorted(listed.items()))).text()}
    notices = [notice for each in rendered for notice in each.notices]
    return Generated(
        files, sum(bool(each.modules) for each in rendered), sum(module.cases for module in modules), notices
    )


def render_into(out: Path, **choices: Any) -> list[str]:
    """Renders what `generate` does with these keywords, and writes the files. Returns the notices for the user."""
    with redirect_stdout(io.StringIO()):  # a user's reference may print, and the caller's output may be a list of ids
        generated = generate(out, **choices)
    output.write(out, generated.files)
    return generated.notices


def rows_of(spec: PlannedSpec, tier: str, claim: Claim | None = None) -> list[ScenarioRows]:
    """The rows of an operator's or a pattern's spec, or those of them that a claim demands."""
    if isinstance(spec.entry, PatternEntry):
        return with_second_shapes(expand_pattern(spec.entry, spec.plans, tier, claim), _inside(claim))
    found = expand_within(spec, tier, claim) if claim else expand(spec, tier)
    return with_spellings(with_second_shapes(found, _inside(claim)), tier, _inside(claim))


def _neighbours_of(spec: PlannedSpec, tier: str, claim: Claim | None) -> list[ScenarioRows]:
    """A user's spec has to ask for them, since its backend may be written for that one operator alone."""
    entry = spec.entry
    is_wanted = entry.source.builtin_operator or entry.spec.neighbours
    is_claimed = not claim or claim.has_pattern(AROUND + entry.spec.op)
    return expand_neighbours(spec, tier, _inside(claim)) if is_wanted and is_claimed else []


def _inside(claim: Claim | None) -> Callable[[RowSolution], bool]:
    return lambda solution: claim is None or claim.covers(traits_of_row(solution), solution.model_def.opset)


def _asked_for(ops: Sequence[str], sources: list[SpecSource], *, holders: bool) -> list[SpecSource]:
    def is_worth_reading(source: SpecSource) -> bool:
        if source.is_users or source.file.stem in ops or source.builtin_operator in ops:
            return True
        return holders and not source.builtin_operator and any(op.encode() in source.file.read_bytes() for op in ops)

    entries = [read_entry(source) for source in sources if is_worth_reading(source)]
    for op in ops:
        if all(op not in (entry.spec.op, entry.qualified_name) for entry in entries):
            raise UserError(unknown("operator", op, [s.file.stem for s in sources] + [e.spec.op for e in entries]))
    return [entry.source for entry in entries if {*entry.names} & {*ops}]


def _of_domains(domains: Sequence[str], sources: list[SpecSource]) -> list[SpecSource]:
    own = {source: read_entry(source).spec.domain if source.is_users else source.domain for source in sources}
    for domain in domains:
        check_known("domain", shown_domain(domain), {*suite_domains(), *map(shown_domain, own.values())})
    return [source for source in sources if is_among_domains(own[source], domains)]


def _modules_that_stay(out: Path, tier: str, renewed: set[str]) -> dict[str, IndexedModule]:
    """When only some operators are rendered, the folder keeps its modules of the others."""
    earlier = load_index(out)
    if earlier.tier != tier:
        raise UserError(f"{out} holds the {earlier.tier} tier, so --op cannot add the {tier} tier to it")
    return {name: module for name, module in earlier.modules.items() if module.op not in renewed}


def _render_all(
    sources: list[SpecSource], tier: str, out: Path, claim: Claim | None, *, cached: bool
) -> list[RenderedSpec]:
    # The keys are made before the specs are read, so that an edit meanwhile cannot put old rows under a new key.
    cache, keys = Cache(), module_keys(sources, tier, claim)
    found = {source: kept for source, key in keys.items() if cached and (kept := cache.get(key, RenderedSpec))}
    with parallel_map(len(sources) - len(found)) as each:
        # Every spec is read before any is expanded, so that a typing mistake shows at once.
        entries = [*map(read_entry, with_progress([each for each in sources if each not in found], "reading", "specs"))]
        _check_distinct(entries)
        # The largest go first, so that no worker is left alone with one at the end.
        specs = sorted(map(planned, with_progress(entries, "planning", "specs")), key=_size_of, reverse=True)
        rendered = each(partial(_render, tier=tier, out=out, claim=claim), specs)
        for spec in with_progress(specs, "rendering", "specs", weights=[*map(_size_of, specs)]):
            source = spec.entry.source
            found[source] = RenderedSpec(modules=next(rendered), notices=spec.entry.notices)
            if source in keys:
                cache.put(keys[source], found[source])
    return [found[source] for source in sources]


def _size_of(spec: PlannedSpec) -> int:
    """A measure of the work of rendering it."""
    return sum(plan.cases_asked() for plan in spec.plans)


def _check_distinct(entries: list[SpecEntry]) -> None:
    """Raises UserError if two specs would share a module, on a file system that ignores letter case."""
    seen: dict[tuple[bool, str], SpecEntry] = {}
    for entry in entries:
        other = seen.setdefault((entry.source.is_users, re.sub(r"\W", "_", entry.full_name.lower())), entry)
        if other is not entry:
            raise entry.place.at("op").error(f"{entry.spec.op} already has a spec, at {other.place.at('op')}")


def _render(spec: PlannedSpec, tier: str, out: Path, claim: Claim | None) -> list[RenderedModule]:
    if not spec.versions:
        return []
    own = rows_of(spec, tier, claim)
    if not isinstance(spec.entry, PatternEntry) and (not claim or claim.has_invalid_input):
        own = with_invalid_input(spec, own, tier, _inside(claim) if claim else None)
    parts = (own, _neighbours_of(spec, tier, claim))
    return [_module(spec.entry, scenarios, out, claim) for scenarios in parts if scenarios]


def _module(entry: SpecEntry, scenarios: list[ScenarioRows], out: Path, claim: Claim | None) -> RenderedModule:
    """The index lists an operator's spellings and neighbours under that operator, and not under the nodes they add."""
    operator = scenarios[0].plan.scenario.operator
    name = f"{operator.family}/test_{identifier(operator).lower()}{'_claimed' if claim else ''}.py"
    models = [ModelDef(each.plan.scenario, row) for each in scenarios for row in each.rows]
    held = {op for model in models if not model.row.spelling for op in model.ops}
    ops = sorted(held if operator.name == entry.spec.op else [entry.spec.op], key=lambda op: (op != operator.name, op))
    return RenderedModule(
        name=name,
        text=render_module(entry, scenarios, (out / name).parent),
        listing=IndexedModule(ops=ops, prefix=f"{operator.qualified_name}-"),
        cases=sum(len(model.row.values) + len(model.row.advisory) for model in models),
    )
