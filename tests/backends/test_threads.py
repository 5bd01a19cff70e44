"""A runtime has the threads that it would choose itself, unless `threads=` says otherwise."""

import os
from pathlib import Path

import numpy as np
import pytest

from opconform.backends import registry
from opconform.backends.adapter import Unavailable
from opconform.backends.threads import thread_count
from opconform.backends.worker.wire import pack
from opconform.harness.execution.replies import ModelCalls

from support.handled_cases import parsed
from support.workers import output, replies_from, supervised


@pytest.mark.parametrize("text", ["0", "-1", "two", "1.5", "99999"])
def test_what_is_no_number_of_threads_is_refused(text):
    with pytest.raises(Unavailable, match=f"threads={text}: give a whole number"):
        thread_count({"threads": text})


def threads_started_by(make):
    before = {*Path("/proc/self/task").iterdir()}
    _kept = make()
    return len({*Path("/proc/self/task").iterdir()} - before)


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="the system does not list threads")  # noqa: PTH112
@pytest.mark.parametrize("kind", ["float", "string"], ids=["binding", "C API"])
def test_onnxruntime_has_its_own_number_of_threads_or_the_one_asked_for(kind):
    model = parsed(f"g ({kind}[3] x) => ({kind}[3] y) {{ y = Identity(x) }}")
    pytest.importorskip("onnxruntime")
    adapters = [registry.create("onnxruntime", options) for options in ({}, {"threads": "1"}, {"threads": "3"})]
    adapters[0].compile(model)  # the first session may start threads of the library's own
    import onnxruntime

    usual = threads_started_by(lambda: onnxruntime.InferenceSession(model.SerializeToString()))
    assert [threads_started_by(lambda each=each: each.compile(model)) for each in adapters] == [usual, 0, 2]


def test_a_fork_of_a_worker_that_holds_tvms_pool_does_not_wait_for_it():
    """A lone model is called in the worker, which starts the pool. A batch is then called in a fork."""
    pytest.importorskip("tvm")

    def sums(rows):
        model = parsed(f"g (float[{rows},2] x) => (float[{rows},2] y) <int64 axis = {{1}}> {{ y = CumSum(x, axis) }}")
        return ModelCalls(model.SerializeToString(), [pack([np.ones((rows, 2), np.float32)])])

    with supervised("tvm-llvm", {"threads": "2"}, seconds=20) as supervisor:
        replies = [*replies_from(supervisor, sums(4)), *replies_from(supervisor, sums(5), sums(6))]
    assert [(output(reply)[-1].tolist(), reply.strays) for reply in replies] == [([1, 2], ())] * 3
