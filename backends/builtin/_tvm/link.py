"""Connecting to a board that runs TVM's RPC server, directly or through TVM's tracker."""

import socket
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from typing import Any

from opconform.backends.adapter import Unavailable


class NoSession(Exception):
    """The board cannot be reached, or is not free."""


class Link:
    """Opens sessions on the board that the options `rpc=` or `tracker=`, and `key=`, name."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        """Raises Unavailable for options that name no board."""
        self._key, self._is_tracked = settings["key"], bool(settings["tracker"])
        if settings["rpc"] and settings["tracker"]:
            raise Unavailable("give either rpc= or tracker=, and not both")
        if self._is_tracked and not self._key:
            raise Unavailable("tracker= needs key=, the key under which the board's server has registered")
        option = "tracker" if self._is_tracked else "rpc"
        host, _, port = (address := settings[option]).rpartition(":")
        if not (host and port.isdecimal() and 0 < int(port) < 2**16):
            raise Unavailable(f"{option}={address}: write it as HOST:PORT")
        self._host, self._port = host.strip("[]"), int(port)
        named = f"the board '{self._key}'" if self._key else "the board"
        self.name = f"{named} {'of the tracker at' if self._is_tracked else 'at'} {address}"

    def open(self, *, wait: float, lasting: float) -> Any:
        """A session that the server ends after `lasting` seconds, so that a hanging kernel does not keep the board.

        Raises NoSession, at the latest after `wait` seconds. TVM itself would wait for ever, so a thread asks.
        """
        asked: Future[Any] = Future()

        def ask() -> None:
            try:
                asked.set_result(self._connect(lasting))  # one that comes too late ends when this is dropped
            except Exception as error:
                asked.set_exception(NoSession(f"{self.name} cannot be reached: {' '.join(str(error).split())}"))

        asking = threading.Thread(target=ask, daemon=True)
        asking.start()
        asking.join(wait)
        if not asked.done():
            raise NoSession(f"{self.name} gave no session in {wait:g} s: it is busy, or its server has stopped serving")
        return asked.result()

    def _connect(self, lasting: float) -> Any:
        from tvm import rpc

        if not self._is_tracked:
            return rpc.connect(self._host, self._port, self._key, session_timeout=lasting)
        socket.create_connection((self._host, self._port)).close()  # TVM would try a closed port for a minute
        tracker = rpc.connect_tracker(self._host, self._port)
        keys = {server["key"].removeprefix("server:") for server in tracker.summary()["server_info"]}
        if self._key not in keys:
            raise LookupError(
                f"no server has registered under that key, only under: {', '.join(sorted(keys)) or 'none'}"
            )
        return tracker.request(self._key, session_timeout=lasting)
