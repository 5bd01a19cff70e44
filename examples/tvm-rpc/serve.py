"""Runs TVM's RPC server on a board, and starts it again after a crash.

When a kernel crashes, TVM's own server keeps its port but serves nobody any more. Anyone who can reach the port can run
code on the board, so listen only on a network that you trust.
"""

import argparse

from tvm import rpc


def exit_when_serving_stops() -> None:
    """Runs in the server's process."""
    import os
    import threading

    threading.excepthook = lambda _: os._exit(1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=9090)
    parser.add_argument("--tracker", metavar="HOST:PORT")
    parser.add_argument("--key", default="")
    given = parser.parse_args()
    host, _, port = (given.tracker or "").rpartition(":")
    while True:
        server = rpc.Server(
            given.host,
            given.port,
            port_end=given.port + 1,
            tracker_addr=(host, int(port)) if given.tracker else None,
            key=given.key,
            server_init_callback=exit_when_serving_stops,
        )
        print("serving", flush=True)
        server.proc.join()
