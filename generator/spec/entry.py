"""One spec of the catalogue: where its file lies, and what it says once it has been read."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from opconform.cases.functions import LIBRARIES, builtin_modules, find_function
from opconform.cases.ids import qualified
from opconform.cases.operators.domains import domain_of_folder, is_onnx_domain
from opconform.common import paths
from opconform.common.errors import UserError, check_known, unknown
from opconform.common.yamlio import Place
from opconform.generator.spec.language import Spec, Variation, for_version
from opconform.generator.spec.signature import Signature
from opconform.oracle.profiles import load_profile


@dataclass(frozen=True)
class SpecSource:
    """A spec's file, which has not been read."""

    file: Path
    root: Path  # the folder of specs that it was found under

    @property
    def is_users(self) -> bool:
        return self.root != paths.SPECS

    @property
    def family(self) -> str:
        """The folder of `specs/` that it lies in, which is also the folder of its generated module."""
        return "user" if self.is_users else self.file.parent.name

    @property
    def domain(self) -> str:
        """That of one of the suite's own specs, which its folder tells. Empty for a user's spec."""
        return domain_of_folder(self.family)

    @property
    def builtin_operator(self) -> str | None:
        """The operator that it is the suite's own spec of, as ids spell it. None for a pattern or a user's spec."""
        return None if self.family in ("user", "patterns") else qualified(self.domain, self.file.stem)

    @property
    def name(self) -> str:
        """Its path from the root's parent, which is the same wherever the root lies."""
        return Path(self.root.name, os.path.relpath(self.file, self.root)).as_posix()


class Calls(NamedTuple):
    """The operators, other than the spec's own, whose references a scenario needs."""

    ops: Collection[str]
    place: Place  # where the spec names them
    caller: str  # what a message calls the graph that holds them


@dataclass(frozen=True)
class SpecEntry:
    """A spec that has been read, with the signature of each version that can be tested, the oldest first."""

    source: SpecSource
    spec: Spec
    signatures: list[Signature]
    notices: list[str] = field(default_factory=list)  # for the user: versions that are left out
    graph: str = ""  # the text of the model's nodes, where that is more than one node of the operator

    @property
    def place(self) -> Place:
        return Place(self.source.file)

    @property
    def names(self) -> list[str]:
        """The names by which `--op` asks for it."""
        return list(dict.fromkeys([self.spec.op, self.qualified_name]))

    @property
    def qualified_name(self) -> str:
        """The operator as a claim names it: `Conv` or `com.example.Op`."""
        return qualified(self.spec.domain, self.spec.op)

    @property
    def full_name(self) -> str:
        """A name that no other of the suite's specs, or of the user's, may have."""
        return f"{self.spec.domain}.{self.spec.op}"

    @property
    def graph_words(self) -> list[str]:
        """The type parameters and attributes that `graph` names."""
        return []

    @property
    def has_every_version(self) -> bool:
        """False if the spec lists a version that is too new for the installed onnx."""
        return len(self.signatures) == len(self.spec.versions)

    def signature_at(self, opset: int) -> Signature | None:
        """The version that is in force at an opset of the operator's own domain."""
        return next((signature for signature in self.signatures if opset in signature.in_force), None)

    def variations(self, *, invalid_too: bool = False) -> Iterator[tuple[str, Variation, Place]]:
        """The top of the spec, whose name is empty, and then each scenario. One with `breaks` has to be asked for."""
        yield "", self.spec, self.place
        for name, scenario in self.spec.scenarios.items():
            if invalid_too or not scenario.breaks:
                yield name, scenario, self.place.at("scenarios", name)

    def calls(self, in_bodies: Sequence[str], scenario: Place) -> Calls:
        """What a scenario calls, given the operators in its bodies."""
        return Calls(in_bodies, scenario.at("attributes"), "a body")

    def accuracy(self, version: int) -> str:
        return accuracy_class(*self._for_version("accuracy", version))

    def reference(self, version: int) -> str:
        return self.function(*self._for_version("reference", version))

    def reference_place(self, version: int) -> Place:
        """The place that is blamed when computing an answer goes wrong."""
        return self._for_version("reference", version)[1]

    def _for_version(self, key: str, version: int) -> tuple[str, Place]:
        given = getattr(self.spec, key)
        value: str | None = for_version(given, version)
        if value is None:
            raise self.place.at(key).error(f"no {key} is given for version {version}")
        since = [max(v for v in given if v <= version)] if isinstance(given, dict) else []
        return value, self.place.at(key, *since)

    def function(self, name: str, place: Place) -> str:
        """A function that the spec names, as `find_function` takes it.

        A user's Python file is looked for beside the spec, and then in the root of its folder of specs. The
        suite's specs of a vendor's domain have theirs beside them too.
        """
        module, _, function = name.replace(".py:", ".").rpartition(".")
        if not re.fullmatch(r"[\w -]+([./][\w -]+)*", module) or not function.isidentifier():
            raise place.error(f"'{name:.80}' is not `module.function`; a file of yours lies in the folder of specs")
        folders = [self.source.file.parent] if self.source.is_users or not is_onnx_domain(self.source.domain) else []
        folders += [self.source.root] if self.source.is_users else []
        for file in (folder / f"{module.replace('.', '/')}.py" for folder in folders):
            if os.path.isfile(file):  # noqa: PTH113 - Path's raises on a name that is too long
                name = f"{file.resolve()}:{function}"
                break
        else:
            known = [*builtin_modules(), *LIBRARIES, *(file.stem for folder in folders for file in folder.glob("*.py"))]
            if module.partition(".")[0] not in known or ":" in name:
                raise place.error(unknown("reference module", module or name, known))
        try:
            find_function(name)
        except UserError as error:
            raise place.error(str(error)) from None
        return name


def accuracy_class(name: str, place: Place) -> str:
    """Returns the name, once it is known to be a class of the profiles."""
    check_known("accuracy class", name, load_profile("default").classes, place.error)
    return name
