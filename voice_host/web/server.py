"""Runs the web server on a thread of its own."""

import socket
import threading
from pathlib import Path

import uvicorn

from voice_host.web.gateway import Gateway
from voice_host.web.routes import application

_MOST_CONNECTIONS = 400
# Time for the last page to reach every phone.
_CLOSING_SECONDS = 2


class Server:
    def __init__(self, gateway: Gateway, listener: socket.socket, certificate: Path | None) -> None:
        config = uvicorn.Config(
            application(gateway),
            http="h11",
            loop="asyncio",
            ws="none",
            lifespan="off",
            # A phone that distrusts the certificate is no news for the table. Faults of ours still show.
            log_level="error",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
            ssl_certfile=certificate,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), name="web", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._server.should_exit = True
        # A phone that has stopped reading must not keep the host from leaving.
        self._thread.join(_CLOSING_SECONDS / 2)
