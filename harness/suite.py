"""Finding the generated modules that a selection needs, and rendering those that are not committed."""

import shlex
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from opconform.cases.facts import Case
from opconform.cases.ids import AROUND, PATTERN_PREFIX, SEARCH_PREFIX, CaseId, qualified, split_op
from opconform.cases.operators.domains import domain_of_folder, is_onnx_domain
from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.flags import WORKER_MIB, WORKER_SECONDS
from opconform.common.progress import with_progress
from opconform.generator.index import IndexedModule, cases_in, load_index
from opconform.harness.origin import Origin
from opconform.harness.settings import Settings
from opconform.harness.suite_digest import suite_digest
from opconform.oracle.concrete import ConcreteCase

NOTHING_SELECTED = "no case matches this selection"


def _is_on_request(module: Path) -> bool:
    """Whether it is one of the suite's modules for a vendor's domain."""
    return not is_onnx_domain(domain_of_folder(module.parent.name))


class Suite:
    """The part of a folder of generated tests that a selection asks for.

    What the folder lacks (the full tier, a user's specs, the cases that a claim demands) is rendered into a temporary
    folder, which lasts until the suite is closed.
    """

    def __init__(self, folder: Path, selection: Selection) -> None:
        self.folder, self.selection = folder.resolve(), selection
        self.claim = load_claim(selection.claim) if selection.claim else None
        self.notices: list[str] = []
        self._index = load_index(folder)
        self.tier = "full" if self._index.tier == "full" and selection.tier == "standard" else selection.tier
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._modules: dict[Path, IndexedModule] = {}
        self._rendered_names: dict[Path, str] = {}
        self._digest = ""
        self._random_ids = [each for each in dict.fromkeys(selection.cases) if each.startswith(SEARCH_PREFIX)]
        try:
            self._gather()
        except BaseException:
            self.close()
            raise

    def _gather(self) -> None:
        selection = self.selection
        every = {self.folder / name: entry for name, entry in self._index.modules.items()}
        own = self._asked_for(every)
        if self.claim is None or selection.beyond_claim:
            if self.tier == "full" and self._index.tier != "full":
                vendors = any(map(_is_on_request, own))
                self._modules = self._asked_for(
                    self._render(
                        "full", selection.ops, specs=selection.specs, vendors=vendors, domains=selection.domains
                    )
                )
            elif selection.specs:
                users = self._render("users", (), specs=selection.specs, builtin=False)
                self._modules = self._asked_for(every | users)
            else:
                self._modules = own
        known = (*every.values(), *self._modules.values())
        selection.check_domains({entry.domain for entry in known})
        selection.check_operators({op for entry in known for op in entry.names})
        if self.claim is not None and self.tier != "smoke":
            with_specs = [op for op in selection.ops if any(paths.SPECS.glob(f"*/{op.rpartition('.')[2]}.yaml"))]
            self._modules |= self._render("claimed", with_specs, claim=self.claim)

    def _asked_for(self, modules: dict[Path, IndexedModule]) -> dict[Path, IndexedModule]:
        """The modules, without those of a vendor's domain that nothing names, and those that a user's spec replaces.

        `--op` names one by the operator's full name, or by a short one that no other module has.
        """
        selection, claimed = self.selection, self.claim.terms if self.claim else ()
        usual = {op for path, entry in modules.items() if not _is_on_request(path) for op in entry.ops}
        replaced = {entry.own_name for path, entry in modules.items() if path.parent.name == "user" and entry.domain}

        def is_kept(path: Path, entry: IndexedModule) -> bool:
            if entry.domain and domain_of_folder(path.parent.name) and entry.own_name in replaced:
                return False
            return (
                not _is_on_request(path)
                or entry.domain in selection.domains
                or entry.own_name in (*selection.ops, *claimed)
                or entry.ops[0] in {*selection.ops} - usual
                or any(pattern.startswith(entry.domain) for pattern in selection.cases)
            )

        return {path: entry for path, entry in modules.items() if is_kept(path, entry)}

    def _render(self, name: str, ops: Sequence[str], *, builtin: bool = True, **more: Any) -> dict[Path, IndexedModule]:
        """Renders these operators and what holds them. With none, it renders all that the selected ids can be of.

        The keywords are those of the generator's `generate`.
        """
        from opconform.generator.generate import render_into  # most runs render nothing, and it is slow to import

        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="opconform-")
        out = Path(self._scratch.name).resolve() / name
        named = self._named_by_ids() if builtin and not ops else []
        tier = "full" if self.tier == "full" else "standard"
        self.notices += render_into(out, tier=tier, ops=named or ops, holders=not named, builtin=builtin, **more)
        modules = load_index(out).modules
        self._rendered_names |= {out / module: f"{name}/{module}" for module in modules}
        return {out / module: entry for module, entry in modules.items()}

    def _named_by_ids(self) -> list[str]:
        """The operators and patterns that `--case` names outright. Empty if it may match others too."""
        named = [CaseId(pattern).op for pattern in self.selection.cases]
        if {entry.op for entry in self._index.modules.values()}.issuperset(named):
            parts = map(split_op, named)
            return [qualified(domain, op.removeprefix(PATTERN_PREFIX).removeprefix(AROUND)) for domain, op in parts]
        return []

    def wants(self, module: Path) -> bool:
        """Whether a file is one of the suite's modules, and can hold a selected case."""
        entry = self._modules.get(module)
        return entry is not None and self.selection.wants_module(entry.names, entry.prefix)

    @property
    def modules(self) -> list[Path]:
        """The modules that can hold a selected case."""
        return list(filter(self.wants, self._modules))

    @property
    def rendered(self) -> dict[str, Path]:
        """Those of `modules` that are in the temporary folder, by names that are the same in every run."""
        return {name: module for module, name in self._rendered_names.items() if self.wants(module)}

    def cases(self) -> list[RowCase]:
        """The selected cases, found without pytest."""
        return [case for module in self.modules for case in self.selection.apply(cases_in(module))]

    def random_graphs(self) -> list[ConcreteCase]:
        """The cases of a search that `--case` names. Their ids alone rebuild them."""
        if not self._random_ids:
            return []
        from opconform.generator.random_graphs.growing import case_with_id  # slow to import, as the generator is
        from opconform.generator.random_graphs.library import Library

        library = Library(self.selection.specs)
        return [case_with_id(each, library) for each in self._random_ids]

    def each_case(self) -> Iterator[Case]:
        """As `all_cases`, but it holds only one module's cases at a time, and shows its progress."""
        for module in with_progress(self.modules, "finding cases", "modules"):
            yield from self.selection.apply(cases_in(module))
        yield from self.random_graphs()

    def all_cases(self) -> list[Case]:
        return [*self.cases(), *self.random_graphs()]

    def selected_cases(self) -> list[Case]:
        """As `all_cases`, but raises UserError if there are none."""
        if not (cases := self.all_cases()):
            raise UserError(NOTHING_SELECTED)
        return cases

    @property
    def origin(self) -> Origin:
        """What a run of these cases needs to know of them."""
        return Origin(
            self.selection.describe(),
            self.tier,
            self.claim,
            is_whole_suite=self.selection.is_whole_suite,
            has_graphs=bool(self._random_ids)
            or any(PATTERN_PREFIX in self._modules[each].prefix for each in self.modules),
            digest=self.digest,
            rerun=partial(_rerun, replace(self.selection), self.tier),  # a copy has none of the ids that it has seen
            opening_notes=self.notices,
            closing_notes=lambda: self.selection.notices,
        )

    def digest(self) -> str:
        """The digest of all that can change a verdict. It is the same for every tier, filter and claim."""
        if not self._digest:
            self._digest = suite_digest(
                {name: self.folder / name for name in self._index.modules}, self.selection.specs
            )
        return self._digest

    def close(self) -> None:
        if self._scratch is not None:
            self._scratch.cleanup()


def _rerun(selection: Selection, tier: str, case_id: str, backend: str, settings: Settings) -> str:
    """The command that runs one of a selection's cases again, with each flag that bears on its verdict."""
    limits = settings.limits
    options = [
        ("--case", case_id),
        ("--backend", backend),
        ("--opset", selection.opset),
        ("--tier", tier if tier == "full" else None),
        ("--profile", settings.profile if settings.profile != "default" else None),
        ("--claim", selection.claim),
        *(("--specs", folder) for folder in selection.specs),
        *(("--refusals", path) for path in settings.refusals),
        *(("--expectations", path) for path in settings.expectations),
        ("--worker-timeout", limits.seconds if limits.seconds != WORKER_SECONDS else None),
        ("--worker-memory", limits.memory_mib if limits.memory_mib != WORKER_MIB else None),
    ]
    return shlex.join(["opconform", "run", *(word for flag, value in options if value for word in (flag, str(value)))])
