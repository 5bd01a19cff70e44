"""The processes in which a backend runs. harness/execution/ is the main process's side of them.

A runtime may crash, hang or eat all memory, so the main process never imports one. It starts a tree of processes:

    main process
    └─ keeper           keeper.py      Imports no runtime, so no backend can hold it up. Keeps what the others print,
       │                               and kills them all when the main process goes, even by SIGKILL.
       └─ fork server   forkserver.py  Imports the backend once, and forks a worker whenever one is needed. So a dead
          │                            worker is replaced in milliseconds.
          └─ worker     serve.py       Makes the adapter, and loads, compiles and runs models. It reports each step as
             │                         it ends, so that a death can be blamed on the step that was under way.
             └─ fork    forks.py       Takes the steps that may damage a worker which is worth keeping.

launch.py is the script that becomes the keeper. The main process has a socket to each of the first three, over which go
the messages of messages.py.

With the option `python=` all of these run in another interpreter. So this package keeps to Python 3.9, needs only
numpy and onnx, and imports nothing of ours outside backends/.
"""
