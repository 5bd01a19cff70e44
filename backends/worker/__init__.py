"""The processes in which a backend runs. harness/execution/ is the main process's side of them.

A runtime may crash, hang or eat all memory, so the main process never imports one. On Linux the fork launcher
starts a tree of processes:

    main process
    └─ keeper           keeper.py      Imports no runtime, so no backend can hold it up. Keeps what the others print,
       │                               and kills them all when the main process goes, even by SIGKILL.
       └─ fork server   forkserver.py  Imports the backend once, and forks a worker whenever one is needed. So a dead
          │                            worker is replaced in milliseconds.
          └─ worker     serve.py       Makes the adapter, and loads, compiles and runs models. It reports each step as
             │                         it ends, so that a death can be blamed on the step that was under way.
             └─ fork    forks.py       Takes the steps that may damage a worker which is worth keeping.

The main process has a socket to each of the first three, over which go the messages of messages.py. Elsewhere the spawn
launcher starts each worker as a program of its own (spawned.py), and the messages go through pipes. launch.py is the
script that becomes the keeper or the spawned worker.

With the option `python=` all of these run in another interpreter. So this package keeps to Python 3.9, needs only
numpy and onnx, and imports nothing of ours outside backends/.
"""
