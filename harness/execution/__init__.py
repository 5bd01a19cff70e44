"""Running a backend in worker processes, and surviving their deaths. backends/worker/ describes those processes.

A model goes down through these layers, and a Reply for each of its cases comes back:

    backend.py       Backend            What the rest of the suite uses. It has a thread for each supervisor, and those
                                        take batches of models from one queue (queue.py).
    supervisor.py    Supervisor         Gets every case a reply, whatever dies. It has investigator.py find out which
                                        case a death is due to, and gives up as hang_budget.py says.
    connection.py    WorkerConnection   Speaks the protocol with one worker, from its start to its death.
    process.py       WorkerProcess      Waits for a worker's messages within the limits, or raises a Death.
    launchers/       ProcessTree        Starts and ends the processes. Only this layer depends on the system:
                                        choice.py chooses between fork_tree.py and spawn_tree.py.

A "death" is a crash, a hang, or running out of memory or file descriptors. A worker is "fresh" until it has done
anything that could have damaged it, and "used" from then on. Only a death that a fresh worker repeats is blamed on a
case. Any other is a "stray" death, which is recorded beside the case's own answer.
"""
