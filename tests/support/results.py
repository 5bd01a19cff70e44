"""Reading and writing whole results files in a test."""

from contextlib import closing

from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.writer import ResultsWriter, encoded

from support.synthetic_runs import verdict, write_run


def read_results(path):
    """The provenance and then each verdict, as in `head, *verdicts = read_results(path)`."""
    reader = ResultsReader(path)
    yield reader.provenance
    yield from reader


def run_into(file, written, planned=2):
    """A run that is interrupted unless it writes all that it planned. Returns its closing lines."""
    with closing(ResultsWriter(file)) as writer:
        writer.begin({"started": "now", "planned": planned})
        for case in written:
            writer.write(encoded(verdict(case)))
        return writer.summary()


def cases_by_file(folder):
    return {file.name: "".join(v["id"][-1] for v in list(read_results(file))[1:]) for file in folder.iterdir()}


def shard(folder, number, *verdicts, **fields):
    selection = {"shard": f"{number}/2"}
    return write_run(folder / f"{number}.jsonl", verdicts or [verdict(str(number))], selection=selection, **fields)
