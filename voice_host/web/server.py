"""Runs the web server on a thread of its own."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import segno
import uvicorn

from voice_host import paths
from voice_host.engine.messages import Line, say
from voice_host.session.loop import Host
from voice_host.web import connections
from voice_host.web.address import Address, address_of, listen
from voice_host.web.gateway import Gateway
from voice_host.web.page_store import PageStore
from voice_host.web.routes import application
from voice_host.web.seat_controller import PagesByGame
from voice_host.web.seat_registry import SeatRegistry

# Time for the last page to reach every phone.
_CLOSING_SECONDS = 2


class Server:
    """Takes its port when it is made, and answers on it while `serving` is entered, from game to game."""

    def __init__(self, bind: str, port: int, https: bool, registry: SeatRegistry) -> None:
        self._registry = registry
        self._listener = listen(bind, port)
        self._address = address_of(self._listener, https)
        self._certificate = None
        if https:
            from voice_host.web.certificate import certificate_for

            self._certificate = certificate_for(self._address.host, paths.data_folder())

    @contextmanager
    def serving(self, host: Host, games: PagesByGame, print_qr: bool) -> Iterator[None]:
        """Entered on the game's thread, which may be in mid-evening."""
        address, code = self._address, self._registry.code
        host.conversation.evening.invitation = _spoken(address, code)
        gateway = Gateway(host, self._registry, address, PageStore(), games)
        host.watchers.append(gateway)
        server = uvicorn.Server(self._config(gateway))
        thread = threading.Thread(
            target=connections.run, args=(server, self._listener), name="web", daemon=True
        )
        thread.start()
        try:
            host.captions.note(say("web-caption-address", url=address.url))
            host.captions.note(say("web-caption-code", code=code))
            if not address.reaches_phones:
                host.captions.note(say("web-caption-no-network"))
            elif print_qr:
                segno.make_qr(address.invitation(code)).terminal(compact=True, border=2)
            yield
        finally:
            gateway.page_store.close()
            server.should_exit = True
            # A phone that has stopped reading must not keep the host from leaving.
            thread.join(_CLOSING_SECONDS / 2)

    def _config(self, gateway: Gateway) -> uvicorn.Config:
        return uvicorn.Config(
            application(gateway),
            http=connections.LimitedConnection,
            ws="none",
            lifespan="off",
            # A phone that distrusts the certificate is no news for the table. Faults of ours still show.
            log_level="error",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=connections.MOST_IN_ALL,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
            ssl_certfile=self._certificate,
        )


def _spoken(address: Address, code: str) -> Line:
    """Numbers are spaced out, or a voice would read a port as thousands and an address as a date."""
    numbers = address.host.split(".")
    host = numbers[0] if len(numbers) == 1 else say("web-dotted", **dict(zip("abcd", numbers, strict=True)))
    pairs = ", ".join(" ".join(code[start : start + 2]) for start in range(0, len(code), 2))
    scheme = "https" if address.secure else "http"
    return say("web-invitation", scheme=scheme, host=host, port=" ".join(str(address.port)), code=pairs)
