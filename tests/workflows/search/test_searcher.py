"""One process of a search."""

import math
from contextlib import closing

import pytest

from opconform.generator.random_graphs.aims import GraphSequence
from opconform.harness.settings import Settings
from opconform.workflows.search import searcher
from opconform.workflows.search.messages import SearchRequest, Task
from opconform.workflows.search.steering import Avoidance

from support import sound_backend


@pytest.mark.slow
def test_a_defect_of_the_suite_costs_one_graph_and_is_named(tmp_path, monkeypatch):
    def failing_once(function):
        faults = [ValueError("ours")]

        def call(*arguments):
            if faults:
                raise faults.pop()
            return function(*arguments)

        return call

    monkeypatch.setattr(GraphSequence, "sketches", failing_once(GraphSequence.sketches))
    monkeypatch.setattr(searcher, "rewrites_of", failing_once(searcher.rewrites_of))
    request = SearchRequest(seed=1, out=tmp_path, ops=["Relu"])
    with closing(searcher.Searcher(request, Settings(backends=[sound_backend.__file__]), math.inf)) as one:
        done = one.run(Task(range(5), [], Avoidance({}), {}), pytest.fail)
    grown, judged = done.defects
    assert len(done.graphs) == 3
    assert grown == "graph 0 of this seed: ValueError('ours') in call"
    assert judged.startswith("search.graph-")
