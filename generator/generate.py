"""The generator from end to end: folders of specs in, the text of each file out."""

import json
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from opconform.generator.catalogue import Entry, Source, find_sources, read_entry
from opconform.generator.expand import expand
from opconform.generator.patterns import outline
from opconform.generator.plan import plans
from opconform.generator.render import identifier, render_conftest, render_module
from opconform.generator.spec import PatternSpec, Spec
from opconform.harness.case import Node
from opconform.harness.errors import UserError, unknown
from opconform.harness.pool import cores
from opconform.harness.suite import INDEX, read_index


@dataclass(frozen=True)
class Module:
    name: str
    ops: list[str]  # its own, then those in its bodies
    prefix: str  # of every id in it
    text: str
    cases: int


@dataclass(frozen=True)
class Generated:
    files: dict[str, str]
    operators: int
    cases: int
    notices: list[str]


def generate(
    out: Path, *, tier: str = "standard", specs: Sequence[Path] = (), ops: Sequence[str] = (), builtin: bool = True
) -> Generated:
    """Writes nothing. Every spec is read before any is expanded, so that a typing mistake shows at once."""
    if tier not in ("standard", "full"):
        raise UserError(unknown("tier to render", tier, ("standard", "full")))
    sources = find_sources(specs, builtin=builtin)
    entries = [read_entry(s) for s in sources if not ops or s.is_users or s.file.stem in ops or _may_hold(s, ops)]
    for op in ops:
        if all(entry.spec.op != op for entry in entries):
            raise UserError(unknown("operator", op, [s.file.stem for s in sources] + [e.spec.op for e in entries]))
    _check_distinct(entries)
    chosen = [entry for entry in entries if entry.signatures and (not ops or {*_names(entry)} & {*ops})]
    for entry in chosen:
        for signature in entry.signatures:
            plans(entry, signature)
    modules = _in_parallel(chosen, tier, out.resolve())
    listed = {module.name: {"ops": module.ops, "prefix": module.prefix} for module in modules}
    if ops and (earlier := read_index(out) if (out / INDEX).exists() else None):  # the other operators stay
        if earlier["tier"] != tier:
            raise UserError(f"{out} holds the {earlier['tier']} tier, so --op cannot add the {tier} tier to it")
        renewed = {module.prefix for module in modules} | {f"{op}-" for op in ops}
        listed |= {name: entry for name, entry in earlier["modules"].items() if entry["prefix"] not in renewed}
    index = {"format": 1, "tier": tier, "modules": dict(sorted(listed.items()))}
    files = {module.name: module.text for module in modules}
    files |= {"conftest.py": render_conftest(), INDEX: json.dumps(index, indent=1) + "\n"}
    notices = [notice for entry in entries for notice in entry.notices]
    return Generated(files, len(modules), sum(module.cases for module in modules), notices)


def _may_hold(source: Source, ops: Sequence[str]) -> bool:
    """Quicker than reading the pattern."""
    return source.family == "patterns" and any(op.encode() in source.file.read_bytes() for op in ops)


def _names(entry: Entry) -> list[str]:
    """By which --op asks for it."""
    return [entry.spec.op, *(node.op_type for node in outline(entry.graph))]


def spec_schema() -> str:
    """The JSON Schema of a spec, for editors."""
    return json.dumps(TypeAdapter(Spec | PatternSpec).json_schema(), indent=1) + "\n"


def _check_distinct(entries: list[Entry]) -> None:
    seen: dict[tuple[bool, str], Entry] = {}
    for entry in entries:
        # As a module's name will be, on a file system that ignores letter case.
        key = "".join(
            c if c.isalnum() else "_"
            for c in f"{'pattern' if entry.graph else entry.spec.domain}.{entry.spec.op}".lower()
        )
        other = seen.setdefault((entry.source.is_users, key), entry)
        if other is not entry:
            raise entry.place.at("op").error(f"{entry.spec.op} already has a spec, at {other.place.at('op')}")


def _in_parallel(entries: list[Entry], tier: str, out: Path) -> list[Module]:
    work = partial(_module, tier=tier, out=out)
    workers = min(cores(), len(entries) // 4)
    if workers < 2:
        return list(map(work, entries))
    with ProcessPoolExecutor(workers, mp_context=multiprocessing.get_context("spawn")) as pool:
        try:
            return list(pool.map(work, entries))
        finally:
            pool.shutdown(cancel_futures=True)


def _module(entry: Entry, tier: str, out: Path) -> Module:
    blocks = expand(entry, tier)
    operator = blocks[0].plan.scenario.operator
    name = f"{operator.family}/test_{identifier(operator).lower()}.py"
    cases = sum(len(row.values) + len(row.advisory) for block in blocks for row in block.rows)
    text = render_module(entry, blocks, (out / name).parent)
    nodes = (Node(block.plan.scenario, row) for block in blocks for row in block.rows)
    ops = dict.fromkeys([*[operator.name] * (not entry.graph), *sorted({op for node in nodes for op in node.ops})])
    return Module(name, list(ops), f"{operator.qualified_name}-", text, cases)
