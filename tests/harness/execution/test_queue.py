"""Which worker gets which models."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing

from opconform.harness.execution.queue import Job, JobQueue
from opconform.harness.execution.replies import ModelCalls


def add(queue, *names, lineages=True):
    """A job's lineage is the first letter of its name."""
    for name in names:
        queue.add(Job(ModelCalls(b"", [], (name,)), Future()), name[0] if lineages else None)


def take(queue, worker, workers=1):
    return [job.calls.name for job in queue.take(worker, workers)]


def test_jobs_without_a_lineage_keep_their_order_and_are_shared_out():
    add(queue := JobQueue(), "a1", "b1", "a2", "b2", lineages=False)
    assert [take(queue, "first", 2), take(queue, "second", 1)] == [["a1", "b1"], ["a2", "b2"]]


def test_a_lineage_leaves_together_and_stays_with_its_worker():
    add(queue := JobQueue(), "a1", "b1", "a2")
    assert take(queue, "first", 2) == ["a1", "a2"]
    add(queue, "a3", "c1")
    assert [take(queue, "second"), take(queue, "first")] == [["b1", "c1"], ["a3"]]


def test_a_worker_takes_anothers_lineage_only_while_the_run_waits():
    add(queue := JobQueue(), "a1")
    assert take(queue, "first") == ["a1"]
    add(queue, "a2")
    with ThreadPoolExecutor() as threads, closing(queue):
        taken = threads.submit(take, queue, "second")
        assert not wait([taken], 0.1).done
        with queue.awaited():
            assert taken.result(30) == ["a2"]


def test_jobs_that_are_given_back_go_first_and_singly_to_any_worker():
    add(queue := JobQueue(), "a1", "a2")
    queue.give_back(queue.take("first", 1))
    add(queue, "b1")
    assert [take(queue, "second") for _ in range(3)] == [["a1"], ["a2"], ["b1"]]
    queue.close()
    assert take(queue, "first") == []
