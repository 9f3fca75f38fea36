"""What every request has to pass, and what every response carries."""

import asyncio
import logging
import socket
from collections import deque
from collections.abc import Callable
from ipaddress import ip_address
from typing import TypeVar

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(self), microphone=(self)",
    "cache-control": "no-store",
}
# A body may pause for this long, and take this long in all.
STALL_SECONDS, BODY_SECONDS = 10.0, 120.0
_MOST_JSON_BYTES = 8_000
_Body = TypeVar("_Body")
WRONG_CODES_PER_DEVICE = 5
WRONG_CODES_IN_ALL = 30
_WRONG_CODE_SECONDS = 60.0
_log = logging.getLogger(__name__)


class Guard:
    """Keeps other web sites out, even those that point a name of theirs at this computer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        name = socket.gethostname().lower()
        self._own_names = {"localhost", name, f"{name.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({name: value for name, value in _HEADERS.items() if name not in headers})
            await send(message)

        try:
            await (self._refusal(scope) or self._app)(scope, receive, send_guarded)
        except Exception as error:
            # Starlette has answered with status 500. The error's own words could hold a secret card.
            _log.error("voice-host: a page could not be served (%s).", type(error).__name__)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_own(host):
            return PlainTextResponse("Open this page by the address that the host gives.", 400)
        needs_origin = origin is not None or scope["method"] not in ("GET", "HEAD")
        if needs_origin and origin != f"{scope['scheme']}://{host}":
            return PlainTextResponse("This request came from another site.", 403)
        return None

    def _is_own(self, host: str) -> bool:
        name, _, port = host.rpartition(":")
        name = name if port.isdecimal() else host
        try:
            return bool(ip_address(name.removeprefix("[").removesuffix("]")))
        except ValueError:
            return name in self._own_names


class WrongCodes:
    """Slows down guessing: for each network address, and for all of them together."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def add(self, address: str) -> None:
        self._recent.append((self._clock(), address))

    def block(self, address: str) -> bool:
        while self._recent and self._clock() - self._recent[0][0] > _WRONG_CODE_SECONDS:
            self._recent.popleft()
        own = sum(guesser == address for _, guesser in self._recent)
        return own >= WRONG_CODES_PER_DEVICE or len(self._recent) >= WRONG_CODES_IN_ALL


def from_this_computer(request: Request) -> bool:
    return bool(request.client and request.client.host == request.scope["server"][0])


async def limited_body(request: Request, most_bytes: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise HTTPException(413)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS), asyncio.timeout(STALL_SECONDS) as stall:
            async for piece in request.stream():
                stall.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
                body += piece
                if len(body) > most_bytes:
                    raise HTTPException(413)
    except TimeoutError:
        raise HTTPException(408, headers={"connection": "close"}) from None
    return bytes(body)


async def json_body(request: Request, kind: type[_Body]) -> _Body:
    try:
        return msgspec.json.decode(await limited_body(request, _MOST_JSON_BYTES), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise HTTPException(400) from None
