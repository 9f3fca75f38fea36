"""Keeps one device from using up the server's connections, and picks the event loop."""

import asyncio
import socket
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_IN_ALL = 400
# A browser opens six. One computer with twelve browser profiles stays below both limits.
MOST_PER_ADDRESS = 96
MOST_IDLE_PER_ADDRESS = 32
# For the head of a request. The body has a limit of its own, in guards.py.
REQUEST_SECONDS = 10.0


class LimitedConnection(H11Protocol):
    """uvicorn by itself waits for ever for a request, and counts all devices together."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._opened = self.loop.time()
        self._await_request()
        address = self.client and self.client[0]
        own = [
            each
            for each in self.connections
            if isinstance(each, LimitedConnection) and (each.client and each.client[0]) == address
            if not each.transport.is_closing()
        ]
        idle = [each for each in own if each._is_idle]
        # The oldest gives way, so that a phone that has leaked connections still gets in.
        for group, most in ((idle, MOST_IDLE_PER_ADDRESS), (own, MOST_PER_ADDRESS)):
            if len(group) > most:
                min(group, key=lambda each: each._opened).transport.abort()
                break

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    @property
    def _is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _await_request(self) -> None:
        def close_unless_newer(latest: Any) -> None:
            if self.cycle is latest:
                self.transport.abort()

        self.loop.call_later(REQUEST_SECONDS, close_unless_newer, self.cycle)


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    """Windows' usual loop closes the listener if a connection drops while it is accepted (CPython 93821)."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server.serve([listener]))
