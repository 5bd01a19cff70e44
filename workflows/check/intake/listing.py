"""The models that one command names: finding their files, and reading each with its feeds when its turn comes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.text import printable
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.workflows.check.intake.feeds import Feeds, make_feeds
from opconform.workflows.check.intake.model import UserModel, load_model
from opconform.workflows.check.intake.sizes import check_dim_names, open_dimensions


def model_files(paths: Sequence[Path]) -> list[Path]:
    """Each path that is no folder, and the .onnx files at any depth in those that are, but for hidden ones."""
    files: list[Path] = []
    for path in paths:
        found = [each for each in path.rglob("*") if _is_model_file(each, path)] if path.is_dir() else [path]
        if not found:
            raise UserError(printable(f"{path} holds no .onnx file"))
        files += sorted(found)
    return list({each.absolute(): each for each in files}.values())


def _is_model_file(file: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return file.suffix.lower() == ".onnx" and not is_hidden and not file.is_dir()


class ListedModel:
    """One model, with feeds that are made when they are first asked for."""

    def __init__(self, model: UserModel, make: Callable[[UserModel], Feeds]) -> None:
        self.model, self._make = model, make

    @cached_property
    def feeds(self) -> Feeds:
        return self._make(self.model)

    @property
    def has_feeds(self) -> bool:
        return "feeds" in vars(self)


class ModelListing:
    """Reads every model once at the start, so that bad input shows before a backend is started.

    Only one model is in memory at a time. Among several, a bad one is reported and left out, and the others go on.
    """

    def __init__(
        self,
        paths: Sequence[Path],
        table: DefinitionTable,
        inputs: Path | None,
        dims: Mapping[str, int],
        complain: Callable[[str], None],
    ) -> None:
        self.files, self._complain = model_files(paths), complain
        self._make = lambda model: make_feeds(model, table, inputs, dims)
        self.is_several = len(self.files) > 1 or paths[0].is_dir()
        self.bad: list[Path] = []
        self.most_weight_bytes = 0
        self._lone: ListedModel | None = None
        dimensions: list[str] = []
        for each in self:
            dimensions += open_dimensions(each.model)
            self.most_weight_bytes = max(self.most_weight_bytes, each.model.weight_bytes)
            self._lone = None if self.is_several else each
        if len(self.bad) == len(self.files):
            raise UserError("none of the files can be checked")
        check_dim_names(dims, dimensions)

    def __iter__(self) -> Iterator[ListedModel]:
        for file in self.files:
            if file not in self.bad:
                listed = None
                with self.going_on_past(file):
                    listed = self._lone or ListedModel(load_model(file), self._make)
                if listed is not None:
                    yield listed

    @contextmanager
    def going_on_past(self, file: Path) -> Iterator[None]:
        """Among several models, a UserError in the block counts against this one alone."""
        try:
            yield
        except UserError as error:
            if not self.is_several:
                raise
            self.bad.append(file)
            self._complain(str(error))

    def prepare(self) -> None:
        """Makes a lone model's feeds now, so that a mistake in them is found at once."""
        if self._lone is not None:
            _ = self._lone.feeds
