"""Reading a whole results file in a test."""

from opconform.harness.verdicts.reader import ResultsReader


def read_results(path):
    """The provenance and then each verdict, as in `head, *verdicts = read_results(path)`."""
    reader = ResultsReader(path)
    yield reader.provenance
    yield from reader
