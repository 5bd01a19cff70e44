"""The results of searches, as findings. They hold only what did not pass, so no score or comparison may read them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from opconform.common.text import printable
from opconform.harness.verdicts.backend_code import some_of
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.results_file import Caveat, ResultsFile

SET_ASIDE = "set aside"  # counted as an outcome: a graph did not pass at once, and rounding leaves its answer open


def has_run_anything(graphs: int, outcomes: Counter[str]) -> bool:
    """Whether the backend is known to have run a graph. `outcomes` counts those that did not pass."""
    return graphs > outcomes["unsupported"] + outcomes["not_run"] + outcomes[SET_ASIDE]


@dataclass(eq=False, kw_only=True)
class Search(ResultsFile):
    """The results file of one search."""

    seed: int
    graphs: int
    is_interrupted: bool = False
    outcomes: Counter[str] = field(default_factory=Counter)  # of the graphs that did not pass
    deaths: list[str] = field(default_factory=list)  # for each that no case is blamed for, the case at which it came
    late_deaths: int = 0  # further ones, which no verdict records
    defects: int = 0  # the graphs on which opconform itself failed

    @property
    def filters(self) -> str:
        return self.flags_except("search")

    @property
    def objections(self) -> list[Caveat]:
        """What keeps the search from being green, besides its new findings."""
        found = []
        if self.is_interrupted:
            found.append(Caveat("unfinished search", f"{self.path.name} lacks some of what the search set out to run"))
        elif not has_run_anything(self.graphs, self.outcomes):
            found.append(Caveat("idle search", "the backend ran none of the graphs"))
        if deaths := len(self.deaths) + self.late_deaths:
            where = f", at {some_of(self.deaths)}" if self.deaths else ""
            found.append(Caveat("unexplained deaths", f"{deaths:,} with no case to blame{where}"))
        if self.defects:
            found.append(Caveat("lost graphs", f"opconform itself failed on {self.defects:,}"))
        return found

    def caveats(self) -> Iterator[Caveat]:
        yield from self.objections
        if self.filters:
            yield Caveat("filtered search", self.filters)
        if "claim" in self.provenance:
            yield Caveat("search with a claim", "it ran only graphs inside the claim")

    def __str__(self) -> str:
        return f"{self.graphs:,} graph{'' if self.graphs == 1 else 's'} from seed {self.seed}"


@dataclass
class Finding:
    """The faulty verdicts that searches have put down to one cause."""

    name: str
    example: VerdictRecord  # the first that has the smallest graph, or else the first
    search: Search  # that the example is from
    blames: Counter[str] = field(default_factory=Counter)  # of those of its cases that were traced
    ids: set[int] = field(default_factory=set)  # the hashes of its cases' ids, which two searches may share

    @property
    def is_new(self) -> bool:
        return not self.example.get("expectation")


@dataclass
class SearchedBackend:
    """One version of a backend, with all its searches and what they found."""

    label: str
    version: str
    searches: list[Search] = field(default_factory=list)
    _findings: dict[str, Finding] = field(default_factory=dict)

    def add(self, search: Search, record: VerdictRecord) -> None:
        if record["outcome"] != "pass":
            search.outcomes[record["outcome"]] += 1
        search.deaths += [record["id"] for _ in record.get("deaths", ())]
        if name := record.get("finding"):
            finding = self._findings.setdefault(name, Finding(name, record, search))
            if "blame" in record and hash(record["id"]) not in finding.ids:
                finding.blames[record["blame"]] += 1
            finding.ids.add(hash(record["id"]))
            if "smallest" in record and "smallest" not in finding.example:
                finding.example, finding.search = record, search

    @property
    def title(self) -> str:
        return printable(f"{self.label} {self.version}".strip())

    @property
    def findings(self) -> list[Finding]:
        """The new findings and then the known ones, each with the commonest first."""
        return sorted(self._findings.values(), key=lambda each: (not each.is_new, -len(each.ids), each.name))

    @property
    def summary(self) -> str:
        new = sum(each.is_new for each in self._findings.values())
        return f"{new:,} new finding{'' if new == 1 else 's'} and {len(self._findings) - new:,} known"

    def lines(self) -> Iterator[str]:
        """The summary and the caveats, for a terminal."""
        yield f"search of {self.title}: {self.summary}, in {' and '.join(map(str, self.searches))}"
        yield from (printable(f"  {caveat}") for search in self.searches for caveat in search.caveats())


class Searches:
    """Gathers the results files of searches by backend."""

    def __init__(self) -> None:
        self._backends: dict[tuple[str, str], SearchedBackend] = {}

    def read(self, reader: ResultsReader) -> None:
        """Raises UserError if the file does not say what was searched."""
        provenance = reader.provenance.copy()
        # A search plans no number of verdicts. One too many marks an interruption.
        planned = provenance.pop("planned", 0)
        match provenance:
            case {"selection": {"search": {"seed": int(seed), "graphs": int(graphs), **counts}}, "backends": [_]}:
                search = Search(reader.path, provenance, seed=seed, graphs=graphs)
            case _:
                raise reader.error("a search's results name one backend, and a whole `seed` and number of `graphs`")
        match [counts.get(key, 0) for key in ("set_aside", "late_deaths", "defects")]:
            case [int(set_aside), int(late_deaths), int(defects)]:
                search.outcomes[SET_ASIDE], search.late_deaths, search.defects = set_aside, late_deaths, defects
            case _:
                raise reader.error("a search's `set_aside`, `late_deaths` and `defects` are whole numbers")
        key = provenance["backends"][0]["name"], provenance["backends"][0].get("version", "")
        backend = self._backends.setdefault(key, SearchedBackend(*key))
        backend.searches.append(search)
        for record in reader:
            backend.add(search, record)
        search.verdicts, search.is_interrupted = reader.count, reader.count < planned

    @property
    def backends(self) -> list[SearchedBackend]:
        return list(self._backends.values())
