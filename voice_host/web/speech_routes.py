"""The routes of the "Speak" button. Sound comes in plain POSTs, since iOS distrusts our sockets."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from voice_host.engine.messages import Refused
from voice_host.errors import UserError
from voice_host.recognition.events import Heard
from voice_host.session.conversation import Reply
from voice_host.web import guards
from voice_host.web.gateway import Gateway
from voice_host.web.seat_speech import MOST_SECONDS, Spoken

_RATES = range(8_000, 192_001)
_Result = TypeVar("_Result")


class SpeechRoutes:
    def __init__(self, gateway: Gateway, admitted: Callable[[Request], str]) -> None:
        self._gateway = gateway
        self._speech = gateway.speech
        self._admitted = admitted
        self.routes = [
            Route("/api/speech/begin", self._begin, methods=["POST"]),
            Route("/api/speech", self._utterance, methods=["POST"]),
            Route("/api/speech/confirm", self._confirm, methods=["POST"]),
        ]

    async def _begin(self, request: Request) -> Response:
        device = self._seat(request)
        return await self._answer(device, lambda: self._speech.begin(device))

    async def _utterance(self, request: Request) -> Response:
        """The body is one channel of 16-bit little-endian samples, at the `rate` of the query."""
        device = self._seat(request)
        try:
            heard = await self._hear(device, request)
            return await self._answer(device, lambda: self._speech.obey(device, heard))
        except Refused as refusal:
            return self._refusal(refusal)
        finally:
            self._gateway.task(lambda: self._speech.end(device), interrupts=False)

    async def _confirm(self, request: Request) -> Response:
        device = self._seat(request)
        return await self._answer(device, lambda: self._speech.confirm(device))

    async def _hear(self, device: str, request: Request) -> Heard:
        text = request.query_params.get("rate", "")
        if not (text.isdecimal() and len(text) < 7 and int(text) in _RATES):
            raise Refused("web-speak-bad-rate")
        try:
            pcm = await guards.limited_body(request, 2 * int(text) * MOST_SECONDS)
        except HTTPException as error:
            if error.status_code != 413:
                raise
            raise Refused("web-speak-too-long", seconds=MOST_SECONDS) from None
        hearing: Future[Heard] = await self._run(lambda: (self._speech.hear(device, pcm, int(text)), Reply()))
        try:
            return await asyncio.wrap_future(hearing)
        except UserError as error:
            raise Refused("web-speak-no-hearing", reason=str(error)) from None

    async def _answer(self, device: str, work: Callable[[], tuple[Spoken, Reply]]) -> Response:
        try:
            spoken = await self._run(work)
        except Refused as refusal:
            return self._refusal(refusal)
        update = msgspec.Raw(self._gateway.page_store.page(device))
        answer = {"message": spoken.message, "asks": spoken.asks, "update": update}
        return Response(msgspec.json.encode(answer), media_type="application/json")

    async def _run(self, work: Callable[[], tuple[_Result, Reply]]) -> _Result:
        """On the game's thread. What it raises is raised here, and does not end the game."""

        def caught() -> tuple[_Result | Exception, Reply]:
            try:
                return work()
            except Exception as error:
                return error, Reply()

        result = await asyncio.wrap_future(self._gateway.task(caught, interrupts=True))
        if isinstance(result, Exception):
            raise result
        return result

    def _refusal(self, refusal: Refused) -> Response:
        return JSONResponse({"message": self._gateway.pages.labels.plain(refusal.line)}, 409)

    def _seat(self, request: Request) -> str:
        if not self._gateway.has_seat(device := self._admitted(request)):
            raise HTTPException(403)
        return device
